"""How the optimal strategy shares its time between the proof and quicker searches for good trees.

docs/limits.md describes it. Every search keeps its work, so a turn may end at any moment.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count, pairwise
from typing import NamedTuple

from wordsieve.solver.engine import NO_TREE, Aim, Control, Feasibility, Rows, Search, Stopped
from wordsieve.solver.job import Job

_FIRST_TURN = 0.5  # Seconds, or twice the time of the set-up if that is more.
_HEAD_START = 40  # First turns that the proof may take alone, if it is getting somewhere.
_GROWTH = 1.5  # Of the turns, from round to round.
_LEAST_PROOF_SHARE, _MOST_PROOF_SHARE = 0.5, 64  # Of a turn.
_LAST_SHARE = 0.15  # Of the time limit, kept for the lower bound.

_BEAM_WIDTHS = (1, 4, 16, 64)  # How many guesses each beam tries in a position.
_NARROWEST = 8  # The same for the first search for any tree. Each later one is four times as wide.
_FEWER = 8  # A search that is four times as wide takes one in so many of the openers.
_WIDE = 128  # A wider one can take minutes, so it waits until every opener has had the one before.


class Find(NamedTuple):
    """A tree, and its cost at the aim. That is NO_TREE if it loses games and the aim is a total."""

    opener: int
    cost: int
    rows: Rows


class Schedule:
    """Looks for the best opener, or the cost of the job's own, and for the proof.

    `found` is told of the trees that turn up meanwhile. Until the last share, nothing depends on
    the time limit, so a longer limit does all that a shorter one does.
    """

    def __init__(self, job: Job, aim: Aim, found: Callable[[Find], None]) -> None:
        self._job = job
        self._aim = aim
        self._exact = job.engine.exact_search(aim)
        self._found = found
        self._best = Find(0, NO_TREE, [])
        self._adaptive_has_ended = False
        self._until = job.settings.seconds * (1 - _LAST_SHARE if job.opener is None else 1)

    def lower_bound(self) -> int:
        opener = self._job.opener
        return self._exact.lower_bound() if opener is None else self._exact.standing(opener)[0]

    def run(self) -> None:
        """Returns once the engine's exact search leads with the best opener, or shows no tree.

        Raises `Stopped` if time runs out first.
        """
        job = self._job
        job.openers(self._exact, job.control("building the table"))
        turn = max(_FIRST_TURN, 2 * job.elapsed)
        if self._give_head_start(turn) or self._take_turns(turn / 2):
            return
        self._until = job.settings.seconds
        self._raise_lower_bound(job.time_left)
        if not self._prove(job.time_left):
            raise Stopped

    def _give_head_start(self, turn: float) -> bool:
        """The proof goes on alone if it has solved an opener, or while it rules some out."""
        job = self._job
        last_done, due = 0, job.elapsed + turn

        def has_stalled(done: int) -> bool:
            nonlocal last_done, due
            if done > last_done:
                last_done, due = done, job.elapsed + turn
            return job.elapsed > due and not job.leaders(self._exact, 1)

        return self._prove(_HEAD_START * turn, give_up=has_stalled)

    def _take_turns(self, turn: float) -> bool:
        """Returns whether the proof has ended. Its share grows while the others bring nothing."""
        job, aim = self._job, self._aim
        beams = _Beams(job, aim, self._accept)
        fewer_losses = _Beams(job, aim._replace(losses=True), self._accept)
        share = _MOST_PROOF_SHARE if job.leaders(self._exact, 1) else _LEAST_PROOF_SHARE
        while job.elapsed < self._until:
            self._accept_leader()
            before = self._best
            self._give("trying adaptive", turn, self._run_adaptive)
            self._give("trying openers", (2 if before.rows else 6) * turn, beams.try_new_openers)
            self._give("widening", turn, beams.widen)
            if self._best.rows:
                self._give("shortening", turn / 2, self._solve_best)
            elif aim.limit and not aim.losses:
                self._give("losing fewer games", turn / 2, fewer_losses.try_new_openers)
            if self._best is before and self._best_is_solved():
                share = min(4 * share, _MOST_PROOF_SHARE)
            else:
                share = _LEAST_PROOF_SHARE
                self._raise_lower_bound(share * turn / 2)
            if self._prove(share * turn):
                return True
            turn *= _GROWTH
        return False

    def _give(self, stage: str, seconds: float, work: Callable[[Control], None]) -> None:
        if self._job.elapsed < self._until:
            with suppress(Stopped):
                work(self._job.control(stage, min(seconds, self._until - self._job.elapsed)))

    def _run_adaptive(self, control: Control) -> None:
        if not self._adaptive_has_ended:
            self._job.rank(self._adaptive, 1, control)
            for opener, _ in self._job.leaders(self._adaptive, 1):
                self._accept(self._adaptive.tree(opener, self._job.control("writing out")))
            self._adaptive_has_ended = True

    @cached_property
    def _adaptive(self) -> Search:
        from wordsieve.solver.strategies.adaptive import shortlists_for  # It is slow to import.

        shortlist = next(shortlists_for(self._job, self._aim.limit))
        return self._job.engine.search(self._aim, shortlist, share=1 / 8)

    def _solve_best(self, control: Control) -> None:
        """Solves the best tree's opener exactly. For a total, each solved branch shortens it."""
        if not self._best_is_solved():
            if not self._aim.losses:
                self._accept(self._exact.shorten(self._best.rows, control))
            self._exact.rank([self._best.opener], 1, NO_TREE, control)

    def _best_is_solved(self) -> bool:
        return bool(self._best.rows) and self._exact.standing(self._best.opener)[1]

    def _raise_lower_bound(self, seconds: float) -> None:
        """By rising cutoffs, each of which is far quicker to prove than the best cost."""
        job, deadline = self._job, self._job.elapsed + seconds
        while job.opener is None:
            bound = self.lower_bound()
            best = min([self._best.cost, *(cost for _, cost in job.leaders(self._exact, 1))])
            if not bound < best < NO_TREE:
                break
            if not self._prove(deadline - job.elapsed, bound + 1 + (best - bound) // 3):
                break

    def _prove(
        self,
        seconds: float,
        cutoff: int | None = None,
        give_up: Callable[[int], bool] | None = None,
    ) -> bool:
        job = self._job
        if cutoff is None:  # The threads can share a lone opener's groups only if it has no cutoff.
            cutoff = min(self._best.cost + 1, NO_TREE) if job.opener is None else NO_TREE
        control = job.control("proving", min(seconds, self._until - job.elapsed), give_up=give_up)
        try:
            job.rank(self._exact, 1, control, cutoff)
        except Stopped:
            return False
        return True

    def _accept_leader(self) -> None:
        for opener, cost in self._job.leaders(self._exact, 1):
            if cost < self._best.cost:
                self._accept(self._exact.tree(opener, self._job.control("writing out")))

    def _accept(self, rows: Rows) -> None:
        job = self._job
        tally = replace(job.tally(rows), guesses_left=self._aim.limit)
        lost = tally.weight - tally.weight_won
        cost = lost if self._aim.losses else NO_TREE if lost else tally.total
        find = Find(rows[0][2] if job.opener is None else job.opener, cost, rows)
        self._found(find)
        if cost < self._best.cost:
            self._best = find


class _Beams:
    """Gives ever more openers the narrowest beam, and the best of them wider ones.

    For a total, an opener must first be shown to have a tree. The exact search keeps those
    verdicts, so it never tries an opener that has none.
    """

    def __init__(self, job: Job, aim: Aim, found: Callable[[Rows], None]) -> None:
        self._job = job
        self._aim = aim
        self._found = found
        self._searches: dict[int, Search] = {}
        self._order: list[int] = []
        self._reach = job.settings.threads  # How many of that order have been taken up.
        self._least_cost = NO_TREE

    def try_new_openers(self, control: Control) -> None:
        self._order = self._order or self._job.openers(self._beam(1), control)
        while True:
            if self._aim.losses:
                self._run(1, self._order[: self._reach], control)
                is_done = self._reach >= len(self._order)
            else:
                is_done = self._seek_trees(control)
            if is_done:
                return
            self._reach += self._job.settings.threads + self._reach // 2

    def widen(self, control: Control) -> None:
        """An opener's turn for a beam comes by its place in the one before, times a cost."""
        while True:
            waiting = [
                (place * _FEWER**level, wider, opener)
                for level, (width, wider) in enumerate(pairwise(_BEAM_WIDTHS))
                for place, (opener, _) in enumerate(self._leaders(width), 1)
                if not self._beam(wider).standing(opener)[1]
            ]
            if not waiting:
                return
            _, width, opener = min(waiting)
            self._run(width, [opener], control)

    def _seek_trees(self, control: Control) -> bool:
        """Returns whether every opener is now known to have a tree or to have none."""
        exact = self._job.engine.exact_search(self._aim)
        self._order = [opener for opener in self._order if exact.standing(opener)[0] < NO_TREE]
        for level in count():
            openers = self._order[: self._reach // _FEWER**level]
            width = _NARROWEST * 4**level
            all_had_the_last = self._reach * _FEWER >= len(self._order) * _FEWER**level
            if not openers or (width > _WIDE and not all_had_the_last):
                break
            self._run(1, [*filter(exact.has_tree, openers)], control)  # Those that a stop left.
            exact.seek_trees(openers, self._feasibility, width, control)
            self._run(1, [*filter(exact.has_tree, openers)], control)
        return self._reach >= len(self._order) and all(map(exact.has_tree, self._order))

    def _run(self, width: int, openers: list[int], control: Control) -> None:
        beam = self._beam(width)
        if waiting := [opener for opener in openers if not beam.standing(opener)[1]]:
            with suppress(Stopped):
                beam.rank(waiting, len(waiting), NO_TREE, control)
        for opener, cost in self._leaders(width)[:1]:
            if cost < self._least_cost:
                self._found(beam.tree(opener, self._job.control("writing out")))
                self._least_cost = cost
        if not all(beam.standing(opener)[1] for opener in waiting):
            raise Stopped

    def _leaders(self, width: int) -> list[tuple[int, int]]:
        return self._job.leaders(self._beam(width), len(self._order))

    def _beam(self, width: int) -> Search:
        if width not in self._searches:
            feasibility = None if self._aim.losses else self._feasibility
            self._searches[width] = self._job.engine.beam(self._aim, width, feasibility)
        return self._searches[width]

    @cached_property
    def _feasibility(self) -> Feasibility:
        return self._job.engine.feasibility(self._job.settings.threads)
