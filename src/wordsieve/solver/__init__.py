"""Strategies and the search. The other packages import from here, and from no module below."""

from wordsieve.solver import openings
from wordsieve.solver.advice import Advice, Suggestion
from wordsieve.solver.funnels import LAYERS, funnels
from wordsieve.solver.inspection import Inspection, inspect
from wordsieve.solver.lexicon import lexicon_of
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.playing import Playthrough, play, play_batch
from wordsieve.solver.ranking import RankedOpener, Ranking, rank
from wordsieve.solver.settings import STRATEGIES, Interrupted, Options, Progress, Settings
from wordsieve.solver.solution import Solution
from wordsieve.solver.solving import solve
from wordsieve.solver.suggesting import TIME_LIMIT, assess, suggest
from wordsieve.solver.templates import TEMPLATES, alpha_by_size
from wordsieve.solver.tuning import as_text

__all__ = [
    "LAYERS",
    "STRATEGIES",
    "TEMPLATES",
    "TIME_LIMIT",
    "Advice",
    "Inspection",
    "Interrupted",
    "Options",
    "Playthrough",
    "Progress",
    "RankedOpener",
    "Ranking",
    "Settings",
    "Solution",
    "Suggestion",
    "alpha_by_size",
    "as_text",
    "assess",
    "funnels",
    "inspect",
    "lexicon_of",
    "openings",
    "play",
    "play_batch",
    "rank",
    "solve",
    "suggest",
    "tally_below",
]
