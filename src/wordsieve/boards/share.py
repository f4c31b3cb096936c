"""The share text of several boards: the guess that solved each, their grids, or both."""

import re
from typing import NamedTuple

from wordsieve.errors import BadClue
from wordsieve.game.patterns import SQUARES, expand_shortcodes, parse_pattern
from wordsieve.messages import counted

_KEYCAP, _FAILED = "\u20e3", "🟥"
_DIGITS = "zero one two three four five six seven eight nine"
_SHORTCODES = {name: f"{digit}{_KEYCAP}" for digit, name in enumerate(_DIGITS.split())} | {
    "keycap_ten": "🔟",
    "clock11": "🕚",
    "clock12": "🕛",
    "clock1": "🕐",
    "red_square": _FAILED,
    "large_red_square": _FAILED,
}
_NUMBERS = {"🔟": "10", "🕚": "11", "🕛": "12", "🕐": "13", _FAILED: "X"}  # Octordle's.
_MARK = re.compile(rf"(\d){_KEYCAP}|([{''.join(_NUMBERS)}])")
_DORDLE = re.compile(r"(?i)\b(\d+|X) ?& ?(\d+|X)/\d")

_Band = list[list[str]]
"""Boards side by side: the patterns of each."""


class Share(NamedTuple):
    """For each board: the guess that solved it, or None; and its patterns. Either may be absent."""

    solved: tuple[int | None, ...] | None
    patterns: tuple[tuple[str, ...], ...] | None


def parse_share(text: str, boards: int, length: int, guesses: int) -> Share:
    """Read the text of a game of so many `guesses`. The remarks around it are ignored."""
    text = re.sub("[\ufe0e\ufe0f\u200b]", "", expand_shortcodes(text))
    text = re.sub(r":(\w+):", lambda code: _SHORTCODES.get(code[1].lower(), code[0]), text)
    solved, patterns = _solved(text, boards), _patterns(text, boards, length, guesses)
    if not (solved or patterns):
        raise BadClue(
            "the share text has neither scores nor coloured squares", fix="paste it whole"
        )
    lengths = [len(rows) for rows in patterns] if patterns else [n or guesses for n in solved or ()]
    if max(lengths) != guesses:
        raise BadClue(
            f"the share text has {counted(max(lengths), 'guess', 'guesses')} for {guesses} given",
            fix="give each word that was played",
        )
    for board, (turn, rows) in enumerate(zip(solved or (), patterns or (), strict=False), 1):
        if turn != (len(rows) if _is_solved(rows) else None):
            raise BadClue(
                f"board {board}: its score and its grid disagree", fix="paste the text whole"
            )
    return Share(solved, patterns)


def _solved(text: str, boards: int) -> tuple[int | None, ...] | None:
    dordle = _DORDLE.search(text)
    marks = dordle.groups() if dordle else [d or _NUMBERS[n] for d, n in _MARK.findall(text)]
    if len(marks) == 2 * boards and boards > 8:  # These write each number as two digits.
        marks = [tens + units for tens, units in zip(marks[::2], marks[1::2], strict=True)]
    if marks and len(marks) != boards:
        raise BadClue(_misfit(f"scores for {counted(len(marks), 'board')}", boards))
    return tuple(int(mark) or None if mark.isdigit() else None for mark in marks) or None


def _patterns(
    text: str, boards: int, length: int, guesses: int
) -> tuple[tuple[str, ...], ...] | None:
    blocks: list[list[list[str]]] = [[]]  # Of rows that no other line comes between.
    for line in text.splitlines():
        if row := _row(line, length):
            blocks[-1].append(row)
        elif blocks[-1]:
            blocks.append([])
    if not (rows := [row for block in blocks for row in block]):
        return None
    # A paste can lose the blank lines, or put one after every row.
    for bands in ([_band(block, guesses) for block in blocks if block], _bands(rows, guesses)):
        grids = tuple(tuple(grid) for band in bands for grid in band)
        if len(grids) == boards:
            return grids
    raise BadClue(_misfit(f"grids for {counted(len(grids), 'board')}", boards))


def _row(line: str, length: int) -> list[str]:
    squares = "".join(re.findall(f"[{SQUARES}]", line))
    if len(squares) < length or "\u20e3" in line:
        return []
    if len(squares) % length:
        raise BadClue(
            f"a row of the share text has {len(squares)} squares, "
            f"but these words have {length} letters",
            fix="paste it whole",
        )
    return [parse_pattern(squares[at : at + length]) for at in range(0, len(squares), length)]


def _band(rows: list[list[str]], guesses: int) -> _Band:
    """The rows below a solved board are filler, or are left blank."""
    band: _Band = [[] for _ in rows[0]]
    for number, row in enumerate(rows):
        unsolved = [grid for grid in band if not _is_solved(grid)]
        is_filler = number >= guesses and not "".join(row).strip("B")
        for grid, pattern in zip(band if len(row) == len(band) else unsolved, row, strict=False):
            if not (is_filler or _is_solved(grid)):
                grid.append(pattern)
    return band


def _bands(rows: list[list[str]], guesses: int) -> list[_Band]:
    """Each band ends with its last win, or with the game."""
    bands = []
    while rows:
        bands.append(_band(rows[:guesses], guesses))
        rows = rows[max(map(len, bands[-1])) :]
    return bands


def _is_solved(grid: list[str] | tuple[str, ...]) -> bool:
    return bool(grid) and not grid[-1].strip("G")


def _misfit(found: str, boards: int) -> str:
    return f"the share text has {found}, not {boards}; paste it whole, and check the count"
