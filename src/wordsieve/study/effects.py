"""What a setting is found to do, from the searches with it and without."""

from typing import Literal, get_args

from wordsieve.study.results import Results, Trial

Verdict = Literal["helps", "trades", "harms", "does nothing"]

_SAME_WORK = 0.02, 100  # Counts differ only beyond both this share and this many.
_SAME_TIME = 1.5, 0.1  # Times differ only beyond both this ratio and these seconds.


def verdicts(setting: str, results: Results) -> dict[Verdict, list[str]]:
    """The lists on which the ablation gives the setting each verdict, with the details."""
    places: dict[Verdict, list[str]] = {verdict: [] for verdict in get_args(Verdict)}
    for trial in results.ablation:
        base = results.trial(trial.list)
        if trial.setting == setting and base and (found := effect(trial, base)):
            verdict, detail = found
            places[verdict].append(f"{trial.list} ({detail})" if detail else trial.list)
    return {verdict: lists for verdict, lists in places.items() if lists}


def effect(trial: Trial, base: Trial) -> tuple[Verdict, str] | None:
    """What the setting does by being on, and the details. None where either search failed."""
    if "failed" in (trial.status, base.status):
        return None
    if trial.status == "stopped":
        late = f"the search was stopped after {trial.seconds:.0f} s"
        return ("harms", late) if trial.turned_on else ("helps", f"without it, {late}")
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
        return ("does nothing", "")
    if worse > 0 and dearer < 0:
        return ("trades", detail)
    return ("harms" if (worse or dearer) > 0 else "helps", detail)
