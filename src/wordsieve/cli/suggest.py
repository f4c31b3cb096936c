"""The `suggest` command."""

from typing import Annotated

from wordsieve.cli import DONE, terminal
from wordsieve.cli.advice import Top, show_advice
from wordsieve.cli.board import show_position
from wordsieve.cli.clues import Clues, position_after
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.values import AsJson, Option
from wordsieve.solver import suggest
from wordsieve.trees.header import mismatches


def run(
    clues: Clues = None,
    *,
    top: Top = 5,
    tree: Annotated[
        str | None, Option(metavar="FILE", help="Look the guess up in this tree.")
    ] = None,
    as_json: AsJson = False,
    game: GameOptions,
    solver: SolverOptions,
) -> int:
    """Show the best next guesses after some clues.

    A guess's total is the guesses still to be made, summed over the candidates, and its mean is
    that per candidate. Colours may also be 0, 1 and 2, the coloured squares, or . - _ for grey.

    Examples:
        wordsieve suggest
        wordsieve suggest crane:BYBBG
        wordsieve suggest crane -y--g --mode hard --top 10
        wordsieve suggest --tree tree.json salet:BBYBB
    """
    lookup, chosen = game.load_tree(tree) if tree is not None else (None, game.load())
    if lookup and lookup.header:
        terminal.notes(mismatches(lookup.header, chosen))
    position = position_after(chosen, clues, lookup)
    with solver.running() as options:
        advice = suggest(position, top=top, tree=lookup, **options)
    terminal.notes(position.notes, advice.notes)
    if as_json:
        terminal.say_json(advice.to_dict())
    else:
        show_position(position)
        if not position.won:
            show_advice(position, advice)
    return DONE
