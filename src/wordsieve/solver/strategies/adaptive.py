"""The adaptive strategy: the search, over only those guesses that survive pruning."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wordsieve.game import Clue, Position
from wordsieve.solver.engine import Aim, Search, Shortlist
from wordsieve.solver.job import Job
from wordsieve.solver.objectives import Objective
from wordsieve.solver.settings import Settings
from wordsieve.solver.strategies.one_step import ENTROPY
from wordsieve.solver.strategies.protocol import BestGuesses, Draft, Strategy
from wordsieve.solver.strategies.tuning import read_tuning, tuned
from wordsieve.trees.tree import Tree

LAYERS = ("legality", "prefilter", "threshold", "equivalence")
_FEWEST = 3  # With fewer candidates there is nothing to choose.


class Adaptive(Strategy):
    name = "adaptive"

    def __init__(self, tuning: Mapping[str, object]) -> None:
        self._overrides = read_tuning(tuning)

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        def searches(aim: Aim) -> Iterator[Search]:
            return (
                job.engine.search(aim, shortlist) for shortlist in shortlists_for(job, aim.limit)
            )

        aims = job.objective.aims_of_advice(job.aim.limit)
        ranked.rank_by_aims(job, aims, searches, top, complete=False)
        ranked.note_if_unsure(job, "no sure win was found")
        ENTROPY.advise(job, top, ranked)

    def build(self, job: Job, draft: Draft) -> None:
        ENTROPY.build(job, draft)
        tried = set()
        for aim, _ in job.objective.pursuit(job.aim.limit, lambda: draft.tally):
            if aim not in tried:
                tried.add(aim)
                for shortlist in shortlists_for(job, aim.limit):
                    _improve(job, aim, shortlist, draft)
                    if draft.tally.worst <= (aim.limit or math.inf):
                        break
        if not job.objective.accepts(draft.tally):
            _improve(job, Aim(None), next(shortlists_for(job, None)), draft)

    def doubts(self, within_limit: bool, proven: bool) -> bool:
        return not within_limit

    def penalty(self, objective: Objective, penalty: int) -> int:
        return penalty

    def recipe(self) -> dict[str, object]:
        return {"tuning": sorted(f"{name}={value}" for name, value in self._overrides.items())}


def _improve(job: Job, aim: Aim, shortlist: Shortlist, draft: Draft) -> None:
    search = job.engine.search(aim, shortlist)
    job.rank(search, 1, job.control("searching"))
    for opener, _ in job.leaders(search, 1):
        rows = search.tree(opener, job.control("writing out"))
        if aim.losses:
            shortener = job.engine.search(Aim(aim.limit), shortlist)
            rows = shortener.shorten(rows, job.control("shortening"))
        draft.offer(rows)
    draft.count(search)


def shortlists_for(job: Job, limit: int | None) -> Iterator[Shortlist]:
    """What the template and the tuning ask for; then a wider one, for when that finds no tree."""
    game, played = job.position.game, len(job.position.clues)
    *_, parameters = tuned(game, job.settings.tuning)
    for levels in parameters.searches(len(game.guesses), len(job.engine.candidates), played, limit):
        yield Shortlist(
            levels,
            parameters.legality,
            parameters.equivalence,
            parameters.cache,
            round(1000 * parameters.alpha),
            round(16 * parameters.laplace),
            round(1000 * parameters.position_weight),
            job.lexicon.numbers(game.answers) if parameters.laplace else [],
        )


@dataclass(frozen=True)
class Funnel:
    """Guesses summed over one turn's positions: `before` any layer, and after each of `LAYERS`.

    In `in_sequence` a layer takes what the one before it left. In `alone` it takes every guess.
    """

    positions: int
    before: int
    in_sequence: tuple[int, ...]
    alone: tuple[int, ...]


def funnels(
    tree: Tree, tuning: Mapping[str, object] | None = None, *, turns: int = 6
) -> tuple[Funnel, ...]:
    """A funnel for each turn of `tree`, over its positions of three candidates or more."""
    root = tree.position()
    job = Job.of(root, Settings.of({"tuning": tuning}, time_limit=None))
    shortlist = next(shortlists_for(job, job.aim.limit))
    found: list[Funnel] = []
    level = [(tree.nodes[0], root)] if len(root.candidates) >= _FEWEST else []
    while level:
        counts = job.engine.funnels(shortlist, (at for _, at in level), len(found))
        in_sequence, alone = (
            tuple(map(sum, zip(*layers, strict=True))) for layers in zip(*counts, strict=True)
        )
        found.append(Funnel(len(level), len(level) * len(root.game.guesses), in_sequence, alone))
        if len(found) == turns:
            break
        level = [
            (tree.nodes[node.branches[key]], Position(at.game, (*at.clues, Clue(node.guess, key))))
            for node, at in level
            for key, words in at.split(node.guess).items()
            if len(words) >= _FEWEST
        ]
    return tuple(found)
