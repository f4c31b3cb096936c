"""The text that a player shares after a game: grids of coloured squares, scores, or both."""

import re
from dataclasses import dataclass

from wordsieve.errors import BadClue
from wordsieve.game.game import Game
from wordsieve.game.typed import is_legal
from wordsieve.messages import Option, counted
from wordsieve.wordlists import bundled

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
_RUN = re.compile(f"[{''.join(_COLOURS)}]+")
# What each game's colours mean. Wordle's high-contrast theme has orange and blue.
_WORDLE = {"green": "G", "orange": "G", "yellow": "Y", "blue": "Y", "black": "B", "white": "B"}
_SUTOM = {"red": "G", "yellow": "Y", "blue": "B", "black": "B"}
_NERDLE = {"green": "G", "purple": "Y", "black": "B", "white": "B"}
_PALETTES = _WORDLE, _SUTOM, _NERDLE, {"green": "G", "yellow": "Y", "red": "B"}
_MEANINGS = {"G": "right", "Y": "misplaced", "B": "absent"}

# On several boards, the guess that solved each is a keycap, a clock past ten, or red for none.
_KEYCAP = "\u20e3"
_NUMBERS = {"🔟": "10", "🕚": "11", "🕛": "12", "🕐": "13", "🟥": "X"}
_BOARD_SCORE = re.compile(rf"(\d){_KEYCAP}|([{''.join(_NUMBERS)}])")
_DORDLE_SCORE = re.compile(r"(?i)\b(\d+|X) ?& ?(\d+|X)/(\d{1,4})")
# The slashes of a date or an address are no score. Chat programs escape the star as \*.
# Termo puts its star before the score.
_SCORE = re.compile(r"(\*)?(?<![\w/])(\d{1,4}|[Xx-])/([1-9]\d{0,3})(?![\w/])(\\?\*)?")

_DIGITS = "zero one two three four five six seven eight nine"
_SHORTCODES = {
    **{name: f"{digit}{_KEYCAP}" for digit, name in enumerate(_DIGITS.split())},
    **dict(zip(("keycap_ten", "clock11", "clock12", "clock1"), _NUMBERS, strict=False)),
}
_COLOUR_CODE = re.compile(rf"(?:large_)?({'|'.join(_MARKS)})_(?:large_|medium_)?(?:square|circle)")

_BOARDS = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
_VARIANT = "sequence|rescue|chill|extreme|jumble"
_TITLE = re.compile(
    rf"(?i)\b(daily|free|practice|historic|perfect)"
    rf"(?: ({_VARIANT}))?(?: ({'|'.join(_BOARDS)}))?(?: ({_VARIANT}))?\b(?=\s*(?:#|\d|$))",
    re.MULTILINE,
)
# The limits that a text gives only by its title.
_LIMITS = {("chill", 4): 12, ("extreme", 4): 8, ("jumble", 32): 38, ("perfect", 32): 32}
_UNGRADED = {"sequence": "hides each board until the last is solved", "rescue": "starts mid-game"}

Grid = tuple[str, ...]


@dataclass(frozen=True)
class Share:
    """What a share text tells. Any of it may be absent.

    `grids` and `solved` have an entry for each board: its patterns, and the number of the guess
    that solved it or None. `words` are those that stand beside the rows.
    """

    grids: tuple[Grid, ...] = ()
    solved: tuple[int | None, ...] = ()
    words: tuple[str, ...] = ()
    limit: int | None = None
    hard: bool = False
    gives_first_letter: bool = False
    notes: tuple[str, ...] = ()


def parse_share(text: str, game: Game, boards: int = 1, guesses: int = 0) -> Share:
    """Read the text of a game of so many `guesses`, or of 0 if the text must say.

    The remarks around its grids are ignored.
    """
    text = re.sub(r":(\w{1,30}):", _expanded, re.sub("[\ufe0e\ufe0f\u200b]", "", text))
    limit = _check_title(_RUN.split(text)[0], boards)
    if boards == 1:
        share = _one_board(text, game)
    else:
        share = _several_boards(text, game.length, boards, guesses, limit)
    rows = max(map(len, share.grids)) if share.grids else max(n or guesses for n in share.solved)
    if guesses not in (0, rows):
        raise BadClue(
            f"the share text has {counted(rows, 'row')} for {counted(guesses, 'guess', 'guesses')}",
            fix="give each word that was played",
        )
    return share


