"""`binary`: a word table and three arrays, which a small reader can search in place."""

import json
import struct
import zlib
from itertools import accumulate

from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.formats import document
from wordsieve.trees.formats.limits import check_version
from wordsieve.trees.header import Header
from wordsieve.trees.tree import Node, Tree, word_length

MAGIC = b"\x89WST\r\n\x1a\n"
"""As in PNG, it is spoilt by anything that treats the file as text."""
# The magic, the version, the bytes of the description and of the word table, the number of nodes.
_PREAMBLE = struct.Struct("<8sIIII")
_CRC = struct.Struct("<I")
_COLOURS = "BGY"  # Digits in this order sort as the patterns do.


def write(tree: Tree) -> bytes:
    version, members = document.describe(tree)
    description = json.dumps(members, ensure_ascii=False).encode()
    words = {word: number for number, word in enumerate(sorted({n.guess for n in tree.nodes}))}
    table = "".join(f"{word}\n" for word in words).encode()
    digits = str.maketrans(_COLOURS, "012")
    arrays = _arrays(len(tree.nodes), len(words), word_length(tree)).pack(
        *(words[node.guess] for node in tree.nodes),
        *accumulate((len(node.branches) for node in tree.nodes), initial=1),
        0,
        *(int(pattern.translate(digits), 3) for node in tree.nodes for pattern in node.branches),
    )
    preamble = _PREAMBLE.pack(MAGIC, version, len(description), len(table), len(tree.nodes))
    body = preamble + description + table + arrays
    return body + _CRC.pack(zlib.crc32(body))


def read(data: bytes) -> Tree:
    if len(data) < _PREAMBLE.size + _CRC.size:
        raise BadTree("it is cut short")
    magic, version, description_bytes, table_bytes, count = _PREAMBLE.unpack_from(data)
    if magic != MAGIC:
        raise BadTree("it was changed as if it were text", fix="copy it again, byte for byte")
    check_version(version)
    body = data[: -_CRC.size]
    if _CRC.pack(zlib.crc32(body)) != data[-_CRC.size :]:
        raise BadTree("its checksum is wrong, so it is cut short or damaged", fix="copy it again")
    table_at = _PREAMBLE.size + description_bytes
    arrays_at = table_at + table_bytes
    try:
        description = document.parse(body[_PREAMBLE.size : table_at].decode())
        table = body[table_at:arrays_at].decode().split("\n")[:-1]
    except UnicodeDecodeError as error:
        raise BadTree("its description or its word table is not UTF-8") from error
    arrays = body[arrays_at:]
    return document.described(description, lambda _, header: _nodes(arrays, count, table, header))


def _arrays(nodes: int, words: int, length: int) -> struct.Struct:
    """Each node's word; its first child, and the end of the last; the pattern that leads to it."""
    word, child, pattern = ("H" if top < 2**16 else "I" for top in (words - 1, nodes, 3**length))
    return struct.Struct(f"<{nodes}{word}{nodes + 1}{child}{nodes}{pattern}")


def _nodes(arrays: bytes, count: int, table: list[str], header: Header) -> tuple[Node, ...]:
    words, length = [header.word(word, "the word table") for word in table], header.length
    layout = _arrays(count, len(words), length)
    if not count or layout.size != len(arrays):
        raise BadTree(f"its size is not that of {count:,} nodes")
    values = layout.unpack(arrays)
    guesses, first, codes = values[:count], values[count:-count], values[-count:]
    if max(guesses) >= len(words):
        raise BadTree("a node's word is past the end of the word table")
    if (codes[0], first[0], first[-1]) != (0, 1, count):
        raise BadTree("its arrays do not run from the root to the last node")
    patterns = {code: _pattern(code, length) for code in set(codes)}
    nodes = []
    for number, guess in enumerate(guesses):
        if not number < first[number] <= first[number + 1] <= count:
            raise BadTree(f"the children of node {number} are out of place")
        children = range(first[number], first[number + 1])
        if any(codes[child] >= codes[child + 1] for child in children[:-1]):
            raise BadTree(f"the patterns of node {number} are repeated or out of order")
        nodes.append(Node(words[guess], {patterns[codes[child]]: child for child in children}))
    return tuple(nodes)


def _pattern(code: int, length: int) -> str:
    if code >= 3**length:
        raise BadTree(f"{code} is not the number of a pattern of {length} tiles")
    colours = (_COLOURS[code // 3**place % 3] for place in reversed(range(length)))
    return fields.branch("".join(colours), length, "a node")
