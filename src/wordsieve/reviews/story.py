"""The sentences of a review: its verdict, and why each turn has its skill.

Each states as fact only what is proved.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.messages import counted
from wordsieve.reviews.coaching import record, rounded
from wordsieve.reviews.grading import GRADES, Grade, gambles
from wordsieve.reviews.worth import Choice, Worth


class Judged(NamedTuple):
    """A turn, its grade, and the position that it led to."""

    choice: Choice
    after: Position
    grade: Grade
    left_no_sure_win: bool

    @property
    def number(self) -> int:
        return len(self.after.clues)


def verdict(turns: Sequence[Judged], answer: str | None) -> str:
    """The result, and then the guess that mattered most."""
    return f"{_result(turns[-1].after, answer)} {_lesson(turns, answer)}"


def skill_reason(turn: Judged) -> str:
    choice = turn.choice
    played, best = choice.played, choice.best
    if turn.left_no_sure_win:
        odds = _record(choice) if choice.risk and played.settled else _left(turn.after)
        return f"It gave up a sure win: it {odds}, and {_always_wins(choice)}."
    if gambles(choice):
        return f"It gambled a sure win: it {_record(choice)}, and {_always_wins(choice)}."
    if played == best:
        return "No guess does better." if choice.proven else "No better guess was found."
    if not best.beats(played):
        return f"As good as {best.guess}, the best{'' if choice.proven else ' found'}."
    it = "It" if choice.proven else "By the best play found, it"
    if _is_small_risk(choice):
        odds = f"it {_record(choice)}, and {best.guess} always wins"
        risk = f"It got away with a small risk: {odds}."
        return f"{it} {_means(choice)}. {risk}" if choice.cost(played) else risk
    return f"{it} {_shortfall(choice) or _means(choice)}."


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
            loss = f"it {_left(turn.after)}, and {_always_wins(turn.choice)}"
            return f"The turning point was {_name(turn)}: {loss}."
    turn = max(turns, key=_harm)
    if turn.grade == "best":
        return _praise(turns, answer)
    if len(turns) == 1:
        return f"The one guess was {turn.choice.played.guess}: {_fault(turn.choice)}."
    return f"The costliest was {_name(turn)}: {_fault(turn.choice)}."


def _harm(turn: Judged) -> tuple[int, float, float]:
    return GRADES.index(turn.grade), turn.choice.cost(turn.choice.played), turn.choice.risk


def _praise(turns: Sequence[Judged], answer: str | None) -> str:
    if not all(turn.choice.proven for turn in turns):
        return "No better guess was found at any turn."
    end = turns[-1].after
    if not is_lost(end):
        return "No guess could have been better."
    listed = (answer or end.candidates[0]) in end.game.answers
    cause = "there was never a sure win" if listed else "the answer is not on the answer list"
    return f"No guess could have been better: {cause}."


def _fault(choice: Choice) -> str:
    played, best, familiar = choice.played, choice.best, choice.familiar
    if gambles(choice):
        return f"it gambled a sure win, and {_always_wins(choice)}"
    if (shortfall := _shortfall(choice)) and not (_is_small_risk(choice) and choice.cost(played)):
        return f"{'' if choice.proven else 'by the best play found, '}it {shortfall}"
    saves = "would have saved" if choice.proven else "seems to save about"
    text = f"{best.guess} {saves} {rounded(choice.cost(played))} guesses on average"
    if not (familiar and familiar.beats(played) and familiar.total < played.total):
        return text
    if not choice.cost(familiar):
        return f"{text}, and the more familiar {familiar.guess} as many"
    saving = rounded(choice.cost(played) - choice.cost(familiar))
    return f"{text}, and the more familiar {familiar.guess} {saving}"


def _is_small_risk(choice: Choice) -> bool:
    return bool(choice.risk) and choice.best.sure and choice.played.settled


def _shortfall(choice: Choice) -> str | None:
    """Where the guess is behind in its wins or its worst case, to follow "it"."""
    if choice.risk and choice.position.weights:
        return f"{_record(choice)}, {_against(choice, lambda worth: worth.chance, '.2%')}"
    if choice.risk:
        return f"{_record(choice)}, {_against(choice, lambda worth: worth.wins, ',')}"
    if choice.stretch:
        against = _against(choice, lambda worth: worth.worst, "")
        return f"can take {choice.played.worst} guesses from here, {against}"
    return None


def _means(choice: Choice) -> str:
    def mean(worth: Worth) -> float:
        return worth.total / choice.weight

    # Enough places to show a difference of one guess in the total.
    form = f".{min(max(3, len(str(choice.weight))), 6)}f"
    against = _against(choice, mean, form)
    return f"takes {mean(choice.played):{form}} guesses on average from here, {against}"


def _against(choice: Choice, figure: Callable[[Worth], float | None], form: str) -> str:
    """The same figure for the best guess, and for the best familiar word beside an obscure one."""
    best, familiar = choice.best, choice.familiar
    text = f"against {figure(best):{form}} for {best.guess}"
    if not familiar or figure(familiar) is None:
        return text
    if not familiar.beats(choice.played):
        proven = familiar.proven and choice.proven
        return f"{text}, but no familiar word does better" if proven else text
    if figure(familiar) == figure(best):
        return f"{text} or the more familiar {familiar.guess}"
    return f"{text} and {figure(familiar):{form}} for the more familiar {familiar.guess}"


def _always_wins(choice: Choice) -> str:
    familiar = choice.familiar
    also = f", as does the more familiar {familiar.guess}" if familiar and familiar.sure else ""
    return f"{choice.best.guess} always wins{also}"


def _record(choice: Choice) -> str:
    return record(choice.position, choice.played.wins, choice.played.chance)


def _left(after: Position) -> str:
    left = after.guesses_left
    guesses = f"for {counted(left, 'guess', 'guesses')}" if left else "and no guess"
    return f"left {counted(len(after.candidates), 'word')} {guesses}"


def _name(turn: Judged) -> str:
    return f"guess {turn.number}, {turn.choice.played.guess}"
