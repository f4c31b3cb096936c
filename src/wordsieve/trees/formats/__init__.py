"""The tree file formats, a module each, imported only when used."""

from __future__ import annotations

import codecs
import os
import sys
from contextlib import nullcontext
from dataclasses import replace
from importlib import import_module
from itertools import islice
from pathlib import Path

from wordsieve.errors import BadOption, BadTree
from wordsieve.game import Game, Position
from wordsieve.trees.fields import quote
from wordsieve.trees.tree import Tree

FORMATS = ("json", "flat", "binary", "selby", "paths", "dot", "bundle")
MAGIC = b"\x89WST\r\n\x1a\n"
"""Opens a `binary` file. As in PNG, it is spoilt by anything that treats the file as text."""
MOST_BYTES = 256 * 2**20


def check_version(version: int, known: int) -> None:
    if version > known:
        raise BadTree(
            f"it is of format version {quote(version)}, and this wordsieve reads up to {known}; "
            "upgrade wordsieve"
        )
    if version < 1:
        raise BadTree(f"there is no format version {quote(version)}")


def check_format(format: str) -> None:
    if format not in FORMATS:
        raise BadOption(f"there is no format {quote(format)}; use one of {', '.join(FORMATS)}")


def check_size(size: int, format: str) -> None:
    """Refuse to write what could not be read back. Some formats grow with the square of depth."""
    if size > MOST_BYTES:
        raise BadOption(f"as {format} this tree would pass {MOST_BYTES >> 20} MiB; use binary")


def dumps(tree: Tree, format: str) -> bytes:
    check_format(format)
    if format == "bundle":
        raise BadOption("a bundle is a folder, not one file; write it with export")
    data: bytes = import_module(f"{__name__}.{format}").write(tree)
    check_size(len(data), format)
    return data


class TreeFile:
    """A file's bytes. They are read once, as a pipe's must be, and can be parsed for any game."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        given = os.fspath(path)
        shown = given if given.isprintable() else repr(given)
        self.name = "standard input" if given == "-" else shown
        try:
            with nullcontext(sys.stdin.buffer) if given == "-" else Path(path).open("rb") as file:
                # In pieces: one large read would reserve the whole limit, however small the file.
                pieces = iter(lambda: file.read(2**20), b"")
                self._data = b"".join(islice(pieces, (MOST_BYTES >> 20) + 1))
        except IsADirectoryError as error:
            mend = "name a tree file, such as a bundle's strategy/decision_tree.json"
            raise BadTree(f"cannot read {self.name}: it is a folder; {mend}") from error
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise BadTree(f"cannot read {self.name}: {cause}; name a tree file") from error

    def parse(self, game: Game | Position | None = None) -> Tree:
        try:
            return loads(self._data, game)
        except BadTree as error:
            # A reader names a mend, after a semicolon, only where it knows a better one than this.
            mend = "" if "; " in str(error) else "; mend the file, or write it again"
            raise BadTree(f"cannot read {self.name}: {error}{mend}") from error


def loads(data: bytes, game: Game | Position | None = None) -> Tree:
    if len(data) > MOST_BYTES:
        raise BadTree(f"it is over {MOST_BYTES >> 20} MiB; name a smaller tree file")
    root = game.start() if isinstance(game, Game) else game
    if data.startswith(MAGIC[:4]):
        from wordsieve.trees.formats import binary

        tree = binary.read(data)
    elif (text := _decode(data)).lstrip().startswith(("{", "[")):
        from wordsieve.trees.formats import document

        tree = document.read(text)
    elif text.startswith("digraph tree {"):
        raise BadTree("it is a dot drawing, which is not read back; name the tree's own file")
    else:
        from wordsieve.trees.formats import lines, paths, selby

        numbered = lines.numbered(text)
        reader = selby.read if selby.recognises(numbered[0][1]) else paths.read
        return reader(numbered, root)
    return replace(tree, _words=root.game) if root else tree


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadTree(
            f"line {line} is not {'UTF-16' if wide else 'UTF-8'} text; "
            "name a whole tree file, saved as UTF-8"
        ) from error
    if "\0" in text:
        raise BadTree("it is neither text nor a binary tree; name a tree file, saved as UTF-8")
    return text
