"""Proven openings of the best-known games, so that a player never waits for the first moves.

`python -m wordsieve.solver.openings` makes the files here. They serve `suggest`, `assess`, what is
built on those, and the page's explorer; `solve` and `rank` never read them.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordsieve.game import Game, Mode, Position
from wordsieve.game.game import USUAL_LIMIT
from wordsieve.solver.engine import Aim
from wordsieve.solver.objectives import OBJECTIVES, ObjectiveName
from wordsieve.wordlists import bundled

if TYPE_CHECKING:
    from wordsieve.trees.tree import Tree

FOLDER = Path(__file__).parent
_MODES: tuple[Mode, ...] = ("normal", "hard")
GAMES = [(name, mode) for name in ("original", "nyt", "wordle") for mode in _MODES]


def tree(game: Game, *, familiar: bool = False, objective: ObjectiveName = "total") -> Tree | None:
    """The best tree of the whole game, if it is here."""
    stem = _known(game, familiar, objective)
    return _tree(stem) if stem else None


def best_guesses(
    position: Position, *, familiar: bool = False, objective: ObjectiveName = "total"
) -> list[tuple[str, int]]:
    """The best few guesses and their exact totals, where they are known here; else none."""
    if not (stem := _known(position.game, familiar, objective)):
        return []
    openers = _openers()[stem]
    if not position.clues:
        return list(openers.items())
    if position.clues[0].word != next(iter(openers)) or position.widened:
        return []
    node = _tree(stem).follow(position.clues)
    tally = node and _tree(stem)._tally_below(node, position)
    return [(node.guess, tally.total)] if node and tally else []


def promising(game: Game, *, familiar: bool = False) -> list[str]:
    """The best openers of the bundled game from which this one differs by its weights or limit."""
    stem = stem_of(game, familiar)
    has_own_words = stem in _openers() and (game.answers, game.guesses) == bundled.words(game.label)
    return list(_openers()[stem]) if has_own_words and not game.alphabet else []


def stem_of(game: Game, familiar: bool) -> str:
    """What the game's files are called."""
    return f"{game.name}-{game.mode}{'-familiar' if familiar else ''}"


def _known(game: Game, familiar: bool, objective: ObjectiveName) -> str | None:
    """The stem, if the game and the question are those that the files answer."""
    aim = next(OBJECTIVES[objective].aims(game.max_guesses))
    if aim != Aim(USUAL_LIMIT) or not promising(game, familiar=familiar):
        return None
    weights = tuple(bundled.weights(game.label).values()) or None
    return stem_of(game, familiar) if game.weights == weights else None


@cache
def _openers() -> dict[str, dict[str, int]]:
    openers: dict[str, dict[str, int]] = json.loads((FOLDER / "openers.json").read_bytes())
    return openers


@cache
def _tree(stem: str) -> Tree:
    from wordsieve.trees.tree import Tree  # Most suggestions start sooner without it.

    return Tree.load(FOLDER / f"{stem}.tree")
