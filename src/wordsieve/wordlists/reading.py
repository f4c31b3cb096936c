"""The state of reading one list: what the user asked for, and what they must be told."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsieve.errors import BadList
from wordsieve.messages import Message, Option, counted, quoted
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling

Row = tuple[int, list[str]]
"""A line's number and its cells, of which at least one is filled."""
Entry = tuple[int, str, str]
"""A line's number, the text there that should be one word, and its weight if one is wanted."""
OFFER_OF_WEIGHTS = "it has a column of numbers; if they say how likely each word is, give it as "
_MOST_NAMED = 10


class Sheet(NamedTuple):
    """Any file's rows. `names` are its columns', where its format tells them from the data."""

    rows: Iterator[Row]
    names: list[str] | None = None


@dataclass
class Reading:
    """Every stage reports here, so that each note and error names the file and the line.

    The `first` list of a game settles its language, and whether its words are `figures`. A
    `further` one, such as the words to exclude, may be empty, and needs `column` only in doubt.
    """

    name: str
    spelling: Spelling
    length: int | None
    column: Option
    figures: bool = False
    first: bool = False
    further: bool = False
    weight_column: Option | None = None
    unit: str = "line"
    delimiter: str = "\t"
    is_spreadsheet: bool = False
    _notes: list[Message] = field(default_factory=list)
    _counts: Counter[str] = field(default_factory=Counter)
    _examples: dict[str, list[tuple[int, str]]] = field(default_factory=dict)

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
        if self.first and not self.spelling.alphabet:
            filled = [line for line in lines if re.search(r"\w", line)]
            lettered = [line for line in filled if any(map(str.isalpha, line))]
            self.figures = 2 * len(lettered) < len(filled)

    def is_tile(self, mark: str) -> bool:
        """Whether a mark that could part cells is inside this game's words."""
        return mark in (self.spelling.alphabet or "=" * self.figures)

    def names_column(self, cell: str) -> bool:
        """Whether the user has given `cell` as a column's name."""
        asked = (option.value for option in (self.column, self.weight_column) if option)
        return not cell.isdigit() and any(cell.lower() == str(v).lower() for v in asked if v)

    def error(self, *parts: str | Option, line: int | None = None) -> BadList:
        place = "" if line is None else f", {self.unit} {line}"
        return BadList(f"{self.name}{place}: ", *parts)

    def note(self, *parts: str | Option, line: int | None = None) -> None:
        self._notes.append(self.error(*parts, line=line).message)

    def tally(self, message: str, line: int, text: str) -> None:
        """Count an entry toward one note, whose `message` has {} where their number goes."""
        self._counts[message] += 1
        if self._counts[message] <= _MOST_NAMED:
            self._examples.setdefault(message, []).append((line, text))

    def notes(self) -> list[Message]:
        return [*self._notes, *map(self._tallied, self._counts)]

    def _tallied(self, message: str) -> Message:
        count = self._counts[message]
        shown = self._examples[message][: 3 if count > _MOST_NAMED else count]
        places = ", ".join(f"{self.unit} {line} {quoted(text)}" for line, text in shown)
        more = f" and {count - len(shown):,} more" * (count > len(shown))
        entries = counted(count, "entry", "entries")
        return self.error(f"{message.format(entries)}: {places}{more}").message
