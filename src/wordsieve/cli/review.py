"""Grade a game, finished or not, against best play; or a whole file of games.

Each guess gets a grade, from best to blunder. Its cost is the extra guesses that it takes on
average, and its risk is the chance of winning that it threw away. Luck is the share of the
candidates that would have left more words: 50 is average.

Examples:
    wordsieve review crane moist joist
    wordsieve review crane moist --answer joist
    wordsieve review crane:BBBBB moist:BGGGG
    wordsieve review crane moist joist --share -
    wordsieve review --image screenshot.png
    wordsieve review --boards 2 crane moist vigor --answer moist,vigor
    wordsieve review --batch games.csv --out summary.html
"""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence

from wordsieve.advice.sentences import percent
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser
from wordsieve.cli.tables import Cell, Column, figure, show_table
from wordsieve.cli.terminal import BOLD, GREEN, RED, YELLOW, Styled
from wordsieve.decoding import decode
from wordsieve.errors import BadList, BadOption
from wordsieve.files import read_bytes, reading
from wordsieve.game import Boards, Clue
from wordsieve.game.typed import split_guesses
from wordsieve.messages import counted
from wordsieve.reviews.results import AnyReview, AnyTurn, Review, Turn
from wordsieve.reviews.review import Reviewer
from wordsieve.system import END_OF_INPUT

_MOST_SHARE_BYTES = 2**16
_STYLES = {"best": GREEN, "excellent": GREEN, "inaccuracy": YELLOW, "mistake": RED, "blunder": RED}


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s GUESS... | --image FILE | --batch FILE [OPTIONS]"
    add = parser.add_argument
    about = "the words played, or clues as crane:BYBBG"
    add("words", metavar="GUESS", nargs="*", default=(), help=about)
    add("--answer", metavar="WORD", help="the answer, or each board's (default: the last guess)")
    add("--share", metavar="TEXT", help="the shared grid, a file of it, or - to paste it")
    options.add_image(parser)
    add("--batch", metavar="FILE", help="grade the game on each row of this table")
    about = "with --batch: write each turn as .csv or .jsonl, or the summary as .html"
    add("--out", metavar="FILE", help=about)
    options.add_json(parser)
    options.add_search(parser, boards=True)


def run(args: Namespace) -> int:
    if args.batch is not None:
        if args.words or {args.answer, args.share, args.image} != {None}:
            raise BadOption("--batch takes its games from the file", fix="leave out the other one")
        from wordsieve.cli.batches import review_file

        return review_file(args)
    if args.out is not None:
        raise BadOption("--out goes with --batch", fix="use --json for one game")
    at, text = Boards.start(inputs.load_game(args), args.boards), _share_text(args.share)
    guesses = [
        *inputs.pictured_clues(at.game, args),
        *filter(None, split_guesses(at.game, args.words)),
    ]
    with options.solving(args) as keywords:
        review = Reviewer(at, None, keywords).review(guesses, args.answer, text)
    terminal.notes(review.notes)
    if args.json:
        terminal.say_json(review)
    else:
        screen.show_title(review._at, args)
        show_review(review)
    return DONE


def _share_text(source: str | None) -> str | None:
    if source is None:
        return None
    if source == "-" and sys.stdin.isatty():
        terminal.notes([f"paste the share text, then press {END_OF_INPUT} on a line of its own"])
    if source == "-" or os.path.exists(source):  # noqa: PTH110 (Path's raises on a long text.)
        with reading(source, BadOption, "give the share text, or a file of it"):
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
        cause = "cannot read --share: ", error.message.without_fix()
        raise BadOption(*cause, fix="paste the text, or save it as UTF-8") from None
    terminal.notes(notes)
    return text


def show_review(review: AnyReview) -> None:
    terminal.say()
    terminal.paragraph(review.verdict, style=BOLD)
    terminal.say()
    _show_table(review)
    turns: Sequence[AnyTurn] = review.turns
    for number, turn in enumerate(turns, 1):
        if isinstance(turn, Turn) or turn.remarks or turn.grade != "best":
            point = ", the turning point" if number == review.turning_point else ""
            terminal.say()
            terminal.say(Styled(f"{number}. {turn.guess}: ", BOLD), _grade(turn), point)
            _show_turn(turn)
    terminal.say()
    taken = counted(len(review.turns), "guess", "guesses")
    late = ", over the limit" if review.lost else ""
    state = f"Solved in {taken}{late}" if review.won else f"Unsolved after {taken}"
    # One guess can lose a game and hardly move the mean of the skills.
    skill = "" if review.lost else f"skill {int(review.skill)}, "
    terminal.paragraph(f"{state}: {skill}luck {review.luck:.0f}, regret {review.regret:.3f}.")
    if solver := review.solver:
        terminal.say()
        terminal.paragraph(f"The solver would have taken {len(solver.guesses)}:")
        screen.show_guesses(review._at.game, solver.guesses, solver._patterns)


def _show_table(review: AnyReview) -> None:
    game, turns = review._at.game, review.turns
    guesses: list[Cell] = [turn.guess for turn in turns]
    if isinstance(review, Review):
        guesses = [
            screen.tile_row(game, Clue(t.guess, t.pattern)) if t.pattern else t.guess
            for t in review.turns
        ]
        counts = {
            Column("words", spare=5): [f"{turn.candidates:,}" for turn in review.turns],
            Column("left", spare=4): [f"{turn.candidates_after:,}" for turn in review.turns],
        }
    else:
        coloured = [turn for turn in review.turns if any(turn.patterns)]
        screen.show_guesses(game, [t.guess for t in coloured], [t.patterns for t in coloured])
        terminal.say()
        solves = [f"board {turn.solves}" if turn.solves else "-" for turn in review.turns]
        counts = {Column("solves", spare=4): solves}
    show_table(
        {
            Column("guess", "left"): guesses,
            Column("grade", "left"): [[_grade(turn)] for turn in turns],
            **counts,
            Column("bits", spare=7): [f"{turn.bits:.2f}" for turn in turns],
            Column("got", spare=8): [figure(turn.bits_got, ".2f") for turn in turns],
            Column("best", "left", spare=1): [turn.best_guess for turn in turns],
            Column("cost", spare=3): [f"{'' if t.proven else '~'}{t.cost:.3f}" for t in turns],
            Column("risk"): [percent(turn.risk) if turn.risk else "-" for turn in turns],
            Column("skill", spare=2): [f"{int(turn.skill)}" for turn in turns],
            Column("luck", spare=6): [f"{turn.luck:.0f}" for turn in turns],
        }
    )


def _show_turn(turn: AnyTurn) -> None:
    lines = [turn.skill_reason, " ".join(turn.remarks)]
    if isinstance(turn, Turn):
        lines.append(f"Luck {turn.luck:.0f}. {turn.luck_reason}")
        if turn.remaining and len(turn.remaining) > 1:
            lines.append(f"The {len(turn.remaining)} candidates were: {' '.join(turn.remaining)}")
        for word, split in {turn.guess: turn.split, turn.best_guess: turn.best_split}.items():
            if split and turn.candidates > 2:
                lines.append(f"{word} splits them: {' | '.join(map(' '.join, split.values()))}")
    for line in filter(None, lines):
        terminal.paragraph(line, indent="   ")


def _grade(turn: AnyTurn) -> Styled:
    return Styled(("" if turn.proven else "~") + turn.grade, _STYLES.get(turn.grade, ""))
