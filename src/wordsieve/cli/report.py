"""The `report` command."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from wordsieve.analysis.study.results import Report
from wordsieve.analysis.study.running import report
from wordsieve.analysis.study.sections import MARKS, means
from wordsieve.cli import DONE, INTERRUPTED, NO, terminal
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.tables import Column, show_table
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.cli.values import AsJson, Option, whole_number
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.solver.settings import Interrupted, Progress
from wordsieve.wordlists.bundled import lists

_QUIET_SECONDS = 5  # Between lines of progress, where there is no terminal for a bar.

_game = partial(Option, section="Game")
_LISTS = _game(
    "--list", metavar="NAME", parser=str.lower, help="A bundled game. Repeatable. Default: all."
)
_ANSWERS = _game(metavar="FILE", help="Your own answers. Repeatable.")
_STRATEGIES = Option(
    metavar="NAME",
    parser=str.lower,
    help="A strategy to measure. Repeatable. Default: all.",
    section="Solver",
)
_OUT = Option(metavar="DIR", help="Write the report in this folder.")
_SEEDS = Option(metavar="N", parser=whole_number(1), help="For random's mean. Default 5.")
_NO_ABLATION = Option("--no-ablation", help="Leave out the ablation.")
_RESUME = Option("--resume", help="Keep the runs that the folder holds; make the rest.")
_REDRAW = Option("--redraw", help="Run nothing; draw again from the folder's results.json.")


@dataclass(frozen=True)
class _Games(GameOptions):
    list_name: Annotated[list[str] | None, _LISTS] = None  # type: ignore[assignment]
    answers: Annotated[list[str] | None, _ANSWERS] = None  # type: ignore[assignment]

    def __post_init__(self) -> None:
        """Each game's options are checked as it is loaded."""

    def load_all(self) -> list[Game]:
        names, files = self.list_name or [], self.answers or []
        if not names and not files:
            names = [entry.name for entry in lists() if self.length in (None, entry.length)]
        if not names and not files:
            raise BadOption(f"no bundled list has words of {self.length} letters; give --answers")
        fields: dict[str, Any] = vars(self)
        # What describes the user's own files does not apply to a bundled game beside them.
        own = ("guesses",) if self.exclude else ("guesses", "encoding", "column")
        bundled: dict[str, Any] = fields | dict.fromkeys(own if files else ())
        chosen: list[dict[str, Any]] = [
            *(bundled | {"list_name": name, "answers": None} for name in names),
            *(fields | {"list_name": None, "answers": file} for file in files),
        ]
        each = [GameOptions(**options) for options in chosen]
        each[0].check_stdin(*(file for options in each[1:] for file in options.files))
        return [options.load() for options in each]


@dataclass(frozen=True)
class _Solvers(SolverOptions):
    strategy: Annotated[list[str] | None, _STRATEGIES] = None  # type: ignore[assignment]


def run(
    *,
    out: Annotated[str, _OUT],
    seeds: Annotated[int | None, _SEEDS] = None,
    no_ablation: Annotated[bool, _NO_ABLATION] = False,
    resume: Annotated[bool, _RESUME] = False,
    redraw: Annotated[bool, _REDRAW] = False,
    as_json: AsJson = False,
    games: _Games,
    solver: _Solvers,
) -> int:
    """Measure the strategies on many lists, and write a page of tables, charts and findings.

    By default it takes every bundled list and some minutes, and gives optimal 10 seconds a list.
    results.json and results.csv are saved after every run. The exit status is 1 if a run failed.

    Examples:
        wordsieve report --out study
        wordsieve report --out study --list sparse-100 --list ing-7
        wordsieve report --out study --answers words.txt --mode hard
        wordsieve report --out study --redraw
    """
    if redraw:
        solver.refuse("with --redraw")
        if games != _Games() or seeds or no_ablation or resume:
            raise BadOption("--redraw runs nothing, so it takes only --out; leave out the rest")
        found = Report.load(Path(out, "results.json"))
        found.save(out)
        status = DONE
    else:
        chosen = games.load_all()
        try:
            with solver.running() as given:
                options: dict[str, Any] = {"progress": _progress_lines(), **given}
                if "strategy" in options:
                    options["strategies"] = options.pop("strategy")
                if seeds:
                    options["seeds"] = seeds
                found = report(chosen, out, ablation=not no_ablation, resume=resume, **options)
            status = NO if found.failures else DONE
        except Interrupted as interrupt:
            if interrupt.result is None:
                terminal.notes(["interrupted before any run had finished"])
                raise
            found, status = interrupt.result, INTERRUPTED

    if as_json:
        terminal.say_json(found.to_dict())
    else:
        _show(found)
    rest = [] if found.complete else ["repeat the command with --resume for the remaining runs"]
    terminal.notes(found.failures, [f"wrote {Path(out, 'index.html')}"], rest)
    return status


def _progress_lines() -> Callable[[Progress], None]:
    shown_at, shown = time.monotonic(), None

    def show(progress: Progress) -> None:
        nonlocal shown_at, shown
        if progress != shown and time.monotonic() - shown_at >= _QUIET_SECONDS:
            shown_at, shown = time.monotonic(), progress
            terminal.notes([f"run {progress.done + 1} of {progress.total}, {progress.stage}"])

    return show


def _show(found: Report) -> None:
    table = means(found)
    terminal.say(Styled(table.caption, BOLD))
    strategies = [Column(name, spare=place) for place, name in enumerate(table.header[1:])]
    show_table([Column("list", "left"), *strategies], table.rows)
    for mark, meaning in MARKS.items():
        if any(mark in cell for row in table.rows for cell in row[1:]):
            terminal.say(f"{mark} {meaning}")
    terminal.say()
    for finding in found.findings:
        terminal.paragraph(f"- {finding}", hang="  ")
