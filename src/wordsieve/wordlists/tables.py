"""Tables: finding the delimiter and the header, and telling a table from rows of words."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, zip_longest

from wordsieve.wordlists.columns import MISSING, Column, choose
from wordsieve.wordlists.headings import (
    MOST_TITLES,
    below_titles,
    is_heading,
    main_line,
    odd_case,
    skip_titles,
    tokens,
    unquote,
    usual_length,
)
from wordsieve.wordlists.letters import is_word, quoted
from wordsieve.wordlists.reading import SAMPLE, Entry, Reading

_Row = tuple[int, list[str]]
# Tried in this order. A space stands for any run of separators.
_DELIMITERS = (("\t", ";", "|", ","), (":", "=", " - ", " – ", " — "), (" ",))
_WIDEST = 500
_REMARKS = re.compile("(note|comment|remark|hint|clue|meaning|definition|tag|type|level)s?")
_TOTALS = re.compile(
    r"(grand |sub)?totals?|totale|totaal|sum|summe|suma|gesamt|average|итого|всего"
)


def table_entries(
    lines: Sequence[str], head: list[Entry], reading: Reading
) -> Iterator[Entry] | None:
    """The words' column of `lines`, whose first filled ones are `head`; None if it is no table."""
    if reading.column is None and main_line(head):
        return None
    text = "\n".join(line for _, line in head)
    for delimiters in _DELIMITERS:
        tables = [_Table(lines, delimiter) for delimiter in delimiters if delimiter in text]
        tables = [table for table in tables if table.is_plausible()]
        if tables:
            table = max(tables, key=_Table.merit)
            asked = reading.column is not None and table.is_filled
            return table.entries(reading) if asked or not table.is_just_words() else None
    return None


