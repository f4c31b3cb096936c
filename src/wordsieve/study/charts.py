"""The charts. Each is a function of the results, and the same results give the same bytes."""

import io
import math
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from matplotlib import colormaps, style
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from wordsieve.messages import counted
from wordsieve.solver.strategies.adaptive import LAYERS
from wordsieve.study import layouts
from wordsieve.study.layouts import add_key, by_line, by_panel, look, short, titled
from wordsieve.study.results import EARLY, Results, Row

_TURNS = range(1, 7)
_RAMP = colormaps["viridis"]
_TILES = {"G": "#538d4e", "Y": "#d9b93c", "B": "#c4c7ca"}


def draw(name: str, results: Results) -> dict[str, bytes]:
    """The chart as "svg" and "png"; neither, if the results lack the runs that it shows."""
    with style.context(["default", layouts.STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        if not results.best(results.featured) or not (figure := _CHARTS[name](results)):
            return {}
        svg, png = io.BytesIO(), io.BytesIO()
        figure.savefig(png, format="png", dpi=150, metadata={"Software": None})
        figure.set_layout_engine("none")  # Laying it out is most of the time, and is done.
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return {"svg": svg.getvalue(), "png": png.getvalue()}


def uncertainty(results: Results) -> Figure:
    plot = partial(_curve, results, lambda row: row.bits_left, range(len(_TURNS) + 1))
    names = "Guesses played", "Bits still unknown (lower is better)"
    figure = by_panel(results, "Uncertainty left after each guess", names, plot)
    for axes in figure.axes:
        axes.set_yscale("symlog", linthresh=0.01, linscale=0.6)
        axes.set(ylim=(0, 20), yticks=[0, 0.01, 0.1, 1, 10], yticklabels=[0, 0.01, 0.1, 1, 10])
    return figure


def bits(results: Results) -> Figure:
    plot = partial(_curve, results, lambda row: row.bits_by_turn, _TURNS)
    names = "Turn", "Mean bits, in games that reach the turn"
    return by_panel(results, "Bits per guess: the best learn early", names, plot)


def distribution(results: Results) -> Figure:
    def plot(axes: Axes, row: Row) -> None:
        shares = [100 * won / sum(row.distribution) for won in _by_turn(row.distribution)]
        places = [turn + layouts.offset(results, row) for turn in _TURNS]
        colour, width = look(results, row.strategy)["color"], 0.8 / len(results.strategies)
        axes.bar(places, shares, width, color=colour, label=row.strategy)
        axes.set_xticks(_TURNS, [*"12345", "6+"])

    names = "Guesses in the game", "Share of games (%)"
    return by_panel(results, "Guesses per game, side by side", names, plot)


def guesses(results: Results) -> Figure:
    panel = {"Mean guesses per game (lower is better)": lambda row: row.mean}
    figure = by_line(results, "Mean guesses per game", panel)
    axes, rows = figure.axes[0], [row for name in results.lists for row in results.rows_of(name)]
    for point, row in zip([*axes.lines], rows, strict=True):
        if row.margin:
            axes.errorbar(*point.get_data(), xerr=row.margin, color=point.get_color(), capsize=3)
    add_key(figure, results)
    return figure


def wins(results: Results) -> Figure:
    def share(guesses: int, row: Row) -> float:
        return 100 * row.won_within(guesses) / sum(row.distribution)

    panels = {f"Games won within {n} guesses (%)": partial(share, n) for n in EARLY}
    figure, keys = by_line(results, "Early wins", panels), {}
    for axes, guesses in zip(figure.axes, EARLY, strict=True):
        for line, (name, about) in enumerate(results.lists.items()):
            if ceiling := results.ceiling(name, guesses):
                label, dashes = ("most possible", "-") if ceiling[1] else ("at least possible", ":")
                ends = [100 * ceiling[0] / about["answers"]] * 2, [line - 0.5, line + 0.5]
                (keys[label],) = axes.plot(*ends, dashes, color="#555555", label=label, zorder=1.9)
    add_key(figure, results, *keys.values())
    return figure


def gap(results: Results) -> Figure:
    panels: dict[str, Callable[[Row], float | None]] = {
        "Excess of the total over the optimum (%)": lambda row: row.gap and 100 * row.gap,
        "Seconds": lambda row: None if row.seconds is None else max(row.seconds, 1e-4),
    }
    figure = by_line(results, "Gap to the optimum, and time", panels)
    gaps, times = figure.axes
    gaps.set_xscale("symlog", linthresh=0.1, linscale=0.6)
    gaps.set_xlim(min(-0.02, 1.5 * gaps.dataLim.x0), max(1, 1.5 * gaps.dataLim.x1))
    times.set_xscale("log")
    times.set_xlim(min(1e-3, times.dataLim.x0 / 2), max(1, 2 * times.dataLim.x1))
    for axes in figure.axes:
        axes.xaxis.set_major_formatter("{x:g}")
    bounded = {row.list for row in results.rows if row.gap_to == "lower bound"}
    names = [short(name) + "\n(over a lower bound)" * (name in bounded) for name in results.lists]
    gaps.set_yticklabels(names)
    add_key(figure, results)
    return figure


def gain(results: Results) -> Figure:
    best = results.best_rows
    figure = titled("Gain by turn", 1.8 + 0.3 * len(best))
    axes = figure.add_subplot(xlabel="Bits revealed in a game of the best tree found")
    for line, row in enumerate(best):
        gains, start = _by_turn([was - now for was, now in pairwise(row.bits_left)]), 0.0
        for turn, part in enumerate(gains):
            shade = turn / (len(gains) - 1)
            axes.barh(line, part, 0.72, start, color=_RAMP(shade), ec="white")
            if part > 0.35:
                _label(axes, start + part / 2, line, f"{part:.1f}", shade)
            start += part
    axes.set_yticks(range(len(best)), [short(row.list) for row in best])
    axes.set_ylim(len(best) - 0.5, -0.5)
    names = [f"turn {turn}" for turn in [*"12345", "6+"]]
    figure.legend(axes.patches[: len(names)], names, ncols=len(names), loc="outside lower center")
    return figure


def tree(results: Results) -> Figure | None:
    if not (row := results.best(results.featured)) or not row.top:
        return None
    # A node shares a line with its first branch.
    lines = [0]
    for (above, *_), (depth, *_) in pairwise(row.top):
        lines.append(lines[-1] + (depth <= above))
    title = f"The top of the best tree: {short(row.strategy)}, on {short(row.list)}"
    figure = titled(title, 1 + 0.3 * lines[-1])
    axes = figure.add_subplot(xlim=(0, 100), ylim=(lines[-1] + 0.6, -0.6))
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
    return figure


def pruning(results: Results) -> Figure | None:
    if not (funnels := {name: f["turns"] for name, f in results.funnels.items() if f.get("turns")}):
        return None
    lines = math.ceil(len(funnels) / 3)
    figure = titled("Guesses left at a position by each pruning layer", 1 + 3 * lines)
    scale = LogNorm(1, max(turns[0]["before"] for turns in funnels.values()), clip=True)
    names = ["before", *(f"after {name}" for name in LAYERS), *(f"only {n}" for n in LAYERS[1:])]
    for number, (name, turns) in enumerate(funnels.items()):
        title = f"{short(name)}: {results.lists[name]['template']}"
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


_CHARTS = {
    chart.__name__: chart
    for chart in (uncertainty, guesses, distribution, wins, tree, gap, gain, bits, pruning)
}


def _curve(
    results: Results, values: Callable[[Row], Sequence[float]], turns: range, axes: Axes, row: Row
) -> None:
    ys, marker = values(row)[: len(turns)], look(results, row.strategy, hollow=row.over_limit)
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
