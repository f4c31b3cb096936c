"""Help with a game in progress, at a prompt.

Press Enter to play the suggested word, or type your own; then type its colours. Type ? for the
rest: undo, the words that fit, and how good any word would be.

Examples:
    wordsieve assist
    wordsieve assist --mode hard --past past-answers.txt
    wordsieve assist --opener parse,clint --familiar
    wordsieve assist crane:BYBBG
"""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import reduce

from wordsieve.analysis.typed import is_legal, is_pattern
from wordsieve.cli import terminal
from wordsieve.cli.advice import (
    add_top,
    show_advice,
    show_candidates,
    show_cautions,
    show_suggestions,
)
from wordsieve.cli.board import show_heading, show_rows, tile_row
from wordsieve.cli.clues import add_clues, position_after
from wordsieve.cli.game_options import add_game_options, game_files, load_game
from wordsieve.cli.parsing import Parser
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, goal, solving
from wordsieve.cli.status import DONE
from wordsieve.errors import BadClue, BadOption, IllegalGuess, NoWordFits, WordsieveError
from wordsieve.game import Clue, Correction, Position
from wordsieve.game.clues import split_clue
from wordsieve.messages import counted
from wordsieve.solver import Advice, Suggestion, assess, read_opening, suggest
from wordsieve.system import END_OF_INPUT
from wordsieve.wordlists import bundled

_HELP = {
    "Enter": "play the suggested word",
    "WORD": "play your own word",
    "WORD COLOURS": "both at once, as in crane BYBBG",
    "COLOURS": "the colours of the suggested word",
    "/try WORD": "see how good a word would be",
    "/list": "show every word that fits",
    "/undo": "take back the last guess",
    "/new": "start another game",
    "/quit": f"leave; so does {END_OF_INPUT}",
}
_COLOURS = "Colours are G for green, Y for yellow and B for grey."
_MOST_CORRECTIONS = 5


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    add_top(parser)
    add_goal_options(parser, opener="propose these guesses first")
    add_game_options(parser)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if "-" in game_files(args):
        raise BadOption("assist reads your guesses from standard input; name a file in place of -")
    position = position_after(load_game(args), args.clues)
    position.require_candidates()
    opening = read_opening(position.game.start(), args.opener)
    if unplayed := [word for word in opening if all(word != c.word for c in position.clues)]:
        position.check_guess(unplayed[0])
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 (Importing it gives input() line editing.)
    show_heading(position.game, **goal(args))
    colours = bundled.colours(position.game.name).reword(_COLOURS)
    terminal.paragraph(f"Enter plays the suggested word. {colours} Type ? for help.")
    with suppress(EOFError):
        _Assistant(position, opening, args).converse()
    return DONE


