"""review --batch and play --batch: files of games in, and rows of turns out."""

import csv
import json
from pathlib import Path

import pytest

from wordsieve.reviews.batch import Batch

CASES = Path(__file__).parents[1] / "wordlists" / "cases"
WORDS = "adieu story moist chirp pivot vigor slate crane tiger night might fight right tight wight"
LIST = "--answers words.txt"


@pytest.fixture(autouse=True)
def files():
    Path("words.txt").write_text(WORDS.replace(" ", "\n") + "\nkefir")
    for name in "games.csv", "games.jsonl":
        Path(name).write_bytes((CASES / name).read_bytes())


def rows_in(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file) if name.endswith(".csv") else map(json.loads, file))


def test_each_game_of_a_spreadsheet_is_graded_as_it_would_be_alone(cli):
    found = cli(f"review --batch games.csv {LIST} --json").json
    assert [game["row"] for game in found["games"]] == [2, 3, 5]
    alone = cli(f"review adieu chirp pivot vigor {LIST} --json").json
    assert found["games"][1] == alone | {"row": 3, "Date": "04.01.2026"}
    assert [found["summary"][key] for key in ("games", "won", "failed", "mean")] == [3, 2, 0, 3.5]


def test_a_refused_guess_is_marked_and_a_row_that_cannot_be_read_stops_no_other(cli):
    ran = cli(f"review --batch games.jsonl {LIST} --json")
    problems = [turn["problem"] for turn in ran.json["games"][1]["turns"]]
    assert problems == [None, "not a word", None, "wrong length", None]
    assert "no guesses" in ran.json["games"][4]["error"]
    assert "games.jsonl, row 5: " in ran.err
    assert "refused 2 guesses, such as 'abcde' in row 2 (not a word)" in ran.err
    assert (ran.status, ran.json["summary"]["games"], ran.json["summary"]["failed"]) == (0, 4, 1)


def test_the_screen_and_the_page_give_the_summary(cli):
    ran = cli(f"review --batch games.csv {LIST} --out summary.html")
    for text in ran.out, Path("summary.html").read_text(encoding="utf-8"):
        assert "3 games: 2 won, 1 lost." in text
        assert "from 2026-01-06" in text
        assert "Row 5, regret" in text


def test_the_summary_fits_a_narrow_terminal(spawn):
    screen = spawn(f"review --batch games.csv {LIST}", columns=32, NO_COLOR="1").read()
    assert "Regret by habit" in screen
    assert max(map(len, screen[screen.index("3 games") :].splitlines())) <= 32


@pytest.mark.parametrize("name", ["turns.csv", "turns.jsonl"])
def test_out_has_a_row_for_each_turn(cli, name):
    cli(f"review --batch games.csv {LIST} --out {name}")
    rows = rows_in(name)
    assert [int(row["turn"]) for row in rows] == [1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 6]
    assert (rows[1]["Date"], rows[1]["guess"], rows[1]["pattern"]) == (
        "03.01.2026",
        "story",
        "YYYBB",
    )
    assert rows[1]["clues"] in ("adieu:BBGBB", ["adieu:BBGBB"])


def test_a_users_own_columns_stay_text(cli):
    own = {"=who": "=1+1", "guess": "007", "date": "<script>"}
    Path("a&b.jsonl").write_text(json.dumps(own | {"guesses": "adieu story moist"}))
    for name in "turns.csv", "turns.jsonl", "summary.html":
        cli(f"review --batch a&b.jsonl {LIST} --out {name}")
    [as_csv, *_], [as_json, *_] = rows_in("turns.csv"), rows_in("turns.jsonl")
    assert (as_csv["'=who"], as_csv["own_guess"], as_json["=who"]) == ("'=1+1", "007", "=1+1")
    page = Path("summary.html").read_text(encoding="utf-8")
    assert "a&amp;b.jsonl" in page
    assert "<script>" not in page


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("review --batch games.csv --out ./games.csv", "also an input"),
        ("play --batch games.csv --out games.csv", "also an input"),
        ("review --batch games.csv --out turns.txt", ".csv, .jsonl or .html"),
        ("review --batch words.txt", "Guess 1"),
        ("review moist --out turns.csv", "--out goes with --batch"),
    ],
)
def test_a_batch_that_cannot_be_run_loses_nothing(cli, line, cause):
    assert cause in cli(f"{line} {LIST}").refusal()
    assert Path("games.csv").read_bytes() == (CASES / "games.csv").read_bytes()


def test_ctrl_c_keeps_the_rows_that_are_done(cli, monkeypatch):
    def interrupt(batch):
        if batch._done == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(Batch, "_report", interrupt)
    ran = cli(f"review --batch games.csv {LIST} --out turns.jsonl --json")
    assert (ran.status, len(ran.json["games"])) == (130, 2)
    assert {row["row"] for row in rows_in("turns.jsonl")} == {2, 3}


def test_the_solvers_own_games_have_the_same_columns_and_no_regret(cli):
    cli(f"play --batch words.txt {LIST} --out played.csv")
    cli(f"review --batch games.csv {LIST} --out reviewed.csv")
    rows = rows_in("played.csv")
    assert rows[0].keys() == rows_in("reviewed.csv")[0].keys() - {"Date"}
    assert len(rows) == cli(f"solve {LIST} --json").json["total"]
    assert {float(row["regret"]) for row in rows} == {0}


def test_a_batch_can_follow_a_tree(cli):
    total = cli(f"solve {LIST} --opener wight --strategy random --out tree.json --json").json[
        "total"
    ]
    played = cli(f"play --batch words.txt {LIST} --tree tree.json --json").json
    assert (played["total"], {game["guesses"][0] for game in played["games"]}) == (total, {"wight"})
