"""Grading a game: what each guess cost against best play, and how kind the answer was."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from wordsieve.game import Clue, Game, Mode, Position
from wordsieve.messages import Message
from wordsieve.results import Table
from wordsieve.reviews.grading import Grade, grade, round_down, skill
from wordsieve.reviews.luck import luck_of
from wordsieve.reviews.remarks import remarks
from wordsieve.reviews.story import Judged, is_lost, skill_reason, verdict
from wordsieve.reviews.transcript import transcribe
from wordsieve.reviews.worth import has_no_sure_win, weigh
from wordsieve.solver.play import Playthrough, play
from wordsieve.solver.settings import Options
from wordsieve.solver.weighing import take_weights

if TYPE_CHECKING:
    from typing_extensions import Unpack

_FEW = 12  # Words that a turn shows.
_ROW = (
    "guess",
    "pattern",
    "grade",
    "candidates",
    "candidates_after",
    "bits",
    "bits_got",
    "best_guess",
    "familiar_guess",
    "cost",
    "skill",
    "luck",
    "proven",
    "skill_reason",
)


@dataclass(frozen=True)
class Turn:
    """One guess, graded.

    `bits` is the information that the guess could expect, and `bits_got` what it got: None where
    the answer was not among the candidates. `total` and `best_total` are the guesses still to be
    made after playing `guess` or `best_guess`, summed over the candidates; `limit_lifted` says that
    they ignore the guess limit, because one of the two cannot keep to it. `cost` is their
    difference per candidate, and is exact if `proven`. `wins` and `best_wins` are the candidates
    that each can win within the limit, where that is known.

    Where there were few candidates, `remaining` has them, and `split` and `best_split` group them
    by the two guesses' patterns. `familiar_guess` is the best familiar word, if `best_guess` is
    not one.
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
    grade: Grade
    remarks: tuple[str, ...]
    wins: int | None
    best_wins: int | None
    remaining: tuple[str, ...] | None
    split: dict[str, tuple[str, ...]] | None = field(hash=False)
    best_split: dict[str, tuple[str, ...]] | None = field(hash=False)
    familiar_guess: str | None
    familiar_cost: float | None

    def to_dict(self) -> dict[str, Any]:
        return {name: _plain(value) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Review(Table):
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
    objective: str
    verdict: str
    lost: bool
    """Whether the limit passed without a win, even if the game was then played out and `won`."""
    turning_point: int | None
    """The number on the board of the last guess that had a sure win in hand, and left none."""

    @property
    def cost(self) -> float:
        """The expected extra guesses of all the turns together."""
        return sum(turn.cost for turn in self.turns)

    @property
    def skill(self) -> float:
        """The mean skill of the turns; 100 only if each is."""
        return round_down(sum(turn.skill for turn in self.turns) / len(self.turns))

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
            "objective": self.objective,
            "answer": self.answer,
            "won": self.won,
            "lost": self.lost,
            "verdict": self.verdict,
            "turning_point": self.turning_point,
            "cost": self.cost,
            "skill": self.skill,
            "luck": self.luck,
            "proven": self.proven,
            "turns": [turn.to_dict() for turn in self.turns],
            "solver": self.solver.to_dict() if self.solver else None,
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        return [
            {name: getattr(turn, name) for name in _ROW} | {"remarks": " ".join(turn.remarks)}
            for turn in self.turns
        ]

    def _caption(self) -> str:
        return self.verdict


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
    given = position.start() if isinstance(position, Game) else position
    weighed, notes_on_weights = take_weights(given.game, options)
    game = transcribe(Position(weighed, given.clues), guesses, answer, share)
    start, end = game.positions[0], game.positions[-1]
    judged = [_judge(before, after, options) for before, after in pairwise(game.positions)]
    turns = tuple(map(_turn, game.positions, judged))

    graded = game.positions[:-1] if end.won else game.positions  # No pool is used after a win.
    notes = [*notes_on_weights, *game.notes, *(note for step in graded for note in step.notes)]
    if end.won and game.answer not in graded[-1].candidates:
        notes.append(
            f"{game.answer} is not on the answer list of {end.game.label}, "
            "so the winning guess is graded with it among the candidates"
        )
    if options.get("familiar"):
        notes.append("the best guess, and the play that follows each guess, keep to familiar words")
    if not all(turn.proven for turn in turns):
        notes.append("some grades are not proven: they rest on the best play that was found")
    solver = None
    if game.answer and start.game.is_legal(game.answer):
        solver = play(start, game.answer, **options)
        new = (note for note in solver.notes if note not in (*notes, *end.notes))
        notes += [Message("in the solver's game, ", note) for note in new]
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
        objective=options.get("objective", "total"),
        verdict=verdict(judged, game.answer),
        lost=is_lost(end),
        turning_point=max((turn.number for turn in judged if turn.left_no_sure_win), default=None),
    )


def _judge(before: Position, after: Position, options: Options) -> Judged:
    word = after.clues[-1].word
    unlisted_win = after.won and word not in before.candidates
    choice = weigh(
        before._admitting(word, candidate=True) if unlisted_win else before, word, options
    )
    # Where the pool has to widen, the win was never sure, and the guess is not to blame.
    expected = after.candidates[0] in before.candidates
    at_risk = expected and choice.best.sure and not choice.played.sure
    left_no_sure_win = at_risk and has_no_sure_win(after, options)
    return Judged(choice, after, grade(choice, left_no_sure_win), left_no_sure_win)


def _turn(before: Position, judged: Judged) -> Turn:
    choice, after = judged.choice, judged.after
    position, played, best, familiar = choice.position, choice.played, choice.best, choice.familiar
    luck, few = luck_of(position, after), len(position.candidates) <= _FEW
    return Turn(
        guess=played.guess,
        pattern=after.clues[-1].pattern,
        candidates=len(position.candidates),
        candidates_after=0 if after.won else len(after.candidates),
        widened=before.widened,
        bits=luck.bits,
        bits_got=luck.bits_got,
        best_guess=best.guess,
        total=played.total,
        best_total=best.total,
        limit_lifted=choice.lifted,
        cost=choice.cost(played),
        skill=skill(choice),
        luck=luck.luck,
        proven=choice.proven,
        skill_reason=skill_reason(judged),
        luck_reason=luck.reason,
        grade=judged.grade,
        remarks=remarks(choice, judged.grade),
        wins=played.wins,
        best_wins=best.wins,
        remaining=position.candidates if few else None,
        split=_split(position, played.guess) if few else None,
        best_split=_split(position, best.guess) if few else None,
        familiar_guess=familiar.guess if familiar else None,
        familiar_cost=choice.cost(familiar) if familiar else None,
    )


def _split(position: Position, guess: str) -> dict[str, tuple[str, ...]]:
    return dict(sorted(position.split(guess).items(), key=lambda group: -len(group[1])))


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return list(value) if isinstance(value, tuple) else value
