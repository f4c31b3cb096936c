"""A report's folder: its data, charts and page, each list's best tree, and the bundle of those."""

import json
import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from wordsieve.errors import BadOption, BadTree
from wordsieve.files import safe_name, write_atomically, writing
from wordsieve.game import Game
from wordsieve.messages import Option, unused
from wordsieve.solver.solve import better_tree_in
from wordsieve.spreadsheets import csv_lines
from wordsieve.study import pages
from wordsieve.study.results import FORMAT, Results
from wordsieve.trees.exporting import export
from wordsieve.trees.formats import loads
from wordsieve.trees.header import Header
from wordsieve.trees.tree import Tree

_CHARTS = "uncertainty guesses distribution wins tree gap gain bits pruning"
CHARTS = _CHARTS.split()
_VIEWS = ("index.html", "summary.md", *(f"{n}.{kind}" for n in CHARTS for kind in ("svg", "png")))
SUBMISSION = "submission"


def report_files(folder: str | os.PathLike[str], lists: Iterable[str]) -> list[Path]:
    """The files that a report on these lists writes, apart from its bundle."""
    files = [Path(folder, name) for name in ("results.json", "results.csv", *_VIEWS)]
    return [*files, *tree_files(folder, lists).values()]


def tree_files(folder: str | os.PathLike[str], lists: Iterable[str]) -> dict[str, Path]:
    """Where each list's best tree goes."""
    stems: dict[str, str] = {}
    for label in lists:
        stems[label] = unused(safe_name(Path(label).stem)[:60], stems.values())
    return {label: Path(folder, "trees", f"{stem}.json") for label, stem in stems.items()}


def prepare(folder: str | os.PathLike[str], games: Mapping[str, Game]) -> Path:
    """Makes the folder, and refuses now what would otherwise fail after all the work."""
    pages.require_extra("jinja2", "matplotlib")
    if os.fspath(folder) in ("", "-"):
        raise BadOption(Option("out"), f" needs the name of a folder, not {os.fspath(folder)!r}")
    path = Path(folder)
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BadOption(f"cannot write in {path}: {cause}", fix="name a folder") from error
    earlier = _lists_of_report(path)
    ours = report_files(path, earlier) if earlier else []
    ours += [file for name, file in tree_files(path, games).items() if _is_for(file, games[name])]
    if taken := [file for file in report_files(path, games) if file not in ours and file.exists()]:
        raise BadOption(
            f"{taken[0]} is not part of a report, and would be lost",
            fix="name another folder",
        )
    return path


def write_data(results: Results, folder: Path) -> None:
    """Writes the figures, and removes any page or chart that showed earlier ones."""
    text = json.dumps(results.to_dict(), ensure_ascii=False, indent=1)
    write_atomically(folder / "results.json", f"{text}\n")
    write_atomically(folder / "results.csv", _as_csv(results))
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


def write_tree(data: bytes, game: Game, file: Path) -> None:
    """Saves a run's tree, unless an earlier run has left a better one of the same game."""
    tree = loads(data, game)
    if not better_tree_in(file, tree):
        with writing(file):
            file.parent.mkdir(exist_ok=True)
        tree.save(file)


def write_submission(results: Results, games: Mapping[str, Game], folder: Path) -> tuple[str, ...]:
    """Bundles the best trees, those of the user's own lists first. Gives notes."""
    files = tree_files(folder, games)
    lists = sorted((row.list for row in results.best_rows), key=lambda n: bool(games[n].name))
    notes = [f"the bundle lacks {name}, which has no tree" for name in games if name not in lists]
    trees = [Tree.load(files[name], games[name]) for name in lists]
    return (*notes, *(export(trees, "bundle", folder / SUBMISSION) if trees else ()))


def _as_csv(results: Results) -> Iterable[str]:
    rows = [
        {name: round(x, 6) if isinstance(x, float) else x for name, x in row.items()}
        | {"proven": str(row["proven"])}
        for row in results.to_rows()
    ]
    return csv_lines([*rows[0]], rows) if rows else ()


def _lists_of_report(folder: Path) -> list[str]:
    """Those of the report that the folder holds, if it holds one."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        data = json.loads((folder / "results.json").read_bytes())
        if data["format"] == FORMAT:
            return [str(about["list"]) for about in data["lists"]]
    return []


def _is_for(file: Path, game: Game) -> bool:
    """Whether the file is a tree of this game, which only a better one will replace."""
    with suppress(BadTree):
        return Tree.load(file)._is_for(Header.of(game.start()), "total")
    return False
