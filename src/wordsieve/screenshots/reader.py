"""From a picture of a game to its clues."""

import colorsys
import heapq
import os
import unicodedata
from itertools import product
from math import dist
from operator import getitem
from statistics import median
from typing import NamedTuple

from wordsieve.errors import BadPicture
from wordsieve.game import Clue, Game, score
from wordsieve.game.rules import contradiction, culprits
from wordsieve.messages import Message
from wordsieve.screenshots.letters import Shape, differences, known_letters, shape_of
from wordsieve.screenshots.picture import Picture, open_picture
from wordsieve.screenshots.squares import Board, Square, find_boards

# In the units of `differences`.
_UNLIKE = 0.30  # A shape that is this far from every letter is no letter.
_NO_WORD = 0.16  # The nearest word is this much further than the nearest letters.
_CLOSE = 0.03  # The next word is no further than this behind.
_WRONG_ACCENT = 0.08

_PALEST = 40  # The least spread of red, green and blue in a square that is not grey.
_OTHER_GREY = 25  # The least difference in brightness between a played and an unplayed grey.
_ACCENT = "^"  # A letter under any accent is written as the plain letter and this.
_Spellings = dict[str, tuple[str, ...]]


class Screenshot(tuple[Clue, ...]):
    """A picture's clues, from the top row. `sure` says of each whether it was read beyond doubt."""

    sure: tuple[bool, ...]

    @property
    def notes(self) -> tuple[Message, ...]:
        """A line for each row that the player should check."""
        return tuple(
            Message(f"row {row} of the picture is in doubt, and was read as ", clue, fix="check it")
            for row, (clue, sure) in enumerate(zip(self, self.sure, strict=True), 1)
            if not sure
        )


class _Tile(NamedTuple):
    shape: Shape | None
    colour: str
    brightness: float
    has_clear_colour: bool


class _Row(NamedTuple):
    pattern: str
    words: list[tuple[float, str]]
    """The likeliest readings, each after its difference from the picture."""
    is_word: bool
    is_clear: bool


def read_screenshot(source: str | os.PathLike[str] | bytes | Picture, game: Game) -> Screenshot:
    """The clues in a PNG or JPEG file, given by its path or its contents. Raises BadPicture."""
    spellings = _spellings(game)
    picture = source if isinstance(source, Picture) else open_picture(source)
    rows = [_read_row(row, spellings) for row in _played_rows(picture, _board(picture, game))]
    if 2 * sum(row.is_word for row in rows) < len(rows):
        fault = f"the rows of the picture are not words of {game.label}"
        raise BadPicture(fault, fix="choose the game's list, or type the clues")
    answer = rows[-1].words[0][1] if set(rows[-1].pattern) == {"G"} else None
    clues, sure = [], []
    for row in rows:
        # The colours of a finished game rule out some readings.
        fitting = [w for w in row.words if answer and score(w[1], answer) == row.pattern]
        (best, word), *others = fitting if fitting and row is not rows[-1] else row.words
        clues.append(Clue(word, row.pattern))
        is_alone = not others or others[0][0] > best + _CLOSE
        sure.append(row.is_clear and is_alone)
    for index in culprits(clues) if contradiction(clues) else ():
        sure[index] = False
    read = Screenshot(clues)
    read.sure = tuple(sure)
    return read


def _spellings(game: Game) -> _Spellings:
    """Each legal guess with the shapes of its letters, if all are known."""
    shapes = {}
    for letter in set("".join(game.guesses)):
        base = unicodedata.normalize("NFD", letter)[0]
        if letter == "i" and game.language in ("tr", "az"):
            shapes[letter] = "i" + _ACCENT  # Turkish keeps the dot on its capital İ.
        elif letter in known_letters():
            shapes[letter] = letter
        elif letter == "ı":
            shapes[letter] = "i"
        elif base in known_letters():
            shapes[letter] = base + _ACCENT
    spellings = {
        word: tuple(map(shapes.__getitem__, word))
        for word in game.guesses
        if len(word) == game.length and shapes.keys() >= set(word)
    }
    if 2 * len(spellings) < len(game.guesses):
        fault = f"a screenshot is read only in Latin letters, which {game.label} is not in"
        raise BadPicture(fault, fix="type the clues")
    return spellings


