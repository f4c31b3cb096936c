"""The entropy strategy as one would write it in NumPy: the yardstick for `benchmarks.entropy`."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsieve import Game

Array = NDArray[Any]
_CHUNK = 512  # Guesses at a time, so that the temporary arrays stay in cache.


def pattern_table(game: Game) -> Array:
    """The pattern of each guess (row) for each answer (column), in base 3."""
    guesses, answers = (
        np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, game.length)
        for words in (game.guesses, game.answers)
    )
    places = range(game.length)
    table = np.zeros((len(guesses), len(answers)), np.uint8)
    for first in range(0, len(guesses), _CHUNK):
        some = guesses[first : first + _CHUNK, :, None]
        missed = [some[:, i] != answers[:, i] for i in places]
        for i in places:
            spare = np.zeros(missed[i].shape, np.int8)
            for j in places:
                spare += (some[:, i] == answers[:, j]) & missed[j]
                if j < i:
                    spare -= (some[:, i] == some[:, j]) & missed[j]
            colour = np.where(missed[i], spare > 0, np.uint8(2))
            table[first : first + _CHUNK] += colour * np.uint8(3**i)
    return table


def unknown_bits(table: Array) -> Array:
    """For each row, the sum of size * log2(size) over its groups. Less is more gain."""
    sizes = np.arange(table.shape[1] + 1)
    terms = sizes * np.log2(np.maximum(sizes, 1))
    sums = []
    for first in range(0, len(table), _CHUNK):
        some = table[first : first + _CHUNK]
        cells = some + 243 * np.arange(len(some))[:, None]
        counts = np.bincount(cells.ravel(), minlength=243 * len(some)).reshape(-1, 243)
        sums.append(terms[counts].sum(axis=1))
    return np.concatenate(sums)


def total(table: Array, rows: Array, candidates: Array) -> int:
    """The total of the entropy tree. `rows` gives each answer's row of the table."""
    if len(candidates) <= 2:
        return 2 * len(candidates) - 1
    unknown = unknown_bits(table[:, candidates])
    tied = np.flatnonzero(unknown < unknown.min() + 1e-9)
    winners = np.intersect1d(tied, rows[candidates])
    patterns = table[winners[0] if len(winners) else tied[0], candidates]
    groups = (candidates[patterns == p] for p in np.unique(patterns) if p != 242)
    return len(candidates) + sum(total(table, rows, group) for group in groups)


if __name__ == "__main__":
    original = Game.load("original")
    answer_rows = np.searchsorted(original.guesses, original.answers)
    everything = np.arange(len(original.answers))
    print(json.dumps({"total": total(pattern_table(original), answer_rows, everything)}))
