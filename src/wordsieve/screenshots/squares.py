"""Finding the coloured squares of a board in a picture.

A coloured square is darker than a light page, or lighter than a dark one. An empty or typed square
is only an outline, a key is taller than it is wide, and neither is found.
"""

import re
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from wordsieve.screenshots.picture import Picture

# Each is a range of brightness that may hold the squares and not the page. Blur and noise close
# the gaps in one range and break the squares in another, so all are tried.
_RANGES = (range(232), range(212), range(192), range(30, 256), range(42, 256), range(72, 256))
_SMALLEST = 14  # Pixels. A letter in a smaller square cannot be read.
_MOST_SQUARES = 500


class Square(NamedTuple):
    """Its middle and its size, in pixels."""

    x: float
    y: float
    width: float
    height: float

    def adjoins(self, other: "Square") -> bool:
        """Whether the two could be neighbours on one board, even at a corner."""
        across, down = abs(self.x - other.x) / self.width, abs(self.y - other.y) / self.height
        is_alike = 0.87 < other.width / self.width < 1.15
        return is_alike and all(step < 0.15 or 0.95 < step < 1.3 for step in (across, down))


Board = list[list[Square]]


def find_boards(picture: Picture) -> list[Board]:
    """Each grid of like squares, as its rows from the top. The largest comes first."""
    distinct: list[Square] = []
    found = (square for shades in _RANGES for square in _squares(picture, shades))
    for square in sorted(found, key=lambda square: -square.width)[: _MOST_SQUARES * len(_RANGES)]:
        if len(distinct) < _MOST_SQUARES and not any(_covers(old, square) for old in distinct):
            distinct.append(square)
    groups = []
    while distinct:
        group = [distinct.pop()]
        for square in group:  # It grows as the neighbours are found.
            group += filter(square.adjoins, distinct)
            distinct = [other for other in distinct if not square.adjoins(other)]
        groups.append(group)
    groups.sort(key=lambda group: -sum(square.width * square.height for square in group))
    return [board for board in map(_grid, groups) if len(board[0]) > 1]


def _squares(picture: Picture, shades: range) -> Iterator[Square]:
    """Each box of these shades that is about as tall as it is wide."""
    width = picture.width
    mask = picture.brightness.translate(bytes(shade in shades for shade in range(256)))
    columns: dict[int, bytes] = {}

    def extent(x: int, y: int) -> tuple[int, int]:
        column = columns.get(x) or columns.setdefault(x, mask[x::width] + b"\0")
        return column.rfind(0, 0, y) + 1, column.find(0, y)

    runs, seen = re.compile(b"\1{%d,}" % _SMALLEST), set[tuple[int, int]]()
    for y in range(0, picture.height, 3):
        for run in runs.finditer(mask, y * width, (y + 1) * width):
            left, size = run.start() - y * width, len(run[0])
            # Near its sides a square has no letter, and is past any rounded corner.
            top, bottom = extent(left + size // 9, y)
            if not 0.8 < (bottom - top) / size < 1.2 or (left // 4, top // 4) in seen:
                continue
            other_top, other_bottom = extent(left + size - 1 - size // 9, y)
            if abs(top - other_top) + abs(bottom - other_bottom) <= 2 + size // 12:
                seen.add((left // 4, top // 4))
                yield Square(left + size / 2, (top + bottom) / 2, size, bottom - top)


def _covers(square: Square, other: Square) -> bool:
    is_alike = other.width > 0.75 * square.width
    return is_alike and max(abs(square.x - other.x), abs(square.y - other.y)) < square.width / 3


def _grid(group: list[Square]) -> Board:
    """A square at each crossing of the group's rows and columns, so that a missed one is had."""
    width, height = median(s.width for s in group), median(s.height for s in group)
    xs, ys = _lines([s.x for s in group], width), _lines([s.y for s in group], height)
    return [[Square(x, y, width, height) for x in xs] for y in ys]


def _lines(places: list[float], size: float) -> list[float]:
    """The middle of each cluster of places."""
    lines: list[list[float]] = []
    for place in sorted(places):
        if not lines or place - lines[-1][-1] > size / 2:
            lines.append([])
        lines[-1].append(place)
    return list(map(median, lines))
