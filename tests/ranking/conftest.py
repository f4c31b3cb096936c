"""A job of about a second, and ways to run the command: in this process, and to be killed."""

import subprocess
import sys
import time

import pytest

import wordsieve
from wordsieve.cli import main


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
        arguments = [sys.executable, "-m", "wordsieve", *job, "--checkpoint", path, *options]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
            while not path.exists() or path.read_bytes().count(b" total ") < 3:
                assert process.poll() is None
                time.sleep(0.002)
            process.send_signal(signal)
            return path, process.communicate()[0], process.returncode

    return run
