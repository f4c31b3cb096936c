"""The prompt of `assist`: what a typed line means, on one board or on several."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress

from wordsieve.cli import terminal
from wordsieve.errors import BadClue, BadOption, IllegalGuess, WordsieveError
from wordsieve.game import Game
from wordsieve.game.clues import split_clue
from wordsieve.messages import counted
from wordsieve.reviews.typed import is_legal, is_pattern
from wordsieve.system import END_OF_INPUT
from wordsieve.wordlists import bundled

_HELP = {
    "Enter": "play the suggested word",
    "WORD": "play your own word",
    "WORD COLOURS": "both at once, as in crane BYBBG",
    "COLOURS": "the colours of the suggested word",
    "/try WORD": "see how good a word would be",
    "/list": "show every word that fits",
    "/undo": "take back the last guess",
    "/new": "start another game",
    "/quit": f"leave; so does {END_OF_INPUT}",
}
_COLOURS = "Colours are G for green, Y for yellow and B for grey."


class Conversation(ABC):
    """A subclass keeps the position, and shows each new one. `given` were played beforehand."""

    def __init__(self, game: Game, opening: Sequence[str], given: Sequence[str]) -> None:
        self.game, self._opening, self._given = game, opening, given
        self.word: str | None = None  # The word that waits for its colours.
        self.help = dict(_HELP)
        self._colours = bundled.colours(game.name).reword(_COLOURS)
        self._commands: dict[str, Callable[[str], None]] = {
            "try": self._try,
            "list": lambda _: self.show_words(),
            "undo": lambda _: self.undo(),
            "new": lambda _: self.rewind(0),
            "help": self._help,
            "quit": self._quit,
            "exit": self._quit,
        }

    @property
    @abstractmethod
    def played(self) -> Sequence[str]: ...

    @property
    @abstractmethod
    def best(self) -> str | None:
        """The advised guess, or None once the game is won."""

    @abstractmethod
    def check_guess(self, word: str) -> str: ...

    @abstractmethod
    def play(self, word: str, colours: str) -> None: ...

    @abstractmethod
    def rewind(self, guesses: int) -> None:
        """Go to the position after so many of the guesses."""

    @abstractmethod
    def show_words(self) -> None: ...

    @abstractmethod
    def show_trial(self, word: str) -> None: ...

    @property
    def next_of_opening(self) -> str | None:
        """Its first word that may still be played, until the player leaves it."""
        if set(self.played) <= {*self._opening, *self._given}:
            for word in self._opening:
                with suppress(IllegalGuess):
                    if word not in self.played:
                        return self.check_guess(word)
        return None

    @property
    def suggested(self) -> str:
        return self.next_of_opening or self.best or ""

    def converse(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (Importing it gives input() line editing.)
        terminal.paragraph(f"Enter plays the suggested word. {self._colours} Type ? for help.")
        self.rewind(len(self._given))
        with suppress(EOFError):
            while self.best:
                try:
                    self.obey(self._ask().strip())
                except WordsieveError as error:
                    self.refuse(error)
            terminal.paragraph(f"Solved in {counted(len(self.played), 'guess', 'guesses')}.")

    def prompt(self) -> str:
        turn = len(self.played) + 1
        return f"Colours of {self.word}: " if self.word else f"Guess {turn} [{self.suggested}]: "

    def refuse(self, error: WordsieveError) -> None:
        terminal.error(error.message)

    def obey(self, line: str) -> None:
        if line.startswith("?"):
            line = f"/try {line[1:]}" if line[1:] else "/help"
        first, _, rest = line.partition(" ")
        name = first.lower().removeprefix("/")
        # The slash may be left out, unless the command is a word of this game.
        if name in self._commands and not self.game.is_legal(first.lower()):
            self._commands[name](rest.strip())
        elif is_pattern(self.game, line):
            self.play(self.word or self.suggested, line)
        elif first.startswith("/"):
            raise BadOption(f"there is no command {first}", fix="type ? for help")
        elif line:
            self._take_word(line)
        else:
            self.word = self.word or self.suggested

    def undo(self) -> None:
        if self.word:
            self.word = None
        elif self.played:
            self.rewind(len(self.played) - 1)
        else:
            raise BadOption("there is no guess to take back")

    def _ask(self) -> str:
        try:
            line = input(terminal.render([self.prompt()], sys.stdout))
        except (EOFError, KeyboardInterrupt):
            terminal.say()
            raise
        if not sys.stdin.isatty():
            terminal.say(line)
        return line

    def _take_word(self, line: str) -> None:
        """Take a word with or without its colours, even in place of one that waits for them."""
        game = self.game
        try:
            word, colours = split_clue(line)
        except BadClue:
            word, colours = line, ""
        if self.word and not is_legal(game, word):
            self.play(self.word, line)  # Mistyped colours: this says what is wrong with them.
        elif colours:
            self.play(game.word(word), colours)
        elif game.is_legal(word := game.word(word)):
            self.word = self.check_guess(word)
        else:
            raise IllegalGuess(
                f"{word} is not on the guess list of {game.label}",
                fix="if the game took it, type it with its colours on one line",
            )

    def _try(self, text: str) -> None:
        if not (text := text or self.word or ""):
            raise BadOption(f"give the word to try, as in /try {self.suggested}")
        self.show_trial(self.check_guess(text))

    def _help(self, _: str) -> None:
        for typed, effect in self.help.items():
            terminal.paragraph(f"{typed:<13} {effect}", indent="  ", hang=" " * 14)
        terminal.paragraph(f"{self._colours} So are 2, 1 and 0, and the coloured squares.")

    def _quit(self, _: str) -> None:
        raise EOFError
