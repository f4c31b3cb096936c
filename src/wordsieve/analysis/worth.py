"""What the solver makes of a guess that was played, beside the best one in its place."""

from __future__ import annotations

from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.solver import TIME_LIMIT, Options, Suggestion, assess, solve, suggest


class Worth(NamedTuple):
    """What a guess leads to, by the best play found after it. `proven` speaks of `total`.

    `wins` candidates, with `chance` of the weight, can be won within the limit. Both are None
    where a search neither won them all nor finished, so that a loss is never a guess of ours.
    """

    guess: str
    total: int
    wins: int | None
    chance: float | None
    proven: bool

    @property
    def sure(self) -> bool:
        return self.chance == 1


class Choice(NamedTuple):
    """A turn at `position`. `familiar` is the best familiar word, where `best` is not one.

    The totals ignore the limit if `lifted`, since one of the guesses cannot keep to it.
    """

    position: Position
    played: Worth
    best: Worth
    familiar: Worth | None
    lifted: bool
    proven: bool

    @property
    def weight(self) -> int:
        return len(self.position.candidates)

    def cost(self, worth: Worth) -> float:
        """The extra guesses to expect, against the best."""
        return max(worth.total - self.best.total, 0) / self.weight

    def risk(self, worth: Worth) -> float:
        """The chance of winning that is thrown away, against the best."""
        if worth.chance is None or self.best.chance is None:
            return 0
        return max(self.best.chance - worth.chance, 0)


def beats(one: Worth, other: Worth) -> bool:
    """Wins come first, where both are known, and then the total."""
    if one.chance is not None and other.chance is not None and one.chance != other.chance:
        return one.chance > other.chance
    return one.total < other.total


def weigh(position: Position, word: str, options: Options) -> Choice:
    """`word` beside the best guess at `position`, as if it were legal."""
    advice = suggest(position, top=1, **options)
    rivals = {advice[0].guess: (position, advice[0])}
    if word not in rivals:
        allowing = position if position.game.is_legal(word) else position.admitting(word)
        rivals[word] = allowing, assess(allowing, word, **options)
    lifted = any(suggestion.total is None for _, suggestion in rivals.values())
    worths = {guess: _worth(*rival, lifted, options) for guess, rival in rivals.items()}
    best, played = worths[advice[0].guess], worths[word]
    proven = advice.proven and best.proven and played.proven
    # A search that was cut short can miss a better word, and none tries an unlisted one.
    return Choice(position, played, played if beats(played, best) else best, None, lifted, proven)


def has_no_sure_win(position: Position, options: Options) -> bool:
    """Whether it is proved that every way to play on can lose."""
    left = position.guesses_left
    if position.won or left is None or len(position.candidates) <= left:
        return False
    if left <= 1:
        return True
    advice = suggest(position, top=1, **options)
    return advice.proven and advice.assured is False


def _worth(position: Position, suggestion: Suggestion, lifted: bool, options: Options) -> Worth:
    count, left = len(position.candidates), position.guesses_left
    total, proven = suggestion.total, suggestion.proven
    wins = count if total is not None else suggestion.wins if proven else None
    if lifted or total is None:  # A one-step strategy gives no total until its tree is built.
        free = Position(position.game.with_rules(max_guesses=None), position.clues)
        options = {"time_limit": TIME_LIMIT, **options}
        solution = solve(free, opener=suggestion.guess, **options)
        total, proven = solution.total, proven and solution.proven
        if left is None or solution.worst <= left:
            wins = count
    if left is not None and left <= 0:
        wins = 0
    return Worth(suggestion.guess, total, wins, None if wins is None else wins / count, proven)
