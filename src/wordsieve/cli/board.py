"""A game on screen: its heading, its tiles, and charts of its figures."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence

from wordsieve.cli import terminal
from wordsieve.cli.parsing import given
from wordsieve.cli.terminal import BOLD, DIM, GREEN, Part, Styled
from wordsieve.game import Boards, Clue, Game, Position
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
_USUAL_WIDTH = 80
_AIMS = {"wins": "for the most wins", "worst": "for the smallest worst case"}


def tile_row(game: Game, clue: Clue) -> list[Part]:
    """A clue's tiles, then its pattern in letters for those who cannot see or tell the colours."""
    if not terminal.has_colour(sys.stdout):
        return [f"{clue.word} {clue.pattern}"]
    letters = tiles(clue.word)
    pad = " " if 8 * len(letters) <= (terminal.width() or sys.maxsize) else ""
    row = _painted(game, [f"{pad}{letter}{pad}" for letter in letters], clue.pattern)
    return [*row, Styled(f" {clue.pattern}", DIM)]


def _painted(game: Game, texts: Iterable[str], pattern: str) -> list[Part]:
    names = dict(zip("GYB", bundled.spec(game.name).colours, strict=True))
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
        f"first letter {game.first_letter}" if game.first_letter else None,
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


def show_title(at: Boards, args: Namespace) -> None:
    show_heading(at.game, **given(args, "objective", "familiar"), boards=len(at.positions))


def show_guesses(
    game: Game, guesses: Sequence[str], patterns: Sequence[Sequence[str]], first: int = 1
) -> None:
    """Several boards have a column each, in as many bands as the width needs."""
    if not patterns or len(patterns[0]) == 1:
        show_rows(game, map(Clue, guesses, (row[0] for row in patterns)), first)
        return
    for band in _bands(game, len(patterns[0])):
        if not any(patterns[0][board] for board in band):
            continue
        numbers = " ".join(f"{board + 1:^{game.length}}" for board in band)
        terminal.say(Styled(f"{'board':>{game.length + 4}}  {numbers}".rstrip(), DIM))
        for turn, (word, row) in enumerate(zip(guesses, patterns, strict=True), first):
            parts: list[Part] = []
            blanks = 0
            for pattern in (row[board] for board in band):
                if pattern:
                    parts += [" " * (blanks + 1), *_painted(game, pattern, pattern)]
                blanks = 0 if pattern else blanks + game.length + 1
            if parts:
                terminal.say(f"{turn:>2}  {word} ", *parts)


def show_so_far(at: Boards) -> None:
    """Where the boards do not fit side by side, only the last guess."""
    skipped = max(len(at.guesses) - 1, 0) if _bands(at.game, len(at.positions))[1:] else 0
    show_guesses(at.game, at.guesses[skipped:], at.patterns[skipped:], skipped + 1)
    terminal.say()


def show_bars(title: str, bars: Sequence[tuple[str, float]], form: Callable[[float], str]) -> None:
    most, labels = max(value for _, value in bars) or 1, max(len(label) for label, _ in bars)
    width = terminal.width() or _USUAL_WIDTH
    labels *= width - labels >= 20  # Otherwise each stands above its bar.
    room = min(max(width - labels - 10, 0), 40)
    terminal.say()
    terminal.paragraph(title, style=BOLD)
    for label, value in bars:
        if not labels:
            terminal.paragraph(label)
        bar = ("█" if terminal.is_unicode() else "#") * round(room * value / most)
        row = f"{label[:labels]:<{labels}}  {form(value):>6}"
        terminal.say(row, Styled(f" {bar}".rstrip(), GREEN))


def _bands(game: Game, boards: int) -> list[range]:
    fit = max(((terminal.width() or _USUAL_WIDTH) - game.length - 5) // (game.length + 1), 1)
    if fit < boards:
        fit = 1 << (fit.bit_length() - 1)  # As the games lay them out.
    return [range(first, min(first + fit, boards)) for first in range(0, boards, fit)]
