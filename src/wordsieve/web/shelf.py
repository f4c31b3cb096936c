"""What is kept between requests: games, uploaded lists and trees. Safe on many threads."""

import base64
import hashlib
from collections.abc import Hashable
from functools import cache
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

import wordsieve
from wordsieve.errors import BadList
from wordsieve.game import Game
from wordsieve.solver import Options, openings
from wordsieve.trees import Tree
from wordsieve.web import limits
from wordsieve.web.refusals import Json, Refusal
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import quoted

_Value = TypeVar("_Value")


class HeldTree(NamedTuple):
    """A tree from the start of `game`."""

    game: Game
    tree: Tree
    proven: bool
    notes: tuple[str, ...] = ()


class _Recent(Generic[_Value]):
    """The values used last."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: dict[Hashable, _Value] = {}
        self._lock = Lock()

    def get(self, key: Hashable) -> _Value | None:
        value = self._values.get(key)
        return None if value is None else self.keep(key, value)

    def keep(self, key: Hashable, value: _Value) -> _Value:
        """An earlier value stands: two searches cut short may differ, and a walk needs one tree."""
        with self._lock:
            kept = self._values[key] = self._values.pop(key, value)
            if len(self._values) > self._most:
                del self._values[next(iter(self._values))]
            return kept


_bundled = cache(Game.load)
_uploads: _Recent[Game] = _Recent(limits.LISTS_HELD)
_trees: _Recent[HeldTree] = _Recent(limits.TREES_HELD)


def given(asked: Json, *fields: str) -> Json:
    """Those of `fields` that a request has, as keywords. The others keep the library's defaults."""
    return {field: asked[field] for field in fields if field in asked}


def add(asked: Json) -> str:
    """Read and hold a list. Its id follows from its words, so sending it again mends a link."""
    files = {f: base64.b64decode(asked[f]) for f in ("answers", "guesses") if asked.get(f)}
    reading = given(asked, "length", "encoding", "column", "language", "fold")
    label = asked.get("name", "words")
    read = Game.from_bytes(files.get("answers", b""), files.get("guesses"), label=label, **reading)
    if len(read.guesses) > limits.LIST_WORDS:
        raise BadList(
            f"{read.label}: it has {len(read.guesses):,} words, and the server takes "
            f"{limits.LIST_WORDS:,}; use a shorter list, or the command line"
        )
    identity = read.label, read.answers_sha256, read.guesses_sha256, read.language, read.fold
    list_id = f"own-{hashlib.sha256(ascii(identity).encode()).hexdigest()[:20]}"
    _uploads.keep(list_id, read)
    return list_id


def game(asked: Json) -> Game:
    """A request's game. Games of one list share its words, so the solver finds their tables."""
    list_id = asked.get("list", "nyt")
    held = _bundled(list_id) if list_id in bundled.NAMES else _uploads.get(list_id)
    if held is None:
        line = f"this server holds no list {quoted(list_id)}; choose another, or upload it again"
        raise Refusal(404, "UnknownList", line)
    return held.with_rules(**given(asked, "mode", "max_guesses"))


def held_tree(asked: Json) -> HeldTree | None:
    """A request's tree, if it can be had with no search."""
    played, opener = key = _tree_key(asked)
    if held := _trees.get(key):
        return held
    best = openings.best_guesses(played.start())
    if not best or opener not in (None, best[0][0]):
        return None
    shipped = Tree.load(openings.FOLDER / f"{played.name}-{played.mode}.tree")
    return _trees.keep(key, HeldTree(played, shipped, proven=True))


def tree(asked: Json, options: Options) -> HeldTree:
    """A request's tree, solved now unless it is held."""
    if held := held_tree(asked):
        return held
    played, opener = key = _tree_key(asked)
    solution = wordsieve.solve(played.start(), opener=opener, **options)
    if solution.tree is None:
        raise Refusal(
            422,
            "NoTree",
            f"no tree{f' that opens with {opener}' if opener else ''} wins every game within "
            f"the limit of {played.max_guesses}; allow more guesses",
        )
    if solution.worst > limits.TREE_DEPTH:
        raise BadList(
            f"the tree of {played.label} is {solution.worst:,} guesses deep, and the server "
            f"walks {limits.TREE_DEPTH}; use the command line"
        )
    return _trees.keep(key, HeldTree(played, solution.tree, solution.proven, solution.notes))


def _tree_key(asked: Json) -> tuple[Game, str | None]:
    played, opener = game(asked), asked.get("opener")
    return played, None if opener is None else played.start().check_guess(opener)
