"""Other solvers' JSON trees: a guess, and under each pattern the node that follows. Read only."""

from typing import Any

from wordsieve.errors import BadClue, BadTree
from wordsieve.game import Position
from wordsieve.game.patterns import parse_pattern
from wordsieve.trees import fields
from wordsieve.trees.formats.loose import LooseWords
from wordsieve.trees.tree import Row, Tree

_GUESS_KEYS = ("guess", "word")
_BRANCH_KEYS = ("map", "next", "children", "branches")


def read(file: dict[str, Any], root: Position | None) -> Tree:
    if file.keys().isdisjoint(_GUESS_KEYS):
        raise BadTree('it is JSON, but has no "format", "guess" or "word"', fix="name a tree file")
    words = LooseWords(root)
    rows: list[Row] = []
    work: list[tuple[int, str, object, str]] = [(-1, "", file, "the root")]
    for row, (parent, pattern, node, where) in enumerate(work):  # The list grows as it is walked.
        text, branches = _parts(node, where)
        rows.append((parent, pattern, guess := words.word(text, where)))
        seen = {"G" * words.length}  # Some solvers give the win a branch; it leads nowhere.
        for key, child in branches.items():
            colours = fields.pattern(_colours(key, where), words.length, where)
            if colours not in seen:
                work.append((row, colours, child, f"the node after {guess}:{colours}"))
            elif colours.strip("G"):
                raise BadTree(f"{where} has two branches for {colours}")
            seen.add(colours)
    return words.tree(rows)


def _parts(node: object, where: str) -> tuple[str, dict[str, Any]]:
    """A node's guess and branches. One with no branches may be its word alone."""
    if isinstance(node, str):
        return node, {}
    if not isinstance(node, dict):
        raise BadTree(f"{where} is {fields.quote(node)}, not a word or an object")
    guess_key = next((key for key in _GUESS_KEYS if key in node), _GUESS_KEYS[0])
    branch_key = next((key for key in _BRANCH_KEYS if node.get(key)), None)
    branches = fields.member(node, branch_key, dict, where) if branch_key else {}
    return fields.member(node, guess_key, str, where), branches


def _colours(key: str, where: str) -> str:
    try:
        return parse_pattern(key)
    except BadClue as error:
        raise BadTree(f"{where} has {fields.quote(key)}, which is not a pattern") from error
