"""The page and its files, as the server and the static site both give them out."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import get_args

from wordsieve.game import Boards, Game, Mode
from wordsieve.game.boards import MOST as MOST_BOARDS
from wordsieve.screenshots.picture import MOST_PIXELS
from wordsieve.solver.objectives import ObjectiveName
from wordsieve.web import api, limits
from wordsieve.web.refusals import Json
from wordsieve.wordlists.bundled import BOARDS_LIST, PLAYERS_LIST
from wordsieve.wordlists.letters import MAX_LENGTH

_STATIC = Path(__file__).with_name("static")

# The system's own table is not used: the Windows registry may say that a script is plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

# The games that people know by name: each one's list, and its number of boards.
_GAMES = {
    "Wordle": (PLAYERS_LIST, 1),
    "Dordle": (BOARDS_LIST, 2),
    "Quordle": (BOARDS_LIST, 4),
    "Octordle": (BOARDS_LIST, 8),
    "Sedecordle": (BOARDS_LIST, 16),
    "Duotrigordle": (BOARDS_LIST, 32),
    "Nerdle": ("nerdle", 1),
    "Mini Nerdle": ("mini-nerdle", 1),
    "Primel": ("primel", 1),
}


@cache
def files() -> Mapping[str, bytes]:
    """Its scripts, styles and icon, by their names."""
    return {path.name: path.read_bytes() for path in _STATIC.iterdir() if path.suffix in TYPES}


def digest(files: Mapping[str, bytes]) -> str:
    """A name that changes whenever one of `files` does, so that a browser may keep them."""
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:10]


def index(folder: str, past: Sequence[str] = ()) -> str:
    """The page itself, which is to find its files in `folder`. A player starts with `past`."""
    template = Template((_STATIC / "index.html").read_text("utf-8"))
    return template.substitute(folder=folder, facts=script_json(_facts() | {"past": past}))


def script_json(data: Json) -> str:
    """`data` as the text of a script element, which nothing in it can end."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


@cache
def _facts() -> Json:
    """All that the scripts must know of Python's constants, so that they declare none again."""
    game = Game.load(PLAYERS_LIST)
    counts = range(1, MOST_BOARDS + 1)
    return {
        "lists": api.lists()["lists"],
        "games": [{"name": name, "list": id, "boards": n} for name, (id, n) in _GAMES.items()],
        "usual_list": {"one": PLAYERS_LIST, "several": BOARDS_LIST},
        "usual_limits": [Boards.start(game, boards).game.max_guesses for boards in counts],
        "modes": get_args(Mode),
        "objectives": get_args(ObjectiveName),
        "most": {
            "clues": limits.CLUES,
            "shared_clues": limits.SHARED_CLUES,
            "tiles": MAX_LENGTH,
            "file_bytes": limits.UPLOAD_BYTES * 3 // 4 // 10**6 * 10**6,  # Base64 adds a third.
            "picture_pixels": MOST_PIXELS,
        },
    }
