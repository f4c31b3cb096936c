"""Why no string of letters at all, on any list, could have given some clues."""

from collections import Counter
from collections.abc import Sequence

from wordsieve.game.clues import Clue
from wordsieve.game.demands import Demands
from wordsieve.wordlists.letters import tiles


def contradiction(clues: Sequence[Clue]) -> str | None:
    """Why the clues cannot all be true, or None if some string fits them.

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
