"""The JSON object that `json`, `flat` and `binary` share: format, version, strategy and game."""

import json
from collections import Counter
from typing import Any

from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.formats import check_version
from wordsieve.trees.header import Header, header_of, parse_header
from wordsieve.trees.tree import Tree

VERSION = 1
TREE, FLAT = "wordsieve-tree", "wordsieve-flat"


def describe(tree: Tree) -> dict[str, Any]:
    header = tree.header or header_of(tree.position())
    return {"strategy": tree.strategy, "game": header.to_dict()}


def read_description(document: dict[str, Any]) -> tuple[str | None, Header]:
    header = parse_header(fields.member(document, "game", dict, "the file"))
    return fields.name(document, "strategy", "the file"), header


def write(tree: Tree, format: str, key: str, body: str) -> bytes:
    """The shared members, a line each, then `body` under `key`."""
    members = {"format": format, "version": VERSION, **describe(tree)}
    head = "".join(f'"{k}": {json.dumps(v, ensure_ascii=False)},\n' for k, v in members.items())
    return f'{{\n{head}"{key}": {body}\n}}\n'.encode()


def read(text: str) -> Tree:
    from wordsieve.trees.formats import flat, json as nodes

    document = parse(text)
    format = document.get("format")
    if format not in (TREE, FLAT):
        raise BadTree(f'it is JSON, but its "format" is not {TREE} or {FLAT}; name a tree file')
    check_version(fields.member(document, "version", int, "the file"), VERSION)
    strategy, header = read_description(document)
    read_nodes = nodes.read if format == TREE else flat.read
    return Tree(read_nodes(document, header.length), strategy, header)


def parse(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadTree(
            f"its JSON is cut short or damaged at line {error.lineno}, column {error.colno}"
        ) from error
    except RecursionError:
        raise BadTree("its JSON is nested far deeper than a tree file's") from None
    except ValueError as error:
        raise BadTree("its JSON holds a number of thousands of digits") from error
    if not isinstance(document, dict):
        raise BadTree("it is JSON, but not an object; name a tree file")
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Parsers differ on which of two equal keys wins, so such a file is not one tree.
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadTree(f"its JSON has the key {fields.quote(key)} twice in one object")
    return members
