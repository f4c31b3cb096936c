"""`flat`: one JSON object from the patterns so far to the next guess."""

import json
from typing import Any

from wordsieve.errors import BadTree
from wordsieve.trees import fields
from wordsieve.trees.formats import document
from wordsieve.trees.formats.limits import check_size
from wordsieve.trees.header import Header
from wordsieve.trees.tree import Node, Row, Tree, number_rows


def write(tree: Tree) -> bytes:
    keys, size = [""], 0
    for number, node in enumerate(tree.nodes):
        keys += [f"{keys[number]} {pattern}".lstrip() for pattern in node.branches]
        size += len(keys[number]) * len(node.branches)
        check_size(size, "flat")
    index = {key: node.guess for key, node in zip(keys, tree.nodes, strict=True)}
    body = json.dumps(index, ensure_ascii=False, indent=0, sort_keys=True)
    return document.write(tree, document.FLAT, "index", body)


def read(file: dict[str, Any], header: Header) -> tuple[Node, ...]:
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
