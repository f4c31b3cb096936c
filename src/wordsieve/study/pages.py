"""Everything that a report says in words: each is a file of templates/, filled with the results."""

import base64
import re
from collections.abc import Callable, Container, Mapping
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordsieve.messages import counted
from wordsieve.solver.settings import STRATEGIES
from wordsieve.solver.strategies.adaptive import LAYERS
from wordsieve.solver.strategies.tuning import as_text
from wordsieve.study import prose
from wordsieve.study.effects import effect, verdicts
from wordsieve.study.results import EARLY, Results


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
    loader, escape = PackageLoader(__package__), _escaped if markdown else None
    jinja = Environment(loader=loader, finalize=escape, undefined=StrictUndefined, trim_blocks=True)
    for word in prose.listed, prose.number, prose.share, prose.seconds, prose.marks, prose.mean:
        jinja.filters[word.__name__] = word
    jinja.filters.update(counted=counted, as_text=as_text, effect=effect, verdicts=verdicts)
    jinja.globals.update(EARLY=EARLY, LAYERS=LAYERS, STRATEGIES=STRATEGIES)
    return jinja


def _escaped(value: object) -> str:
    """Every value that is not marked safe, so that a user's names stay text in Markdown."""
    if hasattr(value, "__html__"):
        return str(value)
    return re.sub(r"[\\`*_\[\]<>|&~$#]", r"\\\g<0>", re.sub(r"\s", " ", str(value)))
