"""List the best opening words, and prove that no other word belongs among them.

Each opener is judged by the best tree that starts with it. There is no time limit unless you give
one. At the limit, or on Ctrl-C, it gives the table so far and says that this is not proven. The
exit status is 1 if no opener wins every game within the guess limit.

Examples:
    wordsieve rank --list original
    wordsieve rank --openers favourites.txt --mode hard
    wordsieve rank --objective wins --max-guesses 3
    wordsieve rank --opener parse --top 5
    wordsieve rank --strategy entropy --top 20 --csv
    wordsieve rank --top 100 --checkpoint nyt.checkpoint
"""

import sys
from argparse import Namespace

from wordsieve.cli import DONE, INTERRUPTED, NO, inputs, options, screen, terminal
from wordsieve.cli.destination import refuse_inputs
from wordsieve.cli.parsing import Parser, whole_number
from wordsieve.cli.progress import with_time_left
from wordsieve.cli.tables import Column, figure, show_table
from wordsieve.errors import BadOption
from wordsieve.messages import counted
from wordsieve.solver.rank import RankedOpener, Ranking, rank
from wordsieve.solver.settings import Interrupted

_CSV_COLUMNS = ("guess", "total", "mean", "over_limit", "list", "mode", "strategy", "proven")
_MORE_CSV_COLUMNS = {"wins": ("wins", "chance"), "worst": ("worst",)}


def add_arguments(parser: Parser) -> None:
    options.add_clues(parser)
    add = parser.add_argument
    add("--top", metavar="N", type=whole_number(1), help="rows (default: 10, or all --openers)")
    add("--openers", metavar="FILE", help="rank just these words")
    options.add_json(parser)
    add("--csv", action="store_true", help="print the result as CSV")
    options.add_search(parser, opener="rank the guess that follows these")
    options.add_long_run(parser)


def run(args: Namespace) -> int:
    if args.json and args.csv:
        raise BadOption("--json and --csv each choose the output", fix="give one of them")
    at, status = inputs.load_position(args), DONE
    position = at.positions[0]
    words = None if args.openers is None else inputs.read_words(at.game, args, args.openers)
    try:
        with options.solving(args, position.weights) as keywords:
            refuse_inputs(args, filter(None, [args.checkpoint]), but="checkpoint")
            if progress := keywords.get("progress"):
                keywords["progress"] = with_time_left(progress)
            ranking = rank(
                position,
                top=args.top or (None if words else 10),
                openers=words,
                opener=args.opener,
                checkpoint=args.checkpoint,
                scheduler=args.scheduler,
                **keywords,
            )
    except Interrupted as interrupt:
        ranking, status = interrupt.result, INTERRUPTED

    terminal.notes(position.notes, ranking.notes)
    if args.json:
        terminal.say_json(ranking)
    elif args.csv:
        _write_csv(ranking)
    else:
        screen.show_title(at, args)
        screen.show_so_far(at)
        _show(ranking, familiar="familiar" in args)
    return status or (NO if ranking.feasible is False else DONE)


def _show(ranking: Ranking, familiar: bool) -> None:
    position = ranking.position
    if ranking.openers:
        _show_openers(ranking)
        terminal.say()
    among = counted(ranking.considered, "opener")
    if ranking.opening:
        among = counted(ranking.considered, "guess", "guesses")
        among += f" after {', '.join(ranking.opening)}"
    if ranking.feasible is False:
        tree = "a tree of familiar words" if familiar else "a tree"
        screen.show_no_tree(position, f"Of {among}, none has {tree} that")
        return
    if ranking.proven:
        lowest = f"each {screen.measure(position)} is the lowest"
        exact = lowest if ranking.objective == "total" else "each is exact"
        claim = exact if len(ranking) == ranking.considered else f"the best of {among}"
        terms = ", with familiar words" if familiar else ""
        verdict = f"yes: {claim} (on {screen.basis(position)}{terms})"
    elif ranking.unsettled:
        verdict = f"no: {ranking.unsettled:,} of {among} unsettled"
    else:
        verdict = f"no: these are the {ranking.strategy} strategy's figures"
    screen.show_figure("Answers", f"{ranking.answers:,}")
    screen.show_figure("Proven", verdict)
    screen.show_figure("Search", f"{ranking.strategy}, {ranking.seconds:.2f} s")


def _show_openers(ranking: Ranking) -> None:
    places = [f"{place}" if row.feasible else "-" for place, row in enumerate(ranking, 1)]
    columns = {
        Column("#", spare=3): places,
        Column("next" if ranking.opening else "opener", "left"): [row.guess for row in ranking],
    }
    if ranking.objective == "wins":
        columns[Column("wins")] = [figure(row.wins) for row in ranking]
        columns[Column("chance", spare=2)] = [figure(_chance(row), ".2%") for row in ranking]
    columns[Column("worst")] = [figure(row.worst) for row in ranking]
    if ranking.position.weights:  # A total by weight means nothing to a reader.
        columns[Column("mean")] = [_figure(row, row.mean, ".4f") for row in ranking]
    else:
        columns[Column("total")] = [_figure(row, row.total, ",") for row in ranking]
        columns[Column("mean", spare=1)] = [figure(row.mean, ".4f") for row in ranking]
    if any(row.over_limit for row in ranking):
        columns[Column("over limit", spare=4)] = [figure(row.over_limit) for row in ranking]
    show_table(columns)


def _figure(row: RankedOpener, value: float | None, form: str) -> str:
    return figure(value, form) if row.feasible else "no tree"


def _chance(row: RankedOpener) -> float | None:
    return 1.0 if row.chance is None and row.feasible else row.chance


def _write_csv(ranking: Ranking) -> None:
    from wordsieve.spreadsheets import csv_lines

    columns = [*_CSV_COLUMNS, *_MORE_CSV_COLUMNS.get(ranking.objective, ())]
    shared = {"list": ranking.label, "mode": ranking.mode, "strategy": ranking.strategy}
    rows = []
    for row in ranking:
        figures = {**row.to_dict(), "chance": _chance(row)} if row.feasible else {}
        cells = {name: f"{x:.6f}" if isinstance(x, float) else x for name, x in figures.items()}
        rows.append({**cells, **shared, "guess": row.guess, "proven": ranking.proven})
    sys.stdout.writelines(csv_lines(columns, rows))