def _expanded(code: re.Match[str]) -> str:
    """What a chat program has written as a :shortcode:."""
    if colour := _COLOUR_CODE.fullmatch(code[1].lower()):
        return _MARKS[colour[1]][0]
    return _SHORTCODES.get(code[1].lower(), code[0])


def _check_title(heading: str, boards: int) -> int | None:
    """Raises if the title is of another game. Gives the limit, if the title sets one."""
    for title in _TITLE.finditer(heading):
        kind, before, name, after = (part.lower() for part in title.groups(""))
        variant = before or after
        if not (name or variant):
            continue
        if variant in _UNGRADED:
            cause = f"a {variant.capitalize()} game {_UNGRADED[variant]}, so it cannot be graded"
            raise BadClue(cause, fix="give the text of an ordinary game")
        if (shown := _BOARDS.get(name, boards if boards > 1 else 4)) != boards:
            mend = "give ", Option("boards", shown)
            raise BadClue(f"the share text is of {shown} boards", fix=mend)
        return _LIMITS.get((variant or kind, boards))
    return None


def _one_board(text: str, game: Game) -> Share:
    length = game.length
    lines = [(row, line) for line in text.splitlines() for row in _rows(line, length)]
    if not (rows := [row for row, _ in lines]):
        raise BadClue("the share text has no coloured squares", fix="paste it whole, with its grid")
    palette = max(_PALETTES, key=lambda palette: len(_read_to_win(rows, length, palette)))
    grid = _read_to_win(rows, length, palette)
    heading = re.split(r"\s*".join(rows[0]), text, maxsplit=1)[0]
    scores = _SCORE.findall(heading)  # A remark may precede the true one.
    star_before, taken, limit, star_after = scores[-1] if scores else ("",) * 4
    won, lost = _is_solved(grid), taken in ("X", "x", "-")
    if len(grid) < len(rows) and not (won or (lost and len(grid) == int(limit))):
        raise _unreadable(len(grid) + 1, rows[len(grid)], length)
    if taken and (len(grid) != int(limit if lost else taken) or won == lost):
        raise BadClue(
            f"the share text says {taken}/{limit}, but its grid ends {'with' if won else 'without'}"
            f" a win on row {len(grid)}",
            fix="paste it whole",
        )
    words = tuple(_word_on(line, game) for _, line in lines[: len(grid)])
    is_own = palette is _NERDLE and bundled.spec(game.name).colours.misplaced in palette
    return Share(
        grids=(grid,),
        solved=(len(grid) if won else None,),
        words=words if all(words) else (),
        limit=int(limit) if limit else None,
        hard=bool(star_before or star_after),
        gives_first_letter=palette is _SUTOM or "sutom" in heading.lower(),
        notes=() if palette is _WORDLE or is_own else (_legend(rows[: len(grid)], palette),),
    )


def _several_boards(text: str, length: int, boards: int, guesses: int, limit: int | None) -> Share:
    dordle, score = _DORDLE_SCORE.search(text), _SCORE.search(_RUN.split(text)[0])
    marks = list(dordle.groups()[:2] if dordle else _board_scores(text))
    if len(marks) == 2 * boards and boards > 8:  # These write each number as two digits.
        marks = [tens + units for tens, units in zip(marks[::2], marks[1::2], strict=True)]
    if marks and len(marks) != boards:
        raise _misfit(f"scores for {counted(len(marks), 'board')}", boards)
    solved = tuple(int(mark) or None if mark.isdigit() else None for mark in marks)
    grids = _grids(text, length, boards, guesses)
    if not (solved or grids):
        raise BadClue(
            "the share text has neither scores nor coloured squares", fix="paste it whole"
        )
    by_grids = tuple(len(grid) if _is_solved(grid) else None for grid in grids)
    for board, (turn, by_grid) in enumerate(zip(solved, by_grids, strict=False), 1):
        if turn != by_grid:
            raise BadClue(
                f"board {board}: its score and its grid disagree", fix="paste the text whole"
            )
    if written := dordle or (score and score.string[: score.start()].endswith(": ") and score):
        limit = int(written[3]) or limit
    return Share(grids, solved or by_grids, limit=limit)


def _board_scores(text: str) -> list[str]:
    return [digit or _NUMBERS[other] for digit, other in _BOARD_SCORE.findall(text)]


