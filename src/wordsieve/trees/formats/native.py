"""The formats that name their game: `json`, `flat` and `binary`.

Each has the same description, of the strategy, the objective and the game, and then the nodes.
"""

import json
import struct
import zlib
from itertools import accumulate
from typing import Any

from wordsieve import migration
from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.fields import Members
from wordsieve.trees.header import SINCE_VERSION_2, Header
from wordsieve.trees.tree import Node, Row, Tree, number_rows
from wordsieve.wordlists.letters import is_word

_NEWEST_VERSION = 2
_TREE, _FLAT = "wordsieve-tree", "wordsieve-flat"
_OBJECTIVES = ("total", "wins", "worst")
_to_json = json.JSONEncoder(ensure_ascii=False).encode

MAGIC = b"\x89WST\r\n\x1a\n"
"""As in PNG, it is spoilt by anything that treats the file as text."""
# The magic, the version, the bytes of the description and of the word table, the number of nodes.
_PREAMBLE = struct.Struct("<8sIIII")
_CRC = struct.Struct("<I")
_COLOURS = "BGY"  # Digits in this order sort as the patterns do.


def read_document(document: dict[str, Any]) -> Tree:
    """The tree of a `json` or `flat` file."""
    if document["format"] not in (_TREE, _FLAT):
        raise BadTree(
            f'it is JSON, but its "format" is not {_TREE} or {_FLAT}', fix="name a tree file"
        )
    file = Members(document, "the file")
    _check_version(file.required("version", int))
    header = Header.parse(file)
    read_rows = _json_rows if document["format"] == _TREE else _flat_rows
    return _described(number_rows(read_rows(file, header)), file, header)


def _write_document(tree: Tree, format: str, key: str, body: str) -> bytes:
    """The shared members, a line each, then `body` under `key`."""
    version, description = _describe(tree)
    members = {"format": format, "version": version, **description}
    head = "".join(f'"{k}": {_to_json(v)},\n' for k, v in members.items())
    return f'{{\n{head}"{key}": {body}\n}}\n'.encode()


def _describe(tree: Tree) -> tuple[int, dict[str, Any]]:
    """The oldest version that can hold the tree, and its description."""
    assert tree.header is not None
    game = tree.header.to_dict()
    objective = {} if tree.objective == "total" else {"objective": tree.objective}
    needs_version_2 = objective or game.keys() & SINCE_VERSION_2 or not is_word(tree.opener)
    return 2 if needs_version_2 else 1, {"strategy": tree.strategy, **objective, "game": game}


def _described(nodes: tuple[Node, ...], description: Members, header: Header) -> Tree:
    """The tree of these nodes, with the strategy and the objective that its file gives."""
    objective = description.name("objective") or "total"
    if objective not in _OBJECTIVES:
        known = ", ".join(_OBJECTIVES)
        raise BadTree(f'"objective" is {fields.quote(objective)}, not one of {known}')
    return migration.marked(Tree(nodes, description.name("strategy"), header, objective))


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


def write_json(tree: Tree) -> bytes:
    lines = []  # Written by hand, which is three times as quick as encoding each node.
    for number, node in enumerate(tree.nodes):
        branches = ", ".join(
            [
                f'{{"feedback_pattern": "{pattern}", "next_node_id": {child}}}'
                for pattern, child in node.branches.items()
            ]
        )
        guess = _to_json(node.guess)
        lines.append(f'{{"id": {number}, "guess_word": {guess}, "branches": [{branches}]}}')
    return _write_document(tree, _TREE, "nodes", "[\n" + ",\n".join(lines) + "\n]")


def _json_rows(file: Members, header: Header) -> list[Row]:
    nodes: dict[int, Node] = {}
    for place, entry in enumerate(file.required("nodes", list), 1):
        number = Members(entry, f'entry {place} of "nodes"').required("id", int)
        if number in nodes:
            raise BadTree(f"two nodes have the id {fields.quote(number)}")
        nodes[number] = _json_node(entry, header, f"node {fields.quote(number)}")
    if 0 not in nodes:
        raise BadTree("it has no root, which is node 0")
    rows: list[Row] = [(-1, "", nodes[0].guess)]
    order, unreached = [0], nodes.keys() - {0}
    for row, number in enumerate(order):  # The list grows as it is walked.
        for pattern, child in nodes[number].branches.items():
            if child not in unreached:
                fault = "is already reached: a cycle or a join" if child in nodes else "is missing"
                raise BadTree(
                    f"node {fields.quote(number)} leads on {pattern} "
                    f"to node {fields.quote(child)}, which {fault}"
                )
            unreached.remove(child)
            order.append(child)
            rows.append((row, pattern, nodes[child].guess))
    if unreached:
        raise BadTree(f"no branch from the root leads to node {fields.quote(min(unreached))}")
    return rows


def _json_node(entry: object, header: Header, where: str) -> Node:
    node = Members(entry, where)
    guess = header.word(node.required("guess_word", str), where)
    branches: dict[str, int] = {}
    for item in node.required("branches", list):
        branch = Members(item, f"a branch of {where}")
        pattern = fields.branch(branch.required("feedback_pattern", str), header.length, where)
        if pattern in branches:
            raise BadTree(f"{where} has two branches for {pattern}")
        branches[pattern] = branch.required("next_node_id", int)
    return Node(guess, branches)


# flat: one object, from the patterns so far to the next guess.


def write_flat(tree: Tree) -> bytes:
    keys, size = [""], 0
    for number, node in enumerate(tree.nodes):
        keys += [f"{keys[number]} {pattern}".lstrip() for pattern in node.branches]
        size += len(keys[number]) * len(node.branches)
        fields.check_size(size, "flat")
    index = {key: node.guess for key, node in zip(keys, tree.nodes, strict=True)}
    body = json.dumps(index, ensure_ascii=False, indent=0, sort_keys=True)
    return _write_document(tree, _FLAT, "index", body)


def _flat_rows(file: Members, header: Header) -> list[Row]:
    index = file.required("index", dict)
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
    return rows


# binary: a word table and three arrays, which a small reader can search in place.


def write_binary(tree: Tree) -> bytes:
    version, members = _describe(tree)
    description = _to_json(members).encode()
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


def read_binary(data: bytes) -> Tree:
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
        description = body[_PREAMBLE.size : table_at].decode()
        table = body[table_at:arrays_at].decode().split("\n")[:-1]
    except UnicodeDecodeError as error:
        raise BadTree("its description or its word table is not UTF-8") from error
    file = Members(fields.parse_json(description), "the file")
    header = Header.parse(file)
    return _described(_binary_nodes(body[arrays_at:], count, table, header), file, header)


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
