"""`rank`: a table of the best openers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.messages import counted
from wordsieve.solver.calls.tabular import Tabular
from wordsieve.solver.engine import NO_TREE, Stopped
from wordsieve.solver.job import Job, position_of, refuse_if_won
from wordsieve.solver.settings import Interrupted, Options, row_count
from wordsieve.solver.strategies import choose

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.solver.ranking.run import Run


@dataclass(frozen=True)
class RankedOpener:
    """An opener and its tree's figures, which are None if no tree keeps to the guess limit."""

    guess: str
    total: int | None
    mean: float | None
    over_limit: int = 0

    @property
    def feasible(self) -> bool:
        return self.total is not None

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "feasible": self.feasible}


@dataclass(frozen=True)
class Ranking(Tabular):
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
            "clues": [str(clue) for clue in self.position.clues],
            "answers": len(self.position.candidates),
            "widened": self.position.widened,
            "feasible": self.feasible,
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
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The best `top` next guesses by total, among `openers` if given. None ranks them all.

    `checkpoint` is a file that saves work as it ends, and from which a later call resumes.
    `scheduler` is the address of a Dask scheduler, whose workers then do the work.
    There is no time limit by default. On Ctrl-C, raises `Interrupted` with the table so far.
    """
    from wordsieve.solver.ranking.run import Run  # The other calls start sooner without it.

    strategy, settings = choose(options, time_limit=None)
    top = None if top is None else row_count(top)
    position = position_of(position)
    refuse_if_won(position)
    job = Job.of(position, settings)
    run = Run(strategy, job, None if openers is None else _numbers(job, openers), top)
    try:
        run.complete(checkpoint, scheduler)
    except Stopped:
        return _ranking(run, f"stopped at the time limit of {settings.seconds:g} s")
    except KeyboardInterrupt:
        raise Interrupted(_ranking(run, "interrupted")) from None
    return _ranking(run, None)


def _numbers(job: Job, openers: Iterable[str]) -> list[int]:
    if isinstance(openers, str | bytes | os.PathLike):
        raise BadOption("give the openers as a list of words; Game.read_words reads a file of them")
    words = dict.fromkeys(map(job.position.check_guess, openers))
    if not words:
        raise BadOption("the list of openers is empty; name at least one")
    return job.lexicon.numbers(words)


def _ranking(run: Run, stop: str | None) -> Ranking:
    job, ledger, cluster = run.job, run.ledger, run.cluster
    words, answers = job.lexicon.guesses, len(job.position.candidates)
    table = tuple(
        RankedOpener(words[opener], total, total / answers, over_limit)
        if total < NO_TREE
        else RankedOpener(words[opener], None, None)
        for opener, total, _, over_limit in ledger.table()
    )
    unsettled = len(ledger.unsettled(ledger.openers))
    notes = run.notes + (cluster.notes if cluster else [])
    if unsettled:
        again = f"; run it again to resume from {c.name}" if (c := run.checkpoint) else ""
        notes.append(
            f"{stop} with {counted(unsettled, 'opener')} unsettled: "
            f"this is the table so far, not proven{again}"
        )
    elif table[0].feasible and not table[-1].feasible and len(table) < len(ledger.openers):
        notes.append(
            f"no tree keeps to the limit for {len(ledger.without_tree()):,} of the "
            f"{len(ledger.openers):,} openers; the table has room for only some of them"
        )
    if run.strategy.searches and any(row.over_limit for row in table):
        notes.append("where a tree goes over the guess limit, one within it may yet exist")
    return Ranking(
        job.position,
        run.strategy.name,
        table,
        run.strategy.proves and not unsettled,
        len(ledger.openers),
        unsettled,
        job.elapsed,
        tuple(notes),
        cluster.use() if cluster else None,
    )
