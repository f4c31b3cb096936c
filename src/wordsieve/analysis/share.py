"""The grid of coloured squares that a player shares after a game."""

import re
from dataclasses import dataclass

from wordsieve.errors import BadClue
from wordsieve.game.patterns import SQUARES, expand_shortcodes, parse_pattern

_TILE = re.compile(f"[{SQUARES}]")
# The slashes of a date or an address are no score. Chat programs escape the star as \*.
_SCORE = re.compile(r"(?<![\w/])(\d{1,4}|X)/(\d{1,4})(?![\w/])(\\?\*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Share:
    """What a share text tells: a pattern for each guess, and whether the game was in hard mode."""

    patterns: tuple[str, ...]
    hard: bool


def parse_share(text: str, length: int) -> Share:
    """Read a share text for words of `length` letters. Text around the grid is ignored."""
    patterns: list[str] = []
    text = expand_shortcodes(text)
    for line in text.splitlines():
        tiles = "".join(map(parse_pattern, _TILE.findall(line)))
        if len(tiles) % length:  # A one-line box joins the rows, so a line may hold several.
            raise BadClue(
                f"row {len(patterns) + 1} of the share text has {len(tiles)} squares, "
                f"but these words have {length} letters; paste it whole"
            )
        patterns += (tiles[start : start + length] for start in range(0, len(tiles), length))
    if not patterns:
        raise BadClue("the share text has no coloured squares; paste it whole, with its grid")

    scores = list(_SCORE.finditer(_TILE.split(text, maxsplit=1)[0]))
    if not scores:
        return Share(tuple(patterns), hard=False)
    taken, limit, star = scores[-1].groups()  # The one nearest the grid; a remark may precede it.
    lost, won = taken in "Xx", patterns[-1] == "G" * length
    if len(patterns) != int(limit if lost else taken) or won == lost:
        raise BadClue(
            f"the share text says {taken}/{limit}, but its grid ends {'with' if won else 'without'}"
            f" a win on row {len(patterns)}; paste it whole"
        )
    return Share(tuple(patterns), hard=bool(star))
