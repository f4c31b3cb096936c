"""Get a nudge that does not give the game away.

Level 1 says how many words are left, and whether a win is still sure. Level 2 adds some letters
worth testing. Only level 3 shows a word: the best guess.

Examples:
    wordsieve hint crane:BYBBG
    wordsieve hint crane:BYBBG --level 2
"""

from argparse import Namespace

from wordsieve.advice.hint import LEVELS, hint
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser, whole_number


def add_arguments(parser: Parser) -> None:
    options.add_clues(parser)
    options.add_image(parser)
    level, about = whole_number(1, LEVELS), "1, 2 or 3: how much to tell (default: 1)"
    parser.add_argument("--level", metavar="N", type=level, default=1, help=about)
    options.add_json(parser)
    options.add_search(parser, boards=True)


def run(args: Namespace) -> int:
    at = inputs.load_position(args)
    with options.solving(args) as keywords:
        found = hint(at, args.level, **keywords)
    terminal.notes(found.notes)
    if args.json:
        terminal.say_json(found)
    else:
        screen.show_title(at, args)
        screen.show_so_far(at)
        for remark in found.remarks:
            terminal.paragraph(remark)
    return DONE
