"""Best play among a few words, where it needs no search. Most turns of most games are such.

No tree wins more than one word with its first guess, or any other sooner than with its second. So
nothing beats a heaviest candidate that tells all the others apart. The mode always allows one.
"""

from collections.abc import Sequence

from wordsieve.game import Position, score

_FEW = 8  # Among more, so good a candidate is too rare to look for.


def best_guess(position: Position) -> tuple[str, int] | None:
    """The best guess by the tie rule, and its total; or None if it takes a search."""
    return _evident(position, position.candidates, position.guesses_left)


def total_after(position: Position, guess: str) -> int | None:
    """With `guess` and then best play, which wins in time; or None if it takes a search."""
    left, total = position.guesses_left, sum(position._likelihoods.values())
    if len(position.candidates) > _FEW**2 or (left is not None and left < 1):
        return None
    for words in position._split(guess).values():
        if words != (guess,):
            if not (best := _evident(position, words, left and left - 1)):
                return None
            total += best[1]
    return total


def _evident(position: Position, words: Sequence[str], left: int | None) -> tuple[str, int] | None:
    if len(words) > _FEW or (left is not None and left < min(len(words), 2)):
        return None
    weights = [position._likelihoods[word] for word in words]
    for guess, weight in zip(words, weights, strict=True):
        if weight == max(weights) and len({score(guess, word) for word in words}) == len(words):
            return guess, 2 * sum(weights) - weight
    return None
