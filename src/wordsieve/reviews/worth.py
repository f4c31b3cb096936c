"""What the solver makes of a guess that was played, beside the best one in its place."""

from dataclasses import replace
from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.solver.settings import Options
from wordsieve.solver.solve import solve
from wordsieve.solver.suggest import TIME_LIMIT, Suggestion, assess, suggest


class Worth(NamedTuple):
    """What a guess leads to, by the best play found after it.

    `wins` candidates, with `chance` of the weight, are won within the limit. Unless the objective
    is wins, both are None where they are not `settled`: a search that was cut short is no evidence
    that a guess loses. `worst` is known only under the objective of that name.
    """

    guess: str
    total: int
    wins: int | None
    chance: float | None
    settled: bool
    worst: int | None
    proven: bool

    @property
    def sure(self) -> bool:
        return self.chance == 1

    def beats(self, other: "Worth") -> bool:
        """Wins come first, then the worst case, each where both are known; then the total."""
        if self.chance is not None and other.chance is not None and self.chance != other.chance:
            return self.chance > other.chance
        if self.worst and other.worst and self.worst != other.worst:
            return self.worst < other.worst
        return self.total < other.total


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
        return sum(self.position.weights or ()) or len(self.position.candidates)

    @property
    def risk(self) -> float:
        """The chance of winning that was thrown away."""
        if self.played.chance is None or self.best.chance is None:
            return 0
        return self.best.chance - self.played.chance

    @property
    def stretch(self) -> int:
        """How much longer the worst case became."""
        return self.played.worst - self.best.worst if self.played.worst and self.best.worst else 0

    def cost(self, worth: Worth) -> float:
        """The extra guesses to expect, against the best."""
        return max(worth.total - self.best.total, 0) / self.weight


def weigh(position: Position, word: str, options: Options) -> Choice:
    """`word` beside the best guess at `position`, as if it were legal."""
    advice = suggest(position, top=1, **options)
    known = {s.guess: (position, s) for s in (advice[0], advice.best_familiar) if s}
    if word not in known:
        allowing = position if position.game.is_legal(word) else position._admitting(word)
        known[word] = allowing, assess(allowing, word, **options)
    lifted = None in (advice[0].total, known[word][1].total)
    worths = {guess: _worth(*found, lifted, options) for guess, found in known.items()}
    best, played = worths[advice[0].guess], worths[word]
    familiar = worths[advice.best_familiar.guess] if advice.best_familiar else None
    proven = advice.proven and best.proven and played.proven
    # A search that was cut short can miss a better word, and none tries an unlisted one.
    for other in filter(None, (played, familiar)):
        best = other if other.beats(best) else best
    if familiar and best.guess in position.game.familiar:
        familiar = None
    return Choice(position, played, best, familiar, lifted, proven)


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
    guess, total, proven = suggestion.guess, suggestion.total, suggestion.proven
    count, left = len(position.candidates), position.guesses_left
    wins, chance = (suggestion.wins, suggestion.chance) if total is None else (count, 1.0)
    if lifted or total is None:  # A one-step strategy gives no total until its tree is built.
        free = Position(position.game.with_rules(max_guesses=None), position.clues)
        plain: Options = {"time_limit": TIME_LIMIT, **options, "objective": "total"}
        solution = solve(free, opener=guess, **plain)
        total, proven = solution.total, proven and solution.proven
        tally = replace(solution._tally, guesses_left=left)
        if chance is None or tally.weight_won / tally.weight > chance:
            wins, chance = tally.wins, tally.weight_won / tally.weight
    settled = suggestion.proven or chance == 1
    if left is not None and left <= 0:
        wins, chance = 0, 0.0
    elif not settled and options.get("objective") != "wins":
        wins = chance = None
    return Worth(guess, total, wins, chance, settled, suggestion.worst if proven else None, proven)
