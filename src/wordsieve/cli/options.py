"""The options that several commands take, and the solver's keywords that they become."""

from argparse import SUPPRESS, Action, Namespace, _ArgumentGroup
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

from wordsieve.cli.parsing import Parser, given, limit, one_of, whole_number
from wordsieve.cli.progress import progress_bar, with_means
from wordsieve.errors import BadOption
from wordsieve.game.boards import MOST
from wordsieve.game.game import GameOptions
from wordsieve.game.rules import MODES
from wordsieve.messages import Option
from wordsieve.wordlists.bundled import BOARDS_LIST, PLAYERS_LIST, PROVEN_LIST

if TYPE_CHECKING:
    from wordsieve.solver.settings import Options

OWN_WORDS = ("answers", "guesses", "guesses_column")
GAME_OPTIONS = ("list", *OWN_WORDS, *GameOptions.__annotations__)
# The arguments, of any command, that name a file to be read.
GAME_FILES = ("answers", "guesses", "exclude", "weights", "past")
OTHER_FILES = ("tree", "trees", "openers", "batch", "share", "image")

_SOLVER = ("objective", "familiar", "strategy", "seed", "time_limit", "threads", "memory")
_STRATEGIES = (
    "optimal, adaptive, entropy, minimax, frequency, random, "
    "or your own function as FILE.py:NAME or MODULE:NAME"
)


def add_clues(parser: Parser) -> None:
    parser.usage = "%(prog)s [CLUE...] [OPTIONS]"
    about = "a guess so far, as crane:BYBBG; G is green, Y yellow, B grey"
    parser.add_argument("clues", metavar="CLUE", nargs="*", default=(), help=about)


def add_image(parser: Parser) -> None:
    about = "read the first clues from this screenshot, a PNG or JPEG"
    parser.add_argument("--image", metavar="FILE", help=about)


def add_top(parser: Parser) -> None:
    about = "how many guesses to show (default: 5)"
    parser.add_argument("--top", metavar="N", type=whole_number(1), default=5, help=about)


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_search(
    parser: Parser, *, opener: str | None = None, boards: bool = False, default: str = PROVEN_LIST
) -> None:
    """The options of a command that searches one game: its goal, the game, and the solver."""
    add_goal(parser, opener)
    add_game(parser, boards=boards, default=default)
    add_solver(parser)


def add_goal(parser: Parser, opener: str | None = None) -> None:
    """The options that say what is best. `opener` is the help of --opener, where it applies."""
    add = parser.add_argument_group("what is best", argument_default=SUPPRESS).add_argument
    about = "the lowest total (the default), the most wins, or the smallest worst case"
    add("--objective", metavar="total|wins|worst", type=str.lower, help=about)
    add("--familiar", action="store_true", help="guess only words of the answer lists")
    if opener:
        add("--opener", metavar="WORD,...", action="append", default=None, help=opener)


class _InOrder(Action):
    """As "append". `own_files` also keeps the order in which --answers and --guesses came."""

    def __call__(self, _: object, args: Namespace, value: Any, flag: str | None = None) -> None:
        vars(args).setdefault(self.dest, []).append(value)
        vars(args).setdefault("own_files", []).append((self.dest, value))


