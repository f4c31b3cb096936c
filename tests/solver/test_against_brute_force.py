"""WORDSIEVE_GAMES sets how many generated games are compared; `make test-long` runs thousands."""

import math
import os

import pytest
from brute_force import BruteForce, small_game

from wordsieve import solve, verify
from wordsieve.solver.strategies import schedule

GAMES = int(os.environ.get("WORDSIEVE_GAMES", "400"))


def nested(tree, number=0):
    node = tree.nodes[number]
    return node.guess, {pattern: nested(tree, child) for pattern, child in node.branches.items()}


def check_solve(position, brute, opener, threads):
    solution = solve(position, opener=opener, threads=threads, time_limit=None)
    total = brute.total(brute.start, opener) if opener else brute.best(brute.start)
    assert solution.proven
    assert solution.feasible == (total < math.inf)
    if solution.feasible:
        assert solution.total == solution.lower_bound == verify(solution.tree).total == total
        assert nested(solution.tree) == brute.tree(brute.start, opener)


@pytest.mark.parametrize("attempts", [0, 2])
def test_every_stage_of_a_long_proof_agrees_with_brute_force(attempts, monkeypatch):
    monkeypatch.setattr(schedule, "_FIRST_TURN", 0)
    monkeypatch.setattr(schedule, "_NARROW_ATTEMPTS", attempts)
    monkeypatch.setattr(schedule, "_ROOMY_LIMIT", 1)
    finds, accept = [], schedule.Schedule._accept

    def check_find(self, find):
        tree = self._job.lexicon.tree(self._job.position, "optimal", find.rows())
        verdict = verify(tree)
        assert (verdict.valid, verdict.over_limit, verdict.total) == (True, 0, find.total)
        finds.append(find)
        accept(self, find)

    monkeypatch.setattr(schedule.Schedule, "_accept", check_find)
    for seed in range(GAMES // 4):
        position = small_game(seed)
        check_solve(position, BruteForce(position), None, 1 + seed % 2)
    assert finds
