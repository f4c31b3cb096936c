"""A game in progress on any number of boards: a position for each, and the guesses they share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import Literal

from wordsieve.errors import BadClue, BadOption, NoWordFits, within
from wordsieve.game.clues import Clue, Colouring, as_text, parse_pattern, score, split_clue
from wordsieve.game.game import Game
from wordsieve.game.position import Position, notes_on_words
from wordsieve.messages import Message, Option, Word, counted, joined, quoted, say

MOST = 32
_SPARE_GUESSES = 5

Problem = Literal["not a word", "wrong length", "breaks the mode"]
Patterns = str | Sequence[Colouring]
"""A pattern for each board: in a sequence, or in one text with slashes between them."""


@dataclass(frozen=True, repr=False)
class Boards:
    """Reach one by `Boards.start` and `after`. The boards' answers all differ."""

    game: Game
    positions: tuple[Position, ...]

    @classmethod
    def start(cls, game: Game, boards: int) -> Boards:
        """Before any guess. On several, the limit is `boards` + 5 unless the game was given one."""
        if not isinstance(boards, Integral) or not 1 <= boards <= MOST:
            raise BadOption(f"there cannot be {boards!r} boards", fix=f"give 1 to {MOST}")
        if boards == 1:
            return cls(game, (game.start(),))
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
        game = game._with_usual_limit(int(boards) + _SPARE_GUESSES)
        return cls(game, (game.start(),) * boards)

    def after(
        self, clue: Clue | str | tuple[str, Patterns], patterns: Patterns | None = None
    ) -> Boards:
        """The position after `"crane:BYBBG//GYBBB"`, or `("crane", ["BYBBG", "", "GYBBB"])`.

        Raises BadClue if it is malformed or cannot be true, and names the board.
        """
        if isinstance(clue, tuple | list):
            return self.after(*clue)
        if not self._are_several:
            colours = None if patterns is None else "".join(map(as_text, patterns))
            return Boards(self.game, (self.positions[0].after(clue, colours),))
        number = len(self.guesses) + 1
        if self.won:
            raise BadClue(f"clue {number} comes after the game was won", fix="leave it out")
        with within(f"clue {number} ({quoted(str(clue), 40)})", BadClue):
            text, given = split_clue(str(clue)) if patterns is None else (str(clue), patterns)
            word, shown = self.game.word(text), self._read_patterns(given)
        reached: dict[int, Position] = {}
        for board, pattern in shown.items():
            with self._naming(board):
                reached[board] = self.positions[board].after(word, pattern)
        if (winners := [board for board in shown if reached[board].won])[1:]:
            raise BadClue(
                say("clue {} ({}) solves {}", number, Word(word), named(winners)),
                ", but no two boards have the same answer",
                fix="check its colours",
            )
        return self._with(reached)

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        longest = max(self.positions, key=lambda position: len(position.clues))
        return tuple(clue.word for clue in longest.clues)

    @property
    def patterns(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's pattern; "" for a board that was solved before it."""
        return tuple(
            tuple(p.clues[turn].pattern if turn < len(p.clues) else "" for p in self.positions)
            for turn in range(len(self.guesses))
        )

    @property
    def clues(self) -> tuple[str, ...]:
        """As `after` takes them."""
        rows = zip(self.guesses, self.patterns, strict=True)
        return tuple(f"{word}:{'/'.join(patterns)}" for word, patterns in rows)

    @property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        """Of each board; none once it is solved."""
        return tuple(() if position.won else position.candidates for position in self.positions)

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
        if not self._are_several:
            return self.positions[0].notes
        notes = notes_on_words(self.game, self.guesses)
        if self._widened:
            text = f"too few listed answers fit {named(self._widened)}, so other words are counted"
            notes.append(Message(text, kind="widened"))
        return tuple(notes)

    def check_guess(self, text: str) -> str:
        """`text` in the list's spelling if it may be played now; otherwise raises IllegalGuess."""
        return self.positions[0].check_guess(text)

    def require_candidates(self) -> tuple[tuple[str, ...], ...]:
        """The candidates. Raises NoWordFits, naming the board, if one is left without an answer."""
        for boards in self._alike:
            with self._naming(boards[0]):
                words = self.positions[boards[0]].require_candidates()
            if len(words) < len(boards):
                cause = f"have the same colours, and only {counted(len(words), 'word')} to share"
                raise NoWordFits(f"{named(boards)} {cause}", fix="check their colours")
        return self.candidates

    def __repr__(self) -> str:
        counts = "/".join(str(len(words)) for words in self.candidates)
        return f"<Boards in {self.game.label}: guesses={len(self.guesses)}, candidates={counts}>"

    @property
    def _are_several(self) -> bool:
        return len(self.positions) > 1

    @cached_property
    def _open(self) -> list[int]:
        return [board for board, position in enumerate(self.positions) if not position.won]

    @cached_property
    def _alike(self) -> list[list[int]]:
        """The open boards, grouped by their colours. Different groups share no candidate."""
        groups: dict[Position, list[int]] = {}
        for board in self._open:
            groups.setdefault(self.positions[board], []).append(board)
        return list(groups.values())

    @cached_property
    def _likelihoods(self) -> tuple[dict[str, int], ...]:
        """Each board's candidates, with their weights; none once it is solved."""
        return tuple({} if position.won else position._likelihoods for position in self.positions)

    @property
    def _widened(self) -> list[int]:
        """The open boards whose candidates come from a wider pool."""
        return [board for board in self._open if self.positions[board].widened]

    @property
    def _is_complete(self) -> bool:
        """Whether every legal word that fits is a candidate, so that no claim rests on a list."""
        return all(self.positions[board]._is_complete for board in self._open)

    @property
    def _is_lost(self) -> bool:
        """Whether too few guesses are left for the open boards, or the win came too late."""
        return self.guesses_left is not None and self.guesses_left < len(self._open)

    def _sure_boards(self, word: str) -> list[int]:
        """The boards of which `word` must solve one, if their answers are candidates."""
        sure = (b for b in self._alike if len(self._likelihoods[b[0]]) == len(b))
        return next((boards for boards in sure if word in self._likelihoods[boards[0]]), [])

    def _with(self, changed: dict[int, Position]) -> Boards:
        """Boards that stand alike share one position, which must have a word for each of them."""
        positions = [changed.get(board, old) for board, old in enumerate(self.positions)]
        shared = {}
        for position, boards in Counter(positions).items():
            is_crowded = boards > 1 and not position.won and 0 < len(position.candidates) < boards
            shared[position] = replace(position, _is_crowded=True) if is_crowded else position
        return replace(self, positions=tuple(map(shared.__getitem__, positions)))

    def _coloured(self, word: str, patterns: Sequence[str]) -> Boards:
        """As `after`, for colours that need no check."""
        clues = {b: (*self.positions[b].clues, Clue(word, patterns[b])) for b in self._open}
        return self._with({board: Position(self.game, clues[board]) for board in clues})

    def _against(self, word: str, answers: Sequence[str]) -> Boards:
        """The position after `word`, where these are the boards' answers."""
        return self._coloured(word, [score(word, answer) for answer in answers])

    def _rewound(self, guesses: int) -> Boards:
        """The position after the first so many guesses."""
        kept = (Position(self.game, position.clues[:guesses]) for position in self.positions)
        return self._with(dict(enumerate(kept)))

    def _in(self, game: Game) -> Boards:
        """The same clues, in a game with other weights or rules."""
        return self if game is self.game else replace(self, game=game)._rewound(len(self.guesses))

    def _read_patterns(self, colours: Patterns) -> dict[int, Colouring]:
        """The colours of each open board. A solved board's may be anything, or be left out."""
        if not self._are_several:
            return {0: colours}
        given = self._split_patterns(colours) if isinstance(colours, str) else list(colours)
        if len(given) == len(self.positions):
            return {board: given[board] for board in self._open}
        if len(given) == len(self._open) and all(given):
            return dict(zip(self._open, given, strict=True))
        raise BadClue(
            f"it has {counted(len(given), 'pattern')} for {len(self.positions)} boards",
            fix="give one for each, with / between them, and leave that of a solved board empty",
        )

    def _split_patterns(self, colours: str) -> list[Colouring]:
        """The patterns in a text: between slashes, or else one after another."""
        if not self._are_several:
            return [colours]
        if "/" in colours:
            return [part.strip() for part in colours.split("/")]
        marks, length = parse_pattern(colours), self.game.length
        return [marks[start : start + length] for start in range(0, len(marks), length)]

    def _naming(self, board: int) -> AbstractContextManager[None]:
        """Names the board in an error, if there are several."""
        return within(f"board {board + 1}") if self._are_several else nullcontext()


Start = Game | Position | Boards
"""Where a call begins. A game stands for its start."""


def boards_of(given: Start, boards: int | None = None) -> Boards:
    """What a call's `position` and `boards` stand for. A game stands for its start."""
    if isinstance(given, Game):
        return Boards.start(given, 1 if boards is None else boards)
    at = given if isinstance(given, Boards) else Boards(given.game, (given,))
    if boards in (None, len(at.positions)):
        return at
    if isinstance(given, Boards):
        count = counted(len(at.positions), "board")
        raise BadOption(f"this position has {count}", fix=("leave out ", Option("boards")))
    if given.clues:
        mend = "give them to Boards.start(game, N).after"
        raise BadOption("these clues are of one board", fix=mend)
    return boards_of(given.game, boards)


def problem_with(at: Boards, word: str) -> tuple[Problem | None, str]:
    """Why the game would refuse a word of its length here: in short, and in full."""
    if rule := at.positions[0]._broken_rule(word):
        return "breaks the mode", rule
    if not at.game.is_legal(word):
        fix = at.game._vocabulary.how_to_spell(word)
        return "not a word", Message(f"it is not on the guess list of {at.game.label}", fix=fix)
    return None, ""


def named(boards: Iterable[int]) -> str:
    """Boards as a player counts them: "board 1", "boards 1, 2 and 4"."""
    numbers = [board + 1 for board in boards]
    return f"board{'s' if len(numbers) > 1 else ''} {joined(numbers)}"


def for_one_board(option: Option, fix: str = "leave it out") -> BadOption:
    return BadOption(option, " is for one board only", fix=fix)
