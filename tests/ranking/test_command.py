"""`wordsieve rank`: its three outputs, its exit status and its estimate of the time left."""

import csv
import json
import subprocess
import sys
from pathlib import Path

from wordsieve import Progress, rank
from wordsieve.cli.progress import with_time_left


def test_the_table_json_and_csv_agree_with_the_library(command, sparse):
    expected = [(row.guess, row.total) for row in rank(sparse)]
    status, table, errors = command("--list sparse-100")
    assert (status, errors, len(expected)) == (0, "", 10)
    assert [(row[1], int(row[2])) for row in map(str.split, table.splitlines()[3:13])] == expected
    assert "yes: the best of 100 openers" in table

    result = json.loads(command("--list sparse-100 --json")[1])
    assert [(row["guess"], row["total"]) for row in result["openers"]] == expected
    assert (result["list"], result["proven"]) == ("sparse-100", True)

    records = list(csv.DictReader(command("--list sparse-100 --csv")[1].splitlines()))
    assert [(row["guess"], int(row["total"])) for row in records] == expected
    assert (records[0]["mean"], records[0]["list"]) == ("2.520000", "sparse-100")


def test_all_of_a_file_of_openers_is_ranked_unless_top_is_given(command, sparse):
    Path("mine.txt").write_text("\n".join(sparse.allowed[:15]).upper())
    for option, count in (("", 15), ("--top 4", 4)):
        result = json.loads(command(f"--list sparse-100 --openers mine.txt --json {option}")[1])
        assert (len(result["openers"]), result["considered"]) == (count, 15)


def test_the_status_is_1_only_when_no_opener_has_a_tree(command):
    Path("words.txt").write_text("bight\nfight\nlight\nmight\n")
    Path("more.txt").write_text("flimb\n")
    status, table, _ = command("--answers words.txt --max-guesses 2")
    assert (status, table.count("no tree")) == (1, 4)
    status, table, _ = command("--answers words.txt --guesses more.txt --max-guesses 2")
    assert (status, table.count("no tree")) == (0, 4)
    status, table, errors = command("--list sparse-100 --time-limit 1e-9")
    assert (status, "no: 100 of 100 openers unsettled" in table) == (0, True)
    assert "not proven" in errors


def test_a_file_name_is_no_formula_in_csv(command):
    Path("=1+1").write_text("bight\nfight\n")
    assert ",'=1+1," in command("--answers =1+1 --csv")[1]


def test_json_and_csv_together_are_refused(command):
    status, output, errors = command("--json --csv")
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_only_a_scheduler_needs_dask():
    script = (
        "import sys; sys.modules['distributed'] = sys.modules['dask'] = None\n"
        "from wordsieve.cli import main\n"
        "assert main(['rank', '--list', 'sparse-100']) == 0\n"
        "sys.exit(main(['rank', '--list', 'sparse-100', '--scheduler', 'unused']))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.returncode == 2
    assert ran.stderr == "error: a scheduler needs Dask; run pip install distributed\n"


def test_the_time_left_follows_the_recent_pace_of_each_stage():
    slow_then_fast = [(t, "first", t if t < 10 else 10 * t - 90) for t in range(31)]
    shown, steps = [], [*slow_then_fast, (31, "second", 0)]
    update = with_time_left(shown.append, iter(t for t, _, _ in steps).__next__)
    for _, stage, done in steps:
        update(Progress(stage, done, 610))
    assert [shown[t].stage for t in (1, 9, 30, 31)] == [
        "first",
        "first, about 10 min left",
        "first, about 40 s left",
        "second",
    ]
