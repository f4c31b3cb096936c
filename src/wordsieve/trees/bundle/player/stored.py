"""Reading a bundle's files, and the trees that came with it, checked against their checksums."""

from __future__ import annotations

import codecs
import hashlib
import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from wordsieve.trees.bundle.player.tree import Node, Player, Spelling, Stop

MANIFEST = "bundle.json"


def load(folder: Path, name: str | None) -> Player:
    """The tree of this name, or the first. Every list is checked, whichever is played."""
    try:
        manifest = json.loads(read(folder / MANIFEST))
        players = [_player(folder, entry, manifest["files"]) for entry in manifest["lists"]]
        names = [player.name.lower() for player in players]
        wanted = names[0] if name is None else unicodedata.normalize("NFC", name.lower())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Stop(f"{MANIFEST} is damaged; restore it, or export the bundle again") from error
    if wanted not in names:
        raise Stop(f"this bundle has no list {name!r}; use one of {', '.join(names)}")
    return players[names.index(wanted)]


def _player(folder: Path, entry: dict[str, str], digests: dict[str, str]) -> Player:
    def document(file: str) -> Any:
        text = read(folder / file)
        _check(file, text, digests[file])
        return json.loads(text)

    def words(kind: str) -> list[str]:
        listed = sorted(read(folder / entry[kind]).split())
        _check(entry[kind], "\n".join(listed), game[f"{kind}_sha256"])
        return listed

    tree, spelling = document(entry["tree"]), Spelling(document(entry["letters"]))
    game = tree["game"]
    guesses, listed = words("guesses"), words("answers")
    answers = dict(zip(listed, game.get("weights") or [1] * len(listed)))
    for word, pattern in (clue.split(":") for clue in game["clues"]):
        answers = {a: weight for a, weight in answers.items() if spelling.score(word, a) == pattern}
    nodes = [
        Node(
            node["guess_word"],
            {branch["feedback_pattern"]: branch["next_node_id"] for branch in node["branches"]},
        )
        for node in tree["nodes"]
    ]
    limit, clues = game["max_guesses"], game["clues"]
    return Player(entry["name"], nodes, answers, guesses, spelling, limit, clues)


def _check(file: str, text: str, expected: str) -> None:
    if digest(text) != expected:
        raise Stop(
            f"{file} has changed: its checksum is wrong; restore it, or export the bundle again"
        )


def decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", "replace")


def digest(text: str) -> str:
    """SHA-256 of the text with each line, whatever its ending was, ended by one line feed."""
    lines = re.sub(r"\r*\n|\r", "\n", text).rstrip("\n")
    return hashlib.sha256(f"{lines}\n".encode()).hexdigest()


def read(path: Path, mend: str = "export the bundle again") -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise Stop(f"cannot read {str(path)!r}: {error.strerror}; {mend}") from error


def require_unicode(file: str, text: str) -> None:
    if "\ufffd" in text or "\0" in text:
        raise Stop(f"{file!r} is not UTF-8 text; save it as UTF-8")
