"""Every failure as one shape of JSON, with one line that names the cause and the mend."""

from collections.abc import Sequence
from typing import Any

from wordsieve.errors import WordsieveError
from wordsieve.messages import Option, printable, spelled

Json = dict[str, Any]


class Refusal(Exception):
    """A request that will not be answered: an HTTP status, and the `problem` that says why."""

    def __init__(self, status: int, kind: str, line: str, **mends: list[Json]) -> None:
        self.status = status
        none: Json = {"corrections": [], "spellings": [], "options": []}
        self.problem = {"kind": kind, "error": printable(line)} | none | mends

    @classmethod
    def of(cls, error: WordsieveError, corrections: Sequence[Json] = ()) -> "Refusal":
        # Corrections are given as data, so the line need not spell them out.
        line = plain(error.message.without_fix() if corrections else error.message)
        named = (part for part in error.message.parts if isinstance(part, Option))
        options = [{"field": name, "value": value} for name, value in named]
        return cls(422, type(error).__name__, line, corrections=[*corrections], options=options)


def plain(message: str) -> str:
    """An error's or a note's text, with each option that it names spelled as a field."""
    return spelled(message, _as_field)


def _as_field(option: Option) -> str:
    field = f"“{option.name.replace('_', ' ')}”"
    return field if option.value is None or option.value is True else f"{field} {option.value}"
