"""The sentences that the terminal, the page and Python share. Each states only what is proved."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.analysis.grading import GRADES, Grade, gambles
from wordsieve.analysis.remarks import probe
from wordsieve.analysis.worth import Choice, Worth, beats
from wordsieve.game import Position
from wordsieve.messages import counted
from wordsieve.solver import Advice, Suggestion


class Judged(NamedTuple):
    """A turn, its grade, and the position that it led to."""

    choice: Choice
    after: Position
    grade: Grade
    left_no_sure_win: bool

    @property
    def number(self) -> int:
        return len(self.after.clues)


def caution(advice: Advice, suggestion: Suggestion) -> str | None:
    """A warning, if `suggestion` may lose a game that the first one of `advice` always wins."""
    wins, count = suggestion.wins, advice.candidates
    if not advice.assured or wins is None or wins == count:
        return None
    record = f"wins {wins:,} of {count:,} within the limit"
    if suggestion.proven:
        return f"{suggestion.guess} can lose a game that is a sure win: it {record}."
    return f"{suggestion.guess} may lose a game that is a sure win: the best play found {record}."


def purpose(advice: Advice, suggestion: Suggestion) -> str | None:
    """Why a word that goes against the clues is worth playing."""
    position, word = advice.position, suggestion.guess
    if suggestion.groups == 1 or all(clue.fits(word) for clue in position.clues):
        return None
    return f"{word} cannot be the answer, but it {probe(position, word)}."


def skill_reason(turn: Judged) -> str:
    choice = turn.choice
    played, best = choice.played, choice.best
    if turn.left_no_sure_win:
        odds = f"it wins {_record(choice)}" if choice.risk(played) else _left(turn.after)
        return f"It gave up a sure win: {odds}, and {_always_wins(choice)}."
    if gambles(choice):
        return f"It gambled a sure win: it wins {_record(choice)}, and {_always_wins(choice)}."
    if played == best:
        return "No guess does better." if choice.proven else "No better guess was found."
    if not beats(best, played):
        return f"As good as {best.guess}, the best{'' if choice.proven else ' found'}."
    if choice.risk(played) and not best.sure:
        return f"It {_wins_less(choice)}."
    reason = _means(choice) if choice.cost(played) else ""
    if choice.risk(played):
        reason += (
            f" It got away with a small risk: it wins {_record(choice)}, and {best.guess} all."
        )
    return reason.strip()


def verdict(turns: Sequence[Judged], answer: str | None) -> str:
    """The result, and then the guess that mattered most."""
    return f"{_result(turns[-1].after, answer)} {_lesson(turns, answer)}"


def is_lost(position: Position) -> bool:
    left = position.guesses_left
    return left is not None and left < (0 if position.won else 1)


def _result(end: Position, answer: str | None) -> str:
    mode, taken = f"in {end.game.mode} mode", counted(len(end.clues), "guess", "guesses")
    if end.won and is_lost(end):
        return f"Lost {mode}: {answer} took {taken}, and the limit is {end.game.max_guesses}."
    if end.won:
        return f"Won {mode}: {answer} took {taken}."
    state = f"Lost {mode}" if is_lost(end) else f"Unfinished after {taken} {mode}"
    if answer:
        return f"{state}: the answer was {answer}."
    if len(end.candidates) == 1:
        return f"{state}: only {end.candidates[0]} still fits."
    return f"{state}: {len(end.candidates):,} words still fit."


def _lesson(turns: Sequence[Judged], answer: str | None) -> str:
    for turn in reversed(turns):
        if turn.left_no_sure_win:
            loss = f"{_left(turn.after)}, and {_always_wins(turn.choice)}"
            return f"The turning point was {_name(turn)}: {loss}."
    turn = max(turns, key=_harm)
    choice = turn.choice
    if turn.grade == "best":
        if not all(turn.choice.proven for turn in turns):
            return "No better guess was found at any turn."
        if not is_lost(turns[-1].after):
            return "No guess could have been better."
        listed = answer is None or answer in choice.position.candidates
        cause = "there was never a sure win" if listed else "the answer is not on the answer list"
        return f"No guess could have been better: {cause}."
    opening = (
        f"The costliest was {_name(turn)}"
        if len(turns) > 1
        else f"The one guess was {choice.played.guess}"
    )
    if gambles(choice):
        return f"{opening}: it gambled a sure win, and {_always_wins(choice)}."
    if choice.risk(choice.played) and not (choice.best.sure and choice.cost(choice.played)):
        return f"{opening}: it {_wins_less(choice)}."
    saves = "would have saved" if choice.proven else "seems to save about"
    saving = _figure(choice.cost(choice.played))
    return (
        f"{opening}: {choice.best.guess} {saves} {saving} guesses on average{_or_familiar(choice)}."
    )


def _harm(turn: Judged) -> tuple[int, float, float]:
    choice = turn.choice
    return GRADES.index(turn.grade), choice.risk(choice.played), choice.cost(choice.played)


def _name(turn: Judged) -> str:
    return f"guess {turn.number}, {turn.choice.played.guess}"


def _left(after: Position) -> str:
    left = after.guesses_left
    guesses = f"for {counted(left, 'guess', 'guesses')}" if left else "and no guess"
    return f"it left {counted(len(after.candidates), 'word')} {guesses}"


def _record(choice: Choice) -> str:
    return f"{choice.played.wins:,} of {len(choice.position.candidates):,} within the limit"


def _wins_less(choice: Choice) -> str:
    return f"wins {_record(choice)}, against {choice.best.wins:,} for {choice.best.guess}"


def _always_wins(choice: Choice) -> str:
    familiar = choice.familiar
    also = f", as does the more familiar {familiar.guess}" if familiar and familiar.sure else ""
    return f"{choice.best.guess} always wins{also}"


def _means(choice: Choice) -> str:
    played, best, familiar = choice.played, choice.best, choice.familiar
    digits = max(3, len(str(choice.weight)))  # Enough to show a difference of one in the total.

    def mean(worth: Worth) -> str:
        return f"{worth.total / choice.weight:.{min(digits, 6)}f}"

    subject = "It takes" if choice.proven else "By the best play found, it takes"
    text = f"{subject} {mean(played)} guesses on average from here, "
    text += f"against {mean(best)} for {best.guess}"
    if familiar and beats(familiar, played):
        return f"{text} and {mean(familiar)} for the more familiar {familiar.guess}."
    if familiar and familiar.proven and choice.proven:
        return f"{text}, but no familiar word does better."
    return f"{text}."


def _or_familiar(choice: Choice) -> str:
    familiar = choice.familiar
    if not familiar or not beats(familiar, choice.played) or familiar.total >= choice.played.total:
        return ""
    saving = _figure((choice.played.total - familiar.total) / choice.weight)
    return (
        f", and the more familiar {familiar.guess} {saving if choice.cost(familiar) else 'as many'}"
    )


def _figure(guesses: float) -> str:
    return f"{guesses:.2f}" if guesses >= 0.05 else f"{guesses:.1g}"
