"""`rank`: a table of the best openers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.messages import counted
from wordsieve.results import Table
from wordsieve.solver.engine import Aim, Rows, Stopped
from wordsieve.solver.fixed_opening import Opener, check_follows, read_opening
from wordsieve.solver.job import Job
from wordsieve.solver.question import TRY_WINS, Question, refuse_if_won
from wordsieve.solver.ranking.crew import Crew
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.ranking.table import Table as Openers
from wordsieve.solver.settings import Interrupted, Options, row_count
from wordsieve.solver.strategies.protocol import Outcome

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class RankedOpener:
    """An opener and its tree's figures, which are None if no tree keeps to the guess limit.

    Under the `wins` objective, a proven opener that loses games has `wins` and `chance` in place
    of a total. `worst` is given under the objective of that name.
    """

    guess: str
    total: int | None
    mean: float | None
    over_limit: int = 0
    wins: int | None = None
    chance: float | None = None
    worst: int | None = None

    @property
    def feasible(self) -> bool:
        return self.total is not None or self.wins is not None

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "feasible": self.feasible}


@dataclass(frozen=True)
class Ranking(Table):
    """Openers, best first. It can be indexed and iterated like its `openers`.

    `considered` counts the openers in the running, and `unsettled` those that a stop left neither
    evaluated nor ruled out. `proven` says that every total is optimal, and that no other opener in
    the running belongs in the table.
    """

    position: Position
    strategy: str
    openers: tuple[RankedOpener, ...]
    proven: bool
    considered: int
    unsettled: int
    seconds: float = field(compare=False)
    notes: tuple[str, ...] = field(compare=False)
    _cluster: dict[str, float] | None = field(repr=False, compare=False)
    objective: str = "total"
    opening: tuple[str, ...] = ()

    @property
    def wins(self) -> int | None:
        """Those of the best opener."""
        return self[0].wins if self.openers else None

    @property
    def feasible(self) -> bool | None:
        """Whether any opener has a tree; None if the work was stopped before that was known."""
        if any(opener.feasible for opener in self):
            return True
        return False if self.proven else None

    def __getitem__(self, index: int) -> RankedOpener:
        return self.openers[index]

    def __iter__(self) -> Iterator[RankedOpener]:
        return iter(self.openers)

    def __len__(self) -> int:
        return len(self.openers)

    def to_dict(self) -> dict[str, Any]:
        game = self.position.game
        return {
            "list": game.label,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "strategy": self.strategy,
            "objective": self.objective,
            "opening": list(self.opening),
            "clues": [str(clue) for clue in self.position.clues],
            "answers": len(self.position.candidates),
            "widened": self.position.widened,
            "feasible": self.feasible,
            "wins": self.wins,
            "proven": self.proven,
            "considered": self.considered,
            "unsettled": self.unsettled,
            "openers": [opener.to_dict() for opener in self],
            "seconds": round(self.seconds, 3),
            **({"cluster": self._cluster} if self._cluster else {}),
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        return [opener.to_dict() for opener in self]


def rank(
    position: Position | Game,
    *,
    top: int | None = 10,
    openers: Iterable[str] | None = None,
    opener: Opener = None,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The best `top` next guesses, among `openers` if given. None ranks them all.

    With an `opener`, it ranks the guess that follows that, whatever the colours.
    `checkpoint` is a file that saves work as it ends, and from which a later call resumes.
    `scheduler` is the address of a Dask scheduler, whose workers then do the work.
    There is no time limit by default. On Ctrl-C, raises `Interrupted` with the table so far.
    """
    position, strategy, settings, notes = Question.of(position, options, time_limit=None)
    top = None if top is None else row_count(top)
    refuse_if_won(position)
    job = Job.of(position, settings, read_opening(position, opener))
    with Crew(strategy) as crew:
        table = Openers(
            strategy, job, crew, None if openers is None else _numbers(job, openers), top
        )
        try:
            crew.hire(job, checkpoint, scheduler)
            table.fill()
        except Stopped:
            return _ranking(table, notes, f"stopped at the time limit of {settings.seconds:g} s")
        except KeyboardInterrupt:
            raise Interrupted(_ranking(table, notes, "interrupted")) from None
        return _ranking(table, notes, None)


def _numbers(job: Job, openers: Iterable[str]) -> list[int]:
    if isinstance(openers, str | bytes | os.PathLike):
        raise BadOption(
            "give the openers as a list of words", fix="Game.read_words reads a file of them"
        )
    words = dict.fromkeys(map(job.position.check_guess, openers))
    if not words:
        raise BadOption("the list of openers is empty", fix="name at least one")
    check_follows(job.position, job.engine.opening, words)
    return job.lexicon.numbers(words)


def _ranking(table: Openers, first_notes: tuple[str, ...], stop: str | None) -> Ranking:
    job, strategy, crew = table.job, table.strategy, table.crew
    rows = [_row(table, aim, finding) for aim, finding in table.leaders()]
    hopeless, unsettled = table.hopeless(), table.unsettled()
    rows += [
        RankedOpener(job.lexicon.guesses[o], None, None) for o in hopeless[: table.top - len(rows)]
    ]
    notes = [*first_notes, *table.notes, *crew.notes()]
    if unsettled:
        notes.append(
            f"{stop} with {counted(unsettled, 'opener')} unsettled: "
            f"this is the table so far, not proven{crew.how_to_resume()}"
        )
    elif not rows[0].feasible:
        notes += [] if job.out_of_guesses else [TRY_WINS]
    elif not rows[-1].feasible and len(rows) < table.considered:
        notes.append(
            f"no tree keeps to the limit for {len(hopeless):,} of the "
            f"{table.considered:,} openers; the table has room for only some of them"
        )
    if strategy.searches and not strategy.proves and any(row.over_limit for row in rows):
        notes.append("where a tree goes over the guess limit, one within it may yet exist")
    return Ranking(
        job.position,
        strategy.name,
        tuple(rows),
        strategy.proves and not unsettled,
        table.considered,
        unsettled,
        job.elapsed,
        tuple(notes),
        crew.use(),
        job.objective.name,
        job.engine.opening,
    )


def _row(table: Openers, aim: Aim, finding: Finding) -> RankedOpener:
    job, (opener, cost, _, over_limit, penalty) = table.job, finding
    guess, weight = job.lexicon.guesses[opener], sum(job.engine.weights.values())
    answers = len(job.position.candidates)
    if table.strategy.proves:
        outcome = Outcome.of_cost(job, aim, cost, lambda: _tree(job, aim, opener))
        over_limit = answers - (answers if outcome.wins is None else outcome.wins)
    elif job.objective.by_worst:
        outcome = Outcome(cost, worst=penalty)
    else:
        outcome = Outcome(cost, chance=(weight - penalty) / weight if penalty else None)
    if job.out_of_guesses:
        over_limit = answers
    mean = None if outcome.total is None else outcome.total / weight
    wins = answers - over_limit
    return RankedOpener(guess, outcome.total, mean, over_limit, wins, outcome.chance, outcome.worst)


def _tree(job: Job, aim: Aim, opener: int) -> Rows:
    control = job.reporting_to(None).control("writing out", overtime=True)
    return job.engine.exact_search(aim).tree(opener, control)
