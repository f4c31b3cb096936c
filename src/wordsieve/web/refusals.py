"""Every failure as one shape of JSON, with one line that names the cause and the mend."""

from collections.abc import Iterable, Sequence
from typing import Any

from wordsieve.errors import Option, WordsieveError, spelled
from wordsieve.game.position import Correction
from wordsieve.wordlists.letters import printable

Json = dict[str, Any]


class Refusal(Exception):
    """A request that will not be answered: an HTTP status, and the `problem` that says why."""

    def __init__(self, status: int, kind: str, line: str, **mends: list[Json]) -> None:
        self.status = status
        self.problem = {"kind": kind, "error": printable(line), "corrections": [], **mends}

    @classmethod
    def of(cls, error: WordsieveError, corrections: Sequence[Correction] = ()) -> "Refusal":
        line = spelled(error.message, _as_field)
        if corrections:  # They are given as data, so the line need not spell them out.
            line = line.partition("; did you mean ")[0]
        fixes = [fix.to_dict() for fix in corrections]
        return cls(422, type(error).__name__, line, corrections=fixes)


def plain(notes: Iterable[str]) -> list[str]:
    """The library's notes, with each option that they name spelled as a field."""
    return [spelled(note, _as_field) for note in notes]


def _as_field(option: Option) -> str:
    field = f"“{option.name.replace('_', ' ')}”"
    return field if option.value in (None, True) else f"{field} as {option.value}"
