"""A position on several boards: a one-board position for each, and the guesses that they share."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral

from wordsieve.errors import BadClue, BadOption, IllegalGuess, NoWordFits
from wordsieve.game import Game, Position
from wordsieve.game.clues import split_clue
from wordsieve.game.patterns import parse_pattern
from wordsieve.messages import Option, counted, quoted

FEWEST, MOST = 2, 32
_SPARE_GUESSES = 5


@dataclass(frozen=True, repr=False)
class Boards:
    """Reach one by `Boards.start` and `after`. The boards' answers all differ."""

    game: Game
    positions: tuple[Position, ...]

    @classmethod
    def start(cls, game: Game, boards: int) -> Boards:
        """Before any guess. The limit is `boards` + 5, unless the game was given one."""
        if not isinstance(boards, Integral) or not FEWEST <= boards <= MOST:
            raise BadOption(f"there cannot be {boards!r} boards", fix=f"give {FEWEST} to {MOST}")
        if game.mode != "normal":
            raise BadOption(
                f"no guess could keep to {game.mode} mode on every board",
                fix=("leave out ", Option("mode")),
            )
        if boards > len(game.answers):
            raise BadOption(
                f"{boards} boards need different answers, and {game.label} has only "
                f"{len(game.answers)}",
                fix="use fewer boards or a longer list",
            )
        if game._limit_is_default:
            game = game.with_rules(max_guesses=int(boards) + _SPARE_GUESSES)
        return cls(game, (game.start(),) * boards)

    def after(self, clue: str, patterns: str | Sequence[str] | None = None) -> Boards:
        """The position after `"crane:BYBBG//GYBBB"`, or `("crane", ["BYBBG", "", "GYBBB"])`.

        Raises BadClue if it is malformed or cannot be true, and names the board.
        """
        number = len(self.guesses) + 1
        if self.won:
            raise BadClue(f"clue {number} comes after the game was won", fix="leave it out")
        try:
            text, colours = split_clue(clue) if patterns is None else (clue, patterns)
            word, shown = self.game.word(text), read_patterns(self, colours)
        except (BadClue, IllegalGuess) as error:
            raise BadClue(f"clue {number} ({quoted(clue, 40)}): ", error.message) from None
        reached: dict[Position, Position] = {}  # Boards that stand alike share their work.
        positions = list(self.positions)
        for board, pattern in shown.items():
            with on_board(board):
                position = positions[board].after(word, pattern)
            positions[board] = reached.setdefault(position, position)
        if (winners := [board for board in shown if positions[board].won])[1:]:
            raise BadClue(
                f"clue {number} ({word}) solves {named(winners)}, but no two boards have the "
                "same answer",
                fix="check its colours",
            )
        return replace(self, positions=tuple(positions))

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        longest = max(self.positions, key=lambda position: len(position.clues))
        return tuple(clue.word for clue in longest.clues)

    @property
    def clues(self) -> tuple[str, ...]:
        """As `after` takes them."""
        rows = zip(self.guesses, rows_of(self), strict=True)
        return tuple(f"{word}:{'/'.join(patterns)}" for word, patterns in rows)

    @cached_property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        """Of each board; none once it is solved.

        Boards with the same colours need a word each. Failing that, any legal word may be one.
        """
        alike = Counter(self.positions)

        def of(position: Position) -> tuple[str, ...]:
            if len(position.candidates) >= alike[position]:
                return position.candidates
            return tuple(sorted(position.candidates + position.unlisted))

        return tuple(() if position.won else of(position) for position in self.positions)

    @property
    def solved(self) -> tuple[int | None, ...]:
        """For each board, the number of the guess that solved it."""
        return tuple(len(position.clues) if position.won else None for position in self.positions)

    @property
    def won(self) -> bool:
        return all(self.solved)

    @property
    def guesses_left(self) -> int | None:
        limit = self.game.max_guesses
        return None if limit is None else limit - len(self.guesses)

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """What a player should know: a clue's word is unlisted, or a board's pool has widened."""
        notes = [
            f"{word} is not on the guess list of {self.game.label}; its clue is used all the same"
            for word in dict.fromkeys(self.guesses)
            if not self.game.is_legal(word)
        ]
        if wider := [board for board in open_boards(self) if is_widened(self, board)]:
            notes.append(f"too few listed answers fit {named(wider)}, so other words are counted")
        return tuple(notes)

    def require_candidates(self) -> tuple[tuple[str, ...], ...]:
        """The candidates. Raises NoWordFits, naming the board, if one is left without an answer."""
        for boards in lots(self):
            with on_board(boards[0]):
                self.positions[boards[0]].require_candidates()
            if len(words := self.candidates[boards[0]]) < len(boards):
                raise NoWordFits(
                    f"{named(boards)} have the same colours, and only "
                    f"{counted(len(words), 'word')} to share",
                    fix="check their colours",
                )
        return self.candidates

    def __repr__(self) -> str:
        counts = "/".join(str(len(words)) for words in self.candidates)
        return f"<Boards in {self.game.label}: guesses={len(self.guesses)}, candidates={counts}>"


