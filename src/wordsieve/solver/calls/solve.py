"""`solve`: a whole decision tree, by any strategy."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from wordsieve.game import Game, Position
from wordsieve.solver.calls.tabular import Tabular
from wordsieve.solver.job import Job, position_of, refuse_if_won
from wordsieve.solver.settings import Interrupted, Options
from wordsieve.solver.strategies import choose
from wordsieve.solver.strategies.protocol import Draft, Effort, Strategy
from wordsieve.trees import Tally, Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, repr=False)
class Solution(Tabular):
    """A tree and its figures. If no tree keeps to the limit, `feasible` is false and `tree` None.

    `proven` says that a complete search found nothing better, and `lower_bound` that no tree within
    the limit has a lower total. Both speak of the opener alone, if one was given.
    """

    position: Position
    strategy: str
    tree: Tree | Any  # Any stands for None, so that `solve(…).tree.save(…)` passes a type checker.
    proven: bool
    lower_bound: int | None
    kernel: str
    seconds: float = field(compare=False)
    notes: tuple[str, ...]
    _tally: Tally
    _effort: Effort = field(compare=False)

    @property
    def feasible(self) -> bool:
        return self.tree is not None

    @property
    def opener(self) -> str | None:
        return self.tree.opener if self.tree else None

    @property
    def answers(self) -> int:
        return len(self.position.candidates)

    @property
    def total(self) -> int:
        return self._tally.total

    @property
    def mean(self) -> float:
        return self._tally.mean

    @property
    def worst(self) -> int:
        return self._tally.worst

    @property
    def distribution(self) -> tuple[int, ...]:
        """Wins on guess 1, 2, …, counted from the position."""
        return self._tally.distribution

    @property
    def over_limit(self) -> int:
        return self._tally.over_limit

    @property
    def nodes(self) -> int:
        """How many positions were searched."""
        return self._effort.nodes

    def __repr__(self) -> str:
        found = (
            f"{self.opener}, total {self.total}, mean {self.mean:.4f}" if self.tree else "no tree"
        )
        return (
            f"<Solution by {self.strategy}: {found}, {'proven' if self.proven else 'not proven'}>"
        )

    def to_dict(self) -> dict[str, Any]:
        game = self.position.game
        figures = {"opener": self.opener, **self._tally.to_dict(), "lower_bound": self.lower_bound}
        return {
            "list": game.label,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "clues": [str(clue) for clue in self.position.clues],
            "strategy": self.strategy,
            "feasible": self.feasible,
            **(figures if self.tree else {"answers": self.answers}),
            "proven": self.proven,
            "widened": self.position.widened,
            "kernel": self.kernel,
            "nodes": self.nodes,
            "seconds": round(self.seconds, 3),
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        return [{"guesses": turn, "answers": won} for turn, won in enumerate(self.distribution, 1)]

    def _caption(self) -> str:
        return repr(self).strip("<>")


def solve(
    position: Position | Game, *, opener: str | None = None, **options: Unpack[Options]
) -> Solution:
    """A decision tree for every candidate, starting with `opener` if one is given.

    `optimal` stops after `time_limit` seconds, 60 by default, with the best tree that it has.
    On Ctrl-C, raises `Interrupted` with that result.
    """
    strategy, settings = choose(options, time_limit=60)
    position = position_of(position)
    refuse_if_won(position)
    job = Job.of(position, settings, opener)
    draft = Draft(job)
    try:
        strategy.build(job, draft)
    except KeyboardInterrupt:
        raise Interrupted(_solution(strategy, job, draft) if draft.rows else None) from None
    return _solution(strategy, job, draft)


def _solution(strategy: Strategy, job: Job, draft: Draft) -> Solution:
    notes = list(draft.notes)
    if draft.tally.over_limit and strategy.searches:
        notes.append("no tree within the guess limit was found, though one may exist")
    return Solution(
        job.position,
        strategy.name,
        job.lexicon.tree(job.position, strategy.name, draft.rows) if draft.rows else None,
        draft.proven,
        min(draft.lower_bound, draft.tally.total) if draft.rows else None,
        job.lexicon.kernel,
        job.elapsed,
        tuple(notes),
        draft.tally,
        draft.effort,
    )
