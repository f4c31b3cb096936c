"""How kind the answer was to a guess."""

import math
from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.messages import counted


class Luck(NamedTuple):
    """The bits expected and got, and the percentage of answers that would have left more."""

    bits: float
    bits_got: float | None
    luck: float
    reason: str


def luck_of(before: Position, after: Position) -> Luck:
    clue, count = after.clues[-1], len(before.candidates)
    groups = before.split(clue.word)
    weight = dict(zip(before.candidates, before.weights or [1] * count, strict=True))
    whole = sum(weight.values())
    weights = {pattern: sum(map(weight.__getitem__, words)) for pattern, words in groups.items()}
    bits = {pattern: math.log2(whole / part) for pattern, part in weights.items()}

    left = 0 if after.won else len(after.candidates)
    leaves = {pattern: len(words) * (words != (clue.word,)) for pattern, words in groups.items()}
    worse = [pattern for pattern in groups if leaves[pattern] > left]
    better = [pattern for pattern in groups if leaves[pattern] < left]
    balance = sum(weights[p] for p in worse) - sum(weights[p] for p in better)

    if clue.pattern not in groups:
        reason = f"No candidate gives these colours; a wider pool left {counted(left, 'word')}."
    elif not worse and not better:
        cause = f"any candidate would have left {left:,}" if left else "only one word fitted"
        reason = f"No luck was involved: {cause}."
    elif after.won:
        reason = f"It won, at 1 chance in {round(whole / weights[clue.pattern], 1):,g}."
    elif not worse or not better:
        extreme = "fewest" if worse else "most"
        reason = f"It left {left:,} of {count:,} words, the {extreme} that it could."
    else:
        more, fewer = (sum(len(groups[p]) for p in patterns) for patterns in (worse, better))
        reason = (
            f"It left {left:,} of {count:,} words. With {more:,} of them as the answer it would "
            f"have left more; with {fewer:,}, fewer."
        )
    expected = math.fsum(weights[pattern] * bits[pattern] for pattern in groups) / whole
    return Luck(expected, bits.get(clue.pattern), 50 + 50 * balance / whole, reason)
