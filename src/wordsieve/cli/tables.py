"""Tables, which give up their least useful columns on a narrow terminal."""

import sys
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from wordsieve.cli import terminal
from wordsieve.cli.terminal import BOLD, Part, Styled

Cell = str | list[Part]
_GAP = "  "


class Column(NamedTuple):
    """Where a table is too wide, the column with the highest `spare` goes first; 0 never goes."""

    title: str
    justify: Literal["left", "right"] = "right"
    spare: int = 0


def figure(value: float | None, form: str = ",") -> str:
    return "-" if value is None else format(value, form)


def show_table(columns: Mapping[Column, Sequence[Cell]]) -> None:
    """A table by its columns. A figure that is known for no row takes no column."""
    known: dict[Column, list[list[Part]]] = {
        column: [[Styled(column.title, BOLD)], *map(_parts, cells)]
        for column, cells in columns.items()
        if any(cell != "-" for cell in cells)
    }
    widths = {column: max(map(_width, cells)) for column, cells in known.items()}
    room = terminal.width() or sys.maxsize
    for column in sorted(known, key=lambda column: -column.spare):
        if column.spare and sum(widths.values()) + len(_GAP) * (len(widths) - 1) > room:
            del widths[column]
    for row in zip(*(known[column] for column in widths), strict=True):
        line: list[Part] = []
        for (column, width), cell in zip(widths.items(), row, strict=True):
            space = " " * (width - _width(cell))
            line += [_GAP, space, *cell] if column.justify == "right" else [_GAP, *cell, space]
        line = line[1:-1] if column.justify == "left" else line[1:]
        if _width(line) <= room:
            terminal.say(*line)
        else:
            terminal.paragraph(_text(line), hang=" " * min(_width(line) - _width(cell), room // 2))


def _parts(cell: Cell) -> list[Part]:
    return [cell] if isinstance(cell, str) else cell


def _text(parts: list[Part]) -> str:
    return terminal.render((p if isinstance(p, str) else p.text for p in parts), sys.stdout)


def _width(parts: list[Part]) -> int:
    from rich.cells import cell_len  # Imported here, so that --json never pays for Rich.

    return cell_len(_text(parts))
