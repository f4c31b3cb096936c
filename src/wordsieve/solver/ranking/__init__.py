"""Ranking openers, on this machine or on a cluster."""

from wordsieve.solver.ranking.result import RankedOpener, Ranking
from wordsieve.solver.ranking.running import rank

__all__ = ["RankedOpener", "Ranking", "rank"]
