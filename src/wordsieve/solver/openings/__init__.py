"""Proven openings of the best-known games, so that a player never waits for the first moves.

`python -m wordsieve.solver.openings` makes the files here. They serve `suggest`, `assess`, what is
built on those, and the page's explorer; `solve` and `rank` never read them.
"""

import json
from functools import cache
from pathlib import Path

from wordsieve.game import Mode, Position
from wordsieve.solver.lookup import tally_below
from wordsieve.trees import Tree

FOLDER = Path(__file__).parent
_MODES: tuple[Mode, ...] = ("normal", "hard")
GAMES = [(name, mode) for name in ("original", "nyt") for mode in _MODES]


def best_guesses(position: Position) -> list[tuple[str, int]]:
    """The best few guesses and their exact totals, where they are known here; else none."""
    game = position.game
    if (game.name, game.mode) not in GAMES or game.max_guesses != 6 or game.excluded:
        return []
    stem = f"{game.name}-{game.mode}"
    openers = _openers()[stem]
    if not position.clues:
        return list(openers.items())
    if position.clues[0].word != next(iter(openers)) or position.widened:
        return []
    node = _tree(stem).follow(position.clues)
    tally = node and tally_below(_tree(stem), node, position)
    return [(node.guess, tally.total)] if node and tally else []


@cache
def _openers() -> dict[str, dict[str, int]]:
    openers: dict[str, dict[str, int]] = json.loads((FOLDER / "openers.json").read_bytes())
    return openers


@cache
def _tree(stem: str) -> Tree:
    return Tree.load(FOLDER / f"{stem}.tree")
