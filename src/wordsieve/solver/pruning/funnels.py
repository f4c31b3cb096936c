"""How many guesses each layer of the adaptive pruning leaves, turn by turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordsieve.game import Clue, Position
from wordsieve.solver.job import Job
from wordsieve.solver.pruning.shortlists import shortlists_for
from wordsieve.solver.settings import Settings
from wordsieve.trees import Tree

LAYERS = ("legality", "prefilter", "threshold", "equivalence")
_FEWEST = 3  # With fewer candidates there is nothing to choose.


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
