"""A user's table of records, such as games, with each cell under its heading."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import IO, Any

from wordsieve.decoding import encoding_of
from wordsieve.errors import BadList
from wordsieve.files import name_of, open_bytes
from wordsieve.messages import Message, Option, unused
from wordsieve.wordlists import rows
from wordsieve.wordlists.arrays import is_list_of, json_fault
from wordsieve.wordlists.cells import UNSAVED
from wordsieve.wordlists.languages import code_page
from wordsieve.wordlists.reading import FilePath, Row
from wordsieve.wordlists.spelling import visible

_BYTES_TRIED, _ROWS_TRIED = 2**20, 30
_NO_RECORD = re.compile(r"\s*($|#\s|//|```)")  # Nothing, a comment or a Markdown fence.


@dataclass(frozen=True)
class Record:
    """`row` is its line in a text, its row in a workbook, or its place from 1 in a JSON array.

    `cells` are under their headings as the user wrote them. They are text, or any JSON value.
    A row that cannot be read has an `error`, and those of its cells that could be.
    """

    row: int
    cells: dict[str, Any]
    error: Message | None = None


@dataclass(frozen=True)
class _Wanted:
    """Called with a heading, it says whether that column is looked for."""

    headings: str
    example: str

    def __call__(self, heading: str) -> bool:
        return re.fullmatch(self.headings, heading_key(heading)) is not None


def heading_key(heading: str) -> str:
    """A heading without its case, spaces and marks: "Guess #1" and "guess_1" are "guess1"."""
    return re.sub(r"[\W_]", "", heading).lower()


def read_records(
    source: FilePath | bytes,
    headings: str,
    *,
    example: str = "",
    encoding: str | None = None,
    language: str | None = None,
    note: Callable[[Message], object] = lambda _: None,
) -> Iterator[Record]:
    """Each record of JSON Lines, JSON, CSV or a workbook. JSON Lines and CSV are never held whole.

    `headings` is a regular expression for the `heading_key` of each column that is looked for.
    The header is the row near the top that has most of them. If none has any, the BadList
    offers the headings of `example`.
    """
    wanted = _Wanted(headings, example)
    opened: Any
    if isinstance(source, bytes):
        name, opened = "the table", io.BytesIO(source)
    else:
        with rows.opening(source):
            name, opened = name_of(source), open_bytes(source)
    with opened as raw:
        file = io.BufferedReader(raw, _BYTES_TRIED)
        rows.check_readable(name, start := file.peek())
        if start.startswith(rows.WORKBOOK):
            sheets = rows.workbook_sheets(rows.Source(name, file.read(rows.MAX_BYTES + 1)))
            title = max(sheets, key=lambda title: _header(sheets[title], wanted)[0], default="")
            if len(sheets) > 1:
                note(Message(f"{name}: read only the sheet {title!r}"))
            yield from _below_header(name, iter(sheets.get(title, ())), wanted)
            return
        try:
            codec = encoding_of(start, encoding, usual=code_page(language))
        except BadList as error:
            raise BadList(f"{name}: ", error.message) from None
        if not (encoding or codec.startswith(("ascii", "utf"))):
            fix = "if that is wrong, give ", Option("encoding")
            note(Message(f"{name}: not UTF-8, so read as {codec}", fix=fix))
        # The start of a file can be plain where the rest is not.
        codec = (encoding or "utf-8") if codec == "ascii" else codec
        text = io.TextIOWrapper(file, codec, "surrogateescape", newline="")
        yield from map(_checked, _of_text(name, _lines(name, text), wanted))


def _lines(name: str, text: IO[str]) -> Iterator[rows.Line]:
    try:
        for number, line in enumerate(iter(lambda: text.readline(rows.MAX_BYTES + 1), ""), 1):
            if len(line) > rows.MAX_BYTES:
                raise rows.too_large(f"{name}, line {number}")
            yield number, line.removeprefix("\ufeff")
    except UnicodeError as error:
        fix = "save it as UTF-8, or give ", Option("encoding")
        raise BadList(f"{name}: it is cut short, or is not all in one encoding", fix=fix) from error


def _of_text(name: str, lines: Iterator[rows.Line], wanted: _Wanted) -> Iterator[Record]:
    top = list(islice(lines, _ROWS_TRIED))
    lines, start = chain(top, lines), "".join(line for _, line in top).lstrip()
    if re.match(r"\[\s*[]{]", start):
        return _of_json(name, lines)
    # In JSON Lines a record starts its line, which one inside a larger object seldom does.
    flush = (_of_json_line(*line).cells for line in top if line[1].startswith("{"))
    if any(map(wanted, chain.from_iterable(flush))):
        return (_of_json_line(*line) for line in lines if not _NO_RECORD.match(line[1]))
    if start.startswith("{"):
        return _of_json(name, lines)
    delimiter = max(
        reversed(rows.CSV_DELIMITERS),
        key=lambda delimiter: _header(list(rows.csv_rows(top, delimiter)), wanted)[0],
    )
    return _below_header(name, rows.csv_rows(lines, delimiter), wanted)


def _of_json_line(number: int, line: str) -> Record:
    try:
        return _of_value(number, json.loads(line.rstrip().removesuffix(","), parse_constant=str))
    except (ValueError, RecursionError):
        return Record(number, {}, Message("this line is not whole JSON", fix="mend it"))


def _of_json(name: str, lines: Iterable[rows.Line]) -> Iterator[Record]:
    """An array of objects, an object that holds one such array, or a lone object."""
    text = io.StringIO(newline="")
    for _, line in lines:
        text.write(line)
        if text.tell() > rows.MAX_BYTES:
            raise rows.too_large(name)
    try:
        document = json.loads(text.getvalue(), parse_constant=str)
    except (ValueError, RecursionError) as error:
        raise BadList(f"{name}: this is not JSON{json_fault(error)}", fix="mend it") from None
    if isinstance(document, dict):
        inner = [value for value in document.values() if is_list_of(dict, value)]
        document = inner[0] if len(inner) == 1 else [document]
    return (_of_value(*item) for item in enumerate(document, 1))


def _of_value(number: int, value: object) -> Record:
    if isinstance(value, dict):
        return Record(number, value)
    return Record(number, {}, Message("this is not a JSON object", fix="put its fields in { }"))


def _header(top: list[Row], wanted: _Wanted) -> tuple[tuple[int, int], int]:
    """The best row's numbers of wanted and of filled cells, and its place."""
    merits = [(sum(map(wanted, cells)), _filled(cells)) for _, cells in top[:_ROWS_TRIED]]
    best = max(merits, default=(0, 0))
    return best, merits.index(best) if merits else 0


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _below_header(name: str, table: Iterator[Row], wanted: _Wanted) -> Iterator[Record]:
    top = list(islice(table, _ROWS_TRIED))
    (found, _), place = _header(top, wanted)
    if not found:
        such_as = f", such as {wanted.example}" if wanted.example else ""
        fix = f"put a row of headings at the top{such_as}"
        raise BadList(f"{name}: no row names the columns", fix=fix)
    _, header = top[place]
    names: dict[str, bool] = {}  # Of each column, with whether the header gives it one.
    for number, cell in enumerate(header, 1):
        stem = visible(cell).strip() or f"column {number}"
        names[unused(stem, names, "{} {}")] = bool(cell.strip())
    for number, cells in chain(top[place + 1 :], table):
        if cells == header or (_NO_RECORD.match("".join(cells)) and _filled(cells) < 2):
            continue
        pairs = zip(names, chain(cells, [""] * len(names)), strict=False)
        record = {heading: cell for heading, cell in pairs if cell or names[heading]}
        error = None
        if any(cell.strip() for cell in cells[len(names) :]):
            fix = "put quotes around a cell that holds the delimiter"
            error = Message("this row has more cells than the header", fix=fix)
        elif any(cell == UNSAVED and wanted(heading) for heading, cell in record.items()):
            error = Message("this row has a formula with no saved value", fix=rows.UNSAVED_FIX)
        yield Record(number, record, error)


def _checked(record: Record) -> Record:
    """Bytes that the encoding lacks were read as surrogates, which cannot be written out."""
    with suppress(UnicodeError, RecursionError):
        json.dumps(record.cells, ensure_ascii=False).encode()
        return record
    fix = "save the file as UTF-8, or give ", Option("encoding")
    return Record(record.row, {}, Message("this row has a letter that cannot be read", fix=fix))
