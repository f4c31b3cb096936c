"""Help with a game in progress, at a prompt.

Press Enter to play the suggested word, or type your own; then type its colours. Type ? for the
rest: undo, the words that fit, and how good any word would be.

Examples:
    wordsieve assist
    wordsieve assist --mode hard --past past-answers.txt
    wordsieve assist --opener parse,clint --familiar
    wordsieve assist crane:BYBBG
    wordsieve assist --boards 4
"""

from argparse import Namespace
from functools import reduce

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
from wordsieve.cli.conversation import Conversation
from wordsieve.cli.game_options import add_game_options, game_files, load_game
from wordsieve.cli.parsing import Parser
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, goal, solving
from wordsieve.cli.status import DONE
from wordsieve.errors import BadClue, BadOption, IllegalGuess, NoWordFits, WordsieveError
from wordsieve.game import Clue, Correction, Game, Position
from wordsieve.solver.fixed_opening import read_opening
from wordsieve.solver.suggest import Advice, Suggestion, assess, suggest

_MOST_CORRECTIONS = 5


def add_arguments(parser: Parser) -> None:
    add_clues(parser)
    add_top(parser)
    add_goal_options(parser, opener="propose these guesses first")
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    position = position_after(game_at_prompt(args), args.clues)
    position.require_candidates()
    opening = read_opening(position.game.start(), args.opener)
    if unplayed := [word for word in opening if all(word != c.word for c in position.clues)]:
        position.check_guess(unplayed[0])
    show_heading(position.game, **goal(args))
    _Assistant(position, opening, args).converse()
    return DONE


def game_at_prompt(args: Namespace) -> Game:
    if "-" in game_files(args):
        raise BadOption(
            "assist reads your guesses from standard input", fix="name a file in place of -"
        )
    return load_game(args)


class _Assistant(Conversation):
    def __init__(self, position: Position, opening: tuple[str, ...], args: Namespace) -> None:
        self.args, self.position = args, position
        super().__init__(position.game, opening, self.played)
        self.advice: dict[Position, Advice] = {}  # So that undo gives the same advice, at once.
        self.offers: dict[str, tuple[Clue, ...]] = {}  # Corrected games, by the number to type.

    @property
    def played(self) -> list[str]:
        return [clue.word for clue in self.position.clues]

    @property
    def best(self) -> str | None:
        return None if self.position.won else self.advice[self.position][0].guess

    def check_guess(self, word: str) -> str:
        return self.position.check_guess(word)

    def obey(self, line: str) -> None:
        offers, self.offers = self.offers, {}
        if line in offers:
            self._go(reduce(Position.after, offers[line], self.game.start()))
        else:
            super().obey(line)

    def refuse(self, error: WordsieveError) -> None:
        super().refuse(error)
        if self.offers:
            terminal.paragraph("Type the colours again, or the number of a correction:")
        for number, clues in self.offers.items():
            changed = next((c for c in clues if c not in self.position.clues), clues[-1])
            terminal.say(f"{number:>2}) ", *tile_row(self.game, changed))

    def play(self, word: str, colours: str) -> None:
        clue = Clue(word, colours)
        try:
            position = self.position.after(clue)
            position.require_candidates()
        except (BadClue, IllegalGuess, NoWordFits):
            self.word = word
            clues = (*self.position.clues, clue)
            fixes = Position(self.game, clues).corrections()[:_MOST_CORRECTIONS]
            self.offers = {str(n): _corrected(clues, fix) for n, fix in enumerate(fixes, 1)}
            raise
        self._go(position)

    def rewind(self, guesses: int) -> None:
        self._go(Position(self.game, self.position.clues[:guesses]))

    def show_words(self) -> None:
        show_candidates(self.position, None)

    def show_trial(self, word: str) -> None:
        advice, tried = self.advice[self.position], self._assess(word)
        show_suggestions(self.position, [tried] if word == self.best else [tried, advice[0]])
        show_cautions(advice, [tried])

    def _go(self, position: Position) -> None:
        if not position.won and position not in self.advice:
            with solving(self.args) as options:
                self.advice[position] = suggest(position, top=self.args.top, **options)
        self.position, self.word = position, None
        terminal.say()
        if position.clues:
            show_rows(self.game, position.clues)
            terminal.say()
        if not position.won:
            terminal.notes(position.notes, self.advice[position].notes)
            own = self._assess(word) if (word := self.next_of_opening) else None
            show_advice(self.advice[position], "familiar" in self.args, own)
            terminal.say()

    def _assess(self, word: str) -> Suggestion:
        for suggestion in self.advice[self.position]:
            if suggestion.guess == word and suggestion.proven:
                return suggestion
        with solving(self.args) as options:
            return assess(self.position, word, **options)


def _corrected(clues: tuple[Clue, ...], fix: Correction) -> tuple[Clue, ...]:
    return (*clues[: fix.index], fix.clue, *clues[fix.index + 1 :])
