"""Suggestions on screen, for `suggest` and `assist`."""

from collections.abc import Sequence

from wordsieve.cli import terminal
from wordsieve.cli.board import show_words
from wordsieve.cli.parsing import Parser, whole_number
from wordsieve.cli.tables import Column, figure, show_columns
from wordsieve.game import Position
from wordsieve.messages import counted
from wordsieve.reviews.coaching import cautions, familiar_choice, price, purpose
from wordsieve.solver.suggest import Advice, Suggestion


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


def show_advice(advice: Advice, familiar_only: bool, own: Suggestion | None = None) -> None:
    """The table, with the best familiar word and a player's `own` beneath; then what to know."""
    show_candidates(advice.position)
    terminal.say()
    shown = list({s.guess: s for s in (*advice, advice.best_familiar, own) if s}.values())
    show_suggestions(advice.position, shown)
    best, rival = advice[0], "familiar guess" if familiar_only else "guess"
    sentences = [
        f"Proven: no {rival} does better than {best.guess}." if advice.proven else None,
        purpose(advice, best),
        familiar_choice(advice),
    ]
    if own and own.guess != best.guess:
        sentences.append(f"Your opening has {own.guess}, which {price(advice, own)}.")
    if any(sentences) or cautions(advice, shown):
        terminal.say()
    for sentence in filter(None, sentences):
        terminal.paragraph(sentence)
    show_cautions(advice, shown)


def show_cautions(advice: Advice, suggestions: Sequence[Suggestion]) -> None:
    for sentence in cautions(advice, suggestions):
        terminal.paragraph(sentence, style=terminal.YELLOW)


def show_suggestions(position: Position, suggestions: Sequence[Suggestion]) -> None:
    count = len(position.candidates)
    columns = {Column("guess", "left"): [s.guess for s in suggestions]}
    if any(s.wins is not None for s in suggestions):
        wins = [count if s.wins is None and s.total else s.wins for s in suggestions]
        columns[Column("wins")] = ["-" if won is None else f"{won:,}/{count:,}" for won in wins]
        if position.weights:
            chances = [1 if s.chance is None and s.total else s.chance for s in suggestions]
            columns[Column("chance", spare=1)] = [figure(chance, ".1%") for chance in chances]
    columns |= {
        Column("worst"): [figure(s.worst) for s in suggestions],
        Column("mean", spare=1): [figure(s.mean, ".4f") for s in suggestions],
        Column("total", spare=4): [figure(s.total) for s in suggestions],
        Column("bits", spare=3): [figure(s.bits, ".3f") for s in suggestions],
        Column("groups", spare=6): [figure(s.groups) for s in suggestions],
        Column("largest", spare=5): [figure(s.largest_group) for s in suggestions],
        Column("candidate", "left", 2): ["yes" if s.is_candidate else "no" for s in suggestions],
    }
    show_columns(columns)
