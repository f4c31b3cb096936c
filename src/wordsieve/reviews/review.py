"""`review`: what each guess of a game cost against best play, and how kind the answers were."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any, overload

from wordsieve.advice.adviser import Adviser, Choice
from wordsieve.advice.play import AnyPlaythrough, playthroughs
from wordsieve.advice.suggest import One, consult
from wordsieve.game import Boards, Game, Position
from wordsieve.game.boards import Start
from wordsieve.game.transcript import Guesses, Step, Transcript, transcribe
from wordsieve.game.typed import Answers
from wordsieve.messages import Message, Word, say
from wordsieve.reviews.grading import Judged, Luck, luck_of, skill
from wordsieve.reviews.remarks import remarks
from wordsieve.reviews.results import (
    AnyReview,
    AnyTurn,
    BoardsReview,
    BoardsTurn,
    Groups,
    Review,
    Turn,
)
from wordsieve.reviews.story import skill_reason, verdict
from wordsieve.solver.settings import POSITION_SECONDS, Options
from wordsieve.system import Unpack

_FEW = 12  # Words that a turn shows.


@overload
def review(  # type: ignore[overload-overlap]
    position: Position | Game,
    guesses: Guesses = (),
    *,
    answer: str | None = None,
    share: str | None = None,
    boards: One = None,
    **options: Unpack[Options],
) -> Review: ...
@overload
def review(
    position: Boards | Game,
    guesses: Guesses = (),
    *,
    answer: Answers | None = None,
    share: str | None = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> BoardsReview: ...
def review(
    position: Start,
    guesses: Guesses = (),
    *,
    answer: Answers | None = None,
    share: str | None = None,
    boards: int | None = None,
    **options: Unpack[Options],
) -> AnyReview:
    """Grade `guesses`, played from `position` or from the start of a game.

    Each guess is a word or a clue. Words take their colours from `answer`, or from `share`, a
    pasted share text. Failing those, on one board, the last guess is taken as the answer.
    """
    return Reviewer(position, boards, options).review(guesses, answer, share)


class Reviewer:
    """Grades games from one start. It remembers the work that they share."""

    def __init__(
        self,
        position: Start,
        boards: int | None,
        options: Options,
        seconds: float | None = POSITION_SECONDS,
    ) -> None:
        self.adviser = consult(position, boards, options, seconds)
        self.start, self.notes, _ = self.adviser.question
        self._objective = options.get("objective", "total")
        self._familiar = bool(options.get("familiar"))
        self._grade = lru_cache(maxsize=2048)(self._grade_anew)
        self._solver = lru_cache(maxsize=8192)(self._solver_anew)

    def review(
        self, guesses: Guesses, answer: Answers | None = None, share: str | None = None
    ) -> AnyReview:
        return self.grade(transcribe(self.start, guesses, answer, share))

    def prepare(self, games: Sequence[Transcript]) -> None:
        """Does the work that these games share. Another thread may meanwhile grade earlier ones."""
        steps = (step for game in games for step in game.steps if step.is_coloured)
        self.adviser.prepare(self.start, ((step.before, step.word) for step in steps))
        if len(self.start.positions) == 1:  # The solver's own games then come from one tree.
            self.adviser.plan(self.start, (), [(a,) for game in games for a in game.answers if a])

    def grade(self, game: Transcript) -> AnyReview:
        end = game.steps[-1].after
        # Where an answer is not known, it is one of the words that are left.
        truth = [word or end.positions[b].candidates[0] for b, word in enumerate(game.answers)]
        graded = [*(_graded_on(step, game.start) for step in game.steps), end]
        judged, turns = [], []
        for step, at, then in zip(game.steps, graded, graded[1:], strict=False):
            foreseen = all(truth[board] in at._likelihoods[board] for board in at._open)
            marks, turn = self._grade(step, at, then, foreseen, game.start.game.max_guesses)
            judged.append(marks)
            turns.append(turn)
        is_known = all(word and end.game._may_be_answer(word) for word in game.answers)
        solver = self._solver(game.start, game.answers) if is_known else None
        shared: dict[str, Any] = {
            "_at": game.start,
            "_answers": game.answers,
            "won": end.won,
            "lost": game.is_lost,
            "verdict": verdict(game, judged, self.adviser.rival),
            "turning_point": max((t.number for t in judged if t.left_no_sure_win), default=None),
            "turns": tuple(turns),
            "solver": solver,
            "notes": tuple(dict.fromkeys(self._notes(game, turns, solver))),
        }
        if end._are_several:
            return BoardsReview(**shared)
        return Review(**shared, objective=self._objective)

    def _solver_anew(self, start: Boards, answers: tuple[str, ...]) -> AnyPlaythrough:
        return next(playthroughs(self.adviser, start, [answers]))

    def _grade_anew(
        self, step: Step, at: Boards, then: Boards, foreseen: bool, limit: int | None
    ) -> tuple[Judged, AnyTurn]:
        """`at` and `then` are the positions on which this guess and the next are graded."""
        adviser, after = self.adviser, step.after
        choice = adviser.compare(at, step.word) if step.is_coloured else _wasted(adviser, step, at)
        if step.problem and choice.best.guess == step.word:  # It cannot be held up as the best.
            choice = choice._replace(best=_best_at(adviser, at).best)
        knows_limit = bool(at.guesses) or (step.number == 1 and step.is_coloured)
        had_sure_win = foreseen and knows_limit and choice.best.sure
        at_risk = had_sure_win and not choice.played.sure and not after.won
        left_none = at_risk and adviser.has_no_sure_win(after)
        judged = Judged(step.number, choice, after, foreseen, had_sure_win, left_none)
        return judged, _turn(step, judged, then, adviser.rival, limit)

    def _notes(
        self, game: Transcript, turns: Sequence[AnyTurn], solver: AnyPlaythrough | None
    ) -> Iterator[str]:
        last = game.steps[-1]
        positions = [step.before for step in game.steps] + ([] if last.after.won else [last.after])
        notes = [*self.notes, *game.notes, *(note for at in positions for note in at.notes)]
        yield from notes
        if last.before.guesses and _graded_on(last, game.start) is not last.before:
            unlisted = f"is not on the answer list of {game.start.game.label}"
            yield say(
                "{} {}, so the winning guess is graded with it among the candidates",
                Word(last.word),
                unlisted,
            )
        if not game.start.guesses and not game.steps[0].is_coloured:
            yield "the opener is graded as if no turn had been wasted before it"
        if self._familiar:
            yield "the best guess, and the play that follows each guess, keep to familiar words"
        if not all(turn.proven for turn in turns):
            yield "some grades are not proven: they rest on the best play that was found"
        for note in solver.notes if solver else ():
            if note not in (*notes, *last.after.notes):
                yield Message("in the solver's game, ", note)


def _graded_on(step: Step, start: Boards) -> Boards:
    """The position before a guess. A word that solved a board is graded as a candidate of it.

    Before any clue it is always the `start`. One more candidate there, or one guess fewer, would
    need the best opener proved anew, and a single odd game could hold up a batch for hours.
    """
    if not (at := step.before).guesses:
        return start
    for board in at._open:
        if step.after.positions[board].won and step.word not in at._likelihoods[board]:
            admitting = at.positions[board]._admitting(step.word)
            return at._with(
                {b: admitting for b in at._open if at.positions[b] == at.positions[board]}
            )
    return at


def _best_at(adviser: Adviser, at: Boards) -> Choice:
    return adviser.compare(at, adviser.next_guess(at)[0])


def _wasted(adviser: Adviser, step: Step, at: Boards) -> Choice:
    """A turn that got no colours leaves the same choice, with one guess fewer."""
    now = _best_at(adviser, at)
    later = _best_at(adviser, step.after) if at.guesses else now
    best = later.best
    played = best._replace(
        guess=step.word,
        mean=best.mean + 1,
        total=best.total + later.weight,
        worst=best.worst and best.worst + 1,
    )
    if at.guesses_left == 1:
        played = played._replace(chance=0.0, wins=0, settled=True)
    elif not at.guesses:
        played = played._replace(chance=None, wins=None, settled=False)
    lifted = now.lifted or later.lifted
    return now._replace(played=played, proven=now.proven and later.proven, lifted=lifted)


def _turn(step: Step, judged: Judged, then: Boards, rival: str, limit: int | None) -> AnyTurn:
    choice, said = judged.choice, list(remarks(step, judged))
    at, played, best, familiar = choice.at, choice.played, choice.best, choice.familiar
    counts, counts_after = (tuple(map(len, each._likelihoods)) for each in (at, then))
    patterns, lucks = ("",) * len(counts), [Luck()]
    if step.is_coloured:
        patterns, clues = step.after.patterns[-1], [p.clues[-1] for p in step.after.positions]
        lucks = [luck_of(at.positions[b], clues[b], counts_after[b]) for b in at._open]
    got = [luck.bits_got for luck in lucks if luck.bits_got is not None]
    shared: dict[str, Any] = {
        "guess": step.word,
        "grade": judged.grade,
        "problem": step.problem,
        "bits": sum(luck.bits for luck in lucks),
        "bits_got": sum(got) if len(got) == len(lucks) else None,
        "best_guess": best.guess,
        "mean": played.mean,
        "best_mean": best.mean,
        "chance": played.chance,
        "best_chance": best.chance,
        "cost": choice.cost,
        "risk": choice.risk,
        "regret": choice.regret(limit),
        "skill": skill(choice),
        "skill_reason": skill_reason(judged, rival),
        "luck": fmean(luck.luck for luck in lucks),
        "proven": choice.proven,
        "remarks": tuple(remark.sentence for remark in said),
        "habits": tuple(habit for remark in said for habit in remark.habits),
    }
    if at._are_several:
        solves = next((board + 1 for board in at._open if board not in step.after._open), None)
        return BoardsTurn(
            **shared,
            patterns=patterns,
            candidates=counts,
            candidates_after=counts_after,
            solves=solves,
        )
    position, few = at.positions[0], counts[0] <= _FEW
    return Turn(
        **shared,
        pattern=patterns[0],
        candidates=counts[0],
        candidates_after=counts_after[0],
        widened=step.before.positions[0].widened,
        total=played.total,
        best_total=best.total,
        limit_lifted=choice.lifted,
        luck_reason=lucks[0].reason,
        wins=played.wins,
        best_wins=best.wins,
        remaining=position.candidates if few else None,
        split=_split(position, step.word) if few and step.is_coloured else None,
        best_split=_split(position, best.guess) if few else None,
        familiar_guess=familiar.guess if familiar else None,
        familiar_cost=choice.cost_of(familiar) if familiar else None,
    )


def _split(position: Position, guess: str) -> Groups:
    return dict(sorted(position._split(guess).items(), key=lambda group: -len(group[1])))
