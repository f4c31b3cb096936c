"""Every objective, with and without weights, an opening and familiar words, in every call.

WORDSIEVE_GAMES sets how many generated games are compared; `make test-long` runs thousands.
"""

import math
import os
import random

import pytest
from brute_force import BruteForce, large_game, small_game, with_weights

from wordsieve import BadOption, IllegalGuess, assess, play_batch, rank, solve, suggest, verify

GAMES = int(os.environ.get("WORDSIEVE_GAMES", "210"))
OBJECTIVES = ("total", "wins", "worst")


def nested(tree, number=0):
    node = tree.nodes[number]
    return node.guess, {pattern: nested(tree, child) for pattern, child in node.branches.items()}


class Case:
    def __init__(self, position, seed, objective):
        print("seed", seed)
        self.dice = dice = random.Random(seed)
        self.position = with_weights(position, seed) if dice.random() < 0.5 else position
        familiar = dice.random() < 0.3
        self.brute = BruteForce(self.position, familiar)
        self.start = self.brute.start
        self.weight = self.brute.weight(self.start[0])
        self.objective = objective
        self.options = {
            "objective": objective,
            "familiar": familiar,
            "threads": dice.randint(1, 3),
            "time_limit": None,
        }

    def opening(self, length):
        """Some words that may be played whatever the colours, if it happens upon them."""
        words = []
        for word in self.dice.sample(
            self.position.allowed, min(length, len(self.position.allowed))
        ):
            if self.brute.may_follow(self.start, words, word):
                words.append(word)
            else:
                with pytest.raises(IllegalGuess, match="whatever the colours"):
                    solve(self.position, opener=[*words, word])
        return words

    def state(self, *fixed):
        return self.brute.tightest(self.start, *fixed) if self.objective == "worst" else self.start

    def merit(self, *fixed):
        """Sorts as the objective does: a worst case and a total, or else the weight lost."""
        state = self.state(*fixed)
        if (total := self.brute.total(state, *fixed)) < math.inf:
            return 0, state[2] if self.objective == "worst" else None, total
        return 1, None, self.weight - self.brute.wins(self.start, *fixed)

    def stated(self, row):
        if row.total is None:
            return 1, None, round(self.weight * (1 - row.chance))
        assert row.mean == row.total / self.weight
        return 0, row.worst, row.total

    def table(self, opening, guesses):
        order = sorted((self.merit(*opening, g), self.brute.tie(self.start, g)) for g in guesses)
        return [(tie[-1], merit) for merit, tie in order]

    def check_solve(self, opening, **more):
        solution = solve(self.position, opener=opening, **self.options, **more)
        loses, _, cost = self.merit(*opening)
        assert solution.proven
        assert solution.feasible == (not loses or self.objective == "wins")
        if not solution.feasible:
            assert "objective='wins'" in solution.notes[-1]
            return None
        verdict = verify(solution.tree)
        assert (verdict.valid, verdict.total, verdict.wins) == (True, solution.total, solution.wins)
        assert solution.tree.objective == self.objective
        if loses:
            assert self.weight - solution._tally.weight_won == cost
            assert solution.lower_bound <= solution.total
        else:
            assert solution.total == solution.lower_bound == cost
            assert nested(solution.tree) == self.brute.tree(self.state(*opening), *opening)
        return solution.tree

    def check_advice(self):
        advice = suggest(self.position, top=4, **self.options)
        table = self.table([], self.brute.useful(self.start))
        assert [(s.guess, self.stated(s)) for s in advice] == table[:4]
        assert (advice.proven, advice.assured) == (True, not table[0][1][0])
        assert all(s.proven and (s.wins is None) != (s.total is None) for s in advice)
        answers = self.position.game.answers
        if best := suggest(self.position, top=1, **self.options).best_familiar:
            assert (best.guess, self.stated(best)) == next(r for r in table if r[0] in answers)
        assert bool(best) == (table[0][0] not in answers)
        word = self.dice.choice(self.position.allowed)
        assert self.stated(assess(self.position, word, **self.options)) == self.merit(word)

    def check_rank(self, opening, **more):
        followers = [
            g for g in self.position.allowed if self.brute.may_follow(self.start, opening, g)
        ]
        named = self.dice.sample(followers, min(len(followers), 8))
        top = self.dice.randint(1, 8)
        if not named:
            return
        ranking = rank(
            self.position, opener=opening, openers=named, top=top, **self.options, **more
        )
        table = [
            row for row in self.table(opening, named) if self.objective == "wins" or not row[1][0]
        ]
        assert [(row.guess, self.stated(row)) for row in ranking if row.feasible] == table[:top]
        assert (ranking.proven, len(ranking)) == (True, min(top, len(named)))

    def check_free_rank(self, opening):
        """Guesses that tell nothing may be left out of it, as one of the others is as good."""
        table = self.table(
            opening,
            [
                g
                for g in self.start[1]
                if g not in opening and self.brute.may_follow(self.start, opening, g)
            ],
        )
        if not table:
            with pytest.raises(BadOption, match="no word can follow"):
                rank(self.position, opener=opening, **self.options)
            return
        best = rank(self.position, opener=opening, top=1, **self.options)[0]
        if best.feasible:
            assert self.stated(best) == table[0][1] == self.merit(*opening, best.guess)
        else:
            assert table[0][1][0]

    def check_play(self, opening):
        candidates = self.position.candidates
        games = play_batch(self.position, candidates, opener=opening, **self.options)
        assert all(
            list(game.guesses[: len(opening)]) == opening[: len(game.guesses)] for game in games
        )
        loses, _, cost = self.merit(*opening)
        lost = self.brute.weight(game.answer for game in games if game.over_limit)
        total = sum(self.brute.weights[game.answer] * len(game.guesses) for game in games)
        assert (lost if loses else total) == cost


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_small_games(objective):
    for seed in range(OBJECTIVES.index(objective), GAMES, 3):
        case = Case(small_game(seed), seed, objective)
        case.check_solve([])
        case.check_solve(case.opening(case.dice.randint(1, 3)))
        case.check_advice()
        case.check_rank(case.opening(case.dice.randint(0, 2)))
        case.check_free_rank(case.opening(case.dice.randint(0, 1)))
        case.check_play(case.opening(case.dice.randint(0, 2)))


