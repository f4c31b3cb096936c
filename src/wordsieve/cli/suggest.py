"""Show the best next guesses after some clues.

A guess's total is the guesses still to be made, summed over the candidates, and its mean is
that per candidate. Colours may also be 0, 1 and 2, the coloured squares, or . - _ for grey.

Examples:
    wordsieve suggest
    wordsieve suggest crane:BYBBG
    wordsieve suggest crane -y--g --mode hard --top 10
    wordsieve suggest --familiar --past past-answers.txt
    wordsieve suggest --tree tree.json salet:BBYBB
    wordsieve suggest --boards 2 crane:BYBBG/GBBBB
"""

from argparse import Namespace

from wordsieve.cli import terminal
from wordsieve.cli.advice import add_top, show_advice
from wordsieve.cli.board import show_position
from wordsieve.cli.clues import add_clues, position_after
from wordsieve.cli.game_options import add_game_options, load_game, load_game_and_tree
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, solving
from wordsieve.cli.status import DONE
from wordsieve.solver.suggest import suggest


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    add_top(parser)
    parser.add_argument("--tree", metavar="FILE", help="look the guess up in this tree")
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.tree is None:
        game, tree = load_game(args), None
    else:
        game, tree = load_game_and_tree(args, args.tree)
    if tree and tree.header:
        terminal.notes(tree.header.mismatches(game))
    if tree and "objective" not in args:
        args.objective = tree.objective  # For when the clues leave the tree.
    position = position_after(game, args.clues, tree)
    with solving(args) as options:
        advice = suggest(position, top=args.top, tree=tree, **options)
    terminal.notes(position.notes, advice.notes)
    if args.json:
        terminal.say_json(advice.to_dict())
    else:
        show_position(position, advice.objective, "familiar" in args)
        if not position.won:
            show_advice(advice, "familiar" in args)
    return DONE
