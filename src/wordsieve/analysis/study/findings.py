"""A report's results in sentences, each worked out from its rows."""

from collections.abc import Iterator, Sequence
from operator import eq, gt, lt
from statistics import fmean

from wordsieve.analysis.study.ablation import Verdict, effect
from wordsieve.analysis.study.prose import count, listed, share
from wordsieve.analysis.study.records import Row
from wordsieve.analysis.study.results import Report
from wordsieve.wordlists.reading import counted

_VERDICTS: dict[Verdict, str] = {
    "helps": "helps on",
    "trades": "trades total for speed on",
    "harms": "harms on",
    "does nothing": "does nothing measurable on",
}


def findings(report: Report) -> Iterator[str]:
    if not report.complete:
        yield "This report was cut short, and holds only the runs that had finished."
    yield from (f"{line[0].upper()}{line[1:]}." for line in report.failures)
    yield from _of_proofs(report)
    yield from _of_adaptive(report)
    yield from _of_the_others(report)
    yield from _of_the_limit(report)


def setting_findings(report: Report) -> Iterator[str]:
    """A line for each setting of the ablation: where it helps, harms or does nothing."""
    for setting in dict.fromkeys(trial.setting for trial in report.ablation if trial.setting):
        places: dict[Verdict, list[str]] = {verdict: [] for verdict in _VERDICTS}
        trials = [trial for trial in report.ablation if trial.setting == setting]
        for trial in trials:
            if (base := report._trial(trial.list)) and (found := effect(trial, base)):
                places[found.verdict].append(trial.list + f" ({found.detail})" * bool(found.detail))
        parts = [f"{_VERDICTS[key]} {listed(names)}" for key, names in places.items() if names]
        if not parts:
            continue
        line = f"{setting if setting == 'α' else setting[0].upper() + setting[1:]}: "
        line += f"{'; '.join(parts)}."
        if unused := [trial.list for trial in trials if trial.turned_on]:
            where = "" if len(unused) == len(trials) else f" for {listed(unused)}"
            line += f" It is off{where}, and was turned on to measure it."
        if setting == "legality" and all(report.lists[t.list]["mode"] == "normal" for t in trials):
            line += " Normal mode allows every word, so it can act only in hard and ultra mode."
        if setting == "rescue":
            line += " It runs only when the first search finds no tree within the guess limit."
        yield line


def _of_proofs(report: Report) -> Iterator[str]:
    rows = [row for row in report.rows if row.strategy == "optimal"]
    if done := [row for row in rows if row.status == "done"]:
        limit = report.settings["time_limit"]
        line = f"Optimal proved its total on {_some(sum(row.proven for row in done), rows)}"
        line += "." if limit is None else f" within {limit:g} s."
        if unproven := [row.list for row in done if not row.proven]:
            line += f" On {listed(unproven)} it gives its best so far, and another run may differ."
        yield line
    if hopeless := [row.list for row in rows if row.status == "no tree"]:
        yield f"No strategy can keep to the guess limit on {listed(hopeless)}."


def _of_adaptive(report: Report) -> Iterator[str]:
    rows = [row for label in report.lists if (row := report.row(label, "adaptive"))]
    if known := [row for row in rows if row.gap_to == "optimum"]:
        equal = sum(row.gap == 0 and not row.over_limit for row in known)
        line = f"Where the optimum is known, adaptive reaches it on {_some(equal, known)}."
        if (widest := max(known, key=lambda row: row.gap or 0)).gap:
            line += f" Its widest gap is {share(widest.gap, 2)}, on {widest.list}."
        yield line
    for rival, name in (("entropy", "entropy"), ("optimal", "optimal's unproven tree")):
        pairs = [
            ((row.over_limit, row.total), (other.over_limit, other.total))
            for row in rows
            if (other := report.row(row.list, rival)) and not other.proven
        ]
        outcomes = {
            word: sum(compare(*pair) for pair in pairs)
            for word, compare in (("better", lt), ("equal", eq), ("worse", gt))
        }
        if parts := [f"{word} on {counted(n, 'list')}" for word, n in outcomes.items() if n]:
            yield (
                f"Against {name}, adaptive is {listed(parts)}, counting games over the limit "
                "first and then the total."
            )


def _of_the_others(report: Report) -> Iterator[str]:
    for strategy in report.settings["strategies"]:
        excess = {
            label: row.mean - best.mean
            for label in report.lists
            if (row := report.row(label, strategy)) and (best := report._best(label))
        }
        if not excess or strategy in ("optimal", "adaptive"):
            continue
        most = max(excess, key=excess.__getitem__)
        if not any(excess.values()):
            yield f"{strategy.capitalize()} equals the best tree found."
        else:
            spread = f", averaged over the lists; the most is {excess[most]:.3f}, on {most}"
            yield (
                f"{strategy.capitalize()} takes {fmean(excess.values()):.3f} more guesses a game "
                f"than the best tree found{spread * (len(excess) > 1)}."
            )


def _of_the_limit(report: Report) -> Iterator[str]:
    late = [
        f"{row.list} ({count(row.over_limit)} over)"
        for label in report.lists
        if (row := report._best(label)) and row.over_limit
    ]
    if late:
        yield f"No tree found here wins every game within the guess limit on {listed(late)}."


def _some(number: int, rows: Sequence[Row]) -> str:
    """How many of these rows' lists, in words."""
    if len(rows) == 1:
        return rows[0].list if number else "no list"
    return f"all {number} lists" if number == len(rows) else f"{number} of {len(rows)} lists"
