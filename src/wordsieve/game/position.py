from wordsieve.game.corrections import Correction as Correction
