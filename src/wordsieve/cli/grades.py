"""A review on screen, for `review` and `practice`."""

from collections.abc import Sequence

from wordsieve.advice.sentences import percent
from wordsieve.cli import terminal
from wordsieve.cli.board import show_guesses, tile_row
from wordsieve.cli.tables import Cell, Column, figure, show_columns
from wordsieve.cli.terminal import BOLD, GREEN, RED, YELLOW, Styled
from wordsieve.game import Clue
from wordsieve.messages import counted
from wordsieve.reviews.results import AnyReview, AnyTurn, Review, Turn

_STYLES = {"best": GREEN, "excellent": GREEN, "inaccuracy": YELLOW, "mistake": RED, "blunder": RED}


def show_review(review: AnyReview) -> None:
    terminal.say()
    terminal.paragraph(review.verdict, style=BOLD)
    terminal.say()
    _show_table(review)
    turns: Sequence[AnyTurn] = review.turns
    for number, turn in enumerate(turns, 1):
        if isinstance(turn, Turn) or turn.remarks or turn.grade != "best":
            point = ", the turning point" * (number == review.turning_point)
            terminal.say()
            terminal.say(Styled(f"{number}. {turn.guess}: ", BOLD), _grade(turn), point)
            _show_turn(turn)
    terminal.say()
    taken = counted(len(review.turns), "guess", "guesses")
    late = ", over the limit" * review.lost
    state = f"Solved in {taken}{late}" if review.won else f"Unsolved after {taken}"
    # One guess can lose a game and hardly move the mean of the skills.
    skill = f"skill {int(review.skill)}, " * (not review.lost)
    terminal.paragraph(f"{state}: {skill}luck {review.luck:.0f}, regret {review.regret:.3f}.")
    if solver := review.solver:
        terminal.say()
        terminal.paragraph(f"The solver would have taken {len(solver.guesses)}:")
        show_guesses(review._at.game, solver.guesses, solver._patterns)


def _show_table(review: AnyReview) -> None:
    game, turns = review._at.game, review.turns
    first: dict[Column, list[Cell]] = {Column("guess", "left"): [turn.guess for turn in turns]}
    if isinstance(review, Review):
        rows = [
            tile_row(game, Clue(t.guess, t.pattern)) if t.pattern else t.guess for t in review.turns
        ]
        first = {Column("guess", "left"): [*rows]}
        counts = {
            Column("words", spare=5): [f"{turn.candidates:,}" for turn in review.turns],
            Column("left", spare=4): [f"{turn.candidates_after:,}" for turn in review.turns],
        }
    else:
        coloured = [turn for turn in review.turns if any(turn.patterns)]
        show_guesses(game, [t.guess for t in coloured], [t.patterns for t in coloured])
        terminal.say()
        solves = [f"board {turn.solves}" if turn.solves else "-" for turn in review.turns]
        counts = {Column("solves", spare=4): solves}
    show_columns(
        {
            **first,
            Column("grade", "left"): [[_grade(turn)] for turn in turns],
            **counts,
            Column("bits", spare=7): [f"{turn.bits:.2f}" for turn in turns],
            Column("got", spare=8): [figure(turn.bits_got, ".2f") for turn in turns],
            Column("best", "left", spare=1): [turn.best_guess for turn in turns],
            Column("cost", spare=3): [f"{'~' * (not t.proven)}{t.cost:.3f}" for t in turns],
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
    return Styled("~" * (not turn.proven) + turn.grade, _STYLES.get(turn.grade, ""))
