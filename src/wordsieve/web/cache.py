"""What is kept between requests: games, uploaded lists and trees. Safe on many threads."""

import base64
import hashlib
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any, Generic, TypeVar, cast

from wordsieve.advice.shown_tree import ShownTree
from wordsieve.errors import BadList
from wordsieve.game import Boards, Game
from wordsieve.messages import Message, quoted
from wordsieve.solver import openings
from wordsieve.solver.fixed_opening import read_opening
from wordsieve.solver.settings import Options
from wordsieve.web import limits
from wordsieve.web.refusals import Json, Refusal
from wordsieve.wordlists import bundled

AIMS = "objective", "familiar"
"""The fields that say what is best, and go to the solver as they are."""

_FILES = "answers", "guesses", "weights", "past"
_READING = "length", "guesses_column", "language", "fold", "alphabet"
_Value = TypeVar("_Value")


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


_bundled = lru_cache(maxsize=None)(Game.load)
_uploads: _Recent[Game] = _Recent(limits.LISTS_HELD)
_trees: _Recent[ShownTree] = _Recent(limits.TREES_HELD)


def given(asked: Mapping[str, Any], *fields: str) -> Json:
    """Those of `fields` that a request has, as keywords. The others keep the library's defaults."""
    return {field: asked[field] for field in fields if field in asked}


def add(asked: Json) -> str:
    """Read and hold a list. Its id follows from its words, so sending it again mends a link."""
    files = {f: base64.b64decode(asked[f]) for f in _FILES if asked.get(f) is not None}
    if ("answers" in files) == bool(asked.get("list")):
        raise Refusal(422, "BadRequest", "give either answers or list; see /openapi.json")
    weighing = given(files, "weights", "past") | given(asked, "weight_column", "column", "encoding")
    if "answers" in files:
        reading = {"label": asked.get("name", "words"), **given(asked, *_READING), **weighing}
        read = Game.from_bytes(files["answers"], files.get("guesses"), **reading)
    else:
        read = word_list(asked["list"]).with_weights(**weighing)
    if len(read.guesses) > limits.LIST_WORDS:
        raise BadList(
            f"{read.label}: it has {len(read.guesses):,} words, and the page takes "
            f"{limits.LIST_WORDS:,}",
            fix="use a shorter list, or the command line",
        )
    identity = read.label, read.answers_sha256, read.guesses_sha256, read.language, read.fold
    extras = tuple(filter(None, (read.alphabet, read.weights)))
    list_id = f"own-{hashlib.sha256(ascii(identity + extras).encode()).hexdigest()[:20]}"
    _uploads.keep(list_id, read)
    return list_id


def word_list(list_id: str) -> Game:
    held = _bundled(list_id) if list_id in bundled.NAMES else _uploads.get(list_id)
    if held is None:
        cause = f"this server holds no list {quoted(list_id)}"
        raise Refusal(404, "UnknownList", Message(cause, fix="choose another, or upload it again"))
    return held


def game(asked: Json) -> Game:
    """A request's game, whose notes are those of the request alone."""
    usual = bundled.BOARDS_LIST if asked.get("boards", 1) > 1 else bundled.PLAYERS_LIST
    rules = given(asked, "mode", "max_guesses", "first_letter")
    if asked.get("weights") is None:  # A player sends the same past answers with every request.
        past = asked.get("past")
        return _game(word_list(asked.get("list", usual)), past and tuple(past), **rules)
    held = replace(word_list(asked.get("list", usual)), notes=())
    return held.with_weights(**given(asked, "weights", "past")).with_rules(**rules)


def start(asked: Json) -> Boards:
    return Boards.start(game(asked), asked.get("boards", 1))


def tree_wanted(asked: Json, options: Options) -> tuple[Game, tuple[str, ...], Options]:
    """What `tree` and `held_tree` take, for a request."""
    played = game(asked)
    opening = read_opening(played.start(), asked.get("opener", asked.get("words")))
    return played, opening, cast("Options", options | given(asked, *AIMS))


def held_tree(game: Game, opening: tuple[str, ...], options: Options) -> ShownTree | None:
    """The best tree, if it can be had with no search worth the name."""
    key = _tree_key(game, opening, options)
    if held := _trees.get(key):
        return held
    shipped = openings.tree(game, **given(options, *AIMS))
    if shipped and opening in ((), (shipped.opener,)):
        whole = ShownTree(game, opening, shipped, proven=True)
        return _trees.keep(key, whole.cleaned({"threads": 1}))
    return None


def tree(game: Game, opening: tuple[str, ...], options: Options) -> ShownTree:
    """The best tree, solved now unless it is held."""
    if held := held_tree(game, opening, options):
        return held
    shown = ShownTree.solved(game, opening, options)
    tally = shown.tree and shown.tree._tally_below(shown.tree.nodes[0], game.start())
    if tally and tally.worst > limits.TREE_DEPTH:
        raise BadList(
            f"the tree of {game.label} is {tally.worst:,} guesses deep, and the page "
            f"walks {limits.TREE_DEPTH}",
            fix="use the command line",
        )
    return _trees.keep(_tree_key(game, opening, options), shown)


@lru_cache(maxsize=limits.LISTS_HELD)
def _game(held: Game, past: tuple[str, ...] | None, **rules: Any) -> Game:
    return replace(held, notes=()).with_weights(past=past or None).with_rules(**rules)


def _tree_key(game: Game, opening: tuple[str, ...], options: Options) -> Hashable:
    return game, opening, *map(options.get, AIMS)
