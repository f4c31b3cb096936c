"""The command as a process: what it imports, and what it does with terminals, pipes and signals."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest
from portable import ESCAPE_IN_NAME, not_on_windows

from wordsieve.cli import COMMANDS

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
GREEN_TILE = "48;5;28m"
SMALL = "--list sparse-100"


def process(line, **settings):
    arguments = [sys.executable, "-m", "wordsieve", *line.split()]
    return subprocess.run(arguments, **{"stdout": -1, "stderr": -1, "check": False, **settings})


def imported(line):
    script = (
        f"import sys, wordsieve.cli as c; assert not c.main({line.split()}); print(*sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    return set(printed.splitlines()[-1].split())


@pytest.mark.parametrize("line", ["solve --json", "solve --threads 1", "suggest --top 2 --json"])
def test_a_timed_command_imports_nothing_that_it_does_not_use(line):
    modules = imported(f"{line} {SMALL}")
    assert not modules & {"rich", "rich_argparse", "pydantic", "numpy", "regex", "shutil"}
    assert [name for name in COMMANDS if f"wordsieve.cli.{name}" in modules] == line.split()[:1]


@pytest.mark.parametrize("line", ["suggest", "suggest crane:BYBBG"])
def test_a_suggestion_loads_no_tree_reader_or_search_that_it_does_not_use(line):
    unused = "trees.tree", "wordlists.reader", "advice.several_boards", "advice.shared_search"
    assert not imported(line) & {"rich.console", *(f"wordsieve.{name}" for name in unused)}


def test_verify_does_not_load_the_solver(cli):
    cli(f"solve {SMALL} --out tree.json")
    solver = {"wordsieve.solver.engine", "wordsieve.solver._core"}
    assert not solver & imported("verify tree.json")
    assert solver <= imported("verify tree.json --compare")


def test_a_closed_pipe_ends_the_command_in_silence():
    reader, writer = os.pipe()
    os.close(reader)
    ran = process("lists", stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        ran = process("lists --json", stdout=full)
    assert ran.returncode == 2
    assert ran.stderr.decode().splitlines() == [
        "error: input or output failed: No space left on device"
    ]


def test_an_ascii_terminal_gets_an_ascii_chart_and_sound_json(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    line = "solve --answers - --opener ёжик"
    chart = process(line, input="ёжик коты".encode()).stdout.decode("ascii")
    assert "####" in chart
    assert r"\u0451\u0436" in chart
    assert (
        json.loads(process(f"{line} --json", input="ёжик коты".encode()).stdout)["opener"] == "ёжик"
    )


def test_tiles_are_coloured_on_a_terminal_unless_no_color_is_set(spawn):
    line = f"play snare {SMALL} --strategy entropy"
    assert GREEN_TILE in spawn(line).read()
    plain = spawn(line, NO_COLOR="1").read()
    assert "\x1b" not in plain
    assert "snare GGGGG" in plain


@pytest.mark.parametrize(
    "line", ["lists", f"solve {SMALL}", "suggest tarse:GYYBB", f"review snare {SMALL}", "solve -h"]
)
def test_screens_fit_a_narrow_terminal(spawn, line):
    child = spawn(line, columns=40)
    screen = ESCAPE.sub("", child.read()).partition("Examples:")[0]
    assert child.wait() == 0
    assert 20 < max(map(len, screen.splitlines())) <= 40


def test_a_files_name_cannot_act_on_the_terminal(cli, tmp_path, monkeypatch):
    name = f"[red]{ESCAPE_IN_NAME}[2J.txt"
    (tmp_path / name).write_text("bight fight")
    monkeypatch.setenv("FORCE_COLOR", "1")
    ran = cli("suggest --answers", name)
    assert "[red]" in ran.out
    assert f"{ESCAPE_IN_NAME}[2J" not in ran.out + ran.err + cli("suggest", f"--{name}").err


def test_a_long_search_shows_its_bounds_and_ctrl_c_keeps_its_best_tree(spawn, cli):
    child = spawn(
        "solve --list nyt-extended --mode hard --time-limit none --threads 1 --out t.json"
    )
    child.expect(r"best [\d,]+  lower bound [\d,]+")
    child.sendintr()
    child.expect(r"Total +([\d,]+) guesses")
    total = int(child.match[1].replace(",", ""))
    child.expect("Proven +no")
    child.expect(pexpect.EOF)
    assert child.wait() == 130
    verdict = cli("verify t.json --json").json
    assert (verdict["valid"], verdict["total"]) == (True, total)


def test_no_progress_is_drawn_off_a_terminal(cli):
    ran = cli("solve --list nyt-extended --time-limit 1.2 --threads 1 --json")
    assert ran.json["proven"] is False
    assert all(line.startswith("note: ") for line in ran.err.splitlines())


@pytest.mark.parametrize(
    "path", ["-", pytest.param("/dev/stdin", marks=not_on_windows("has no /dev"))]
)
def test_a_piped_tree_with_no_header_is_read_in_the_games_spelling(tmp_path, path):
    (tmp_path / "words.txt").write_text("ещё ёрш", encoding="utf-8")
    line = f"verify {path} --answers words.txt --language ru --fold --json"
    verdict = json.loads(process(line, input="ещё\nещё,ёрш\n".encode()).stdout)
    assert (verdict["valid"], verdict["total"]) == (True, 3)


@pytest.mark.parametrize(
    ("line", "stage"), [("solve --answers slow", "reading words"), ("verify slow", "the tree")]
)
def test_slow_reading_shows_a_bar_and_erases_it(spawn, tmp_path, line, stage):
    os.mkfifo(tmp_path / "slow")
    child = spawn(line)
    child.expect(rf"{stage} .* \d+ s")
    (tmp_path / "slow").write_text("bight\n")
    child.expect(r"\x1b\[2K.*normal mode")
