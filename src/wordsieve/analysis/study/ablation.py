"""Which settings the ablation changes, and what a change is found to do."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Literal, NamedTuple

from wordsieve.analysis.study.records import Trial
from wordsieve.solver.inspection import Inspection
from wordsieve.solver.templates import TEMPLATES, alpha_by_size

Verdict = Literal["helps", "trades", "harms", "does nothing"]

_SAME_WORK = 0.02, 100  # Counts differ only beyond both this share and this many.
_SAME_TIME = 1.5, 0.1  # Times differ only beyond both this ratio and these seconds.


class Effect(NamedTuple):
    """What a setting does by being on."""

    verdict: Verdict
    detail: str


def trials_for(label: str, inspection: Inspection) -> Iterator[Trial]:
    """The unchanged search, then each setting off in turn; or on, where it is off already."""
    now = asdict(inspection.parameters)
    by_size = alpha_by_size(inspection.answers)
    standard = TEMPLATES["standard"].parameters(inspection.answers)
    fixed = {**asdict(standard), "alpha": 1.0}

    def either(setting: str, off: Mapping[str, object], on: Mapping[str, object]) -> Trial:
        is_off = all(now[name] == value for name, value in off.items())
        return Trial(label, setting, on if is_off else off, is_off)

    def layer(setting: str, **off: object) -> Trial:
        return either(setting, off, {name: fixed[name] for name in off})

    yield Trial(label, "", {})
    yield layer("legality", legality=False)
    yield layer("prefilter by letters", by_letters=None)
    yield layer("whole prefilter", by_letters=None, by_gain=None)
    yield layer("threshold", threshold=(0.0,))
    yield layer("equivalence", equivalence=False)
    yield layer("cache", cache=False)
    yield layer("rescue", rescue=False)
    yield either("α", {"alpha": 1.0}, {"alpha": 1.2 if by_size == 1 else by_size})
    yield either("Laplace smoothing", {"laplace": 0.0}, {"laplace": 1.0})
    yield either("position weight", {"position_weight": 0.0}, {"position_weight": 0.1})
    if change := {name: value for name, value in fixed.items() if now[name] != value}:
        yield Trial(label, "template", change)


def patience(base: Trial) -> float:
    """The seconds that a changed search may take."""
    return 5 + 4 * base.seconds


def effect(trial: Trial, base: Trial) -> Effect | None:
    """None where either search failed."""
    if "failed" in (trial.status, base.status):
        return None
    if trial.status == "stopped":
        late = f"the search was stopped after {trial.seconds:.0f} s"
        return Effect("harms", late) if trial.turned_on else Effect("helps", f"without it, {late}")
    on, off = (trial, base) if trial.turned_on else (base, trial)
    quality = [
        (on.over_limit - off.over_limit, "{:+,} games over the limit"),
        (on.total - off.total, "total {:+,}"),
    ]
    work = []
    if abs(more := on.tried - off.tried) > max(_SAME_WORK[0] * off.tried, _SAME_WORK[1]):
        work.append((more / max(off.tried, 1), "guesses tried {:+.0%}"))
    quick, slow = sorted((on.seconds, off.seconds))
    if slow > _SAME_TIME[0] * quick and slow - quick > _SAME_TIME[1]:
        work.append((on.seconds / max(off.seconds, 1e-4) - 1, "time {:+.0%}"))
    detail = ", ".join(text.format(change) for change, text in [*quality, *work] if change)
    worse = next((change for change, _ in quality if change), 0)
    dearer = work[-1][0] if work else 0  # Where the clock shows a difference, it decides.
    if not worse and not dearer:
        return Effect("does nothing", "")
    if worse > 0 and dearer < 0:
        return Effect("trades", detail)
    return Effect("harms" if (worse or dearer) > 0 else "helps", detail)
