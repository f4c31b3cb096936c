"""What the server keeps between requests: games, uploaded lists and trees."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from typing import Generic, TypeVar

from wordsieve.errors import BadList
from wordsieve.game import Game, Mode
from wordsieve.solver import openings, solve
from wordsieve.solver.settings import Options
from wordsieve.trees import Tree
from wordsieve.web import limits, models
from wordsieve.web.refusals import Refusal
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import quoted

_Value = TypeVar("_Value")
_bundled = lru_cache(maxsize=len(bundled.NAMES))(Game.load)


@dataclass(frozen=True)
class HeldTree:
    """A tree from the start of `game`."""

    game: Game
    tree: Tree
    proven: bool
    notes: tuple[str, ...] = ()


class Shelf:
    """Safe to use from many threads."""

    def __init__(self) -> None:
        self._uploads: _Recent[Game] = _Recent(limits.LISTS_HELD)
        self._trees: _Recent[HeldTree] = _Recent(limits.TREES_HELD)

    def add(self, upload: models.Upload) -> tuple[str, Game]:
        """Read and hold a list. Its id follows from its words, so sending it again mends a link."""
        game = Game.from_bytes(
            upload.answers,
            upload.guesses,
            label=upload.name,
            length=upload.length,
            encoding=upload.encoding,
            column=upload.column,
            language=upload.language,
            fold=upload.fold,
        )
        if len(game.guesses) > limits.LIST_WORDS:
            raise BadList(
                f"{game.label}: it has {len(game.guesses):,} words, and the server takes "
                f"{limits.LIST_WORDS:,}; use a shorter list, or the command line"
            )
        identity = game.label, game.answers_sha256, game.guesses_sha256, game.language, game.fold
        list_id = f"own-{hashlib.sha256(ascii(identity).encode()).hexdigest()[:20]}"
        self._uploads.keep(list_id, game)
        return list_id, game

    def game(self, list_id: str, mode: Mode = "normal", max_guesses: int | None = 6) -> Game:
        """Games of one list share its words, so the solver finds their tables at once."""
        game = _bundled(list_id) if list_id in bundled.NAMES else self._uploads.get(list_id)
        if game is None:
            raise Refusal(
                404,
                "UnknownList",
                f"this server holds no list {quoted(list_id)}; choose another, or upload it again",
            )
        return game.with_rules(mode=mode, max_guesses=max_guesses)

    def held_tree(self, game: Game, opener: str | None) -> HeldTree | None:
        """The tree, if it can be had with no search."""
        if held := self._trees.get((game, opener)):
            return held
        best = openings.best_guesses(game.start())
        if not best or opener not in (None, best[0][0]):
            return None
        tree = Tree.load(openings.FOLDER / f"{game.name}-{game.mode}.tree")
        return self._trees.keep((game, opener), HeldTree(game, tree, proven=True))

    def solve_tree(self, game: Game, opener: str | None, options: Options) -> HeldTree:
        if held := self.held_tree(game, opener):  # Another request may have solved it meanwhile.
            return held
        solution = solve(game.start(), opener=opener, **options)
        if solution.tree is None:
            raise Refusal(
                422,
                "NoTree",
                f"no tree{f' that opens with {opener}' if opener else ''} wins every game within "
                f"the limit of {game.max_guesses}; allow more guesses",
            )
        if solution.worst > limits.TREE_DEPTH:
            raise BadList(
                f"the tree of {game.label} is {solution.worst:,} guesses deep, and the server "
                f"walks {limits.TREE_DEPTH}; use the command line"
            )
        held = HeldTree(game, solution.tree, solution.proven, solution.notes)
        return self._trees.keep((game, opener), held)


class _Recent(Generic[_Value]):
    """The values used last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: dict[Hashable, _Value] = {}
        self._lock = Lock()

    def get(self, key: Hashable) -> _Value | None:
        with self._lock:
            if key in self._values:
                self._values[key] = self._values.pop(key)
            return self._values.get(key)

    def keep(self, key: Hashable, value: _Value) -> _Value:
        """An earlier value stands: two searches cut short may differ, and a walk needs one tree."""
        with self._lock:
            kept = self._values[key] = self._values.pop(key, value)
            if len(self._values) > self._most:
                del self._values[next(iter(self._values))]
            return kept
