"""`assist --boards N`. A guess's colours may be typed all at once, or board by board."""

from argparse import Namespace

from wordsieve.boards.advice import Advice, Suggestion, assess, suggest
from wordsieve.boards.position import Boards, on_board, open_boards, rewound, split_patterns
from wordsieve.cli import terminal
from wordsieve.cli.assist import game_at_prompt
from wordsieve.cli.conversation import Conversation
from wordsieve.cli.several.screen import (
    show_advice,
    show_candidates,
    show_so_far,
    show_suggestions,
    show_title,
)
from wordsieve.cli.several.starting import boards_of
from wordsieve.cli.solver_options import solving
from wordsieve.cli.status import DONE
from wordsieve.errors import BadClue
from wordsieve.messages import counted
from wordsieve.solver.fixed_opening import read_opening

_HELP = {
    "WORD COLOURS": "both at once, as in crane BYBBG/GBBBB",
    "COLOURS": "those of the next board, or of all with / between them",
    "/undo": "take back the last colours, or the last guess",
}


def run(args: Namespace) -> int:
    at = boards_of(game_at_prompt(args), args, args.clues)
    assistant = _Assistant(at, read_opening(at.game.start(), args.opener), args)
    show_title(at, args)
    assistant.converse()
    return DONE


class _Assistant(Conversation):
    def __init__(self, at: Boards, opening: tuple[str, ...], args: Namespace) -> None:
        super().__init__(at.game, opening, at.guesses)
        self.args, self.advice = args, self._advise(at, args)
        self.help |= _HELP
        self._typed: tuple[str | None, list[str]] = None, []

    @property
    def at(self) -> Boards:
        return self.advice.position

    @property
    def played(self) -> tuple[str, ...]:
        return self.at.guesses

    @property
    def best(self) -> str | None:
        return self.advice[0].guess if self.advice else None

    @property
    def typed(self) -> list[str]:
        """The waiting word's colours so far, for the first of the open boards."""
        if self._typed[0] != self.word:
            self._typed = self.word, []
        return self._typed[1]

    def prompt(self) -> str:
        done = len(self.typed)
        if not self.word:
            return super().prompt()
        return f"Colours of {self.word} on board {open_boards(self.at)[done] + 1}: "

    def check_guess(self, word: str) -> str:
        return self.game.start().check_guess(word)

    def play(self, word: str, colours: str) -> None:
        self.word = word
        patterns, boards = split_patterns(colours, self.game.length), open_boards(self.at)
        if "/" in colours or len(patterns) >= len(boards):
            self._go(self.at.after(word, colours))
            return
        if len(patterns) > len(waiting := boards[len(self.typed) :]):
            left = counted(len(waiting), "board")
            raise BadClue(
                f"that is {len(patterns)} patterns for the {left} left", fix="type them again"
            )
        for board, pattern in zip(waiting, patterns, strict=False):
            with on_board(board):
                self.at.positions[board].after(word, pattern).require_candidates()
            if board == boards[-1]:
                self._go(self.at.after(word, [*self.typed, pattern]))
            else:
                self.typed.append(pattern)

    def undo(self) -> None:
        if self.typed:
            self.typed.pop()
        else:
            super().undo()

    def rewind(self, guesses: int) -> None:
        self._go(rewound(self.at, guesses))

    def show_words(self) -> None:
        show_candidates(self.at, whole=True)

    def show_trial(self, word: str) -> None:
        show_suggestions([*([] if word == self.best else [self._assess(word)]), self.advice[0]])

    def _go(self, at: Boards) -> None:
        self.advice, self.word = self._advise(at, self.args), None
        show_so_far(at)
        if not at.won:
            terminal.notes(at.notes)
            show_advice(self.advice, self._assess(word) if (word := self.next_of_opening) else None)
            terminal.say()

    def _assess(self, word: str) -> Suggestion:
        with solving(self.args) as options:
            return assess(self.at, word, **options)

    @staticmethod
    def _advise(at: Boards, args: Namespace) -> Advice:
        with solving(args) as options:
            return suggest(at, top=args.top, **options)
