"""A game on screen: its heading, its tiles, and lists of words."""

import sys
from collections.abc import Iterable, Sequence

from wordsieve.cli import terminal
from wordsieve.cli.terminal import BOLD, DIM, Part, Styled
from wordsieve.game import Clue, Game, Position
from wordsieve.messages import counted
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tiles

# From the 256-colour cube, which themes leave alone, so that the letters always stand out.
_TILES = {
    "green": "1;38;5;231;48;5;28",
    "yellow": "1;38;5;16;48;5;220",
    "purple": "1;38;5;231;48;5;90",
    "grey": "1;38;5;231;48;5;241",
    "black": "1;38;5;231;48;5;235",
}
_AIMS = {"wins": "for the most wins", "worst": "for the smallest worst case"}


def tile_row(game: Game, clue: Clue) -> list[Part]:
    """A clue's tiles, then its pattern in letters for those who cannot see or tell the colours."""
    if not terminal.has_colour(sys.stdout):
        return [f"{clue.word} {clue.pattern}"]
    letters = tiles(clue.word)
    pad = " " if 8 * len(letters) <= (terminal.width() or sys.maxsize) else ""
    row = painted(game, [f"{pad}{letter}{pad}" for letter in letters], clue.pattern)
    return [*row, Styled(f" {clue.pattern}", DIM)]


def painted(game: Game, texts: Iterable[str], pattern: str) -> list[Part]:
    names = dict(zip("GYB", bundled.colours(game.name), strict=True))
    return [Styled(text, _TILES[names[c]]) for text, c in zip(texts, pattern, strict=True)]


def show_heading(
    game: Game, objective: str = "total", familiar: bool = False, boards: int = 1
) -> None:
    limit = game.max_guesses
    parts = [
        game.label,
        f"{game.mode} mode" if boards == 1 else f"{boards} boards",
        "no guess limit" if limit is None else counted(limit, "guess", "guesses"),
        f"{len(game.excluded):,} excluded" if game.excluded else None,
        "weighted" if game.weights else None,
        "familiar words only" if familiar else None,
        _AIMS.get(objective),
    ]
    terminal.paragraph(", ".join(filter(None, parts)), style=BOLD)


def show_rows(game: Game, clues: Iterable[Clue], first: int = 1) -> None:
    for turn, clue in enumerate(clues, first):
        terminal.say(f"{turn:>2}  ", *tile_row(game, clue))


def show_position(position: Position, objective: str = "total", familiar: bool = False) -> None:
    show_heading(position.game, objective, familiar)
    show_rows(position.game, position.clues)
    terminal.say()


def show_words(title: str, words: Sequence[str], most: int | None = 24) -> None:
    """Print `title`, then the words, or as many as a glance can take."""
    shown = words[:most]
    more = f" and {len(words) - len(shown):,} more" if len(shown) < len(words) else ""
    terminal.paragraph(f"{title}: {' '.join(shown)}{more}", hang="  ")
