"""What clues demand: of the answer, of the next guess in each mode, and of each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args

from wordsieve.game.clues import Clue
from wordsieve.messages import say
from wordsieve.wordlists.letters import tile_all, tiles

Mode = Literal["normal", "hard", "ultra"]
MODES: tuple[Mode, ...] = get_args(Mode)


class Demands(NamedTuple):
    """A word fits clues that some word could give exactly when it meets their demands."""

    placed: set[tuple[int, str]]
    barred: set[tuple[int, str]]
    at_least: dict[str, int]
    at_most: dict[str, int]

    @classmethod
    def of(cls, clues: Iterable[Clue]) -> "Demands":
        demands = cls(set(), set(), {}, {})
        for clue in clues:
            marked = list(zip(tiles(clue.word), clue.pattern, strict=True))
            shown = Counter(letter for letter, colour in marked if colour != "B")
            for place, (letter, colour) in enumerate(marked):
                (demands.placed if colour == "G" else demands.barred).add((place, letter))
                count = shown[letter]
                if colour == "B":
                    demands.at_most[letter] = min(count, demands.at_most.get(letter, count))
                else:
                    demands.at_least[letter] = max(count, demands.at_least.get(letter, count))
        return demands

    def sift(self, words: Sequence[str]) -> tuple[str, ...]:
        """The words that meet every demand. The quickest and most selective passes come first."""
        left = tiled = tile_all(words)
        if absent := {letter for letter, count in self.at_most.items() if not count}:
            left = list(filter(absent.isdisjoint, left))
        for place, letter in self.placed:
            left = [word for word in left if word[place] == letter]
        for letter, count in self.at_least.items():
            left = [word for word in left if letter in word and word.count(letter) >= count]
        for letter, count in self.at_most.items():
            left = [word for word in left if word.count(letter) <= count] if count else left
        for place, letter in self.barred:
            if letter not in absent:
                left = [word for word in left if word[place] != letter]
        if tiled is words:
            return tuple(cast("Sequence[str]", left))
        return tuple(map(dict(zip(tiled, words, strict=True)).__getitem__, left))


def mode_demands(mode: Mode, clues: Sequence[Clue]) -> Demands:
    """What a guess must meet: nothing, the greens and revealed letters, or all that is known."""
    demands = Demands.of(() if mode == "normal" else clues)
    return demands if mode == "ultra" else demands._replace(barred=set(), at_most={})


def violation(mode: Mode, clues: Sequence[Clue], guess: str) -> str | None:
    """Why `mode` forbids `guess`, a word of the clues' length, or None if it allows it."""
    if mode != "normal":
        for clue in clues:
            if rule := _broken_rule(_demands_of_one(mode, clue, tiles(clue.word)), tiles(guess)):
                return say("in {} mode, after {}, {}", mode, clue, rule)
    return None


def keeps_to_mode(mode: Mode, clues: Sequence[Clue]) -> bool:
    return not any(violation(mode, clues[:turn], clue.word) for turn, clue in enumerate(clues))


@lru_cache(maxsize=1024)
def _demands_of_one(mode: Mode, clue: Clue, _tiles: Sequence[str]) -> Demands:
    """Two alphabets may cut one word differently, so its tiles are part of the key."""
    return mode_demands(mode, [clue])


def _broken_rule(demands: Demands, letters: Sequence[str]) -> str | None:
    for place, letter in sorted(demands.placed):
        if letters[place] != letter:
            return f"letter {place + 1} must be '{letter}'"
    for letter, count in demands.at_least.items():
        if letters.count(letter) < count:
            return f"a guess must use '{letter}'" + (f" {_times(count)}" if count > 1 else "")
    for letter, count in demands.at_most.items():
        if letters.count(letter) > count:
            more = f" more than {_times(count)}" if count else ""
            return f"a guess cannot use '{letter}'{more}"
    for place, letter in sorted(demands.barred):
        if letters[place] == letter:
            return f"letter {place + 1} cannot be '{letter}'"
    return None


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def contradiction(clues: Sequence[Clue]) -> str | None:
    """Why the clues cannot all be true, or None if some string of letters fits them.

    This is exact for an alphabet with a letter that no clue uses: that letter can fill any place,
    so a string exists just when the required letters can be seated. With a smaller alphabet, what
    it rejects is still impossible.
    """
    if not clues:
        return None
    demands = Demands.of(clues)
    reasons = (*map(_yellow_after_grey, clues), _clash(demands))
    return next(filter(None, reasons), None) or _no_room(demands, len(clues[0].pattern))


def culprits(clues: Sequence[Clue]) -> list[int]:
    """The indexes of some contradictory clues, none of which can be left out."""
    kept = list(range(len(clues)))
    for index in reversed(range(len(clues))):
        if contradiction([clues[other] for other in kept if other != index]):
            kept.remove(index)
    return kept


def _yellow_after_grey(clue: Clue) -> str | None:
    grey = set()
    for letter, colour in zip(tiles(clue.word), clue.pattern, strict=True):
        if colour == "B":
            grey.add(letter)
        elif colour == "Y" and letter in grey:
            return f"a yellow '{letter}' cannot follow a grey one, as yellows go from left to right"
    return None


def _clash(demands: Demands) -> str | None:
    greens: dict[int, str] = {}
    for place, letter in sorted(demands.placed):
        if greens.setdefault(place, letter) != letter:
            return f"letter {place + 1} cannot be both '{greens[place]}' and '{letter}'"
        if (place, letter) in demands.barred:
            return f"'{letter}' is green as letter {place + 1} in one and not in the other"
    green_counts = Counter(greens.values())
    for letter, most in demands.at_most.items():
        least = max(demands.at_least.get(letter, 0), green_counts[letter])
        if least > most:
            if most == 0:
                return f"one has '{letter}' in the word and the other rules it out"
            return f"the word would hold '{letter}' at least {least} times, yet at most {most}"
    return None


def _no_room(demands: Demands, length: int) -> str | None:
    """Match the copies that are not yet green to the free places, by augmenting paths."""
    greens = dict(demands.placed)
    seated: dict[int, str] = {}

    def seat(letter: str, tried: set[int]) -> bool:
        for place in range(length):
            if place not in greens and place not in tried and (place, letter) not in demands.barred:
                tried.add(place)
                if place not in seated or seat(seated[place], tried):
                    seated[place] = letter
                    return True
        return False

    for letter in (Counter(demands.at_least) - Counter(greens.values())).elements():
        if not seat(letter, set()):
            return f"no place is left for the yellow '{letter}'"
    return None
