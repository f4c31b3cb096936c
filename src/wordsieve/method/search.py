"""Branch and bound over each position's shortlist, with a cache, on every core."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import Dict, Tuple

from wordsieve.method.patterns import Word
from wordsieve.method.shortlist import Shortlist, Split
from wordsieve.method.templates import TURNS, Parameters

Group = Tuple[Word, ...]
Plan = Dict[Group, Word]
"""A tree, as the guess for each group of words that it can be left with."""

_LOST = 10**9  # The cost of a game that is not won in TURNS guesses: more than any total.


def plan(
    answers: Group,
    guesses: Sequence[Word],
    parameters: Parameters,
    progress: Callable[[int, int], None],
) -> Plan:
    """The tree with the fewest games lost, then the lowest total, that the shortlists allow.

    Each group that an opener leaves is a task. Its result depends on its words alone, so the tree
    is the same for any number of cores. `progress` is told the tasks done, and their number.
    """
    shortlist = Shortlist(len(answers), guesses, parameters)
    openers = shortlist.splits(answers, 0)
    tasks = [*dict.fromkeys(group for opener in openers for group in opener.groups)]
    tasks.sort(key=len, reverse=True)  # No core is left with a long task at the end.
    costs, plans = {}, {}
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(tasks) or 1, 60)  # Windows can wait for little over 60.
    with Pool(workers, _start_worker, [shortlist]) as pool:
        for group, found in zip(tasks, pool.imap(_work, tasks)):
            costs[group], plans[group] = found
            progress(sum(map(len, costs)), sum(map(len, tasks)))
    best = min(openers, key=lambda opener: sum(costs[group] for group in opener.groups))
    whole = {answers: best.guess}
    for group in best.groups:
        whole.update(plans[group])
    return whole


class Search:
    def __init__(self, shortlist: Shortlist) -> None:
        self._shortlist = shortlist
        self._cache: dict[tuple[Group, int], tuple[int, Split]] = {}

    def cost(self, words: Group, turn: int) -> int:
        """The guesses that `words` need in all, from `turn` on."""
        if len(words) <= 2 or turn >= TURNS:
            return _floor(len(words), turn)
        if (words, turn) not in self._cache:
            self._cache[words, turn] = self._best(words, turn)
        return self._cache[words, turn][0]

    def plan(self, words: Group, turn: int) -> Plan:
        """The tree behind `cost`. Once a game is lost, it plays the guess with the most gain."""
        guesses, pending = {}, [(words, turn)]
        while pending:
            words, turn = pending.pop()
            if len(words) <= 2:
                guesses.update({words: words[0], words[-1:]: words[-1]})
                continue
            known = self._cache.get((words, turn))
            split = known[1] if known else self._shortlist.splits(words, turn)[0]
            guesses[words] = split.guess
            pending += [(group, turn + 1) for group in split.groups]
        return guesses

    def _best(self, words: Group, turn: int) -> tuple[int, Split]:
        """Each guess starts at its floor, and is dropped once its groups' costs lift it too far."""
        splits = self._shortlist.splits(words, turn)
        least, best = _LOST * (len(words) + 1), splits[0]
        for split in splits:
            total = len(words) + sum(_floor(len(group), turn + 1) for group in split.groups)
            for group in sorted(split.groups, key=len, reverse=True):
                if total >= least:
                    break
                total += self.cost(group, turn + 1) - _floor(len(group), turn + 1)
            if total < least:
                least, best = total, split
        return least, best


def _floor(count: int, turn: int) -> int:
    """The least that so many words can cost: one is won on `turn`, and the rest on the next."""
    lost = count if turn >= TURNS else count - 1 if turn == TURNS - 1 else 0
    return 2 * count - 1 + _LOST * lost


_search: Search  # A worker's own, so that its cache lasts from task to task.


def _start_worker(shortlist: Shortlist) -> None:
    global _search
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends the pool.
    _search = Search(shortlist)


def _work(words: Group) -> tuple[int, Plan]:
    return _search.cost(words, 1), _search.plan(words, 1)