class _Assistant:
    def __init__(self, position: Position, opening: tuple[str, ...], args: Namespace) -> None:
        self.args, self.opening, self.start = args, opening, position
        self.advice: dict[Position, Advice] = {}  # So that undo gives the same advice, at once.
        self.word: str | None = None  # The word that waits for its colours.
        self.offers: dict[str, tuple[Clue, ...]] = {}  # Corrected games, by the number to type.
        self.commands: dict[str, Callable[[str], None]] = {
            "try": self._try,
            "list": lambda _: show_candidates(self.position, None),
            "undo": self._undo,
            "new": lambda _: self._go(self.position.game.start()),
            "help": self._help,
            "quit": self._quit,
            "exit": self._quit,
        }
        self._go(position)

    @property
    def suggested(self) -> str:
        return self._next_of_opening(self.position) or self.advice[self.position][0].guess

    def _next_of_opening(self, position: Position) -> str | None:
        """Its first word not yet played, until the player leaves it."""
        played = {clue.word for clue in position.clues}
        if played - {*self.opening, *(clue.word for clue in self.start.clues)}:
            return None
        unplayed = (word for word in self.opening if word not in played)
        return next((word for word in unplayed if word in position.allowed), None)

    def converse(self) -> None:
        while not self.position.won:
            turn = len(self.position.clues) + 1
            prompt = (
                f"Colours of {self.word}: " if self.word else f"Guess {turn} [{self.suggested}]: "
            )
            try:
                line = input(terminal.render([prompt], sys.stdout))
            except (EOFError, KeyboardInterrupt):
                terminal.say()
                raise
            if not sys.stdin.isatty():
                terminal.say(line)
            try:
                self._obey(line.strip())
            except WordsieveError as error:
                terminal.error(error.message)
                self._show_offers()
        taken = len(self.position.clues)
        terminal.paragraph(f"Solved in {counted(taken, 'guess', 'guesses')}.")

    def _obey(self, line: str) -> None:
        game = self.position.game
        offers, self.offers = self.offers, {}
        if line.startswith("?"):
            line = f"/try {line[1:]}" if line[1:] else "/help"
        first, _, rest = line.partition(" ")
        name = first.lower().removeprefix("/")
        # The slash may be left out, unless the command is a word of this game.
        if name in self.commands and not game.is_legal(first.lower()):
            self.commands[name](rest.strip())
        elif first.startswith("/"):
            raise BadOption(f"there is no command {first}; type ? for help")
        elif line in offers:
            self._go(reduce(Position.after, offers[line], game.start()))
        elif not line:
            self.word = self.word or self.suggested
        elif is_pattern(game, line):
            self._play(self.word or self.suggested, line)
        else:
            self._take_word(line)

    def _take_word(self, line: str) -> None:
        """Take a word with or without its colours, even in place of one that waits for them."""
        game = self.position.game
        try:
            word, colours = split_clue(line)
        except BadClue:
            word, colours = line, ""
        if self.word and not is_legal(game, word):
            self._play(self.word, line)  # Mistyped colours: this says what is wrong with them.
        elif colours:
            self._play(game.word(word), colours)
        elif game.is_legal(word := game.word(word)):
            self.word = self.position.check_guess(word)
        else:
            raise IllegalGuess(
                f"{word} is not on the guess list of {game.label}; "
                "if the game took it, type it with its colours on one line"
            )

    def _play(self, word: str, colours: str) -> None:
        clue = Clue(word, colours)
        try:
            position = self.position.after(clue)
            position.require_candidates()
        except (BadClue, IllegalGuess, NoWordFits):
            self.word = word
            clues = (*self.position.clues, clue)
            fixes = Position(self.position.game, clues).corrections()[:_MOST_CORRECTIONS]
            self.offers = {str(n): _corrected(clues, fix) for n, fix in enumerate(fixes, 1)}
            raise
        self._go(position)

    def _go(self, position: Position) -> None:
        if not position.won and position not in self.advice:
            with solving(self.args) as options:
                self.advice[position] = suggest(position, top=self.args.top, **options)
        self.position, self.word = position, None
        terminal.say()
        if position.clues:
            show_rows(position.game, position.clues)
            terminal.say()
        if not position.won:
            terminal.notes(position.notes, self.advice[position].notes)
            word = self._next_of_opening(position)
            own = self._assess(word) if word else None
            show_advice(self.advice[position], "familiar" in self.args, own)
            terminal.say()

    def _show_offers(self) -> None:
        if self.offers:
            terminal.paragraph("Type the colours again, or the number of a correction:")
        for number, clues in self.offers.items():
            changed = next((c for c in clues if c not in self.position.clues), clues[-1])
            terminal.say(f"{number:>2}) ", *tile_row(self.position.game, changed))

    def _try(self, text: str) -> None:
        if not (text := text or self.word or ""):
            raise BadOption(f"give the word to try, as in /try {self.suggested}")
        advice, tried = self.advice[self.position], self._assess(self.position.check_guess(text))
        show_suggestions(
            self.position, [tried] if tried.guess == advice[0].guess else [tried, advice[0]]
        )
        show_cautions(advice, [tried])

    def _assess(self, word: str) -> Suggestion:
        for suggestion in self.advice[self.position]:
            if suggestion.guess == word and suggestion.proven:
                return suggestion
        with solving(self.args) as options:
            return assess(self.position, word, **options)

    def _undo(self, _: str) -> None:
        if self.word:
            self.word = None
        elif self.position.clues:
            self._go(Position(self.position.game, self.position.clues[:-1]))
        else:
            raise BadOption("there is no guess to take back")

    def _help(self, _: str) -> None:
        for typed, effect in _HELP.items():
            terminal.paragraph(f"{typed:<13} {effect}", indent="  ", hang=" " * 14)
        colours = bundled.colours(self.position.game.name).reword(_COLOURS)
        terminal.paragraph(f"{colours} So are 2, 1 and 0, and the coloured squares.")

    def _quit(self, _: str) -> None:
        raise EOFError


def _corrected(clues: tuple[Clue, ...], fix: Correction) -> tuple[Clue, ...]:
    return (*clues[: fix.index], fix.clue, *clues[fix.index + 1 :])
