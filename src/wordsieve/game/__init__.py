"""The rules of the game, in plain Python."""

from wordsieve.game.boards import Boards
from wordsieve.game.clues import Clue
from wordsieve.game.corrections import Correction
from wordsieve.game.game import Game
from wordsieve.game.modes import Mode
from wordsieve.game.patterns import score
from wordsieve.game.position import Position

__all__ = ["Boards", "Clue", "Correction", "Game", "Mode", "Position", "score"]
