"""`solve`: a whole decision tree, by any strategy."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.messages import Option
from wordsieve.results import Table
from wordsieve.solver.engine import Rows, lexicon_of
from wordsieve.solver.fixed_opening import Opener, read_opening
from wordsieve.solver.job import Job
from wordsieve.solver.question import TRY_WINS, Question, refuse_if_won
from wordsieve.solver.settings import Interrupted, Options
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.solver.strategies.protocol import Draft, Effort, Strategy
from wordsieve.trees import Tally, Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


class _Unwritten(NamedTuple):
    """A tree still in numbers. For 200,000 words, writing it out takes a second."""

    position: Position
    strategy: str
    rows: Rows
    objective: str

    @property
    def opener(self) -> str:
        return self.position.game.guesses[self.rows[0][2]]


@dataclass(frozen=True, repr=False)
class Solution(Table):
    """A tree and its figures. If no tree keeps to the limit, `feasible` is false and `tree` None.

    `proven` says that a complete search found nothing better, and `lower_bound` that the best tree
    has no lower total. Both speak of the fixed `opening` alone, if there is one. Under the `wins`
    objective, `proven` speaks only of the wins. `certified` says whether the certificate that was
    asked for has been written; if not, the last note says why.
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
    objective: str = "total"
    opening: tuple[str, ...] = ()
    _may_be_feasible: bool = False
    _cluster: dict[str, float] | None = field(default=None, compare=False)
    certified: bool | None = None

    if not TYPE_CHECKING:

        def __getattribute__(self, name: str) -> object:
            """Writes out the tree when it is first asked for, so that a stop need not wait."""
            value = super().__getattribute__(name)
            if isinstance(value, _Unwritten):
                value = vars(self)[name] = lexicon_of(value.position.game).tree(*value)
            return value

    @property
    def feasible(self) -> bool | None:
        """None where a search has only a tree over the limit, and has not ruled out a better."""
        return None if self._may_be_feasible else self.opener is not None

    @property
    def opener(self) -> str | None:
        tree = vars(self)["tree"]
        return tree.opener if tree else None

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
    def wins(self) -> int:
        return self._tally.wins

    @property
    def over_limit(self) -> int:
        return self._tally.over_limit

    @property
    def nodes(self) -> int:
        """How many positions were searched."""
        return self._effort.nodes

    def __repr__(self) -> str:
        found = (
            f"{self.opener}, total {self.total}, mean {self.mean:.4f}" if self.opener else "no tree"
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
            "objective": self.objective,
            "opening": list(self.opening),
            "feasible": self.feasible,
            **(figures if self.opener else {"answers": self.answers}),
            "proven": self.proven,
            **({} if self.certified is None else {"certified": self.certified}),
            "widened": self.position.widened,
            "kernel": self.kernel,
            "nodes": self.nodes,
            "seconds": round(self.seconds, 3),
            **({"cluster": self._cluster} if self._cluster else {}),
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        return [{"guesses": turn, "answers": won} for turn, won in enumerate(self.distribution, 1)]

    def _caption(self) -> str:
        return repr(self).strip("<>")


def solve(
    position: Position | Game,
    *,
    opener: Opener = None,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    certificate: str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> Solution:
    """A decision tree for every candidate, starting with the word or words of `opener`.

    `optimal` stops after `time_limit` seconds, 60 by default, with the best tree that it has.
    On Ctrl-C, raises `Interrupted` with that result. `checkpoint` and `scheduler` are as in `rank`.
    `certificate` names a file in which to write why no tree does better, within the same time.
    """
    position, strategy, settings, notes = Question.of(position, options, time_limit=60)
    refuse_if_won(position)
    job = Job.playing(position, settings, read_opening(position, opener))
    draft = Draft(job)
    draft.notes += notes
    refusal = None
    if certificate is not None:
        from wordsieve.solver.certificates import writing

        writing.refuse_unless_certifiable(job, strategy, certificate)
        refusal = writing.INTERRUPTED

    try:
        if checkpoint is None and scheduler is None:
            strategy.build(job, draft)
        else:
            _build_with_crew(strategy, job, draft, checkpoint, scheduler)
        if certificate is not None:
            refusal = writing.certify(job, draft, certificate)
    except KeyboardInterrupt:
        found = draft.rows or draft.proven
        result = _solution(strategy, job, draft, certificate, refusal) if found else None
        raise Interrupted(result) from None
    return _solution(strategy, job, draft, certificate, refusal)


def _build_with_crew(
    strategy: Strategy,
    job: Job,
    draft: Draft,
    checkpoint: str | os.PathLike[str] | None,
    scheduler: str | None,
) -> None:
    from wordsieve.solver.ranking.crew import Crew

    strategy.recipe()  # A user's own function has a refusal of its own.
    if not strategy.proves:
        raise BadOption(
            f"the {strategy.name} strategy builds its tree in one piece",
            fix=("leave out ", Option("checkpoint"), " and ", Option("scheduler")),
        )
    with Crew(strategy) as crew:
        crew.hire(job, checkpoint, scheduler)
        try:
            Optimal(crew.prove).build(job, draft)
        finally:
            if draft.notes and not draft.proven:
                draft.notes[-1] += crew.how_to_resume()
            draft.notes += crew.notes()
            draft.cluster = crew.use()


def _solution(
    strategy: Strategy, job: Job, draft: Draft, certificate: object, refusal: str | None
) -> Solution:
    objective, notes = job.objective, list(draft.notes)
    lacking = bool(draft.tally.over_limit) or (strategy.proves and not draft.rows)
    unsure = lacking and strategy.searches and not draft.proven
    if unsure:
        notes.append("no tree within the guess limit was found, though one may exist")
    if (unsure or not draft.rows) and not (objective.may_lose or job.out_of_guesses):
        notes.append(TRY_WINS)
    if refusal:
        notes.append(refusal)
    tree = _Unwritten(job.position, strategy.name, draft.rows, objective.name)
    return Solution(
        job.position,
        strategy.name,
        tree if draft.rows else None,
        draft.proven,
        min(draft.lower_bound, draft.tally.total) if draft.rows else None,
        job.lexicon.kernel,
        job.elapsed,
        tuple(notes),
        draft.tally,
        draft.effort,
        objective.name,
        job.fixed,
        unsure,
        draft.cluster,
        None if certificate is None else not refusal,
    )
