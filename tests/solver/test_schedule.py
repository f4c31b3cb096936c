"""WORDSIEVE_GAMES sets how many generated games are compared; `make test-long` runs thousands."""

import math
import os

import pytest
from brute_force import BruteForce, small_game, with_weights

from wordsieve import Game, solve, verify
from wordsieve.solver.engine import NO_TREE, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.pacer import Pacer
from wordsieve.solver.strategies.schedule import Schedule
from wordsieve.solver.strategies.scout import Scout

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


def scout_first(monkeypatch, rounds):
    """Denies the exact search its first turns, as a hard list would. Gives the trees found."""
    finds, turns, prove, start = [], {}, Schedule._prove, Schedule.__init__

    def slow_prove(self, *arguments, **keywords):
        turns[self] = turns.get(self, 0) + 1
        return turns[self] > rounds and prove(self, *arguments, **keywords)

    def watched_start(self, job, aim, found):
        start(self, job, aim, lambda find: (finds.append((job, aim, find)), found(find)))

    monkeypatch.setattr(Schedule, "_prove", slow_prove)
    if rounds > 1:
        monkeypatch.setattr(Schedule, "_is_settled", lambda *_: False)
    monkeypatch.setattr(Schedule, "__init__", watched_start)
    return finds


def test_every_stage_of_a_long_proof_agrees_with_brute_force(monkeypatch):
    finds = scout_first(monkeypatch, rounds=7)
    for seed in range(GAMES // 4):
        position = with_weights(small_game(seed), seed) if seed % 3 == 0 else small_game(seed)
        opener = position.allowed[seed % len(position.allowed)] if seed % 4 == 0 else None
        check_solve(position, BruteForce(position), opener, 1 + seed % 2)
    assert {find.cost < NO_TREE for *_, find in finds} == {True, False}
    for job, _, find in finds:
        verdict = verify(job.lexicon.tree(job.position, "optimal", find.rows))
        assert verdict.valid
        assert find.cost == (NO_TREE if verdict.over_limit else verdict.total)


def test_the_scout_gives_way_to_a_quick_exact_search(monkeypatch):
    finds = scout_first(monkeypatch, rounds=1)
    for seed in range(GAMES // 8):
        position = small_game(seed)
        check_solve(position, BruteForce(position), None, 1 + seed % 2)
    assert finds


def test_the_scout_leaves_the_most_wins_as_they_are(monkeypatch):
    finds = scout_first(monkeypatch, rounds=7)
    for seed in range(GAMES // 4):
        position = small_game(seed)
        brute = BruteForce(position)
        assert solve(position, objective="wins", time_limit=None).wins == brute.most_wins(
            brute.start
        )
    assert any(aim.losses for _, aim, _ in finds)


def look_alikes():
    game = Game.load("original")
    return Game.from_words([word for word in game.answers if "e" in word[3]], game.answers)


def test_the_scout_alone_finds_a_tree_as_good_as_adaptive(monkeypatch):
    finds = scout_first(monkeypatch, rounds=12)
    monkeypatch.setattr(Pacer, "run", lambda *_: None)
    best = solve(look_alikes(), time_limit=None).total
    scouted = min(find.cost for *_, find in finds)
    assert best <= scouted <= solve(look_alikes(), strategy="adaptive").total


@pytest.mark.parametrize("settles_an_opener", [False, True])
def test_a_proof_that_gets_nowhere_still_has_the_tree_of_adaptive(monkeypatch, settles_an_opener):
    def stuck(self, *_, **__):
        if settles_an_opener:
            self._exact.rank([0], 1, NO_TREE, self._job.control("proving"))
        return False

    rounds = []

    def scout_in_vain(self):
        rounds.append(self)
        if len(rounds) > 30:
            raise Stopped

    monkeypatch.setattr(Schedule, "_prove", stuck)
    monkeypatch.setattr(Scout, "advance", scout_in_vain)
    game = look_alikes()
    solution, adaptive = solve(game, time_limit=60), solve(game, strategy="adaptive")
    assert not solution.proven
    assert solution.total <= adaptive.total < solve(game, strategy="entropy").total


def test_the_exact_search_gets_long_turns_once_the_scout_is_done(monkeypatch):
    turns, prove = [], Schedule._prove

    def prove_in_one_long_turn(self, seconds, cutoff=None, first_within=None):
        turns.append(seconds)
        assert len(turns) < 20
        return len(turns) > 1 and seconds >= 0.5 and prove(self, math.inf, cutoff)

    monkeypatch.setattr(Schedule, "_prove", prove_in_one_long_turn)
    game = Game.load("sparse-100", max_guesses=2)
    assert solve(game, opener=game.answers[0], objective="wins", time_limit=None).proven
    assert len(turns) > 1


def test_one_vain_round_does_not_end_the_scouting_for_an_opener(monkeypatch):
    clock, turns, prove = [0.0], [], Schedule._prove

    def two_seconds_in_vain(_):
        clock[0] += 2

    def prove_in_the_second_turn(self, seconds, cutoff=None, first_within=None):
        turns.append(seconds)
        return len(turns) > 1 and prove(self, math.inf, cutoff)

    monkeypatch.setattr(Job, "elapsed", property(lambda _: clock[0]))
    monkeypatch.setattr(Pacer, "run", lambda *_: None)
    monkeypatch.setattr(Scout, "advance", two_seconds_in_vain)
    monkeypatch.setattr(Schedule, "_prove", prove_in_the_second_turn)
    game = Game.load("sparse-100", max_guesses=None)
    assert solve(game, opener=game.answers[0], time_limit=None).proven
    assert 0 < turns[1] <= 2
