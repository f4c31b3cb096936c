"""A report's figures are those of the solver, and its files show them."""

import csv
import json
import math
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from wordsieve import BadOption, Report, solve
from wordsieve.analysis.study.charts import draw
from wordsieve.analysis.study.sections import sections
from wordsieve.analysis.study.writing import CHARTS
from wordsieve.solver.settings import STRATEGIES


@pytest.mark.parametrize("strategy", STRATEGIES[:-1])
def test_a_row_holds_the_solvers_figures(study, game, strategy):
    row, solution = study.row(game.label, strategy), solve(game.start(), strategy=strategy)
    for name in ("opener", "total", "mean", "worst", "distribution", "over_limit", "proven"):
        assert getattr(row, name) == getattr(solution, name)
    assert row.within_4 == sum(solution.distribution[:4]) / 300
    assert row.within_limit == (300 - solution.over_limit) / 300
    assert (row.gap_to, row.gap) == ("optimum", solution.total / solve(game.start()).total - 1)


def test_random_is_the_mean_of_its_seeds(study, game):
    runs = [solve(game.start(), strategy="random", seed=seed) for seed in (42, 43)]
    row = study.row(game.label, "random")
    assert row.totals_by_seed == (runs[0].total, runs[1].total)
    assert row.total == (runs[0].total + runs[1].total) / 2
    assert row.over_limit == (runs[0].over_limit + runs[1].over_limit) / 2 > 0
    assert row.worst == max(run.worst for run in runs)


def test_every_strategy_reveals_the_same_bits_in_all(study):
    for row in study.rows:
        bits = sum(gain * sum(row.distribution[t:]) for t, gain in enumerate(row.bits_by_turn))
        assert bits / 300 == pytest.approx(math.log2(300), abs=1e-3)


def test_an_ablation_row_is_the_search_with_that_change(study, game):
    assert len(study.ablation) == 12
    for trial in study.ablation:
        found = solve(game.start(), strategy="adaptive", threads=1, tuning=trial.change)
        assert (trial.total, trial.nodes) == (found.total, found.nodes)
    rates = {trial.setting: trial.hit_rate for trial in study.ablation}
    assert rates["cache"] == 0 < rates[""] < 1


def test_the_data_files_hold_every_row(study, folder, game):
    assert json.loads((folder / "results.json").read_bytes()) == study.to_dict()
    assert Report.load(folder) == study
    with (folder / "results.csv").open(encoding="utf-8") as file:
        lines = list(csv.DictReader(file))
    assert [(line["strategy"], float(line["total"]), float(line["wins_3"])) for line in lines] == [
        (row.strategy, row.total, row.distribution[2]) for row in study.rows
    ]
    assert lines[0]["list"] == f"'{game.label}"


def test_everything_is_drawn_again_byte_for_byte_from_the_json_alone(study, folder, tmp_path):
    (tmp_path / "results.json").write_bytes((folder / "results.json").read_bytes())
    Report.load(tmp_path).save(tmp_path)
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert all(files[f"{name}.png"].startswith(b"\x89PNG") for name in CHARTS)


def test_the_page_is_self_contained(study, folder):
    page = (folder / "index.html").read_text("utf-8")
    assert page.count('src="data:image/svg+xml') == len(CHARTS) == 5
    assert not re.search(r'(src|href)="(?!data:|#)|<script|url\(|@import', page)


def test_a_lists_name_stays_text(study, folder, game):
    assert "<b>" not in (folder / "index.html").read_text("utf-8")
    assert r"| =\<b\>\$x\$\|\*y\*.txt |" in (folder / "summary.md").read_text("utf-8")
    for name in ("guesses", "gain", "bits", "pruning"):
        assert game.label in "".join(ElementTree.parse(folder / f"{name}.svg").getroot().itertext())


def test_a_chart_with_nothing_to_show_is_not_drawn(study):
    empty = replace(study, rows=(), funnels={}, ablation=(), complete=False)
    assert [draw(name, empty) for name in CHARTS] == [{}] * 5
    assert "cut short" in empty.findings[0]


def test_an_unproven_total_is_marked(study, game):
    rows = tuple(replace(row, proven=False, gap_to="lower bound") for row in study.rows)
    unproven = replace(study, rows=rows)
    tables = {t.caption: t for section in sections(unproven) for t in section.tables}
    assert tables["Mean guesses per game"].rows[0][1].endswith("*")
    assert tables["Gap"].rows[0][2].startswith("≤")
    assert f"On {game.label} it gives its best so far" in unproven.findings[0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:500],
        lambda text: "[]",
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace('"mean"', '"average"'),
        lambda text: re.sub(r'"seconds": [\d.]+', '"seconds": "long"', text),
    ],
)
def test_a_damaged_file_is_refused_in_one_line(study, folder, tmp_path, damage):
    text = damage((folder / "results.json").read_text("utf-8"))
    (tmp_path / "results.json").write_text(text, "utf-8")
    with pytest.raises(BadOption, match="is damaged"):
        Report.load(tmp_path)
