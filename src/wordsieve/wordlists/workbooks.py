"""Workbooks (.xlsx): the cells of one sheet."""

import io
import warnings
from typing import Any

from wordsieve.errors import BadList
from wordsieve.messages import Option, printable, quoted, some
from wordsieve.wordlists.numbers import as_cell
from wordsieve.wordlists.reading import Reading, Row, Sheet
from wordsieve.wordlists.sources import MAX_BYTES
from wordsieve.wordlists.spelling import visible

# Empty cells before a far one take no room in the file, so they need a limit of their own.
_MOST_CELLS = 10_000_000


def sheet(data: bytes, reading: Reading) -> Sheet:
    """The first sheet with anything on it, or the one that `column` names as "sheet!column"."""
    reading.unit, reading.is_spreadsheet = "row", True
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and the like, which are unused.
            sheets = _sheets(data, reading)
    except (BadList, MemoryError):
        raise
    except Exception as error:  # A damaged workbook can fail in any of openpyxl's layers.
        raise reading.error(
            "this file is a zip archive, but no whole .xlsx workbook; save it as CSV or .xlsx"
        ) from error
    title, mark, column = str(reading.column.value).partition("!")
    named = [name for name in sheets if name.lower() == title.lower()]
    if named and (mark or len(sheets) > 1):
        reading.column = Option(reading.column.name, column or None)
        return Sheet(iter(sheets[named[0]]))
    first, *others = sheets or [""]
    if others:
        reading.note(
            f"read the sheet {quoted(first)}, and not {some(list(map(quoted, others)))}; "
            "for another, give its name, as in ",
            Option(reading.column.name, printable(others[0])),
        )
    return Sheet(iter(sheets.get(first, [])))


def _sheets(data: bytes, reading: Reading) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet that has any."""
    import zipfile

    too_large = reading.error(
        f"the workbook unpacks to over the limit of {MAX_BYTES // 10**6} MB, or of "
        f"{_MOST_CELLS:,} cells; keep only the words in it"
    )
    # zipfile gives no more of a member than the size that it declares.
    if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
        raise too_large
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    pages: list[Any] = [page for page in book.worksheets if page.sheet_state == "visible"]
    sheets: dict[str, list[Row]] = {}
    seen = 0
    for page in pages:
        page.reset_dimensions()  # Some programs record them wrongly, which would hide cells.
        for line, values in enumerate(page.iter_rows(values_only=True), 1):
            if (seen := seen + len(values) + 1) > _MOST_CELLS:
                raise too_large
            cells = [_text(value) for value in values]
            if any(cells) and not next(filter(None, cells)).startswith("# "):
                sheets.setdefault(page.title, []).append((line, cells))
    return sheets


def _text(value: object) -> str:
    """A spreadsheet turns the word "false" into a truth value, which is here turned back."""
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else visible(as_cell(value))
