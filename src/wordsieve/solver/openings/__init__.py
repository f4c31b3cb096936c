"""Proven openings of the best-known games, so that a player never waits for the first moves.

`python -m wordsieve.solver.openings` makes the files here. They serve `suggest`, `assess`, what is
built on those, and the page's explorer; `solve` and `rank` never read them.
"""

import json
from functools import cache
from pathlib import Path

from wordsieve.game import Game, Mode, Position
from wordsieve.solver.engine import Aim
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.objectives import OBJECTIVES, ObjectiveName
from wordsieve.trees import Tree

FOLDER = Path(__file__).parent
_MODES: tuple[Mode, ...] = ("normal", "hard")
GAMES = [(name, mode) for name in ("original", "nyt") for mode in _MODES]


def tree(game: Game, *, familiar: bool = False, objective: ObjectiveName = "total") -> Tree | None:
    """The best tree of the whole game, if it is here."""
    stem = stem_of(game, familiar, objective)
    return _tree(stem) if stem else None


def best_guesses(
    position: Position, *, familiar: bool = False, objective: ObjectiveName = "total"
) -> list[tuple[str, int]]:
    """The best few guesses and their exact totals, where they are known here; else none."""
    if not (stem := stem_of(position.game, familiar, objective)):
        return []
    openers = _openers()[stem]
    if not position.clues:
        return list(openers.items())
    if position.clues[0].word != next(iter(openers)) or position.widened:
        return []
    node = _tree(stem).follow(position.clues)
    tally = node and tally_below(_tree(stem), node, position)
    return [(node.guess, tally.total)] if node and tally else []


def stem_of(game: Game, familiar: bool, objective: ObjectiveName) -> str | None:
    """What the game's files are called, if the game and the question are those that they answer."""
    same_words = (game.name, game.mode) in GAMES and not (game.excluded or game.alphabet)
    if (
        same_words
        and not game.weights
        and next(OBJECTIVES[objective].aims(game.max_guesses)) == Aim(6)
    ):
        return f"{game.name}-{game.mode}{'-familiar' * familiar}"
    return None


@cache
def _openers() -> dict[str, dict[str, int]]:
    openers: dict[str, dict[str, int]] = json.loads((FOLDER / "openers.json").read_bytes())
    return openers


@cache
def _tree(stem: str) -> Tree:
    return Tree.load(FOLDER / f"{stem}.tree")