@contextmanager
def on_board(board: int) -> Iterator[None]:
    """Names the board in an error."""
    try:
        yield
    except (BadClue, IllegalGuess, NoWordFits) as error:
        raise type(error)(f"board {board + 1}: ", error.message) from None


def for_one_board(option: Option) -> BadOption:
    return BadOption(option, " is for one board only", fix="leave it out")


def named(boards: Sequence[int]) -> str:
    """Boards as a player counts them: "board 1", "boards 1, 2 and 4"."""
    *others, last = (str(board + 1) for board in boards)
    return f"boards {', '.join(others)} and {last}" if others else f"board {last}"


def open_boards(at: Boards) -> list[int]:
    return [board for board, position in enumerate(at.positions) if not position.won]


def lots(at: Boards) -> list[list[int]]:
    """The open boards, grouped by their colours. Those of different groups share no candidate."""
    groups: dict[Position, list[int]] = {}
    for board in open_boards(at):
        groups.setdefault(at.positions[board], []).append(board)
    return list(groups.values())


def combinations(at: Boards) -> int:
    """The ways to give the open boards different answers."""
    return math.prod(math.perm(len(at.candidates[lot[0]]), len(lot)) for lot in lots(at))


def is_widened(at: Boards, board: int) -> bool:
    position = at.positions[board]
    return not position.won and (position.widened or at.candidates[board] != position.candidates)


def weights_on(at: Boards, board: int) -> tuple[int, ...]:
    weights = None if is_widened(at, board) else at.positions[board].weights
    return weights or (1,) * len(at.candidates[board])


def rows_of(at: Boards) -> list[tuple[str, ...]]:
    """For each guess, each board's pattern; "" for a board that was solved before it."""
    return [
        tuple(p.clues[turn].pattern if turn < len(p.clues) else "" for p in at.positions)
        for turn in range(len(at.guesses))
    ]


def rewound(at: Boards, guesses: int, game: Game | None = None) -> Boards:
    """The position after its first `guesses`, perhaps in another game of the same words."""
    game = game or at.game
    return Boards(game, tuple(Position(game, p.clues[:guesses]) for p in at.positions))


def split_patterns(colours: str, length: int) -> list[str]:
    """The patterns in a text: between slashes, or else one after another."""
    if "/" in colours:
        return [part.strip() for part in colours.split("/")]
    marks = parse_pattern(colours)
    return [marks[start : start + length] for start in range(0, len(marks), length)]


def read_patterns(at: Boards, colours: str | Sequence[str]) -> dict[int, str]:
    """The colours of each open board. A solved board's may be anything, or be left out."""
    given = split_patterns(colours, at.game.length) if isinstance(colours, str) else colours
    boards = open_boards(at)
    if len(given) == len(at.positions):
        return {board: given[board] for board in boards}
    if len(given) == len(boards) and all(given):
        return dict(zip(boards, given, strict=True))
    raise BadClue(
        f"it has {counted(len(given), 'pattern')} for {len(at.positions)} boards",
        fix="give one for each, with / between them, and leave that of a solved board empty",
    )
