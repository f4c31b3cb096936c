"""The README's examples, run in order in one folder, as a reader would."""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from portable import SHELL

README = Path(__file__).parents[1] / "README.md"
NOT_RUN = re.compile(r"^wordsieve (serve|assist)\b|# long$")
VARIES = re.compile(r"\d ?m?s\b|\b(avx512|avx2|neon|baseline)\b")


def examples(text):
    """Each example's command, and the lines of output that are shown for it."""
    for language, block in re.findall(r"(?ms)^```(python|console)\n(.*?)^```", text):
        if language == "python":
            yield [sys.executable, "-c", block], []
            continue
        for example in re.split(r"(?m)^\$ ", block)[1:]:
            command, *shown = example.splitlines()
            if command.startswith("wordsieve ") and not NOT_RUN.search(command):
                yield [*SHELL, command], shown


def missing(shown, output):
    """The shown lines that the output lacks. Spacing may differ, and … stands for anything."""
    printed = f" {' '.join(output.split())} "

    def is_printed(line):
        parts = f" {' '.join(line.split())} ".split("…")
        return all(part in printed for part in parts)

    return [
        line for line in shown if line.strip() and not (VARIES.search(line) or is_printed(line))
    ]


def test_the_examples_run_and_print_what_is_shown(tmp_path):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"}
    found = list(examples(README.read_text(encoding="utf-8")))
    assert {command[0] for command, _ in found} == {SHELL[0], sys.executable}
    for command, shown in found:
        ran = subprocess.run(
            command,
            cwd=tmp_path,
            env=environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        output = ran.stdout + ran.stderr
        says_no = re.search("^error: |^No tree|is invalid", "\n".join(shown), re.MULTILINE)
        assert bool(ran.returncode) == bool(says_no), f"{command[-1]}\n{output}"
        assert not missing(shown, output), f"{command[-1]}\n{output}"


@pytest.mark.parametrize("line", ["Total 7,921 guesses", "Total 7,92", "Total … words"])
def test_a_stale_line_is_caught(line):
    shown = ["Total   7,920 guesses", "", "…", "Total 7,9…", "Search optimal, 0.17 s", line]
    assert missing(shown, "Total 7,920 guesses\nSearch optimal, 0.20 s\n") == [line]
