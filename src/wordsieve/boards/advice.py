"""`suggest` and `assess` on several boards."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, overload

from wordsieve.boards.asking import Question
from wordsieve.boards.counsel import Counsel, Outlook
from wordsieve.boards.position import (
    Boards,
    combinations,
    is_widened,
    lots,
    named,
    open_boards,
    weights_on,
)
from wordsieve.errors import BadClue
from wordsieve.game import score
from wordsieve.messages import counted
from wordsieve.results import Table
from wordsieve.solver.settings import Options, row_count

if TYPE_CHECKING:
    from typing_extensions import Unpack

FAINT_RISK = 0.02
"""The playouts' hasty rule loses this often where careful play would not."""


@dataclass(frozen=True)
class Suggestion:
    """A guess. `mean` and the `chance` of winning are exact if `proven`, and else estimates.

    `hit` is the chance that it solves one of `boards`, numbered from 1, at once.
    """

    guess: str
    mean: float
    chance: float
    hit: float
    bits: float
    boards: tuple[int, ...]
    is_candidate: bool
    familiar: bool
    proven: bool

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "boards": list(self.boards)}


@dataclass(frozen=True)
class Advice(Sequence[Suggestion], Table):
    """The best guesses, best first.

    `exact` says that their figures are, and `proven` that no guess is better than the first.
    `assured` says whether it always wins within the limit, and is None where that is not known.
    """

    position: Boards
    suggestions: tuple[Suggestion, ...]
    exact: bool
    proven: bool
    assured: bool | None
    remarks: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def remaining(self) -> tuple[tuple[str, ...], ...]:
        return self.position.candidates

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(map(len, self.remaining))

    @property
    def combinations(self) -> int:
        return combinations(self.position)

    @property
    def widened(self) -> tuple[bool, ...]:
        return tuple(is_widened(self.position, board) for board in range(len(self.remaining)))

    @overload
    def __getitem__(self, index: int) -> Suggestion: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Suggestion, ...]: ...
    def __getitem__(self, index: int | slice) -> Suggestion | tuple[Suggestion, ...]:
        return self.suggestions[index]

    def __len__(self) -> int:
        return len(self.suggestions)

    def to_dict(self) -> dict[str, Any]:
        return {
            **heading_of(self.position),
            "candidates": list(self.candidates),
            "remaining": list(map(list, self.remaining)),
            "solved": list(self.position.solved),
            "widened": list(self.widened),
            "combinations": self.combinations,
            "exact": self.exact,
            "proven": self.proven,
            "assured": self.assured,
            "suggestions": [suggestion.to_dict() for suggestion in self],
            "remarks": list(self.remarks),
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        return [{**asdict(s), "boards": " ".join(map(str, s.boards))} for s in self]


def suggest(at: Boards, *, top: int = 5, **options: Unpack[Options]) -> Advice:
    """The best `top` guesses. Where some answers are sure, only those."""
    at, settings, notes = Question.of(at, options)
    top = row_count(top)
    if at.won:
        return Advice(at, (), True, True, True, (), ("the game is already won",))
    outlooks = Counsel(at, settings).best(top)
    best = outlooks[0]
    return Advice(
        at,
        tuple(suggestion(at, outlook) for outlook in outlooks),
        best.exact,
        best.exact or is_sure(at, best.guess),
        assured(at, best),
        _remarks(at, best, settings.familiar),
        notes,
    )


def assess(at: Boards, guess: str, **options: Unpack[Options]) -> Suggestion:
    """How good `guess` is here, on the same scale as the best guess of `suggest`."""
    at, settings, _ = Question.of(at, options)
    word = at.game.start().check_guess(guess)
    if at.won:
        raise BadClue("the game is already won", fix="leave out the last clue")
    return suggestion(at, beside_best(Counsel(at, settings), word)[1])


def beside_best(counsel: Counsel, word: str) -> tuple[Outlook, Outlook]:
    """The advised guess, and `word`. An estimate of that goes by the gap on the same playouts."""
    best = counsel.best(1)[0]
    if word == best.guess:
        return best, best
    level, own = counsel.rate([best.guess, word])
    if own.exact:
        return level, own
    loss = min(max(best.loss + own.loss - level.loss, 0), 1)
    return best, Outlook(word, best.mean + own.mean - level.mean, loss, False)


def is_sure(at: Boards, word: str) -> bool:
    """Whether `word` must be some board's answer."""
    return any(word in (words := at.candidates[b[0]]) and len(words) == len(b) for b in lots(at))


def place_of(at: Boards, word: str) -> str:
    """The board that a sure answer solves, in words."""
    boards = [board for board, words in enumerate(at.candidates) if word in words]
    return f"one of {named(boards)}" if boards[1:] else named(boards)


def is_doomed(at: Boards) -> bool:
    return at.guesses_left is not None and at.guesses_left < len(open_boards(at))


def assured(at: Boards, best: Outlook) -> bool | None:
    if at.guesses_left is None or is_doomed(at):
        return at.guesses_left is None
    return best.loss == 0 if best.exact else None


def heading_of(at: Boards) -> dict[str, Any]:
    """The fields that open a result's JSON."""
    return {
        "list": at.game.label,
        "mode": at.game.mode,
        "boards": len(at.positions),
        "max_guesses": at.game.max_guesses,
        "clues": list(at.clues),
    }


def suggestion(at: Boards, outlook: Outlook) -> Suggestion:
    guess, bits, hit = outlook.guess, 0.0, 0.0
    boards: list[int] = []
    for lot in lots(at):
        weight_of = dict(zip(at.candidates[lot[0]], weights_on(at, lot[0]), strict=True))
        shares = Counter[str]()
        for word, weight in weight_of.items():
            shares[score(guess, word)] += weight
        whole = shares.total()
        bits += len(lot) * math.fsum(s * math.log2(whole / s) for s in shares.values()) / whole
        if guess in weight_of:
            boards, hit = lot, _chance_drawn(weight_of.pop(guess), [*weight_of.values()], len(lot))
    return Suggestion(
        guess,
        outlook.mean,
        1 - outlook.loss,
        hit,
        bits,
        tuple(board + 1 for board in boards),
        bool(boards),
        guess in at.game.familiar,
        outlook.exact,
    )


def _chance_drawn(own: int, others: list[int], count: int) -> float:
    """That a word is among `count` different ones, which weigh the product of their weights."""
    ways = [1] + [0] * count  # To choose so many of the others.
    for weight in others:
        for chosen in range(count, 0, -1):
            ways[chosen] += ways[chosen - 1] * weight
    return own * ways[-2] / (own * ways[-2] + ways[-1])


def _remarks(at: Boards, best: Outlook, familiar: bool) -> tuple[str, ...]:
    rival = "familiar guess" if familiar else "guess"
    remarks = []
    if is_sure(at, best.guess):
        where = place_of(at, best.guess)
        remarks.append(f"Proven: {best.guess} solves {where}, and no {rival} does better.")
    elif best.exact:
        ways = counted(combinations(at), "combination")
        remarks.append(f"Proven: over all {ways}, no {rival} does better than {best.guess}.")
    if not best.exact:
        remarks.append(
            "The figures are estimates from quick games, and the means run a little high."
        )
    if is_doomed(at):
        left = counted(max(at.guesses_left or 0, 0), "guess", "guesses")
        boards_left = counted(len(open_boards(at)), "board")
        remarks.append(f"The game cannot be won, with {left} for {boards_left}; this plays it out.")
    elif best.exact and best.loss:
        remarks.append(f"No {rival} can assure a win; the best chance is {percent(1 - best.loss)}.")
    elif best.loss > FAINT_RISK:
        remarks.append(f"The limit is close: about {1 - best.loss:.0%} of those games were won.")
    return tuple(remarks)


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(max(chance, 0.001), 0.999) if 0 < chance < 1 else chance:.1%}"
