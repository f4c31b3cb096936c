"""What a column holds, and choosing the one with the words or the weights."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from wordsieve.errors import BadList
from wordsieve.messages import Option, quoted
from wordsieve.wordlists.cells import MISSING, WIDEST
from wordsieve.wordlists.letters import is_figures
from wordsieve.wordlists.numbers import is_number
from wordsieve.wordlists.reading import Reading, Row

_FLAGS = {"true", "false", "yes", "no", "wahr", "falsch", "vrai", "faux"}
_MOST_OFFERED = 8


@dataclass(frozen=True)
class Column:
    """The first filled cells of a table's column, or of an array. `number` counts from 1."""

    number: int
    name: str
    values: list[str]

    def of(self, cells: list[str]) -> str:
        return cells[self.number - 1] if self.number <= len(cells) else ""

    def holds_words(self, reading: Reading) -> bool:
        if self.holds_figures and (self.is_numbering or not reading.usual_size(self.values)):
            return False  # In a game of figures, the words differ from counts by their one length.
        return self._mostly(lambda cell: reading.size(cell) > 1 and cell.lower() not in _FLAGS)

    @property
    def holds_numbers(self) -> bool:
        return self._mostly(is_number)

    @property
    def holds_figures(self) -> bool:
        return self._mostly(is_figures)

    @property
    def is_numbering(self) -> bool:
        numbers = [int(value) for value in self.values if value.isdecimal() and len(value) < 8]
        return 2 * sum(abs(b - a) == 1 for a, b in pairwise(numbers)) >= len(self.values)

    @property
    def holds_labels(self) -> bool:
        """A few words over and over, such as parts of speech."""
        return 4 * len(set(self.values)) <= len(self.values)

    def __str__(self) -> str:
        return f"{self.number} ({quoted(self.name)})" if self.name else str(self.number)

    def _mostly(self, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, self.values)) >= len(self.values) > 0


def columns_of(rows: list[Row], names: list[str]) -> list[Column]:
    table = zip_longest(names[:WIDEST], *(cells[:WIDEST] for _, cells in rows), fillvalue="")
    return [
        Column(number, name, [cell for cell in cells if cell.lower() not in MISSING])
        for number, (name, *cells) in enumerate(table, 1)
    ]


def word_columns(columns: list[Column], reading: Reading) -> list[Column]:
    """The column that the user named, or else the only one of words, which is noted."""
    if len(columns) < 2:
        return columns
    asked, worded = reading.column, [column for column in columns if column.holds_words(reading)]
    is_named = any(reading.names_column(column.name) for column in worded)
    if not reading.first and asked.name == "column" and not is_named:
        # `column` serves all of a game's files, so it yields where this one has no need of it.
        fitting = [c for c in worded if reading.usual_size(c.values) == reading.length]
        fitting = [column for column in fitting if not column.holds_labels]
        worded = fitting if reading.further and len(fitting) == 1 else worded
        asked = Option("column") if len(worded) == 1 else asked
    if asked.value is not None:
        return worded if str(asked.value).lower() == "all" else [_named(columns, asked, reading)]
    if len(worded) != 1 or (worded[0].holds_labels and not reading.further):
        offered, every = worded if worded[1:] else columns, Option(asked.name, "all")
        raise _choice("cannot tell which column is the list", offered, asked, reading, every)
    reading.note(f"took the words from column {worded[0]}")
    return worded


def weight_column(columns: list[Column], asked: Option, reading: Reading) -> Column:
    """Of the columns beside the words, the one that the user named, or the only one of numbers."""
    if not (numeric := [column for column in columns if column.holds_numbers] or columns):
        raise reading.error("it has no column of numbers; give a word and a weight on each row")
    if asked.value is not None:
        return _named(columns, asked, reading)
    if numeric[1:]:
        raise _choice("cannot tell which column has the weights", numeric, asked, reading)
    return numeric[0]


def _named(columns: list[Column], asked: Option, reading: Reading) -> Column:
    wanted = str(asked.value).lower()
    numbered = [column for column in columns if str(column.number) == wanted]
    if len(found := numbered or [c for c in columns if c.name.lower() == wanted]) != 1:
        fault = f"{'several columns are' if found else 'no column is'} named {quoted(wanted)}"
        raise _choice(fault, columns, asked, reading)
    return found[0]


def _choice(
    fault: str, columns: list[Column], asked: Option, reading: Reading, every: Option | None = None
) -> BadList:
    """An error that offers each column as a value of the option."""
    names = [column.name.lower() for column in columns]
    parts: list[str | Option] = []
    for column, name in zip(columns[:_MOST_OFFERED], names, strict=False):
        is_named = name.isidentifier() and len(name) < 30 and names.count(name) == 1
        sample = f" (with {quoted(column.values[0], 15)})" if column.values else ""
        parts += ", ", Option(asked.name, column.name if is_named else column.number), sample
    if len(columns) > _MOST_OFFERED:
        parts.append(", …")
    if every:
        parts += " or ", every
    return reading.error(f"{fault}; give ", *parts[1:])
