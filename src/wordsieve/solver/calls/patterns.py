"""`patterns`: every guess's colours against every candidate, for strategies written with NumPy."""

from wordsieve.game import Game, Position
from wordsieve.solver.engine import lexicon_of
from wordsieve.solver.job import position_of


def patterns(position: Position | Game) -> memoryview:
    """A row for each of `position.allowed`, and a column for each of `position.candidates`.

    A pattern is a number in base 3, whose lowest digit is the first tile: 0 for grey, 1 for yellow
    and 2 for green. `numpy.asarray` takes the result without a copy.
    """
    position = position_of(position)
    lexicon = lexicon_of(position.game)
    guesses, candidates = lexicon.numbers(position.allowed), lexicon.numbers(position.candidates)
    return lexicon.words.patterns(guesses, candidates)
