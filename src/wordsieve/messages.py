"""Errors, notes and sentences as data, so that each front end can word them for its own users."""

import itertools
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from string import Formatter
from typing import Any, NamedTuple


class Option(NamedTuple):
    """An option that a message names, by its Python keyword, and perhaps a value to give it."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return f"{self.name}={'…' if self.value is None else repr(self.value)}"


class Word(str):
    """A word of the game within a message, which the page shows in capitals."""


class Message(str):
    """A line of text that keeps the parts it was made of.

    A part is plain text, an `Option`, a `Word`, a `Clue` or another message. `cause` says what
    happened and `fix` what to do about it; as text, a semicolon stands between them. `kind` is a
    fixed name, for a message that some front end treats apart. A message that ends with another
    takes over that one's fix and kind, so "board 2: " can be put in front of any.
    """

    cause: tuple[object, ...]
    fix: tuple[object, ...]
    kind: str | None

    def __new__(cls, *cause: object, fix: object = (), kind: str | None = None) -> "Message":
        if cause and isinstance(last := cause[-1], Message):
            cause, fix, kind = (*cause[:-1], *last.cause), fix or last.fix, kind or last.kind
        cause = tuple(_flattened(cause))
        fix = tuple(_flattened(fix if type(fix) is tuple else (fix,)))
        message = super().__new__(cls, "".join(map(str, _whole(cause, fix))))
        message.cause, message.fix, message.kind = cause, fix, kind
        return message

    @property
    def parts(self) -> tuple[object, ...]:
        return _whole(self.cause, self.fix)

    def without_fix(self) -> "Message":
        return Message(*self.cause, kind=self.kind)


def say(template: str, *values: object) -> Message:
    """As `template.format(*values)`, but a value in plain braces stays a part of its own."""
    parts: list[object] = []
    remaining = iter(values)
    for text, slot, form, _ in Formatter().parse(template):
        parts.append(text)
        if slot is not None:
            parts.append(format(next(remaining), form) if form else next(remaining))
    return Message(*parts)


def spelled(text: str, spell: Callable[[Option], str]) -> str:
    """`text` as plain text, with any options in it written by `spell`."""
    return "".join(spell(p) if isinstance(p, Option) else str(p) for p in Message(text).parts)


def reworded(value: Any, word: Callable[[Message], str]) -> Any:
    """JSON, with each message in it as `word` gives it."""
    if isinstance(value, dict):
        return {key: reworded(item, word) for key, item in value.items()}
    if isinstance(value, list | tuple):
        is_plain = {*map(type, value)} <= {str, int, float}  # As thousands of words may be.
        return list(value) if is_plain else [reworded(item, word) for item in value]
    return word(value) if isinstance(value, Message) else value


def joined(items: Iterable[object], last: str = "and") -> Message:
    """Items as a sentence lists them: "a", "a and b", "a, b and c"."""
    *most, final = list(items) or [""]
    if not most:
        return Message(final)
    comma = "," if any(" and " in str(item) for item in most) else ""
    between = [part for item in most for part in (item, ", ")][:-1]
    return Message(*between, f"{comma} {last} ", final)


def some(words: Sequence[str], most: int = 5) -> str:
    """The first few words, and how many more there are."""
    return ", ".join(words[:most]) + (f" and {len(words) - most:,} more" if words[most:] else "")


def counted(count: int, one: str, many: str = "") -> str:
    """A count and its noun: "1 word", "2,315 words"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def quoted(text: str, limit: int = 30) -> str:
    """A user's text for a message: in quotes, short, and with no control character."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def unused(name: str, taken: Container[str], form: str = "{}-{}") -> str:
    """`name` if it is free, and otherwise the first free `form` of it with a number from 2."""
    numbered = (form.format(name, number) for number in itertools.count(2))
    return next(free for free in itertools.chain([name], numbered) if free not in taken)


def printable(name: str) -> str:
    """A file's name with anything that could upset a terminal or an encoder replaced."""
    return "".join(character if character.isprintable() else "?" for character in name)


def _whole(cause: tuple[object, ...], fix: tuple[object, ...]) -> tuple[object, ...]:
    return (*cause, "; ", *fix) if fix else cause


def _flattened(parts: Iterable[object]) -> Iterator[object]:
    for part in parts:
        if isinstance(part, Message):
            yield from part.parts
        elif part != "":
            yield part
