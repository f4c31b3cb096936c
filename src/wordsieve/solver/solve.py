"""`solve`: a whole decision tree, by any strategy."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, cast

from wordsieve.errors import WordsieveError
from wordsieve.game import Game, Position
from wordsieve.game.boards import boards_of
from wordsieve.game.results import OnOneBoard
from wordsieve.messages import Message
from wordsieve.results import Json, Table
from wordsieve.solver.engine import Rows, lexicon_of, turns_in
from wordsieve.solver.fixed_opening import Opener, read_opening
from wordsieve.solver.job import Job
from wordsieve.solver.objectives import OBJECTIVES
from wordsieve.solver.question import TRY_WINS, Question
from wordsieve.solver.settings import Interrupted, Options
from wordsieve.solver.strategies.protocol import Draft, Effort, Strategy
from wordsieve.system import Unpack
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Tree

if TYPE_CHECKING:
    from wordsieve.solver.objectives import ObjectiveName

NO_CERTIFICATE = "no-certificate"
"""The kind of the note that says why a certificate was not written."""
_NEED_A_TREE = "opener total mean worst distribution wins over_limit lost lower_bound"


@dataclass(frozen=True)
class Searched(OnOneBoard):
    """What `solve` and `rank` both say of their question, and of the search that answered it."""

    strategy: str
    objective: str
    opening: tuple[str, ...]
    proven: bool
    seconds: float = field(compare=False)
    cluster: dict[str, float] | None = field(compare=False, repr=False)
    notes: tuple[str, ...] = field(compare=False)

    _hidden: ClassVar[tuple[str, ...]] = ("tree",)
    _optional: ClassVar[tuple[str, ...]] = ("cluster", "certified")

    @property
    def answers(self) -> int:
        return len(self.position.candidates)

    @property
    def widened(self) -> bool:
        return self.position.widened


@dataclass(frozen=True, repr=False)
class Solution(Searched, Table):
    """A tree and its figures. If no tree keeps to the limit, `feasible` is false and `tree` None.

    `feasible` is None where a search has only a tree over the limit, and has not ruled out a
    better. `proven` says that a complete search found nothing better, and `lower_bound` that the
    best tree has no lower total. Both speak of the fixed `opening` alone, if there is one.
    `certified` says whether the certificate that was asked for has been written; if not, the last
    note says why.
    """

    feasible: bool | None
    lower_bound: int | None
    certified: bool | None
    kernel: str
    _rows: Rows = field(compare=False)
    _tally: Tally
    _effort: Effort = field(compare=False)

    @cached_property
    def tree(self) -> Tree | Any:  # Any stands for None, so that `solve(…).tree.save(…)` is typed.
        """It is written out only when asked for, which for 200,000 words takes a second."""
        if not self._rows:
            return None
        lexicon = lexicon_of(self.position.game)
        return lexicon.tree(self.position, self.strategy, self._rows, self.objective)

    @property
    def opener(self) -> str | None:
        return self.position.game.guesses[self._rows[0][2]] if self._rows else None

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
    def lost(self) -> tuple[str, ...]:
        """The answers that are won only after the guess limit, in code-point order."""
        left, words = self.position.guesses_left, self.position.game.guesses
        if left is None:
            return ()
        return tuple(sorted(words[word] for word, n in turns_in(self._rows).items() if n > left))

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

    def to_dict(self) -> Json:
        unknown = () if self._rows else _NEED_A_TREE.split()
        return {key: value for key, value in super().to_dict().items() if key not in unknown}

    def to_rows(self) -> list[Json]:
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
    question = Question.of(position, options)
    question.refuse_if_won()
    position, (strategy, settings) = question.at.positions[0], question.solver(time_limit=60)
    job = Job.playing(position, settings, read_opening(position, opener))
    draft = Draft(job)
    draft.notes += question.notes
    refusal = None
    if certificate is not None:
        from wordsieve.solver import certificates

        certificates.refuse_unless_certifiable(job, strategy, certificate)
        refusal = Message("the work was interrupted")

    try:
        if checkpoint is None and scheduler is None:
            strategy.build(job, draft)
        else:
            from wordsieve.solver.ranking.run import build_in_long_run

            build_in_long_run(job, draft, checkpoint, scheduler)
        if certificate is not None:
            refusal = certificates.certify(job, draft, certificate)
    except KeyboardInterrupt:
        found = draft.rows or draft.proven
        result = _solution(strategy, job, draft, certificate, refusal) if found else None
        raise Interrupted(result) from None
    return _solution(strategy, job, draft, certificate, refusal)


def better_tree_in(path: str | os.PathLike[str], tree: Tree) -> Tally | None:
    """The figures of the file's tree, if it is a better one of the same game and objective."""
    from wordsieve.trees.replay import Replay

    if not os.path.isfile(path):  # noqa: PTH113 (Path's raises on a long name.)
        return None
    position = tree.position()
    try:
        saved = Tree.load(path, position)
    except WordsieveError:
        return None
    if not saved._is_for(tree.header, tree.objective):
        return None
    replay = Replay(saved, position.game)
    old, new = replay.tally(), Replay(tree, position.game).tally()
    penalty = OBJECTIVES[cast("ObjectiveName", tree.objective)].penalty
    is_better = (penalty(old), old.total) < (penalty(new), new.total)
    return old if is_better and not replay.problems else None


def _solution(
    strategy: Strategy, job: Job, draft: Draft, certificate: object, refusal: Message | None
) -> Solution:
    notes, tally = list(draft.notes), draft.tally
    is_answer = bool(draft.rows) and job.objective.accepts(tally)
    unsure = strategy.doubts(bool(draft.rows) and not tally.over_limit, draft.proven)
    if unsure:
        notes.append("no tree within the guess limit was found, though one may exist")
    if (unsure or not draft.rows) and not (is_answer or job.out_of_guesses):
        notes.append(TRY_WINS)
    if refusal:
        notes.append(Message("no certificate was written: ", refusal, kind=NO_CERTIFICATE))
    return Solution(
        _at=boards_of(job.position),
        strategy=strategy.name,
        objective=job.objective.name,
        opening=job.fixed,
        proven=draft.proven,
        seconds=round(job.elapsed, 6),
        cluster=draft.cluster,
        notes=tuple(notes),
        feasible=None if unsure else bool(draft.rows),
        lower_bound=min(draft.lower_bound, tally.total) if draft.rows else None,
        certified=None if certificate is None else not refusal,
        kernel=job.lexicon.kernel,
        _rows=draft.rows,
        _tally=tally,
        _effort=draft.effort,
    )
