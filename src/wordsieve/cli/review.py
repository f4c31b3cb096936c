"""Grade a game, finished or not, against best play; or a whole file of games.

Each guess gets a grade, from best to blunder. Its cost is the extra guesses that it takes on
average, and its risk is the chance of winning that it threw away. Luck is the share of the
candidates that would have left more words: 50 is average.

Examples:
    wordsieve review crane moist joist
    wordsieve review crane moist --answer joist
    wordsieve review crane:BBBBB moist:BGGGG
    wordsieve review crane moist joist --share -
    wordsieve review --image screenshot.png
    wordsieve review --boards 2 crane moist vigor --answer moist,vigor
    wordsieve review --batch games.csv --out summary.html
"""

import os
import re
import sys
from argparse import Namespace

from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_title
from wordsieve.cli.clues import add_image, pictured_clues, start_of
from wordsieve.cli.game_options import add_game_options, check_stdin, game_files, load_game
from wordsieve.cli.grades import show_review
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, solving
from wordsieve.decoding import decode
from wordsieve.errors import BadList, BadOption
from wordsieve.files import read_bytes, reading
from wordsieve.game.typed import split_guesses
from wordsieve.reviews.review import Reviewer
from wordsieve.system import END_OF_INPUT

_MOST_SHARE_BYTES = 2**16


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s GUESS... | --image FILE | --batch FILE [OPTIONS]"
    add = parser.add_argument
    about = "the words played, or clues as crane:BYBBG"
    add("words", metavar="GUESS", nargs="*", default=(), help=about)
    add("--answer", metavar="WORD", help="the answer, or each board's (default: the last guess)")
    add("--share", metavar="TEXT", help="the shared grid, a file of it, or - to paste it")
    add_image(parser)
    add("--batch", metavar="FILE", help="grade the game on each row of this table")
    about = "with --batch: write each turn as .csv or .jsonl, or the summary as .html"
    add("--out", metavar="FILE", help=about)
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.batch is not None:
        if args.words or {args.answer, args.share, args.image} != {None}:
            raise BadOption("--batch takes its games from the file", fix="leave out the other one")
        from wordsieve.cli.batches import review_file

        return review_file(args)
    if args.out is not None:
        raise BadOption("--out goes with --batch", fix="use --json for one game")
    check_stdin(args.share, *game_files(args))
    at, text = start_of(load_game(args), args), _share_text(args.share)
    guesses = [*pictured_clues(at.game, args), *filter(None, split_guesses(at.game, args.words))]
    with solving(args) as options:
        review = Reviewer(at, None, options).review(guesses, args.answer, text)
    terminal.notes(review.notes)
    if args.json:
        terminal.say_json(review.to_dict())
    else:
        show_title(review._at, args)
        show_review(review)
    return DONE


def _share_text(source: str | None) -> str | None:
    if source is None:
        return None
    if source == "-" and sys.stdin.isatty():
        terminal.notes([f"paste the share text, then press {END_OF_INPUT} on a line of its own"])
    if source == "-" or os.path.exists(source):  # noqa: PTH110 (Path's raises on a long text.)
        with reading(source, BadOption, "give the share text, or a file of it"):
            data = read_bytes(source, _MOST_SHARE_BYTES)
    elif source.isascii() and not re.search(r"square:|::|&\w+/", source):
        raise BadOption(f"--share {source[:40]!r} is no file, and has no coloured squares")
    else:
        return source
    if len(data) > _MOST_SHARE_BYTES:
        raise BadOption(
            f"--share has over {_MOST_SHARE_BYTES >> 10} KiB", fix="give one game's grid"
        )
    try:
        text, notes = decode(data)
    except BadList as error:
        cause = "cannot read --share: ", error.message.without_fix()
        raise BadOption(*cause, fix="paste the text, or save it as UTF-8") from None
    terminal.notes(notes)
    return text
