"""The files of a bundle: its program, and each list's tree, words and rules for letters."""

import json
import os
import re
import unicodedata
from collections.abc import Container, Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files as package_files
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.errors import BadClue, BadOption
from wordsieve.files import safe_name
from wordsieve.game import Game
from wordsieve.game.clues import SHORTCODES, parse_pattern
from wordsieve.messages import Message, joined, unused
from wordsieve.trees.bundle.folder import FORMAT, OldBundle, install, old_bundle
from wordsieve.trees.bundle.player.stored import MANIFEST, digest
from wordsieve.trees.formats import loads
from wordsieve.trees.replay import Replay
from wordsieve.trees.tree import Tree
from wordsieve.wordlists import bundled
from wordsieve.wordlists.languages import KEPT_LETTERS
from wordsieve.wordlists.spelling import Spelling

_VERSION = 1
_FIRST_TREE = "decision_tree"
_LONGEST_NAME = 60
_PATHS = {
    "tree": "strategy/{}.json",
    "answers": "wordlist/{}-answers.txt",
    "guesses": "wordlist/{}-guesses.txt",
    "letters": "wordlist/{}-letters.json",
}
_LICENCE = "wordlist/{}-licence.txt"
# Every alphabet with a rule for case or folding, invisible characters, ligatures, and the squares.
_BLOCKS = (
    range(0x21, 0x2E00),
    range(0xA640, 0xAB70),
    range(0xFB00, 0xFF00),
    range(0x1F7E0, 0x1F7F0),
)
# Hangul's letters, and the syllables that a game with those for its tiles takes apart.
_JAMO, _SYLLABLES = range(0x3131, 0x3164), range(0xAC00, 0xD7A4)


class _List(NamedTuple):
    """A tree, the text of its files by their keys in `_PATHS`, and any notices of its words."""

    tree: Tree
    texts: dict[str, str]
    licence: str | None


def write_bundle(trees: Sequence[Tree], out: str | os.PathLike[str]) -> tuple[str, ...]:
    """The trees must be valid. They come before any that the folder holds, which notes name."""
    old = old_bundle(Path(out))
    stored = {entry["name"]: _stored(entry, old) for entry in old.lists}
    lists: dict[str, _List] = {}
    for tree in trees:
        game = tree.game()
        in_other_modes = (name for name, it in stored.items() if it and _mode(it) != game.mode)
        lists[_name(game, {_FIRST_TREE, *lists, *in_other_modes})] = _new(tree)

    kept = []
    for name, earlier in stored.items():
        if name in lists and (earlier is None or _supersedes(lists[name].tree, earlier.tree)):
            continue
        if earlier is None:
            raise BadOption(
                f"a file of the list {name} in {out} is missing or changed, so nothing was written",
                fix="restore it, or name another folder",
            )
        new_name = unused(f"{name}-old", {*lists, *stored}) if name in lists else name
        lists[new_name] = earlier
        kept.append(name if new_name == name else f"the earlier {name} (now {new_name})")

    install(Path(out), _files(lists), old)
    note = Message(f"{out} also keeps ", joined(kept), fix="delete the folder to start afresh")
    return (note,) if kept else ()


def _files(lists: dict[str, _List]) -> dict[str, str]:
    files = {
        **_program(),
        "requirements.txt": "# Nothing to install: main.py needs only Python 3.8 or later.\n",
    }
    entries: list[dict[str, str]] = []
    for name, (_, texts, licence) in lists.items():
        paths = {key: path.format(name) for key, path in _PATHS.items()}
        if not entries:
            paths["tree"] = _PATHS["tree"].format(_FIRST_TREE)
        entries.append({"name": name, **paths})
        files |= {paths[key]: text for key, text in texts.items()}
        if licence:
            files[_LICENCE.format(name)] = licence
    digests = {path: digest(text) for path, text in sorted(files.items())}
    manifest = {"format": FORMAT, "version": _VERSION, "lists": entries, "files": digests}
    return {**files, MANIFEST: json.dumps(manifest, indent=1, ensure_ascii=False) + "\n"}


def _program() -> dict[str, str]:
    """main.py and the modules that it needs, whose imports lose their leading names."""
    here, package = Path(__file__).parent, Path(__file__).parents[2]
    sources = {"main.py": here / "main.py", "cores.py": package / "cores.py"}
    sources["letters.py"] = package / "wordlists" / "letters.py"
    for folder in here / "player", package / "method":
        sources |= {f"{folder.name}/{file.name}": file for file in sorted(folder.glob("*.py"))}
    return {
        path: re.sub(
            r"from wordsieve\.(trees\.bundle\.|wordlists\.)?", "from ", file.read_text("utf-8")
        )
        for path, file in sources.items()
    }


