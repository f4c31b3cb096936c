"""Branch and bound over each position's shortlist, with a cache, on every core."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing import Pool, parent_process
from threading import Thread
from typing import Dict

from wordsieve.cores import usable_cores
from wordsieve.method.clashes import Clashes
from wordsieve.method.patterns import Group, Patterns, Word
from wordsieve.method.shortlist import Shortlist, Split
from wordsieve.method.templates import TURNS, Level, Parameters

Plan = Dict[Group, Word]
"""A tree, as the guess for each group of words that it can be left with."""

_LOST = 10**9  # The cost of a game that is not won in TURNS guesses: more than any total.
_TRIES_TO_LOSE_LESS = 3  # A later guess on a shortlist counts only if it loses no game.
_MOST_WORKERS = 60  # Windows can wait for little over this many.


def plan(
    answers: Group,
    guesses: Sequence[Word],
    parameters: Parameters,
    progress: Callable[[int, int], None],
) -> Plan:
    """The tree with the lowest total that the shortlists allow, of those that lose no game.

    If there is none, a rescue searches wider ones, and failing that the tree loses few games.
    `progress` is told the work done in each search, and the whole of it.
    """
    found = []
    for levels in parameters.searches(len(guesses), len(answers), 0, TURNS):
        new_search = partial(Search, answers, guesses, parameters, levels)
        cost, tree = _share_out(answers, new_search, progress)
        found.append((cost, tree))
        if cost < _LOST:
            break
    return min(found, key=lambda cost_and_plan: cost_and_plan[0])[1]


class Search:
    """A turn is counted from 0, and a cost is the guesses that some words need from a turn on."""

    def __init__(
        self, answers: Group, guesses: Sequence[Word], parameters: Parameters, levels: list[Level]
    ) -> None:
        self._shortlist = Shortlist(answers, guesses, parameters)
        self._clashes = Clashes(guesses)
        self._levels = levels
        # A bound on the cost; and the best guess, once the bound is the cost itself.
        self._cache: dict[tuple[Group, int], tuple[int, Word | None]] = {}

    def splits(self, words: Group, turn: int) -> list[Split]:
        return self._shortlist.splits(words, self._levels[min(turn, len(self._levels) - 1)])

    def least(self, words: Group, turn: int) -> int:
        """A bound on `cost` that takes no search."""
        return self._known(words, turn)[0]

    def cost(self, words: Group, turn: int) -> int:
        least, guess = self._known(words, turn)
        if guess is None:
            least, guess = self._cache[words, turn] = self._best(words, turn, least)
        return least

    def plan(self, words: Group, turn: int) -> Plan:
        """The guesses behind `cost`, as far down as there is a choice."""
        if len(words) <= 2 or turn >= TURNS - 1:
            return {}
        self.cost(words, turn)
        guesses = {words: self._cache[words, turn][1] or words[0]}
        for group in Split.of(words, guesses[words], Patterns(words)).groups:
            guesses.update(self.plan(group, turn + 1))
        return guesses

    def completed(self, answers: Group, top: Plan) -> Plan:
        """The whole tree. Once a game is lost, it plays the guess with the most merit."""
        guesses, pending = {}, [(answers, 0)]
        for words, turn in pending:  # The list grows as it is walked.
            is_lost = turn >= TURNS and len(words) > 2
            guess = self.splits(words, turn)[0].guess if is_lost else top.get(words, words[0])
            guesses[words] = guess
            groups = Split.of(words, guess, Patterns(words)).groups
            pending += [(group, turn + 1) for group in groups]
        return guesses

    def _known(self, words: Group, turn: int) -> tuple[int, Word | None]:
        """The least that any guess allows, with a guess that is plainly as good as that."""
        if len(words) <= 2 or turn >= TURNS - 1:
            return _floor(len(words), turn), words[0]
        if (words, turn) not in self._cache:
            clashes, guess, is_candidate, branches = self._clashes.fewest(words)
            extra = clashes + (not is_candidate)
            # Each turn wins at most one game on each branch.
            most_wins = sum(branches**later for later in range(TURNS - turn))
            lost = clashes if turn == TURNS - 2 else max(len(words) - most_wins, 0)
            is_exact = extra <= 1 and not lost
            least = 2 * len(words) - 1 + extra + _LOST * lost
            self._cache[words, turn] = least, guess if is_exact else None
        return self._cache[words, turn]

    def _best(self, words: Group, turn: int, floor: int) -> tuple[int, Word]:
        """Each guess starts at its groups' floors, and is dropped once they rise too far."""
        splits = self.splits(words, turn)
        least, best = _LOST * (len(words) + 1), splits[0].guess
        for place, (guess, groups) in enumerate(splits):
            cutoff = least if place < _TRIES_TO_LOSE_LESS else min(least, _LOST)
            costs = {group: _floor(len(group), turn + 1) for group in groups}
            total = len(words) + sum(costs.values())
            largest_first = sorted((group for group in groups if len(group) > 2), key=len)[::-1]
            for measure in (self.least, self.cost):
                for group in largest_first:
                    if total >= cutoff:
                        break
                    was, costs[group] = costs[group], measure(group, turn + 1)
                    total += costs[group] - was
            if total < cutoff:
                least, best = total, guess
            if least <= floor or floor >= _LOST:
                break
        return least, best


