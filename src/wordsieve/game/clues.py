"""Patterns and clues: the rule that colours a guess, and the ways that people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from wordsieve.errors import BadClue
from wordsieve.messages import Option, quoted
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import visible

# The high-contrast theme shows green as orange and yellow as blue. Nerdle's yellow is purple.
_SPELLINGS = {"G": "Gg2🟩🟧🟢🟠", "Y": "YyPp1🟨🟦🟪🟡🔵🟣", "B": "BbXxWw0.-_⬛⬜◼◻⚫⚪"}
_COLOURS = {mark: colour for colour, marks in _SPELLINGS.items() for mark in marks}
# Phones turn three full stops into an ellipsis, and two hyphens into a long dash.
_COLOURS |= {"…": "BBB", "—": "BB"}
SQUARES = "🟩🟧🟨🟦🟪⬛⬜"
_NAMES = ("green", "orange", "yellow", "blue", "purple", "black", "white")
# What chat programs make of the squares.
SHORTCODES = {
    f":{before}{name}_{after}square:": square
    for name, square in zip(_NAMES, SQUARES, strict=True)
    for before in ("", "large_")
    for after in ("", "large_", "medium_")
}

Colouring = str | Iterable[object]
"""A pattern as one text, or as a sequence of its colours."""
# A colon that opens a shortcode belongs to the colours, and an = between figures to an equation.
_SEPARATOR = (
    r"\s*(?:[：,]|:(?!\w+_square:)|(?<![\d)!²³])=|=(?![\d(]|-\d))|\s+|(?=:|[⬛⬜⚫⚪🔵🟠-🟪])"
)


def score(guess: str, answer: str) -> str:
    """The pattern that `guess` gets against `answer`, such as "BYBBG".

    Greens are marked first; then yellows from left to right, while the answer has unmatched copies
    of that letter. The words are compared as given: `Game.word` brings one to a list's spelling.
    """
    played, hidden = tiles(guess), tiles(answer)
    if len(played) != len(hidden):
        raise BadClue(
            f"{quoted(guess)} has {len(played)} letters and {quoted(answer)} has {len(hidden)}",
            fix="give words of one length",
        )
    unmatched = [wanted for letter, wanted in zip(played, hidden, strict=True) if letter != wanted]
    pattern = ""
    for letter, wanted in zip(played, hidden, strict=True):
        if letter == wanted:
            pattern += "G"
        elif letter in unmatched:
            unmatched.remove(letter)
            pattern += "Y"
        else:
            pattern += "B"
    return pattern


def parse_pattern(colours: Colouring) -> str:
    """The pattern that is spelled in letters, digits, dots, squares or their :shortcodes:."""
    text = as_text(colours)
    if text and not text.strip("BYG"):
        return text
    marks = re.sub("[\\s,\ufe0e\ufe0f]", "", expand_shortcodes(visible(text)))
    unknown = [mark for mark in marks if mark not in _COLOURS]
    if set(unknown) == {"/"} and marks.strip("/"):
        raise BadClue(
            "a / parts the colours of several boards", fix=("give ", Option("boards"), " too")
        )
    if unknown or not marks:
        cause = f"{quoted(unknown[0])} is not a colour" if unknown else "the colours are missing"
        raise BadClue(f"{cause}", fix="write G for green, Y for yellow and B for grey, as in BYBBG")
    return "".join(_COLOURS[mark] for mark in marks)


def as_text(colours: Colouring) -> str:
    is_sequence = isinstance(colours, Iterable) and not isinstance(colours, str)
    return "".join(map(str, colours)) if is_sequence else str(colours)


def expand_shortcodes(text: str) -> str:
    """`text` with a square in place of each code such as :green_square:."""
    return re.sub(
        r"(?i):\w{1,20}_square:", lambda code: SHORTCODES.get(code[0].lower(), code[0]), text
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
