"""Runs are apart from each other and from the caller, and none that finished is ever lost."""

import os
import signal
from functools import partial

import pytest
from portable import KILL, WINDOWS

from wordsieve import BadOption, Game, Interrupted, Report, report, solve
from wordsieve.study import charts, pages
from wordsieve.study.isolation import run_alone, run_here
from wordsieve.study.measures import measure_trial

FAMILY = Game.from_words(["bight", "fight", "light", "might", "night"], max_guesses=3)
TWO = {"strategies": ["entropy", "minimax"], "threads": 1}


@pytest.fixture(autouse=True)
def quick(monkeypatch, in_this_process):
    monkeypatch.setattr(charts, "draw", lambda chart, report: {})


def interrupt_at(stage):
    def progress(now):
        if now.stage.endswith(stage):
            raise KeyboardInterrupt

    return progress


def test_peak_memory_is_that_of_the_run_and_not_of_the_caller(monkeypatch):
    monkeypatch.setattr("wordsieve.study.report.run_alone", run_alone)
    ballast = b"x" * (200 << 20)
    small, large = report([FAMILY, "english-11"], strategies=["frequency"]).rows
    assert 5 << 20 < small.peak_memory < len(ballast) / 2
    assert large.peak_memory > small.peak_memory


def test_an_interrupted_report_keeps_its_rows_and_resumes(tmp_path):
    with pytest.raises(Interrupted) as stop:
        report(FAMILY, tmp_path, progress=interrupt_at("minimax"), **TWO)
    saved = Report.load(tmp_path)
    assert saved == stop.value.result
    assert ([row.strategy for row in saved.rows], saved.complete) == (["entropy"], False)
    assert "cut short" in (tmp_path / "index.html").read_text("utf-8")

    with pytest.raises(BadOption, match="differs in its options"):
        report(FAMILY, tmp_path, resume=True, seed=1, **TWO)
    whole = report(FAMILY, tmp_path, resume=True, progress=interrupt_at("entropy"), **TWO)
    assert (whole.rows[0], len(whole.rows), whole.complete) == (saved.rows[0], 2, True)


def test_a_row_is_on_disk_before_the_next_run_ends(tmp_path):
    on_disk = {}

    def look(now):
        if now.done:
            on_disk[now.done] = len(Report.load(tmp_path).rows)

    report(FAMILY, tmp_path, progress=look, **TWO)
    assert on_disk == {1: 1, 2: 2}


def test_a_run_that_is_killed_is_recorded_and_the_rest_go_on(tmp_path, monkeypatch):
    def first_dies(task, waiting):
        monkeypatch.setattr("wordsieve.study.report.run_alone", run_here)
        return run_alone(partial(signal.raise_signal, KILL), waiting)

    monkeypatch.setattr("wordsieve.study.report.run_alone", first_dies)
    found = report(FAMILY, tmp_path, **TWO)
    assert [row.status for row in found.rows] == ["failed", "done"]
    how = "left with status 3" if WINDOWS else "was ended"
    assert found.failures[0].startswith(f"entropy on words failed: the process {how}")
    assert found.to_dict()["rows"][0]["total"] is None
    assert not report(FAMILY, tmp_path, resume=True, **TWO).failures


def test_an_error_in_a_run_is_given_in_one_line():
    found = run_alone(partial(os.stat, ""), lambda: None)
    assert found["status"] == "failed"
    assert found["error"].startswith("FileNotFoundError")


def test_a_run_ignores_modules_in_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit(3)")
    monkeypatch.chdir(tmp_path)
    assert run_alone(dict, lambda: None) == {}


def test_a_search_that_takes_too_long_is_stopped():
    unpruned = {"strategy": "adaptive", "tuning": {"prefilter": False, "threshold": False}}
    found = measure_trial(Game.load("english-4"), unpruned, 0.1)
    assert found == {"status": "stopped", "seconds": 0.1}


def test_a_list_with_no_tree_is_reported_as_such():
    found = report(FAMILY, strategies=["optimal", "entropy"])
    hopeless, greedy = found.rows
    assert (hopeless.status, greedy.over_limit, greedy.gap_to) == ("no tree", 2, "lower bound")
    assert greedy.total == solve(FAMILY.start(), strategy="entropy").total
    assert "No strategy can keep to the guess limit on words." in found.findings


def test_the_most_wins_can_be_proven_past_the_time_limit():
    game = Game.from_words(Game.load("ing-7").answers[::10])
    most = solve(game.with_rules(max_guesses=3), objective="wins").wins
    for prove_wins in (False, True):
        found = report(game, strategies="optimal", time_limit=0, prove_wins=prove_wins)
        assert (found.ceiling("words", 3) == (most, True)) == prove_wins


def test_a_users_function_that_fails_is_recorded_under_a_name_of_its_own():
    def entropy(position):
        raise ValueError("no idea")

    found = report(FAMILY, strategies=[entropy, "entropy"])
    assert [(row.strategy, row.status) for row in found.rows] == [
        ("entropy", "done"),
        ("entropy (2)", "failed"),
    ]
    assert "at the start, the strategy entropy raised ValueError: no idea" in found.failures[0]


def test_resuming_runs_a_users_function_again_since_it_may_have_changed(tmp_path):
    report(FAMILY, tmp_path, strategies=lambda position: position.candidates[0])
    found = report(FAMILY, tmp_path, strategies=lambda p: p.candidates[-1], resume=True)
    assert [row.opener for row in found.rows] == ["night"]


def test_a_tree_from_the_middle_of_a_game_is_refused():
    tree = solve(FAMILY.start().after("bight:BGGGG"), strategy="entropy").tree
    with pytest.raises(BadOption, match="starts in the middle of a game"):
        report(FAMILY, trees=tree)


def test_every_list_of_a_users_own_is_in_the_pruning_map():
    games = [FAMILY, Game.from_words(["catch", "hatch", "latch", "match"], label="more")]
    found = report(games, strategies="adaptive", ablation=False)
    assert len({about["template"] for about in found.lists.values()}) == 1
    assert [*found.funnels] == ["words", "more"]


def test_games_of_one_name_are_told_apart_and_repeats_dropped():
    found = report([FAMILY, FAMILY, FAMILY.with_rules(mode="hard")], strategies=["entropy"])
    assert [row.list for row in found.rows] == ["words", "words (2)"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"games": []}, "needs a list"),
        ({"strategies": []}, "needs a strategy"),
        ({"strategies": ["best"]}, "not a strategy"),
        ({"seeds": 0}, "give 1 or more"),
        ({"time_limit": -1}, "time limit"),
        ({"tuning": {"alfa": 1}}, "did you mean alpha"),
        ({"tuning": {"alpha": 1}, "strategies": ["entropy"]}, "only the adaptive"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(tmp_path, options, words):
    with pytest.raises(BadOption, match=words):
        report(**{"games": FAMILY, "out": tmp_path / "out", **options})
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["index.html", "results.json", "results.csv"])
def test_a_file_that_is_not_a_reports_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(BadOption, match="would be lost"):
        report(FAMILY, tmp_path)
    with pytest.raises(BadOption, match="it is a file"):
        report(FAMILY, tmp_path / name)
    assert (tmp_path / name).read_text() == "mine"


def test_a_missing_extra_is_named_before_any_run(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "find_spec", lambda name: name != "matplotlib")
    with pytest.raises(
        BadOption, match="needs matplotlib; run pip install jinja2 markdown-it-py matplotlib"
    ):
        report(FAMILY, tmp_path)
