"""A fixed opening: first guesses that are played whatever the colours, unless the game is won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsieve.errors import BadOption, IllegalGuess
from wordsieve.game import Clue, Position
from wordsieve.game.rules import violation
from wordsieve.messages import Option
from wordsieve.solver.engine import Rows, lexicon_of

Opener = str | Iterable[str] | None
"""One word, several with commas between them, or a sequence of words."""


class Group(NamedTuple):
    """A position still to be given its guess, and the row and the pattern that lead to it."""

    parent: int
    code: int
    position: Position


def read_opening(position: Position, opener: Opener) -> tuple[str, ...]:
    """The words, if the mode allows each after all the colours that the earlier ones can get."""
    given = [opener] if isinstance(opener, str) else () if opener is None else opener
    words = tuple(position.check_guess(word.strip()) for text in given for word in text.split(","))
    for turn, word in enumerate(words):
        if word in words[:turn]:
            raise BadOption(
                f"the opening plays {word} twice", fix=("leave one out of ", Option("opener"))
            )
        check_follows(position, words[:turn], [word])
    return words


def check_follows(position: Position, opening: Sequence[str], words: Iterable[str]) -> None:
    """Raises IllegalGuess if the mode forbids one of `words` after some colours of `opening`."""
    mode = position.game.mode
    if opening and mode != "normal":
        _, groups = play_opening(position, opening)
        for word in words:
            for group in groups:
                if reason := violation(mode, group.position.clues, word):
                    raise IllegalGuess(
                        f"{word} cannot be played whatever the colours: {reason}",
                        fix=("shorten the opening, or use ", Option("mode", "normal")),
                    )


def play_opening(position: Position, words: Sequence[str]) -> tuple[Rows, list[Group]]:
    """The top of a tree, and the groups that hang from it."""
    rows: Rows = []
    groups = [Group(-1, 0, position)]
    for word in words:
        groups = [below for group in groups for below in play_guess(rows, group, word)]
    return rows, groups


def play_guess(rows: Rows, group: Group, guess: str) -> list[Group]:
    """Adds the group's node to `rows`, and gives the groups that are left."""
    parent, code, at = group
    lexicon = lexicon_of(at.game)
    rows.append((parent, code, lexicon.number[guess], guess in at.candidates))
    return [
        Group(
            len(rows) - 1, lexicon.code(shown), Position(at.game, (*at.clues, Clue(guess, shown)))
        )
        for shown in at.split(guess)
        if shown.strip("G")
    ]
