"""Tables, which give up their least useful columns on a narrow terminal."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from wordsieve.cli import terminal
from wordsieve.cli.terminal import Part

Cell = str | list[Part]
_GAP = 2


class Column(NamedTuple):
    """Where a table is too wide, the column with the highest `spare` goes first; 0 never goes."""

    title: str
    justify: Literal["left", "right"] = "right"
    spare: int = 0


def figure(value: float | None, form: str = ",") -> str:
    return "-" if value is None else format(value, form)


def show_columns(columns: Mapping[Column, Sequence[Cell]]) -> None:
    """A table by its columns. A figure that is known for no row takes no column."""
    known = {column: cells for column, cells in columns.items() if any(c != "-" for c in cells)}
    show_table(list(known), zip(*known.values(), strict=True))


def show_table(columns: Sequence[Column], rows: Iterable[Sequence[Cell]]) -> None:
    from rich.console import Console  # Imported here, so that --json never pays for Rich.
    from rich.table import Table
    from rich.text import Text

    cells = [[Text.from_ansi(_render(cell)) for cell in row] for row in rows]
    widths = {
        index: max([len(column.title), *(row[index].cell_len for row in cells)]) + _GAP
        for index, column in enumerate(columns)
    }
    room = terminal.width() or sum(widths.values())
    for index in sorted(widths, key=lambda index: -columns[index].spare):
        if columns[index].spare and sum(widths.values()) - _GAP > room:
            del widths[index]

    table = Table(box=None, pad_edge=False, header_style="bold")
    for index in widths:
        table.add_column(columns[index].title, justify=columns[index].justify, overflow="fold")
    for row in cells:
        table.add_row(*(row[index] for index in widths))
    colour = terminal.has_colour(sys.stdout)
    console = Console(width=room, height=1, color_system="256" if colour else None)
    with console.capture() as captured:
        console.print(table)
    for line in captured.get().splitlines():
        print(line.rstrip())


def _render(cell: Cell) -> str:
    return terminal.render([cell] if isinstance(cell, str) else cell, sys.stdout)
