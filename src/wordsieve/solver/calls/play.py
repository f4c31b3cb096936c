"""`play`: the solver plays whole games against known answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Clue, Game, Position, score
from wordsieve.solver.calls.suggest import suggest
from wordsieve.solver.calls.tabular import Tabular
from wordsieve.solver.job import position_of, refuse_if_won
from wordsieve.solver.settings import Options, Progress, Settings

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Playthrough(Tabular):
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


class Playthroughs(tuple[Playthrough, ...], Tabular):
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


def play(position: Position | Game, answer: str, **options: Unpack[Options]) -> Playthrough:
    """Plays the first suggestion each turn until it finds `answer`, which may be any legal word."""
    return play_batch(position, [answer], **options)[0]


def play_batch(
    position: Position | Game, answers: Iterable[str], **options: Unpack[Options]
) -> Playthroughs:
    """`play` for each answer. Games that reach the same position share its suggestion."""
    position = position_of(position)
    given = [answers] if isinstance(answers, str) else answers
    words = [_checked(position, answer) for answer in given]
    progress = Settings.of(options, time_limit=None).progress
    games: list[Playthrough] = []

    def report(_: Progress | None = None) -> None:
        if progress:
            progress(Progress("playing", len(games), len(words)))

    player = _Player(position, {**options, "progress": report})
    for word in words:
        games.append(player.play(word, report))
    return Playthroughs(games)


def _checked(position: Position, answer: str) -> str:
    game = position.game
    word = game.word(answer)
    if not game.is_legal(word):
        raise IllegalGuess(
            f"{word} is not a word of {game.label}, so no game can end on it; try another"
        )
    refuse_if_won(position)
    for clue in position.clues:
        if not clue.fits(word):
            raise BadClue(f"{word} does not fit the clue {clue}; check one or the other")
    return word


class _Player:
    def __init__(self, start: Position, options: Options) -> None:
        self._start = start
        self._options = options
        self._moves: dict[tuple[Clue, ...], tuple[str, bool, tuple[str, ...]]] = {}

    def play(self, answer: str, each_move: Callable[[], None]) -> Playthrough:
        clues: tuple[Clue, ...] = ()
        notes: list[str] = []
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
            advice = suggest(position, top=1, **self._options)
            self._moves[clues] = advice[0].guess, position.widened, position.notes + advice.notes
        return self._moves[clues]
