"""A batch's summary for a player to read: as sentences and bar charts, or as a page of them."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from wordsieve.messages import counted
from wordsieve.reviews.remarks import HABITS
from wordsieve.reviews.summary import Summary

_STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
h2 { font-size: 1.1em; margin: 1.8em 0 .4em }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { font-weight: normal; text-align: start; width: 45% }
th, td { padding: .2em .6em .2em 0 }
td:first-of-type { text-align: end; width: 4em }
.bar { height: 1em; background: #3a7d34; border-radius: 0 3px 3px 0; print-color-adjust: exact }
li { margin-bottom: .6em; overflow-wrap: anywhere }
"""


class Chart(NamedTuple):
    title: str
    bars: list[tuple[str, float]]


def sentences(summary: Summary) -> Iterator[str]:
    failed = f" {counted(summary.failed, 'row')} could not be read." if summary.failed else ""
    results = f"{summary.won:,} won, {summary.lost:,} lost"
    if unfinished := summary.games - summary.won - summary.lost:
        results += f", {unfinished:,} unfinished"
    yield f"{counted(summary.games, 'game')}: {results}.{failed}"
    if summary.mean is not None:
        yield (
            f"Where you found the answer, you took {summary.mean:.2f} guesses on average. "
            f"On the same answers the solver takes {summary.solver_mean:.2f}."
        )
    if summary.regret is not None:
        yield (
            f"Your regret is {'' if summary.proven else 'about '}{summary.regret:.2f} a game: the "
            "guesses that better choices would have saved on average, with a charge for any risk "
            f"of losing. Your luck is {summary.luck:.0f}, where 50 is usual."
        )


def charts(summary: Summary) -> list[Chart]:
    turns = [(f"guess {number}", regret) for number, regret in enumerate(summary.by_turn, 1)]
    habits = [
        (f"{HABITS[name]} ({habit.count:,})", habit.regret)
        for name, habit in summary.habits.items()
    ]
    trend = [(f"from {p.start} ({counted(p.games, 'game')})", p.regret) for p in summary.trend]
    each = (
        Chart("Regret by guess, in an average game", turns),
        Chart("Regret by habit, with the number of turns that showed it", habits),
        Chart("Regret of an average game, over time", trend if len(trend) > 1 else []),
    )
    return [chart for chart in each if chart.bars]


def costliest(summary: Summary) -> list[str]:
    return [
        f"Row {game.row}, regret {game.regret:.2f}: {' '.join(game.guesses)}. {game.verdict}"
        for game in summary.costliest
    ]


def as_html(summary: Summary, title: str) -> str:
    parts = [f"<h1>{escape(title)}</h1>", *(f"<p>{escape(s)}</p>" for s in sentences(summary))]
    for chart in charts(summary):
        most = max(value for _, value in chart.bars) or 1
        parts.append(f"<h2>{escape(chart.title)}</h2><table>")
        parts += (
            f'<tr><th scope="row">{escape(label)}</th><td>{value:.2f}</td>'
            f'<td><div class="bar" style="width:{value / most:.1%}"></div></td></tr>'
            for label, value in chart.bars
        )
        parts.append("</table>")
    if games := costliest(summary):
        items = "".join(f"<li>{escape(game)}</li>" for game in games)
        parts.append(f"<h2>The costliest games</h2><ol>{items}</ol>")
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(title)}</title><style>{_STYLE}</style>"
    return "\n".join(["<!doctype html>", f'<html lang="en">{head}', *parts, "</html>\n"])
