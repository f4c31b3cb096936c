"""The rules of the game, in plain Python."""

from wordsieve.game.boards import Boards
from wordsieve.game.clues import Clue, score
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.game.rules import Mode

__all__ = ["Boards", "Clue", "Game", "Mode", "Position", "score"]
