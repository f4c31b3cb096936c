"""The `inspect` and `report` commands."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordsieve import Game, inspect
from wordsieve.cli import main
from wordsieve.study import charts


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, in_this_process):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(charts, "draw", lambda chart, report: {})
    (tmp_path / "mine.txt").write_text("bight\nfight\nlight\ncrane\n")
    (tmp_path / "one.txt").write_text("bight\n")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_inspect_gives_the_template_and_why(run):
    status, out, _ = run("inspect --list old-english-312")
    assert status == 0
    assert "archaic, because it has fewer than 500 answers, and its letters are far from" in out


def test_inspect_as_json_is_the_functions_result(run):
    found = json.loads(run("inspect --list ing-7 --json --tune by-gain=9,3")[1])
    assert found == inspect(Game.load("ing-7"), tuning={"by_gain": (9, 3)}).to_dict()
    assert found["parameters"]["by_gain"] == [9, 3]
    promised = "list answers guesses length letter_entropy positional_specificity template"
    assert set(promised.split()) < found.keys()


def test_report_takes_a_users_function_and_tree_and_shows_claims_only_on_request(run, tmp_path):
    (tmp_path / "mine.py").write_text("def last(position): return position.candidates[-1]")
    run("solve --list old-english-312 --out best.json")
    own = "--strategy mine.py:last --tree best.json"
    status, out, _ = run(f"report --out study --list old-english-312 --answers mine.txt {own}")
    assert (status, out.splitlines()[1].split()) == (0, ["list", "last", "best.json"])
    assert out.splitlines()[3].split() == ["mine.txt", "2.0000", "–"]
    assert json.loads((tmp_path / "study/results.json").read_bytes())["claims"]
    assert "Claims" not in (tmp_path / "study/index.html").read_text("utf-8")
    assert run("report --out study --redraw --claims")[0] == 0
    assert "312 Old English words" in (tmp_path / "study/index.html").read_text("utf-8")


def test_report_sets_a_users_file_beside_a_bundled_list_and_can_redraw(run, tmp_path):
    games = "--list sparse-100 --answers mine.txt --encoding utf-8 --mode hard"
    status, out, err = run(f"report --out study {games} --strategy entropy --json")
    assert (status, f"wrote {Path('study/index.html')}" in err) == (0, True)
    found = json.loads(out)
    assert found == json.loads((tmp_path / "study/results.json").read_bytes())
    assert [(about["list"], about["mode"]) for about in found["lists"]] == [
        ("sparse-100", "hard"),
        ("mine.txt", "hard"),
    ]
    (tmp_path / "study/index.html").unlink()
    status, out, _ = run("report --out study --redraw")
    assert (status, f"{found['rows'][0]['mean']:.4f}" in out) == (0, True)
    assert (tmp_path / "study/index.html").exists()


def test_own_lists_become_a_report_their_best_trees_and_a_bundle(run, tmp_path):
    (tmp_path / "more.txt").write_text("flimb\n")
    (tmp_path / "古英语.txt").write_text("bight\nfight\nlight\nmight\n")
    own = "--answers mine.txt --answers 古英语.txt --guesses more.txt"
    line = f"report --out study {own} --strategy frequency --strategy minimax --bundle --json"
    status, out, err = run(line)
    assert (status, f"wrote {Path('study/submission')}" in err) == (0, True)
    found = json.loads(out)
    assert [about["guesses"] for about in found["lists"]] == [5, 5]
    assert [row["total"] for row in found["rows"][2:]] == [8, 10]
    verified = run("verify study/trees/古英语.json --answers 古英语.txt --guesses more.txt --json")
    assert json.loads(verified[1])["total"] == 8
    command = [sys.executable, "study/submission/main.py", "--list", "古英语", "--check"]
    assert b"total: 8" in subprocess.check_output(command)


def test_a_report_keeps_a_better_tree_and_never_writes_over_an_input(run, tmp_path):
    line = "report --out study --list sparse-100 --strategy frequency"
    (tmp_path / "study/trees").mkdir(parents=True)
    run("solve --list sparse-100 --out study/trees/sparse-100.json")
    best = (tmp_path / "study/trees/sparse-100.json").read_bytes()
    assert run(line)[0] == 0
    assert "is also an input" in run(f"{line} --tree study/trees/sparse-100.json")[2]
    assert (tmp_path / "study/trees/sparse-100.json").read_bytes() == best
    (tmp_path / "study/trees/mine.json").write_text("my work")
    assert "would be lost" in run(f"{line} --answers mine.txt")[2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("inspect --tune alpha", "NAME=VALUE"),
        ("inspect --tune alpha=high", "a number from 0 to 10"),
        ("report", "--out"),
        ("report --out study --list nowhere", "no bundled list"),
        ("report --out study --length 3", "no bundled list has words of 3 letters"),
        ("report --out study --guesses mine.txt", "--guesses goes with --answers"),
        ("report --out study --answers - --answers -", "only once"),
        ("report --out mine.txt --list sparse-100", "it is a file"),
        ("report --out study --list ing-7 --tree one.txt", "valid for none of the report's games"),
        ("report --out study --list ing-7 --tree lost.json", "cannot read lost.json"),
        ("report --out study --redraw", "name the folder of an earlier report"),
        ("report --out study --redraw --list nyt", "takes only --out"),
    ],
)
def test_a_mistake_gets_one_line(run, tmp_path, line, words):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert not (tmp_path / "study").exists()
