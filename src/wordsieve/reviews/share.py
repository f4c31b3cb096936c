"""The grid of coloured squares that a player shares after a game."""

import re
from dataclasses import dataclass

from wordsieve.errors import BadClue
from wordsieve.messages import Option
from wordsieve.wordlists.bundled import Colours

_MARKS = {
    "green": "🟩🟢",
    "orange": "🟧🟠",
    "yellow": "🟨🟡",
    "blue": "🟦🔵",
    "red": "🟥🔴",
    "purple": "🟪🟣",
    "black": "⬛⚫◼",
    "white": "⬜⚪◻",
}
_COLOURS = {mark: colour for colour, marks in _MARKS.items() for mark in marks}
# What each game's colours mean. Wordle's high-contrast theme has orange and blue.
_WORDLE = {"green": "G", "orange": "G", "yellow": "Y", "blue": "Y", "black": "B", "white": "B"}
_PALETTES = (
    _WORDLE,
    {"red": "G", "yellow": "Y", "blue": "B", "black": "B"},  # Sutom
    {"green": "G", "purple": "Y", "black": "B", "white": "B"},  # Nerdle
    {"green": "G", "yellow": "Y", "red": "B"},
)
_USUAL = Colours()
_MEANINGS = {"G": "right", "Y": "misplaced", "B": "absent"}

_RUN = re.compile(f"[{''.join(_COLOURS)}]+")
_SHORTCODE = re.compile(
    rf"(?i):(?:large_)?({'|'.join(_MARKS)})_(?:large_|medium_)?(?:square|circle):"
)
# The slashes of a date or an address are no score. Chat programs escape the star as \*.
_SCORE = re.compile(r"(?<![\w/])(\d{1,4}|[Xx-])/(\d{1,4})(?![\w/])(\\?\*)?")
_BOARDS = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
_SEVERAL = re.compile(rf"(?i)\b(?:daily|free|practice) ({'|'.join(_BOARDS)})\b")


@dataclass(frozen=True)
class Share:
    """What a share text tells: a pattern for each guess, and whether the game was in hard mode."""

    patterns: tuple[str, ...]
    hard: bool
    notes: tuple[str, ...] = ()


def parse_share(text: str, length: int, colours: Colours = _USUAL) -> Share:
    """Read a share text for words of `length` letters. The remarks around its grid are ignored.

    Colours other than Wordle's and the game's own `colours` get a note.
    """
    text = re.sub("[\ufe0e\ufe0f\u200b]", "", text)
    text = _SHORTCODE.sub(lambda code: _MARKS[code[1].lower()][0], text)
    if several := _SEVERAL.search(_RUN.split(text)[0]):
        boards = _BOARDS[several[1].lower()]
        raise BadClue(
            f"the share text is of {boards} boards", fix=("give ", Option("boards", boards))
        )
    rows = [row for line in text.splitlines() for row in _rows(line, length)]
    if not rows:
        raise BadClue("the share text has no coloured squares", fix="paste it whole, with its grid")

    palette = max(_PALETTES, key=lambda palette: len(_read(rows, length, palette)))
    patterns = _read(rows, length, palette)
    won = patterns[-1:] == ["G" * length]
    heading = re.split(r"\s*".join(rows[0]), text, maxsplit=1)[0]
    scores = _SCORE.findall(heading)
    taken, limit, star = scores[-1] if scores else ("", "", "")  # A remark may precede it.
    lost = taken in ("X", "x", "-")
    ended = won or (lost and len(patterns) == int(limit))
    if len(patterns) < len(rows) and not ended:
        raise BadClue(_fault(len(patterns) + 1, rows[len(patterns)], length))
    if taken and (len(patterns) != int(limit if lost else taken) or won == lost):
        raise BadClue(
            f"the share text says {taken}/{limit}, but its grid ends {'with' if won else 'without'}"
            f" a win on row {len(patterns)}",
            fix="paste it whole",
        )
    expected = palette is _WORDLE or (colours != _USUAL and colours.misplaced in palette)
    notes = () if expected else (_legend(rows[: len(patterns)], palette),)
    return Share(tuple(patterns), bool(star), notes)


def _rows(line: str, length: int) -> list[str]:
    """The rows on a line. A one-line box joins several, and some programs space the squares."""
    runs = _RUN.findall(line)
    squares = "".join([run for run in runs if len(run) % length == 0] or runs)
    if len(squares) % length == 0:
        return [squares[start : start + length] for start in range(0, len(squares), length)]
    is_remark = len(squares) == 1 or (len(squares) < length and any(map(str.isalpha, line)))
    return [] if is_remark else [squares]


def _read(rows: list[str], length: int, palette: dict[str, str]) -> list[str]:
    """The patterns up to a win, or up to a row that is not one in these colours."""
    patterns = []
    for row in rows:
        if len(row) != length or any(_COLOURS[mark] not in palette for mark in row):
            break
        patterns.append("".join(palette[_COLOURS[mark]] for mark in row))
        if patterns[-1] == "G" * length:
            break
    return patterns


def _fault(number: int, row: str, length: int) -> str:
    if len(row) != length:
        return (
            f"row {number} of the share text has {len(row)} squares, "
            f"but these words have {length} letters; paste it whole"
        )
    return (
        f"row {number} of the share text mixes colours as no known game does; "
        f"give each guess as a clue instead, such as WORD:{'B' * length}"
    )


def _legend(rows: list[str], palette: dict[str, str]) -> str:
    used = {_COLOURS[mark] for row in rows for mark in row}
    meanings = (f"{colour} as {_MEANINGS[palette[colour]]}" for colour in palette if colour in used)
    return f"the share text is not in Wordle's colours; it is read with {', '.join(meanings)}"
