"""Play a game against an answer that wordsieve picks, and get its review at the end.

Type each guess. /hint gives a hint, and each one tells more. The same --seed gives a friend the
same puzzle, on the same list.

Examples:
    wordsieve practice
    wordsieve practice --seed 7 --mode hard
    wordsieve practice --boards 4
"""

import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout

from wordsieve.advice.hint import Hint, hint
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser, whole_number
from wordsieve.cli.prompt import Command, Hints, Prompt, check_stdin_is_free
from wordsieve.cli.review import show_review
from wordsieve.messages import Word, joined, say
from wordsieve.reviews.practice import Practice, practice


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    about = "the number of the puzzle (default: a new one)"
    add("--seed", dest="puzzle", metavar="N", type=whole_number(0), help=about)
    add("--answer", metavar="WORD", help="set the answer yourself, or each board's")
    options.add_json(parser)
    options.add_goal(parser)
    options.add_game(parser, boards=True)
    options.add_resources(parser)


def run(args: Namespace) -> int:
    check_stdin_is_free(args)
    game = practice(
        inputs.load_game(args), seed=args.puzzle, answer=args.answer, boards=args.boards
    )
    with redirect_stdout(sys.stderr) if args.json else nullcontext():
        game = _Host(game, args).play()
    if not game.clues:
        terminal.notes([say("the answer was {}", joined(map(Word, game._secret)))])
        return DONE
    with options.solving(args) as keywords:
        review = game.review(**keywords)
    terminal.notes(review.notes)
    if args.json:
        terminal.say_json(review.to_dict() | {"seed": game.seed})
    else:
        show_review(review)
    return DONE


class _Host:
    def __init__(self, game: Practice, args: Namespace) -> None:
        self._game, self._args, self._hints = game, args, Hints(self._hint)

    def play(self) -> Practice:
        at, seed = self._game.position, self._game.seed
        screen.show_title(at, self._args)
        puzzle = "" if seed is None else f"This is puzzle {seed}; --seed {seed} gives it again. "
        terminal.paragraph(f"{puzzle}Type a guess, /hint for a hint, or /quit to give up.")
        terminal.say()
        commands = {"hint": Command(self._hints.show_next, "get a hint; each tells more")}
        Prompt(at.game, commands, {"WORD": "make a guess"}).run(self._question, self._take)
        return self._game

    def _question(self) -> str | None:
        limit = self._game.position.game.max_guesses
        turn = f"Guess {len(self._game.clues) + 1}{f' of {limit}' if limit else ''}: "
        return None if self._game.over else turn

    def _take(self, line: str) -> None:
        if line:
            self._game = self._game.guess(line)
            self._hints.start_again()
            terminal.say()
            screen.show_so_far(self._game.position)

    def _hint(self, level: int) -> Hint:
        with options.solving(self._args) as keywords:
            return hint(self._game.position, level, **keywords)
