"""A position: a game and the clues so far."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordsieve.errors import BadClue, IllegalGuess, NoWordFits
from wordsieve.game.clues import Clue, split_clue
from wordsieve.game.contradictions import contradiction, culprits
from wordsieve.game.demands import Demands
from wordsieve.game.modes import mode_demands, violation
from wordsieve.game.patterns import score
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import quoted

if TYPE_CHECKING:
    from wordsieve.game.game import Game


@dataclass(frozen=True)
class Correction:
    """Recolouring `tile` of clue `index`, both from 0, gives `clue` and `count` candidates."""

    index: int
    tile: int
    clue: Clue
    count: int
    widened: bool = False

    def __str__(self) -> str:
        words = f"{self.count:,} {'unlisted ' * self.widened}word{'s' * (self.count != 1)}"
        return f"{self.clue} ({words})"

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "clue": str(self.clue)}


@dataclass(frozen=True, repr=False)
class Position:
    """A game and some clues. Reach one by `Game.start` and `after`, which checks each clue."""

    game: "Game"
    clues: tuple[Clue, ...] = ()

    def after(self, clue: Clue | str, pattern: str | None = None) -> "Position":
        """The position after `("crane", "BYBBG")`, `"crane:BYBBG"` or a `Clue`.

        Raises BadClue if it is malformed or cannot be true, and IllegalGuess if the mode forbids
        its word. A word that is merely not on the guess list is accepted, and noted.
        """
        number = len(self.clues) + 1
        new = self._parse(str(clue), pattern)
        if self.won:
            raise BadClue(f"clue {number} ({new}) comes after the game was won; leave it out")
        if reason := violation(self.game.mode, self.clues, new.word):
            raise IllegalGuess(f"clue {number} ({new}) is not allowed: {reason}")
        position = Position(self.game, (*self.clues, new))
        if contradiction(position.clues):
            raise BadClue(position._explain_contradiction())
        return position

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit; failing those, the words of the first wider pool that do."""
        return self._fitting[0]

    @property
    def widened(self) -> bool:
        """Whether no listed answer fits, and the candidates come from a wider pool."""
        return self._fitting[1] is not None

    @cached_property
    def unlisted(self) -> tuple[str, ...]:
        """The legal guesses that fit the clues but are not candidates."""
        candidates = set(self.candidates)
        fitting = Demands.of(self.clues).sift(self.game.guesses)
        return tuple(word for word in fitting if word not in candidates)

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        """The guesses that the mode allows now."""
        if self.game.mode == "normal" or not self.clues:
            return self.game.guesses
        return mode_demands(self.game.mode, self.clues).sift(self.game.guesses)

    @property
    def guesses_left(self) -> int | None:
        """Guesses before the limit: 0 or less once it is reached, and None if there is none."""
        limit = self.game.max_guesses
        return None if limit is None else limit - len(self.clues)

    @property
    def won(self) -> bool:
        """Whether the last clue is all green."""
        return bool(self.clues) and not self.clues[-1].pattern.strip("G")

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """What a player should know: a clue's word is unlisted, or the pool has widened."""
        played = dict.fromkeys(clue.word for clue in self.clues)
        notes = [
            f"{word} is not on the guess list of {self.game.label}; its clue is used all the same"
            for word in played
            if not self.game.is_legal(word)
        ]
        if pool := self._fitting[1]:
            notes.append(f"no listed answer fits these clues, so the candidates come from {pool}")
        return tuple(notes)

    def check_guess(self, text: str) -> str:
        """`text` in the list's spelling if it may be played now; otherwise raises IllegalGuess."""
        word = self.game.word(text)
        if not self.game.is_legal(word):
            raise IllegalGuess(f"{word} is not on the guess list of {self.game.label}; try another")
        if reason := violation(self.game.mode, self.clues, word):
            raise IllegalGuess(f"{word} is not allowed: {reason}")
        return word

    def split(self, guess: str) -> dict[str, tuple[str, ...]]:
        """The candidates, grouped by the pattern that `guess` would get, in pattern order."""
        word = self.game.word(guess)
        groups: dict[str, list[str]] = {}
        for candidate in self.candidates:
            groups.setdefault(score(word, candidate), []).append(candidate)
        return {pattern: tuple(groups[pattern]) for pattern in sorted(groups)}

    def corrections(self) -> tuple[Correction, ...]:
        """Each change of one tile's colour after which some word fits, the likeliest first."""
        found = []
        for index, clue in enumerate(self.clues):
            others = self.clues[:index] + self.clues[index + 1 :]
            if contradiction(others):
                continue
            demands = Demands.of(others)
            pools = [(demands.sift(words), name) for words, name in self._pools()]
            for tile, changed in _recolourings(clue):
                wins_too_soon = index < len(self.clues) - 1 and not changed.pattern.strip("G")
                if not wins_too_soon and not contradiction([changed]):
                    words, pool = _first_fitting(Demands.of([changed]), iter(pools))
                    if words:
                        found.append(Correction(index, tile, changed, len(words), pool is not None))
        return tuple(sorted(found, key=lambda fix: (fix.widened, -fix.count, -fix.index)))

    def require_candidates(self) -> tuple[str, ...]:
        """The candidates. If there are none, raises NoWordFits, offering the best corrections."""
        if not self.candidates:
            raise NoWordFits(f"no word of {self.game.label} fits these clues; {self._mend()}")
        return self.candidates

    def __repr__(self) -> str:
        clues = " ".join(map(str, self.clues)) or "no clues"
        return f"<Position in {self.game.label}: {clues}, candidates={len(self.candidates)}>"

    def _repr_html_(self) -> str:
        from wordsieve.game.notebook import position_html

        return position_html(self)

    def _parse(self, text: str, pattern: str | None) -> Clue:
        try:
            word, colours = split_clue(text) if pattern is None else (text, pattern)
            return Clue(self.game.word(word), colours)
        except (BadClue, IllegalGuess) as error:
            typed = quoted(text if pattern is None else f"{text}:{pattern}", 40)
            raise BadClue(f"clue {len(self.clues) + 1} ({typed}): {error}") from None

    def _explain_contradiction(self) -> str:
        indexes = culprits(self.clues)
        reason = contradiction([self.clues[index] for index in indexes])
        *earlier, last = (f"clue {index + 1} ({self.clues[index]})" for index in indexes)
        fault = f"contradicts {' and '.join(earlier)}" if earlier else "is one no word can give"
        return f"{last} {fault}: {reason}; {self._mend()}"

    def _mend(self) -> str:
        best = self.corrections()[:3]
        if not best:
            return "check the words and their colours"
        return f"did you mean {' or '.join(map(str, best))}?"

    def _pools(self) -> Iterator[tuple[tuple[str, ...], str | None]]:
        yield self.game.answers, None
        yield self.game.excluded, "the excluded answers"
        if self.game.name == "nyt":
            yield bundled.words("nyt-extended")[0], "the nyt-extended answers"
        yield self.game.guesses, "the legal guesses"

    @cached_property
    def _fitting(self) -> tuple[tuple[str, ...], str | None]:
        if not self.clues:
            return self.game.answers, None
        return _first_fitting(Demands.of(self.clues), self._pools())


def _first_fitting(
    demands: Demands, pools: Iterator[tuple[tuple[str, ...], str | None]]
) -> tuple[tuple[str, ...], str | None]:
    for words, name in pools:
        if fitting := demands.sift(words):
            return fitting, name
    return (), None


def _recolourings(clue: Clue) -> Iterator[tuple[int, Clue]]:
    for tile, old in enumerate(clue.pattern):
        for new in "BYG".replace(old, ""):
            yield tile, Clue(clue.word, clue.pattern[:tile] + new + clue.pattern[tile + 1 :])
