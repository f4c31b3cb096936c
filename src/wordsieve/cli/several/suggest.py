"""`suggest --boards N`."""

from argparse import Namespace

from wordsieve.boards.advice import suggest
from wordsieve.boards.position import for_one_board
from wordsieve.cli import terminal
from wordsieve.cli.game_options import load_game
from wordsieve.cli.several.screen import show_advice, show_so_far, show_title
from wordsieve.cli.several.starting import boards_of
from wordsieve.cli.solver_options import solving
from wordsieve.cli.status import DONE
from wordsieve.messages import Option


def run(args: Namespace) -> int:
    if args.tree is not None:
        raise for_one_board(Option("tree"))
    at = boards_of(load_game(args), args, args.clues)
    with solving(args) as options:
        advice = suggest(at, top=args.top, **options)
    terminal.notes(at.notes, advice.notes)
    if args.json:
        terminal.say_json(advice.to_dict())
    else:
        show_title(at, args)
        show_so_far(at)
        if not at.won:
            show_advice(advice)
    return DONE
