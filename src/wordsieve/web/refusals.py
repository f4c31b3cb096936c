"""Messages as JSON: every failure in one shape, and each sentence with the parts it was made of."""

from collections.abc import Sequence
from itertools import groupby

from wordsieve.errors import WordsieveError
from wordsieve.game import Clue
from wordsieve.messages import Message, Option, Word, printable, reworded, spelled
from wordsieve.results import Json as Json


class Refusal(Exception):
    """A request that will not be answered: an HTTP status, and the `problem` that says why."""

    def __init__(self, status: int, kind: str, line: str, **mends: list[Json]) -> None:
        self.status, message = status, Message(line)
        named = (part for part in message.parts if isinstance(part, Option))
        options = [{"field": name, "value": value} for name, value in named]
        error = message if message.isprintable() else printable(_plain(message))
        none: Json = {"corrections": [], "spellings": []}
        self.problem = worded({"kind": kind, "error": error, "options": options} | none | mends)

    @classmethod
    def of(cls, error: WordsieveError, corrections: Sequence[Json] = ()) -> "Refusal":
        # Corrections are given as data, so the line need not spell them out.
        line = error.message.without_fix() if corrections else error.message
        return cls(422, type(error).__name__, line, corrections=[*corrections])


def worded(answer: Json) -> Json:
    """`answer` with its messages as plain text, and under `wording` the parts of each."""
    wording: Json = {}

    def word(message: Message) -> str:
        parts = {"kind": message.kind, "cause": _parts(message.cause), "fix": _parts(message.fix)}
        wording[text := _plain(message)] = parts
        return text

    return {**reworded(answer, word), "wording": wording}


def _parts(parts: tuple[object, ...]) -> list[Json | str]:
    described: list[Json | str] = []
    for is_text, run in groupby(map(_part, parts), lambda part: isinstance(part, str)):
        found = list(run)
        described += ["".join(map(str, found))] if is_text else found
    return described


def _part(part: object) -> Json | str:
    match part:
        case Option(name, value):
            return {"option": name, "value": value}
        case Clue(word, pattern):
            return {"word": word, "pattern": pattern}
        case Word():
            return {"word": str(part)}
    return str(part)


def _plain(message: str) -> str:
    """With each option that it names spelled as a field."""

    def as_field(option: Option) -> str:
        field = f"“{option.name.replace('_', ' ')}”"
        return field if option.value is None or option.value is True else f"{field} {option.value}"

    return spelled(message, as_field)
