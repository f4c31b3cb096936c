"""Best play by trying everything, in normal mode, to check grades against."""

import itertools
import random
from functools import cache

from wordsieve.game import Game, score


def small_game(seed, **rules):
    """Twelve answers and six more guesses, from so few letters that guesses often tie."""
    words = ["".join(letters) for letters in itertools.product("acdef", repeat=3)]
    chosen = random.Random(seed).sample(words, 18)
    return Game.from_words(chosen[:12], chosen, **{"max_guesses": None, **rules})


def groups(guess, candidates):
    found = {}
    for word in candidates:
        if word != guess:
            found.setdefault(score(guess, word), []).append(word)
    return [tuple(words) for words in found.values()]


def total_after(guess, candidates, guesses):
    return len(candidates) + sum(best_total(part, guesses) for part in groups(guess, candidates))


@cache
def best_total(candidates, guesses):
    return min(
        total_after(guess, candidates, guesses)
        for guess in guesses
        if groups(guess, candidates) != [candidates]
    )


def wins_after(guess, candidates, guesses, left):
    parts = groups(guess, candidates)
    return (guess in candidates) + sum(most_wins(part, guesses, left - 1) for part in parts)


@cache
def most_wins(candidates, guesses, left):
    return max(wins_after(guess, candidates, guesses, left) for guess in guesses) if left else 0
