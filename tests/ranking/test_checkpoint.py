"""Saving, resuming and refusing checkpoints."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest
from portable import KILL, KILLED

from wordsieve import BadOption, Game, Interrupted, rank, solve, verify
from wordsieve.solver.engine import Stopped
from wordsieve.solver.ranking.table import Batch

SAVED = Path(__file__).parent / "saved" / "version-1.checkpoint"
WORDS = "bight fight light might night flame blame sling thing brain".split()  # noqa: SIM905
# The same answers and the same guesses. But an excluded answer is a familiar word.
SHADES = "gloat shade shake shale shame shape share swirl".split()  # noqa: SIM905
FEWER_FAMILIAR = Game.from_words(SHADES, ["drunk", "imine"])
MORE_FAMILIAR = Game.from_words([*SHADES, "drunk", "imine"], exclude=["drunk", "imine"])


def small(words=WORDS, guesses=None, **rules):
    return Game.from_words(words, guesses, **{"max_guesses": 3, **rules}).start()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.checkpoint"


@pytest.fixture
def evaluated(monkeypatch):
    """The openers that have been given to the search."""
    given, evaluate = [], Batch.evaluate

    def spy(batch, *rest):
        given.extend(batch.openers)
        evaluate(batch, *rest)

    monkeypatch.setattr(Batch, "evaluate", spy)
    return given


@pytest.mark.parametrize("strategy", ["optimal", "adaptive", "random"])
def test_a_finished_run_is_not_done_again(sparse, path, evaluated, strategy):
    first = rank(sparse, checkpoint=path, strategy=strategy)
    saved = path.read_bytes()
    evaluated.clear()
    assert rank(sparse, checkpoint=path, strategy=strategy, threads=1, memory="8MiB") == first
    assert (evaluated, path.read_bytes()) == ([], saved)


def test_the_saved_version_1_checkpoint_still_opens(path, evaluated):
    shutil.copy(SAVED, path)
    resumed = rank(small(), top=1, checkpoint=path)
    assert (evaluated, len(resumed.notes)) == ([], 1)
    assert resumed == rank(small(), top=1)
    assert rank(small(), checkpoint=path) == rank(small())


def test_what_another_release_played_is_played_again_once(path, evaluated):
    shutil.copy(SAVED.with_stem("version-1-adaptive"), path)
    resumed = rank(small(), strategy="adaptive", top=3, checkpoint=path)
    assert len(evaluated) == 10
    assert "may play adaptive otherwise, so the work of 10 records" in resumed.notes[0]
    evaluated.clear()
    assert rank(small(), strategy="adaptive", top=3, checkpoint=path) == resumed
    assert evaluated == []
    assert resumed == rank(small(), strategy="adaptive", top=3)


def test_other_familiar_words_are_another_job(path):
    assert solve(FEWER_FAMILIAR, familiar=True, checkpoint=path).total == 21
    with pytest.raises(BadOption, match="with other familiar words;"):
        solve(MORE_FAMILIAR, familiar=True, checkpoint=path)


def test_release_1_1_did_not_record_its_familiar_words_so_its_totals_are_not_believed(path):
    shutil.copy(SAVED.with_stem("familiar-1.1"), path)
    for game, total in (MORE_FAMILIAR, 20), (FEWER_FAMILIAR, 21), (MORE_FAMILIAR, 20):
        solution = solve(game, familiar=True, checkpoint=path)
        assert (solution.total, solution.proven) == (total, True)
        assert "did not record which words were familiar" in solution.notes[0]


def test_adaptive_is_tied_to_the_answers_that_the_clues_ruled_out(path):
    whole, fewer = (small(exclude=gone).after("bight:BGGGG") for gone in (None, ["brain"]))
    assert whole.candidates == fewer.candidates
    rank(whole, strategy="adaptive", checkpoint=path)
    with pytest.raises(BadOption, match="other answers"):
        rank(fewer, strategy="adaptive", checkpoint=path)


@pytest.mark.parametrize(("name", "file"), [("whole", "whole.csv"), ("rounded", "counts.csv")])
def test_release_1_1s_weighted_checkpoint_opens_with_its_weights_file(path, evaluated, name, file):
    shutil.copy(SAVED.with_stem(f"{name}-weights-1.1"), path)
    table = SAVED.parents[2] / "trees" / "saved" / "1.1" / file
    game = Game.from_files(table, column="word", weights=table, max_guesses=4)
    resumed = rank(game, top=3, checkpoint=path)
    assert name == "rounded" or evaluated == []
    assert resumed == rank(game, top=3)


def test_other_weights_are_another_job(path):
    rank(small(), past=["light"], checkpoint=path)
    with pytest.raises(BadOption, match="with other weights;"):
        rank(small(), past=["night"], checkpoint=path)


def test_a_file_cut_within_its_header_or_a_record_resumes_to_the_same_table(path):
    whole, expected = SAVED.read_bytes(), rank(small(), top=1)
    header = whole.index(b"\n")
    for size in [0, 40, *range(header - 2, header + 60), *range(len(whole) - 30, len(whole))]:
        path.write_bytes(whole[:size])
        ranking = rank(small(), top=1, checkpoint=path, threads=1)
        assert ranking == expected
        assert not any("damaged" in note for note in ranking.notes)
        assert path.read_bytes().startswith(whole[: whole.rfind(b"\n", 0, size) + 1])


def test_one_checkpoint_serves_other_lengths_of_table_and_other_openers(
    medical, medical_table, path
):
    named = [row.guess for row in medical_table.openers[100:103]]
    assert tuple(rank(medical, openers=named, checkpoint=path)) == medical_table.openers[100:103]
    for top in (3, 40, 7):
        assert tuple(rank(medical, top=top, checkpoint=path)) == medical_table.openers[:top]


def test_a_killed_run_resumes_with_only_the_unfinished_work(
    medical, medical_table, cut_short, evaluated
):
    path, _, status = cut_short(KILL)
    assert status == KILLED
    finished = sum(b" total " in line for line in path.read_bytes().split(b"\n")[:-1])
    assert rank(medical, top=None, checkpoint=path) == medical_table
    assert 0 < len(evaluated) == 846 - finished


def test_ctrl_c_saves_all_that_it_shows(cut_short):
    path, output, status = cut_short(signal.SIGINT)
    result = json.loads(output)
    assert (status, result["proven"]) == (130, False)
    saved = {line.split()[0] for line in path.read_text().splitlines() if " total " in line}
    assert {row["guess"] for row in result["openers"]} == saved
    assert 3 <= len(saved) < 846


def test_a_run_with_no_time_shows_the_table_that_was_saved(sparse, path):
    finished = rank(sparse, checkpoint=path)
    assert rank(sparse, checkpoint=path, time_limit=0).openers == finished.openers


def test_damaged_and_foreign_records_are_never_believed(sparse, path, tmp_path):
    expected = rank(sparse, checkpoint=path)
    other = tmp_path / "other"
    rank(Game.load("sparse-100", exclude=["abhor"]).start(), checkpoint=other)
    foreign = next(line for line in other.read_bytes().splitlines() if b" total " in line)
    damaged = path.read_bytes().replace(b"total 252", b"total 152")
    path.write_bytes(damaged + b"\0\0\xff\n" + foreign + b"\n")
    ranking = rank(sparse, checkpoint=path)
    assert ranking == expected
    assert "skipped 3 damaged records" in ranking.notes[0]


def test_the_saved_version_2_checkpoint_still_opens(path, evaluated):
    shutil.copy(SAVED.with_stem("version-2"), path)
    saved, options = path.read_bytes(), {"objective": "wins", "past": ["light"], "opener": "thing"}
    resumed = rank(small(), checkpoint=path, **options)
    assert (evaluated, path.read_bytes(), len(resumed.notes)) == ([], saved, 1)
    assert resumed == rank(small(), **options)
    with pytest.raises(BadOption, match=r"wins \(not total"):
        rank(small(), checkpoint=path, **options | {"objective": "total"})
    other = options | {"past": ["night"]}
    assert rank(small(), checkpoint=path, **other) == rank(small(), **other)


@pytest.mark.parametrize("opener", [None, "abhor"])
def test_the_tree_with_most_wins_is_the_same_with_a_checkpoint(path, opener):
    game, options = Game.load("sparse-100", max_guesses=2), {"objective": "wins", "opener": opener}
    trees = [solve(game, checkpoint=saved, **options).tree for saved in (None, path, path)]
    assert trees[0] == trees[1] == trees[2]


def test_solve_takes_up_a_rankings_checkpoint(medical, path, evaluated):
    rank(medical, top=2, checkpoint=path)
    evaluated.clear()
    solution = solve(medical, checkpoint=path)
    assert (solution.tree, solution.proven, evaluated) == (solve(medical).tree, True, [])
    assert solution.notes == (f"resumed from {path}, with 846 of 846 openers settled",)


def test_solve_resumes_one_opener_group_by_group(medical, path):
    def interrupt(_):
        if path.read_bytes().count(b" > ") >= 3:
            raise KeyboardInterrupt

    opener = medical.candidates[0]
    with pytest.raises(Interrupted) as caught:
        solve(medical, opener=opener, checkpoint=path, progress=interrupt)
    assert verify(caught.value.result.tree).valid
    assert caught.value.result.notes[0].endswith(f"run it again to resume from {path}")
    saved = path.read_bytes().count(b" > ")
    solution = solve(medical, opener=opener, checkpoint=path)
    assert (solution.tree, solution.proven) == (solve(medical, opener=opener).tree, True)
    assert solution.notes == (f"resumed from {path}, with {saved} groups settled",)


def test_solve_stopped_with_a_leader_gives_its_tree_and_a_sound_bound(
    medical, medical_table, path, monkeypatch
):
    weak = medical_table[400]
    rank(medical, openers=[weak.guess], checkpoint=path)

    def out_of_time(*_):
        raise Stopped

    monkeypatch.setattr(Batch, "evaluate", out_of_time)
    solution = solve(medical, checkpoint=path)
    assert not solution.proven
    assert solution.lower_bound <= medical_table[0].total <= solution.total <= weak.total


def test_solve_keeps_no_checkpoint_for_a_quick_strategy(sparse, path):
    with pytest.raises(BadOption, match="in one piece"):
        solve(sparse, strategy="adaptive", checkpoint=path)
    assert not path.exists()


def test_windows_line_ends_lose_nothing(path, evaluated):
    path.write_bytes(SAVED.read_bytes().replace(b"\n", b"\r\n"))
    assert rank(small(), top=1, checkpoint=path).proven
    assert evaluated == []


@pytest.mark.parametrize(
    ("position", "options", "difference"),
    [
        (small(mode="hard"), {}, "with mode normal (not hard);"),
        (small(max_guesses=None), {}, "with guess limit 3 (not none);"),
        (small(exclude=["brain"]), {}, "with other answers (the list or the excluded"),
        (small(guesses=["zzzzz"]), {}, "with other guesses ("),
        (small(WORDS[1:], label="mine"), {}, "other answers and guesses (from words, not mine);"),
        (small(["λογος", "κοσμο"], language="el"), {}, "; if wordsieve 1.0 saved it"),
        (small().after("bight:BGGGG"), {}, "with clues none (not bight:BGGGG);"),
        (small(first_letter="b"), {}, "with first letter none (not b);"),
        (small(), {"strategy": "random"}, "with strategy optimal (not random);"),
        (small(), {"objective": "wins"}, "with objective total (not wins);"),
        (small(), {"familiar": True}, "with familiar off (not on);"),
        (small(), {"opener": "flame"}, "with opening none (not flame);"),
        (small(), {"past": ["flame"]}, "with no weights;"),
    ],
)
def test_another_game_or_setting_is_refused_by_name(path, position, options, difference):
    shutil.copy(SAVED, path)
    with pytest.raises(BadOption) as caught:
        rank(position, checkpoint=path, **options)
    assert difference in str(caught.value)
    assert path.read_bytes() == SAVED.read_bytes()


@pytest.mark.parametrize(
    ("strategy", "change", "difference"),
    [("random", {"seed": 1}, "seed 42"), ("adaptive", {"tuning": {"alpha": 2}}, "tuning none")],
)
def test_a_strategy_played_another_way_is_refused(path, strategy, change, difference):
    rank(small(), checkpoint=path, strategy=strategy)
    with pytest.raises(BadOption, match=difference):
        rank(small(), checkpoint=path, strategy=strategy, **change)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"crane\nslate", "not a wordsieve checkpoint"),
        (b"{", "not a wordsieve checkpoint"),
        (b"\n", "not a wordsieve checkpoint"),
        (b"\xff\xfe\0", "not a wordsieve checkpoint"),
        pytest.param(b"[" * 100_000, "not a wordsieve checkpoint", id="deep"),
        (b'{"format": "wordsieve-tree", "version": 1}\n', "not a wordsieve checkpoint"),
        (b'{"format": "wordsieve-checkpoint", "version": 4}\n', "format 4.*upgrade"),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_as_it_is(path, content, message):
    path.write_bytes(content)
    with pytest.raises(BadOption, match=message):
        rank(small(), checkpoint=path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("name", ["", "-", ".", "no/folder", "new/", os.devnull, "nul\0"])
def test_a_place_that_cannot_hold_a_checkpoint_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadOption, match="checkpoint"):
        rank(small(), checkpoint=name)
    assert list(tmp_path.iterdir()) == []


def test_two_runs_cannot_share_a_checkpoint(sparse, path):
    def start_another(_):
        rank(sparse, checkpoint=path, strategy="entropy")

    with pytest.raises(BadOption, match="another run is using"):
        rank(sparse, checkpoint=path, strategy="entropy", progress=start_another)
    assert rank(sparse, checkpoint=path, strategy="entropy") == rank(sparse, strategy="entropy")
