"""`review --boards N`."""

from argparse import Namespace

from wordsieve.boards.review import Review, Turn, review
from wordsieve.cli import terminal
from wordsieve.cli.game_options import check_stdin, game_files, load_game
from wordsieve.cli.review import graded, share_text
from wordsieve.cli.several.screen import show_grid, show_title
from wordsieve.cli.several.starting import boards_of
from wordsieve.cli.solver_options import solving
from wordsieve.cli.status import DONE
from wordsieve.cli.tables import Cell, Column, show_table
from wordsieve.cli.terminal import BOLD
from wordsieve.reviews.typed import split_guesses

_COLUMNS = (
    Column(""),
    Column("guess", "left"),
    Column("grade", "left"),
    Column("solves", spare=4),
    Column("bits", spare=6),
    Column("got", spare=7),
    Column("best", "left", spare=1),
    Column("cost", spare=2),
    Column("skill", spare=3),
    Column("luck", spare=5),
)


def run(args: Namespace) -> int:
    check_stdin(args.share, *game_files(args))
    at = boards_of(load_game(args), args)
    guesses, text = split_guesses(at.game, args.words), share_text(args.share)
    with solving(args) as options:
        result = review(at, guesses, answer=args.answer, share=text, **options)
    terminal.notes(result.notes)
    if args.json:
        terminal.say_json(result.to_dict())
    else:
        show_title(at, args)
        _show(result)
    return DONE


def _show(result: Review) -> None:
    turns = result.turns
    terminal.say()
    terminal.paragraph(result.verdict, style=BOLD)
    show_grid(result.position.game, [t.guess for t in turns], [t.patterns for t in turns])
    terminal.say()
    show_table(_COLUMNS, (_row(number, turn) for number, turn in enumerate(turns, 1)))
    terminal.say()
    for number, turn in enumerate(turns, 1):
        if turn.remarks:
            terminal.paragraph(f"{number}. {turn.guess}: {' '.join(turn.remarks)}", hang="   ")
    if any(turn.remarks for turn in turns):
        terminal.say()
    terminal.paragraph(
        f"Skill {int(result.skill)}, luck {result.luck:.0f}, cost {result.cost:.2f}."
    )
    if solver := result.solver:
        played = f"{len(solver.guesses)}: {' '.join(solver.guesses)}"
        terminal.paragraph(f"The solver would have taken {played}", hang="  ")


def _row(number: int, turn: Turn) -> list[Cell]:
    return [
        str(number),
        turn.guess,
        [graded(turn.grade, turn.proven)],
        f"board {turn.solves}" if turn.solves else "-",
        f"{turn.bits:.2f}",
        "-" if turn.bits_got is None else f"{turn.bits_got:.2f}",
        turn.best_guess,
        f"{'' if turn.proven else '~'}{turn.cost:.2f}",
        f"{int(turn.skill)}",
        f"{turn.luck:.0f}",
    ]
