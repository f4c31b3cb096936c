"""How a list's words and a game's colours are typed."""

from __future__ import annotations

import re
import unicodedata
from typing import Any


class Spelling:
    """Follows the tables of a NAME-letters.json."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self.tables = tables
        self._capitals = str.maketrans(tables["capitals"])
        self._folds = str.maketrans(tables["folds"])
        # Where a tile ends depends only on what comes before and on the next character, so the
        # longest known tile is the right one.
        longest_first = sorted(tables["tiles"], key=len, reverse=True)
        self.tiles = re.compile("|".join([*map(re.escape, longest_first), "."])).findall

    def word(self, text: str) -> str:
        """`text` in the list's spelling: lower case, composed, and folded as the list is."""
        lower = unicodedata.normalize("NFC", text.strip()).translate(self._capitals).lower()
        return unicodedata.normalize("NFC", lower).translate(self._folds)

    def clue(self, text: str) -> tuple[str, str]:
        """The word of word:colours, or "", and the colours, with ? for a mark that is not one."""
        squares, colours = self.tables["shortcodes"], self.tables["colours"]
        plain = re.sub(r":\w+:", lambda code: squares.get(code[0].lower(), "?"), text)
        word, _, marks = plain.rpartition(":")
        return word, "".join(colours.get(mark, "?") for mark in "".join(marks.split()))

    def score(self, guess: str, answer: str) -> str:
        """Greens first; then yellows from left to right, while the answer has copies to spare."""
        pairs = list(zip(self.tiles(guess), self.tiles(answer)))
        spare = [wanted for played, wanted in pairs if played != wanted]
        pattern = ""
        for played, wanted in pairs:
            if played != wanted and played in spare:
                spare.remove(played)
                pattern += "Y"
            else:
                pattern += "G" if played == wanted else "B"
        return pattern
