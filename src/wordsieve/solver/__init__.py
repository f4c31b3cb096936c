"""Strategies and the search: the only package that imports the compiled core."""

from wordsieve.solver.advice import Advice, Suggestion
from wordsieve.solver.playing import Playthrough, play, play_batch
from wordsieve.solver.solution import Solution
from wordsieve.solver.solving import solve
from wordsieve.solver.suggesting import assess, suggest

__all__ = [
    "Advice",
    "Playthrough",
    "Solution",
    "Suggestion",
    "assess",
    "play",
    "play_batch",
    "solve",
    "suggest",
]
