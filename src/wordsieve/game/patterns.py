"""Patterns: the rule that colours a guess, and the ways that people write the colours."""

import re
from collections.abc import Iterable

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
