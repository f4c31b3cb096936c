"""Get a nudge that does not give the game away.

Level 1 says how many words are left, and whether a win is still sure. Level 2 adds some letters
worth testing. Only level 3 shows a word: the best guess.

Examples:
    wordsieve hint crane:BYBBG
    wordsieve hint crane:BYBBG --level 2
"""

from argparse import Namespace
from collections.abc import Callable

from wordsieve.advice.hint import LEVELS, Hint, hint
from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_so_far, show_title
from wordsieve.cli.clues import add_clues, add_image, boards_after
from wordsieve.cli.game_options import add_game_options, load_game
from wordsieve.cli.parsing import Parser, add_json, whole_number
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, solving


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    add_image(parser)
    level, about = whole_number(1, LEVELS), "1, 2 or 3: how much to tell (default: 1)"
    parser.add_argument("--level", metavar="N", type=level, default=1, help=about)
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    at = boards_after(load_game(args), args)
    with solving(args) as options:
        found = hint(at, args.level, **options)
    terminal.notes(found.notes)
    if args.json:
        terminal.say_json(found.to_dict())
    else:
        show_title(at, args)
        show_so_far(at)
        for remark in found.remarks:
            terminal.paragraph(remark)
    return DONE


class Hints:
    """At a prompt, each hint on a position says what the last one did not."""

    def __init__(self, hint_of_level: Callable[[int], Hint]) -> None:
        self._hint_of_level = hint_of_level
        self._last: Hint | None = None

    @property
    def has_shown_guess(self) -> bool:
        return bool(self._last and self._last.guess)

    def start_again(self) -> None:
        self._last = None

    def show_next(self, _: str = "") -> None:
        level, said = (self._last.level, self._last.remarks) if self._last else (0, ())
        self._last = self._hint_of_level(min(level + 1, LEVELS))
        for remark in [r for r in self._last.remarks if r not in said] or said[-1:]:
            terminal.paragraph(remark)