def _new(tree: Tree) -> _List:
    game = tree.game()
    if tree.position().widened:
        raise BadOption(
            f"no answer of {game.label} fits the tree's clues, and a bundle plays only "
            "listed answers",
            fix="export it as json",
        )
    texts = {
        "tree": tree.dumps().decode(),
        "answers": "".join(f"{word}\n" for word in game.answers),
        "guesses": "".join(f"{word}\n" for word in game.guesses),
        "letters": json.dumps(_spelling_tables(game, [clue.word for clue in tree.clues])) + "\n",
    }
    return _List(tree, texts, _credit(game.name) if game.name else None)


def _stored(entry: dict[str, str], old: OldBundle) -> _List | None:
    """A list of the older bundle, unless one of its files is missing or changed."""
    name = entry["name"]
    if name != safe_name(name) or not all(entry[key] in old.files for key in _PATHS):
        return None
    texts = {key: old.files[entry[key]] for key in _PATHS}
    return _List(loads(texts["tree"].encode()), texts, old.files.get(_LICENCE.format(name)))


def _mode(stored: _List) -> str | None:
    return stored.tree.header.mode if stored.tree.header else None


def _supersedes(new: Tree, old: Tree) -> bool:
    """Whether `new` is a tree of the same game and objective that is no worse in any figure."""
    if not new._is_for(old.header, old.objective):
        return False
    ours, theirs = (Replay(tree, new.game()).tally() for tree in (new, old))
    wins_as_many = ours.weight_won >= theirs.weight_won
    return wins_as_many and ours.total <= theirs.total and ours.worst <= theirs.worst


def _name(game: Game, taken: Container[str]) -> str:
    name = safe_name(Path(game.label).stem)[:_LONGEST_NAME].rstrip("-")
    if name in taken and game.mode != "normal" and f"{name}-{game.mode}" not in taken:
        return f"{name}-{game.mode}"
    return unused(name, taken)


def _credit(name: str) -> str:
    """The list's source and the notices that must travel with its words."""
    about = bundled.describe(name)
    folder = package_files("wordsieve.wordlists") / "data" / "licenses"
    notices = [
        f"\n== {file} ==\n\n{(folder / file).read_text(encoding='utf-8')}"
        for file in re.findall(r"[\w-]+\.txt", about.licence)
    ]
    return f"{name}: {about.description}\n{about.source}\n{about.licence}\n{''.join(notices)}"


def _spelling_tables(game: Game, clue_words: list[str]) -> dict[str, Any]:
    """The game's rules for letters and colours as tables, so that main.py need hold none itself.

    It applies `capitals` before lower case, and `folds` after it.
    """
    words = [*game.guesses, *clue_words]
    used = set("".join(words))
    capitals, choices = _respellings(game.language, game.fold, game.alphabet)
    folds = {}
    for character, spellings in choices.items():
        if character not in used and (fitting := [s for s in spellings if set(s) <= used]):
            folds[character] = fitting[0]
    long_tiles = {tile for word in words for tile in game.tiles(word) if len(tile) > 1}
    letters = {"tiles": sorted(long_tiles), "capitals": capitals, "folds": folds}
    return {**letters, "colours": _colours(), "shortcodes": SHORTCODES}


@cache
def _respellings(
    language: str | None, fold: bool, alphabet: tuple[str, ...] | None
) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The capitals that `str.lower` gets wrong, and what each other character may stand for."""
    plain, own = Spelling(language), Spelling(language, fold, alphabet)
    # As in `Game.word`, a letter that the list never uses is folded even if the game folds none.
    loose = Spelling(language, fold=language in KEPT_LETTERS)
    is_korean = any(ord(tile[0]) in _JAMO for tile in alphabet or ())
    capitals, choices = {}, {}
    for character in map(chr, chain(*_BLOCKS, *([_JAMO, _SYLLABLES] if is_korean else []))):
        lower = unicodedata.normalize("NFC", character.lower())
        if character.isupper() and plain.normalise(character) != lower:
            capitals[character] = plain.normalise(character)
        elif character == lower and not character.isspace():
            spellings = own.normalise(character), loose.normalise(character)
            if others := [spelling for spelling in spellings if spelling != character]:
                choices[character] = others
    return capitals, choices


@cache
def _colours() -> dict[str, str]:
    colours = {}
    for character in map(chr, chain(*_BLOCKS)):
        with suppress(BadClue):  # A mark that is ignored gives "".
            colours[character] = parse_pattern(f"{character}G")[:-1]
    return colours
