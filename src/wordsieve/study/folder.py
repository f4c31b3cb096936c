"""A report's folder: its data, charts, page and summary."""

import json
import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

from wordsieve.errors import BadOption
from wordsieve.files import write_atomically
from wordsieve.messages import Option
from wordsieve.study import pages
from wordsieve.study.document import FORMAT, to_csv, to_json
from wordsieve.study.results import Results

_CHARTS = "uncertainty guesses distribution wins tree gap gain bits pruning"
CHARTS = _CHARTS.split()
_VIEWS = ("index.html", "summary.md", *(f"{n}.{kind}" for n in CHARTS for kind in ("svg", "png")))


def prepare(folder: str | os.PathLike[str]) -> Path:
    """Makes the folder, and refuses now what would otherwise fail after all the work."""
    if not find_spec("matplotlib"):
        raise BadOption(
            "a report needs matplotlib", fix="run pip install matplotlib markdown-it-py"
        )
    if os.fspath(folder) in ("", "-"):
        raise BadOption(Option("out"), f" needs the name of a folder, not {os.fspath(folder)!r}")
    path = Path(folder)
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadOption(f"cannot write in {path}: {cause}", fix="name a folder") from error
    taken = [name for name in ("results.json", "results.csv", *_VIEWS) if (path / name).exists()]
    if taken and not _holds_a_report(path):
        raise BadOption(
            f"{path / taken[0]} is not part of a report, and would be lost",
            fix="name another folder",
        )
    return path


def write_data(results: Results, folder: Path) -> None:
    """Writes the figures, and removes any page or chart that showed earlier ones."""
    write_atomically(folder / "results.json", to_json(results))
    write_atomically(folder / "results.csv", to_csv(results))
    for name in _VIEWS:
        (folder / name).unlink(missing_ok=True)


def write_all(results: Results, folder: Path, *, with_claims: bool) -> None:
    from wordsieve.study import charts  # Matplotlib is slow to import.

    write_data(results, folder)
    drawn = {name: images for name in CHARTS if (images := charts.draw(name, results))}
    for name, images in drawn.items():
        for kind, image in images.items():
            write_atomically(folder / f"{name}.{kind}", image)
    summary = pages.summary(results, charts=drawn, with_claims=with_claims)
    write_atomically(folder / "summary.md", summary)
    svgs = {name: images["svg"] for name, images in drawn.items()}
    write_atomically(folder / "index.html", pages.page(summary, svgs))


def _holds_a_report(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / "results.json").read_bytes())["format"] == FORMAT)
    except (OSError, ValueError, LookupError, TypeError):
        return False
