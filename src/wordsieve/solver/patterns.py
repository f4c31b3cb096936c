"""`patterns` and `split`: colours by the thousand, scored by the core."""

from wordsieve.game import Game, Position
from wordsieve.solver.engine import Engine, lexicon_of
from wordsieve.solver.question import Question


def patterns(position: Position | Game) -> memoryview:
    """A row for each of `position.allowed`, and a column for each of `position.candidates`.

    A pattern is a number in base 3, whose lowest digit is the first tile: 0 for grey, 1 for yellow
    and 2 for green. `numpy.asarray` takes the result without a copy.
    """
    position = Question.of(position, {}).at.positions[0]
    lexicon = lexicon_of(position.game)
    guesses, candidates = lexicon.numbers(position.allowed), lexicon.numbers(position.candidates)
    return lexicon.words.patterns(guesses, candidates)


def split(position: Position, guess: str) -> dict[str, tuple[str, ...]]:
    """`position.split` for a word on the guess list, and many times as fast."""
    engine = Engine(position, 0)
    groups: dict[int, list[str]] = {}
    codes = engine.patterns(engine.lexicon.number[guess])
    for code, word in zip(codes, position.candidates, strict=True):
        groups.setdefault(code, []).append(word)
    return dict(
        sorted((engine.lexicon.pattern(code), tuple(group)) for code, group in groups.items())
    )
