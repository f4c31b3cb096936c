"""The rules of the game, in plain Python."""

from wordsieve.game.clues import Clue
from wordsieve.game.corrections import Correction
from wordsieve.game.game import Game, Position
from wordsieve.game.modes import Mode
from wordsieve.game.patterns import score

__all__ = ["Clue", "Correction", "Game", "Mode", "Position", "score"]
