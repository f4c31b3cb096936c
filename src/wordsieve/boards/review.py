"""Grading a game of several boards, guess by guess."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import TYPE_CHECKING, Any

from wordsieve.boards.advice import (
    FAINT_RISK,
    assured,
    beside_best,
    heading_of,
    is_doomed,
    is_sure,
    percent,
    place_of,
)
from wordsieve.boards.asking import Question
from wordsieve.boards.counsel import Counsel, Outlook
from wordsieve.boards.play import Answers, Playthrough, play
from wordsieve.boards.position import Boards, is_widened, open_boards, rows_of
from wordsieve.boards.transcript import transcribe
from wordsieve.messages import counted
from wordsieve.results import Table
from wordsieve.reviews.grading import SMALL_RISK, Grade, grade_by_cost, round_down
from wordsieve.reviews.luck import luck_of
from wordsieve.solver.settings import Options, Settings

if TYPE_CHECKING:
    from typing_extensions import Unpack

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Turn:
    """One guess, graded. `patterns` and the counts of candidates have an entry for each board.

    `mean` and `chance` are the guesses to expect and the chance of winning, with this guess.
    They and its `cost` are exact if `proven`. `solves` is a board's number, from 1.
    `bits` are summed over the open boards, and `luck` is their mean.
    """

    guess: str
    patterns: tuple[str, ...]
    candidates: tuple[int, ...]
    candidates_after: tuple[int, ...]
    solves: int | None
    bits: float
    bits_got: float | None
    best_guess: str
    mean: float
    best_mean: float
    chance: float
    best_chance: float
    cost: float
    skill: float
    luck: float
    grade: Grade
    proven: bool
    remarks: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in vars(self).items()}


@dataclass(frozen=True)
class Review(Table):
    """A graded game, from `position` on. `solver` is its own game, if every answer is known."""

    position: Boards
    answers: tuple[str | None, ...]
    won: bool
    lost: bool
    turns: tuple[Turn, ...]
    turning_point: int | None
    solver: Playthrough | None
    notes: tuple[str, ...]

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def skill(self) -> float:
        return round_down(fmean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> float:
        return fmean(turn.luck for turn in self.turns)

    @property
    def proven(self) -> bool:
        return all(turn.proven for turn in self.turns)

    @property
    def verdict(self) -> str:
        """The result, then the turning point or the costliest guess."""
        turns = dict(enumerate(self.turns, len(self.position.guesses) + 1))
        boards, taken = len(self.answers), counted(max(turns), "guess", "guesses")
        if self.won:
            result = f"Solved {boards} boards in {taken}{', over the limit' * self.lost}."
        else:
            solved = self.turns[-1].candidates_after.count(0)
            result = f"Solved {solved} of {boards} boards in {taken}{', and lost' * self.lost}."
        if number := self.turning_point:
            return f"{result} Guess {number}, {turns[number].guess}, gave up a sure win."
        number, worst = max(turns.items(), key=lambda item: item[1].cost)
        if all(turn.grade in ("best", "excellent") for turn in self.turns):
            return f"{result} Every guess was the best or close to it."
        return f"{result} The costliest was guess {number}, {worst.guess}."

    def to_dict(self) -> dict[str, Any]:
        figures = ("won", "lost", "verdict", "turning_point", "cost", "skill", "luck", "proven")
        return {
            **heading_of(self.position),
            "answers": list(self.answers),
            **{name: getattr(self, name) for name in figures},
            "turns": [turn.to_dict() for turn in self.turns],
            "solver": self.solver.to_dict() if self.solver else None,
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        def cell(name: str, value: object) -> object:
            between = " " if name == "remarks" else "/"
            return between.join(map(str, value)) if isinstance(value, tuple) else value

        return [{k: cell(k, v) for k, v in vars(turn).items()} for turn in self.turns]

    def _caption(self) -> str:
        return self.verdict


def review(
    at: Boards,
    guesses: Iterable[str] | str,
    *,
    answer: Answers | None = None,
    share: str | None = None,
    **options: Unpack[Options],
) -> Review:
    """Grade `guesses`: clues, or words whose colours follow from `answer` or from `share`."""
    start, settings, on_weights = Question.of(at, options)
    positions, answers = transcribe(start, guesses, answer, share)
    judged = [_judge(before, after, settings) for before, after in pairwise(positions)]
    turns, end = tuple(turn for turn, _ in judged), positions[-1]
    numbered = enumerate(judged, len(start.guesses) + 1)
    notes = [*on_weights, *(note for position in positions for note in position.notes)]
    if not all(turn.proven for turn in turns):
        notes.append("some grades are not proven: they rest on games played out")
    solver = None
    if all(word and start.game.is_legal(word) for word in answers):
        solver = play(start, list(filter(None, answers)), **options)
    return Review(
        position=start,
        answers=answers,
        won=end.won,
        lost=is_doomed(end),
        turns=turns,
        turning_point=max((number for number, (_, turned) in numbered if turned), default=None),
        solver=solver,
        notes=tuple(dict.fromkeys(notes)),
    )


def _judge(before: Boards, after: Boards, settings: Settings) -> tuple[Turn, bool]:
    """The turn, and whether it had a sure win in hand and left none."""
    word, boards = after.guesses[-1], open_boards(before)
    solved = next((board for board in boards if after.positions[board].won), None)
    at = before if solved is None else _admitting(before, solved, word)
    at.require_candidates()
    counsel = Counsel(at, settings, [word])
    if is_sure(at, word):
        best = played = counsel.best(1)[0]._replace(guess=word)
        proven = True
    else:
        best, played = beside_best(counsel, word)
        proven = played.exact and (counsel.best(1)[0].exact or is_sure(at, best.guess))
    risk = played.loss - best.loss
    if abs(risk) <= (_ROUNDING if played.exact else FAINT_RISK):
        risk = 0
    if (risk, played.mean - best.mean) <= (0, _ROUNDING):
        best, risk = played, 0
    cost = max(played.mean - best.mean, 0)

    gambled = played.exact and best.loss == 0 < played.loss
    turned = gambled and _has_no_sure_win(after, settings)
    grade: Grade = "best" if best is played else grade_by_cost(cost, risk)
    kept = 1 - risk / (1 - best.loss) if risk else 1
    skill = min(round_down(100 * min(best.mean / played.mean, 1) * kept), 99.9)
    luck_on = cache(luck_of)  # Boards may stand alike.
    lucks = [luck_on(at.positions[board], after.positions[board]) for board in boards]
    got = [luck.bits_got for luck in lucks if luck.bits_got is not None]
    turn = Turn(
        guess=word,
        patterns=rows_of(after)[-1],
        candidates=tuple(map(len, at.candidates)),
        candidates_after=tuple(map(len, after.candidates)),
        solves=None if solved is None else solved + 1,
        bits=sum(luck.bits for luck in lucks),
        bits_got=sum(got) if len(got) == len(lucks) else None,
        best_guess=best.guess,
        mean=played.mean,
        best_mean=best.mean,
        chance=1 - played.loss,
        best_chance=1 - best.loss,
        cost=cost,
        skill=100.0 if best is played else skill,
        luck=fmean(luck.luck for luck in lucks),
        grade="blunder" if turned or (gambled and risk > SMALL_RISK) else grade,
        proven=proven,
        remarks=_remarks(at, played, best, risk, admitted=at is not before),
    )
    return turn, turned


def _has_no_sure_win(at: Boards, settings: Settings) -> bool:
    """Where a board's pool has had to widen, the win was never sure, and no guess is to blame."""
    if at.won or not all(at.candidates[b] and not is_widened(at, b) for b in open_boards(at)):
        return False
    return assured(at, Counsel(at, settings).best(1)[0]) is False


def _admitting(at: Boards, board: int, word: str) -> Boards:
    """A word that solved a board is graded as one of its candidates."""
    if word in at.candidates[board]:
        return at
    old = at.positions[board]
    new = old._admitting(word, candidate=True)
    return replace(at, positions=tuple(new if p == old else p for p in at.positions))


def _remarks(
    at: Boards, played: Outlook, best: Outlook, risk: float, *, admitted: bool
) -> tuple[str, ...]:
    remarks = ["It is no listed answer, so it is graded as if it were one."] * admitted
    if best is played:
        return tuple(remarks)
    about = "" if played.exact else "about "
    if risk:
        chances = f"{about}{percent(1 - played.loss)} to win, where {best.guess} gives"
        remarks.append(f"It gives {chances} {percent(1 - best.loss)}.")
    if (cost := played.mean - best.mean) >= 0.005:
        remarks.append(f"It takes {about}{cost:.2f} guesses more than {best.guess}, on average.")
    if is_sure(at, best.guess):
        where = place_of(at, best.guess)
        remarks.append(f"{best.guess} was sure to solve {where}, and its colours come free.")
    return tuple(remarks)
