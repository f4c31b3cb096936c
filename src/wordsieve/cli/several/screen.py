"""Several boards on screen: their grid, their candidates, and the advice."""

from argparse import Namespace
from collections.abc import Sequence

from wordsieve.boards.advice import FAINT_RISK, Advice, Suggestion, percent
from wordsieve.boards.position import Boards, lots, named, rows_of
from wordsieve.cli import terminal
from wordsieve.cli.board import painted, show_heading, show_words
from wordsieve.cli.tables import Column, show_columns
from wordsieve.cli.terminal import DIM, Part, Styled
from wordsieve.game import Game
from wordsieve.messages import counted

_USUAL_WIDTH = 80


def show_title(at: Boards, args: Namespace) -> None:
    show_heading(at.game, familiar="familiar" in args, boards=len(at.positions))


def show_grid(
    game: Game, guesses: Sequence[str], rows: Sequence[Sequence[str]], first: int = 1
) -> None:
    """A column for each board, in as many bands as the width needs. Each ends with its last win."""
    boards = len(rows[0])
    for band in _bands(game, boards):
        if not any(rows[0][board] for board in band):
            continue
        numbers = " ".join(f"{board + 1:^{game.length}}" for board in band)
        terminal.say()
        terminal.say(Styled(f"{'board':>{game.length + 4}}  {numbers}".rstrip(), DIM))
        for turn, (word, row) in enumerate(zip(guesses, rows, strict=True), first):
            parts: list[Part] = []
            blanks = 0
            for pattern in (row[board] for board in band):
                if pattern:
                    parts += [" " * (blanks + 1), *painted(game, pattern, pattern)]
                blanks = 0 if pattern else blanks + game.length + 1
            if parts:
                terminal.say(f"{turn:>2}  {word} ", *parts)


def show_so_far(at: Boards) -> None:
    """Where the boards do not fit side by side, only the last guess."""
    if at.guesses:
        skipped = len(at.guesses) - 1 if _bands(at.game, len(at.positions))[1:] else 0
        show_grid(at.game, at.guesses[skipped:], rows_of(at)[skipped:], skipped + 1)
    terminal.say()


def show_candidates(at: Boards, *, whole: bool = False) -> None:
    """Unless `whole`, a line's worth for each board."""
    if not (at.guesses or whole):
        terminal.say(counted(len(at.candidates[0]), "candidate"), " on each board")
        return
    for lot in lots(at):
        words = at.candidates[lot[0]]
        title = f"{named(lot).capitalize()}, {counted(len(words), 'candidate')}"
        room = _width() - len(title) - 1
        if len(words) * (at.game.length + 1) > room:
            room -= len(f" and {len(words):,} more")
        show_words(title, words, None if whole else max(room // (at.game.length + 1), 1))


def show_advice(advice: Advice, own: Suggestion | None = None) -> None:
    """`own` is the next word of a player's opening."""
    show_candidates(advice.position)
    terminal.say()
    listed = own is None or any(own.guess == s.guess for s in advice)
    show_suggestions([*advice, *([] if listed or own is None else [own])])
    terminal.say()
    for remark in advice.remarks:
        terminal.paragraph(remark)
    if own and own.guess != advice[0].guess:
        terminal.paragraph(f"Your opening has {own.guess}.")


def show_suggestions(suggestions: Sequence[Suggestion]) -> None:
    columns = {Column("guess", "left"): [s.guess for s in suggestions]}
    if any(s.chance < 1 - FAINT_RISK * (not s.proven) for s in suggestions):
        chances = [percent(s.chance) if s.proven else f"~{s.chance:.0%}" for s in suggestions]
        columns[Column("wins")] = chances
    columns |= {
        Column("mean"): [f"{s.mean:.4f}" if s.proven else f"~{s.mean:.2f}" for s in suggestions],
        Column("bits", spare=3): [f"{s.bits:.2f}" for s in suggestions],
        Column("solves", spare=1): [percent(s.hit) if s.hit else "-" for s in suggestions],
        Column("board", "left", 2): [_boards(s.boards) for s in suggestions],
    }
    show_columns(columns)


def _boards(numbers: Sequence[int]) -> str:
    return f"any of {len(numbers)}" if numbers[3:] else " or ".join(map(str, numbers)) or "-"


def _bands(game: Game, boards: int) -> list[range]:
    fit = max((_width() - game.length - 5) // (game.length + 1), 1)
    if fit < boards:
        fit = 1 << (fit.bit_length() - 1)  # As the games lay them out.
    return [range(first, min(first + fit, boards)) for first in range(0, boards, fit)]


def _width() -> int:
    return terminal.width() or _USUAL_WIDTH
