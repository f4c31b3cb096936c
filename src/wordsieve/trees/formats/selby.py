"""`selby`: Alex Selby's text format. A line an answer, each turn as guess, pattern and number."""

import re

from wordsieve.errors import BadTree
from wordsieve.game import Position
from wordsieve.trees import fields
from wordsieve.trees.formats.lines import Lines, Merger, games
from wordsieve.trees.tree import Tree

_OUTCOME = re.compile(r"([BYGbyg]+)([1-9][0-9]{0,8})")


def write(tree: Tree) -> bytes:
    lines: list[str] = []
    pattern_columns: list[int] = []
    for shared, turns in games(tree, "selby"):
        line = " " * pattern_columns[shared] if lines else f"{tree.opener} "
        del pattern_columns[shared:]
        for turn, (guess, pattern) in enumerate(turns[shared:], shared + 1):
            if turn > shared + 1:
                line += f" {guess} "
            pattern_columns.append(len(line))
            line += f"{pattern}{turn}"
        lines.append(f"{line}\n")
    return "".join(lines).encode()


def recognises(first_line: str) -> bool:
    return any(map(_OUTCOME.fullmatch, first_line.split(maxsplit=2)[:2]))


def read(lines: Lines, root: Position | None) -> Tree:
    """Turn numbers, not columns, say what a line shares, so lost or changed spacing is harmless."""
    merger = Merger(root)
    above: list[tuple[int, str]] = []  # The row and the pattern of each turn of the last line.
    for line, text in lines:
        items, where = text.split(), f"line {line}"
        if _OUTCOME.fullmatch(items[0]) and not (root and root.game.is_legal(items[0])):
            items.insert(0, "")  # The guess is left blank.
        turns = [_outcome(item, line) for item in items[1::2]]
        if len(items) % 2 or turns[-1][0].strip("G"):
            raise BadTree(f"line {line} ends with {fields.quote(items[-1])}, not with a win")
        start = turns[0][1]
        if start > max(len(above), bool(items[0])):
            raise BadTree(f"line {line} starts at turn {start}, which no line above leads to")
        for index, (pattern, turn) in enumerate(turns):
            if turn != start + index:
                raise BadTree(f"line {line} has turn {turn} where turn {start + index} belongs")
            if guess := items[2 * index]:
                parent, before = above[turn - 2] if turn > 1 else (-1, "")
                if before:
                    fields.branch(before, merger.words.length, where)
                row = merger.add(parent, before, merger.words.word(guess, where), line)
            else:
                row = above[turn - 1][0]
            above[turn - 1 :] = [(row, fields.pattern(pattern, merger.words.length, where))]
        merger.end(above[-1][0], line)
    return merger.tree()


def _outcome(item: str, line: int) -> tuple[str, int]:
    if not (match := _OUTCOME.fullmatch(item)):
        raise BadTree(f"line {line} has {fields.quote(item)}, not a pattern and a turn, as BYBBG2")
    return match[1].upper(), int(match[2])
