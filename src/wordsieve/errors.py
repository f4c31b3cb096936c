"""The errors that wordsieve raises. Each is one line: the cause, then the mend."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordsieve.messages import Message


class WordsieveError(Exception):
    """The base of every error that a caller's input can cause. It takes a `Message`'s parts."""

    def __init__(self, *cause: object, fix: object = (), kind: str | None = None) -> None:
        self.message = Message(*cause, fix=fix, kind=kind)
        super().__init__(self.message)


class BadList(WordsieveError):
    """A word list cannot be found, read or used."""


class BadClue(WordsieveError):
    """A clue is malformed, impossible, or contradicts another."""


class IllegalGuess(WordsieveError):
    """A word is not on the guess list, or the mode forbids it here."""


class BadTree(WordsieveError):
    """A tree file cannot be read."""


class BadPicture(WordsieveError):
    """A screenshot cannot be read, or shows no game."""


class BadOption(WordsieveError):
    """An option has a value that cannot be used, or needs an extra that is not installed."""


class NoWordFits(WordsieveError):
    """The clues are sound, but no known word fits them all."""


@contextmanager
def within(place: str, kind: type[WordsieveError] | None = None) -> Iterator[None]:
    """Names `place` in front of any error of the block, and raises it as any `kind` given."""
    try:
        yield
    except WordsieveError as error:
        raise (kind or type(error))(place, ": ", error.message) from None
