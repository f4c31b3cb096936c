"""Rank openers by total, by default with a proof that no other word belongs in the table.

There is no time limit unless you give one. At the limit, or on Ctrl-C, it gives the table so
far and says that it is not proven. The exit status is 1 if no opener has a tree.

Examples:
    wordsieve rank --list original
    wordsieve rank --openers favourites.txt --mode hard
    wordsieve rank --strategy entropy --top 20 --csv
    wordsieve rank --top 100 --checkpoint nyt.checkpoint
"""

import sys
from argparse import Namespace

from wordsieve.cli import terminal
from wordsieve.cli.board import show_position
from wordsieve.cli.clues import add_clues, position_after
from wordsieve.cli.game_options import add_game_options, load_game, load_game_and_words
from wordsieve.cli.outcome import show_figure
from wordsieve.cli.parsing import Parser, add_json, whole_number
from wordsieve.cli.solver_options import add_solver_options, solving
from wordsieve.cli.status import DONE, INTERRUPTED, NO
from wordsieve.cli.time_left import with_time_left
from wordsieve.errors import BadOption
from wordsieve.messages import counted
from wordsieve.solver import Interrupted, Ranking, rank


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    add = parser.add_argument
    add("--top", metavar="N", type=whole_number(1), help="how many (default: 10, or all --openers)")
    add("--openers", metavar="FILE", help="rank just these words")
    add("--checkpoint", metavar="FILE", help="save work here, and resume from it")
    add("--scheduler", metavar="ADDRESS", help="use the workers of this Dask scheduler")
    add_json(parser)
    add("--csv", action="store_true", help="print the result as CSV")
    add_game_options(parser)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.json and args.csv:
        raise BadOption("--json and --csv each choose the output; give one of them")
    game, words = (
        (load_game(args), None) if args.openers is None else load_game_and_words(args, args.openers)
    )
    position = position_after(game, args.clues)
    status = DONE
    try:
        with solving(args) as options:
            if progress := options.get("progress"):
                options["progress"] = with_time_left(progress)
            ranking = rank(
                position,
                top=args.top or (None if words else 10),
                openers=words,
                checkpoint=args.checkpoint,
                scheduler=args.scheduler,
                **options,
            )
    except Interrupted as interrupt:
        ranking, status = interrupt.result, INTERRUPTED

    terminal.notes(position.notes, ranking.notes)
    if args.json:
        terminal.say_json(ranking.to_dict())
    elif args.csv:
        _write_csv(ranking)
    else:
        _show(ranking)
    return status or (NO if ranking.feasible is False else DONE)


def _show(ranking: Ranking) -> None:
    show_position(ranking.position)
    if ranking.openers:
        _show_openers(ranking)
        terminal.say()
    among = counted(ranking.considered, "opener")
    if ranking.feasible is False:
        terminal.paragraph(
            f"Of {among}, none has a tree that wins every game within the limit. "
            "A higher --max-guesses, or none, would allow one."
        )
        return
    if ranking.proven:
        every = len(ranking) == ranking.considered
        verdict = "yes: each total is the lowest" if every else f"yes: the best of {among}"
    elif ranking.unsettled:
        verdict = f"no: {ranking.unsettled:,} of {among} unsettled"
    else:
        verdict = f"no: these are the {ranking.strategy} strategy's totals"
    show_figure("Answers", f"{len(ranking.position.candidates):,}")
    show_figure("Proven", verdict)
    show_figure("Search", f"{ranking.strategy}, {ranking.seconds:.2f} s")


def _show_openers(ranking: Ranking) -> None:
    from wordsieve.cli.tables import Column, show_table

    columns = [Column("#", spare=2), Column("opener", "left"), Column("total")]
    columns.append(Column("mean", spare=1))
    if any(row.over_limit for row in ranking):
        columns.append(Column("over limit"))
    rows = (
        [f"{place}", row.guess, f"{row.total:,}", f"{row.mean:.4f}", f"{row.over_limit:,}"]
        if row.feasible
        else ["-", row.guess, "no tree", "-", "-"]
        for place, row in enumerate(ranking, 1)
    )
    show_table(columns, rows)


def _write_csv(ranking: Ranking) -> None:
    import csv

    game = ranking.position.game
    shared = [_as_text(game.label), game.mode, ranking.strategy, str(ranking.proven).lower()]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["guess", "total", "mean", "over_limit", "list", "mode", "strategy", "proven"])
    for row in ranking:
        figures = [row.total, f"{row.mean:.6f}", row.over_limit] if row.feasible else [""] * 3
        writer.writerow([_as_text(row.guess), *figures, *shared])


def _as_text(cell: str) -> str:
    """A spreadsheet would run a file's name or a word such as =1+1 as a formula."""
    return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + cell
