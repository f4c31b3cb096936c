"""Cells: the words in one, the kind of thing that it holds, and the kinds of a usual row."""

import re
from collections import Counter

from wordsieve.wordlists.reading import Reading, Row

SEPARATORS = ",;|\t，、"
COMMENT = re.compile(r"^\s*(?:#|//)|\s(?:#(?!\d)|//)")  # Not "Wordle #196".
MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "inf", "null", "none", "unknown"}
WORD, NUMBER, TEXT, EMPTY = "wnt-"
_QUOTES = "\"'`“”‘’„«»"
_LONG_ROW = 12
FEW_COLUMNS = 3
WIDEST = 500
"""A row is judged by this many of its first cells."""


def unquote(text: str) -> str:
    text = text.strip()
    is_quoted = len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES
    # In "cigar" "rebut", the outer two are no pair.
    return inner.strip() if is_quoted and text[0] not in (inner := text.strip(_QUOTES)) else text


def pieces(*cells: str) -> list[str]:
    """What stands between spaces or any other separators, without its quotes."""
    return list(filter(None, map(unquote, re.findall(rf"[^\s{SEPARATORS}]+", " ".join(cells)))))


def kinds(cells: list[str], reading: Reading) -> str:
    """A letter for each cell. Dates and ids count as numbers."""

    def kind(cell: str) -> str:
        if reading.size(cell):
            return WORD
        return NUMBER if re.search(r"\d", cell) else EMPTY if cell.lower() in MISSING else TEXT

    return "".join(map(kind, cells[:WIDEST]))


def usual_rows(rows: list[Row], reading: Reading) -> tuple[str, list[list[str]]]:
    """The commonest kinds among the rows that have a word, and those rows.

    A long row counts as several, so that a list on one line outweighs the remarks around it.
    """
    groups: dict[str, list[list[str]]] = {}
    votes: Counter[str] = Counter()
    for _, cells in rows:
        if WORD in (shape := kinds(cells, reading)):
            groups.setdefault(shape, []).append(cells[:WIDEST])
            votes[shape] += 1 + len(cells) // _LONG_ROW
    # In a tie, the cleaner kinds, the fewer numbers but some, and the later, as titles come first.
    merit = {s: (n, TEXT not in s, NUMBER in s, -s.count(NUMBER)) for s, n in votes.items()}
    usual = max(reversed(merit), key=merit.__getitem__, default="")
    return usual, groups.get(usual, [])
