"""Suggestions on screen, for `suggest` and `assist`."""

from collections.abc import Sequence

from wordsieve.analysis.coaching import caution, purpose
from wordsieve.cli import terminal
from wordsieve.cli.board import show_words
from wordsieve.cli.parsing import Parser, whole_number
from wordsieve.cli.tables import Column, show_table
from wordsieve.game import Position
from wordsieve.messages import counted
from wordsieve.solver import Advice, Suggestion


def add_top(parser: Parser) -> None:
    about = "how many guesses to show (default: 5)"
    parser.add_argument("--top", metavar="N", type=whole_number(1), default=5, help=about)


def show_candidates(position: Position, most: int | None = 24) -> None:
    """The candidates, and apart from them the other legal words that fit."""
    title = counted(len(position.candidates), "candidate")
    if not position.clues and most is not None and len(position.candidates) > most:
        terminal.say(title)
        return
    show_words(title, position.candidates, most)
    if position.clues and (unlisted := position.unlisted):
        fit = counted(len(unlisted), "unlisted word also fits", "unlisted words also fit")
        show_words(fit, unlisted, most and most // 2)


def show_advice(position: Position, advice: Advice) -> None:
    show_candidates(position)
    terminal.say()
    show_suggestions(position, advice)
    proof = f"Proven: no guess does better than {advice[0].guess}." if advice.proven else None
    if proof or purpose(advice, advice[0]):
        terminal.say()
    for sentence in filter(None, [proof, purpose(advice, advice[0])]):
        terminal.paragraph(sentence)
    show_cautions(advice, advice)


def show_cautions(advice: Advice, suggestions: Sequence[Suggestion]) -> None:
    for sentence in filter(None, (caution(advice, s) for s in suggestions)):
        terminal.paragraph(sentence, style=terminal.YELLOW)


def show_suggestions(position: Position, suggestions: Sequence[Suggestion]) -> None:
    """A row a guess. A figure that is known for none of them takes no column."""
    at_risk = any(s.wins is not None for s in suggestions)
    count = len(position.candidates)
    wins = [count if at_risk and s.total is not None else s.wins for s in suggestions]
    columns = {
        Column("guess", "left"): [s.guess for s in suggestions],
        Column("wins"): ["-" if won is None else f"{won:,}/{count:,}" for won in wins],
        Column("mean", spare=1): [_figure(s.mean, ".4f") for s in suggestions],
        Column("total", spare=4): [_figure(s.total) for s in suggestions],
        Column("bits", spare=3): [_figure(s.bits, ".3f") for s in suggestions],
        Column("groups", spare=6): [_figure(s.groups) for s in suggestions],
        Column("largest", spare=5): [_figure(s.largest_group) for s in suggestions],
        Column("candidate", "left", 2): ["yes" if s.is_candidate else "no" for s in suggestions],
    }
    known = {column: cells for column, cells in columns.items() if set(cells) != {"-"}}
    show_table(list(known), zip(*known.values(), strict=True))


def _figure(value: float | None, form: str = ",") -> str:
    return "-" if value is None else format(value, form)
