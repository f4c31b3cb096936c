"""Rules 1 and 2 of docs/lists.md: from a file to its rows, as csv, json and openpyxl parse them."""

import csv
import io
import os
import re
import warnings
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import islice, pairwise, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve import files
from wordsieve.decoding import decode
from wordsieve.errors import BadList
from wordsieve.messages import Message, Option, printable, quoted, some
from wordsieve.wordlists import arrays, hunspell
from wordsieve.wordlists.cells import COMMENT, UNSAVED, as_cell, unquote
from wordsieve.wordlists.languages import code_page
from wordsieve.wordlists.reading import FilePath, FileRows, Reading, Row
from wordsieve.wordlists.spelling import visible

MAX_BYTES = 64_000_000
CSV_DELIMITERS = ("\t", ";", "|", ",")
WORKBOOK = b"PK\x03\x04"
UNSAVED_FIX = "open the workbook in a spreadsheet program, and save it again"

Line = tuple[int, str]
"""A line's number and its text."""
_TRIM = "keep only what is needed in it"
_NO_TABLES = {
    rb"%PDF-|\{\\rtf": ("a PDF or rich text", "copy the words out, and save them as plain text"),
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": ("a web page or XML", "save the words alone"),
    rb"\xd0\xcf\x11\xe0": ("an old or locked workbook", "save it as CSV or a plain .xlsx"),
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf": ("compressed", "unpack it first"),
    rb"version https://git-lfs": ("a Git LFS pointer", "fetch the file itself with git lfs pull"),
}
_OTHER_DELIMITERS = (":", "=", " - ", " – ", " — ")
_LINES_TRIED = 200
_LONGEST_ROW = 200_000  # Characters. A longer line is a list, and is read a word at a time.
_REMARK = re.compile(r"\s*(?://|#(?!\d)).*\s")  # Not a cell such as "#" or "#tag".
# Bullets, and the numbers of a numbered list.
_MARKER = re.compile(
    r"""(?:^ *(?:[-*+•·–] +|• *)(?:\[[ xX]\] +)?|(?<!\S)\(?\d{1,7}[.)] *)(?=[^\W\d]|["'])"""
    r"|(?:^ *[-*•] +|(?<!\S)\d{1,7}[.)] +)(?=\d)"
)
_MOST_CELLS, _MOST_TAGS_IN_A_ROW = 10_000_000, 100_000


class Source(NamedTuple):
    """A file's name for messages, its bytes, and those of the .aff beside a Hunspell .dic."""

    name: str
    data: bytes
    affixes: bytes = b""


def open_source(path: str) -> Source:
    """The file at this path, or standard input for "-"."""
    with opening(path):
        aff = os.path.expanduser(path[:-3] + "aff")  # noqa: PTH111 (Path's may raise.)
        has_affixes = path.lower().endswith(".dic") and Path(aff).is_file()
        affixes = files.read_bytes(aff, MAX_BYTES) if has_affixes else b""
        return Source(files.name_of(path), files.read_bytes(path, MAX_BYTES), affixes)


def opening(path: FilePath) -> AbstractContextManager[None]:
    """Turns a failure to read the file, within the block, into a BadList."""
    if not path:
        raise BadList("a file's path is empty", fix="name a file, or - for standard input")
    return files.reading(path, BadList, "check the path")


def too_large(name: str, what: str = "it is") -> BadList:
    return BadList(f"{name}: {what} over the limit of {MAX_BYTES // 10**6} MB", fix=_TRIM)


def check_readable(name: str, data: bytes) -> None:
    """Refuse a file that is too large, or of a kind that holds no rows."""
    if len(data) > MAX_BYTES:
        raise too_large(name)
    for signature, (kind, fix) in _NO_TABLES.items():
        if re.match(signature, data):
            raise BadList(f"{name}: this file is {kind}", fix=fix)


def text_of(
    source: Source, encoding: str | None, language: str | None
) -> tuple[str, list[Message]]:
    """Rule 1: a file's text without its invisible characters, and notes on what was assumed."""
    check_readable(source.name, source.data)
    try:
        text, notes = decode(source.data, encoding, usual=code_page(language))
    except BadList as error:
        raise BadList(f"{source.name}: ", error.message) from None
    return visible(text).replace("\xa0", " ").replace("\r\r\n", "\n"), notes


