"""The exact search written apart: every guess at every position, with no bound and no shortcut."""

import math
import random
from collections import Counter
from functools import cache

from wordsieve import Game


@cache
def colours(guess, answer):
    spare = Counter(a for g, a in zip(guess, answer, strict=True) if g != a)
    pattern = ""
    for g, a in zip(guess, answer, strict=True):
        pattern += "G" if g == a else "Y" if spare[g] > 0 else "B"
        spare[g] -= g != a
    return pattern


@cache
def allows(mode, guess, pattern, word):
    if mode != "hard":
        return mode == "normal" or colours(guess, word) == pattern
    tiles = list(zip(guess, pattern, word, strict=True))
    shown = Counter(g for g, colour, _ in tiles if colour != "B")
    return all(g == w for g, colour, w in tiles if colour == "G") and not shown - Counter(word)


class BruteForce:
    """A state is the candidates, the allowed guesses and the guesses left (inf for no limit)."""

    def __init__(self, position):
        self.mode = position.game.mode
        left = position.guesses_left
        allowed = position.game.guesses
        for clue in position.clues:
            allowed = tuple(w for w in allowed if allows(self.mode, clue.word, clue.pattern, w))
        self.start = position.candidates, allowed, math.inf if left is None else left
        self.ranking = cache(self.ranking)
        self.most_wins = cache(self.most_wins)

    def after(self, state, guess):
        candidates, allowed, left = state
        groups = {}
        for word in candidates:
            if word != guess:
                groups.setdefault(colours(guess, word), []).append(word)
        return {
            pattern: (
                tuple(group),
                tuple(w for w in allowed if allows(self.mode, guess, pattern, w)),
                left - 1,
            )
            for pattern, group in groups.items()
        }

    def useful(self, state):
        candidates, allowed, _ = state
        return [
            g for g in allowed if g in candidates or len({colours(g, w) for w in candidates}) > 1
        ]

    def total(self, state, guess):
        return len(state[0]) + sum(self.best(below) for below in self.after(state, guess).values())

    def best(self, state):
        return self.ranking(state)[0][0] if state[2] > 0 else math.inf

    def ranking(self, state):
        """(total, largest group, not a candidate, guess) for each guess: the tie rule's order."""
        candidates = state[0]
        return sorted(
            (
                self.total(state, g),
                max(Counter(colours(g, w) for w in candidates).values()),
                g not in candidates,
                g,
            )
            for g in self.useful(state)
        )

    def tree(self, state, guess=None):
        guess = guess or self.ranking(state)[0][-1]
        return guess, {pattern: self.tree(s) for pattern, s in self.after(state, guess).items()}

    def wins(self, state, guess):
        return (guess in state[0]) + sum(map(self.most_wins, self.after(state, guess).values()))

    def most_wins(self, state):
        return max(self.wins(state, g) for g in self.useful(state)) if state[2] > 0 else 0


def small_game(seed):
    """A position on a tiny alphabet or among look-alikes, in any mode, often with a tight limit."""
    dice = random.Random(seed)
    length = dice.randint(2, 5)
    alphabet = "abcdefghijkl"[: dice.choice([2, 3, 4, 6, 8, 12])]

    def word():
        return "".join(dice.choices(alphabet, k=length))

    def relative(stem):
        place = dice.choice([0, 0, 0, 1, length - 1])
        return stem[:place] + dice.choice(alphabet) + stem[place + 1 :]

    stems = [word() for _ in range(dice.randint(1, 3))]
    alike = dice.random() < 0.6
    answers = {
        relative(dice.choice(stems)) if alike else word() for _ in range(dice.randint(1, 18))
    }
    guesses = answers | {word() for _ in range(dice.choice([0, 4, 12, 20]))}
    mode = dice.choice(["normal", "hard", "ultra"])
    limit = dice.choice([2, 3, 3, 4, 4, 5, 6, None])
    game = Game.from_words(sorted(answers), sorted(guesses), mode=mode, max_guesses=limit)
    guess, answer = dice.choice(game.guesses), dice.choice(game.answers)
    if guess != answer and dice.random() < 0.25:
        return game.start().after(guess, colours(guess, answer))
    return game.start()
