"""Writing CSV that a spreadsheet shows as it was meant: text as text, never as a formula."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

_FORMULA = re.compile(r"(?![+-]?\d+(?:[.,]\d+)?$)\s*[=+\-@]|[\t\r]")


def csv_lines(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Iterator[str]:
    """The heading, and then each row. A column that a row lacks is left empty."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\r\n")
    for values in chain([columns], (map(row.get, columns) for row in rows)):
        writer.writerow(map(_cell, values))
        yield buffer.getvalue().removesuffix("\r\n") + "\n"
        buffer.seek(buffer.truncate(0))


def _cell(value: object) -> object:
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        value = " ".join(value)
    elif isinstance(value, list | tuple | dict | bool):
        value = json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
