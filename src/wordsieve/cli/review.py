"""The `review` command."""

import codecs
import os
import sys
from pathlib import Path
from typing import Annotated

from wordsieve.analysis.review import Review, Turn, review
from wordsieve.cli import DONE, terminal
from wordsieve.cli.board import show_heading, show_rows, tile_row
from wordsieve.cli.clues import pair_up
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.solver_options import SolverOptions
from wordsieve.cli.tables import Cell, Column, show_table
from wordsieve.cli.terminal import BOLD, Styled
from wordsieve.cli.values import Argument, AsJson, Option
from wordsieve.errors import BadOption
from wordsieve.game import Clue
from wordsieve.wordlists.reading import counted

_MOST_SHARE_BYTES = 2**16
_COLUMNS = (
    Column("guess", "left"),
    Column("words", spare=4),
    Column("left", spare=3),
    Column("bits", spare=6),
    Column("got", spare=6),
    Column("best", "left", spare=2),
    Column("cost", spare=5),
    Column("skill"),
    Column("luck", spare=1),
)


def run(
    words: Annotated[
        list[str],
        Argument(metavar="GUESS...", help="The words played, or clues as crane:BYBBG."),
    ],
    *,
    answer: Annotated[str | None, Option(metavar="WORD", help="Default: the last guess.")] = None,
    share: Annotated[
        str | None,
        Option(metavar="TEXT", help="The shared grid, a file of it, or - to paste it."),
    ] = None,
    as_json: AsJson = False,
    game: GameOptions,
    solver: SolverOptions,
) -> int:
    """Grade a game, finished or not, against best play.

    Cost is the extra guesses that a guess takes on average. Skill is 100 for a best guess. Luck is
    the share of the candidates that would have left more words. A share text is checked against the
    words, and its star sets hard mode.

    Examples:
        wordsieve review crane moist joist
        wordsieve review crane moist --answer joist
        wordsieve review crane:BBBBB moist:BGGGG
        wordsieve review crane moist joist --share -
    """
    game.check_stdin(share)
    chosen = game.load()
    text = None if share is None else _share_text(share)
    with solver.running() as options:
        result = review(chosen, pair_up(chosen, words), answer=answer, share=text, **options)
    terminal.notes(result.notes)
    if as_json:
        terminal.say_json(result.to_dict())
    else:
        show_heading(chosen.with_rules(mode=result.mode))
        _show(result)
    return DONE


def _share_text(source: str) -> str:
    if source == "-":
        if sys.stdin.isatty():
            terminal.notes(["paste the share text, then press Ctrl-D on a line of its own"])
        data = sys.stdin.buffer.read(_MOST_SHARE_BYTES + 1)
    elif os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a text too long for a name.)
        with Path(source).open("rb") as file:
            data = file.read(_MOST_SHARE_BYTES + 1)
    elif source.isascii() and "square:" not in source:
        raise BadOption(f"--share {source[:40]!r} is no file, and has no coloured squares")
    else:
        return source
    if len(data) > _MOST_SHARE_BYTES:
        raise BadOption(f"--share has over {_MOST_SHARE_BYTES >> 10} KiB; give one game's grid")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", "replace")


def _show(result: Review) -> None:
    terminal.say()
    show_table(_COLUMNS, map(_row, result.turns))
    for number, turn in enumerate(result.turns, 1):
        terminal.say()
        terminal.say(Styled(f"{number}. {turn.guess}", BOLD))
        terminal.paragraph(f"Skill {int(turn.skill)}. {turn.skill_reason}", indent="   ")
        terminal.paragraph(f"Luck {turn.luck:.0f}. {turn.luck_reason}", indent="   ")
    terminal.say()
    taken = counted(len(result.turns), "guess", "guesses")
    late = result.max_guesses is not None and len(result.turns) > result.max_guesses
    state = (
        f"Solved in {taken}{', over the limit' * late}" if result.won else f"Unsolved after {taken}"
    )
    terminal.paragraph(
        f"{state}: skill {int(result.skill)}, luck {result.luck:.0f}, cost {result.cost:.3f}.",
        style=BOLD,
    )
    if solver := result.solver:
        terminal.say()
        terminal.paragraph(f"The solver would have taken {len(solver.guesses)}:")
        show_rows(map(Clue, solver.guesses, solver.patterns))


def _row(turn: Turn) -> list[Cell]:
    return [
        tile_row(Clue(turn.guess, turn.pattern)),
        f"{turn.candidates:,}",
        f"{turn.candidates_after:,}",
        f"{turn.bits:.2f}",
        "-" if turn.bits_got is None else f"{turn.bits_got:.2f}",
        turn.best_guess,
        f"{'' if turn.proven else '~'}{turn.cost:.3f}",
        f"{int(turn.skill)}",
        f"{turn.luck:.0f}",
    ]
