"""The work of a ranking, which this machine or a cluster's worker can do.

It comes as a batch of whole openers, or as pieces of one: its groups, and shares of the largest.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from wordsieve.game import Clue, Position
from wordsieve.solver.engine import NO_TREE, Aim, Engine, Rows
from wordsieve.solver.fixed_opening import play_opening
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Checkpoint, Finding, scope_of
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.solver.strategies.protocol import Draft, Strategy

Report = Callable[[list[Finding]], None]
Tick = Callable[[], None]

_REST = 100  # Times as long as a look at the search took, before the next: it costs 1% of a core.
_TASKS_EACH = 20  # Small groups go out together, about this many times to a worker.


class Batch(NamedTuple):
    """Openers. The best `top` below `cutoff` need exact costs, and the rest only bounds."""

    aim: Aim
    openers: list[int]
    top: int
    cutoff: int


class Piece(NamedTuple):
    """The best tree below `cutoff` at the end of `path`, among one of `shares` of the next guesses.

    Each share takes every so-manyth guess in order of promise, so each has some good ones. With a
    `guess`, known to be the best, only the tree is wanted.
    """

    group: int
    path: tuple[tuple[int, str], ...]  # Guesses and their patterns, from the job's position.
    aim: Aim
    guess: int | None
    share: int = 0
    shares: int = 1
    cutoff: int = NO_TREE


class Branch(NamedTuple):
    """A piece's best tree, or none. Of a group's branches, the least is its best."""

    cost: int = NO_TREE
    tie_rank: tuple[int, ...] = ()
    rows: Rows = []  # noqa: RUF012


def by_promise(job: Job) -> list[int]:
    """Every guess that splits the candidates or may win, the most promising first."""
    useful = job.engine.exact_search(job.aim).openers(job.control("building the table"))
    played = job.lexicon.numbers(job.engine.opening)
    return [guess for guess in useful if guess not in played]


class Evaluator:
    """Runs one call at a time. It calls `tick` 20 times a second, and stops if that raises."""

    def __init__(self, strategy: Strategy, job: Job) -> None:
        self._strategy = strategy
        self._job = job

    def evaluate(self, batch: Batch, report: Report, tick: Tick) -> None:
        """Reports findings as they appear, and also when the work is stopped."""
        job = self._job
        if not isinstance(self._strategy, Optimal):
            for opener in batch.openers:
                report([self._play_out(opener, tick)])
                tick()
        elif not job.objective.can_be_met(job.position.guesses_left):
            report([Finding(opener, NO_TREE, True) for opener in batch.openers])
        else:
            self._prove(batch, report, tick)

    def solve(self, pieces: list[Piece], tick: Tick) -> list[Branch]:
        return [self._solve(piece, tick) for piece in pieces]

    def _solve(self, piece: Piece, tick: Tick) -> Branch:
        tick()
        start, words = self._job.position, self._job.lexicon.guesses
        clues = tuple(Clue(words[guess], pattern) for guess, pattern in piece.path)
        position = Position(start.game, start.clues + clues)
        engine = Engine(position, self._job.settings.memory, self._job.engine.pool)
        job = replace(self._job, engine=engine, opener=piece.guess).reporting_to(lambda _: tick())
        control = job.control("proving")
        if piece.aim.limit is not None and piece.aim.limit <= 0:
            lost = sum(engine.weights.values())
            return (
                Branch(lost, (), job.one_step_tree("entropy", control))
                if piece.aim.losses
                else Branch()
            )
        if len(engine.candidates) == 1:
            [(word, weight)] = engine.weights.items()
            return Branch(0 if piece.aim.losses else weight, (), [(-1, 0, word, True)])
        search = engine.exact_search(piece.aim)
        search.rank(
            job.openers(search, control)[piece.share :: piece.shares], 1, piece.cutoff, control
        )
        for guess, cost in job.leaders(search, 1):
            return Branch(cost, engine.tie_rank(guess), search.tree(guess, control))
        return Branch()

    def _play_out(self, opener: int, tick: Tick) -> Finding:
        job = replace(self._job, opener=opener).reporting_to(lambda _: tick())
        draft = Draft(job)
        self._strategy.build(job, draft)
        tally = draft.tally
        return Finding(opener, tally.total, True, tally.over_limit, job.objective.penalty(tally))

    def _prove(self, batch: Batch, report: Report, tick: Tick) -> None:
        job, (aim, openers, top, cutoff) = self._job, batch
        search = job.engine.exact_search(aim)
        reported = dict.fromkeys(openers, (0, False))
        next_look = 0.0

        def look() -> None:
            standings = zip(openers, map(search.standing, openers), strict=True)
            changed = {opener: now for opener, now in standings if now != reported[opener]}
            if changed:
                report([Finding(opener, *now) for opener, now in changed.items()])
                reported.update(changed)

        def look_and_tick(_: object) -> None:
            nonlocal next_look
            if time.monotonic() >= next_look:
                started = time.thread_time()
                look()
                next_look = time.monotonic() + min(_REST * (time.thread_time() - started), 1)
            tick()

        try:
            control = job.reporting_to(look_and_tick).control("ranking")
            search.rank(openers, top, cutoff, control)
        finally:
            look()


class OpenerInPieces:
    """One opener in pieces. It hands them out, the dearest first, and joins their branches."""

    def __init__(self, job: Job, aim: Aim, opener: int, checkpoint: Checkpoint | None) -> None:
        self._job = job
        self._aim = aim
        self._checkpoint = checkpoint
        self._opener = opener
        words = (*job.engine.opening, job.lexicon.guesses[opener])
        self._rows, self._groups = play_opening(job.position, words)
        self._sizes = [len(group.position.candidates) for group in self._groups]
        self._below = aim._replace(limit=None if aim.limit is None else aim.limit - len(words))
        wholes = [self._piece(group) for group in range(len(self._groups))]
        self._waiting = deque(sorted(wholes, key=lambda piece: -self._sizes[piece.group]))
        self._best = [Branch()] * len(self._groups)
        self._awaited = [1] * len(self._groups)
        self.saved = sum(piece.guess is not None for piece in wholes)

    def done(self) -> bool:
        return not any(self._awaited) or self._is_hopeless()

    def progress(self) -> tuple[int, int]:
        """In candidates."""
        groups = zip(self._sizes, self._awaited, strict=True)
        return sum(size for size, awaited in groups if not awaited), sum(self._sizes)

    def next_pieces(self, workers: int) -> list[Piece]:
        # A group's work grows about as the square of its size.
        fair = sum(size * size for size in self._sizes) / workers
        pieces: list[Piece] = []
        work = 0
        while self._waiting and work < fair / _TASKS_EACH:
            piece = self._waiting.popleft()
            size = self._sizes[piece.group]
            if piece.guess is None and piece.shares == 1 and size * size > fair:
                shares = self._awaited[piece.group] = math.ceil(size * size / fair)
                self._waiting.extendleft(
                    piece._replace(share=i, shares=shares) for i in range(shares)
                )
                continue
            pieces.append(piece._replace(cutoff=min(self._best[piece.group].cost + 1, NO_TREE)))
            work += size * size
        return pieces

    def collect(self, pieces: list[Piece], branches: list[Branch]) -> None:
        for piece, branch in zip(pieces, branches, strict=True):
            group = piece.group
            cost, _, rows = self._best[group] = min(self._best[group], branch)
            self._awaited[group] -= 1
            # A group of one or two is quicker to solve again than to save.
            is_new = len(rows) > 2 and piece.guess is None and not self._awaited[group]
            if is_new and self._checkpoint:
                self._checkpoint.save(self._scope(group), [Finding(rows[0][2], cost, True)])

    def take_back(self, pieces: list[Piece]) -> None:
        self._waiting.extendleft(reversed(pieces))

    def tree(self) -> Rows:
        """Once it is done: the best tree, or none if none meets the aim."""
        if self._is_hopeless():
            return []
        rows = self._rows.copy()
        for (parent, code, _), branch in zip(self._groups, self._best, strict=True):
            offset = len(rows)
            rows.append((parent, code, *branch.rows[0][2:]))
            rows += [(row[0] + offset, *row[1:]) for row in branch.rows[1:]]
        too_deep = self._job.tally(rows).worst > (self._aim.limit or math.inf)
        return [] if too_deep and not self._aim.losses else rows

    def finding(self) -> Finding:
        if not (rows := self.tree()):
            return Finding(self._opener, NO_TREE, True)
        tally = self._job.tally(rows)
        cost = tally.weight - tally.weight_won if self._aim.losses else tally.total
        return Finding(self._opener, cost, True)

    def _is_hopeless(self) -> bool:
        groups = zip(self._best, self._awaited, strict=True)
        return any(not (best.rows or awaited) for best, awaited in groups)

    def _piece(self, group: int) -> Piece:
        saved = self._checkpoint.findings(self._scope(group)) if self._checkpoint else []
        path = tuple((self._job.lexicon.number[c.word], c.pattern) for c in self._clues(group))
        return Piece(group, path, self._below, saved[0].opener if saved else None)

    def _scope(self, group: int) -> str:
        return scope_of(self._job, self._aim, self._clues(group))

    def _clues(self, group: int) -> tuple[Clue, ...]:
        return self._groups[group].position.clues[len(self._job.position.clues) :]
