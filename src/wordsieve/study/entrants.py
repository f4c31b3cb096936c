"""What takes part in a study: games, strategies and saved trees, each under a name of its own."""

import os
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from wordsieve.errors import BadOption, BadTree
from wordsieve.game import Game
from wordsieve.messages import Option, printable
from wordsieve.solver.inspect import inspect
from wordsieve.solver.settings import STRATEGIES, Settings, StrategyOption
from wordsieve.solver.strategies.own import strategy_name
from wordsieve.solver.verify import verify
from wordsieve.trees.tree import Tree, TreeFile
from wordsieve.wordlists import bundled

TreeSource = Tree | str | os.PathLike[str]
Entrant = StrategyOption | dict[str, Tree]
"""A strategy; or a saved tree, by the name of each list that it can play."""


def name_games(games: Iterable[Game | str] | Game | str | None) -> dict[str, Game]:
    given = bundled.NAMES if games is None else [games] if isinstance(games, Game | str) else games
    named: dict[str, Game] = {}
    for game in dict.fromkeys(g if isinstance(g, Game) else Game.load(g) for g in given):
        named[_unused(game.label, named)] = game
    if not named:
        raise BadOption("a report needs a list", fix="name one, or leave them out for all")
    return named


def describe(label: str, game: Game, tuning: Mapping[str, object] | None) -> dict[str, Any]:
    return {
        **inspect(game, tuning=tuning).to_dict(),
        "list": label,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "as_bundled": game.name is not None and game == Game.load(game.name),
        "answers_sha256": game.answers_sha256,
        "guesses_sha256": game.guesses_sha256,
        **({"weights": [*game.weights]} if game.weights else {}),
    }


def name_entrants(
    strategies: Iterable[StrategyOption] | StrategyOption,
    trees: Iterable[TreeSource] | TreeSource,
    games: Mapping[str, Game],
) -> dict[str, Entrant]:
    """The built-in strategies in their usual order, then the user's own, then the trees."""
    given = [strategies] if isinstance(strategies, str) or callable(strategies) else strategies
    asked = [Settings.of({"strategy": one}, time_limit=None).strategy for one in given]
    named: dict[str, Entrant] = {name: name for name in STRATEGIES if name in asked}
    own: list[tuple[str, Entrant]] = [(strategy_name(f), f) for f in asked if callable(f)]
    for source in [trees] if isinstance(trees, Tree | str | os.PathLike) else trees:
        name = f"{source.opener} tree" if isinstance(source, Tree) else printable(Path(source).name)
        own.append((name, _by_list(name, source, games)))
    for name, entrant in own:
        named[_unused(name, [*STRATEGIES, *named])] = entrant
    if not named:
        raise BadOption("a report needs a strategy", fix=f"use {', '.join(STRATEGIES)}")
    return named


def _by_list(name: str, source: TreeSource, games: Mapping[str, Game]) -> dict[str, Tree]:
    read = (lambda _: source) if isinstance(source, Tree) else TreeFile(source).parse
    if (header := read(None).header) and header.clues:
        raise BadOption(f"{name} starts in the middle of a game", fix="give a tree of a whole game")
    fitting = {}
    for label, game in games.items():
        with suppress(BadTree):  # Some formats are read in the game's spelling, and may not fit it.
            if verify(tree := read(game), game).valid:
                fitting[label] = tree
    if not fitting:
        mend = "add its own with ", Option("list"), " or ", Option("answers")
        raise BadOption(f"{name} is valid for none of the report's games", fix=mend)
    return fitting


def _unused(name: str, taken: Container[str]) -> str:
    return next(n for n in chain([name], (f"{name} ({k})" for k in count(2))) if n not in taken)
