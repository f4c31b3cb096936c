"""The `solve` command. Its start-up is timed against other solvers, so it does without Rich."""

from typing import Annotated

from wordsieve.cli import DONE, INTERRUPTED, NO, terminal
from wordsieve.cli.board import show_position
from wordsieve.cli.clues import Clues, position_after
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.outcome import show_chart, show_figure, show_tally
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.values import AsJson, Option
from wordsieve.game import Position
from wordsieve.solver import Solution, solve
from wordsieve.solver.settings import Interrupted
from wordsieve.trees import Tally


def run(
    clues: Clues = None,
    *,
    opener: Annotated[str | None, Option(metavar="WORD", help="Start with this guess.")] = None,
    out: Annotated[str | None, Option(metavar="FILE", help="Write the tree here.")] = None,
    as_json: AsJson = False,
    game: GameOptions,
    solver: SolverOptions,
) -> int:
    """Build a whole decision tree, by default with the lowest total there is.

    At the time limit, 60 seconds by default, or on Ctrl-C, it gives the best tree so far and says
    that it is not proven. The exit status is 1 if no tree keeps to the guess limit.

    Examples:
        wordsieve solve --list original --out tree.json
        wordsieve solve --list original --opener salet --mode hard
        wordsieve solve --strategy entropy crane:BBBBB
        wordsieve solve --answers words.txt --length 6 --json
    """
    if out is not None:
        check_destination(out, game.files)
    position = position_after(game.load(), clues)
    status = DONE
    try:
        with solver.running() as options:
            solution = solve(position, opener=opener, **options)
    except Interrupted as interrupt:
        if interrupt.result is None:
            terminal.notes(["interrupted before any tree was found"])
            raise
        solution, status = interrupt.result, INTERRUPTED

    if out is not None and solution.tree:
        solution.tree.save(out)
    terminal.notes(position.notes, solution.notes)
    if as_json:
        terminal.say_json(solution.to_dict())
    else:
        _show(position, solution, opener)
    if out is not None:
        terminal.notes([f"wrote {out}" if solution.tree else f"{out} was not written"])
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
