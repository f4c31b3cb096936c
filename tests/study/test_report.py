"""A report's figures are those of the solver, and its files show them."""

import csv
import json
import math
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

from wordsieve import BadOption, Game, Report, report, score, solve, verify
from wordsieve.solver.settings import STRATEGIES
from wordsieve.study import charts, pages
from wordsieve.study.charts import draw
from wordsieve.study.folder import CHARTS


def summary_of(results):
    return pages.summary(results, charts=(), with_claims=False)


def bits_left_by_playing(tree, game, guesses):
    """The mean entropy of the words that still fit, found by playing every answer."""
    weights = dict(zip(game.answers, game.weights or [1] * len(game.answers), strict=True))
    total = 0
    for answer, weight in weights.items():
        position = game.start()
        while len(position.clues) < guesses and len(position.candidates) > 1:
            guess = tree.follow(position.clues).guess
            position = position.after(guess, score(guess, answer))
        total += weight * math.log2(sum(map(weights.get, position.candidates)) / weight)
    return total / sum(weights.values())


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
    assert row.margin == pytest.approx(1.96 * abs(runs[0].mean - runs[1].mean) / 2)
    assert f"{row.mean:.2f}±{row.margin:.2f}†" in summary_of(study)


@pytest.mark.long
def test_random_takes_enough_seeds_to_be_right():
    (row,) = report("original", strategies="random", time_limit=0.1).rows
    assert (round(row.mean, 2), row.margin < 0.025) == (4.08, True)


def test_a_users_function_and_tree_are_rows_of_every_table(study, game, middle, tree):
    assert study.strategies == (*STRATEGIES, "middle", "mine.paths")
    assert study.row(game.label, "middle").total == solve(game.start(), strategy=middle).total
    assert study.row(game.label, "mine.paths").distribution == verify(tree).distribution
    tables = [table for table in summary_of(study).split("<details") if "| minimax |" in table]
    assert len(tables) == 8
    assert all("| middle |" in table and "| mine.paths |" in table for table in tables)


@pytest.mark.parametrize("weighted", [False, True])
def test_the_bits_left_are_those_of_playing_every_answer(game, weighted):
    if weighted:
        game = game.with_weights(weights={word: n % 7 + 1 for n, word in enumerate(game.answers)})
    solution = solve(game.start(), strategy="entropy")
    (row,) = report(game, strategies=(), trees=solution.tree).rows
    assert (row.total, row.mean) == (solution.total, solution.mean)
    played = [bits_left_by_playing(solution.tree, game, guesses) for guesses in range(4)]
    assert row.bits_left[:4] == pytest.approx(played, abs=1e-4)


@pytest.mark.parametrize("guesses", [3, 4])
def test_the_most_wins_are_those_of_a_search_for_them(study, game, guesses):
    most = solve(game.with_rules(max_guesses=guesses).start(), objective="wins").wins
    assert study.ceiling(game.label, guesses) == (most, True)
    assert all(row.won_within(guesses) <= most for row in study.rows)


def test_wins_that_are_not_proven_are_at_least_those_of_any_row(study, game):
    cut_short = replace(study, most_wins={game.label: {"3": {"wins": 1, "proven": False}}})
    seen = max(row.won_within(3) for row in study.rows)
    assert f"| at least {seen} |" in summary_of(cut_short)
    assert any(f"within 3 guesses is at least {seen} of 300" in line for line in cut_short.findings)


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


def test_each_adaptation_is_measured_at_narrow_widths_and_legality_in_hard_mode(study, game):
    settings = ("", "α", "Laplace smoothing", "position weight")
    narrow = [(f"width {width}", setting) for width in range(1, 6) for setting in settings]
    hard = [("hard mode", ""), ("hard mode", "legality")]
    assert [(trial.context, trial.setting) for trial in study.adaptations] == narrow + hard
    for trial in study.adaptations:
        played = game.with_rules(mode="hard") if trial.context == "hard mode" else game
        found = solve(played.start(), strategy="adaptive", threads=1, tuning=trial.change)
        assert (trial.total, trial.nodes) == (found.total, found.nodes)
    assert study.adaptations[-1].tried != study.adaptations[-2].tried


def test_results_of_release_1_open_whole_and_keep_their_fields(saved):
    old, found = json.loads(saved.read_bytes()), Report.load(saved)
    new = found.to_dict()
    for part in ("rows", "ablation"):
        assert all(a.items() <= b.items() for a, b in zip(old.pop(part), new[part], strict=True))
    assert [c["holds"] for c in old.pop("claims")] == [c["holds"] for c in new["claims"]]
    assert old.items() <= new.items()
    game = Game.load("old-english-312")
    played = bits_left_by_playing(solve(game.start(), strategy="entropy").tree, game, 1)
    assert found.row(game.label, "entropy").bits_left[1] == pytest.approx(played, abs=1e-3)