def _board(picture: Picture, game: Game) -> Board:
    if not (boards := find_boards(picture)):
        fix = "take a screenshot of the whole board, with at least one row played"
        raise BadPicture("the picture shows no coloured squares of a game", fix=fix)
    board, *others = boards
    if len(board[0]) != game.length:
        fault = f"the picture has rows of {len(board[0])} squares"
        fix = "show one whole board, or choose the game's list"
        raise BadPicture(f"{fault}, and the words of {game.label} have {game.length}", fix=fix)
    if any(len(b[0]) == game.length and b[0][0].width > 0.9 * board[0][0].width for b in others):
        raise BadPicture("the picture shows several boards", fix="crop it to one")
    return board


def _played_rows(picture: Picture, board: Board) -> list[list[_Tile]]:
    """Some games fill their unplayed squares too, with no letter or in a grey of their own."""
    rows = [[_tile(picture, square) for square in squares] for squares in board]

    def greys(some: list[list[_Tile]]) -> list[float]:
        return [tile.brightness for row in some for tile in row if tile.colour == "B"]

    def is_grey(row: list[_Tile]) -> bool:
        return all(tile.colour == "B" for tile in row)

    empty = []
    while rows and is_grey(rows[-1]) and not all(tile.shape for tile in rows[-1]):
        empty.append(rows.pop())
    if rows and is_grey(rows[-1]):
        own, played, unplayed = median(greys(rows[-1:])), greys(rows[:-1]), greys(empty)
        if played:
            is_typed = abs(own - median(played)) > _OTHER_GREY
        else:
            is_typed = bool(unplayed) and abs(own - median(unplayed)) < _OTHER_GREY
        if is_typed:
            rows.pop()
    if not rows:
        raise BadPicture("no row of the picture has been played", fix="play a word first")
    if not any(tile.shape for row in rows for tile in row):
        fix = "take a screenshot of the game itself, and not of the grid that it shares"
        raise BadPicture("the coloured squares of the picture have no letters", fix=fix)
    return rows


def _tile(picture: Picture, square: Square) -> _Tile:
    """Green and orange are right. Yellow, blue and purple are misplaced."""
    x, y, width, height = square
    steps = (-0.36, -0.18, 0, 0.18, 0.36)
    ring = [
        picture.colour(x + across * width, y + down * height)
        for across, down in product(steps, repeat=2)
        if max(abs(across), abs(down)) == steps[-1]
    ]
    fill = [median(channel) for channel in zip(*ring, strict=True)]
    spread, hue = max(fill) - min(fill), 360 * colorsys.rgb_to_hsv(*fill)[0]
    colour = "B" if spread < _PALEST else "G" if hue < 34 or 75 < hue < 178 else "Y"
    is_odd = abs(spread - _PALEST) < 5 or (colour != "B" and not 10 < hue < 330)
    is_even = 4 * sum(dist(sample, fill) < 45 for sample in ring) >= 3 * len(ring)
    inside = picture.crop(x - 0.4 * width, y - 0.4 * height, x + 0.4 * width, y + 0.4 * height)
    return _Tile(shape_of(inside), colour, median(fill), is_even and not is_odd)


def _read_row(row: list[_Tile], spellings: _Spellings) -> _Row:
    """The nearest legal words; or the nearest letters, if every word is far from them."""
    costs, pattern = [], "".join(tile.colour for tile in row)
    for shape in (tile.shape for tile in row):
        plain = differences(shape) if shape else dict.fromkeys(known_letters(), _UNLIKE)
        seen, unseen = (_ACCENT, "") if shape and shape.has_accent else ("", _ACCENT)
        costs.append(
            {letter + seen: cost for letter, cost in plain.items()}
            | {letter + unseen: cost + _WRONG_ACCENT for letter, cost in plain.items()}
        )
    words = heapq.nsmallest(
        5, ((sum(map(getitem, costs, letters)), word) for word, letters in spellings.items())
    )
    nearest = [min(cost, key=cost.__getitem__) for cost in costs]
    least = list(map(getitem, costs, nearest))
    if words[0][0] > sum(least) + _NO_WORD or median(least) > _UNLIKE:
        letters = "".join(letter[0] for letter in nearest)
        return _Row(pattern, [(sum(least), letters)], is_word=False, is_clear=False)
    close = [(cost, word) for cost, word in words if cost < words[0][0] + _NO_WORD]
    is_clear = max(least) < _UNLIKE and words[0][0] < sum(least) + _CLOSE
    is_clear &= all(tile.has_clear_colour for tile in row)
    return _Row(pattern, close, is_word=True, is_clear=is_clear)
