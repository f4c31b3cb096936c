"""See what your own opener costs beside the best one, and print a sheet of next guesses.

Give one word, or several with commas between them, which are then played whatever their colours.

Examples:
    wordsieve opener adieu
    wordsieve opener parse,clint --familiar
    wordsieve opener crane --mode hard --out sheet.html
"""

from argparse import Namespace

from wordsieve.advice.opener import opener
from wordsieve.advice.sentences import percent
from wordsieve.advice.sheet import FORMATS
from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_bars, show_heading
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import add_game_options, load_game
from wordsieve.cli.parsing import Parser, add_json, file_format
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, goal, solving
from wordsieve.files import write_atomically
from wordsieve.wordlists.bundled import PLAYERS_LIST


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s WORD[,WORD...] [OPTIONS]"
    parser.add_argument("words", metavar="WORD", nargs="+", help="your first guess, or first few")
    parser.add_argument("--out", metavar="FILE", help="write the sheet, as .html, .md or .csv")
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser, default=PLAYERS_LIST)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    form = args.out is not None and file_format(args.out, FORMATS)
    if form:
        check_destination(args)
    game = load_game(args)
    with solving(args) as options:
        found = opener(game, [word.strip(", ") for word in args.words], **options)
    terminal.notes(found.notes)
    if form:
        write_atomically(args.out, found.sheet(form))
        terminal.notes([f"wrote the sheet to {args.out}"])
    if args.json:
        terminal.say_json(found.to_dict())
        return DONE
    show_heading(game, **goal(args))
    for remark in found.remarks:
        terminal.say()
        terminal.paragraph(remark)
    chances = found.chances[: found.max_guesses]
    wins = [(f"guess {turn}", chance) for turn, chance in enumerate(chances, 1)]
    wins += [("lost", 1 - sum(chances))] * bool(found.lost)
    show_bars("How the games end", wins, percent)
    return DONE
