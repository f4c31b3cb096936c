"""Ways to run the command line: in this process, and in a real terminal."""

import io
import json
import os
import sys
from typing import NamedTuple

import pexpect
import pytest

from wordsieve.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def refusal(self, status=2):
        """The message, after checking that it is one line and all that was printed."""
        assert (self.status, self.out) == (status, "")
        assert self.err.startswith("error: ")
        assert self.err.count("\n") == 1
        return self.err


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command, given as words apart by spaces and then any arguments to be kept whole."""

    def run(line, *more, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        status = main([*line.split(), *more])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def spawn():
    """Start a command in a pseudo-terminal."""
    if not hasattr(pexpect, "spawn"):
        pytest.skip("Windows has no pseudo-terminal")
    children = []

    def start(line, columns=80, **environment):
        child = pexpect.spawn(
            sys.executable,
            ["-m", "wordsieve", *line.split()],
            env={**os.environ, **environment},
            dimensions=(40, columns),
            encoding="utf-8",
            timeout=60,
        )
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


@pytest.fixture
def family(tmp_path):
    """Options for five words that only guessing one at a time can tell apart."""
    (tmp_path / "family.txt").write_text("bight\nfight\nlight\nmight\nnight\n")
    return "--answers family.txt"