def read_rows(source: Source, encoding: str | None, reading: Reading) -> FileRows:
    """The rows of a word list, whatever shape it has."""
    if source.data.startswith(WORKBOOK):
        return _chosen_sheet(source, reading)
    encoding = encoding or hunspell.declared_encoding(source.affixes)
    text, reading.assumed = text_of(source, encoding, reading.spelling.language)
    if hunspell.is_dictionary(text, source.name):
        return hunspell.stems_of(text, source.affixes, encoding, reading)
    return arrays.rows_of(text, reading) or _plain_rows(arrays.unwrapped(text, reading), reading)


# Plain text and CSV


def csv_rows(lines: Iterable[Line], delimiter: str) -> Iterator[Row]:
    """Each row with the number of its first line. A stray quote swallows no row below it."""
    unread, again, taken = iter(lines), deque[Line](), deque[Line]()

    def texts() -> Iterator[str]:
        while line := again.popleft() if again else next(unread, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(
                texts(), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                yield taken[0][0], cells or [""]
                taken.clear()
            return
        except csv.Error:
            number, text = taken.popleft()
            again.extendleft(reversed(taken))
            taken.clear()
            yield number, text.rstrip("\r\n").split(delimiter)


def _lines(text: str) -> Iterator[Line]:
    ends = "\n\r\v\f\x85\u2028\u2029"
    for number, line in enumerate(re.finditer(f"[^{ends}]*(?:\r\n|[{ends}])|.+", text), 1):
        if len(line[0]) <= _LONGEST_ROW:
            yield number, line[0]
        else:
            yield from ((number, word[0]) for word in re.finditer(r"[^\s,;|，、]+", line[0]))


def _plain_rows(text: str, reading: Reading) -> FileRows:
    top = list(islice((line for _, line in _lines(text) if line.strip()), _LINES_TRIED))
    if 2 * sum(re.match(r"\s*#\d", line) is not None for line in top) > len(top):
        text = re.sub(r"(?m)^[ \t]*#(?=\d)", "", text)  # Numbering, and no comments.
    delimiter = _delimiter(text, reading)
    return FileRows(_cut(text, delimiter, reading), delimiter=delimiter)


def _delimiter(text: str, reading: Reading) -> str:
    """Of those that set a word apart in most rows, the commonest, and then the leftmost."""
    top = list(islice(filter(None, (_bare(line) for _, line in _lines(text))), _LINES_TRIED))
    reading.look_for_figures(top)
    tiles = reading.spelling.alphabet or (["="] if reading.figures else [])
    merits = {}
    for delimiter in CSV_DELIMITERS + _OTHER_DELIMITERS:
        # How many more lines have it than lack it. A long line counts as several.
        lead = sum((1 if delimiter in line else -1) * (1 + len(line) // 100) for line in top)
        is_common = lead > 0 or (delimiter in CSV_DELIMITERS and (not lead or delimiter in top[0]))
        if is_common and delimiter not in tiles:
            rows = [cells for _, cells in islice(_cut(text, delimiter, reading), _LINES_TRIED)]
            firsts = (next((i for i, c in enumerate(row) if reading.size(c)), None) for row in rows)
            places = [place for place in firsts if place is not None]
            if 2 * len(places) >= len(rows) > 0:
                merits[delimiter] = lead, -sum(places) / len(places)
    return max(merits, key=merits.__getitem__, default=" ")


def _cut(text: str, delimiter: str, reading: Reading) -> Iterator[Row]:
    """Rule 2: the cells of each line that has any."""
    if delimiter in CSV_DELIMITERS:
        top = islice(csv_rows(_lines(text), delimiter), _LINES_TRIED)
        widths = Counter(len(cells) for _, cells in top)
        width = max(widths, key=lambda width: (width > 1, widths[width]), default=0)
        rows = ((n, _uncommented(cells, width)) for n, cells in csv_rows(_lines(text), delimiter))
    else:
        apart = None if delimiter == " " else delimiter
        rows = ((n, _bare(line).split(apart)) for n, line in _lines(text))
    alphabet = reading.spelling.alphabet
    for number, cells in rows:
        if any(plain := [cell if cell.isalnum() else unquote(cell, alphabet) for cell in cells]):
            yield number, plain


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
    """`text` without its comment, bullets and numbering."""
    if (plain := text.strip()).isalnum():
        return plain
    return _MARKER.sub("", COMMENT.split(text, maxsplit=1)[0]).strip()


# Workbooks


def workbook_sheets(source: Source) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet that has any."""
    check_readable(source.name, source.data)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and the like, which are unused.
            return _sheets(source)
    except (BadList, MemoryError):
        raise
    except Exception as error:  # A damaged workbook can fail in any of openpyxl's layers.
        fault = "this file is a zip archive, but no whole .xlsx workbook"
        raise BadList(f"{source.name}: {fault}", fix="save it as CSV or .xlsx") from error


def _chosen_sheet(source: Source, reading: Reading) -> FileRows:
    """The first sheet with anything on it, or the one that `column` names as "sheet!column"."""
    reading.unit, sheets, option = "row", workbook_sheets(source), reading.column.name
    title, mark, column = str(reading.column.value or "").partition("!")
    named = [name for name in sheets if name.lower() == title.lower()]
    chosen, *others = sheets or [""]
    if named and (mark or others):
        chosen, reading.column = named[0], Option(option, column or None)
    elif others:
        read = f"read the sheet {quoted(chosen)}, and not {some(list(map(quoted, others)))}"
        fix = "for another, give its name, as in ", Option(option, printable(others[0]))
        reading.assumed.append(Message(read, fix=fix))
    rows = sheets.get(chosen, [])
    if unsaved := next((number for number, cells in rows if UNSAVED in cells), None):
        fault = f"row {unsaved} has a formula with no saved value"
        reading.assumed.append(Message(fault, fix=UNSAVED_FIX))
    return FileRows(iter(rows))


def _sheets(source: Source) -> dict[str, list[Row]]:
    import zipfile

    import openpyxl
    from openpyxl.utils.escape import unescape

    fault = f"the workbook has over {_MOST_CELLS:,} cells, or a row too long for a spreadsheet"
    too_many = BadList(f"{source.name}: {fault}", fix=_TRIM)
    archive = zipfile.ZipFile(io.BytesIO(source.data))
    # zipfile gives no more of a member than the size that it declares.
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise too_large(source.name, "the workbook unpacks to")
    has_formulas = False
    for xml in (archive.read(name) for name in archive.namelist() if "worksheets/" in name):
        # openpyxl builds a row whole before it gives a cell of it.
        ends = [0, *(end.end() for end in re.finditer(b"row>", xml)), len(xml)]
        longest = max(xml.count(b"<", *span) for span in pairwise(ends))
        if longest > _MOST_TAGS_IN_A_ROW or xml.count(b"<c") > _MOST_CELLS:
            raise too_many
        has_formulas |= re.search(rb"[<:]f[ >]", xml) is not None

    def pages(*, data_only: bool) -> list[Any]:
        book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=data_only)
        shown: list[Any] = [page for page in book.worksheets if page.sheet_state == "visible"]
        for page in shown:
            page.reset_dimensions()  # Some programs record them wrongly, which would hide cells.
        return shown

    def text(value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()  # A spreadsheet turns the word "false" into a truth value.
        if isinstance(value, str):
            return visible(unescape(value)).strip()
        return as_cell(value).removesuffix(" 00:00:00")

    sheets: dict[str, list[Row]] = {}
    seen = 0
    for page, written in zip_longest(
        pages(data_only=True), pages(data_only=False) if has_formulas else ()
    ):
        for number, (row, as_written) in enumerate(zip_longest(page.rows, written or ()), 1):
            # Empty cells before a far one take no room in the file, so they count too.
            if (seen := seen + len(row) + 1) > _MOST_CELLS:
                raise too_many
            cells = ["" if cell.value is None else text(cell.value) for cell in row]
            for place, cell in enumerate(as_written or ()):
                # A formula that gives empty text is saved with the type "str".
                if cell.data_type == "f" and not cells[place] and row[place].data_type != "str":
                    cells[place] = UNSAVED
            if any(cells) and not next(filter(None, cells)).startswith("# "):
                sheets.setdefault(page.title, []).append((number, cells))
    return sheets
