"""The schedule of the optimal strategy, which has a very good answer whenever it is stopped."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from wordsieve.solver.engine import NO_TREE, Aim, Rows, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.pacer import Pacer
from wordsieve.solver.strategies.scout import Scout

_FIRST_TURN = 0.5  # Seconds that the exact search has to itself, or thrice the set-up's time.
_LAST_SHARE = 0.15  # Of the time, kept for the lower bound.
# A later turn of the exact search is a share of the scout's round before it. The share starts at
# the first figure, and is 1 once the scout has spent the second, times the set-up's time, in vain.
_LEAST_SHARE, _PATIENCE = 0.15, 20


class Find(NamedTuple):
    """A tree, and its cost at the aim. That is NO_TREE if it loses games and the aim is a total."""

    opener: int
    cost: int
    rows: Rows


class Schedule:
    """Looks for the best opener, or the cost of the job's own, and for the proof.

    An exact search that settles an opener at once is the best way to find trees too. Any other
    takes turns with a pacer and a scout, and keeps what it has proved between them. `found` is told
    of the trees that turn up meanwhile.
    """

    def __init__(self, job: Job, aim: Aim, found: Callable[[Find], None]) -> None:
        self._job = job
        self._aim = aim
        self._exact = job.engine.exact_search(aim)
        self._found = found
        self._pacer = Pacer(job, aim, self._accept)
        self._best = Find(0, NO_TREE, [])

    def lower_bound(self) -> int:
        opener = self._job.opener
        return self._exact.lower_bound() if opener is None else self._exact.standing(opener)[0]

    def run(self) -> None:
        """Returns once the engine's exact search leads with the best opener, or shows no tree.

        Raises `Stopped` if time runs out first.
        """
        job = self._job
        job.openers(self._exact, job.control("building the table"))
        set_up = job.elapsed
        brief = min(max(_FIRST_TURN, 3 * set_up), job.settings.seconds / 4)
        patience = _PATIENCE * max(set_up, _FIRST_TURN / 3)  # An opener needs no set-up.
        until = job.elapsed + job.time_left * (1 - _LAST_SHARE)
        halfway = job.settings.seconds / 2
        if self._prove(max(halfway - job.elapsed, brief), first_within=brief):
            return
        if not job.leaders(self._exact, 1) and self._take_turns(brief, patience):
            return
        if self._prove(halfway - job.elapsed):
            return
        self._pacer.run(job.time_left)
        if not self._prove(until - job.elapsed):
            self._lift(job.time_left)
            if not self._prove(job.time_left):
                raise Stopped

    def _take_turns(self, brief: float, patience: float) -> bool:
        """Returns whether the proof is over. It gives way if the first tree is `brief` to solve."""
        job, aim = self._job, self._aim
        scout = Scout(job, aim, self._accept)
        rescuer = Scout(job, aim._replace(losses=True), self._accept)
        in_vain = 0.0
        while job.time_left > 0:
            before = self._best
            self._pacer.advance()
            started = job.elapsed
            ripe = scout.advance()
            if self._best.rows and not before.rows:
                self._shorten(brief)
                if self._is_settled(self._best.opener):
                    return False
            self._shorten(2 * job.elapsed if ripe else (job.elapsed - started) / 5)
            # While every tree loses games, the best is one that loses few.
            lossy = not self._best.rows and aim.limit and not aim.losses
            if lossy and rescuer.seconds <= scout.seconds / 2:
                rescuer.advance()
            spent = job.elapsed - started
            in_vain = in_vain + spent if self._best is before else 0
            turn = max(spent, in_vain / 2) * max(_LEAST_SHARE, in_vain / patience)
            if not scout.busy:
                turn = max(turn, job.elapsed, _FIRST_TURN)
            self._lift(turn / 2)
            if self._prove(turn):
                return True
            for opener, cost in job.leaders(self._exact, 1):
                if cost < self._best.cost:
                    self._accept(self._exact.tree(opener, job.control("writing out")))
        raise Stopped

    def _shorten(self, seconds: float) -> None:
        """Solves the branches of the best tree exactly, as far as time allows."""
        if self._best.rows and not self._aim.losses and not self._is_settled(self._best.opener):
            control = self._job.control("shortening", seconds)
            self._accept(self._exact.shorten(self._best.rows, control))
            with suppress(Stopped):
                self._exact.rank([self._best.opener], 1, NO_TREE, control)

    def _lift(self, seconds: float) -> None:
        """Raises the lower bound by rising cutoffs."""
        job, deadline = self._job, self._job.elapsed + seconds
        while job.opener is None:
            bound = self.lower_bound()
            best = min([self._best.cost, *(cost for _, cost in job.leaders(self._exact, 1))])
            if not bound < best < NO_TREE:
                break
            if not self._prove(deadline - job.elapsed, bound + 1 + (best - bound) // 3):
                break

    def _prove(self, seconds: float, cutoff: int | None = None, first_within: float = inf) -> bool:
        """It gives up early if no opener is settled `first_within` that many seconds."""
        job, due = self._job, self._job.elapsed + first_within

        def is_slow() -> bool:
            return job.elapsed > due and not job.leaders(self._exact, 1)

        if cutoff is None:  # The threads can share a lone opener's groups only if it has no cutoff.
            cutoff = min(self._best.cost + 1, NO_TREE) if job.opener is None else NO_TREE
        try:
            job.rank(self._exact, 1, job.control("proving", seconds, give_up=is_slow), cutoff)
        except Stopped:
            return False
        return True

    def _is_settled(self, opener: int) -> bool:
        return self._exact.standing(opener)[1]

    def _accept(self, rows: Rows) -> None:
        job, limit = self._job, self._aim.limit
        tally = replace(job.tally(rows), guesses_left=limit)
        lost = tally.weight - tally.weight_won
        cost = lost if self._aim.losses else NO_TREE if lost else tally.total
        find = Find(rows[0][2] if job.opener is None else job.opener, cost, rows)
        self._found(find)
        if cost < self._best.cost:
            self._best = find
