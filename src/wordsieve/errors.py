"""The errors that wordsieve raises. Each message is one line: the cause, then the mend."""

from collections.abc import Callable
from typing import NamedTuple


class Option(NamedTuple):
    """An option that a message names, by its Python keyword, and perhaps a value to give it."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return f"{self.name}={'…' if self.value is None else repr(self.value)}"


class Message(str):
    """An error's or a note's text, joined from parts. Each front end spells its options."""

    parts: tuple[str | Option, ...]

    def __new__(cls, *parts: str | Option) -> "Message":
        message = super().__new__(cls, "".join(map(str, parts)))
        message.parts = parts
        return message


def spelled(text: str | Option, spell: Callable[[Option], str]) -> str:
    """`text` as plain text, with any options in it written by `spell`."""
    if isinstance(text, Message):
        return "".join(spelled(part, spell) for part in text.parts)
    return spell(text) if isinstance(text, Option) else text


class WordsieveError(Exception):
    """The base of every error that a caller's input can cause."""

    def __init__(self, *parts: str | Option) -> None:
        self.message = Message(*parts)
        super().__init__(self.message)


class BadList(WordsieveError):
    """A word list cannot be found, read or used."""


class BadClue(WordsieveError):
    """A clue is malformed, impossible, or contradicts another."""


class IllegalGuess(WordsieveError):
    """A word is not on the guess list, or the mode forbids it here."""


class BadTree(WordsieveError):
    """A tree file cannot be read."""


class BadOption(WordsieveError):
    """An option has a value that cannot be used, or needs an extra that is not installed."""


class NoWordFits(WordsieveError):
    """The clues are sound, but no known word fits them all."""
