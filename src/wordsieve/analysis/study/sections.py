"""A report as a document of plain text, which the page and the summary each mark up."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordsieve.analysis.study.ablation import effect
from wordsieve.analysis.study.claims import claims
from wordsieve.analysis.study.findings import setting_findings
from wordsieve.analysis.study.prose import count, listed, seconds, share
from wordsieve.analysis.study.records import Row, Trial
from wordsieve.analysis.study.results import Report
from wordsieve.solver.funnels import LAYERS
from wordsieve.solver.tuning import as_text
from wordsieve.wordlists.reading import counted

MARKS = {"*": "not proven", "†": "some games go over the guess limit"}
_MOST_TURNS = 7  # Later wins share a column.


class Table(NamedTuple):
    """`align` has an "l" or an "r" for each column. The summary folds a `long` table."""

    caption: str
    align: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    long: bool = False


class Section(NamedTuple):
    title: str
    text: str = ""
    points: Sequence[str] = ()
    charts: Sequence[str] = ()
    tables: Sequence[Table] = ()


def sections(report: Report) -> list[Section]:
    """Those that have something to show."""
    settings = report.settings
    every = [
        Section("Findings", points=report.findings),
        Section(
            "Guesses per game",
            "The winning guess counts. * marks a tree of optimal's that is not proven, and † one "
            "that goes over the guess limit, which can lower its mean. Random is the mean of "
            f"{counted(settings['seeds'], 'seed')}.",
            charts=["guesses"],
            tables=[means(report)],
        ),
        Section(
            "Distance from the optimum",
            "The gap is a total's excess over the optimum. Where that is not proven, it is the "
            "excess over a lower bound, marked ≤: the true gap may be far smaller.",
            charts=["gap"],
            tables=[
                _matrix(report, "Gap", _gap),
                _matrix(report, "Time", lambda r: seconds(r.seconds)),
            ],
        ),
        Section(
            "Information",
            "A game of n answers must reveal log₂ n bits, whatever the strategy. A better one "
            "reveals them sooner, and so has fewer left for its later guesses.",
            charts=["gain", "bits"],
        ),
    ]
    if (layers := _layers(report)).rows:
        text = (
            "A node is one guess at one position. These are the nodes that each layer of adaptive "
            "leaves at the positions of its tree that have three candidates or more, on one list "
            "for each template: in sequence, and if the layer were the only one."
        )
        every.append(Section("Pruning", text, charts=["pruning"], tables=[layers]))
    if report.ablation:
        text = (
            "Adaptive on one thread, with each setting changed in turn; the template is measured "
            "against the standard one with α = 1. An effect is that of having the setting on. "
            "Counts within 2% or 100 are held equal, as are times within a factor of 1.5 "
            "or within 0.1 s."
        )
        tables = [_baselines(report), _ablation(report)]
        every.append(Section("Ablation", text, [*setting_findings(report)], tables=tables))
    verdicts = {True: "yes", False: "no", None: "not settled"}
    if judged := [(c.claim, verdicts[c.holds], c.finding) for c in claims(report)]:
        text = (
            "Claims that have been made for the entropy method, measured on the original lists "
            "unless another is named. A figure holds if it is within 5% of the one measured; "
            "a time or a saving also holds if it is bettered."
        )
        table = Table("Each claim, recomputed", "lll", ("Claim", "Holds", "Finding"), judged)
        every.append(Section("Claims", text, tables=[table]))
    return [*every, Section("Lists and runs", tables=[_lists(report), *_runs(report)])]


def introduction(report: Report) -> str:
    settings, machine = report.settings, report.machine
    rules = dict.fromkeys(
        f"{about['mode']} mode with "
        + (f"a limit of {limit}" if (limit := about["max_guesses"]) else "no limit")
        for about in report.lists.values()
    )
    tuned = ", ".join(f"{name}={value}" for name, value in settings["tuning"].items())
    return (
        f"{listed(settings['strategies']).capitalize()} on {counted(len(report.lists), 'list')}, "
        f"in {' or '.join(rules)}, each playing every answer. "
        + f"Adaptive is tuned with {tuned}. "
        * bool(tuned)
        + f"Measured by wordsieve {machine['wordsieve']} on {machine['processor']} "
        f"({counted(settings['threads'], 'thread')}, {machine['kernel']} kernel), "
        f"{machine['system']}, Python {machine['python']}. Each run has its own process: "
        "its time is the search's, and its memory the peak of the whole process."
    )


def means(report: Report) -> Table:
    return _matrix(report, "Mean guesses per game", lambda row: f"{row.mean:.4f}{_marks(row)}")


def _matrix(report: Report, caption: str, cell: Callable[[Row], str]) -> Table:
    strategies = report.settings["strategies"]
    cells = {(r.list, r.strategy): cell(r) if r.status == "done" else r.status for r in report.rows}
    rows = [[name, *(cells.get((name, s), "–") for s in strategies)] for name in report.lists]
    return Table(caption, "l" + "r" * len(strategies), ["List", *strategies], rows)


def _marks(row: Row) -> str:
    return "*" * (row.strategy == "optimal" and not row.proven) + "†" * bool(row.over_limit)


def _gap(row: Row) -> str:
    return f"{'≤' * (row.gap_to != 'optimum')}{share(row.gap or 0, 2)}{_marks(row)}"


def _layers(report: Report) -> Table:
    rows = [
        [
            label,
            str(number),
            *(f"{turn[name]:,}" for name in ("positions", "before")),
            *(f"{left:,}" for left in (*turn["in_sequence"], *turn["alone"][1:])),
        ]
        for label, found in report.funnels.items()
        for number, turn in enumerate(found.get("turns", ()), 1)
    ]
    after = [*(f"After {name}" for name in LAYERS), *(f"Only {name}" for name in LAYERS[1:])]
    header = ["List", "Turn", "Positions", "Before", *after]
    return Table("Nodes left by each layer", "l" + "r" * 10, header, rows, long=True)


def _effort(trial: Trial) -> list[str]:
    if trial.status != "done":
        return ["–"] * 4 + [
            f"over {trial.seconds:.0f} s" if trial.status == "stopped" else "failed"
        ]
    hits = "–" if trial.hit_rate is None else share(trial.hit_rate)
    total = f"{trial.total:,}{'†' * bool(trial.over_limit)}"
    return [total, f"{trial.nodes:,}", f"{trial.tried:,}", hits, seconds(trial.seconds)]


_EFFORT = ("Total", "Positions searched", "Guesses tried", "Cache hits", "CPU time")


def _baselines(report: Report) -> Table:
    rows = [
        [trial.list, report.lists[trial.list]["template"], *_effort(trial)]
        for trial in report.ablation
        if not trial.setting
    ]
    return Table("With nothing changed", "llrrrrr", ["List", "Template", *_EFFORT], rows)


def _ablation(report: Report) -> Table:
    rows = []
    for trial in report.ablation:
        base = report._trial(trial.list)
        found = effect(trial, base) if base and trial.setting else None
        change = f"{trial.setting} off" if trial.setting else "none"
        if trial.turned_on:
            change = f"{trial.setting} on: {' '.join(map(as_text, trial.change.values()))}"
        rows.append([trial.list, change, *_effort(trial), ": ".join(filter(None, found or ()))])
    header = ["List", "Change", *_EFFORT, "Effect of the setting"]
    return Table("Each setting changed in turn", "llrrrrrl", header, rows, long=True)


def _lists(report: Report) -> Table:
    figures = {
        "Answers": "{answers:,}",
        "Guesses": "{guesses:,}",
        "Length": "{length}",
        "Letter entropy": "{letter_entropy:.2f}",
        "Specificity": "{positional_specificity:.3f}",
        "Divergence": "{divergence:.3f}",
    }
    rows = [
        [label, about["template"], *(text.format_map(about) for text in figures.values())]
        for label, about in report.lists.items()
    ]
    return Table("Fingerprints", "llrrrrrr", ["List", "Template", *figures], rows)


def _runs(report: Report) -> Iterator[Table]:
    done = [row for row in report.rows if row.status == "done"]
    figures: dict[str, Callable[[Row], str]] = {
        "Total": lambda row: count(row.total) + _marks(row),
        "Mean": lambda row: f"{row.mean:.4f}",
        "Worst": lambda row: str(row.worst),
        "Within 4": lambda row: share(row.within_4),
        "Within limit": lambda row: share(row.within_limit),
        "Gap": _gap,
        "Time": lambda row: seconds(row.seconds),
        "Memory": lambda row: f"{row.peak_memory / 2**20:,.0f} MiB",
    }
    rows = [[r.list, r.strategy, r.opener or "–", *(f(r) for f in figures.values())] for r in done]
    header = ["List", "Strategy", "Opener", *figures]
    yield Table("Every run", "lll" + "r" * len(figures), header, rows, long=True)

    worst = max((row.worst for row in done), default=0)
    spans = [slice(t, t + 1 if t + 1 < _MOST_TURNS else None) for t in range(worst)][:_MOST_TURNS]
    turns = [f"{span.start + 1}{'+' * (span.stop is None)}" for span in spans]
    rows = [[r.list, r.strategy, *(count(sum(r.distribution[s])) for s in spans)] for r in done]
    header = ["List", "Strategy", *turns]
    yield Table("Wins by guess", "ll" + "r" * len(spans), header, rows, long=True)
