"""The tree file formats, a module each, imported only when used."""

from __future__ import annotations

import os
import re
from importlib import import_module

from wordsieve.decoding import decode
from wordsieve.errors import BadList, BadOption, BadTree
from wordsieve.files import name_of, read_bytes
from wordsieve.game import Game, Position
from wordsieve.trees.fields import quote
from wordsieve.trees.formats import limits
from wordsieve.trees.migration import marked, on_words
from wordsieve.trees.tree import Tree

FORMATS = ("json", "flat", "binary", "selby", "paths", "dot", "bundle")
# What comes before the JSON in a JavaScript module.
_EXPORT = r"(?:\s*//.*\n)*\s*(?:export default|[\w .]{1,80}=)\s*(?=\{)"


def check_format(format: str) -> None:
    if format not in FORMATS:
        raise BadOption(
            f"there is no format {quote(format)}", fix=f"use one of {', '.join(FORMATS)}"
        )


def dumps(tree: Tree, format: str) -> bytes:
    check_format(format)
    if format == "bundle":
        raise BadOption("a bundle is a folder, not one file", fix="write it with export")
    data: bytes = import_module(f"{__name__}.{format}").write(tree)
    limits.check_size(len(data), format)
    return data


class TreeFile:
    """A file's bytes. They are read once, as a pipe's must be, and can be parsed for any game."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = name_of(given := os.fspath(path))
        try:
            self._data = read_bytes(given, limits.MOST_BYTES)
        except IsADirectoryError as error:
            mend = "name a tree file, such as a bundle's strategy/decision_tree.json"
            raise BadTree(f"cannot read {self.name}: it is a folder", fix=mend) from error
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise BadTree(f"cannot read {self.name}: {cause}", fix="name a tree file") from error

    def parse(self, game: Game | Position | None = None) -> Tree:
        try:
            return loads(self._data, game)
        except BadTree as error:
            # A reader names a mend, after a semicolon, only where it knows a better one than this.
            mend = "" if "; " in str(error) else "; mend the file, or write it again"
            raise BadTree(f"cannot read {self.name}: ", error.message, mend) from error


def loads(data: bytes, game: Game | Position | None = None) -> Tree:
    if len(data) > limits.MOST_BYTES:
        raise BadTree(f"it is over {limits.MOST_BYTES >> 20} MiB", fix="name a smaller tree file")
    root = game.start() if isinstance(game, Game) else game
    if data.startswith(b"\x89WST"):
        from wordsieve.trees.formats import binary

        tree = binary.read(data)
    elif (text := _without_export(_text(data))).lstrip().startswith(("{", "[")):
        from wordsieve.trees.formats import document

        file = document.parse(text)
        if "format" not in file:
            from wordsieve.trees.formats import nested

            return nested.read(file, root)
        reader = import_module(f"{__name__}.{document.format_of(file)}").read
        tree = document.described(file, reader)
    elif text.startswith("digraph tree {"):
        raise BadTree("it is a dot drawing, which is not read back", fix="name the tree's own file")
    else:
        from wordsieve.trees.formats import lines, paths, selby

        numbered = lines.numbered(text)
        return (selby.read if selby.recognises(numbered[0][1]) else paths.read)(numbered, root)
    return on_words(marked(tree), root.game) if root else marked(tree)


def _text(data: bytes) -> str:
    try:
        return decode(data)[0]
    except BadList as error:
        cause = str(error).partition("; ")[0]
        raise BadTree(f"{cause}", fix="name a whole tree file, saved as UTF-8") from error


def _without_export(text: str) -> str:
    if start := re.match(_EXPORT, text):
        return "\n" * start[0].count("\n") + text[start.end() :].rstrip().removesuffix(";")
    return text
