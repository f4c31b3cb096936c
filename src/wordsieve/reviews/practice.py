"""`practice`: a game whose answers wordsieve picks, and whose guesses it colours."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from numbers import Integral

from wordsieve.advice.play import legal_answers
from wordsieve.errors import BadClue, BadOption
from wordsieve.game import Boards, Game
from wordsieve.game.boards import boards_of
from wordsieve.game.typed import Answers
from wordsieve.messages import Option
from wordsieve.results import Result
from wordsieve.reviews.results import AnyReview
from wordsieve.reviews.review import Reviewer
from wordsieve.solver.settings import Options
from wordsieve.system import Unpack

_SEEDS = 1_000_000


@dataclass(frozen=True, repr=False)
class Practice(Result):
    """A game in progress. `position` is what the player knows, and may be given to `hint`.

    The same `seed` gives the same answers on the same list. It is None if they were given.
    """

    position: Boards
    seed: int | None
    _secret: tuple[str, ...]

    @property
    def clues(self) -> tuple[str, ...]:
        return self.position.clues

    @property
    def guesses_left(self) -> int | None:
        return self.position.guesses_left

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def over(self) -> bool:
        return self.won or self.guesses_left == 0

    @property
    def answers(self) -> tuple[str, ...] | None:
        """Of each board, once the game is over."""
        return self._secret if self.over else None

    def guess(self, word: str) -> Practice:
        """The game after `word`. Raises IllegalGuess, and costs no turn, if it breaks a rule."""
        if self.over:
            raise BadClue("the game is over", fix="start another")
        at = self.position
        return replace(self, position=at._against(at.check_guess(word), self._secret))

    def review(self, **options: Unpack[Options]) -> AnyReview:
        """The guesses so far, graded. It shows the answers."""
        reviewer = Reviewer(self.position._rewound(0), None, options)
        return reviewer.review(self.position.clues, self._secret)

    def __repr__(self) -> str:
        return f"<Practice in {self.position.game.label}: {' '.join(self.clues) or 'no guesses'}>"


def practice(
    game: Game, *, seed: int | None = None, answer: Answers | None = None, boards: int | None = None
) -> Practice:
    """A new game. Its answers are `answer`, or are drawn by their weights from `seed`."""
    at = boards_of(game, boards)
    if answer is not None and seed is not None:
        both = Option("seed"), " and ", Option("answer"), " each choose the answer"
        raise BadOption(*both, fix="give one of them")
    if answer is not None:
        return Practice(at, None, legal_answers(at, answer))
    if seed is None:
        seed = random.SystemRandom().randrange(_SEEDS)
    elif not isinstance(seed, Integral):
        raise BadOption(f"the seed cannot be {seed!r}", fix="give a whole number")
    # Only `random()` is promised to give the same numbers in every version of Python.
    draw, pool, secret = random.Random(int(seed)).random, dict(at.game._weight_of), []
    for _ in at.positions:
        mark = int(draw() * sum(pool.values()))
        secret.append(next(word for word, weight in pool.items() if (mark := mark - weight) < 0))
        del pool[secret[-1]]
    return Practice(at, int(seed), tuple(secret))
