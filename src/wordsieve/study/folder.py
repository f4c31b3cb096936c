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

# The functions of charts.py, which is imported only to draw, since Matplotlib is slow to import.
CHARTS = "uncertainty guesses distribution wins tree gap gain bits pruning".split()  # noqa: SIM905
_VIEWS = ("index.html", "summary.md", *(f"{n}.{kind}" for n in CHARTS for kind in ("svg", "png")))
SUBMISSION = "submission"


def report_files(folder: str | os.PathLike[str], lists: Iterable[str]) -> list[Path]:
    """The files that a report on these lists writes, apart from its bundle."""
    files = [Path(folder, name) for name in ("results.json", "results.csv", *_VIEWS)]
    return [*files, *_tree_files(folder, lists).values()]


def _tree_files(folder: str | os.PathLike[str], lists: Iterable[str]) -> dict[str, Path]:
    """Where each list's best tree goes."""
    stems: dict[str, str] = {}
    for label in lists:
        stems[label] = unused(safe_name(Path(label).stem)[:60], stems.values())
    return {label: Path(folder, "trees", f"{stem}.json") for label, stem in stems.items()}


class Folder:
    """Where a report on some games is written."""

    def __init__(self, name: str | os.PathLike[str], games: Mapping[str, Game]) -> None:
        """Makes the folder, and refuses now what would otherwise fail after all the work."""
        pages.require_extra("jinja2", "matplotlib")
        if os.fspath(name) in ("", "-"):
            raise BadOption(Option("out"), f" needs the name of a folder, not {os.fspath(name)!r}")
        self.path = path = Path(name)
        self.trees = _tree_files(path, games)
        self._games = games
        try:
            path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise BadOption(f"cannot write in {path}: {cause}", fix="name a folder") from error
        ours = _files_of_earlier_report(path)
        ours += [file for label, file in self.trees.items() if _is_for(file, games[label])]
        for file in report_files(path, games):
            if file.exists() and file not in ours:
                raise BadOption(
                    f"{file} is not part of a report, and would be lost", fix="name another folder"
                )

    def write_data(self, results: Results) -> None:
        """Writes the figures, and removes any page or chart that showed earlier ones."""
        text = json.dumps(results.to_dict(), ensure_ascii=False, indent=1)
        write_atomically(self.path / "results.json", f"{text}\n")
        write_atomically(self.path / "results.csv", _as_csv(results))
        for name in _VIEWS:
            (self.path / name).unlink(missing_ok=True)

    def write_all(self, results: Results, *, with_claims: bool) -> None:
        from wordsieve.study import charts

        self.write_data(results)
        drawn = {name: charts.draw(getattr(charts, name), results) for name in CHARTS}
        for name, images in drawn.items():
            for kind, image in images.items():
                write_atomically(self.path / f"{name}.{kind}", image)
        svgs = {name: images["svg"] for name, images in drawn.items() if images}
        summary = pages.summary(results, charts=svgs, with_claims=with_claims)
        write_atomically(self.path / "summary.md", summary)
        write_atomically(self.path / "index.html", pages.page(summary, svgs))

    def write_tree(self, label: str, data: bytes) -> None:
        """Saves a run's tree, unless an earlier run has left a better one of the same game."""
        tree, file = loads(data, self._games[label]), self.trees[label]
        if not better_tree_in(file, tree):
            with writing(file):
                file.parent.mkdir(exist_ok=True)
            tree.save(file)

    def write_submission(self, results: Results) -> tuple[str, ...]:
        """Bundles the best trees, those of the user's own lists first. Gives notes."""
        games = self._games
        lists = sorted((row.list for row in results.best_rows), key=lambda n: bool(games[n].name))
        notes = [f"the bundle lacks {n}, which has no tree" for n in games if n not in lists]
        trees = [Tree.load(self.trees[name], games[name]) for name in lists]
        return (*notes, *(export(trees, "bundle", self.path / SUBMISSION) if trees else ()))


def _as_csv(results: Results) -> Iterable[str]:
    rows = [
        {name: round(x, 6) if isinstance(x, float) else x for name, x in row.items()}
        | {"proven": str(row["proven"])}
        for row in results.to_rows()
    ]
    return csv_lines([*rows[0]], rows) if rows else ()


def _files_of_earlier_report(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        data = json.loads((folder / "results.json").read_bytes())
        if data["format"] == FORMAT:
            return report_files(folder, [str(about["list"]) for about in data["lists"]])
    return []


def _is_for(file: Path, game: Game) -> bool:
    """Whether the file is a tree of this game, which only a better one will replace."""
    with suppress(BadTree):
        return Tree.load(file)._is_for(Header.of(game.start()), "total")
    return False
