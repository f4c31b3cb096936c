"""From rows to entries: every word of a plain list, or one column of a table."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from wordsieve.messages import Option, quoted
from wordsieve.wordlists.cells import (
    COMMENT,
    EMPTY,
    FEW_COLUMNS,
    SEPARATORS,
    TEXT,
    WORD,
    pieces,
    unquote,
    usual_rows,
)
from wordsieve.wordlists.columns import Column, columns_of, weight_column, word_columns
from wordsieve.wordlists.headings import count_titles, odd_case
from wordsieve.wordlists.numbers import rough_value
from wordsieve.wordlists.reading import OFFER_OF_WEIGHTS, Entry, Reading, Row, Sheet

_SAMPLE = 2000
_TOTALS = re.compile(
    r"(?i)(grand |sub)?totals?|totale|totaal|sum|summe|suma|gesamt|average|итого|всего"
)


def entries(sheet: Sheet, reading: Reading) -> Iterator[Entry]:
    """What should each be one word, in the file's order."""
    head = list(islice(sheet.rows, _SAMPLE))
    reading.look_for_figures([" ".join(cells) for _, cells in head])
    if sheet.names is not None:
        columns = columns_of(head, sheet.names)
        return _of_table(chain(head, sheet.rows), columns, [], len(columns), reading)
    usual, alike = usual_rows(head, reading)
    sample = alike[len(alike) // 2 :][-200:]  # Far enough down to be no header.
    words = [cell for row in sample for cell, kind in zip(row, usual, strict=True) if kind == WORD]
    start = count_titles(head, usual, words, reading) if usual else 0
    above, data = head[start - 1][1] if start else [], head[start:]
    # Names with spaces in them would not line up with columns that spaces part.
    is_header = len(above) == len(usual) or (len(above) > len(usual) and reading.delimiter != " ")
    names = above if is_header else []
    columns, rows = columns_of(data, names), chain(data, sheet.rows)
    asked = str(reading.column.value).lower()
    is_named = asked.isdigit() or sum(map(bool, names)) > 1
    is_table = sum(bool(column.values) for column in columns) > 1 and (
        is_named or _is_pairs(data, usual, reading) or _columns_differ(usual, alike, reading)
    )
    if is_table or reading.weight_column:
        return _of_table(rows, columns, names, len(names or usual), reading)
    if reading.first and asked not in ["none", "1", "all", *map(str.lower, above)]:
        reading.note("it has no columns, so ", reading.column, " was not used")
    size = reading.usual_size(pieces(*chain(*sample)))
    return _of_list(rows, size, len(usual) > 1, len(data) > 1, reading)


def _is_pairs(rows: list[Row], usual: str, reading: Reading) -> bool:
    """Two cells in every row may well be a word and its translation."""
    is_even = len(rows) > 1 and all(len(cells) == 2 for _, cells in rows)
    return is_even and reading.delimiter != " " and TEXT not in usual


def _columns_differ(usual: str, rows: list[list[str]], reading: Reading) -> bool:
    """Whether rows of the `usual` kinds hold unlike things, and are not a list that was wrapped."""
    if len(usual.strip(EMPTY)) < 2 or (len(rows) == 1 and usual.count(WORD) > 1):
        return False
    found = pieces(*chain(*rows[-200:]))
    if not all(map(reading.size, found)):
        return True
    has_one_size = any(reading.usual_size(column) for column in zip(*rows[-200:], strict=True))
    return not reading.usual_size(found) and (len(usual) <= FEW_COLUMNS or has_one_size)


def _of_list(
    rows: Iterator[Row], size: int | None, is_wrapped: bool, must_say: bool, reading: Reading
) -> Iterator[Entry]:
    def split(cell: str, *, is_alone: bool) -> list[str]:
        """A space parts words, but not in a phrase such as "ice cream" or "Total: 300 words"."""
        if cell.isalnum() or len(found := pieces(cell)) < 2:
            return [cell]
        if size is None:
            return found if is_wrapped and is_alone else [cell]
        return found if 2 * sum(reading.size(p) == size for p in found) > len(found) else [cell]

    for line, row in rows:
        if len(row) == 1 and row[0].isalnum():
            yield line, row[0], ""
            continue
        text = COMMENT.split((" " if reading.delimiter == " " else ",").join(row))[0]
        cells = list(filter(None, map(unquote, re.split(f"[{SEPARATORS}]", text))))
        found = [piece for cell in cells for piece in split(cell, is_alone=len(cells) == 1)]
        if must_say and len(found) > 1:
            must_say = False
            said = f"split {quoted(text)}, and any line like it, into words; for one column, give "
            reading.note(said, Option("column"), line=line)
        yield from ((line, piece, "") for piece in found)


def _of_table(
    rows: Iterator[Row], columns: list[Column], header: list[str], width: int, reading: Reading
) -> Iterator[Entry]:
    chosen = word_columns(columns, reading)
    if reading.first and chosen and all(column.holds_figures for column in chosen):
        reading.figures = True
    beside = [column for column in columns[:width] if column not in chosen and column.values]
    counts = [column for column in beside if column.holds_numbers]
    weights = reading.weight_column and weight_column(beside, reading.weight_column, reading)
    if reading.first and not all(column.is_numbering for column in counts):
        reading.note(OFFER_OF_WEIGHTS, Option("weights"), " too")
    for line, cells in rows:
        picked = [word for column in chosen if (word := column.of(cells))]
        is_wide = any(cells[width:])
        if is_wide and weights:
            fault = "this row has more cells than the others; quote a weight that has a comma"
            raise reading.error(fault, line=line)
        if cells == header:
            fault = "repeating the header"
        elif is_wide and any(column.of(cells).isalpha() for column in counts):
            fault = "out of line with the columns"
        elif picked and counts and _is_total(cells, chosen[0], counts):
            fault = "as a total"
        elif picked or reading.unit == "item":  # Arrays may differ in length.
            yield from ((line, word, weights.of(cells) if weights else "") for word in picked)
            continue
        else:
            fault = "with nothing in that column"
        reading.tally(f"skipped {{}} {fault}", line, reading.delimiter.join(cells))


def _is_total(cells: list[str], words: Column, counts: list[Column]) -> bool:
    """Whether "total", which is also a word, is set in another case or has a column's sum."""
    if not _TOTALS.fullmatch(label := words.of(cells)):
        return False
    return odd_case(label, [word for word in words.values if word != label]) or any(
        len(c.values) > 2 and 2 * rough_value(c.of(cells)) > 0.99 * sum(map(rough_value, c.values))
        for c in counts
    )
