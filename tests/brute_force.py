"""The exact search written apart: every guess at every position, with no bound and no shortcut."""

import math
import random
from collections import Counter
from functools import cache

from wordsieve import Game, Position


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

    def __init__(self, position, familiar=False):
        game = position.game
        self.mode = game.mode
        self.weights = dict(zip(game.answers, game.weights or [1] * len(game.answers), strict=True))
        left = position.guesses_left
        allowed = game.answers if familiar else game.guesses
        for clue in position.clues:
            allowed = tuple(w for w in allowed if allows(self.mode, clue.word, clue.pattern, w))
        self.start = position.candidates, allowed, math.inf if left is None else left
        self.best = cache(self.best)
        self.most_wins = cache(self.most_wins)

    def weight(self, words):
        return sum(self.weights[word] for word in words)

    def after(self, state, guess):
        candidates, _, left = state
        groups = {}
        for word in candidates:
            if word != guess:
                groups.setdefault(colours(guess, word), []).append(word)
        return {
            pattern: (tuple(group), self.allowed(state, guess, pattern, group), left - 1)
            for pattern, group in groups.items()
        }

    def allowed(self, state, guess, pattern, group):
        _, before, left = state
        if len(group) == 1 or left <= 2:  # No other word could win, or tell anything in time.
            return tuple(group)
        if self.mode == "normal":
            return before
        return tuple(w for w in before if allows(self.mode, guess, pattern, w))

    def useful(self, state):
        candidates, allowed, _ = state
        return [
            g for g in allowed if g in candidates or len({colours(g, w) for w in candidates}) > 1
        ]

    def total(self, state, *fixed):
        """The lowest total within the limit, after the fixed guesses."""
        if state[2] <= 0 or (state[2] == 1 and len(state[0]) > 1):
            return math.inf
        if not fixed:
            return self.best(state)
        below = self.after(state, fixed[0]).values()
        return self.weight(state[0]) + sum(self.total(each, *fixed[1:]) for each in below)

    def best(self, state):
        return min(self.total(state, guess) for guess in self.useful(state))

    def ranking(self, state):
        """(total, largest group, not a candidate, guess) for each guess: the tie rule's order."""
        return sorted((self.total(state, g), *self.tie(state, g)) for g in self.useful(state))

    def tie(self, state, guess):
        largest = max(Counter(colours(guess, word) for word in state[0]).values())
        return largest, guess not in state[0], guess

    def tree(self, state, guess=None, *more):
        guess = guess or self.ranking(state)[0][-1]
        return guess, {key: self.tree(s, *more) for key, s in self.after(state, guess).items()}

    def wins(self, state, *fixed):
        """The most weight that can be won within the limit, after the fixed guesses."""
        if state[2] <= 0 or not fixed:
            return self.most_wins(state)
        won = self.weight({fixed[0]} & set(state[0]))
        return won + sum(self.wins(s, *fixed[1:]) for s in self.after(state, fixed[0]).values())

    def most_wins(self, state):
        if state[2] <= 1:
            return max(map(self.weights.get, state[0])) if state[2] == 1 else 0
        return max(self.wins(state, g) for g in self.useful(state))

    def tightest(self, state, *fixed):
        """The state with the lowest limit that some tree keeps to, or else as it is."""
        limit = 1
        while limit < state[2] and self.total((*state[:2], limit), *fixed) == math.inf:
            limit += 1
        return *state[:2], min(limit, state[2])

    def may_follow(self, state, fixed, word):
        """Whether the mode allows `word` after all the colours that the fixed guesses can get."""
        return all(
            allows(self.mode, guess, colours(guess, answer), word)
            for answer in state[0]
            if answer not in fixed
            for guess in fixed
        )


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


def large_game(seed):
    """Above the 128 answers at which the search takes to its tables, with a limit of 3."""
    dice = random.Random(seed)
    length, alphabet = dice.choice([(5, "abcdefghi"), (6, "abcdefghijkl"), (4, "abcdefgh")])
    words = {"".join(dice.choices(alphabet, k=length)) for _ in range(dice.randint(140, 150))}
    mode = ("normal", "hard", "ultra")[seed % 3]
    return Game.from_words(sorted(words), [alphabet[0] * length], mode=mode, max_guesses=3).start()


def with_weights(position, seed):
    """The position with weights: nearly even, as for past answers, or far apart."""
    dice = random.Random(seed)
    choices = dice.choice([(1, 2, 3), (1, 10), (1, 7, 300, 65535), range(1, 1000)])
    game = position.game.with_weights({w: dice.choice(choices) for w in position.game.answers})
    return Position(game, position.clues)
