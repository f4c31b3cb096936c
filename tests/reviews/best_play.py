"""Small games, and their best play in normal mode by trying everything."""

import itertools
import random
from functools import cache

from wordsieve.game import Game, score
from wordsieve.trees.tree import Tree


def small_game(seed, **rules):
    """Twelve answers and six more guesses, from so few letters that guesses often tie."""
    words = ["".join(letters) for letters in itertools.product("acdef", repeat=3)]
    chosen = random.Random(seed).sample(words, 18)
    return Game.from_words(chosen[:12], chosen, **{"max_guesses": None, **rules})


def careless_tree(game, seed):
    """A tree of random allowed guesses, useless ones too, and each position with its guess."""
    rng, rows, played = random.Random(seed), [], []
    pending = [(-1, "", game.start())]
    for parent, pattern, position in pending:
        guess = rng.choice(rng.choice([position.candidates, position.allowed]))
        pending += [
            (len(rows), colours, position.after(guess, colours))
            for colours in position.split(guess)
            if colours != "G" * game.length
        ]
        rows.append((parent, pattern, guess))
        played.append((position, guess))
    return Tree.build(game.start(), None, rows), played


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


def weighed_groups(guess, pairs):
    weight = dict(pairs)
    return [tuple((word, weight[word]) for word in part) for part in groups(guess, weight)]


def weighted_total_after(guess, pairs, guesses):
    parts = weighed_groups(guess, pairs)
    return sum(dict(pairs).values()) + sum(least(weighted_total_after, p, guesses) for p in parts)


def lost_after(guess, pairs, guesses, left):
    if left <= 0:
        return sum(dict(pairs).values())
    return sum(least(lost_after, part, guesses, left - 1) for part in weighed_groups(guess, pairs))


@cache
def least(cost_after, pairs, guesses, *left):
    """The least cost of words and their weights, by one of the two functions above."""
    useful = (guess for guess in guesses if weighed_groups(guess, pairs) != [pairs])
    return min(cost_after(guess, pairs, guesses, *left) for guess in useful)
