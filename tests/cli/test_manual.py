"""The manual against the commands: it has every option, and its examples are true."""

import re
from pathlib import Path

import pytest
from test_readme import examples, missing

from wordsieve.cli import COMMANDS

DOCS = Path(__file__).parents[2] / "docs"
PAGES = {page.name: page.read_text(encoding="utf-8") for page in DOCS.glob("*.md")}


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_covers_each_command_and_option(cli, name):
    assert f"\n## {name}\n" in PAGES["commands.md"]
    options = set(re.findall(r"(?m)^  (--[a-z-]+)", cli(f"{name} --help").out))
    assert options
    assert options <= set(re.findall(r"--[a-z-]+", " ".join(PAGES.values())))


@pytest.mark.parametrize("page", ["commands.md", "playing.md", "games.md"])
def test_the_examples_print_what_is_shown(cli, page):
    found = list(examples(PAGES[page]))
    assert found
    for command, shown in found:
        ran = cli(command[-1].removeprefix("wordsieve "), "--time-limit", "none")
        assert (ran.status, missing(shown, ran.out)) == (0, []), ran.out
