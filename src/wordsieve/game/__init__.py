"""The rules of the game, in plain Python."""

from wordsieve.game.clues import Clue
from wordsieve.game.game import Game
from wordsieve.game.modes import Mode
from wordsieve.game.patterns import score
from wordsieve.game.position import Correction, Position

__all__ = ["Clue", "Correction", "Game", "Mode", "Position", "score"]
