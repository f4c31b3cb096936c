"""The core's work on one position of several boards, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from wordsieve.boards.position import Boards, open_boards, weights_on
from wordsieve.solver.engine import Adviser, Control, lexicon_of
from wordsieve.solver.settings import Progress, Settings

_NO_LIMIT = 1 << 20
_STARTS = 64
_USUAL_TOP = 16  # The core races so many guesses, however few are asked for.


class Outlook(NamedTuple):
    """With this guess: the guesses still to be made, on average, and the chance of losing."""

    guess: str
    mean: float
    loss: float
    exact: bool


class Counsel:
    """`strangers` are words to be rated that may not be on the guess list."""

    def __init__(self, at: Boards, settings: Settings, strangers: Iterable[str] = ()) -> None:
        self._at, self._settings = at, settings
        self._open = open_boards(at)
        self._found: dict[int, list[Outlook]] = {}
        game = at.game
        if unlisted := {word for word in strangers if not game.is_legal(word)}:
            game = replace(game, guesses=tuple(sorted({*game.guesses, *unlisted})))
        self._lexicon = lexicon_of(game)

    def best(self, top: int) -> list[Outlook]:
        """Best first. Where some answers are sure, only those."""
        if self._at.guesses:
            found, wanted = self._found, top
        else:
            found, wanted = _at_start(self._at, self._settings.familiar), max(top, _USUAL_TOP)
        if wanted not in found:
            count = min(wanted, len(self._lexicon.guesses))
            rows = self._adviser.advise(count, self._control("looking ahead"))
            found[wanted] = self._outlooks(*rows)
        return found[wanted][:top]

    def rate(self, words: Sequence[str]) -> list[Outlook]:
        """Estimates that are made together can be compared closely."""
        numbers = self._lexicon.numbers(words)
        return self._outlooks(*self._adviser.rate(numbers, self._control("looking ahead")))

    def play(self, opening: Sequence[str], games: Iterable[Sequence[str]]) -> list[tuple[str, ...]]:
        """The guesses of each game, which has a candidate of each open board."""
        numbers, words = self._lexicon.numbers, self._lexicon.guesses
        answers = list(map(numbers, games))
        played = self._adviser.play(numbers(opening), answers, self._control("playing"))
        return [tuple(words[guess] for guess in guesses) for guesses in played]

    def _outlooks(self, rows: list[tuple[int, float, float]], exact: bool) -> list[Outlook]:
        words, boards = self._lexicon.guesses, len(self._open)
        # A sum of chances can fall a hair short of 1, or pass it.
        return [
            Outlook(words[guess], boards + misses, 1.0 if loss > 1 - 1e-12 else loss, exact)
            for guess, loss, misses in rows
        ]

    def _control(self, stage: str) -> Control:
        progress = self._settings.progress

        def tick(done: int, total: int) -> None:
            if progress:
                progress(Progress(stage, done, total))

        return Control(self._settings.threads, inf, tick)

    @cached_property
    def _adviser(self) -> Adviser:
        at, numbers = self._at, self._lexicon.numbers
        sets = [numbers(at.candidates[board]) for board in self._open]
        weight_of: dict[int, int] = {}
        for board, words in zip(self._open, sets, strict=True):
            weight_of.update(zip(words, weights_on(at, board), strict=True))
        pool = at.game.familiar if self._settings.familiar else at.game.guesses
        guesses = sorted({*numbers(pool), *weight_of})
        left = at.guesses_left
        spare = _NO_LIMIT if left is None else min(left - len(sets), _NO_LIMIT)
        candidates, weights = list(weight_of), list(weight_of.values())
        words_, memory = self._lexicon.words, self._settings.memory // 8 * 7
        return Adviser(words_, sets, spare, candidates, weights, guesses, memory)


@lru_cache(maxsize=_STARTS)
def _at_start(_at: Boards, _familiar: bool) -> dict[int, list[Outlook]]:
    """Where the advice on a first guess is kept, since it takes far the longest."""
    return {}
