"""The five charts. Each is a function of a report, and the same report gives the same bytes."""

import io
import math
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from matplotlib import colormaps, style
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from wordsieve.analysis.study.records import Row
from wordsieve.analysis.study.results import Report
from wordsieve.solver.funnels import LAYERS

_WIDTH = 10  # Inches.
_TURNS = 6
# Okabe and Ito's colours, which the colour-blind can tell apart; the shapes differ too.
_LOOKS: dict[str, dict[str, Any]] = {
    "optimal": {"color": "#000000", "marker": "o"},
    "adaptive": {"color": "#D55E00", "marker": "D"},
    "entropy": {"color": "#0072B2", "marker": "s"},
    "minimax": {"color": "#009E73", "marker": "^"},
    "frequency": {"color": "#E69F00", "marker": "v"},
    "random": {"color": "#CC79A7", "marker": "X"},
}
_RAMP = colormaps["viridis"]
_STYLE = {
    "svg.hashsalt": "wordsieve",
    "svg.fonttype": "none",
    "text.parse_math": False,  # A file's name may hold dollar signs.
    "font.size": 9.5,
    "figure.titlesize": 13,
    "figure.titleweight": "bold",
    "figure.labelsize": 10,
    "figure.constrained_layout.h_pad": 0.08,
    "figure.constrained_layout.w_pad": 0.08,
    "axes.titlesize": 10,
    "axes.axisbelow": True,
    "axes.edgecolor": "#888888",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.2,
}


