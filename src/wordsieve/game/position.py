"""A position on one board. It alone knows which words fit, and how likely each is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from wordsieve.errors import BadClue, IllegalGuess, NoWordFits, within
from wordsieve.game.clues import Clue, Colouring, as_text, score, split_clue
from wordsieve.game.rules import (
    Demands,
    contradiction,
    culprits,
    keeps_to_mode,
    mode_demands,
    violation,
)
from wordsieve.messages import Message, Word, counted, joined, quoted, say
from wordsieve.results import Result
from wordsieve.wordlists import bundled

if TYPE_CHECKING:
    from wordsieve.game.game import Game

Pool = tuple[tuple[str, ...], str | None]
"""Some words, and what to call them; None for the game's answers."""
_LEGAL_GUESSES = -1  # The last of a game's pools.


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


@dataclass(frozen=True, repr=False)
class Position:
    """A game and some clues. Reach one by `Game.start` and `after`, which checks each clue."""

    game: Game
    clues: tuple[Clue, ...] = ()
    # Whether more boards have these clues than there are candidates, so that any legal word counts.
    _is_crowded: bool = False

    def after(
        self, clue: Clue | str | tuple[str, Colouring], pattern: Colouring | None = None
    ) -> Position:
        """The position after `("crane", "BYBBG")`, `"crane:BYBBG"` or a `Clue`.

        Raises BadClue if it is malformed or cannot be true, and IllegalGuess if the mode forbids
        its word. A word that is merely not on the guess list is accepted, and noted.
        """
        new = self._parse(clue, pattern)
        name = say("clue {} ({})", len(self.clues) + 1, new)
        if self.won:
            raise BadClue(name, " comes after the game was won", fix="leave it out")
        position = Position(self.game, (*self.clues, new))
        if reason := self._broken_rule(new.word):
            # The real game would have refused the word, so an earlier colour may be a slip.
            mend = position._mend() if position.corrections() else ()
            raise IllegalGuess(name, " is not allowed: ", reason, fix=mend)
        if contradiction(position.clues):
            raise BadClue(position._explain_contradiction(), fix=position._mend())
        return position

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit; failing those, the words of the first wider pool that do."""
        if not self._fitting[0] and self.won and not contradiction(self.clues):
            return (self.clues[-1].word,)
        return self._fitting[0]

    @cached_property
    def weights(self) -> tuple[int, ...] | None:
        """Each candidate's weight; None if the game has none, or no listed answer fits."""
        if self.game.weights is None or self.widened or not self._fitting[0]:
            return None
        return tuple(map(self.game._weight_of.__getitem__, self.candidates))

    @cached_property
    def chances(self) -> tuple[float, ...]:
        """That each candidate is the answer: by its weight, or if widened by how common it is."""
        whole = sum(self._likelihoods.values())
        return tuple(weight / whole for weight in self._likelihoods.values())

    @property
    def likeliest(self) -> tuple[str, ...]:
        """The candidates, the likeliest first."""
        return tuple(sorted(self.candidates, key=self._likelihoods.__getitem__, reverse=True))

    @property
    def widened(self) -> bool:
        """Whether no listed answer fits, and the candidates come from a wider pool."""
        return self._fitting[1] is not None

    @cached_property
    def unlisted(self) -> tuple[str, ...]:
        """The legal guesses that fit the clues but are not candidates, the commonest first."""
        candidates = set(self.candidates)
        words = [word for word in self._sift(_LEGAL_GUESSES) if word not in candidates]
        return tuple(sorted(words, key=bundled.rarity) if self._knows_commonness else words)

    @property
    def plausible(self) -> tuple[str, ...]:
        """Those of `unlisted` that an ordinary player would know, less plurals and past tenses."""
        return self._plausible_among(self.unlisted)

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
        notes = notes_on_words(self.game, (clue.word for clue in self.clues))
        if pool := self._fitting[1]:
            few = "too few listed answers fit" if self._is_crowded else "no listed answer fits"
            text = f"{few} these clues, so the candidates come from {pool}"
            notes.append(Message(text, kind="widened"))
        return tuple(notes)

    def check_guess(self, text: str) -> str:
        """`text` in the list's spelling if it may be played now; otherwise raises IllegalGuess."""
        word = self.game.word(text)
        if reason := self._broken_rule(word):
            raise IllegalGuess(Word(word), " is not allowed: ", reason)
        if not self.game.is_legal(word):
            cause = f" is not on the guess list of {self.game.label}"
            raise IllegalGuess(Word(word), cause, fix="try another")
        return word

    def split(self, guess: str) -> dict[str, tuple[str, ...]]:
        """The candidates, grouped by the pattern that `guess` would get, in pattern order."""
        return dict(self._split(self.game.word(guess)))

    def corrections(self) -> tuple[Correction, ...]:
        """Each change of one tile's colour after which some word fits, the likeliest first."""
        found = []
        for index, clue in enumerate(self.clues):
            before, after = self.clues[:index], self.clues[index + 1 :]
            if contradiction(before + after):
                continue
            for tile, changed in _recolourings(clue):
                clues = (*before, changed, *after)
                wins_too_soon = after and not changed.pattern.strip("G")
                if wins_too_soon or contradiction(clues):
                    continue
                words, pool = Position(self.game, clues)._fitting
                if words and keeps_to_mode(self.game.mode, clues):
                    found.append(Correction(index, tile, changed, len(words), pool is not None))
        return tuple(sorted(found, key=lambda fix: (fix.widened, -fix.count, -fix.index)))

    def require_candidates(self) -> tuple[str, ...]:
        """The candidates. If there are none, raises NoWordFits, offering the best corrections."""
        if not self.candidates:
            raise NoWordFits(f"no word of {self.game.label} fits these clues", fix=self._mend())
        return self.candidates

    def __repr__(self) -> str:
        clues = " ".join(map(str, self.clues)) or "no clues"
        return f"<Position in {self.game.label}: {clues}, candidates={len(self.candidates)}>"

    def _repr_html_(self) -> str:
        from wordsieve.game.notebook import position_html

        return position_html(self)

    @cached_property
    def _likelihoods(self) -> dict[str, int]:
        """The weights by which advice and reviews go. A tree is counted by `weights` alone."""
        if self._fitting[0] and not self.widened:
            return {word: self.game._weight_of[word] for word in self.candidates}
        weights = [*map(bundled.unlisted_weight, self.candidates)] if self._knows_commonness else []
        if len(set(weights)) < 2:
            return dict.fromkeys(self.candidates, 1)
        return dict(zip(self.candidates, weights, strict=True))

    @property
    def _used(self) -> tuple[str, ...]:
        """The candidates that are past answers."""
        return tuple(word for word in self.game.past if word in self._likelihoods)

    def _split(self, word: str) -> Mapping[str, tuple[str, ...]]:
        return _grouped(word, self.candidates, self.game.alphabet)

    def _plausible_among(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(bundled.is_plausible, words)) if self._knows_commonness else ()

    @property
    def _knows_commonness(self) -> bool:
        return self.game.language == "en" and self.game.length == 5

    @cached_property
    def _is_complete(self) -> bool:
        """Whether every legal word that fits is a candidate, so that no claim rests on a list."""
        return all(map(self._likelihoods.__contains__, self._sift(_LEGAL_GUESSES)))

    @property
    def _noun(self) -> str:
        """What a count of the candidates counts."""
        is_listed = not (self.widened or self.game._is_stand_in)
        return "word" if self._is_complete else "listed answer" if is_listed else "candidate"

    def _among(self, weight_of: dict[str, int]) -> Position:
        """This position in a game whose answers are just these words, with these weights."""
        game = self.game._with_answers(weight_of)
        strangers = [word for word in weight_of if not game.is_legal(word)]
        excluded = sorted({*self.game.answers, *game.excluded} - weight_of.keys())
        game = replace(game, excluded=tuple(excluded), _is_stand_in=True)
        return Position(game, self.clues)._allowing(*strangers)

    def _admitting(self, word: str) -> Position:
        """This position with `word` among the candidates, as the lightest if it was none."""
        weight_of = self._likelihoods
        if word in weight_of:
            return self
        return self._among({**weight_of, word: min(weight_of.values(), default=1)})

    def _allowing(self, *words: str) -> Position:
        """This position in a game where `words` are legal guesses, and no more candidates."""
        if all(map(self.game.is_legal, words)):
            return self
        game = self._among(self._likelihoods).game if self.widened else self.game
        return Position(replace(game, guesses=tuple(sorted({*game.guesses, *words}))), self.clues)

    def _broken_rule(self, word: str) -> str | None:
        letter = self.game.first_letter
        if letter and self.game.tiles(word)[0] != letter:
            return f"every guess starts with '{letter}'"
        return violation(self.game.mode, self.clues, word)

    def _parse(self, clue: Clue | str | tuple[str, Colouring], pattern: Colouring | None) -> Clue:
        if isinstance(clue, tuple | list) and len(clue) == 2 and pattern is None:
            clue, pattern = clue
        text = str(clue) if pattern is None else f"{clue}:{as_text(pattern)}"
        with within(f"clue {len(self.clues) + 1} ({quoted(text, 40)})", BadClue):
            word, colours = split_clue(text) if pattern is None else (str(clue), as_text(pattern))
            return Clue(self.game.word(word), colours)

    def _explain_contradiction(self) -> Message:
        indexes = culprits(self.clues)
        reason = contradiction([self.clues[index] for index in indexes]) or ""
        reason = bundled.spec(self.game.name).colours.reword(reason)
        *earlier, last = (say("clue {} ({})", index + 1, self.clues[index]) for index in indexes)
        fault = Message("contradicts ", joined(earlier)) if earlier else "is one no word can give"
        return say("{} {}: {}", last, fault, reason)

    def _mend(self) -> str:
        if best := self.corrections()[:3]:
            return say("did you mean {}?", joined(map(str, best), "or"))
        return "check the words and their colours"

    @cached_property
    def _fitting(self) -> Pool:
        if self._is_crowded:
            return self._sift(_LEGAL_GUESSES), "the legal guesses"
        if answers := self._sift(0):
            return answers, None
        pools = ((self._sift(number), name) for number, (_, name) in enumerate(self.game._pools))
        return next((pool for pool in pools if pool[0]), ((), None))

    def _sift(self, pool: int) -> tuple[str, ...]:
        """The words that fit, of the game's pool of this number."""
        words = _after_first_clue(self.game, pool, self.clues[:1])
        return Demands.of(self.clues[1:]).sift(words) if self.clues[1:] else words


