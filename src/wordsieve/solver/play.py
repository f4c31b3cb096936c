"""`play`: the solver plays whole games against known answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Clue, Game, Position, score
from wordsieve.results import Table
from wordsieve.solver.fixed_opening import Opener, read_opening
from wordsieve.solver.job import Job
from wordsieve.solver.question import Question, refuse_if_won
from wordsieve.solver.settings import Options, Progress
from wordsieve.solver.strategies.protocol import Draft
from wordsieve.solver.suggest import TIME_LIMIT, best_guesses
from wordsieve.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Playthrough(Table):
    """One game, from `position` on. `widened` says that the answer was not a listed candidate."""

    position: Position
    answer: str
    guesses: tuple[str, ...]
    patterns: tuple[str, ...]
    widened: bool
    notes: tuple[str, ...]

    @property
    def over_limit(self) -> bool:
        left = self.position.guesses_left
        return left is not None and len(self.guesses) > left

    def to_dict(self) -> dict[str, Any]:
        return {
            "list": self.position.game.label,
            "answer": self.answer,
            "guesses": list(self.guesses),
            "patterns": list(self.patterns),
            "widened": self.widened,
            "over_limit": self.over_limit,
            "notes": list(self.notes),
        }

    def to_rows(self) -> list[dict[str, Any]]:
        turns = enumerate(zip(self.guesses, self.patterns, strict=True), 1)
        return [{"turn": turn, "guess": word, "pattern": shown} for turn, (word, shown) in turns]


class Playthroughs(tuple[Playthrough, ...], Table):
    """The games of a batch, in the order of their answers."""

    def to_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "answer": game.answer,
                "turns": len(game.guesses),
                "guesses": " ".join(game.guesses),
                "widened": game.widened,
                "over_limit": game.over_limit,
            }
            for game in self
        ]


def play(
    position: Position | Game, answer: str, *, opener: Opener = None, **options: Unpack[Options]
) -> Playthrough:
    """Plays `opener`, then the first suggestion each turn, until it finds `answer`.

    That may be any legal word.
    """
    return play_batch(position, [answer], opener=opener, **options)[0]


def play_batch(
    position: Position | Game,
    answers: Iterable[str],
    *,
    opener: Opener = None,
    **options: Unpack[Options],
) -> Playthroughs:
    """`play` for each answer. Games that reach the same position share its suggestion."""
    question = Question.of(position, options, TIME_LIMIT)
    given = [answers] if isinstance(answers, str) else answers
    words = [_checked(question.position, answer) for answer in given]
    progress = question.settings.progress
    games: list[Playthrough] = []

    def report(_: Progress | None = None) -> None:
        if progress:
            progress(Progress("playing", len(games), len(words)))

    question = question._replace(settings=replace(question.settings, progress=report))
    player = _Player(question, read_opening(question.position, opener))
    for word in words:
        games.append(player.play(word, report))
    return Playthroughs(games)


def _checked(position: Position, answer: str) -> str:
    game = position.game
    word = game.word(answer)
    if not game.is_legal(word):
        raise IllegalGuess(
            f"{word} is not a word of {game.label}, so no game can end on it", fix="try another"
        )
    refuse_if_won(position)
    for clue in position.clues:
        if not clue.fits(word):
            raise BadClue(f"{word} does not fit the clue {clue}", fix="check one or the other")
    return word


class _Player:
    def __init__(self, question: Question, opening: tuple[str, ...]) -> None:
        self._start, self._strategy, self._settings, notes = question
        self._opening = opening
        self._notes = list(notes)
        self._moves: dict[tuple[Clue, ...], tuple[str, bool, tuple[str, ...]]] = {}
        # Move by move, the smallest worst case would hurry even the games that have time to spare.
        self._plan = self._whole_tree() if self._settings.objective.by_worst else None

    def play(self, answer: str, each_move: Callable[[], None]) -> Playthrough:
        clues: tuple[Clue, ...] = ()
        notes = self._notes.copy()
        widened = False
        while not clues or clues[-1].word != answer:
            each_move()
            guess, widened, remarks = self._move(clues)
            clues += (Clue(guess, score(guess, answer)),)
            notes += remarks
        guesses = tuple(clue.word for clue in clues)
        patterns = tuple(clue.pattern for clue in clues)
        return Playthrough(
            self._start, answer, guesses, patterns, widened, tuple(dict.fromkeys(notes))
        )

    def _move(self, clues: tuple[Clue, ...]) -> tuple[str, bool, tuple[str, ...]]:
        if clues not in self._moves:
            position = Position(self._start.game, self._start.clues + clues)
            guess, remarks = self._choose(position, len(clues))
            self._moves[clues] = guess, position.widened, (*position.notes, *remarks)
        return self._moves[clues]

    def _choose(self, position: Position, turn: int) -> tuple[str, list[str]]:
        if turn < len(self._opening):
            # An unlisted answer can give colours that no candidate would.
            return position.check_guess(self._opening[turn]), []
        if self._plan and (node := self._plan.follow(position.clues)):
            return node.guess, []
        job = Job.of(position, self._settings)
        ranked = best_guesses(self._strategy, job, 1)
        return job.lexicon.guesses[next(iter(ranked.outcomes))], ranked.notes

    def _whole_tree(self) -> Tree | None:
        job = Job.playing(self._start, self._settings, self._opening)
        draft = Draft(job)
        self._strategy.build(job, draft)
        self._notes += draft.notes
        return (
            job.lexicon.tree(self._start, self._strategy.name, draft.rows) if draft.rows else None
        )
