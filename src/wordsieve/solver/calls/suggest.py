"""`suggest` and `assess`: the best next guesses, and how good any one word is."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, overload

from wordsieve.game import Game, Position
from wordsieve.solver.calls.tabular import Tabular
from wordsieve.solver.job import Job, position_of
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.settings import Options, row_count
from wordsieve.solver.strategies import choose
from wordsieve.solver.strategies.protocol import Sheet, Strategy, Worth
from wordsieve.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack

TIME_LIMIT = 2


@dataclass(frozen=True)
class Suggestion:
    """A guess, how it splits the candidates, and what it leads to where that is known.

    `total` is exact if `proven`, and otherwise that of the best tree found. `wins` is given instead
    where a win cannot be assured: how many candidates can still be won within the limit.
    """

    guess: str
    bits: float
    groups: int
    largest_group: int
    is_candidate: bool
    total: int | None = None
    mean: float | None = None
    wins: int | None = None
    proven: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Advice(Sequence[Suggestion], Tabular):
    """The best guesses, best first. `proven` says that no guess is better than the first.

    `assured` says whether the first guess can win every game within the limit; it is None where
    the strategy does not look that far.
    """

    position: Position
    strategy: str
    suggestions: tuple[Suggestion, ...]
    proven: bool = False
    assured: bool | None = None
    notes: tuple[str, ...] = ()

    @property
    def remaining(self) -> tuple[str, ...]:
        return self.position.candidates

    @property
    def candidates(self) -> int:
        return len(self.remaining)

    @property
    def unlisted(self) -> tuple[str, ...]:
        """Legal words that fit the clues but are not among the candidates."""
        return self.position.unlisted if self.position.clues else ()

    @property
    def widened(self) -> bool:
        return self.position.widened

    @overload
    def __getitem__(self, index: int) -> Suggestion: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Suggestion, ...]: ...
    def __getitem__(self, index: int | slice) -> Suggestion | tuple[Suggestion, ...]:
        return self.suggestions[index]

    def __len__(self) -> int:
        return len(self.suggestions)

    def to_dict(self) -> dict[str, Any]:
        game = self.position.game
        return {
            "list": game.label,
            "mode": game.mode,
            "strategy": self.strategy,
            "clues": [str(clue) for clue in self.position.clues],
            "candidates": self.candidates,
            "remaining": list(self.remaining),
            "unlisted": list(self.unlisted),
            "widened": self.widened,
            "proven": self.proven,
            "assured": self.assured,
            "suggestions": [suggestion.to_dict() for suggestion in self],
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        return list(map(asdict, self))


def suggest(
    position: Position | Game,
    *,
    top: int = 5,
    tree: Tree | str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> Advice:
    """The best `top` guesses; or the one that `tree` makes here, unless the clues have left it.

    `optimal` proves the first, then the others as `time_limit` allows, 2 seconds by default.
    Raises NoWordFits if there is no candidate.
    """
    strategy, settings = choose(options, time_limit=TIME_LIMIT)
    top = row_count(top)
    position = position_of(position)
    if position.won:
        return Advice(position, strategy.name, (), True, True, ("the game is already won",))
    sheet = Sheet()
    if tree:
        loaded = tree if isinstance(tree, Tree) else Tree.load(tree, position.game)
        if advice := _advice_from(loaded, position):
            return advice
        sheet.notes.append(
            f"these clues leave the tree, so this is the {strategy.name} strategy's advice"
        )
    return _advice(strategy, Job.of(position, settings), min(top, len(position.allowed)), sheet)


def assess(position: Position | Game, guess: str, **options: Unpack[Options]) -> Suggestion:
    """How good `guess` is here. Raises IllegalGuess unless it may be played."""
    strategy, settings = choose(options, time_limit=TIME_LIMIT)
    return _advice(strategy, Job.of(position_of(position), settings, guess), 1, Sheet())[0]


def _advice(strategy: Strategy, job: Job, top: int, sheet: Sheet) -> Advice:
    strategy.advise(job, top, sheet)
    if job.out_of_guesses:
        sheet.assured = False
        sheet.notes.append("the guesses have run out, so this advice sets no limit")
    best = tuple(
        _suggestion(job.lexicon.guesses[guess], *job.engine.groups(guess), worth)
        for guess, worth in list(sheet.worths.items())[:top]
    )
    notes = tuple(sheet.notes)
    return Advice(job.position, strategy.name, best, sheet.proven, sheet.assured, notes)


def _advice_from(tree: Tree, position: Position) -> Advice | None:
    """The tree's guess here, or None if the clues leave it or the guess cannot be played."""
    node = tree.follow(position.clues)
    if node is None or node.guess not in position.allowed:
        return None
    sizes = list(map(len, position.split(node.guess).values()))
    tally = tally_below(tree, node, position)
    worth = Worth(tally.total) if tally else Worth()
    suggestion = _suggestion(node.guess, sizes, node.guess in position.candidates, worth)
    assured = not tally.over_limit if tally else None
    return Advice(position, tree.strategy or "tree", (suggestion,), assured=assured)


def _suggestion(guess: str, sizes: list[int], is_candidate: bool, worth: Worth) -> Suggestion:
    count = sum(sizes)
    bits = math.fsum(size * math.log2(count / size) for size in sizes) / count
    mean = None if worth.total is None else worth.total / count
    figures = worth.total, mean, worth.wins, worth.proven
    return Suggestion(guess, bits, len(sizes), max(sizes), is_candidate, *figures)