def test_results_of_release_1_1_open_whole(saved):
    file = saved.with_name("results-1.1.json")
    old, new = json.loads(file.read_bytes()), Report.load(file).to_dict()
    assert len(old.pop("findings")) == len(new.pop("findings"))
    assert old == new


def test_release_1_is_drawn_again_even_with_an_unknown_strategy(saved, tmp_path, monkeypatch):
    def save_words(figure, file, **_):  # Rendering is slow, and another test does it.
        file.write(" ".join(text.get_text() for text in figure.findobj(Text)).encode())

    monkeypatch.setattr(Figure, "savefig", save_words)
    text = saved.read_text("utf-8").replace('"strategy": "minimax"', '"strategy": "mystery"')
    (tmp_path / "results.json").write_text(text, "utf-8")
    Report.load(tmp_path).save(tmp_path)
    assert "| mystery |" in (tmp_path / "summary.md").read_text("utf-8")
    assert "mystery" in (tmp_path / "gap.svg").read_text("utf-8")
    assert {path.stem for path in tmp_path.glob("*.svg")} == {*CHARTS} - {"tree"}


def test_the_data_files_hold_every_row(study, folder, game):
    assert json.loads((folder / "results.json").read_bytes()) == study.to_dict()
    assert Report.load(folder) == study
    with (folder / "results.csv").open(encoding="utf-8") as file:
        lines = list(csv.DictReader(file))
    assert [(line["strategy"], float(line["total"]), float(line["wins_3"])) for line in lines] == [
        (row.strategy, row.total, row.distribution[2]) for row in study.rows
    ]
    assert lines[0]["list"] == f"'{game.label}"


def test_the_summary_and_a_chart_come_again_byte_for_byte_from_the_json_alone(study, folder):
    again = Report.load(folder)
    summary = pages.summary(again, charts=CHARTS, with_claims=False)
    assert summary == (folder / "summary.md").read_text("utf-8")
    images = {kind: (folder / f"wins.{kind}").read_bytes() for kind in ("svg", "png")}
    assert draw(charts.wins, again) == images


@pytest.mark.long
def test_everything_is_drawn_again_byte_for_byte_from_the_json_alone(study, folder, tmp_path):
    (tmp_path / "results.json").write_bytes((folder / "results.json").read_bytes())
    Report.load(tmp_path).save(tmp_path)
    files = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert all(files[f"{name}.png"].startswith(b"\x89PNG") for name in CHARTS)


def test_the_page_is_self_contained(study, folder):
    page = (folder / "index.html").read_text("utf-8")
    assert page.count('src="data:image/svg+xml') == len(CHARTS) == 9
    assert page.index('alt="The uncertainty left') < page.index("<h2")
    assert not re.search(r'(src|href)="(?!data:|#)|<script|url\(|@import', page)


def test_a_lists_name_stays_text(study, folder, game):
    assert "<b>" not in (folder / "index.html").read_text("utf-8")
    assert r"| =\<b\>\$x\$\|\*y\*.txt |" in (folder / "summary.md").read_text("utf-8")
    for name in CHARTS:
        assert game.label in "".join(ElementTree.parse(folder / f"{name}.svg").getroot().itertext())


def test_a_chart_with_nothing_to_show_is_not_drawn(study):
    empty = replace(study, rows=(), funnels={}, ablation=(), complete=False)
    assert [draw(getattr(charts, name), empty) for name in CHARTS] == [{}] * 9
    assert "cut short" in empty.findings[0]


def test_an_unproven_total_is_marked(study, game):
    rows = tuple(replace(row, proven=False, gap_to="lower bound") for row in study.rows)
    unproven = replace(study, rows=rows)
    assert f"| {rows[0].mean:.4f}\\* |" in summary_of(unproven)
    assert "| ≤0.00%\\* |" in summary_of(unproven)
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


def test_the_manuals_table_holds_what_the_solver_gives():
    manual = (Path(__file__).parents[2] / "docs" / "study.md").read_text("utf-8")
    start = Game.load("old-english-312").start()
    means = " | ".join(f"{solve(start, strategy=name).mean:.4f}" for name in STRATEGIES[:-1])
    assert f"| old-english-312 | {means} |" in manual
