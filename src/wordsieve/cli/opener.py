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
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.destination import checked_format
from wordsieve.cli.parsing import Parser
from wordsieve.files import write_atomically
from wordsieve.wordlists.bundled import PLAYERS_LIST


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s WORD[,WORD...] [OPTIONS]"
    parser.add_argument("words", metavar="WORD", nargs="+", help="your first guess, or first few")
    parser.add_argument("--out", metavar="FILE", help="write the sheet, as .html, .md or .csv")
    options.add_json(parser)
    options.add_search(parser, default=PLAYERS_LIST)


def run(args: Namespace) -> int:
    form, game = checked_format(args, FORMATS), inputs.load_game(args)
    with options.solving(args) as keywords:
        found = opener(game, [word.strip(", ") for word in args.words], **keywords)
    terminal.notes(found.notes)
    if form:
        write_atomically(args.out, found.sheet(form))
        terminal.notes([f"wrote the sheet to {args.out}"])
    if args.json:
        terminal.say_json(found)
        return DONE
    screen.show_title(found._at, args)
    for remark in found.remarks:
        terminal.say()
        terminal.paragraph(remark)
    chances = found.chances[: found.max_guesses]
    wins = [(f"guess {turn}", chance) for turn, chance in enumerate(chances, 1)]
    losses = [("lost", 1 - sum(chances))] if found.lost else []
    screen.show_bars("How the games end", wins + losses, percent, red=len(losses))
    return DONE
