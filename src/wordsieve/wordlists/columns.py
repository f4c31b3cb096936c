"""Choosing the column that holds the words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wordsieve.wordlists.headings import is_heading, usual_length
from wordsieve.wordlists.letters import is_word, quoted, tiles
from wordsieve.wordlists.reading import SAMPLE, Reading

MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "inf", "null", "none", "unknown"}
_FLAGS = MISSING | {"true", "false", "yes", "no", "wahr", "falsch", "vrai", "faux"}


@dataclass(frozen=True)
class Column:
    """A table's column, or one of a file's arrays. `number` counts from 1."""

    number: int
    name: str
    cells: Sequence[str]

    @cached_property
    def values(self) -> list[str]:
        return [cell for cell in self.cells[:SAMPLE] if cell.lower() not in MISSING]

    @cached_property
    def words(self) -> list[str]:
        return [value for value in self.values if is_word(value) and len(tiles(value)) > 1]

    @property
    def holds_words(self) -> bool:
        only_flags = all(word.lower() in _FLAGS for word in self.words)
        return not only_flags and 5 * len(self.words) >= 2 * len(self.values)

    @property
    def holds_numbers(self) -> bool:
        """Counts, dates, ids and the like."""
        numbers = sum(any(map(str.isdigit, value)) for value in self.values)
        return 4 * numbers >= 3 * len(self.values) > 0

    @property
    def repeats(self) -> bool:
        """Whether it is a few labels over and over, such as parts of speech."""
        return len(self.values) >= 4 and 4 * len(set(self.values)) <= len(self.values)

    def __str__(self) -> str:
        return f"{self.number} ({quoted(self.name)})" if self.name else str(self.number)


def choose(columns: Sequence[Column], reading: Reading) -> Sequence[Column]:
    """The column that the user named, or else the only one of words, which is noted."""
    worded = [column for column in columns if column.holds_words]
    if reading.secondary and len(worded) > 1:
        fitting = [c for c in worded if usual_length(c.words) == reading.length and not c.repeats]
        worded = fitting if len(fitting) == 1 else worded
    if reading.column is not None and not (reading.secondary and len(worded) == 1):
        return worded if reading.column.lower() == "all" else [_named(columns, reading)]
    if not worded:
        raise reading.error(f"no column holds words; the columns are {_menu(columns)}")
    if len(worded) > 1 or (len(columns) > 1 and _holds_labels(worded[0], columns, reading)):
        raise reading.error(
            f"cannot tell which column is the list: {_menu(worded if worded[1:] else columns)}; "
            "choose with --column NAME or NUMBER, or take every word with --column all"
        )
    reading.note(f"took the words from column {worded[0]}")
    return worded


def _holds_labels(column: Column, columns: Sequence[Column], reading: Reading) -> bool:
    """Whether a column's words only describe other text, where the list must be hiding."""
    are_keys = all(map(is_heading, column.words)) and not any(c.holds_numbers for c in columns)
    return are_keys or (column.repeats and not reading.secondary)


def _named(columns: Sequence[Column], reading: Reading) -> Column:
    wanted = str(reading.column).lower()
    named = [column for column in columns if column.name.lower() == wanted]
    numbered = [column for column in columns if str(column.number) == wanted]
    found = numbered or named
    if len(found) != 1:
        fault = "several columns are" if found else "no column is"
        raise reading.error(
            f"{fault} named {quoted(str(reading.column))}; give --column one of {_menu(columns)}"
        )
    return found[0]


def _menu(columns: Sequence[Column]) -> str:
    shown = [
        f"{column} with {quoted(column.values[0], 15)}" if column.values else str(column)
        for column in columns[:8]
    ]
    return ", ".join(shown) + (", …" if columns[8:] else "")
