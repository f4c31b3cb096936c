"""One opener in pieces that can be solved apart: its groups, and shares of the largest ones."""

import math
from collections import deque
from typing import NamedTuple

from wordsieve.game import Clue
from wordsieve.solver.engine import NO_TREE, Aim, Rows
from wordsieve.solver.fixed_opening import play_opening
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.ledger import Finding, Notebook, scope_of

_DEALS_EACH = 20  # Small groups go out together, about this many times to a worker.


class Piece(NamedTuple):
    """The best tree below `cutoff` at the end of `path`, among one of `shares` of the next guesses.

    Each share takes every so-manyth guess in order of promise, so each has some good ones. With a
    `guess`, known to be the best, only the tree is wanted.
    """

    opener: int
    group: int
    path: tuple[tuple[int, str], ...]  # Guesses and their patterns, from the job's position.
    aim: Aim
    guess: int | None
    share: int = 0
    shares: int = 1
    cutoff: int = NO_TREE


class Branch(NamedTuple):
    """A piece's best tree, or none. Of a group's branches, the least is its best."""

    cost: int = NO_TREE
    tie_rank: tuple[int, ...] = ()
    rows: Rows = []  # noqa: RUF012


class Split:
    """Deals the pieces, the dearest first, and joins their branches into the opener's best tree."""

    def __init__(self, job: Job, aim: Aim, notebook: Notebook, opener: int) -> None:
        self._job = job
        self._aim = aim
        self._notebook = notebook
        self._opener = opener
        words = (*job.engine.opening, job.lexicon.guesses[opener])
        self._rows, self._groups = play_opening(job.position, words)
        self._sizes = [len(group.position.candidates) for group in self._groups]
        self._below = aim._replace(limit=None if aim.limit is None else aim.limit - len(words))
        wholes = [self._piece(group) for group in range(len(self._groups))]
        self._stock = deque(sorted(wholes, key=lambda piece: -self._sizes[piece.group]))
        self._best = [Branch()] * len(self._groups)
        self._awaited = [1] * len(self._groups)
        self.saved = sum(piece.guess is not None for piece in wholes)

    def done(self) -> bool:
        return not any(self._awaited) or self._is_hopeless()

    def progress(self) -> tuple[int, int]:
        """In candidates."""
        groups = zip(self._sizes, self._awaited, strict=True)
        return sum(size for size, awaited in groups if not awaited), sum(self._sizes)

    def deal(self, workers: int) -> list[Piece]:
        # A group's work grows about as the square of its size.
        fair = sum(size * size for size in self._sizes) / workers
        pieces: list[Piece] = []
        dealt = 0
        while self._stock and dealt < fair / _DEALS_EACH:
            piece = self._stock.popleft()
            size = self._sizes[piece.group]
            if piece.guess is None and piece.shares == 1 and size * size > fair:
                shares = self._awaited[piece.group] = math.ceil(size * size / fair)
                self._stock.extendleft(
                    piece._replace(share=i, shares=shares) for i in range(shares)
                )
                continue
            pieces.append(piece._replace(cutoff=min(self._best[piece.group].cost + 1, NO_TREE)))
            dealt += size * size
        return pieces

    def collect(self, pieces: list[Piece], branches: list[Branch]) -> None:
        for piece, branch in zip(pieces, branches, strict=True):
            group = piece.group
            cost, _, rows = self._best[group] = min(self._best[group], branch)
            self._awaited[group] -= 1
            # A group of one or two is quicker to solve again than to save.
            if len(rows) > 2 and piece.guess is None and not self._awaited[group]:
                self._notebook.save(self._scope(group), [Finding(rows[0][2], cost, True)])

    def take_back(self, pieces: list[Piece]) -> None:
        self._stock.extendleft(reversed(pieces))

    def tree(self) -> Rows:
        """Once it is done: the best tree, or none if none meets the aim."""
        if self._is_hopeless():
            return []
        rows = self._rows.copy()
        for (parent, code, _), branch in zip(self._groups, self._best, strict=True):
            offset = len(rows)
            rows.append((parent, code, *branch.rows[0][2:]))
            rows += [(row[0] + offset, *row[1:]) for row in branch.rows[1:]]
        too_deep = self._job.tally(rows).worst > (self._aim.limit or math.inf)
        return [] if too_deep and not self._aim.losses else rows

    def finding(self) -> Finding:
        if not (rows := self.tree()):
            return Finding(self._opener, NO_TREE, True)
        tally = self._job.tally(rows)
        cost = tally.weight - tally.weight_won if self._aim.losses else tally.total
        return Finding(self._opener, cost, True)

    def _is_hopeless(self) -> bool:
        groups = zip(self._best, self._awaited, strict=True)
        return any(not (best.rows or awaited) for best, awaited in groups)

    def _piece(self, group: int) -> Piece:
        saved = self._notebook.findings(self._scope(group))
        path = tuple((self._job.lexicon.number[c.word], c.pattern) for c in self._clues(group))
        return Piece(self._opener, group, path, self._below, saved[0].opener if saved else None)

    def _scope(self, group: int) -> str:
        return scope_of(self._job, self._aim, self._clues(group))

    def _clues(self, group: int) -> tuple[Clue, ...]:
        return self._groups[group].position.clues[len(self._job.position.clues) :]