def add_game(
    parser: Parser, *, several: bool = False, boards: bool = False, default: str = PROVEN_LIST
) -> None:
    """With `several`, --list, --answers and --guesses may be repeated. `boards` offers --boards.

    The commands that do so are a player's, and their `default` is the game of today.
    """
    parser.set_defaults(default_list=PLAYERS_LIST if boards else default, boards=1)
    usual = f"{PLAYERS_LIST}, or {BOARDS_LIST} with --boards" if boards else default
    add = parser.add_argument_group("game", argument_default=SUPPRESS).add_argument
    action = "append" if several else "store"
    about = f"from 'wordsieve lists' ({'repeatable' if several else f'default: {usual}'})"
    add("--list", metavar="NAME", action=action, type=str.lower, help=about)
    own = _InOrder if several else "store"
    add("--answers", metavar="FILE", action=own, help="your own answers; - reads standard input")
    add("--guesses", metavar="FILE", action=own, help="your own guesses (default: the answers)")
    add("--mode", metavar="NAME", type=one_of(MODES), help="normal (the default), hard or ultra")
    guess_limit = limit(int, 1, "a whole number above 0")
    add("--max-guesses", metavar="N", type=guess_limit, help="the limit, or none (default: 6)")
    if boards:
        about = f"up to {MOST} boards that share each guess; the limit is then N + 5"
        add("--boards", metavar="N", type=whole_number(1, MOST), help=about)
    add("--first-letter", metavar="L", help="every word starts with it, as in Sutom and Lingo")
    add("--weights", metavar="FILE", help="a word and how likely it is, on each row")
    add("--past", metavar="FILE", help="past answers, which become a tenth as likely")
    add("--exclude", metavar="FILE", help="words that cannot be the answer")

    add = parser.add_argument_group("reading files", argument_default=SUPPRESS).add_argument
    add("--length", metavar="N", type=whole_number(1), help="keep the words of this length")
    add("--column", metavar="NAME", help="the column of a table that has the words")
    add("--guesses-column", metavar="NAME", help="that of the guesses, if it is another")
    add("--weight-column", metavar="NAME", help="that of the weights, if there are several")
    add("--encoding", metavar="NAME", help="of your files, such as cp1251")
    add("--language", metavar="CODE", help="whose letter rules apply, such as tr")
    add("--fold", action="store_true", help="drop accents, as the language's game does")
    add("--alphabet", metavar="TILES", help="the game's own tiles, as in 'a b c ch'")


def add_solver(parser: Parser, *, several: bool = False) -> None:
    """With `several`, --strategy may be repeated, and is a list."""
    group = parser.add_argument_group("solver", argument_default=SUPPRESS)
    add = group.add_argument
    about = f"{_STRATEGIES} ({'repeatable; default: all' if several else 'default: optimal'})"
    add("--strategy", metavar="NAME", action="append" if several else "store", help=about)
    add("--seed", metavar="N", type=whole_number(0), help="for random (default: 42)")
    add_resources(parser, group)
    about = "set a parameter of adaptive (repeatable)"
    add("--tune", metavar="NAME=VALUE", action="append", help=about)


def add_resources(parser: Parser, group: _ArgumentGroup | None = None) -> None:
    add = (group or parser.add_argument_group("solver", argument_default=SUPPRESS)).add_argument
    about = "when the exact search settles for its best so far, or none"
    add("--time-limit", metavar="SECONDS", type=limit(float, 0, "a number of seconds"), help=about)
    add("--threads", metavar="N", type=whole_number(1), help="how many (default: all cores)")
    add("--memory", metavar="SIZE", help="for tables and the cache (default: 1GiB)")


def add_long_run(parser: Parser) -> None:
    add = parser.add_argument_group("long runs").add_argument
    add("--checkpoint", metavar="FILE", help="save work here, and resume from it")
    add("--scheduler", metavar="ADDRESS", help="use the workers of this Dask scheduler")


@contextmanager
def solving(args: Namespace, weights: Sequence[int] | None = None) -> Iterator["Options"]:
    """Yield the solver's keywords, with a progress bar that lasts for the block.

    Where the answers have `weights`, the bar shows means in place of totals.
    """
    from wordsieve.solver.strategies.own import load_strategy  # verify starts sooner without it.

    keywords = given(args, *_SOLVER)
    if isinstance(names := keywords.get("strategy"), list):
        keywords["strategy"] = list(map(load_strategy, names))
    elif names is not None:
        keywords["strategy"] = load_strategy(names)
    if "tune" in args:
        keywords["tuning"] = tuning(args.tune)
    with progress_bar("preparing") as progress:
        if progress:
            keywords["progress"] = with_means(progress, sum(weights)) if weights else progress
        yield cast("Options", keywords)


def refuse_solver(args: Namespace, reason: str, but: Iterable[str] = ()) -> None:
    """Raise if any of the solver's options was given to a command that will not search."""
    for name in given(args, *_SOLVER, "tune"):
        if name not in but:
            raise BadOption(Option(name), f" has no effect {reason}", fix="leave it out")


def tuning(settings: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for setting in settings:
        name, _, value = (text.strip() for text in setting.partition("="))
        if not (name and value):
            raise BadOption(f"--tune takes NAME=VALUE, not {setting!r}")
        if found.setdefault(name, value) != value:
            raise BadOption(f"--tune sets {name} twice", fix="keep one")
    return found
