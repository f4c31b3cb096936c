"""Reading and writing a tree file in any format. The rarer formats are imported only when used."""

import os
import re
from dataclasses import replace

from wordsieve.errors import BadList, BadOption, BadTree
from wordsieve.files import name_of, read_bytes, reading
from wordsieve.game import Game, Position
from wordsieve.trees import fields
from wordsieve.trees.formats import native
from wordsieve.trees.header import Header
from wordsieve.trees.tree import Tree

WITH_HEADER = {"json": native.write_json, "flat": native.write_flat, "binary": native.write_binary}
FORMATS = (*WITH_HEADER, "selby", "paths", "dot", "bundle")
# What comes before the JSON in a JavaScript module.
_EXPORT = r"(?:\s*//.*\n)*\s*(?:export default|[\w .]{1,80}=)\s*(?=\{)"


def check_format(format: str) -> None:
    if format not in FORMATS:
        raise BadOption(
            f"there is no format {fields.quote(format)}", fix=f"use one of {', '.join(FORMATS)}"
        )


def write(tree: Tree, format: str, depth: int | None = None) -> bytes:
    """The bytes of the tree's file. `depth` is for `dot`."""
    check_format(format)
    if format == "bundle":
        raise BadOption("a bundle is a folder, not one file", fix="write it with export")
    if format in WITH_HEADER:
        if tree.header is None:
            tree = replace(tree, header=Header.of(tree.position()))
        data = WITH_HEADER[format](tree)
    elif format == "dot":
        from wordsieve.trees.formats import drawings

        data = drawings.dot(tree, depth)
    else:
        from wordsieve.trees.formats import foreign

        data = foreign.write_selby(tree) if format == "selby" else foreign.write_paths(tree)
    fields.check_size(len(data), format)
    return data


class TreeFile:
    """A file's bytes. They are read once, as a pipe's must be, and can be parsed for any game."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = name_of(given := os.fspath(path))
        is_bundle = os.path.isdir(given)  # noqa: PTH112 (Path's raises on a long name.)
        example = ", such as a bundle's strategy/decision_tree.json" if is_bundle else ""
        with reading(given, BadTree, f"name a tree file{example}"):
            self._data = read_bytes(given, fields.MOST_BYTES)

    def parse(self, game: Game | Position | None = None) -> Tree:
        try:
            return loads(self._data, game)
        except BadTree as error:
            mend = error.message.fix or "mend the file, or write it again"
            raise BadTree(f"cannot read {self.name}: ", error.message, fix=mend) from error


def loads(data: bytes, game: Game | Position | None = None) -> Tree:
    """The tree of a file's bytes. `game` is as in `Tree.load`."""
    if len(data) > fields.MOST_BYTES:
        raise BadTree(f"it is over {fields.MOST_BYTES >> 20} MiB", fix="name a smaller tree file")
    root = game.start() if isinstance(game, Game) else game
    is_binary = data.startswith(native.MAGIC[:4])
    tree = native.read_binary(data) if is_binary else _read_text(data, root)
    return tree._with_game(root.game) if root else tree


def _read_text(data: bytes, root: Position | None) -> Tree:
    """`root` is the position of a tree whose file names none."""
    from wordsieve.decoding import decode

    try:
        text = decode(data)[0]
    except BadList as error:
        raise BadTree(error.message, fix="name a whole tree file, saved as UTF-8") from error
    if start := re.match(_EXPORT, text):  # Its lines stay, so that an error has the right number.
        text = "\n" * start[0].count("\n") + text[start.end() :].rstrip().removesuffix(";")
    if text.startswith("digraph tree {"):
        raise BadTree("it is a dot drawing, which is not read back", fix="name the tree's own file")
    document = fields.parse_json(text) if text.lstrip().startswith(("{", "[")) else None
    if document and "format" in document:
        return native.read_document(document)
    from wordsieve.trees.formats import foreign

    if document is None:
        return foreign.read_lines(text, root)
    return foreign.read_nested(document, root)
