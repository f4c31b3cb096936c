"""The exact part against a brute force that shares nothing with it but the scoring rule."""

import math
import os
import random
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

from wordsieve import Boards, Game, assess, play_batch, score, suggest

GAMES = int(os.environ.get("WORDSIEVE_GAMES", "80")) // 5  # Each takes its brute force far longer.


def brute_force(at):
    """For each guess: the chance of losing and the guesses to expect, with best play after it."""
    game = at.game
    weight = dict(zip(game.answers, game.weights or [1] * len(game.answers), strict=True))
    colours = cache(score)

    def mass(worlds):
        return sum(weighs for _, weighs in worlds)

    def outcomes(worlds, guess):
        seen = {}
        for answers, weighs in worlds:
            rest = tuple(word for word in answers if word != guess)
            seen.setdefault(tuple(colours(guess, w) for w in answers), []).append((rest, weighs))
        return [tuple(group) for group in seen.values()]

    def after(worlds, left, guess):
        fewer = None if left is None else max(left - 1, -1)
        parts = [best(group, fewer) for group in outcomes(worlds, guess)]
        return sum(lost for lost, _ in parts), mass(worlds) + sum(total for _, total in parts)

    @cache
    def best(worlds, left):
        if not worlds[0][0]:
            return mass(worlds) * (left == -1), 0
        useful = (guess for guess in game.guesses if outcomes(worlds, guess) != [worlds])
        return min(after(worlds, left, guess) for guess in useful)

    worlds = tuple(
        (tuple(w for w in answers if w not in at.guesses), math.prod(map(weight.get, answers)))
        for answers in permutations(game.answers, len(at.positions))
        if all(c.fits(w) for p, w in zip(at.positions, answers, strict=True) for c in p.clues)
    )
    left = None if at.guesses_left is None else max(at.guesses_left, -1)
    return len(worlds), {
        guess: tuple(Fraction(part, mass(worlds)) for part in after(worlds, left, guess))
        for guess in game.guesses
    }


def small_position(seed):
    chance = random.Random(seed)
    boards = chance.choice([2, 2, 2, 3, 3, 4])
    played = chance.choice([0, 1, 1])
    # Families that differ in one letter make guesses that are no candidate worth their turn.
    spelled = {a + b + c for a in "abcdefg" for b in chance.choice(["x", "xa"]) for c in "yb"}
    answers = chance.sample(sorted(spelled), {2: 6, 3: 5, 4: 5}[boards] + played * (7 - boards))
    others = ["".join(chance.choices("abcdefgxy", k=3)) for _ in range(6)]
    weights = {word: chance.choice([1, 1, 3, 50]) for word in answers} if seed % 2 else None
    game = Game.from_words(answers, [*answers, *others], weights=weights)
    limit = chance.choice([None, *range(boards - 1 + played, boards + 4)])
    at = Boards.start(game.with_rules(max_guesses=limit), boards)
    hidden = chance.sample(answers, boards)
    for guess in chance.sample(game.guesses, played):
        at = at.after(guess, [score(guess, word) for word in hidden])
    return at


def figures(suggestion):
    return pytest.approx((1 - suggestion.chance, suggestion.mean), abs=1e-9)


@pytest.mark.parametrize("seed", range(GAMES))
def test_exact_advice_equals_brute_force(seed):
    at = small_position(seed)
    combinations, truth = brute_force(at)
    advice = suggest(at, threads=1)
    assert (advice.exact, advice.proven, advice.combinations) == (True, True, combinations)
    assert truth[advice[0].guess] == min(truth.values())
    assert advice.assured == (truth[advice[0].guess][0] == 0)
    shown = [truth[suggestion.guess] for suggestion in advice]
    assert shown == sorted(shown) == [figures(suggestion) for suggestion in advice]
    if advice[0].hit < 1:
        better = {word for words in at.candidates for word in words if truth[word] < shown[-1]}
        assert better <= {suggestion.guess for suggestion in advice}
    for guess in at.game.guesses[::3]:
        assert truth[guess] == figures(assess(at, guess, threads=1))


@pytest.mark.parametrize("weights", [None, {"bight": 3, "light": 2, "batch": 2, "night": 1}])
@pytest.mark.parametrize("limit", [5, 6, None])
def test_guesses_that_are_no_candidate_are_weighed_exactly(limit, weights):
    answers = [a + "ight" for a in "bflmn"] + [a + "atch" for a in "bclmp"]
    weights = weights and dict.fromkeys(answers, 1) | weights
    game = Game.from_words(answers, [*answers, "flame", "blimp", "clump"], weights=weights)
    at = Boards.start(game.with_rules(max_guesses=limit), 2).after("zzzzt:BBBBG/BBBBY")
    _, truth = brute_force(at)
    best = suggest(at)[0]
    assert not best.is_candidate
    assert truth[best.guess] == min(truth.values()) == figures(best)


@pytest.mark.parametrize("boards", [2, 3])
def test_playing_every_game_gives_the_exact_mean(boards):
    answers = ["bight", "fight", "light", "might", "night", "crane", "crate"]
    game = Game.from_words(answers, [*answers, "flame"], max_guesses=boards + 2)
    best = suggest(game, boards=boards)[0]
    games = play_batch(game, permutations(answers, boards), boards=boards)
    assert sum(len(g.guesses) for g in games) / len(games) == pytest.approx(best.mean)
    assert sum(not g.over_limit for g in games) / len(games) == pytest.approx(best.chance)
