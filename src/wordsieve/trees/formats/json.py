"""`json`: the tree file, a list of nodes that point to each other by number."""

from json.encoder import encode_basestring
from typing import Any

from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.formats import document
from wordsieve.trees.header import Header
from wordsieve.trees.tree import Node, Row, Tree, number_rows


def write(tree: Tree) -> bytes:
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
    return document.write(tree, document.TREE, "nodes", "[\n" + ",\n".join(lines) + "\n]")


def read(file: dict[str, Any], header: Header) -> tuple[Node, ...]:
    unreached: dict[int, Node] = {}
    for place, entry in enumerate(fields.member(file, "nodes", list, "the file"), 1):
        number = fields.member(entry, "id", int, f'entry {place} of "nodes"')
        if number in unreached:
            raise BadTree(f"two nodes have the id {fields.quote(number)}")
        unreached[number] = _node(entry, header, f"node {fields.quote(number)}")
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


def _node(entry: dict[str, Any], header: Header, where: str) -> Node:
    guess = header.word(fields.member(entry, "guess_word", str, where), where)
    branches: dict[str, int] = {}
    for branch in fields.member(entry, "branches", list, where):
        text = fields.member(branch, "feedback_pattern", str, f"a branch of {where}")
        pattern = fields.branch(text, header.length, where)
        if pattern in branches:
            raise BadTree(f"{where} has two branches for {pattern}")
        branches[pattern] = fields.member(branch, "next_node_id", int, f"a branch of {where}")
    return Node(guess, branches)
