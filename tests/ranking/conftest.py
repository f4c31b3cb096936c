"""A small job, and ways to run the command: in this process, and to be killed."""

import subprocess
import sys

import pytest

import wordsieve
from wordsieve.cli import main

# The process signals itself, since the job could end before a signal from outside arrived. It
# works in slices, so that something is saved before the end however fast the search is.
SIGNAL_AFTER_SAVING = """
import signal, sys
from wordsieve.cli import main
from wordsieve.solver.ranking.checkpoint import Checkpoint
from wordsieve.solver.ranking.table import Batch

save, evaluate, totals = Checkpoint.save, Batch.evaluate, []

def evaluate_in_slices(batch, *rest):
    for first in range(0, len(batch.openers), 100):
        evaluate(batch._replace(openers=batch.openers[first : first + 100]), *rest)

def save_and_signal(self, findings, *scope):
    save(self, findings, *scope)
    totals.extend(finding for finding in findings if finding.exact)
    if len(totals) >= 3:
        Checkpoint.save = save
        signal.raise_signal(int(sys.argv[1]))

signal.signal(signal.SIGINT, signal.default_int_handler)
Checkpoint.save, Batch.evaluate = save_and_signal, evaluate_in_slices
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture(scope="session")
def medical():
    return wordsieve.Game.load("medical-7").start()


@pytest.fixture(scope="session")
def medical_table(medical):
    return wordsieve.rank(medical, top=None)


@pytest.fixture
def sparse():
    return wordsieve.Game.load("sparse-100").start()


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Gives the exit status, output and errors of `wordsieve rank`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return lambda line: (main(["rank", *line.split()]), *capsys.readouterr())


@pytest.fixture
def cut_short(tmp_path):
    """Ranks all of medical-7 in a process, and signals it once it has saved some totals."""

    def run(signal, *options):
        path = tmp_path / "cut.checkpoint"
        job = ["rank", "--list", "medical-7", "--top", "846", "--threads", "1", "--json"]
        script = [sys.executable, "-c", SIGNAL_AFTER_SAVING, str(int(signal))]
        arguments = [*script, *job, "--checkpoint", path, *options]
        process = subprocess.run(arguments, stdout=subprocess.PIPE, text=True)
        return path, process.stdout, process.returncode

    return run
