"""Everything that a report says in words: each is a file of templates/, filled with the results."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Container, Mapping
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, get_args

from wordsieve.errors import BadOption
from wordsieve.messages import counted, joined
from wordsieve.solver.settings import STRATEGIES
from wordsieve.solver.strategies.adaptive import LAYERS
from wordsieve.solver.strategies.tuning import as_text
from wordsieve.study.results import EARLY, Results, Row, Trial

if TYPE_CHECKING:
    from jinja2 import Environment

MARKS = {
    "*": "not proven",
    "†": "some games go over the guess limit",
    "±": "the 95% confidence interval",
}
Verdict = Literal["helps", "trades", "harms", "does nothing"]

_SAME_WORK = 0.02, 100  # Counts differ only beyond both this share and this many.
_SAME_TIME = 1.5, 0.1  # Times differ only beyond both this ratio and these seconds.


def require_extra(*modules: str) -> None:
    """Raises unless these modules of the `report` extra are installed."""
    for module in modules:
        if not find_spec(module):
            mend = "run pip install jinja2 markdown-it-py matplotlib"
            raise BadOption(f"a report needs {module}", fix=mend)


def findings(results: Results) -> tuple[str, ...]:
    paragraphs = _render("findings.txt.j2", results=results).split("\n\n")
    return tuple(" ".join(text.split()) for text in paragraphs if text.strip())


def claims(results: Results) -> list[dict[str, Any]]:
    """Those whose lists and runs are in the results. `holds` is None where it was not settled."""
    found = []

    def claim(text: str, holds: bool | None, caller: Callable[[], str]) -> str:
        found.append({"claim": text, "holds": holds, "finding": " ".join(caller().split())})
        return ""

    _render("claims.txt.j2", results=results, claim=claim)
    return found


def summary(results: Results, *, charts: Container[str], with_claims: bool) -> str:
    said = {"findings": findings(results), "claims": claims(results) if with_claims else []}
    return re.sub(
        r"\n{3,}", "\n\n", _render("summary.md.j2", results=results, charts=charts, **said)
    )


def page(summary: str, svgs: Mapping[str, bytes]) -> str:
    """The summary, as one file that loads nothing."""
    from markdown_it import MarkdownIt

    body = MarkdownIt().enable("table").render(summary)
    for name, svg in svgs.items():
        address = f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
        body = body.replace(f'src="{name}.svg"', f'src="{address}"')
    opening, *sections = body.split("<h2>")
    return _render("page.html.j2", opening=opening, sections=sections)


def _render(template: str, **values: object) -> str:
    return _environment(markdown=".md" in template).get_template(template).render(values) + "\n"


@cache
def _environment(*, markdown: bool) -> Environment:
    require_extra("jinja2")
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader, escape = PackageLoader(__package__), _escaped if markdown else None
    jinja = Environment(loader=loader, finalize=escape, undefined=StrictUndefined, trim_blocks=True)
    for word in number, share, seconds, marks, mean, counted, as_text, verdicts, change:
        jinja.filters[word.__name__] = word
    jinja.filters.update(listed=joined)
    jinja.globals.update(EARLY=EARLY, LAYERS=LAYERS, STRATEGIES=STRATEGIES)
    return jinja


def _escaped(value: object) -> str:
    """Every value that is not marked safe, so that a user's names stay text in Markdown."""
    if hasattr(value, "__html__"):
        return str(value)
    return re.sub(r"[\\`*_\[\]<>|&~$#]", r"\\\g<0>", re.sub(r"\s", " ", str(value)))


# Figures as a reader is shown them.


def number(value: float) -> str:
    """A whole number, or a mean of several."""
    return f"{value:,.1f}".removesuffix(".0")


def share(value: float, places: int = 1) -> str:
    """A percentage that shows as 0 or 100 only if it is exactly that."""
    step = 10 ** -(places + 2)
    return f"{min(max(value, step), 1 - step) if 0 < value < 1 else value:.{places}%}"


def seconds(value: float | None) -> str:
    return "–" if value is None else f"{value:.{3 if value < 1 else 2 if value < 10 else 1}f} s"


def marks(row: Row) -> str:
    return ("*" if row.is_cut_short else "") + ("†" if row.over_limit else "")


def mean(row: Row) -> str:
    """A mean over seeds is given only to the places that its margin leaves some meaning."""
    return (f"{row.mean:.2f}±{row.margin:.2f}" if row.margin else f"{row.mean:.4f}") + marks(row)


# What a setting is found to do, from the searches with it and without.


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
        late = change(trial, base)
        return ("harms", late) if trial.turned_on else ("helps", f"without it, {late}")
    worse, dearer, detail = _compared(*((trial, base) if trial.turned_on else (base, trial)))
    if not worse and not dearer:
        return ("does nothing", "")
    if worse > 0 and dearer < 0:
        return ("trades", detail)
    return ("harms" if (worse or dearer) > 0 else "helps", detail)


def change(trial: Trial, base: Trial) -> str:
    """How a search differs from the unchanged one."""
    if "failed" in (trial.status, base.status):
        return ""
    if trial.status == "stopped":
        return f"the search was stopped after {trial.seconds:.0f} s"
    return _compared(trial, base)[2] or "no measurable change"


def _compared(one: Trial, other: Trial) -> tuple[float, float, str]:
    """By how much `one` is the worse, and the dearer; and that in words."""
    quality = [
        (one.over_limit - other.over_limit, "{:+,} games over the limit"),
        (one.total - other.total, "total {:+,}"),
    ]
    work = []
    if abs(more := one.tried - other.tried) > max(_SAME_WORK[0] * other.tried, _SAME_WORK[1]):
        work.append((more / max(other.tried, 1), "guesses tried {:+.0%}"))
    quick, slow = sorted((one.seconds, other.seconds))
    if slow > _SAME_TIME[0] * quick and slow - quick > _SAME_TIME[1]:
        work.append((one.seconds / max(other.seconds, 1e-4) - 1, "time {:+.0%}"))
    detail = ", ".join(text.format(step) for step, text in [*quality, *work] if step)
    worse = next((step for step, _ in quality if step), 0)
    dearer = work[-1][0] if work else 0  # Where the clock shows a difference, it decides.
    return worse, dearer, detail
