"""wordsieve.exe in Wine's console, which is drawn in a terminal of this machine.

`python -m wheels.wine` installs it. Wine 8 passes escape sequences on without acting on them.
"""

import json
import os
import re

import httpx
import pexpect
import pytest

from wheels.wine import SETTINGS, WINDOWS


@pytest.fixture
def console(tmp_path):
    program = WINDOWS.python("3.12") / "Scripts" / "wordsieve.exe"
    settings = {**os.environ, **SETTINGS, "TERM": "xterm", "NO_COLOR": "", "PYTHONIOENCODING": ""}
    started = []

    def start(line):
        arguments = [str(program), *line.split()]
        screen = {"dimensions": (50, 100), "encoding": "utf-8", "timeout": 120}
        started.append(pexpect.spawn("wine", arguments, cwd=tmp_path, env=settings, **screen))
        return started[-1]

    yield start
    for child in started:
        child.close(force=True)


def words(text):
    """A pattern for text as the console draws it, which may move the cursor for a space."""
    return r"(?:\s|\x1b\[[\d?;]*[A-Za-z])+".join(map(re.escape, text.split()))


def interrupt(child):
    child.send("\x03")
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    return child.wait()


def test_other_scripts_are_typed_and_shown_on_coloured_tiles(console, tmp_path):
    (tmp_path / "слова.txt").write_text("ёжик коты", encoding="utf-8")
    child = console("assist --answers слова.txt")
    child.expect(words("Guess 1"))
    child.waitnoecho()  # Until the console reads keys, the terminal would change Enter.
    child.send("ёжик:BBBY\r")
    child.expect("48;5;241m ё ")
    child.expect(words("Guess 2"))
    child.waitnoecho()
    child.send("/quit\r")
    child.expect(pexpect.EOF)
    assert child.wait() == 0


def test_ctrl_c_keeps_a_searchs_best_tree(console, tmp_path):
    child = console("solve --list nyt-extended --mode hard --time-limit none --out t.json")
    child.expect(words("lower bound"))
    assert interrupt(child) == 130
    verdict = console("verify t.json")
    verdict.expect(pexpect.EOF)
    assert verdict.wait() == 0


def test_ctrl_c_keeps_a_reports_finished_rows(console, tmp_path):
    child = console("report --list sparse-100 --list nyt-extended --strategy optimal --out study")
    child.expect(words("nyt-extended: optimal"))
    assert interrupt(child) == 130
    rows = json.loads((tmp_path / "study" / "results.json").read_text("utf-8"))["rows"]
    assert [row["status"] for row in rows] == ["done"]


def test_ctrl_c_stops_the_server(console):
    child = console("serve --port 0")
    child.expect(r"http://127\.0\.0\.1:\d+/")
    assert "<title>wordsieve" in httpx.get(child.after, trust_env=False, timeout=60).text
    assert interrupt(child) == 130