def _grids(text: str, length: int, boards: int, guesses: int) -> tuple[Grid, ...]:
    """The boards stand side by side, in bands."""
    blocks: list[list[list[str]]] = [[]]  # Of lines that no other line comes between.
    for line in text.splitlines():
        rows = [] if _BOARD_SCORE.search(line) else _rows(line, length)
        patterns = [_read(row, length, _WORDLE | _NERDLE) for row in rows]
        if None in patterns:
            raise _unreadable(sum(map(len, blocks)) + 1, rows[patterns.index(None)], length)
        if patterns:
            blocks[-1].append(list(filter(None, patterns)))
        elif blocks[-1]:
            blocks.append([])
    if not (lines := [line for block in blocks for line in block]):
        return ()
    # A paste can lose the blank lines, or put one after every row.
    for bands in ([_band(block, guesses) for block in blocks if block], _bands(lines, guesses)):
        grids = tuple(grid for band in bands for grid in band)
        if len(grids) == boards:
            return grids
    raise _misfit(f"grids for {counted(len(grids), 'board')}", boards)


def _band(lines: list[list[str]], guesses: int) -> list[Grid]:
    """The rows below a solved board are filler, or are left blank."""
    band: list[Grid] = [() for _ in lines[0]]
    for number, line in enumerate(lines):
        unsolved = [board for board, grid in enumerate(band) if not _is_solved(grid)]
        is_filler = number >= guesses and not "".join(line).strip("B")
        boards = range(len(band)) if len(line) == len(band) else unsolved
        for board, pattern in zip(boards, line, strict=False):
            if board in unsolved and not is_filler:
                band[board] += (pattern,)
    return band


def _bands(lines: list[list[str]], guesses: int) -> list[list[Grid]]:
    """Each band ends with its last win, or with the game."""
    bands = []
    while lines:
        bands.append(_band(lines[:guesses], guesses))
        lines = lines[max(map(len, bands[-1])) :]
    return bands


def _rows(line: str, length: int) -> list[str]:
    """The rows on a line. A one-line box joins several, and some programs space the squares."""
    runs = _RUN.findall(line)
    squares = "".join([run for run in runs if len(run) % length == 0] or runs)
    if len(squares) % length == 0:
        return [squares[start : start + length] for start in range(0, len(squares), length)]
    is_remark = len(squares) == 1 or (len(squares) < length and any(map(str.isalpha, line)))
    return [] if is_remark else [squares]


def _read(row: str, length: int, palette: dict[str, str]) -> str | None:
    """Its pattern, if it is one in these colours."""
    if len(row) != length or any(_COLOURS[mark] not in palette for mark in row):
        return None
    return "".join(palette[_COLOURS[mark]] for mark in row)


def _read_to_win(rows: list[str], length: int, palette: dict[str, str]) -> Grid:
    """The patterns up to a win, or up to a row that is not one in these colours."""
    grid: Grid = ()
    for row in rows:
        if _is_solved(grid) or not (pattern := _read(row, length, palette)):
            break
        grid += (pattern,)
    return grid


def _word_on(line: str, game: Game) -> str:
    """The one legal word on a row's line, perhaps within the marks that hide a spoiler, or ""."""
    texts = re.split(r"[\s|<>!()\[\]`_~]+", _RUN.sub(" ", line))
    words = [text.strip("*") for text in texts if is_legal(game, text.strip("*"))]
    return words[0] if len(words) == 1 else ""


def _is_solved(grid: Grid) -> bool:
    return bool(grid) and not grid[-1].strip("G")


def _unreadable(number: int, row: str, length: int) -> BadClue:
    name = f"row {number} of the share text"
    if len(row) != length:
        cause = f"{name} has {len(row)} squares, but these words have {length} letters"
        return BadClue(cause, fix="paste it whole")
    mend = f"give each guess as a clue instead, such as WORD:{'B' * length}"
    return BadClue(f"{name} mixes colours as no known game does", fix=mend)


def _misfit(found: str, boards: int) -> BadClue:
    cause = f"the share text has {found}, not {boards}"
    return BadClue(cause, fix="paste it whole, and check the count")


def _legend(rows: list[str], palette: dict[str, str]) -> str:
    used = {_COLOURS[mark] for row in rows for mark in row}
    meanings = (f"{colour} as {_MEANINGS[palette[colour]]}" for colour in palette if colour in used)
    return f"the share text is not in Wordle's colours; it is read with {', '.join(meanings)}"
