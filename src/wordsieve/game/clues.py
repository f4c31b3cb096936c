"""A clue: a word that was played, and the colours that it got."""

import re
from dataclasses import dataclass

from wordsieve.errors import BadClue
from wordsieve.game.patterns import parse_pattern, score
from wordsieve.messages import quoted
from wordsieve.wordlists.letters import tiles

# A colon that opens a shortcode belongs to the colours, and an = between figures to an equation.
_SEPARATOR = (
    r"\s*(?:[：,]|:(?!\w+_square:)|(?<![\d)!²³])=|=(?![\d(]|-\d))|\s+|(?=:|[⬛⬜⚫⚪🔵🟠-🟪])"
)


@dataclass(frozen=True)
class Clue:
    """A word and its pattern. The pattern may be given in any spelling, and is kept as G, Y, B."""

    word: str
    pattern: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "pattern", parse_pattern(self.pattern))
        letters = len(tiles(self.word))
        if len(self.pattern) != letters:
            raise BadClue(
                f"{quoted(self.word)} has {letters} letters but the pattern has "
                f"{len(self.pattern)}",
                fix="give one colour for each letter",
            )

    def __str__(self) -> str:
        return f"{self.word}:{self.pattern}"

    def fits(self, word: str) -> bool:
        """Whether `word`, as the answer, would have given these colours."""
        return len(tiles(word)) == len(self.pattern) and score(self.word, word) == self.pattern


def split_guess(text: str) -> tuple[str, str]:
    """As `split_clue`, but a word alone has "" for its colours."""
    try:
        return split_clue(text)
    except BadClue:
        return text, ""


def split_clue(text: str) -> tuple[str, str]:
    """The word and the colours of `crane:BYBBG`, `crane=BYBBG` or `crane BYBBG`, both as typed."""
    parts = re.split(_SEPARATOR, text.strip(), maxsplit=1)
    if len(parts) < 2 or not parts[0]:
        raise BadClue("a clue is a word, a colon and its colours, as in crane:BYBBG")
    return parts[0], parts[1]
