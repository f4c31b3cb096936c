"""The formats that name their game: `json`, `flat` and `binary`.

Each has the same description, of the strategy, the objective and the game, and then the nodes.
"""

import json
import struct
import zlib
from collections.abc import Callable
from itertools import accumulate
from json.encoder import encode_basestring
from typing import Any

from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.header import Header
from wordsieve.trees.nodes import Node, Row, TreeData, number_rows
from wordsieve.wordlists.letters import is_word

_NEWEST_VERSION = 2
_TREE, _FLAT = "wordsieve-tree", "wordsieve-flat"
_OBJECTIVES = ("total", "wins", "worst")
_NodeReader = Callable[[dict[str, Any], Header], tuple[Node, ...]]

MAGIC = b"\x89WST\r\n\x1a\n"
"""As in PNG, it is spoilt by anything that treats the file as text."""
# The magic, the version, the bytes of the description and of the word table, the number of nodes.
_PREAMBLE = struct.Struct("<8sIIII")
_CRC = struct.Struct("<I")
_COLOURS = "BGY"  # Digits in this order sort as the patterns do.


def read_document(file: dict[str, Any]) -> TreeData:
    """The tree of a `json` or `flat` file."""
    if file["format"] not in (_TREE, _FLAT):
        raise BadTree(
            f'it is JSON, but its "format" is not {_TREE} or {_FLAT}', fix="name a tree file"
        )
    _check_version(fields.member(file, "version", int, "the file"))
    return _described(file, _read_json if file["format"] == _TREE else _read_flat)


def _write_document(tree: TreeData, format: str, key: str, body: str) -> bytes:
    """The shared members, a line each, then `body` under `key`."""
    version, description = _describe(tree)
    members = {"format": format, "version": version, **description}
    head = "".join(f'"{k}": {json.dumps(v, ensure_ascii=False)},\n' for k, v in members.items())
    return f'{{\n{head}"{key}": {body}\n}}\n'.encode()


def _describe(tree: TreeData) -> tuple[int, dict[str, Any]]:
    """The oldest version that can hold the tree, and its description."""
    header = tree.header
    assert header is not None
    objective = {} if tree.objective == "total" else {"objective": tree.objective}
    additions = objective, header.weights, header.alphabet, header.first_letter
    is_first = not any(additions) and is_word(tree.opener)
    return 1 if is_first else 2, {"strategy": tree.strategy, **objective, "game": header.to_dict()}


def _described(file: dict[str, Any], read_nodes: _NodeReader) -> TreeData:
    """The tree of a description, whose nodes `read_nodes` gives once the header is known."""
    header = Header.parse(fields.member(file, "game", dict, "the file"))
    objective = fields.name(file, "objective", "the file") or "total"
    if objective not in _OBJECTIVES:
        known = ", ".join(_OBJECTIVES)
        raise BadTree(f'"objective" is {fields.quote(objective)}, not one of {known}')
    strategy = fields.name(file, "strategy", "the file")
    return TreeData(read_nodes(file, header), strategy, header, objective).marked()


def _check_version(version: int) -> None:
    if version > _NEWEST_VERSION:
        raise BadTree(
            f"it is of format version {fields.quote(version)}, and this wordsieve reads up to "
            f"{_NEWEST_VERSION}",
            fix="upgrade wordsieve",
        )
    if version < 1:
        raise BadTree(f"there is no format version {fields.quote(version)}")


# json: a list of nodes that point to each other by number.


def write_json(tree: TreeData) -> bytes:
    lines = []
    for number, node in enumerate(tree.nodes):
        branches = ", ".join(
            [
                f'{{"feedback_pattern": "{pattern}", "next_node_id": {child}}}'
                for pattern, child in node.branches.items()
            ]
        )
        guess = encode_basestring(node.guess)
        lines.append(f'{{"id": {number}, "guess_word": {guess}, "branches": [{branches}]}}')
    return _write_document(tree, _TREE, "nodes", "[\n" + ",\n".join(lines) + "\n]")


def _read_json(file: dict[str, Any], header: Header) -> tuple[Node, ...]:
    unreached: dict[int, Node] = {}
    for place, entry in enumerate(fields.member(file, "nodes", list, "the file"), 1):
        number = fields.member(entry, "id", int, f'entry {place} of "nodes"')
        if number in unreached:
            raise BadTree(f"two nodes have the id {fields.quote(number)}")
        unreached[number] = _json_node(entry, header, f"node {fields.quote(number)}")
    if 0 not in unreached:
        raise BadTree("it has no root, which is node 0")
    known = set(unreached)
    order = [(0, unreached.pop(0))]
    rows: list[Row] = [(-1, "", order[0][1].guess)]
    for row, (number, node) in enumerate(order):  # The list grows as it is walked.
        for pattern, child in node.branches.items():
            if child not in unreached:
                fault = "is already reached: a cycle or a join" if child in known else "is missing"
                raise BadTree(
                    f"node {fields.quote(number)} leads on {pattern} "
                    f"to node {fields.quote(child)}, which {fault}"
                )
            order.append((child, unreached.pop(child)))
            rows.append((row, pattern, order[-1][1].guess))
    if unreached:
        raise BadTree(f"no branch from the root leads to node {fields.quote(min(unreached))}")
    return number_rows(rows)


