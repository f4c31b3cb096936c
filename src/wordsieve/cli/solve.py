"""Build a whole decision tree, by default with the lowest total there is.

At the time limit, 60 seconds by default, or on Ctrl-C, it gives the best tree so far and says
that it is not proven. The exit status is 1 if no tree keeps to the guess limit, and 2 if a
certificate that was asked for could not be made. The tree is then still given.

Examples:
    wordsieve solve --list original --out tree.json
    wordsieve solve --list original --opener salet --mode hard
    wordsieve solve --opener salet --out tree.json --certificate tree.cert
    wordsieve solve --objective wins --max-guesses 4 --opener tenor
    wordsieve solve --opener parse,clint --past past-answers.txt
    wordsieve solve --strategy entropy crane:BBBBB
    wordsieve solve --answers words.txt --length 6 --json
"""

from argparse import Namespace

from wordsieve.cli import terminal
from wordsieve.cli.board import show_position
from wordsieve.cli.clues import add_clues, position_after
from wordsieve.cli.destination import check_destination, same_file
from wordsieve.cli.game_options import add_game_options, game_files, load_game
from wordsieve.cli.outcome import show_chart, show_figure, show_tally
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import (
    add_goal_options,
    add_long_run_options,
    add_solver_options,
    goal,
    solving,
)
from wordsieve.cli.status import BAD_INPUT, DONE, INTERRUPTED, NO
from wordsieve.errors import BadOption
from wordsieve.solver.settings import Interrupted
from wordsieve.solver.solve import Solution, solve

_BETTER = {
    "total": "has a lower total",
    "wins": "wins more often",
    "worst": "has a smaller worst case, or the same and a lower total",
}


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    parser.add_argument("--out", metavar="FILE", help="write the tree here")
    parser.add_argument("--certificate", metavar="FILE", help="write here why no tree does better")
    add_json(parser)
    add_goal_options(parser, opener="start with these guesses, whatever the colours")
    add_game_options(parser)
    add_solver_options(parser)
    add_long_run_options(parser)


def run(args: Namespace) -> int:
    inputs = [*game_files(args), *filter(None, [args.checkpoint])]
    if args.out is not None:
        check_destination(args.out, inputs)
    if args.certificate is not None:
        check_destination(args.certificate, inputs, "--certificate")
        if args.out is not None and same_file(args.out, args.certificate):
            raise BadOption("--out and --certificate name the same file", fix="give each its own")
    position = position_after(load_game(args), args.clues)
    status = DONE
    try:
        with solving(args) as options:
            solution = solve(
                position,
                opener=args.opener,
                checkpoint=args.checkpoint,
                scheduler=args.scheduler,
                certificate=args.certificate,
                **options,
            )
    except Interrupted as interrupt:
        if interrupt.result is None:
            terminal.notes(["interrupted before any tree was found"])
            raise
        solution, status = interrupt.result, INTERRUPTED

    if args.out is not None and solution.tree:
        solution.tree.save(args.out)
    refused = solution.certified is False
    terminal.notes(position.notes, solution.notes[:-1] if refused else solution.notes)
    if args.json:
        terminal.say_json(solution.to_dict())
    else:
        show_position(position, **goal(args))
        _show(solution, familiar="familiar" in args)
    if args.out is not None:
        terminal.notes([f"wrote {args.out}" if solution.tree else f"{args.out} was not written"])
    if solution.certified:
        terminal.notes([f"wrote {args.certificate}"])
    if refused:
        terminal.error(solution.notes[-1])
        return status or BAD_INPUT
    return NO if solution.feasible is False else status


def _show(solution: Solution, familiar: bool) -> None:
    tree = "tree of familiar words" if familiar else "tree"
    if solution.opening:
        tree += f" that starts with {', '.join(solution.opening)}"
    if solution.feasible is False:
        terminal.paragraph(
            f"No {tree} wins every game within the limit. "
            "A higher --max-guesses, or none, would allow one."
        )
    if solution.opener is None:
        return
    show_figure("Opener", ", ".join(solution.opening) or solution.opener)
    show_tally(solution._tally)
    if solution.proven:
        show_figure("Proven", f"yes: no {tree} {_BETTER[solution.objective]}")
    elif solution.objective == "total":
        show_figure("Proven", f"no: the lower bound is {solution.lower_bound:,}")
    else:
        show_figure("Proven", f"no: perhaps another {tree} {_BETTER[solution.objective]}")
    show_figure(
        "Search", f"{solution.strategy}, {solution.seconds:.2f} s, {solution.kernel} kernel"
    )
    show_chart(solution._tally, len(solution.position.clues))
