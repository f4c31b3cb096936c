"""What must hold on every system, where Windows's own defaults would break it."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from portable import only_on_windows

from wordsieve import BadOption, cores, system
from wordsieve.files import check_writable, write_atomically

SLEEP_ALONE = """
import functools, os, pathlib
from wordsieve.study.isolation import run_alone
task = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(100)"
def leave_once_it_runs():
    if os.path.exists("pid") and pathlib.Path("pid").read_text():
        os._exit(0)
run_alone(functools.partial(exec, task), leave_once_it_runs)
"""


def piped(line, typed, folder):
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    command = [sys.executable, "-m", "wordsieve", *line.split()]
    settings |= {"LC_ALL": "C.UTF-8", "FORCE_COLOR": "1", "NO_COLOR": ""}
    return subprocess.check_output(command, input=typed, cwd=folder, env=settings).decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_pipes_carry_other_scripts_and_colour_both_ways(tmp_path, encoding):
    (tmp_path / "слова.txt").write_text("ёжик коты", encoding="utf-8")
    typed = "ёжик:⬛⬛⬛🟨\r\n".encode(encoding)
    after_clue = piped("assist --answers слова.txt", typed, tmp_path).partition("48;5;220m")[2]
    assert "коты" in after_clue


def test_json_in_a_pipe_is_utf_8(tmp_path):
    printed = piped("solve --answers - --opener ёжик --json", "ёжик коты".encode(), tmp_path)
    assert "ёжик" in printed
    assert json.loads(printed)["total"] == 3


@pytest.mark.parametrize(
    ("membership", "files"),
    [
        ("0::/jobs/mine", {"jobs/cpu.max": "200000 100000", "jobs/mine/cpu.max": "max 100000"}),
        ("0::/jobs/mine", {"cpu.max": "800000 100000", "jobs/mine/cpu.max": "150000 100000"}),
        ("3:cpu,cpuacct:/a", {"cpu/a/cpu.cfs_quota_us": "200", "cpu/a/cpu.cfs_period_us": "100"}),
    ],
)
def test_the_cores_keep_to_the_tightest_quota_above_the_process(
    tmp_path, monkeypatch, membership, files
):
    for name, text in {"membership": f"{membership}\n", **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(cores, "_CGROUP", tmp_path)
    monkeypatch.setattr(cores, "_MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert cores.usable_cores() == 2


def test_a_locked_file_can_be_read_and_is_free_once_closed(tmp_path):
    (path := tmp_path / "file").write_bytes(b"kept")
    with path.open("a+b", buffering=0) as second:
        with path.open("a+b", buffering=0) as first:
            system.lock(first)
            with pytest.raises(BlockingIOError):
                system.lock(second)
            assert path.read_bytes() == b"kept"
        system.lock(second)


def test_a_run_does_not_outlive_its_report(tmp_path):
    subprocess.run([sys.executable, "-c", SLEEP_ALONE], cwd=tmp_path, check=True, timeout=60)
    with suppress(psutil.NoSuchProcess):
        run = psutil.Process(int((tmp_path / "pid").read_text()))
        deadline = time.monotonic() + 30
        while run.is_running() and run.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)


@only_on_windows("cannot replace a file that is open")
def test_a_file_that_another_program_holds_is_named_and_kept(tmp_path):
    (path := tmp_path / "table.csv").write_text("kept")
    with path.open():
        with pytest.raises(BadOption, match="open in another program"):
            check_writable(path)
        with pytest.raises(BadOption, match="open in another program"):
            write_atomically(path, "new")
    assert ([*tmp_path.iterdir()], path.read_text()) == ([path], "kept")
    write_atomically(path, "new")
    assert path.read_text() == "new"
