"""Grading a game: what each guess cost against best play, and how kind the answer was."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from wordsieve.analysis.transcript import transcribe
from wordsieve.game import Clue, Game, Mode, Position
from wordsieve.solver import TIME_LIMIT, Playthrough, Suggestion, assess, play, solve, suggest
from wordsieve.trees import Tally

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.solver import Options


@dataclass(frozen=True)
class Turn:
    """One guess, graded.

    `bits` is the information that the guess could expect, and `bits_got` what it got: None where
    the answer was not among the candidates. `total` and `best_total` are the guesses still to be
    made after playing `guess` or `best_guess`, summed over the candidates; `limit_lifted` says that
    they ignore the guess limit, because one of the two cannot keep to it. `cost` is their
    difference per candidate, and is exact if `proven`.
    """

    guess: str
    pattern: str
    candidates: int
    candidates_after: int
    widened: bool
    bits: float
    bits_got: float | None
    best_guess: str
    total: int
    best_total: int
    limit_lifted: bool
    cost: float
    skill: float
    luck: float
    proven: bool
    skill_reason: str
    luck_reason: str

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


@dataclass(frozen=True)
class Review:
    """A graded game. `answer` and `solver`, its game from the same start, may be unknown."""

    label: str
    mode: Mode
    max_guesses: int | None
    clues: tuple[Clue, ...]
    """The clues before the first graded guess."""
    answer: str | None
    won: bool
    turns: tuple[Turn, ...]
    solver: Playthrough | None
    notes: tuple[str, ...]

    @property
    def cost(self) -> float:
        """The expected extra guesses of all the turns together."""
        return sum(turn.cost for turn in self.turns)

    @property
    def skill(self) -> float:
        """The mean skill of the turns; 100 only if each is."""
        return _round_down(sum(turn.skill for turn in self.turns) / len(self.turns))

    @property
    def luck(self) -> float:
        """The mean luck of the turns."""
        return sum(turn.luck for turn in self.turns) / len(self.turns)

    @property
    def proven(self) -> bool:
        return all(turn.proven for turn in self.turns)

    def to_dict(self) -> dict[str, Any]:
        return {
            "list": self.label,
            "mode": self.mode,
            "max_guesses": self.max_guesses,
            "clues": [str(clue) for clue in self.clues],
            "answer": self.answer,
            "won": self.won,
            "cost": self.cost,
            "skill": self.skill,
            "luck": self.luck,
            "proven": self.proven,
            "turns": [turn.to_dict() for turn in self.turns],
            "solver": self.solver.to_dict() if self.solver else None,
            "notes": list(self.notes),
        }


def review(
    position: Position | Game,
    guesses: Iterable[str | Clue] | str,
    *,
    answer: str | None = None,
    share: str | None = None,
    **options: Unpack[Options],
) -> Review:
    """Grade `guesses`, played from `position` or from the start of a game.

    Each guess is a word or a clue. Words need their colours from somewhere: from `answer`, from
    `share`, a pasted share text, or else from the last guess, which is then taken as the answer.
    """
    game = transcribe(position, guesses, answer, share)
    start, end = game.positions[0], game.positions[-1]
    turns = tuple(
        _grade(before, after, options)
        for before, after in zip(game.positions, game.positions[1:], strict=False)
    )
    notes = [*game.notes, *(note for step in game.positions for note in step.notes)]
    if not all(turn.proven for turn in turns):
        notes.append("some grades are not proven: they rest on the best play that was found")
    solver = play(start, game.answer, **options) if game.answer else None
    if solver:
        notes += [f"in the solver's game, {note}" for note in solver.notes if note not in notes]
    return Review(
        label=start.game.label,
        mode=start.game.mode,
        max_guesses=start.game.max_guesses,
        clues=start.clues,
        answer=game.answer,
        won=end.won,
        turns=turns,
        solver=solver,
        notes=tuple(dict.fromkeys(notes)),
    )


@dataclass(frozen=True)
class _Worth:
    """What a guess leads to: the candidates that it wins within the limit, and its total."""

    guess: str
    wins: int
    total: int
    proven: bool


def _grade(before: Position, after: Position, options: Options) -> Turn:
    clue, count = after.clues[-1], len(before.candidates)
    advice = suggest(before, top=1, **options)
    rivals, allowing = [advice[0]], _allowing(before, clue.word)
    if clue.word != advice[0].guess:
        rivals.append(assess(allowing, clue.word, **options))
    worths = [_Worth(s.guess, count, s.total, s.proven) for s in rivals if s.total is not None]
    if lifted := len(worths) < len(rivals):
        places = zip((before, allowing), rivals, strict=False)
        worths = [_lift_limit(place, rival, options) for place, rival in places]
    proven = advice.proven and all(worth.proven for worth in worths)
    best, played = worths[0], worths[-1]
    if (-played.wins, played.total) < (-best.wins, best.total):
        best = played  # A search that was cut short can miss it, and none tries an unlisted word.

    is_best = (played.wins, played.total) == (best.wins, best.total)
    groups = before.split(clue.word)
    left = 0 if after.won else len(after.candidates)
    luck, luck_reason = _luck(
        [0 if pattern == "G" * len(pattern) else len(words) for pattern, words in groups.items()],
        left,
        widened=clue.pattern not in groups,
    )
    return Turn(
        guess=clue.word,
        pattern=clue.pattern,
        candidates=count,
        candidates_after=left,
        widened=before.widened,
        bits=rivals[-1].bits,
        bits_got=math.log2(count / len(groups[clue.pattern])) if clue.pattern in groups else None,
        best_guess=best.guess,
        total=played.total,
        best_total=best.total,
        limit_lifted=lifted,
        cost=max(played.total - best.total, 0) / count,
        skill=100.0 if is_best else min(_round_down(100 * best.total / played.total), 99.9),
        luck=luck,
        proven=proven,
        skill_reason=_explain_skill(played, best, count, proven),
        luck_reason=luck_reason,
    )


def _allowing(position: Position, word: str) -> Position:
    """The position with the same candidates, in a game whose guess list has `word`."""
    game = position.game
    if game.is_legal(word):
        return position
    guesses = tuple(sorted((*game.guesses, word)))
    wider = replace(game, name=None, answers=position.candidates, excluded=(), guesses=guesses)
    return Position(wider, position.clues)


def _lift_limit(position: Position, suggestion: Suggestion, options: Options) -> _Worth:
    """The worth of a guess by its total with no limit. A one-step strategy has no other."""
    free = Position(position.game.with_rules(max_guesses=None), position.clues)
    options = {"time_limit": TIME_LIMIT, **options}
    solution = solve(free, opener=suggestion.guess, **options)
    if suggestion.total is not None:
        wins = solution.answers
    elif suggestion.wins is not None:
        wins = suggestion.wins
    else:
        wins = solution.answers - Tally(solution.distribution, position.guesses_left).over_limit
    return _Worth(suggestion.guess, wins, solution.total, suggestion.proven and solution.proven)


def _round_down(percentage: float) -> float:
    return math.floor(percentage * 10 + 1e-9) / 10


def _explain_skill(played: _Worth, best: _Worth, count: int, proven: bool) -> str:
    if played == best:
        return "No guess does better." if proven else "No better guess was found."
    mean, best_mean = played.total / count, best.total / count
    if played.wins < best.wins:
        safer = "always wins" if best.wins == count else f"wins {best.wins:,} of {count:,}"
        return f"It risks the game: {best.guess} {safer} within the limit, and this does not."
    if played.total == best.total:
        return f"As good as {best.guess}, the best{'' if proven else ' found'}."
    digits = max(3, len(str(count)))  # Enough to show a difference of one guess in the total.
    return (
        f"It takes {mean:.{digits}f} guesses on average from here, "
        f"against {best_mean:.{digits}f} for {best.guess}."
    )


def _luck(sizes: Sequence[int], left: int, widened: bool) -> tuple[float, str]:
    """Luck and its sentence. `sizes` are the groups that the guess could leave, 0 for a win."""
    count = sum(size or 1 for size in sizes)
    larger = sum(size for size in sizes if size > left)
    equal = sum(size or 1 for size in sizes if size == left)
    if equal == count and not widened:
        reason = "No luck was involved: " + (
            "only one word fitted." if left == 0 else f"any candidate would have left {left:,}."
        )
    elif left == 0:
        reason = f"It won, at 1 chance in {count:,}." if equal else "It won, with an unlisted word."
    elif widened:
        reason = f"No candidate gives these colours, and {left:,} from a wider pool fit them."
    else:
        reason = (
            f"It left {left:,} of {count:,} words. With {larger:,} of them as the answer it would "
            f"have left more; with {count - larger - equal:,}, fewer."
        )
    return 100 * (larger + equal / 2) / count, reason
