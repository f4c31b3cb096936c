"""WORDSIEVE_GAMES sets how many generated games are compared; `make test-long` runs thousands."""

import math
import os
from collections import Counter
from dataclasses import replace

import pytest
from brute_force import BruteForce, small_game, with_weights

from wordsieve import Game, solve, verify
from wordsieve.solver.engine import NO_TREE
from wordsieve.solver.job import Clock, Job
from wordsieve.solver.settings import Settings
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.solver.strategies.protocol import Draft
from wordsieve.solver.strategies.schedule import Schedule

GAMES = int(os.environ.get("WORDSIEVE_GAMES", "400"))


class DrivenClock(Clock):
    """A stage gets nowhere until it has had the seconds that it needs, and then takes no time."""

    def __init__(self, needs):
        self.needs = needs
        self.turns = []

    def now(self):
        return sum(seconds for _, seconds in self.turns)

    def allow(self, stage, seconds):
        missing = self.needs.get(stage, 0) - self.had()[stage]
        if missing > 0 < seconds:
            self.turns.append((stage, min(seconds, missing) + 1e-9))
        return math.inf if seconds > max(missing, 0) else 0

    def had(self):
        had = Counter()
        for stage, seconds in self.turns:
            had[stage] += seconds
        return had


def job_for(position, needs, opening=(), **options):
    job = Job.playing(position, Settings.of(options, time_limit=None), opening)
    return replace(job, clock=DrivenClock(needs), started=0)


def build(job):
    Optimal().build(job, draft := Draft(job))
    return draft


def look_alikes(**rules):
    game = Game.load("original")
    words = [word for word in game.answers if word.endswith("er")]
    return Game.from_words(words[::2], game.answers[::40], **rules).start()


@pytest.mark.parametrize("aim_is_losses", [False, True])
def test_a_proof_that_comes_after_every_other_stage_agrees_with_brute_force(aim_is_losses):
    finds_by_kind = Counter()
    for seed in range(GAMES // 4):
        position = with_weights(small_game(seed), seed) if seed % 3 == 0 else small_game(seed)
        opening = (position.allowed[seed % len(position.allowed)],) if seed % 4 == 0 else ()
        job = job_for(position, {"proving": 21}, opening, threads=1 + seed % 2)
        aim, finds = job.aim._replace(losses=aim_is_losses), []
        Schedule(job, aim, finds.append).run()

        brute = BruteForce(position)
        best = min(brute.total(brute.start, *opening), NO_TREE)
        if aim_is_losses:
            best = brute.weight(position.candidates) - brute.wins(brute.start, *opening)
        leaders = job.leaders(job.engine.exact_search(aim), 1)
        assert min([NO_TREE, *(cost for _, cost in leaders)]) == best
        assert (min([NO_TREE, *(find.cost for find in finds)]) < NO_TREE) == (best < NO_TREE)
        for find in finds:
            verdict = verify(job.lexicon.tree(position, "optimal", find.rows))
            assert (verdict.valid, find.cost >= best) == (True, True)
            assert aim_is_losses or find.cost == (NO_TREE if verdict.over_limit else verdict.total)
            finds_by_kind[bool(verdict.over_limit)] += 1
    assert len(finds_by_kind) == 2


def test_a_quick_proof_is_the_only_stage_that_runs():
    job = job_for(look_alikes(), {"proving": 5, "trying adaptive": 1, "trying openers": 1})
    assert build(job).proven
    assert set(job.clock.had()) == {"proving"}


@pytest.mark.parametrize("stuck", ["trying adaptive", "trying openers"])
def test_a_stage_that_is_stuck_does_not_hold_up_the_others(stuck):
    needs = dict.fromkeys([stuck, "proving", "shortening"], math.inf)
    draft = build(job_for(look_alikes(), needs, time_limit=60))
    adaptive, entropy = (solve(look_alikes(), strategy=name) for name in ("adaptive", "entropy"))
    assert not draft.proven
    assert draft.lower_bound <= draft.tally.total <= adaptive.total < entropy.total


def test_a_longer_limit_repeats_the_turns_of_a_shorter_and_never_gives_a_worse_tree():
    needs = {"proving": math.inf, "trying openers": 3, "widening": 9, "shortening": math.inf}
    totals, earlier = [], []
    for limit in (10, 30, 60, 200):
        job = job_for(look_alikes(), needs | {"trying adaptive": 5}, time_limit=limit, threads=1)
        totals.append(build(job).tally.total)
        assert job.clock.turns[: len(earlier)] == earlier
        assert job.elapsed == pytest.approx(limit)
        earlier = job.clock.turns[:-4]  # The last ones were cut short.
    assert totals == sorted(totals, reverse=True)
    assert totals[-1] < totals[0]


def test_the_proof_gets_nearly_all_the_time_once_the_others_bring_nothing():
    job = job_for(
        look_alikes(), {"proving": 5000, "widening": math.inf, "trying adaptive": math.inf}
    )
    assert build(job).proven
    assert job.clock.had()["proving"] > 0.9 * job.elapsed


def test_while_no_tree_keeps_to_the_limit_the_best_is_one_that_loses_few():
    position, needs = look_alikes(max_guesses=3), {"proving": math.inf, "trying adaptive": math.inf}
    draft = build(job_for(position, needs, time_limit=30))
    assert 0 < draft.tally.over_limit < solve(position, strategy="entropy").over_limit


@pytest.mark.long
def test_every_word_can_be_won_within_seven_guesses_in_hard_mode():
    game = Game.from_words(Game.load("original").guesses, mode="hard", max_guesses=7)
    needs = dict.fromkeys(["proving", "trying adaptive", "widening", "shortening"], math.inf)
    job = job_for(game.start(), needs, ("thump",), time_limit=25)
    verdict = verify(job.lexicon.tree(job.position, "optimal", build(job).rows))
    assert (verdict.valid, verdict.worst) == (True, 7)
