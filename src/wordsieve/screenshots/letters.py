"""The shape of the letter in a square, and how unlike it is to each known letter."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise, product
from math import atan2, dist, hypot, pi, sqrt
from pathlib import Path
from typing import NamedTuple

SHAPES = Path(__file__).with_name("shapes.txt")
_SIDE, _ZONES = 12, 5
_NARROWEST = 0.5  # A shape is stretched to fill a square, but an I must not become a block.
_FAINTEST = 40  # The least difference in brightness between a letter and its square.


class Shape(NamedTuple):
    """A letter's ink from 0 to 1 on a small grid, row by row, and whether an accent tops it."""

    ink: list[float]
    has_accent: bool = False


def shape_of(rows: Sequence[bytes]) -> Shape | None:
    """The letter in these rows of brightness, whose edges are blank; None if there is none."""
    edge = sorted(b"".join(row[:1] + row[-1:] for row in rows))
    ground, shades = edge[len(edge) // 2], b"".join(rows)
    contrast = max(min(shades) - ground, max(shades) - ground, key=abs)
    if abs(contrast) < _FAINTEST:
        return None
    # The faintest sixth is dropped, since JPEG leaves that much around any letter.
    levels = ((shade - ground) / contrast * 1.3 - 0.2 for shade in range(256))
    table = bytes(round(255 * min(1, max(0, level))) for level in levels)
    rows = [row.translate(table) for row in rows]
    spans = _spans(list(map(max, rows)))
    top, bottom = max(spans, key=lambda span: span[1] - span[0])
    across = _spans(list(map(max, zip(*rows[int(top) : int(bottom + 0.999)], strict=True))))
    left, right = across[0][0], across[-1][1]
    spare = max(0, _NARROWEST * (bottom - top) - (right - left)) / 2
    narrowed = [_resampled(row, left - spare, right + spare) for row in rows]
    columns = [_resampled(column, top, bottom) for column in zip(*narrowed, strict=True)]
    ink = [value / 255 for row in zip(*columns, strict=True) for value in row]
    return Shape(ink, has_accent=spans[0][0] < top)


def differences(shape: Shape) -> dict[str, float]:
    """For each known letter, 0 if the shape is just like it, and about 1 if it is nothing like."""
    edges = _edges(shape.ink)
    return {
        letter: min(dist(edges, known) for known in shapes) ** 2
        for letter, shapes in known_letters().items()
    }


def _spans(peaks: Sequence[int]) -> list[tuple[float, float]]:
    """Where each stretch of ink starts and ends. A faint end counts as part of a pixel."""
    inked = [False, *(peak > 70 for peak in peaks), False]
    changes = [place for place, (before, here) in enumerate(pairwise(inked)) if before != here]
    return [
        (start + 0.6 * (1 - peaks[start] / 255), end - 0.6 * (1 - peaks[end - 1] / 255))
        for start, end in zip(changes[::2], changes[1::2], strict=True)
    ]


def _resampled(line: Sequence[float], start: float, end: float) -> list[float]:
    """The mean of each of `_SIDE` equal parts of the line between two places."""
    sums, step = [0, *accumulate(line)], (end - start) / _SIDE

    def sum_to(place: float) -> float:
        whole = min(max(int(place), 0), len(line) - 1)
        return sums[whole] + line[whole] * min(max(place - whole, 0), 1)

    marks = [sum_to(start + part * step) for part in range(_SIDE + 1)]
    return [(after - before) / step for before, after in pairwise(marks)]


def _edges(ink: Sequence[float]) -> list[float]:
    """How much of the outline faces each of eight ways in each zone of the grid.

    Fonts differ far less in this than in where their ink lies.
    """
    blank = [0.0] * (_SIDE + 2)
    framed = [blank, *([0, *ink[y * _SIDE : (y + 1) * _SIDE], 0] for y in range(_SIDE)), blank]
    amounts = [0.0] * (8 * _ZONES * _ZONES)
    for y, x in product(range(_SIDE + 1), repeat=2):
        (a, b), (c, d) = framed[y][x : x + 2], framed[y + 1][x : x + 2]  # Two cells over two.
        across, down = b + d - a - c, c + d - a - b
        if strength := hypot(across, down):
            for way, part in _shared(atan2(down, across) * 4 / pi % 8):
                for zone, share in _zones(x, y):
                    amounts[8 * zone + way % 8] += strength * part * share
    total = sum(amounts) or 1
    return [sqrt(amount / total) for amount in amounts]


def _shared(place: float) -> tuple[tuple[int, float], ...]:
    """The whole numbers on either side of `place`, each with its nearness."""
    return (int(place), 1 - place % 1), (int(place) + 1, place % 1)


@cache
def _zones(x: int, y: int) -> list[tuple[int, float]]:
    """The zones around a point, each with its share of it."""
    rows, columns = (_shared(place / _SIDE * (_ZONES - 1)) for place in (y, x))
    return [(r * _ZONES + c, p * q) for r, p in rows for c, q in columns if p * q]


@cache
def known_letters() -> dict[str, list[list[float]]]:
    """The `_edges` of each letter, in each font."""
    known: dict[str, list[list[float]]] = {}
    for line in SHAPES.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            letter, digits = line.split()
            known.setdefault(letter, []).append(_edges([int(digit) / 9 for digit in digits]))
    return known