@pytest.mark.parametrize("seed", range(max(GAMES // 200, 1)))
def test_games_above_128_answers(seed):
    case = Case(large_game(seed + 2), seed, OBJECTIVES[(seed + seed // 3) % 3])
    assert len(case.position.candidates) > 128
    case.check_solve([])
    case.check_solve(case.opening(2))
    case.check_rank([])


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_a_checkpoint_changes_no_result_when_written_or_when_read(objective, tmp_path):
    for seed in range(OBJECTIVES.index(objective), GAMES // 5, 3):
        case = Case(small_game(seed), seed, objective)
        opening, path = case.opening(case.dice.randint(0, 2)), tmp_path / str(seed)
        for _ in range(2):
            case.check_rank(opening[:-1], checkpoint=path)
            assert case.check_solve(opening, checkpoint=path) == case.check_solve(opening)


@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("strategy", ["adaptive", "entropy", "minimax", "frequency", "random"])
def test_quick_strategies_keep_to_the_rules_and_never_beat_brute_force(strategy, objective):
    for seed in range(OBJECTIVES.index(objective), GAMES // 5, 3):
        case = Case(small_game(seed), seed, objective)
        opening, options = (
            case.opening(case.dice.randint(0, 2)),
            {**case.options, "strategy": strategy},
        )
        solution = solve(case.position, opener=opening, **options)
        verdict = verify(solution.tree)
        assert (verdict.valid, verdict.total) == (True, solution.total)
        assert solution._tally.weight_won <= case.brute.wins(case.start, *opening)
        best = case.brute.total(case.start, *opening)
        assert (solution.proven, solution.lower_bound <= best) == (False, True)
        assert solution.over_limit or solution.total >= best
        if options["familiar"]:
            assert {node.guess for node in solution.tree.nodes} <= {*case.start[1], *opening}
        if opening:
            [row] = rank(case.position, opener=opening[:-1], openers=opening[-1:], **options)
            assert (row.total, row.wins) == (solution.total, solution.wins)
        assert suggest(case.position, **options)[0].guess in case.start[1]
