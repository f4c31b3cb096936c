"""What the commands' screens share: a game's heading and tiles, a tree's figures, and charts."""

import math
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence

from wordsieve.cli import terminal
from wordsieve.cli.parsing import given
from wordsieve.cli.terminal import BOLD, DIM, GREEN, RED, Part, Styled
from wordsieve.game import Boards, Clue, Game, Position
from wordsieve.messages import counted, some
from wordsieve.trees.tally import Tally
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
_MOST_ROWS = 16  # A tree can be hundreds of guesses deep; then a row stands for several.
_LONGEST_BAR = 44
_MOST_LOST = 24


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


def show_title(at: Boards, args: Namespace) -> None:
    show_heading(at.game, **given(args, "objective", "familiar"), boards=len(at.positions))


def show_guesses(
    game: Game, guesses: Sequence[str], patterns: Sequence[Sequence[str]], first: int = 1
) -> None:
    """Several boards have a column each, in as many bands as the width needs."""
    if not patterns or len(patterns[0]) == 1:
        for turn, (word, row) in enumerate(zip(guesses, patterns, strict=True), first):
            terminal.say(f"{turn:>2}  ", *tile_row(game, Clue(word, row[0])))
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


def _bands(game: Game, boards: int) -> list[range]:
    fit = max(((terminal.width() or _USUAL_WIDTH) - game.length - 5) // (game.length + 1), 1)
    if fit < boards:
        fit = 1 << (fit.bit_length() - 1)  # As the games lay them out.
    return [range(first, min(first + fit, boards)) for first in range(0, boards, fit)]


def show_figure(name: str, value: str) -> None:
    terminal.paragraph(f"{name:<8} {value}", hang=" " * 9)


def show_tally(tally: Tally, counting: str = "Answers", lost: Sequence[str] = ()) -> None:
    """With weights, a total means nothing to a reader, so only chances and means are shown."""
    show_figure(counting, f"{tally.answers:,}")
    if tally.over_limit:
        share = f"{tally.weight_won / tally.weight:.2%}"
        share = f"which is a {share} chance" if tally.weighted else f"or {share}"
        show_figure("Wins", f"{tally.wins:,} within the limit, {share}")
    if tally.weighted:
        show_figure("Mean", f"{tally.mean:.4f} guesses, with likelier answers counting for more")
    else:
        show_figure("Total", counted(tally.total, "guess", "guesses"))
        show_figure("Mean", f"{tally.mean:.4f}")
    late = counted(tally.over_limit, counting.lower().removesuffix("s"))
    over = f", with {late} over the limit" if tally.over_limit else ""
    show_figure("Worst", f"{tally.worst}{over}")
    if lost:
        rest = ", which --json lists" if len(lost) > _MOST_LOST else ""
        show_figure("Lost", some(lost, _MOST_LOST) + rest)


def measure(position: Position) -> str:
    """What the lowest total is called for a reader."""
    return "mean" if position.weights else "total"


def basis(position: Position, between: str = ", ") -> str:
    """The words and the limit that a proof rests on."""
    game, limit = position.game, position.game.max_guesses
    remaining = "remaining " if position.clues or game.first_letter or game.excluded else ""
    words = f"the {remaining}{'words' if position.widened else 'answers'} of {game.label}"
    within = f"within {counted(limit, 'guess', 'guesses')}" if limit else "with no guess limit"
    return words + between + within


def show_no_tree(position: Position, subject: str) -> None:
    """`subject` is what comes before "wins", such as "No tree"."""
    mend = "A higher --max-guesses, or none, would allow one."
    terminal.paragraph(f"{subject} wins all {basis(position, ' ')}. {mend}")


def show_chart(tally: Tally, played: int = 0, fewest: int = 1) -> None:
    """Chart the wins on each guess from `fewest`, numbered as on the board after `played`."""
    step = math.ceil((tally.worst - fewest + 1) / _MOST_ROWS)
    rows = []
    for start in range(fewest - 1, tally.worst, step):
        wins = tally.distribution[start : start + step]
        first, last = played + start + 1, played + start + len(wins)
        late = tally.guesses_left is not None and start + len(wins) > tally.guesses_left
        share = sum((tally.weighted or tally.distribution)[start : start + step]) / tally.weight
        rows.append((f"{first}-{last}" if last > first else f"{first}", sum(wins), share, late))
    turns, counts, shares, lates = zip(*rows, strict=True)
    left, right = max(2, *map(len, turns)), len(f"{max(counts):,}")
    labels = (f"{turn:>{left}}  {count:>{right},}" for turn, count, *_ in rows)
    title = "Wins by guess" + (", and their chances" if tally.weighted else "")
    show_bars(title, [*zip(labels, shares, strict=True)], "{:.1%}".format, lates.count(True))


def show_bars(
    title: str, bars: Sequence[tuple[str, float]], form: Callable[[float], str], red: int = 0
) -> None:
    """A bar for each label and value, which `form` puts in figures. The last `red` are that."""
    most, labels = max(value for _, value in bars) or 1, max(len(label) for label, _ in bars)
    width = terminal.width() or _USUAL_WIDTH
    if width - labels < 20:  # Each then stands above its bar.
        labels = 0
    room = min(max(width - labels - 11, 1), _LONGEST_BAR)
    block = "█" if terminal.is_unicode() else "#"
    terminal.say()
    terminal.paragraph(title, style=BOLD)
    for place, (label, value) in enumerate(bars):
        if not labels:
            terminal.paragraph(label)
        bar = f" {block * max(1, round(room * value / most))}" if value else ""
        colour = GREEN if place < len(bars) - red else RED
        terminal.say(f"{label[:labels]:<{labels}}  {form(value):>6}", Styled(bar, colour))
