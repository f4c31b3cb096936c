"""Putting a user's text, and counts of things, into a message."""

from collections.abc import Sequence


def quoted(text: str, limit: int = 30) -> str:
    """A user's text for a message: in quotes, short, and with no control character."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def printable(name: str) -> str:
    """A file's name with anything that could upset a terminal or an encoder replaced."""
    return "".join(character if character.isprintable() else "?" for character in name)


def some(words: Sequence[str], most: int = 5) -> str:
    """The first few words, and how many more there are."""
    return ", ".join(words[:most]) + (f" and {len(words) - most:,} more" if words[most:] else "")


def counted(count: int, one: str, many: str = "") -> str:
    """A count and its noun: "1 word", "2,315 words"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