@dataclass(frozen=True)
class _Table:
    """A way to split the lines into cells."""

    lines: Sequence[str]
    delimiter: str

    def rows(self) -> Iterator[_Row]:
        index = 0
        while index < len(self.lines):
            cells, used = self._cells(index)
            if any(cells):
                yield index + 1, cells
            index += used

    def _cells(self, index: int) -> tuple[list[str], int]:
        """The cells of the row that starts at a line, and how many lines it takes."""
        line = self.lines[index]
        if self.delimiter == " ":
            return tokens(line), 1
        if '"' in line and len(self.delimiter) == 1:
            # Strictly, and a row at a time, so that a stray quote cannot swallow the rows below.
            following = (self.lines[i] + "\n" for i in range(index, len(self.lines))[:100])
            reader = csv.reader(
                following, delimiter=self.delimiter, skipinitialspace=True, strict=True
            )
            try:
                cells = next(reader)
                if reader.line_num == 1 or not self._holds_rows(index, reader.line_num):
                    return list(map(unquote, cells)), reader.line_num
            except csv.Error:
                pass
        return list(map(unquote, line.split(self.delimiter))), 1

    def _holds_rows(self, index: int, count: int) -> bool:
        """Whether the lines of a quoted cell are rather rows, between two stray quotes."""
        widths = {line.count(self.delimiter) for line in self.lines[index : index + count] if line}
        return len(widths) == 1 and widths != {0}

    @cached_property
    def head(self) -> list[_Row]:
        return list(islice(self.rows(), SAMPLE))

    @cached_property
    def body(self) -> list[list[str]]:
        return [cells[:_WIDEST] for _, cells in below_titles(self.head)]

    @cached_property
    def columns(self) -> list[Column]:
        cells = zip_longest(*self.body, fillvalue="")
        return [Column(number, "", column) for number, column in enumerate(cells, 1)]

    @cached_property
    def width(self) -> int:
        return Counter(map(len, self.body)).most_common(1)[0][0]

    @cached_property
    def numeric(self) -> list[int]:
        return [c.number - 1 for c in self.columns[: self.width] if c.holds_numbers]

    @property
    def is_filled(self) -> bool:
        """Whether any row has two cells: a list with a comma after each word is no table."""
        return any(sum(map(bool, cells)) > 1 for cells in self.body) or self.header is not None

    def is_plausible(self) -> bool:
        """Whether the delimiter is the file's habit, or at least its header's, and frees words."""
        if not any(column.holds_words for column in self.columns):
            return False
        is_usual = 2 * sum(len(cells) > 1 for cells in self.body) >= len(self.body)
        return is_usual or (self.delimiter in "\t;," and self.header is not None)

    def merit(self) -> tuple[float, int, int]:
        """The right delimiter gives even rows, and frees the most words from other text."""
        even = sum(len(cells) == self.width for _, cells in self.head) / len(self.head)
        worded = [column.number for column in self.columns if column.holds_words]
        return round(even, 1), len(worded), -worded[0]

    @cached_property
    def header(self) -> int | None:
        """Which row of `head` names the columns: the last that could, above the first data."""
        found, is_sure = None, False
        for index, (_, cells) in enumerate(self.head[: min(MOST_TITLES, len(self.head) - 1)]):
            names = [cell for cell in cells if cell]
            has_heading = any(map(is_heading, names))
            if self._is_header(cells, names) and (has_heading or not is_sure):
                found, is_sure = index, has_heading and len(cells) >= self.width
                if is_sure and not self.numeric:
                    break
            elif len(names) > 1 and self._is_data(cells):
                break
        return found

    def _is_header(self, cells: list[str], names: list[str]) -> bool:
        if len(names) < 2 and (cells[0] or not self.numeric or not is_heading(names[0])):
            return False  # A title; but a data frame leaves its first column unnamed.
        if self.numeric:
            over_numbers = [cells[i] for i in self.numeric if i < len(cells)]
            labels = [cell for cell in over_numbers if cell.lower() not in MISSING]
            return any(not re.search(r"\d", label) for label in labels) or (
                not labels and not cells[0]
            )
        if len(cells) not in (self.width, len(self.columns)):
            return False
        odd = 0
        for cell, column in zip(cells, self.columns, strict=False):
            length = usual_length(column.values)
            is_name = is_heading(cell) or _REMARKS.fullmatch(cell.lower()) is not None
            odd += is_name or length not in (None, usual_length([cell]))
        # In rows of plain words, one stray is not a header.
        if any(map(is_heading, names)):
            return odd > len(names) // 2 or not self.is_uniform
        return odd > len(names) // 2 and len(self.head) > 2

    def _is_data(self, cells: list[str]) -> bool:
        worded = [c.number - 1 for c in self.columns[: self.width] if c.holds_words]
        return len(cells) >= self.width and all(is_word(cells[i]) for i in worded)

    @cached_property
    def is_uniform(self) -> bool:
        """Whether, however it is split, it is nearly all words of one length."""
        pieces = [piece for cells in self.body for cell in cells for piece in tokens(cell)]
        return usual_length(pieces) is not None

    def is_just_words(self) -> bool:
        """Whether the rows are only the list, wrapped, so that every cell belongs to it."""
        if not self.is_filled:
            return True
        if self.header is not None:
            return False
        filled = [column for column in self.columns if column.values]
        worded = [column for column in filled if column.holds_words]
        if len(self.body) == 1:
            is_lone_line = len(self.head) == 1 and not self.numeric
            return self.is_uniform or len(worded) > 1 or is_lone_line
        is_even = all(len(cells) == self.width for cells in self.body[:-1])
        has_remarks = is_even and any(2 * len(c.values) < len(self.body) for c in filled)
        has_labels = len({column.repeats for column in filled[: self.width]}) > 1
        if has_remarks or has_labels or self.numeric:
            return False
        if self.is_uniform:
            return True
        # Mixed lengths are a list's only if no column stands apart from the rest.
        stands_apart = any(usual_length(c.values) for c in worded if len(c.values) >= 2)
        is_pairs = is_even and self.width <= 3 and len(self.body) >= 3
        return len(worded) > 1 and not stands_apart and not is_pairs

    def entries(self, reading: Reading) -> Iterator[Entry]:
        start = 0 if self.header is None else self.header + 1
        wanted = (reading.column or "all").lower()
        if not start and wanted != "all" and not wanted.isdigit():
            # A header that looks like data is known by the user's naming one of its cells.
            top = enumerate(self.head[:MOST_TITLES], 1)
            start = next((n for n, (_, cells) in top if wanted in map(str.lower, cells)), 0)
        for number, _ in self.head[:start]:
            reading.note(f"skipped {quoted(self.lines[number - 1])} as a title or header", number)
        names = self.head[start - 1][1] if start else []
        if self.delimiter == " " and len(names) != self.width:
            names = []  # Names with spaces in them would not line up with their columns.
        data = [cells[:_WIDEST] for _, cells in self.head[start:]] if start else self.body
        columns = [
            Column(number, name, cells)
            for number, (name, *cells) in enumerate(zip_longest(names, *data, fillvalue=""), 1)
        ]
        chosen = choose(columns, reading)
        rows = self._without_total(islice(self.rows(), start, None), chosen[0], reading)
        entries = self._pick(rows, chosen, names, reading)
        if start or len(chosen) > 1:
            return entries
        has_text = not self.numeric and reading.name.lower().endswith((".csv", ".tsv"))
        return chain(skip_titles(list(islice(entries, SAMPLE)), reading, headed=has_text), entries)

    def _pick(
        self, rows: Iterable[_Row], chosen: Sequence[Column], names: list[str], reading: Reading
    ) -> Iterator[Entry]:
        places = [column.number - 1 for column in chosen]
        for number, cells in rows:
            picked = [cells[i] for i in places if i < len(cells) and cells[i]]
            if cells == names:
                fault = "repeating the header"
            elif any(is_word(cells[i]) for i in self.numeric if i < len(cells)) and (
                len(cells) > self.width or odd_case("".join(picked), chosen[0].words[:50])
            ):
                fault = "out of line with the columns"
            elif not picked:
                fault = "with nothing in that column"
            else:
                yield from ((number, cell) for cell in picked)
                continue
            reading.tally("skipped {} " + fault, [(number, self.lines[number - 1])])

    def _without_total(
        self, rows: Iterator[_Row], column: Column, reading: Reading
    ) -> Iterator[_Row]:
        """A spreadsheet's last row may be its total, and "total" is a five-letter word."""
        recent: list[_Row] = []
        for row in rows:
            if recent:
                yield recent[-1]
            recent = [*recent[-1:], row]
        if not recent:
            return
        (above, _), (number, cells) = recent[0], recent[-1]
        label = "".join(cells[column.number - 1 : column.number])
        if self.numeric and _TOTALS.fullmatch(label.lower()):
            others = column.words[:-1]
            if odd_case(label, others) or number > above + 1 or self._adds_up(cells):
                reading.note(f"skipped {quoted(self.lines[number - 1])} as a total", number)
                return
            reading.note(f"took {quoted(label)} as a word; if it is a sum, put # before it", number)
        yield number, cells

    def _adds_up(self, last: list[str]) -> bool:
        """Whether a number in the last row is the sum of those above it."""
        rows = [cells for _, cells in self.rows()]
        for index in self.numeric:
            cells = [cells[index] for cells in rows if index < len(cells)]
            numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 30]
            if len(numbers) > 2 and last[index : index + 1] == [str(sum(numbers[:-1]))]:
                return True
        return False
