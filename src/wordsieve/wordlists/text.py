"""Plain text as rows: its delimiter, and the comments and bullets that are not data."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from wordsieve.wordlists.cells import COMMENT, WORD, kinds, unquote
from wordsieve.wordlists.reading import Reading, Row, Sheet

_OF_CSV = ("\t", ";", "|", ",")
_OTHERS = (":", "=", " - ", " – ", " — ")
_TRIED = 200
_REMARK = re.compile(r"\s*(?://|#(?!\d)).*\s")  # Not a cell such as "#" or "#tag".
# Bullets, and the numbers of a numbered list.
_MARKER = re.compile(
    r"""(?:^ *(?:[-*+•·–] +|• *)(?:\[[ xX]\] +)?|(?<!\S)\(?\d{1,7}[.)] *)(?=[^\W\d]|["'])"""
    r"|(?:^ *[-*•] +|(?<!\S)\d{1,7}[.)] +)(?=\d)"
)


def sheet(text: str, reading: Reading) -> Sheet:
    lines = text.splitlines(keepends=True)
    top = list(islice(filter(str.strip, lines), _TRIED))
    if 2 * sum(re.match(r"\s*#\d", line) is not None for line in top) > len(top):
        lines = [re.sub(r"^\s*#(?=\d)", "", line) for line in lines]  # Numbering, and no comments.
    reading.delimiter = _delimiter(lines, reading)
    return Sheet(_rows(lines, reading.delimiter))


def _delimiter(lines: Sequence[str], reading: Reading) -> str:
    """Of those that set a word apart in most rows, the commonest, and then the leftmost."""
    top = list(islice(filter(None, map(_bare, lines)), _TRIED))
    reading.look_for_figures(top)
    merits = {}
    for delimiter in _OF_CSV + _OTHERS:
        # A long line counts as several.
        lead = sum((1 if delimiter in line else -1) * (1 + len(line) // 100) for line in top)
        is_held = lead > 0 or (delimiter in _OF_CSV and (not lead or delimiter in top[0]))
        if is_held and not reading.is_tile(delimiter):
            shapes = [kinds(cells, reading) for _, cells in islice(_rows(lines, delimiter), _TRIED)]
            places = [shape.index(WORD) for shape in shapes if WORD in shape]
            if 2 * len(places) >= len(shapes) > 0:
                merits[delimiter] = lead, -sum(places) / len(places)
    return max(merits, key=merits.__getitem__, default=" ")


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    if delimiter in _OF_CSV:
        widths = Counter(len(cells) for _, cells in islice(_csv(lines, delimiter), _TRIED))
        width = max(widths, key=lambda width: (width > 1, widths[width]), default=0)
        rows = ((line, _uncommented(cells, width)) for line, cells in _csv(lines, delimiter))
    else:
        apart = None if delimiter == " " else delimiter
        rows = ((line, _bare(text).split(apart)) for line, text in enumerate(lines, 1))
    for line, cells in rows:
        if any(plain := [cell if cell.isalnum() else unquote(cell) for cell in cells]):
            yield line, plain


def _csv(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    done = 0
    while (start := done) < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield done + 1, cells or [""]
                done = start + reader.line_num
        except csv.Error:  # A stray quote is text, and must not swallow the rows below.
            yield done + 1, lines[done].split(delimiter)
            done += 1


def _uncommented(cells: list[str], width: int) -> list[str]:
    """A row that fits the table is all data, but for a comment that ends its last cell."""
    if _REMARK.match(cells[0]):
        return []
    if len(cells) != width:
        ends = (place for place, cell in enumerate(cells, 1) if COMMENT.search(cell))
        cells = cells[: next(ends, None)]
    unmarked = [cell if cell.isalnum() else _MARKER.sub("", cell) for cell in cells[:-1]]
    return [*unmarked, _bare(cells[-1])]


def _bare(text: str) -> str:
    if (plain := text.strip()).isalnum():
        return plain
    return _MARKER.sub("", COMMENT.split(text, maxsplit=1)[0]).strip()
