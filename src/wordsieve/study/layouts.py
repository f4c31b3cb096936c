"""What the charts share: their style, each strategy's marker, and two ways to lay out the lists."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, repeat
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from wordsieve.solver.settings import STRATEGIES
from wordsieve.study.results import Results, Row

STYLE = {
    "svg.hashsalt": "wordsieve",
    "svg.fonttype": "none",
    "text.parse_math": False,  # A file's name may hold dollar signs.
    "font.size": 9.5,
    "figure.titlesize": 13,
    "figure.titleweight": "bold",
    "axes.titlesize": 10,
    "axes.axisbelow": True,
    "axes.edgecolor": "#888888",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
}
# The built-in strategies have Okabe and Ito's colours, which the colour-blind can tell apart.
_COLOURS = "#000000 #D55E00 #0072B2 #009E73 #E69F00 #CC79A7 #7B3FE4 #56B4E9 #8C564B #777777"
_SHAPES = "oDs^vXP*<>hp"


def look(results: Results, strategy: str, *, hollow: object = False) -> dict[str, Any]:
    """A strategy's marker in every chart. It is hollow where games go over the guess limit."""
    place = [*dict.fromkeys([*STRATEGIES, *results.strategies])].index(strategy)
    colour, shape = (each[place % len(each)] for each in (_COLOURS.split(), _SHAPES))
    return {"color": colour, "marker": shape, "mfc": "white" if hollow else colour}


def offset(results: Results, row: Row) -> float:
    """Sets the strategies side by side, within 0.4 of the line or the tick that they share."""
    return 0.8 * (results.strategies.index(row.strategy) + 0.5) / len(results.strategies) - 0.4


def titled(title: str, height: float) -> Figure:
    figure = Figure((10, height), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left")
    return figure


def add_key(figure: Figure, results: Results, *more: Line2D) -> None:
    keys = [Line2D([], [], ls="", **look(results, name)) for name in results.strategies]
    names = [*map(short, results.strategies), *(str(key.get_label()) for key in more)]
    if any(row.over_limit for row in results.rows):
        more = *more, Line2D([], [], ls="", marker="o", color="#888888", mfc="white")
        names.append("hollow: over the limit")
    columns = math.ceil(len(names) / math.ceil(len(names) / 7))
    figure.legend([*keys, *more], names, ncols=columns, loc="outside lower center")


def by_panel(
    results: Results, title: str, axis_names: Sequence[str], plot: Callable[[Axes, Row], object]
) -> Figure:
    """The featured list large, and the others small beneath it, all on the same scales."""
    others = [name for name in results.lists if name != results.featured and results.rows_of(name)]
    across, lines = min(7, max(3, len(others))), math.ceil(len(others) / 7)
    figure = titled(title, 4.8 + 1.5 * lines)
    grid = figure.add_gridspec(1 + lines, across, height_ratios=[3.2] + [1] * lines)
    large = figure.add_subplot(grid[0, :], xlabel=axis_names[0], ylabel=axis_names[1])
    for number, name in enumerate(others):
        axes = figure.add_subplot(grid[across + number])
        axes.tick_params(labelleft=number % across == 0, labelsize=7.5)
        axes.set_title(short(name, 112 // across), size=8.5)
    large.set_title(short(results.featured))
    for axes, name in zip(figure.axes, [results.featured, *others], strict=True):
        axes.grid()
        for row in results.rows_of(name):
            plot(axes, row)
        scale = 1 if axes is large else 0.5
        # The first three often coincide, so each is larger than the one that covers it.
        for line, size in zip(axes.lines, chain([4.5, 7, 9], repeat(6)), strict=False):
            line.set(linewidth=1.6 * scale, markersize=size * scale)
    # Shared axes would do this too, but take several times as long to draw.
    top = max(1, *(axes.dataLim.y1 for axes in figure.axes))
    for axes in figure.axes:
        axes.set_ylim(0, 1.05 * top)
    add_key(figure, results)
    return figure


def by_line(
    results: Results, title: str, panels: Mapping[str, Callable[[Row], float | None]]
) -> Figure:
    """A named line for each list, with a point on it for each strategy, in each panel."""
    names = [*results.lists]
    figure = titled(title, 2 + 0.44 * len(names))
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)
    for axes, (axis_name, value) in zip(grid[0], panels.items(), strict=True):
        for line, name in enumerate(names):
            axes.axhspan(line - 0.5, line + 0.5, color=("#f2f4f6", "white")[line % 2], zorder=0)
            for row in results.rows_of(name):
                if (x := value(row)) is not None:
                    y = line + offset(results, row)
                    marker = look(results, row.strategy, hollow=row.over_limit)
                    axes.plot(x, y, ms=5, label=row.strategy, **marker)
        axes.set(xlabel=axis_name, ylim=(len(names) - 0.5, -0.5))
        axes.set_yticks(range(len(names)), [*map(short, names)])
        axes.grid(axis="x")
    return figure


def short(name: str, most: int = 24) -> str:
    return name if len(name) <= most else f"{name[: most // 2]}…{name[1 - most // 2 :]}"
