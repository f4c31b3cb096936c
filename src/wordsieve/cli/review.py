"""Grade a game, finished or not, against best play.

Each guess gets a grade, from best to blunder. Cost is the extra guesses that it takes on average,
and skill is 100 for a best guess. Luck is the share of the candidates that would have left more
words: 50 is average. A share text is checked against the words, and its star sets hard mode.

Examples:
    wordsieve review crane moist joist
    wordsieve review crane moist --answer joist
    wordsieve review crane:BBBBB moist:BGGGG
    wordsieve review crane moist joist --share -
    wordsieve review --boards 2 crane moist vigor --answer moist,vigor
"""

import os
import re
import sys
from argparse import Namespace

from wordsieve.cli import terminal
from wordsieve.cli.board import show_heading, show_rows, tile_row
from wordsieve.cli.game_options import add_game_options, check_stdin, game_files, load_game
from wordsieve.cli.parsing import Parser, add_json
from wordsieve.cli.solver_options import add_goal_options, add_solver_options, goal, solving
from wordsieve.cli.status import DONE
from wordsieve.cli.tables import Cell, Column, show_table
from wordsieve.cli.terminal import BOLD, GREEN, RED, YELLOW, Styled
from wordsieve.decoding import decode
from wordsieve.errors import BadList, BadOption
from wordsieve.files import read_bytes
from wordsieve.game import Clue, Game
from wordsieve.messages import counted
from wordsieve.reviews.review import Review, Turn, review
from wordsieve.reviews.typed import split_guesses
from wordsieve.system import END_OF_INPUT

_MOST_SHARE_BYTES = 2**16
_COLUMNS = (
    Column("guess", "left"),
    Column("grade", "left"),
    Column("words", spare=5),
    Column("left", spare=4),
    Column("bits", spare=7),
    Column("got", spare=8),
    Column("best", "left", spare=1),
    Column("cost", spare=3),
    Column("skill", spare=2),
    Column("luck", spare=6),
)
_STYLES = {"best": GREEN, "excellent": GREEN, "inaccuracy": YELLOW, "mistake": RED, "blunder": RED}


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s GUESS... [OPTIONS]"
    add = parser.add_argument
    add("words", metavar="GUESS", nargs="+", help="the words played, or clues as crane:BYBBG")
    add("--answer", metavar="WORD", help="the answer, or each board's (default: the last guess)")
    add("--share", metavar="TEXT", help="the shared grid, a file of it, or - to paste it")
    add_json(parser)
    add_goal_options(parser)
    add_game_options(parser, boards=True)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    check_stdin(args.share, *game_files(args))
    game = load_game(args)
    text = share_text(args.share)
    with solving(args) as options:
        result = review(
            game, split_guesses(game, args.words), answer=args.answer, share=text, **options
        )
    terminal.notes(result.notes)
    if args.json:
        terminal.say_json(result.to_dict())
    else:
        show_heading(game.with_rules(mode=result.mode), **goal(args))
        _show(game, result)
    return DONE


def share_text(source: str | None) -> str | None:
    if source is None:
        return None
    if source == "-" and sys.stdin.isatty():
        terminal.notes([f"paste the share text, then press {END_OF_INPUT} on a line of its own"])
    if source == "-" or os.path.exists(source):  # noqa: PTH110 (Path's raises on a long text.)
        data = read_bytes(source, _MOST_SHARE_BYTES)
    elif source.isascii() and not re.search(r"square:|::|&\w+/", source):
        raise BadOption(f"--share {source[:40]!r} is no file, and has no coloured squares")
    else:
        return source
    if len(data) > _MOST_SHARE_BYTES:
        raise BadOption(
            f"--share has over {_MOST_SHARE_BYTES >> 10} KiB", fix="give one game's grid"
        )
    try:
        text, notes = decode(data)
    except BadList as error:
        cause = str(error).partition("; ")[0]
        raise BadOption(
            f"cannot read --share: {cause}", fix="paste the text, or save it as UTF-8"
        ) from None
    terminal.notes(notes)
    return text


def _show(game: Game, result: Review) -> None:
    terminal.say()
    terminal.paragraph(result.verdict, style=BOLD)
    terminal.say()
    show_table(_COLUMNS, (_row(game, turn) for turn in result.turns))
    for number, turn in enumerate(result.turns, 1):
        terminal.say()
        point = ", the turning point" * (number == result.turning_point)
        terminal.say(
            Styled(f"{number}. {turn.guess}: ", BOLD), graded(turn.grade, turn.proven), point
        )
        _show_turn(turn)
    terminal.say()
    taken = counted(len(result.turns), "guess", "guesses")
    late = ", over the limit" * result.lost
    state = f"Solved in {taken}{late}" if result.won else f"Unsolved after {taken}"
    marks = f"skill {int(result.skill)}, luck {result.luck:.0f}, cost {result.cost:.3f}"
    terminal.paragraph(f"{state}: {marks}.")
    if solver := result.solver:
        terminal.say()
        terminal.paragraph(f"The solver would have taken {len(solver.guesses)}:")
        show_rows(game, map(Clue, solver.guesses, solver.patterns))


def _show_turn(turn: Turn) -> None:
    lines = [f"Skill {int(turn.skill)}. {turn.skill_reason}", " ".join(turn.remarks)]
    for line in filter(None, [*lines, f"Luck {turn.luck:.0f}. {turn.luck_reason}"]):
        terminal.paragraph(line, indent="   ")
    if turn.remaining and len(turn.remaining) > 1:
        _show_list(f"{len(turn.remaining)} words fitted", " ".join(turn.remaining))
        for word, split in {turn.guess: turn.split, turn.best_guess: turn.best_split}.items():
            if split and len(turn.remaining) > 2:
                _show_list(f"{word} splits them", " | ".join(map(" ".join, split.values())))


def _show_list(title: str, words: str) -> None:
    terminal.paragraph(f"{title}: {words}", indent="   ", hang="  ")


def graded(grade: str, proven: bool) -> Styled:
    return Styled("~" * (not proven) + grade, _STYLES.get(grade, ""))


def _row(game: Game, turn: Turn) -> list[Cell]:
    return [
        tile_row(game, Clue(turn.guess, turn.pattern)),
        [graded(turn.grade, turn.proven)],
        f"{turn.candidates:,}",
        f"{turn.candidates_after:,}",
        f"{turn.bits:.2f}",
        "-" if turn.bits_got is None else f"{turn.bits_got:.2f}",
        turn.best_guess,
        f"{'' if turn.proven else '~'}{turn.cost:.3f}",
        f"{int(turn.skill)}",
        f"{turn.luck:.0f}",
    ]
