"""The prompt of `assist` and `practice`: it reads lines, and obeys the commands among them."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from wordsieve.advice.hint import LEVELS, Hint
from wordsieve.cli import inputs, terminal
from wordsieve.errors import BadOption, WordsieveError
from wordsieve.game import Game
from wordsieve.system import END_OF_INPUT


class Command(NamedTuple):
    """What follows a slash. It is given the rest of the line."""

    run: Callable[[str], None]
    about: str
    takes: str = ""


def check_stdin_is_free(args: Namespace) -> None:
    if "-" in (*inputs.game_files(args), getattr(args, "image", None)):
        cause = "the prompt reads your guesses from standard input"
        raise BadOption(cause, fix="name a file in place of -")


class Prompt:
    """`entries` is the help for lines that are no command, and `footer` ends it."""

    def __init__(
        self, game: Game, commands: dict[str, Command], entries: dict[str, str], footer: str = ""
    ) -> None:
        self._game, self._entries, self._footer = game, entries, footer
        self._commands = commands | {
            "help": Command(self._help, ""),
            "quit": Command(_quit, f"leave; so does {END_OF_INPUT}"),
            "exit": Command(_quit, ""),
        }

    def run(self, question: Callable[[], str | None], take: Callable[[str], None]) -> None:
        """Asks until there is no `question`, or the player leaves. Other lines go to `take`."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (Importing it gives input() line editing.)
        with suppress(EOFError):
            while asked := question():
                try:
                    self._obey(_ask(asked).strip(), take)
                except WordsieveError as error:
                    terminal.error(error.message)

    def _obey(self, line: str, take: Callable[[str], None]) -> None:
        if line.startswith("?"):
            line = f"/try {line[1:]}" if line[1:] else "/help"
        first, _, rest = line.partition(" ")
        name = first.lower().removeprefix("/")
        # The slash may be left out, unless the command is a word of this game.
        if name in self._commands and not self._game.is_legal(first.lower()):
            self._commands[name].run(rest.strip())
        elif first.startswith("/") and name.isalpha() and name.strip("bygpxw"):
            raise BadOption(f"there is no command {first}", fix="type ? for help")
        else:
            take(line)

    def _help(self, _: str) -> None:
        commands = {f"/{name} {it.takes}": it.about for name, it in self._commands.items()}
        for typed, effect in (self._entries | commands).items():
            if effect:
                terminal.paragraph(f"{typed:<13} {effect}", indent="  ", hang=" " * 14)
        if self._footer:
            terminal.paragraph(self._footer)


class Hints:
    """At a prompt, each hint on a position says what the last one did not."""

    def __init__(self, hint_of_level: Callable[[int], Hint]) -> None:
        self._hint_of_level = hint_of_level
        self._last: Hint | None = None

    @property
    def has_shown_guess(self) -> bool:
        return bool(self._last and self._last.guess)

    def start_again(self) -> None:
        self._last = None

    def show_next(self, _: str = "") -> None:
        level, said = (self._last.level, self._last.remarks) if self._last else (0, ())
        self._last = self._hint_of_level(min(level + 1, LEVELS))
        for remark in [r for r in self._last.remarks if r not in said] or said[-1:]:
            terminal.paragraph(remark)


def _ask(question: str) -> str:
    try:
        line = input(terminal.render([question], sys.stdout))
    except (EOFError, KeyboardInterrupt):
        terminal.say()
        raise
    if not sys.stdin.isatty():
        terminal.say(line)
    return line


def _quit(_: str) -> None:
    raise EOFError
