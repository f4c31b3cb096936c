"""The JSON object that `json`, `flat` and `binary` share: format, version, strategy and game."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.formats.limits import check_version
from wordsieve.trees.header import Header, header_of, parse_header
from wordsieve.trees.tree import Node, Tree
from wordsieve.wordlists.letters import is_word

TREE, FLAT = "wordsieve-tree", "wordsieve-flat"
_OBJECTIVES = ("total", "wins", "worst")
_NodeReader = Callable[[dict[str, Any], Header], tuple[Node, ...]]


def describe(tree: Tree) -> tuple[int, dict[str, Any]]:
    """The oldest version that can hold the tree, and its description."""
    header = tree.header or header_of(tree.position())
    objective = {} if tree.objective == "total" else {"objective": tree.objective}
    is_first = not (objective or header.weights or header.alphabet) and is_word(tree.opener)
    return 1 if is_first else 2, {"strategy": tree.strategy, **objective, "game": header.to_dict()}


def described(file: dict[str, Any], read_nodes: _NodeReader) -> Tree:
    """The tree of a description, whose nodes `read_nodes` gives once the header is known."""
    header = parse_header(fields.member(file, "game", dict, "the file"))
    objective = fields.name(file, "objective", "the file") or "total"
    if objective not in _OBJECTIVES:
        known = ", ".join(_OBJECTIVES)
        raise BadTree(f'"objective" is {fields.quote(objective)}, not one of {known}')
    strategy = fields.name(file, "strategy", "the file")
    return Tree(read_nodes(file, header), strategy, header, objective=objective)


def write(tree: Tree, format: str, key: str, body: str) -> bytes:
    """The shared members, a line each, then `body` under `key`."""
    version, description = describe(tree)
    members = {"format": format, "version": version, **description}
    head = "".join(f'"{k}": {json.dumps(v, ensure_ascii=False)},\n' for k, v in members.items())
    return f'{{\n{head}"{key}": {body}\n}}\n'.encode()


def format_of(file: dict[str, Any]) -> str:
    """Whether the file is `json` or `flat`. Raises unless it is one, of a known version."""
    if file["format"] not in (TREE, FLAT):
        raise BadTree(
            f'it is JSON, but its "format" is not {TREE} or {FLAT}', fix="name a tree file"
        )
    check_version(fields.member(file, "version", int, "the file"))
    return "json" if file["format"] == TREE else "flat"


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
        raise BadTree("it is JSON, but not an object", fix="name a tree file")
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Parsers differ on which of two equal keys wins, so such a file is not one tree.
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadTree(f"its JSON has the key {fields.quote(key)} twice in one object")
    return members
