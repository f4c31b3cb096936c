"""Build a whole decision tree, by default with the lowest total there is.

At the time limit, 60 seconds by default, or on Ctrl-C, it gives the best tree so far and says
that it is not proven. The exit status is 1 if no tree keeps to the guess limit.

Examples:
    wordsieve solve --list original --out tree.json
    wordsieve solve --list original --opener salet --mode hard
    wordsieve solve --strategy entropy crane:BBBBB
    wordsieve solve --answers words.txt --length 6 --json
"""

from argparse import Namespace

from wordsieve.cli import terminal
from wordsieve.cli.board import show_position
from wordsieve.cli.clues import add_clues, position_after
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import add_game_options, game_files, load_game
from wordsieve.cli.outcome import show_chart, show_figure, show_tally
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import add_solver_options, solving
from wordsieve.cli.status import DONE, INTERRUPTED, NO
from wordsieve.game import Position
from wordsieve.solver import Interrupted, Solution, solve
from wordsieve.trees import Tally


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    parser.add_argument("--opener", metavar="WORD", help="start with this guess")
    parser.add_argument("--out", metavar="FILE", help="write the tree here")
    add_json(parser)
    add_game_options(parser)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.out is not None:
        check_destination(args.out, game_files(args))
    position = position_after(load_game(args), args.clues)
    status = DONE
    try:
        with solving(args) as options:
            solution = solve(position, opener=args.opener, **options)
    except Interrupted as interrupt:
        if interrupt.result is None:
            terminal.notes(["interrupted before any tree was found"])
            raise
        solution, status = interrupt.result, INTERRUPTED

    if args.out is not None and solution.tree:
        solution.tree.save(args.out)
    terminal.notes(position.notes, solution.notes)
    if args.json:
        terminal.say_json(solution.to_dict())
    else:
        _show(position, solution, args.opener)
    if args.out is not None:
        terminal.notes([f"wrote {args.out}" if solution.tree else f"{args.out} was not written"])
    return status if solution.feasible else NO


def _show(position: Position, solution: Solution, opener: str | None) -> None:
    show_position(position)
    start = f" that starts with {position.game.word(opener)}" if opener is not None else ""
    if solution.opener is None:
        terminal.paragraph(
            f"No tree{start} wins every game within the limit. "
            "A higher --max-guesses, or none, would allow one."
        )
        return
    tally = Tally(solution.distribution, position.guesses_left)
    show_figure("Opener", solution.opener)
    show_tally(tally)
    if solution.proven:
        show_figure("Proven", f"yes: no tree{start} has a lower total")
    else:
        show_figure("Proven", f"no: the lower bound is {solution.lower_bound:,}")
    show_figure(
        "Search", f"{solution.strategy}, {solution.seconds:.2f} s, {solution.kernel} kernel"
    )
    show_chart(tally, len(position.clues))
