"""The files of a bundle."""

import json
import os
import re
from collections.abc import Sequence
from importlib.resources import files as package_files
from itertools import chain, count
from pathlib import Path

from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.trees.bundle.folder import install
from wordsieve.trees.bundle.player.stored import MANIFEST
from wordsieve.trees.bundle.player.text import digest
from wordsieve.trees.bundle.spelling import spelling_tables
from wordsieve.trees.tree import Tree
from wordsieve.wordlists import bundled

VERSION = 1
_FIRST_TREE = "decision_tree"


def write_bundle(trees: Sequence[Tree], out: str | os.PathLike[str]) -> None:
    files = {
        **_program(),
        "requirements.txt": "# Nothing to install: main.py needs only Python 3.8 or later.\n",
    }
    entries: list[dict[str, str]] = []
    for tree in trees:
        game = tree._valid_replay().game
        position = tree.position()
        if position.widened:
            raise BadOption(
                f"no answer of {game.label} fits the tree's clues, and a bundle plays only "
                "listed answers",
                fix="export it as json",
            )
        name = _unused_name(game, {_FIRST_TREE, *(entry["name"] for entry in entries)})
        entry = {
            "name": name,
            "tree": f"strategy/{name if entries else _FIRST_TREE}.json",
            "answers": f"wordlist/{name}-answers.txt",
            "guesses": f"wordlist/{name}-guesses.txt",
            "letters": f"wordlist/{name}-letters.json",
        }
        entries.append(entry)
        tables = spelling_tables(game, [clue.word for clue in position.clues])
        files[entry["tree"]] = tree.dumps().decode()
        files[entry["answers"]] = "".join(f"{word}\n" for word in game.answers)
        files[entry["guesses"]] = "".join(f"{word}\n" for word in game.guesses)
        files[entry["letters"]] = json.dumps(tables) + "\n"
        if game.name:
            files[f"wordlist/{name}-licence.txt"] = _credit(game.name)
    manifest = {
        "format": "wordsieve-bundle",
        "version": VERSION,
        "lists": entries,
        "files": {path: digest(text) for path, text in sorted(files.items())},
    }
    install(Path(out), {**files, MANIFEST: json.dumps(manifest, indent=1) + "\n"})


def _program() -> dict[str, str]:
    """main.py and the two packages that it needs, whose imports lose their leading names."""
    here = Path(__file__).parent
    folders = here / "player", here.parents[1] / "method"
    sources = {f"{f.name}/{file.name}": file for f in folders for file in sorted(f.glob("*.py"))}
    return {
        path: re.sub(r"from wordsieve\.(trees\.bundle\.)?", "from ", file.read_text("utf-8"))
        for path, file in {"main.py": here / "main.py", **sources}.items()
    }


def _unused_name(game: Game, taken: set[str]) -> str:
    """A name that is safe as part of a file's name on every system."""
    name = "-".join(re.findall("[a-z0-9]+", Path(game.label).stem.lower()))[:60] or "words"
    by_mode = [f"{name}-{game.mode}"] * (game.mode != "normal")
    choices = chain([name], by_mode, (f"{name}-{number}" for number in count(2)))
    return next(choice for choice in choices if choice not in taken)


def _credit(name: str) -> str:
    """The list's source and the notices that must travel with its words."""
    about = bundled.describe(name)
    folder = package_files("wordsieve.wordlists") / "data" / "licenses"
    notices = [
        f"\n== {file} ==\n\n{(folder / file).read_text(encoding='utf-8')}"
        for file in re.findall(r"[\w-]+\.txt", about.licence)
    ]
    return f"{name}: {about.description}\n{about.source}\n{about.licence}\n{''.join(notices)}"
