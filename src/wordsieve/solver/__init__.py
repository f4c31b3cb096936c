"""Strategies and the search. The other packages import from here, and from no module below."""

import sys

from wordsieve.method.templates import TEMPLATES, alpha_by_size
from wordsieve.solver import openings
from wordsieve.solver.calls.inspect import Inspection, inspect
from wordsieve.solver.calls.patterns import patterns
from wordsieve.solver.calls.play import Playthrough, Playthroughs, play, play_batch
from wordsieve.solver.calls.rank import RankedOpener, Ranking, rank
from wordsieve.solver.calls.solve import Solution, solve
from wordsieve.solver.calls.suggest import TIME_LIMIT, Advice, Suggestion, assess, suggest
from wordsieve.solver.calls.tabular import Tabular
from wordsieve.solver.engine import kernels, lexicon_of
from wordsieve.solver.lookup import tally_below
from wordsieve.solver.pruning.funnels import LAYERS, funnels
from wordsieve.solver.pruning.tuning import as_text
from wordsieve.solver.settings import (
    STRATEGIES,
    Interrupted,
    Options,
    Progress,
    Settings,
    StrategyOption,
)
from wordsieve.solver.strategies.loading import load_strategy
from wordsieve.solver.strategies.own import strategy_name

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
    "Playthroughs",
    "Progress",
    "RankedOpener",
    "Ranking",
    "Settings",
    "Solution",
    "StrategyOption",
    "Suggestion",
    "Tabular",
    "alpha_by_size",
    "as_text",
    "assess",
    "funnels",
    "inspect",
    "kernels",
    "lexicon_of",
    "load_strategy",
    "openings",
    "patterns",
    "play",
    "play_batch",
    "rank",
    "solve",
    "strategy_name",
    "suggest",
    "tally_below",
]

# Until the last importer has moved to the names above.
for _old in ("funnels", "inspection", "lexicon", "suggesting", "templates", "tuning"):
    sys.modules[f"{__name__}.{_old}"] = sys.modules[__name__]
