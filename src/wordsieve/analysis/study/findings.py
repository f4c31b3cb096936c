"""A report's results in sentences, each worked out from its rows."""

from collections.abc import Iterator
from statistics import fmean

from wordsieve.analysis.study.ablation import Verdict, effect
from wordsieve.analysis.study.prose import count, listed, seconds, share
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
        yield line


def _of_proofs(report: Report) -> Iterator[str]:
    rows = [row for row in report.rows if row.strategy == "optimal"]
    if done := [row for row in rows if row.status == "done"]:
        limit = report.settings["time_limit"]
        line = f"Optimal proved its total on {sum(row.proven for row in done)} of "
        line += counted(len(rows), "list") + (f" within {limit:g} s." if limit is not None else ".")
        if unproven := [row.list for row in done if not row.proven]:
            line += f" On {listed(unproven)} it gives its best so far, and another run may differ."
        yield line
    if hopeless := [row.list for row in rows if row.status == "no tree"]:
        yield f"No strategy can keep to the guess limit on {listed(hopeless)}."


def _of_adaptive(report: Report) -> Iterator[str]:
    rows = [row for label in report.lists if (row := report.row(label, "adaptive"))]
    if known := [row for row in rows if row.gap_to == "optimum"]:
        equal = sum(row.gap == 0 and not row.over_limit for row in known)
        line = f"Adaptive reaches the optimum on {equal} of the {counted(len(known), 'list')} "
        line += "where that is known."
        if (widest := max(known, key=lambda row: row.gap or 0)).gap:
            line += f" Its widest gap is {share(widest.gap, 2)}, on {widest.list}."
        yield line
    for rival, name in (("entropy", "entropy"), ("optimal", "optimal's unproven tree")):
        ranks = [
            ((row.over_limit, row.total), (other.over_limit, other.total))
            for row in rows
            if (other := report.row(row.list, rival)) and not other.proven
        ]
        if ranks:
            better, worse = sum(a < b for a, b in ranks), sum(a > b for a, b in ranks)
            yield (
                f"Against {name}, adaptive is better on {counted(better, 'list')}, equal on "
                f"{len(ranks) - better - worse} and worse on {worse}, counting games over the "
                "limit first and then the total."
            )


def _of_the_others(report: Report) -> Iterator[str]:
    for strategy in report.settings["strategies"]:
        excess = {
            row: row.mean - best.mean
            for label in report.lists
            if (row := report.row(label, strategy)) and (best := report._best(label))
        }
        if excess and strategy not in ("optimal", "adaptive"):
            most = max(excess, key=excess.__getitem__)
            line = (
                f"{strategy.capitalize()} takes {fmean(excess.values()):.3f} more guesses a game "
            )
            line += f"than the best tree found, in {seconds(fmean(r.seconds for r in excess))}"
            spread = f", on average; at most {excess[most]:.3f} more, on {most.list}"
            yield f"{line}{spread * (len(excess) > 1)}."


def _of_the_limit(report: Report) -> Iterator[str]:
    late = [
        f"{row.list} ({count(row.over_limit)} over)"
        for label in report.lists
        if (row := report._best(label)) and row.over_limit
    ]
    if late:
        yield f"No tree found here wins every game within the guess limit on {listed(late)}."
