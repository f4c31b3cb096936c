"""A position in the checker's numbers, taken from the game and not from the search's copy of it."""

from wordsieve.game import Position
from wordsieve.game.modes import MODES
from wordsieve.solver.engine import PlainGame, kernels
from wordsieve.wordlists.letters import tile_all

_NO_LIMIT = 1 << 60


def plain_game(position: Position, opening: tuple[str, ...], familiar: bool) -> PlainGame:
    game, left = position.game, position.guesses_left
    number = {word: place for place, word in enumerate(game.guesses)}
    letters: dict[str, int] = {}
    pool = {*game.familiar, *position.candidates} if familiar else number
    return PlainGame(
        game.length,
        [letters.setdefault(x, len(letters)) for word in tile_all(game.guesses) for x in word],
        MODES.index(game.mode),
        sorted(number[word] for word in position.candidates),
        _NO_LIMIT if left is None else min(left, _NO_LIMIT),
        [number[word] for word in position.allowed if word in pool],
        [number[word] for word in opening],
        "avx2" in kernels(),
    )
