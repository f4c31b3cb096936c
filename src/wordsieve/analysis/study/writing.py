"""A report's folder: its data, charts, page and summary."""

import base64
import csv
import io
import json
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path

from wordsieve.analysis.study.results import FORMAT, Report
from wordsieve.analysis.study.sections import Table, introduction, sections
from wordsieve.errors import BadOption
from wordsieve.files import write_atomically

TITLE = "Wordle strategies across word lists"
CHARTS = {
    "guesses": "Mean guesses per game for each strategy, and the best tree's wins by guess",
    "gap": "Each strategy's gap to the optimum, against its time",
    "gain": "The bits that each turn of the best tree reveals, on each list",
    "bits": "Bits per guess by turn, for entropy, frequency and random play",
    "pruning": "Nodes before and after each pruning layer, by turn",
}
_VIEWS = ("index.html", "summary.md", *(f"{n}.{kind}" for n in CHARTS for kind in ("svg", "png")))


def prepare(folder: str | os.PathLike[str]) -> Path:
    """Makes the folder, and refuses now what would otherwise fail after all the work."""
    if missing := [name for name in ("matplotlib", "jinja2") if not find_spec(name)]:
        raise BadOption(
            f"a report needs {' and '.join(missing)}; run: pip install 'wordsieve[report]'"
        )
    if os.fspath(folder) in ("", "-"):
        raise BadOption(f"--out needs the name of a folder, not {os.fspath(folder)!r}")
    path = Path(folder)
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadOption(f"cannot write in {path}: {cause}; name a folder") from error
    taken = [name for name in ("results.json", "results.csv", *_VIEWS) if (path / name).exists()]
    if taken and not _holds_a_report(path):
        raise BadOption(
            f"{path / taken[0]} is not part of a report, and would be lost; name another folder"
        )
    return path


def write_data(report: Report, folder: Path) -> None:
    """Writes the figures, and removes any page or chart that showed earlier ones."""
    data = report.to_dict()
    write_atomically(folder / "results.json", json.dumps(data, ensure_ascii=False, indent=1) + "\n")
    write_atomically(folder / "results.csv", _csv(report, data["rows"]))
    for name in _VIEWS:
        (folder / name).unlink(missing_ok=True)


def write_all(report: Report, folder: Path) -> None:
    from wordsieve.analysis.study.charts import draw

    write_data(report, folder)
    drawn = {}
    for name in CHARTS:
        for kind, image in draw(name, report).items():
            write_atomically(folder / f"{name}.{kind}", image)
            if kind == "svg":
                drawn[name] = image
    write_atomically(folder / "summary.md", "\n\n".join(_markdown(report, drawn)) + "\n")
    write_atomically(folder / "index.html", _page(report, drawn))


def _holds_a_report(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / "results.json").read_bytes())["format"] == FORMAT)
    except (OSError, ValueError, LookupError, TypeError):
        return False


def _csv(report: Report, rows: list[dict[str, object]]) -> str:
    about = ("template", "answers", "mode", "max_guesses")
    figures = (
        "status opener total mean worst within_4 within_limit over_limit proven lower_bound "
        "gap gap_to seconds peak_memory nodes error"
    )
    turns = max((row.worst for row in report.rows), default=0)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    wins = [f"wins_{turn + 1}" for turn in range(turns)]
    writer.writerow(["list", "strategy", *about, *figures.split(), *wins])
    for row, fields in zip(report.rows, rows, strict=True):
        cells = [row.list, row.strategy, *(report.lists[row.list][name] for name in about)]
        cells += [fields[name] for name in figures.split()]
        cells += [*row.distribution, *[0 if row.worst else None] * (turns - row.worst)]
        writer.writerow(map(_cell, cells))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # Or a spreadsheet would run it as a formula.
    return round(value, 6) if isinstance(value, float) else value


def _page(report: Report, drawn: Mapping[str, bytes]) -> str:
    import jinja2

    environment = jinja2.Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    return template.render(
        title=TITLE,
        introduction=introduction(report),
        sections=sections(report),
        captions=CHARTS,
        images={name: base64.b64encode(image).decode() for name, image in drawn.items()},
    )


def _markdown(report: Report, drawn: Mapping[str, bytes]) -> Iterator[str]:
    yield f"# {TITLE}"
    yield _escaped(introduction(report))
    for section in sections(report):
        yield f"## {section.title}"
        if section.text:
            yield _escaped(section.text)
        if section.points:
            yield "\n".join(f"- {_escaped(point)}" for point in section.points)
        yield from (f"![{CHARTS[name]}]({name}.svg)" for name in section.charts if name in drawn)
        for table in section.tables:
            if table.long:
                yield f"<details><summary>{table.caption}</summary>"
                yield f"{_markdown_table(table)}\n\n</details>"
            else:
                yield f"{table.caption}:"
                yield _markdown_table(table)


def _markdown_table(table: Table) -> str:
    header, *rows = (f"| {' | '.join(map(_escaped, row))} |" for row in (table.header, *table.rows))
    rule = "".join("|---" + ":" * (side == "r") for side in table.align) + "|"
    return "\n".join([header, rule, *rows])


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", text)
