"""The reading of one file: what the user asked for, and what they must be told."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wordsieve.errors import BadList
from wordsieve.messages import Message, Option, counted, quoted
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling

FilePath = str | os.PathLike[str]
Words = FilePath | bytes | Iterable[str]
"""A file's path, its contents, or the words themselves."""
Weights = FilePath | bytes | Mapping[str, float]
Role = Literal["answers", "guesses", "weights", "other"]
Row = tuple[int, list[str]]
"""A line's number and its cells, of which at least one is filled."""

OFFER_OF_WEIGHTS = "offer of weights"
"""The kind of the note which says that the answers' file could give their weights too."""

_MOST_NAMED = 10


class FileRows(NamedTuple):
    """Any file's rows. `names` are its columns', where its format tells them from the data."""

    each: Iterator[Row]
    names: list[str] | None = None
    delimiter: str = "\t"


class Entry(NamedTuple):
    """A text that should be one word, with the number of its line and the cells of its row."""

    line: int
    text: str
    cells: list[str]


@dataclass
class Reading:
    """Every step reports here, so that each note and error names the file and the line.

    The answers settle a game's language, and whether its words are `figures`. An `other` list,
    such as the words to exclude, may be empty, and needs `column` only where it is in doubt.
    """

    name: str
    role: Role
    spelling: Spelling
    length: int | None
    column: Option
    figures: bool = False
    weight_column: str | None = None
    unit: Literal["line", "row", "item"] = "line"
    assumed: list[Message] = field(default_factory=list)
    """Notes that every error repeats: a wrong encoding or sheet shows as some other fault."""
    _notes: list[Message] = field(default_factory=list)
    _counts: Counter[str] = field(default_factory=Counter)
    _examples: dict[str, list[str]] = field(default_factory=dict)

    @property
    def asked_column(self) -> str | None:
        """The value of the `column` option, in lower case."""
        return None if self.column.value is None else str(self.column.value).lower()

    def size(self, text: str) -> int:
        """How many tiles `text` has as a word; 0 if it is none."""
        word = self.spelling.normalise(text)
        return len(tiles(word)) if self.spelling.is_word(word, figures=self.figures) else 0

    def usual_size(self, texts: Iterable[str]) -> int | None:
        """The size of nine in ten of the words among `texts`, if that many agree."""
        sizes = Counter(filter(None, map(self.size, texts)))
        return next((size for size, n in sizes.items() if 10 * n >= 9 * sizes.total()), None)

    def look_for_figures(self, lines: list[str]) -> None:
        """Numbers and equations are the words only if most rows have no letters to be one."""
        if self.role == "answers" and not self.spelling.alphabet:
            filled = [line for line in lines if re.search(r"\w", line)]
            lettered = [line for line in filled if any(map(str.isalpha, line))]
            self.figures = 2 * len(lettered) < len(filled)

    def names_column(self, cell: str) -> bool:
        """Whether the user has given `cell` as a column's name."""
        asked = self.asked_column, self.weight_column
        return bool(cell) and not cell.isdigit() and cell.lower() in asked

    def error(self, *cause: object, fix: object = (), line: int | None = None) -> BadList:
        fault = Message(self._place(line), *cause, fix=fix)
        asides = [part for note in self.assumed for part in (" (", note, ")")]
        return BadList(*fault.cause, *asides, fix=fault.fix)

    def note(
        self, *cause: object, fix: object = (), line: int | None = None, kind: str | None = None
    ) -> None:
        self._notes.append(Message(self._place(line), *cause, fix=fix, kind=kind))

    def tally(self, message: str, line: int, text: str) -> None:
        """Count an entry toward one note, whose `message` has {} where their number goes."""
        self._counts[message] += 1
        if self._counts[message] <= _MOST_NAMED:
            self._examples.setdefault(message, []).append(f"{self.unit} {line} {quoted(text)}")

    def notes(self) -> Iterator[Message]:
        yield from (Message(self._place(), note) for note in self.assumed)
        yield from self._notes
        for message, count in sorted(self._counts.items(), reverse=True):  # What was skipped first.
            shown = self._examples[message][: 3 if count > _MOST_NAMED else count]
            more = f" and {count - len(shown):,} more" if count > len(shown) else ""
            what = message.format(counted(count, "entry", "entries"))
            kind = "skipped" if message.startswith("skipped") else None
            yield Message(self._place(), f"{what}: {', '.join(shown)}{more}", kind=kind)

    def _place(self, line: int | None = None) -> str:
        return f"{self.name}: " if line is None else f"{self.name}, {self.unit} {line}: "