def _floor(count: int, turn: int) -> int:
    """The least that so many words can cost: one is won on `turn`, and the rest on the next."""
    lost = count if turn >= TURNS else count - 1 if turn == TURNS - 1 else 0
    return 2 * count - 1 + _LOST * lost


def _share_out(
    answers: Group, new_search: Callable[[], Search], progress: Callable[[int, int], None]
) -> tuple[int, Plan]:
    """Each group that an opener leaves is a task for a worker, which has a search of its own.

    A task's result depends on its words alone, so the tree is the same for any number of cores.
    """
    search = new_search()
    openers = search.splits(answers, 0)
    groups = [*dict.fromkeys(group for opener in openers for group in opener.groups)]
    groups.sort(key=len, reverse=True)  # No core is left with a long task at the end.
    plans: dict[Group, Plan] = {}
    workers = min(usable_cores(), len(groups) or 1, _MOST_WORKERS)
    with Pool(workers, _start_worker, [new_search]) as pool:
        costs = dict(zip(groups, pool.map(_least, groups)))

        def total(opener: Split) -> int:
            return sum(costs[group] for group in opener.groups)

        def solve(chosen: list[Split], tell: Callable[[int, int], None]) -> None:
            wanted = {group for opener in chosen for group in opener.groups} - plans.keys()
            tasks = [group for group in groups if group in wanted]
            done, whole = 0, sum(map(len, tasks))
            for group, found in zip(tasks, pool.imap(_solve, tasks)):
                costs[group], plans[group] = found
                done += len(group)
                tell(done, whole)

        # The opener with the lowest bound goes first, since its total rules out many others.
        best = min(openers, key=total)
        solve([best], lambda done, whole: progress(done, whole * len(openers)))
        rivals = [opener for opener in openers if total(opener) < total(best)]
        solve(rivals, progress)
    progress(1, 1)
    best = min([best, *rivals], key=total)
    tree = {answers: best.guess}
    for group in best.groups:
        tree.update(plans[group])
    return total(best), search.completed(answers, tree)


_search: Search  # A worker's own, so that its cache lasts from task to task.


def _start_worker(new_search: Callable[[], Search]) -> None:
    global _search
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends the pool.
    Thread(target=_leave_with_parent, daemon=True).start()
    _search = new_search()


def _leave_with_parent() -> None:
    """A parent that is killed cannot end the pool."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _least(words: Group) -> int:
    return _search.least(words, 1)


def _solve(words: Group) -> tuple[int, Plan]:
    return _search.cost(words, 1), _search.plan(words, 1)
