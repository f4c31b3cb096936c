"""The words that fit some clues, and the slips that could explain why none does."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordsieve.game.clues import Clue
from wordsieve.game.contradictions import contradiction
from wordsieve.game.demands import Demands
from wordsieve.game.modes import Mode, violation
from wordsieve.messages import Message, counted, say
from wordsieve.results import Result

Pool = tuple[tuple[str, ...], str | None]
"""Some words, and what to call them; None for the game's answers."""


@dataclass(frozen=True)
class Correction(Result):
    """Recolouring `tile` of clue `index`, both from 0, gives `clue` and `count` candidates."""

    index: int
    tile: int
    clue: Clue
    count: int
    widened: bool = False

    def __str__(self) -> Message:
        noun = "unlisted word" if self.widened else "word"
        return say("{} ({})", self.clue, counted(self.count, noun))


def first_fitting(clues: Iterable[Clue], pools: Iterable[Pool]) -> Pool:
    """The words that fit, from the first pool that has any."""
    demands = Demands.of(clues)
    for words, name in pools:
        if fitting := demands.sift(words):
            return fitting, name
    return (), None


def corrections(clues: Sequence[Clue], mode: Mode, pools: Sequence[Pool]) -> tuple[Correction, ...]:
    """Each change of one tile's colour that gives a game of `mode` with some word left."""
    found = []
    for index, clue in enumerate(clues):
        before, after = clues[:index], clues[index + 1 :]
        if contradiction([*before, *after]):
            continue
        demands = Demands.of([*before, *after])
        narrowed = [(demands.sift(words), name) for words, name in pools]
        for tile, changed in _recolourings(clue):
            wins_too_soon = after and not changed.pattern.strip("G")
            if wins_too_soon or contradiction([changed]):
                continue
            words, pool = first_fitting([changed], narrowed)
            if words and _is_playable([*before, changed, *after], mode):
                found.append(Correction(index, tile, changed, len(words), pool is not None))
    return tuple(sorted(found, key=lambda fix: (fix.widened, -fix.count, -fix.index)))


def _recolourings(clue: Clue) -> Iterator[tuple[int, Clue]]:
    for tile, old in enumerate(clue.pattern):
        for new in "BYG".replace(old, ""):
            yield tile, Clue(clue.word, clue.pattern[:tile] + new + clue.pattern[tile + 1 :])


def _is_playable(clues: Sequence[Clue], mode: Mode) -> bool:
    return not any(violation(mode, clues[:turn], clue.word) for turn, clue in enumerate(clues))