def draw(name: str, report: Report) -> dict[str, bytes]:
    """The chart as "svg" and "png"; neither, if the report lacks the runs that it shows."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = _CHARTS[name](report)
        if figure is None:
            return {}
        svg, png = io.BytesIO(), io.BytesIO()
        figure.savefig(png, format="png", dpi=150, metadata={"Software": None})
        figure.set_layout_engine("none")  # Laying it out is most of the time, and is done.
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return {"svg": svg.getvalue(), "png": png.getvalue()}


def _guesses(report: Report) -> Figure | None:
    if not (best := _best_rows(report)):
        return None
    figure = _figure("Guesses per game", 2 + 0.46 * len(best))
    means, wins = figure.subplots(1, 2, sharey=True, width_ratios=(3, 2))
    strategies = report.settings["strategies"]
    for place, strategy in enumerate(strategies):
        offset = 0.125 * (place - (len(strategies) - 1) / 2)
        for line, label in enumerate(row.list for row in best):
            if row := report.row(label, strategy):
                hollow = strategy == "optimal" and not row.proven
                _point(means, row.mean, line + offset, strategy, hollow=hollow, size=4.5)
    for line in range(0, len(best), 2):
        means.axhspan(line - 0.5, line + 0.5, color="#f2f4f6", zorder=0, linewidth=0)
    means.grid(axis="x")
    means.set_xlabel("Mean guesses per game (lower is better)")
    _name_lines(means, best)
    unproven = any(row.strategy == "optimal" and not row.proven for row in report.rows)
    keys = _keys(strategies) + [_key("optimal", "optimal, not proven", hollow=True)] * unproven
    means.legend(handles=keys, ncols=4, loc="lower center", bbox_to_anchor=(0.5, 1))

    shares = [[100 * won / sum(row.distribution) for won in row.distribution] for row in best]
    _stack(wins, shares, "Won on guess", "{:.0f}", 7)
    wins.set(xlim=(0, 100), xlabel="Share of games in the best tree found (%)")
    return figure


def _gain(report: Report) -> Figure | None:
    if not (best := _best_rows(report)):
        return None
    figure = _figure("Gain by turn", 1.8 + 0.3 * len(best))
    axes = figure.subplots()
    bits = [
        [
            gain * sum(row.distribution[turn:]) / sum(row.distribution)
            for turn, gain in enumerate(row.bits_by_turn)
        ]
        for row in best
    ]
    _stack(axes, bits, "Turn", "{:.1f}", 0.03 * max(map(sum, bits)))
    _name_lines(axes, best)
    axes.grid(axis="x")
    axes.set_xlim(0, 1.02 * max(1, *map(sum, bits)))
    axes.set_xlabel("Bits revealed in a game of the best tree found (a bar totals log₂ answers)")
    return figure


def _bits(report: Report) -> Figure | None:
    strategies = [
        s for s in ("entropy", "frequency", "random") if s in report.settings["strategies"]
    ]
    labels = [label for label in report.lists if any(report.row(label, s) for s in strategies)]
    if not labels:
        return None
    figure, panels = _panels("Bits per guess by turn", len(labels), 5, 1.8)
    for axes, label in zip(panels, labels, strict=True):
        for strategy in strategies:
            if row := report.row(label, strategy):
                bits = row.bits_by_turn[:_TURNS]
                axes.plot(range(1, len(bits) + 1), bits, lw=1.3, ms=4, **_LOOKS[strategy])
        axes.set(title=_short(label), xticks=range(1, _TURNS + 1), xlim=(0.6, _TURNS + 0.4))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid()
    figure.supxlabel("Turn")
    figure.supylabel("Mean bits, in games that reach the turn")
    keys = _keys(strategies, line=True)
    figure.legend(handles=keys, ncols=3, loc="outside upper right")
    return figure


def _pruning(report: Report) -> Figure | None:
    funnels = {
        label: found["turns"] for label, found in report.funnels.items() if found.get("turns")
    }
    if not funnels:
        return None
    title = "Nodes before and after each pruning layer"
    figure, panels = _panels(title, len(funnels), 3, 3.3)
    scale = LogNorm(1, max(turns[0]["before"] for turns in funnels.values()))
    names = ["before", *(f"after {name}" for name in LAYERS), *(f"only {n}" for n in LAYERS[1:])]
    for axes, (label, turns) in zip(panels, funnels.items(), strict=True):
        columns = [
            [
                left / turn["positions"]
                for left in (turn["before"], *turn["in_sequence"], *turn["alone"][1:])
            ]
            for turn in turns
        ]
        cells = [[max(mean, 1) for mean in line] for line in zip(*columns, strict=True)]
        edges = [turn + 0.5 for turn in range(len(turns) + 1)], range(len(names) + 1)
        mesh = axes.pcolormesh(*edges, cells, cmap=_RAMP, norm=scale, edgecolors="white", lw=0.5)
        for turn, column in enumerate(columns, 1):
            for line, mean in enumerate(column):
                _label(axes, turn, line + 0.5, f"{mean:,.0f}", scale(max(mean, 1)))
        axes.axhline(len(LAYERS) + 1, color="white", lw=5)
        ticks = [f"{number}\n({turn['positions']:,})" for number, turn in enumerate(turns, 1)]
        axes.set_xticks(range(1, len(turns) + 1), ticks)
        axes.set_yticks([line + 0.5 for line in range(len(names))], names)
        axes.set(title=f"{_short(label)}: {report.lists[label]['template']}", ylim=(len(names), 0))
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
    bar = figure.colorbar(mesh, ax=panels, aspect=40, pad=0.02, format="{x:,.0f}")
    bar.set_label("Guesses left at a position, on average")
    bar.ax.yaxis.set_minor_formatter(NullFormatter())
    figure.supxlabel("Turn (and its number of positions)")
    return figure


def _gap(report: Report) -> Figure | None:
    titles = {"optimum": "Where the optimum is known", "lower bound": "Against a lower bound"}
    groups = {
        kind: rows for kind in titles if (rows := [r for r in report.rows if r.gap_to == kind])
    }
    if not groups:
        return None
    figure = _figure("Gap to the optimum against time", 5.2)
    panels = figure.subplots(1, len(groups), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (kind, rows) in zip(panels, groups.items(), strict=True):
        for row in rows:
            gap, hollow = 100 * (row.gap or 0), bool(row.over_limit)
            _point(axes, max(row.seconds, 1e-4), gap, row.strategy, hollow=hollow, size=6)
        axes.set_xscale("log")
        axes.set_yscale("symlog", linthresh=0.1, linscale=0.6)
        lists = len({row.list for row in rows})
        axes.set(title=f"{titles[kind]}: {lists} list{'s' * (lists > 1)}", xlabel="Seconds")
        for axis, unit in ((axes.xaxis, ""), (axes.yaxis, "%")):
            axis.set_major_formatter(FuncFormatter(lambda value, _, unit=unit: f"{value:g}{unit}"))
            axis.set_minor_formatter(NullFormatter())
        axes.grid()
    rows = [row for row in report.rows if row.gap_to]
    times = [math.log10(max(row.seconds, 1e-4)) for row in rows]
    gaps = [100 * (row.gap or 0) for row in rows]
    panels[0].set(
        xlim=(10 ** math.floor(min(times) - 0.05), 10 ** math.ceil(max(times) + 0.05)),
        ylim=(min(-0.02, 1.5 * min(gaps)), max(1, 1.5 * max(gaps))),
        ylabel="Excess of the total (lower is better)",
    )
    keys = _keys(report.settings["strategies"])
    if any(row.over_limit for row in rows):
        keys.append(_key("optimal", "hollow: over the guess limit", hollow=True))
    figure.legend(handles=keys, ncols=7, loc="outside lower center")
    return figure


_CHARTS: Mapping[str, Callable[[Report], Figure | None]] = {
    "guesses": _guesses,
    "gap": _gap,
    "gain": _gain,
    "bits": _bits,
    "pruning": _pruning,
}


def _best_rows(report: Report) -> list[Row]:
    return [row for label in report.lists if (row := report._best(label))]


def _figure(title: str, height: float) -> Figure:
    figure = Figure((_WIDTH, height), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left")
    return figure


def _panels(title: str, count: int, across: int, height: float) -> tuple[Figure, list[Axes]]:
    lines = math.ceil(count / across)
    figure = _figure(title, max(4.2, 0.9 + height * lines))
    grid = figure.subplots(lines, math.ceil(count / lines), sharey=True, squeeze=False)
    for spare in grid.flat[count:]:
        spare.remove()
    return figure, list(grid.flat[:count])


def _stack(axes: Axes, bars: Sequence[Sequence[float]], key: str, text: str, least: float) -> None:
    """A bar for each list and a part for each turn, labelled if it is `least` long."""
    turns, starts = min(max(map(len, bars)), _TURNS), [0.0] * len(bars)
    for turn in range(turns):
        rest = turn == _TURNS - 1
        parts = [sum(bar[turn : None if rest else turn + 1]) for bar in bars]
        shade, label = turn / (_TURNS - 1), f"{turn + 1}{'+' * rest}"
        axes.barh(
            range(len(bars)), parts, 0.72, starts, color=_RAMP(shade), ec="white", label=label
        )
        for line, part in enumerate(parts):
            if part >= least and part:
                _label(axes, starts[line] + part / 2, line, text.format(part), shade)
            starts[line] += part
    axes.legend(title=key, ncols=turns, loc="lower center", bbox_to_anchor=(0.5, 1), handlelength=1)


def _label(axes: Axes, x: float, y: float, text: str, shade: float) -> None:
    colour = "white" if shade < 0.5 else "black"
    axes.text(x, y, text, ha="center", va="center", color=colour, size=8, in_layout=False)


def _name_lines(axes: Axes, rows: Sequence[Row]) -> None:
    axes.set_yticks(range(len(rows)), [_short(row.list) for row in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)


def _short(label: str) -> str:
    return label if len(label) <= 22 else f"{label[:10]}…{label[-11:]}"


def _point(axes: Axes, x: float, y: float, strategy: str, *, hollow: bool, size: float) -> None:
    axes.plot(x, y, ms=size, mfc="white" if hollow else None, **_LOOKS[strategy])


def _key(strategy: str, label: str, *, hollow: bool = False, line: bool = False) -> Line2D:
    face = "white" if hollow else None
    return Line2D([], [], label=label, ls="-" if line else "", mfc=face, **_LOOKS[strategy])


def _keys(strategies: Iterable[str], *, line: bool = False) -> list[Line2D]:
    return [_key(strategy, strategy, line=line) for strategy in strategies]
