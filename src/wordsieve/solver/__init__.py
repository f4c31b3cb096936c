"""Strategies and the search. The other packages import from here, and from no module below.

Each name is imported on first use, so that a call loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsieve.method.templates import TEMPLATES as TEMPLATES, alpha_by_size as alpha_by_size
    from wordsieve.solver import openings as openings
    from wordsieve.solver.calls.absurdle import ShortestWin as ShortestWin, absurdle as absurdle
    from wordsieve.solver.calls.inspect import Inspection as Inspection, inspect as inspect
    from wordsieve.solver.calls.patterns import patterns as patterns, split as split
    from wordsieve.solver.calls.play import (
        Playthrough as Playthrough,
        Playthroughs as Playthroughs,
        play as play,
        play_batch as play_batch,
    )
    from wordsieve.solver.calls.rank import (
        RankedOpener as RankedOpener,
        Ranking as Ranking,
        rank as rank,
    )
    from wordsieve.solver.calls.solve import Solution as Solution, solve as solve
    from wordsieve.solver.calls.suggest import (
        TIME_LIMIT as TIME_LIMIT,
        Advice as Advice,
        Suggestion as Suggestion,
        assess as assess,
        suggest as suggest,
    )
    from wordsieve.solver.calls.tabular import Tabular as Tabular
    from wordsieve.solver.calls.verify import (
        verify as verify,
        verify_certificate as verify_certificate,
    )
    from wordsieve.solver.certificates.file import (
        CertificateFile as CertificateFile,
        Rejected as Rejected,
    )
    from wordsieve.solver.engine import (
        Adviser as Adviser,
        Control as Control,
        kernels as kernels,
        lexicon_of as lexicon_of,
    )
    from wordsieve.solver.fixed import Opener as Opener, read_opening as read_opening
    from wordsieve.solver.lookup import tally_below as tally_below
    from wordsieve.solver.objectives import OBJECTIVES as OBJECTIVES, ObjectiveName as ObjectiveName
    from wordsieve.solver.pruning.funnels import LAYERS as LAYERS, funnels as funnels
    from wordsieve.solver.pruning.tuning import as_text as as_text
    from wordsieve.solver.settings import (
        STRATEGIES as STRATEGIES,
        Interrupted as Interrupted,
        Options as Options,
        Progress as Progress,
        Settings as Settings,
        StrategyOption as StrategyOption,
        row_count as row_count,
    )
    from wordsieve.solver.strategies.loading import load_strategy as load_strategy
    from wordsieve.solver.strategies.own import strategy_name as strategy_name

_HOMES = {
    ".calls.absurdle": "ShortestWin absurdle",
    ".calls.inspect": "Inspection inspect",
    ".calls.patterns": "patterns split",
    ".calls.play": "Playthrough Playthroughs play play_batch",
    ".calls.rank": "RankedOpener Ranking rank",
    ".calls.solve": "Solution solve",
    ".calls.suggest": "TIME_LIMIT Advice Suggestion assess suggest",
    ".calls.tabular": "Tabular",
    ".engine": "Adviser Control kernels lexicon_of",
    ".calls.verify": "verify verify_certificate",
    ".certificates.file": "CertificateFile Rejected",
    ".fixed": "Opener read_opening",
    ".lookup": "tally_below",
    ".objectives": "OBJECTIVES ObjectiveName",
    ".pruning.funnels": "LAYERS funnels",
    ".pruning.tuning": "as_text",
    ".settings": "STRATEGIES Interrupted Options Progress Settings StrategyOption row_count",
    ".strategies.loading": "load_strategy",
    ".strategies.own": "strategy_name",
    "..method.templates": "TEMPLATES alpha_by_size",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(home, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
