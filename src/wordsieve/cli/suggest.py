"""Show the best next guesses after some clues.

A guess's mean is the number of guesses that you can still expect to make, with that one and then
the best play. Colours may also be 0, 1 and 2, the coloured squares, or X, W, . - _ for grey.

Examples:
    wordsieve suggest
    wordsieve suggest crane:BYBBG
    wordsieve suggest crane -y--g --mode hard --top 10
    wordsieve suggest --image screenshot.png
    wordsieve suggest --familiar --past past-answers.txt
    wordsieve suggest --tree tree.json salet:BBYBB
    wordsieve suggest --boards 2 crane:BYBBG/GBBBB
"""

from argparse import Namespace

from wordsieve.advice.suggest import advice_at
from wordsieve.cli import DONE, terminal
from wordsieve.cli.advice import add_top, show_advice
from wordsieve.cli.board import show_so_far, show_title
from wordsieve.cli.clues import add_clues, add_image, boards_after
from wordsieve.cli.game_options import add_game_options, load_game, load_game_and_tree
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, solving
from wordsieve.errors import BadOption


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    add_image(parser)
    add_top(parser)
    parser.add_argument("--tree", metavar="FILE", help="look the guess up in this tree")
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.tree is not None and getattr(args, "boards", 1) > 1:
        raise BadOption("--tree is for one board only", fix="leave it out")
    if args.tree is None:
        game, tree = load_game(args), None
    else:
        game, tree = load_game_and_tree(args, args.tree)
    if tree and tree.header:
        terminal.notes(tree.header.mismatches(game))
    if tree and "objective" not in args:
        args.objective = tree.objective  # For when the clues leave the tree.
    at = boards_after(game, args, tree)
    with solving(args) as options:
        advice = advice_at(at, args.top, tree, None, options)
    terminal.notes(at.notes, advice.notes)
    if args.json:
        terminal.say_json(advice.to_dict())
    else:
        show_title(at, args)
        show_so_far(at)
        if not at.won:
            show_advice(advice)
    return DONE
