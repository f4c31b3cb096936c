"""`suggest` and `assess`: the best next guesses, and how good any one word is."""

from __future__ import annotations

import math
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any, overload

from wordsieve.game import Game, Position, score
from wordsieve.results import Table
from wordsieve.solver.job import Job
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.question import Question
from wordsieve.solver.settings import Options, row_count
from wordsieve.solver.strategies.protocol import BestGuesses, Outcome, Strategy
from wordsieve.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack

TIME_LIMIT = 2


@dataclass(frozen=True)
class Suggestion:
    """A guess, how it splits the candidates, and what it leads to where that is known.

    `total` is exact if `proven`, and otherwise that of the best tree found. Where the guess
    cannot assure a win, `wins` is given instead: how many candidates can still be won within the
    limit, and their `chance`. `worst` is given under the objective of that name.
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
    familiar: bool = False
    chance: float | None = None
    worst: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Advice(Sequence[Suggestion], Table):
    """The best guesses, best first. `proven` says that no guess is better than the first.

    `assured` says whether the first guess can win every game within the limit; it is None where
    the strategy does not look that far. Where no suggestion is familiar, `best_familiar` is the
    best guess that is.
    """

    position: Position
    strategy: str
    suggestions: tuple[Suggestion, ...]
    proven: bool = False
    assured: bool | None = None
    notes: tuple[str, ...] = ()
    objective: str = "total"
    best_familiar: Suggestion | None = None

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
            "objective": self.objective,
            "clues": [str(clue) for clue in self.position.clues],
            "candidates": self.candidates,
            "remaining": list(self.remaining),
            "unlisted": list(self.unlisted),
            "widened": self.widened,
            "proven": self.proven,
            "assured": self.assured,
            "suggestions": [suggestion.to_dict() for suggestion in self],
            "best_familiar": self.best_familiar and self.best_familiar.to_dict(),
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
    position, strategy, settings, notes = Question.of(position, options, TIME_LIMIT)
    top = row_count(top)
    advice = Advice(position, strategy.name, (), notes=notes, objective=settings.objective.name)
    if position.won:
        return replace(advice, proven=True, assured=True, notes=("the game is already won",))
    if tree:
        loaded = tree if isinstance(tree, Tree) else Tree.load(tree, position.game)
        if found := _from_tree(loaded, advice):
            return found
        notes += (f"these clues leave the tree, so this is the {strategy.name} strategy's advice",)
    job = Job.of(position, settings)
    ranked = best_guesses(strategy, job, min(top, len(job.engine.guesses)))
    best = tuple(_suggestions(job, ranked)[:top])
    return replace(
        advice,
        suggestions=best,
        proven=ranked.proven,
        assured=ranked.assured,
        notes=(*notes, *ranked.notes),
        best_familiar=None if any(s.familiar for s in best) else _best_familiar(strategy, job),
    )


def assess(position: Position | Game, guess: str, **options: Unpack[Options]) -> Suggestion:
    """How good `guess` is here. Raises IllegalGuess unless it may be played."""
    position, strategy, settings, _ = Question.of(position, options, TIME_LIMIT)
    job = Job.playing(position, settings, (position.check_guess(guess),))
    return _suggestions(job, best_guesses(strategy, job, 1))[0]


def best_guesses(strategy: Strategy, job: Job, top: int) -> BestGuesses:
    ranked = BestGuesses()
    strategy.advise(job, top, ranked)
    if job.out_of_guesses:
        ranked.assured = False
        ranked.notes.append("the guesses have run out, so this advice sets no limit")
    return ranked


def _best_familiar(strategy: Strategy, job: Job) -> Suggestion | None:
    """Only the guess itself is familiar, so that its cost compares with those above it."""
    job = replace(job, among=frozenset(job.lexicon.numbers(job.position.game.familiar)))
    return next((s for s in _suggestions(job, best_guesses(strategy, job, 1)) if s.familiar), None)


def _from_tree(tree: Tree, blank: Advice) -> Advice | None:
    """The tree's guess here, or None if the clues leave it or the guess cannot be played."""
    position = blank.position
    node = tree.follow(position.clues)
    if node is None or node.guess not in position.allowed:
        return None
    tally = tally_below(tree, node, position)
    outcome = Outcome(tally.total if tally else None)
    if tally and tally.over_limit:
        outcome = outcome._replace(wins=tally.wins, chance=tally.weight_won / tally.weight)
    patterns = [score(node.guess, word) for word in position.candidates]
    return replace(
        blank,
        strategy=tree.strategy or "tree",
        objective=tree.objective,
        suggestions=(_suggestion(position, node.guess, patterns, outcome),),
        assured=not tally.over_limit if tally else None,
    )


def _suggestions(job: Job, ranked: BestGuesses) -> list[Suggestion]:
    return [
        _suggestion(job.position, job.lexicon.guesses[guess], job.engine.patterns(guess), outcome)
        for guess, outcome in ranked.outcomes.items()
    ]


def _suggestion(
    position: Position, guess: str, patterns: Sequence[object], outcome: Outcome
) -> Suggestion:
    """`patterns` are those that the guess gets from the candidates."""
    sizes = shares = Counter(patterns)
    if position.weights:
        shares = Counter()
        for pattern, weight in zip(patterns, position.weights, strict=True):
            shares[pattern] += weight
    whole = shares.total()
    return Suggestion(
        guess,
        math.fsum(share * math.log2(whole / share) for share in shares.values()) / whole,
        len(sizes),
        max(sizes.values()),
        guess in position.candidates,
        mean=None if outcome.total is None else outcome.total / whole,
        familiar=guess in position.game.familiar,
        **outcome._asdict(),
    )
