"""One opener in pieces, which can be saved or shared: its groups, and shares of the largest."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from wordsieve.game import Clue, Position
from wordsieve.solver.engine import NO_TREE, Aim, Engine, Rows
from wordsieve.solver.fixed_opening import play_opening
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Checkpoint, Finding
from wordsieve.solver.settings import Progress

_TASKS_EACH = 20  # Small groups go out together, about this many times to a worker.


class Branch(NamedTuple):
    """A piece's best tree, or none. Of a group's branches, the least is its best."""

    cost: int = NO_TREE
    tie_rank: tuple[int, ...] = ()
    rows: Rows = []  # noqa: RUF012


class Piece(NamedTuple):
    """The best tree below `cutoff` at the end of `path`, among one of `shares` of the next guesses.

    Each share takes every so-manyth guess in order of promise, so each has some good ones. With a
    `guess`, known to be the best, only the tree is wanted.
    """

    group: int
    path: tuple[tuple[int, str], ...]  # Guesses and their patterns, from the job's position.
    aim: Aim
    guess: int | None
    share: int = 0
    shares: int = 1
    cutoff: int = NO_TREE

    def solve(self, job: Job, tick: Callable[[], None]) -> Branch:
        """It calls `tick` 20 times a second, and stops if that raises."""
        tick()
        clues = tuple(Clue(job.lexicon.guesses[guess], pattern) for guess, pattern in self.path)
        position = Position(job.position.game, job.position.clues + clues)
        engine = Engine(position, job.settings.memory, job.engine.pool)
        job = replace(job, engine=engine, opener=self.guess).reporting_to(lambda _: tick())
        control = job.control("proving")
        if self.aim.limit is not None and self.aim.limit <= 0:  # Every game here is lost.
            if not self.aim.losses:
                return Branch()
            return Branch(sum(engine.weights.values()), (), job.one_step_tree("entropy", control))
        if len(engine.candidates) == 1:
            [(word, weight)] = engine.weights.items()
            return Branch(0 if self.aim.losses else weight, (), [(-1, 0, word, True)])
        search = engine.exact_search(self.aim)
        guesses = job.openers(search, control)[self.share :: self.shares]
        search.rank(guesses, 1, self.cutoff, control)
        for guess, cost in job.leaders(search, 1):
            return Branch(cost, engine.tie_rank(guess), search.tree(guess, control))
        return Branch()


class OpenerInPieces:
    """It hands out an opener's pieces, the largest first, and joins their branches.

    `saved` counts the groups whose best guess the checkpoint holds.
    """

    def __init__(self, job: Job, aim: Aim, opener: int, checkpoint: Checkpoint | None) -> None:
        self._job = job
        self._aim = aim
        self._checkpoint = checkpoint
        self._opener = opener
        words = (*job.engine.opening, job.lexicon.guesses[opener])
        self._rows, self._groups = play_opening(job.position, words)
        self._sizes = [len(group.position.candidates) for group in self._groups]
        self._clues = [group.position.clues[-len(words) :] for group in self._groups]
        self._below = aim._replace(limit=None if aim.limit is None else aim.limit - len(words))
        wholes = [self._whole(group) for group in range(len(self._groups))]
        self._waiting = deque(sorted(wholes, key=lambda piece: -self._sizes[piece.group]))
        self._best = [Branch() for _ in wholes]
        self._awaited = [{0} for _ in wholes]  # The shares of each group that are not yet solved.
        self.saved = sum(piece.guess is not None for piece in wholes)

    def done(self) -> bool:
        return not any(self._awaited) or self._is_hopeless()

    def next_task(self, workers: int, worker: object = None) -> list[Piece]:
        """Some pieces for one of so many workers. Which one makes no difference."""
        # A group's work grows about as the square of its size.
        fair = sum(size * size for size in self._sizes) / workers
        pieces: list[Piece] = []
        work = 0
        while self._waiting and work < fair / _TASKS_EACH:
            piece = self._waiting.popleft()
            size = self._sizes[piece.group]
            if piece.guess is None and piece.shares == 1 and size * size > fair:
                shares = math.ceil(size * size / fair)
                self._awaited[piece.group] = set(range(shares))
                parts = (piece._replace(share=share, shares=shares) for share in range(shares))
                self._waiting.extendleft(parts)
                continue
            pieces.append(piece._replace(cutoff=min(self._best[piece.group].cost + 1, NO_TREE)))
            work += size * size
        return pieces

    def record(self, solved: list[tuple[Piece, Branch]]) -> None:
        for piece, branch in solved:
            group = piece.group
            cost, _, rows = self._best[group] = min(self._best[group], branch)
            self._awaited[group].remove(piece.share)
            # A group of one or two is quicker to solve again than to save.
            is_new = len(rows) > 2 and piece.guess is None and not self._awaited[group]
            if is_new and self._checkpoint:
                best = Finding(rows[0][2], cost, True)
                self._checkpoint.save([best], self._aim, self._clues[group])

    def take_back(self, pieces: list[Piece]) -> None:
        unsolved = [piece for piece in pieces if piece.share in self._awaited[piece.group]]
        self._waiting.extendleft(reversed(unsolved))

    def tick(self, waiting: str | None = None) -> None:
        """Reports progress in candidates. `waiting` is as in `OpenerTable.tick`."""
        if progress := self._job.settings.progress:
            groups = zip(self._sizes, self._awaited, strict=True)
            solved = sum(size for size, awaited in groups if not awaited)
            progress(Progress(waiting or "proving", solved, sum(self._sizes)))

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

    def _whole(self, group: int) -> Piece:
        clues = self._clues[group]
        saved = self._checkpoint.findings(self._aim, clues) if self._checkpoint else []
        path = tuple((self._job.lexicon.number[clue.word], clue.pattern) for clue in clues)
        return Piece(group, path, self._below, saved[0].opener if saved else None)