def notes_on_words(game: Game, played: Iterable[str]) -> list[str]:
    unlisted = f" is not on the guess list of {game.label}; its clue is used all the same"
    return [Message(Word(w), unlisted) for w in dict.fromkeys(played) if not game.is_legal(w)]


@lru_cache(maxsize=256)
def _grouped(guess: str, words: tuple[str, ...], _alphabet: object) -> dict[str, tuple[str, ...]]:
    """A review asks for the same groups many times. Two alphabets may cut one word differently."""
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(score(guess, word), []).append(word)
    return {pattern: tuple(groups[pattern]) for pattern in sorted(groups)}


@lru_cache(maxsize=4096)
def _after_first_clue(game: Game, pool: int, clues: tuple[Clue, ...]) -> tuple[str, ...]:
    """Most of the work of sifting, which every later position of a game would repeat."""
    own = {0: game.answers, _LEGAL_GUESSES: game._advisable}  # These need no other list's file.
    words = own[pool] if pool in own else game._pools[pool][0]
    return Demands.of(clues).sift(words) if clues else words


def _recolourings(clue: Clue) -> Iterator[tuple[int, Clue]]:
    for tile, old in enumerate(clue.pattern):
        for new in "BYG".replace(old, ""):
            yield tile, Clue(clue.word, clue.pattern[:tile] + new + clue.pattern[tile + 1 :])
