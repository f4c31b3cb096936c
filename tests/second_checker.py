"""A checker of certificates that follows docs/certificates.md, and uses nothing of wordsieve."""

import gzip
import hashlib
import json
import math
from typing import NamedTuple

from brute_force import colours


class Position(NamedTuple):
    words: tuple
    left: float
    demands: frozenset

    def sameness(self):
        return self._replace(left=min(self.left, len(self.words)))


def demands_of(mode, guess, pattern):
    """Each is a letter, a slice of a word, and the least and most copies of the letter there."""
    end = len(guess)
    for i, (letter, colour) in enumerate(zip(guess, pattern, strict=True)):
        shown = [j for j in range(end) if guess[j] == letter and pattern[j] != "B"]
        if colour == "G" and mode != "normal":
            yield letter, i, i + 1, 1, 1
        if colour != "G" and mode == "ultra":
            yield letter, i, i + 1, 0, 0
        if colour != "B" and mode != "normal":
            yield letter, 0, end, shown.index(i) + 1, end
        if colour == "B" and mode == "ultra":
            yield letter, 0, end, 0, len(shown)


def meets(word, demands):
    return all(least <= word[a:b].count(letter) <= most for letter, a, b, least, most in demands)


def groups(mode, at, guess):
    split = {}
    for word in at.words:
        if word != guess:
            split.setdefault(colours(guess, word), []).append(word)
    return {
        shown: Position(tuple(words), at.left - 1, at.demands | {*demands_of(mode, guess, shown)})
        for shown, words in split.items()
    }


def holds(file, answers, guesses):
    """Both lists are sorted. The familiar words are taken to be the answers."""
    first, *lines = gzip.decompress(file).decode().splitlines()
    head = json.loads(first)
    game, mode = head["game"], head["game"]["mode"]
    assert (head["format"], head["version"]) == ("wordsieve-certificate", 1)
    for words, checksum in (answers, game["answers_sha256"]), (guesses, game["guesses_sha256"]):
        if hashlib.sha256("".join(f"{w}\n" for w in words).encode()).hexdigest() != checksum:
            return False

    allowed = answers if head["familiar"] else guesses
    for guess, pattern in (clue.split(":") for clue in game["clues"]):
        answers = [word for word in answers if colours(guess, word) == pattern]
        allowed = [word for word in allowed if meets(word, demands_of(mode, guess, pattern))]
    left = (game["max_guesses"] or math.inf) - len(game["clues"])
    start = Position(tuple(answers), left, frozenset())

    path, claims = [start], {}
    for depth, guess, code, bound in (map(int, line.split(" ")) for line in lines):
        pattern = "".join("BYG"[code // 3**i % 3] for i in range(game["length"]))
        try:
            after = groups(mode, path[depth - 1], guesses[guess])[pattern] if depth else start
        except LookupError:
            return False
        path[depth:] = [after]
        bound = math.inf if bound >= 2**40 else bound
        claims[after.sameness()] = max(claims.get(after.sameness(), 0), bound)

    def least(at, *opening):
        n = len(at.words)
        if at.left < min(n, 2):
            return math.inf
        if not opening:
            return max(2 * n - 1, claims.get(at.sameness(), 0))
        return n + sum(least(each, *opening[1:]) for each in groups(mode, at, opening[0]).values())

    def is_wasted(at, guess):
        return guess not in at.words and len({colours(guess, word) for word in at.words}) == 1

    return least(start, *head["opening"]) >= (head["total"] or math.inf) and all(
        is_wasted(at, guess) or least(at, guess) >= bound
        for at, bound in claims.items()
        for guess in allowed
        if meets(guess, at.demands)
    )
