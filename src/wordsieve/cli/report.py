"""Compare the strategies on some word lists, and write a page of tables, charts and findings.

With no list named it takes the bundled ones, which needs several minutes. Repeat --answers for
each of your own lists. One --guesses serves them all, or each can follow its own --answers. The
optimal strategy gets 10 seconds a list, unless you give a --time-limit.

The folder also gets each list's best tree, under trees/. With --bundle, submission/ holds those
trees with their words and a program that plays them. The exit status is 1 if a run failed.

Examples:
    wordsieve report --out study
    wordsieve report --out study --list sparse-100 --list ing-7
    wordsieve report --out study --answers a.txt --guesses g.txt --answers b.txt --bundle
    wordsieve report --out study --list nyt --strategy entropy --strategy mine.py:best --tree t.json
    wordsieve report --out study --redraw
"""

import time
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordsieve.cli import DONE, INTERRUPTED, NO, inputs, options, terminal
from wordsieve.cli.destination import refuse_inputs
from wordsieve.cli.parsing import Parser, given, whole_number
from wordsieve.cli.tables import Column, show_table
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.solver.settings import STRATEGIES, Interrupted, Progress
from wordsieve.study.folder import SUBMISSION, report_files
from wordsieve.study.pages import MARKS, mean
from wordsieve.study.report import USUAL_LISTS, Report, name_games, report
from wordsieve.wordlists import bundled

_QUIET_SECONDS = 5  # Between lines of progress, where there is no terminal for a bar.


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s --out DIR [OPTIONS]"
    add = parser.add_argument
    add("--out", metavar="DIR", required=True, help="write the report in this folder")
    add("--bundle", action="store_true", help="also write the best trees as a bundle")
    add("--tree", metavar="FILE", action="append", help="a saved tree to add as a row (repeatable)")
    add("--seeds", metavar="N", type=whole_number(1), help="trees in random's mean (default: 100)")
    add("--claims", action="store_true", help="also check some rules of thumb about the method")
    add("--prove-wins", action="store_true", help="take any time to prove the most early wins")
    add("--no-ablation", action="store_true", help="skip trying each adaptive setting off")
    add("--resume", action="store_true", help="keep the runs that the folder holds; make the rest")
    add("--redraw", action="store_true", help="run nothing; draw again from its results.json")
    options.add_json(parser)
    options.add_game(parser, several=True)
    options.add_solver(parser, several=True)


def run(args: Namespace) -> int:
    try:
        found = _redraw(args) if args.redraw else _measure(args)
        status = NO if found.failures and not args.redraw else DONE
    except Interrupted as interrupt:
        if interrupt.result is None:
            terminal.notes(["interrupted before any run had finished"])
            raise
        found, status = interrupt.result, INTERRUPTED
    if args.json:
        terminal.say_json(found)
    else:
        _show(found)
    rest = [] if found.complete else ["repeat the command with --resume for the remaining runs"]
    has_bundle = args.bundle and found.complete and found.best_rows
    written = ["index.html", SUBMISSION] if has_bundle else ["index.html"]
    wrote = (f"wrote {Path(args.out, name)}" for name in written)
    terminal.notes(found.failures, found.notes, wrote, rest)
    return status


def _redraw(args: Namespace) -> Report:
    options.refuse_solver(args, "with --redraw")
    of_a_run = args.tree, args.seeds, args.no_ablation, args.resume, args.bundle, args.prove_wins
    if given(args, *options.GAME_OPTIONS) or any(of_a_run):
        raise BadOption("--redraw runs nothing, so it takes only --out and --claims")
    found = Report.load(Path(args.out, "results.json"))
    found.save(args.out, claims=args.claims)
    return found


def _measure(args: Namespace) -> Report:
    games = _load_games(args)
    with options.solving(args) as solver:
        refuse_inputs(args, report_files(args.out, name_games(games)))
        keywords: dict[str, Any] = {"progress": _progress_lines(), **solver}
        keywords |= {"strategies": keywords.pop("strategy", STRATEGIES), "trees": args.tree or ()}
        keywords |= {"ablation": not args.no_ablation, "claims": args.claims, "resume": args.resume}
        keywords |= {"bundle": args.bundle, "prove_wins": args.prove_wins}
        return report(games, args.out, **keywords, **({"seeds": args.seeds} if args.seeds else {}))


def _load_games(args: Namespace) -> list[Game]:
    length = getattr(args, "length", None)
    names = [name for name in USUAL_LISTS if length in (None, bundled.describe(name).length)]
    if not (games := inputs.load_games(args, names)):
        raise BadOption(f"no bundled list has words of {length} letters", fix="give --answers")
    return games


def _progress_lines() -> Callable[[Progress], None]:
    shown_at, shown = time.monotonic(), None

    def show(progress: Progress) -> None:
        nonlocal shown_at, shown
        if progress != shown and time.monotonic() - shown_at >= _QUIET_SECONDS:
            shown_at, shown = time.monotonic(), progress
            terminal.notes([f"run {progress.done + 1} of {progress.total}, {progress.stage}"])

    return show


def _show(found: Report) -> None:
    cells = {(r.list, r.strategy): mean(r) if r.status == "done" else r.status for r in found.rows}
    columns = {Column("list", "left"): [*found.lists]}
    for place, name in enumerate(found.strategies):
        columns[Column(name, spare=place)] = [cells.get((each, name), "–") for each in found.lists]
    terminal.say(Styled("Mean guesses per game", BOLD))
    show_table(columns)
    for mark, meaning in MARKS.items():
        if mark in "".join(cells.values()):
            terminal.say(f"{mark} {meaning}")
    terminal.say()
    for finding in found.findings:
        terminal.paragraph(f"- {finding}", hang="  ")
