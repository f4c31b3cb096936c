"""Telling the tree file formats apart. A reader or writer is imported only when it is used."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from wordsieve.errors import BadList, BadOption, BadTree
from wordsieve.game import Position
from wordsieve.trees import fields
from wordsieve.trees.formats import native
from wordsieve.trees.nodes import TreeData

if TYPE_CHECKING:
    from wordsieve.trees.replay import Replay

WITH_HEADER = {"json": native.write_json, "flat": native.write_flat, "binary": native.write_binary}
FORMATS = (*WITH_HEADER, "selby", "paths", "dot", "bundle")
# What comes before the JSON in a JavaScript module.
_EXPORT = r"(?:\s*//.*\n)*\s*(?:export default|[\w .]{1,80}=)\s*(?=\{)"


def check_format(format: str) -> None:
    if format not in FORMATS:
        raise BadOption(
            f"there is no format {fields.quote(format)}", fix=f"use one of {', '.join(FORMATS)}"
        )


def write(tree: TreeData, format: str, replay: Callable[[], Replay]) -> bytes:
    """`replay` is called for a format with a line for each answer, which only a replay knows."""
    check_format(format)
    if format == "bundle":
        raise BadOption("a bundle is a folder, not one file", fix="write it with export")
    if format in WITH_HEADER:
        data = WITH_HEADER[format](tree)
    elif format == "dot":
        from wordsieve.trees.formats import drawings

        data = drawings.dot(tree)
    else:
        from wordsieve.trees.formats import foreign

        data = (foreign.write_selby if format == "selby" else foreign.write_paths)(replay())
    fields.check_size(len(data), format)
    return data


def read(data: bytes, root: Position | None) -> TreeData:
    """`root` is the position of a tree whose file names none."""
    if len(data) > fields.MOST_BYTES:
        raise BadTree(f"it is over {fields.MOST_BYTES >> 20} MiB", fix="name a smaller tree file")
    if data.startswith(native.MAGIC[:4]):
        return native.read_binary(data)
    text = _without_export(_text(data))
    if text.startswith("digraph tree {"):
        raise BadTree("it is a dot drawing, which is not read back", fix="name the tree's own file")
    document = fields.parse_json(text) if text.lstrip().startswith(("{", "[")) else None
    if document and "format" in document:
        return native.read_document(document)
    from wordsieve.trees.formats import foreign

    if document is None:
        return foreign.read_lines(text, root)
    return foreign.read_nested(document, root)


def _text(data: bytes) -> str:
    from wordsieve.decoding import decode

    try:
        return decode(data)[0]
    except BadList as error:
        raise BadTree(error.message, fix="name a whole tree file, saved as UTF-8") from error


def _without_export(text: str) -> str:
    if start := re.match(_EXPORT, text):
        return "\n" * start[0].count("\n") + text[start.end() :].rstrip().removesuffix(";")
    return text
