"""The charts. Each is a function of the results, and the same results give the same bytes."""

import io
import logging
import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate, chain, pairwise, repeat
from typing import Any

from matplotlib import colormaps, font_manager, style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from wordsieve.messages import counted
from wordsieve.solver.settings import STRATEGIES
from wordsieve.solver.strategies.adaptive import LAYERS
from wordsieve.study.results import EARLY, Results, Row

_TURNS = range(1, 7)
_TURN_NAMES = ("1", "2", "3", "4", "5", "6+")
_RAMP = colormaps["viridis"]
_TILES = {"G": "#538d4e", "Y": "#d9b93c", "B": "#c4c7ca"}
_STYLE = {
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
_SHAPES = "oDs^vXPd<>hp"


def draw(chart: Callable[[Results], Figure | None], results: Results) -> dict[str, bytes]:
    """A chart as "svg" and "png"; neither, if the results lack the runs that it shows."""
    words = (word for row in results.rows for _, _, word, _ in row.top)
    fonts, fontless = _fonts_for(frozenset("".join([*results.lists, *results.strategies, *words])))
    with style.context(["default", _STYLE, {"font.family": fonts}]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        if not results.best_rows or not (figure := chart(results)):
            return {}
        svg, png = io.BytesIO(), io.BytesIO()
        # An SVG holds its text as text, which the reader's own fonts then show.
        legible = (chart(_with_stand_ins(results, fontless)) if fontless else None) or figure
        legible.savefig(png, format="png", dpi=150, metadata={"Software": None})
        if legible is figure:
            figure.set_layout_engine("none")  # Laying it out is most of the time, and is done.
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return {"svg": svg.getvalue(), "png": png.getvalue()}


def uncertainty(results: Results) -> Figure:
    plot = partial(_curve, results, lambda row: row.bits_left, range(len(_TURNS) + 1))
    names = "Guesses played", "Bits still unknown (lower is better)"
    figure = _by_panel(results, "Uncertainty left after each guess", names, plot)
    for axes in figure.axes:
        axes.set_yscale("symlog", linthresh=0.01, linscale=0.6)
        axes.set(ylim=(0, 20), yticks=[0, 0.01, 0.1, 1, 10], yticklabels=[0, 0.01, 0.1, 1, 10])
    return figure


def bits(results: Results) -> Figure:
    plot = partial(_curve, results, lambda row: row.bits_by_turn, _TURNS)
    names = "Turn", "Mean bits, in games that reach the turn"
    return _by_panel(results, "Bits per guess: the best learn early", names, plot)


def distribution(results: Results) -> Figure:
    def plot(axes: Axes, row: Row) -> None:
        shares = [100 * won / sum(row.distribution) for won in _by_turn(row.distribution)]
        places = [turn + _offset(results, row) for turn in _TURNS]
        colour, width = _look(results, row.strategy)["color"], 0.8 / len(results.strategies)
        hatch = "////" if row.is_cut_short else None
        axes.bar(
            places, shares, width, fc=colour, ec="white", lw=0, hatch=hatch, label=row.strategy
        )
        axes.set_xticks(_TURNS, _TURN_NAMES)

    names = "Guesses in the game", "Share of games (%)"
    return _by_panel(results, "Guesses per game, side by side", names, plot, bars=True)


def guesses(results: Results) -> Figure:
    panel = {"Mean guesses per game (lower is better)": lambda row: row.mean}
    figure = _by_line(results, "Mean guesses per game", panel)
    axes, rows = figure.axes[0], [row for name in results.lists for row in results.rows_of(name)]
    for point, row in zip([*axes.lines], rows, strict=True):
        if row.margin:
            axes.errorbar(*point.get_data(), xerr=row.margin, color=point.get_color(), capsize=3)
    _add_key(figure, results)
    return figure


def wins(results: Results) -> Figure:
    def share(guesses: int, row: Row) -> float:
        return 100 * row.won_within(guesses) / sum(row.distribution)

    panels = {f"Games won within {n} guesses (%)": partial(share, n) for n in EARLY}
    figure, keys = _by_line(results, "Early wins", panels), {}
    for axes, guesses in zip(figure.axes, EARLY, strict=True):
        for line, (name, about) in enumerate(results.lists.items()):
            if ceiling := results.ceiling(name, guesses):
                label = "most possible" if ceiling[1] else "most found, not proven"
                dashes = "-" if ceiling[1] else ":"
                ends = [100 * ceiling[0] / about["answers"]] * 2, [line - 0.5, line + 0.5]
                (keys[label],) = axes.plot(*ends, dashes, color="#555555", label=label, zorder=1.9)
    _add_key(figure, results, *keys.values())
    return figure


def gap(results: Results) -> Figure:
    panels: dict[str, Callable[[Row], float | None]] = {
        "Excess of the total over the optimum (%)": lambda row: row.gap and 100 * row.gap,
        "Seconds": lambda row: None if row.seconds is None else max(row.seconds, 1e-4),
    }
    figure = _by_line(results, "Gap to the optimum, and time", panels)
    gaps, times = figure.axes
    gaps.set_xscale("symlog", linthresh=0.1, linscale=0.6)
    gaps.set_xlim(min(-0.02, 1.5 * gaps.dataLim.x0), max(1, 1.5 * gaps.dataLim.x1))
    times.set_xscale("log")
    times.set_xlim(min(1e-3, times.dataLim.x0 / 2), max(1, 2 * times.dataLim.x1))
    for axes in figure.axes:
        axes.xaxis.set_major_formatter("{x:g}")
    bounded = {row.list for row in results.rows if row.gap_to == "lower bound"}
    names = [
        _short(name) + ("\n(over a lower bound)" if name in bounded else "")
        for name in results.lists
    ]
    gaps.set_yticklabels(names)
    _add_key(figure, results)
    return figure


def gain(results: Results) -> Figure:
    best = results.best_rows
    figure = _titled("Gain by turn", 1.8 + 0.3 * len(best))
    axes = figure.add_subplot(xlabel="Bits revealed in a game of the best tree found")
    if not all(row.proven for row in best):
        axes.set_xlabel(axes.get_xlabel() + " (* where that is not proven to be the best)")
    for line, row in enumerate(best):
        gains, start = _by_turn([was - now for was, now in pairwise(row.bits_left)]), 0.0
        for turn, part in enumerate(gains):
            shade = turn / (len(gains) - 1)
            axes.barh(line, part, 0.72, start, color=_RAMP(shade), ec="white")
            if part > 0.35:
                _label(axes, start + part / 2, line, f"{part:.1f}", shade)
            start += part
    lists = [_short(row.list) + ("" if row.proven else "*") for row in best]
    axes.set_yticks(range(len(best)), lists)
    axes.set_ylim(len(best) - 0.5, -0.5)
    names = [f"turn {turn}" for turn in _TURN_NAMES]
    figure.legend(axes.patches[: len(names)], names, ncols=len(names), loc="outside lower center")
    return figure


def tree(results: Results) -> Figure | None:
    if not (rows := [row for row in map(results.best, results.featured) if row and row.top]):
        return None
    # A node shares a line with its first branch.
    lines = [[*accumulate((b[0] <= a[0] for a, b in pairwise(row.top)), initial=0)] for row in rows]
    heights = [0.7 + 0.3 * each[-1] for each in lines]
    figure = _titled("The top of the best tree found", 0.5 + sum(heights))
    grid = figure.add_gridspec(len(rows), height_ratios=heights)
    for place, row in enumerate(rows):
        title = f"{_short(row.list)}: {_short(row.strategy)}{'' if row.proven else ', not proven'}"
        axes = figure.add_subplot(grid[place], xlim=(0, 100), ylim=(lines[place][-1] + 0.6, -0.6))
        axes.set_title(title, loc="left", weight="bold")
        _branches(axes, row, lines[place])
    return figure


def _branches(axes: Axes, row: Row, lines: Sequence[int]) -> None:
    axes.set_axis_off()
    parents: dict[int, tuple[float, int]] = {}  # Where the last word at each depth is.
    for line, (depth, pattern, guess, words) in zip(lines, row.top, strict=True):
        left, step = (1, 27, 66)[depth], min(2, 14 / (len(pattern) or 1))
        parents[depth] = end, _ = left + step * len(pattern), line
        if depth:
            x, y = parents[depth - 1]
            axes.plot([x, left - 3, left - 3, left - 1.5], [y, y, line, line], c="#999999", lw=1)
        for place, colour in enumerate(pattern):
            axes.plot(left + step * place, line, "s", ms=5.5 * step, color=_TILES[colour])
        text = f"{guess}  ({counted(words, 'word')})"
        axes.text(end, line, text, va="center", backgroundcolor="white")


def pruning(results: Results) -> Figure | None:
    if not (funnels := {name: f["turns"] for name, f in results.funnels.items() if f.get("turns")}):
        return None
    lines = math.ceil(len(funnels) / 3)
    figure = _titled("Guesses left at a position by each pruning layer", 1 + 3 * lines)
    scale = LogNorm(1, max(turns[0]["before"] for turns in funnels.values()), clip=True)
    names = ["before", *(f"after {name}" for name in LAYERS), *(f"only {n}" for n in LAYERS[1:])]
    for number, (name, turns) in enumerate(funnels.items()):
        title = f"{_short(name)}: {results.lists[name]['template']}"
        axes = figure.add_subplot(lines, min(3, len(funnels)), number + 1, title=title)
        for column, turn in enumerate(turns):
            counts = turn["before"], *turn["in_sequence"], *turn["alone"][1:]
            for line, mean in enumerate(count / turn["positions"] for count in counts):
                axes.barh(line, 1, 1, column - 0.5, color=_RAMP(scale(mean)), ec="white")
                _label(axes, column, line, f"{mean:,.0f}", scale(mean))
        axes.axhline(len(LAYERS) + 0.5, color="white", lw=5)
        ticks = [f"{n}\n({turn['positions']:,})" for n, turn in enumerate(turns, 1)]
        axes.set_xticks(range(len(turns)), ticks)
        axes.set_yticks(range(len(names)), names if number % 3 == 0 else [""] * len(names))
        axes.set(xlim=(-0.5, len(turns) - 0.5), ylim=(len(names) - 0.5, -0.5), frame_on=False)
        axes.tick_params(length=0)
    figure.supxlabel("Turn (and the number of positions that each mean is over)", size=10)
    return figure


def _curve(
    results: Results, values: Callable[[Row], Sequence[float]], turns: range, axes: Axes, row: Row
) -> None:
    ys, marker = values(row)[: len(turns)], _look_of(results, row)
    # The strategies that come first are the better ones, so they are drawn on top.
    layer = 3 - len(axes.lines) / 100
    axes.plot(turns[: len(ys)], ys, label=row.strategy, zorder=layer, clip_on=False, **marker)
    axes.set(xticks=turns, xlim=(turns[0] - 0.3, turns[-1] + 0.3))


def _by_turn(values: Sequence[float]) -> list[float]:
    """A value for each of `_TURNS`, the last of which takes in all that come later."""
    return [sum(values[turn - 1 : None if turn == _TURNS[-1] else turn]) for turn in _TURNS]


def _label(axes: Axes, x: float, y: float, text: str, shade: float) -> None:
    colour = "white" if shade < 0.5 else "black"
    axes.text(x, y, text, ha="center", va="center", color=colour, size=8, in_layout=False)


# What the charts share: each strategy's marker, and two ways to lay out the lists.


def _look(results: Results, strategy: str) -> dict[str, Any]:
    """A strategy's marker in every chart."""
    place = [*dict.fromkeys([*STRATEGIES, *results.strategies])].index(strategy)
    colour, shape = (each[place % len(each)] for each in (_COLOURS.split(), _SHAPES))
    return {"color": colour, "marker": shape, "mfc": colour}


def _look_of(results: Results, row: Row) -> dict[str, Any]:
    """It is hollow where games go over the guess limit, and a star where a proof was cut short."""
    look = _look(results, row.strategy) | ({"marker": "*"} if row.is_cut_short else {})
    return look | ({"mfc": "white"} if row.over_limit else {})


def _offset(results: Results, row: Row) -> float:
    """Sets the strategies side by side, within 0.4 of the line or the tick that they share."""
    return 0.8 * (results.strategies.index(row.strategy) + 0.5) / len(results.strategies) - 0.4


def _titled(title: str, height: float) -> Figure:
    figure = Figure((10, height), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left")
    return figure


def _add_key(figure: Figure, results: Results, *more: Line2D, bars: bool = False) -> None:
    rows = [row for row in results.rows if row.status == "done"]
    keys: dict[str, Artist] = {}
    for name in results.strategies:
        look = _look(results, name)
        keys[name] = Patch(color=look["color"]) if bars else Line2D([], [], ls="", **look)
        if any(row.is_cut_short for row in rows if row.strategy == name):
            stripes = Patch(fc=look["color"], hatch="////", ec="white")
            star = Line2D([], [], ls="", ms=9, marker="*", color=look["color"])
            keys[f"{name}, not proven"] = stripes if bars else star
    keys |= {str(key.get_label()): key for key in more}
    if any(row.over_limit for row in rows) and not bars:
        keys["hollow: over the limit"] = Line2D([], [], ls="", marker="o", color="#888", mfc="w")
    names = [*map(_short, keys)]
    columns = math.ceil(len(names) / math.ceil(len(names) / 6))
    figure.legend([*keys.values()], names, ncols=columns, loc="outside lower center")


def _by_panel(
    results: Results,
    title: str,
    axis_names: Sequence[str],
    plot: Callable[[Axes, Row], object],
    *,
    bars: bool = False,
) -> Figure:
    """The featured lists large, and the others small beneath them, all on the same scales."""
    large = results.featured
    small = [name for name in results.lists if name not in large and results.rows_of(name)]
    across, lines = min(7, max(3, len(small))), math.ceil(len(small) / 7)
    figure = _titled(title, 1.4 + 3.4 * len(large) + 1.5 * lines)
    grid = figure.add_gridspec(
        len(large) + lines, across, height_ratios=[3.2] * len(large) + [1] * lines
    )
    for number, name in enumerate(large):
        axes = figure.add_subplot(grid[number, :], xlabel=axis_names[0], ylabel=axis_names[1])
        axes.set_title(_short(name, 60), weight="bold", pad=10)
    for number, name in enumerate(small):
        axes = figure.add_subplot(grid[across * len(large) + number])
        axes.tick_params(labelleft=number % across == 0, labelsize=7.5)
        axes.set_title(_short(name, 112 // across), size=8.5)
    for axes, name in zip(figure.axes, [*large, *small], strict=True):
        axes.grid()
        for row in results.rows_of(name):
            plot(axes, row)
        scale = 1 if name in large else 0.5
        # The first three often coincide, so each is larger than the one that covers it.
        for line, size in zip(axes.lines, chain([4.5, 7, 9], repeat(6)), strict=False):
            line.set(linewidth=1.6 * scale, markersize=size * scale * _enlargement(line))
    # Shared axes would do this too, but take several times as long to draw.
    top = max(1, *(axes.dataLim.y1 for axes in figure.axes))
    for axes in figure.axes:
        axes.set_ylim(0, 1.05 * top)
    _add_key(figure, results, bars=bars)
    return figure


def _by_line(
    results: Results, title: str, panels: Mapping[str, Callable[[Row], float | None]]
) -> Figure:
    """A named line for each list, with a point on it for each strategy, in each panel."""
    names = [*results.lists]
    figure = _titled(title, 2 + 0.44 * len(names))
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)
    for axes, (axis_name, value) in zip(grid[0], panels.items(), strict=True):
        for line, name in enumerate(names):
            axes.axhspan(line - 0.5, line + 0.5, color=("#f2f4f6", "white")[line % 2], zorder=0)
            for row in results.rows_of(name):
                if (x := value(row)) is not None:
                    y = line + _offset(results, row)
                    [point] = axes.plot(x, y, label=row.strategy, **_look_of(results, row))
                    point.set_markersize(5 * _enlargement(point))
        axes.set(xlabel=axis_name, ylim=(len(names) - 0.5, -0.5))
        axes.set_yticks(range(len(names)), [*map(_short, names)])
        axes.grid(axis="x")
    return figure


def _enlargement(line: Line2D) -> float:
    """A star looks far smaller than another marker of its size."""
    return 1.8 if line.get_marker() == "*" else 1


def _short(name: str, most: int = 24) -> str:
    return name if len(name) <= most else f"{name[: most // 2]}…{name[1 - most // 2 :]}"


# Letters that the usual font lacks.


@cache
def _fonts_for(letters: frozenset[str]) -> tuple[list[str], frozenset[str]]:
    """The fonts of this machine that it takes to draw these letters, and those that none has."""

    def lacking(path: str, wanted: frozenset[str]) -> frozenset[str]:
        font = FT2Font(path)
        return frozenset(letter for letter in wanted if not font.get_char_index(ord(letter)))

    known, families = font_manager.fontManager, ["sans-serif"]
    missing = lacking(font_manager.findfont("DejaVu Sans"), letters)
    if missing:
        # Matplotlib complains of a font with no bold, and misses one installed since its first run.
        logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
        for path in {*font_manager.findSystemFonts()} - {font.fname for font in known.ttflist}:
            with suppress(OSError, RuntimeError, NotImplementedError):
                known.addfont(path)
    for font in sorted(known.ttflist, key=lambda font: font.fname):
        # Matplotlib's last resort has a box for every letter.
        if missing and font.style == "normal" and not font.name.startswith("Last Resort"):
            with suppress(OSError, RuntimeError):  # It may have gone since it was listed.
                if (left := lacking(font.fname, missing)) != missing:
                    families, missing = [*families, font.name], left
    return families, missing


def _with_stand_ins(results: Results, fontless: frozenset[str]) -> Results:
    """With a number for each list or strategy, and a mark for each word, that cannot be drawn."""
    stand_ins = {
        name: f"{kind} {number} (no font)"
        for kind, names in (("list", results.lists), ("strategy", results.strategies))
        for number, name in enumerate(names, 1)
        if not fontless.isdisjoint(name)
    }

    def shown(text: str) -> str:
        return text if fontless.isdisjoint(text) else stand_ins.get(text, "(no font)")

    def row_shown(row: Row) -> Row:
        top = tuple((depth, colours, shown(word), n) for depth, colours, word, n in row.top)
        return replace(row, list=shown(row.list), strategy=shown(row.strategy), top=top)

    by_list: dict[str, Any] = {
        part: {shown(name): value for name, value in getattr(results, part).items()}
        for part in ("lists", "funnels", "most_wins")
    }
    settings = {**results.settings, "strategies": [*map(shown, results.strategies)]}
    return replace(results, settings=settings, rows=tuple(map(row_shown, results.rows)), **by_list)
