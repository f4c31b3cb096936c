"""What clues demand of the answer, letter by letter."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import cast

from wordsieve.game.clues import Clue
from wordsieve.wordlists.letters import tile_all, tiles


@dataclass(frozen=True)
class Demands:
    """A word fits clues that some word could give exactly when it meets their demands."""

    placed: set[tuple[int, str]] = field(default_factory=set)
    barred: set[tuple[int, str]] = field(default_factory=set)
    at_least: dict[str, int] = field(default_factory=dict)
    at_most: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, clues: Iterable[Clue]) -> "Demands":
        demands = cls()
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