def _json_node(entry: dict[str, Any], header: Header, where: str) -> Node:
    guess = header.word(fields.member(entry, "guess_word", str, where), where)
    branches: dict[str, int] = {}
    for branch in fields.member(entry, "branches", list, where):
        text = fields.member(branch, "feedback_pattern", str, f"a branch of {where}")
        pattern = fields.branch(text, header.length, where)
        if pattern in branches:
            raise BadTree(f"{where} has two branches for {pattern}")
        branches[pattern] = fields.member(branch, "next_node_id", int, f"a branch of {where}")
    return Node(guess, branches)


# flat: one object, from the patterns so far to the next guess.


def write_flat(tree: TreeData) -> bytes:
    keys, size = [""], 0
    for number, node in enumerate(tree.nodes):
        keys += [f"{keys[number]} {pattern}".lstrip() for pattern in node.branches]
        size += len(keys[number]) * len(node.branches)
        fields.check_size(size, "flat")
    index = {key: node.guess for key, node in zip(keys, tree.nodes, strict=True)}
    body = json.dumps(index, ensure_ascii=False, indent=0, sort_keys=True)
    return _write_document(tree, _FLAT, "index", body)


def _read_flat(file: dict[str, Any], header: Header) -> tuple[Node, ...]:
    index = fields.member(file, "index", dict, "the file")
    if "" not in index:
        raise BadTree('"index" has no opener, which is under the key ""')
    rows: list[Row] = [(-1, "", header.word(index.pop(""), 'the key ""'))]
    row_of = {"": 0}
    for key in sorted(index, key=len):
        where = f"the key {fields.quote(key)}"
        before, _, last = key.rpartition(" ")
        pattern = fields.branch(last, header.length, where)
        if key.startswith(" ") or before not in row_of:
            raise BadTree(f'{where} follows {fields.quote(before or " ")}, which "index" lacks')
        row_of[key] = len(rows)
        rows.append((row_of[before], pattern, header.word(index[key], where)))
    return number_rows(rows)


# binary: a word table and three arrays, which a small reader can search in place.


def write_binary(tree: TreeData) -> bytes:
    version, members = _describe(tree)
    description = json.dumps(members, ensure_ascii=False).encode()
    words = {word: number for number, word in enumerate(sorted({n.guess for n in tree.nodes}))}
    table = "".join(f"{word}\n" for word in words).encode()
    digits = str.maketrans(_COLOURS, "012")
    arrays = _arrays(len(tree.nodes), len(words), tree.length).pack(
        *(words[node.guess] for node in tree.nodes),
        *accumulate((len(node.branches) for node in tree.nodes), initial=1),
        0,
        *(int(pattern.translate(digits), 3) for node in tree.nodes for pattern in node.branches),
    )
    preamble = _PREAMBLE.pack(MAGIC, version, len(description), len(table), len(tree.nodes))
    body = preamble + description + table + arrays
    return body + _CRC.pack(zlib.crc32(body))


def read_binary(data: bytes) -> TreeData:
    if len(data) < _PREAMBLE.size + _CRC.size:
        raise BadTree("it is cut short")
    magic, version, description_bytes, table_bytes, count = _PREAMBLE.unpack_from(data)
    if magic != MAGIC:
        raise BadTree("it was changed as if it were text", fix="copy it again, byte for byte")
    _check_version(version)
    body = data[: -_CRC.size]
    if _CRC.pack(zlib.crc32(body)) != data[-_CRC.size :]:
        raise BadTree("its checksum is wrong, so it is cut short or damaged", fix="copy it again")
    table_at = _PREAMBLE.size + description_bytes
    arrays_at = table_at + table_bytes
    try:
        description = fields.parse_json(body[_PREAMBLE.size : table_at].decode())
        table = body[table_at:arrays_at].decode().split("\n")[:-1]
    except UnicodeDecodeError as error:
        raise BadTree("its description or its word table is not UTF-8") from error
    arrays = body[arrays_at:]
    return _described(description, lambda _, header: _binary_nodes(arrays, count, table, header))


def _arrays(nodes: int, words: int, length: int) -> struct.Struct:
    """Each node's word; its first child, and the end of the last; the pattern that leads to it."""
    word, child, pattern = ("H" if top < 2**16 else "I" for top in (words - 1, nodes, 3**length))
    return struct.Struct(f"<{nodes}{word}{nodes + 1}{child}{nodes}{pattern}")


def _binary_nodes(arrays: bytes, count: int, table: list[str], header: Header) -> tuple[Node, ...]:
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
