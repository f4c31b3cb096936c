"""Evaluating openers, or pieces of one, on one machine: alone, or as a cluster's worker."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from wordsieve.game import Clue, Position
from wordsieve.solver.engine import NO_TREE, Aim, Engine
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.ranking.split import Branch, Piece
from wordsieve.solver.strategies.protocol import Draft, Strategy

Report = Callable[[list[Finding]], None]
Tick = Callable[[], None]

_REST = 100  # Times as long as a look at the search took, before the next: it costs 1% of a core.


class Batch(NamedTuple):
    """Openers. The best `top` below `cutoff` need exact costs, and the rest only bounds."""

    aim: Aim
    openers: list[int]
    top: int
    cutoff: int


class Evaluator:
    """Runs one call at a time. It calls `tick` 20 times a second, and stops if that raises."""

    def __init__(self, strategy: Strategy, job: Job) -> None:
        self._strategy = strategy
        self._job = job

    def by_promise(self) -> list[int]:
        """Every guess that splits the candidates or may win, the most promising first."""
        job = self._job
        useful = job.engine.exact_search(job.aim).openers(job.control("building the table"))
        played = job.lexicon.numbers(job.engine.opening)
        return [guess for guess in useful if guess not in played]

    def evaluate(self, batch: Batch, report: Report, tick: Tick) -> None:
        """Reports findings as they appear, and also when the work is stopped."""
        job = self._job
        if not self._strategy.proves:
            for opener in batch.openers:
                report([self._play_out(opener, tick)])
                tick()
        elif job.out_of_guesses and not job.objective.may_lose:
            report([Finding(opener, NO_TREE, True) for opener in batch.openers])
        else:
            self._prove(batch, report, tick)

    def solve(self, pieces: list[Piece], tick: Tick) -> list[Branch]:
        return [self._solve(piece, tick) for piece in pieces]

    def _solve(self, piece: Piece, tick: Tick) -> Branch:
        tick()
        start, words = self._job.position, self._job.lexicon.guesses
        clues = tuple(Clue(words[guess], pattern) for guess, pattern in piece.path)
        position = Position(start.game, start.clues + clues)
        engine = Engine(position, self._job.settings.memory, self._job.engine.pool)
        job = replace(self._job, engine=engine, opener=piece.guess).reporting_to(lambda _: tick())
        control = job.control("proving")
        if piece.aim.limit is not None and piece.aim.limit <= 0:
            lost = sum(engine.weights.values())
            return (
                Branch(lost, (), job.one_step_tree("entropy", control))
                if piece.aim.losses
                else Branch()
            )
        if len(engine.candidates) == 1:
            [(word, weight)] = engine.weights.items()
            return Branch(0 if piece.aim.losses else weight, (), [(-1, 0, word, True)])
        search = engine.exact_search(piece.aim)
        search.rank(
            job.openers(search, control)[piece.share :: piece.shares], 1, piece.cutoff, control
        )
        for guess, cost in job.leaders(search, 1):
            return Branch(cost, engine.tie_rank(guess), search.tree(guess, control))
        return Branch()

    def _play_out(self, opener: int, tick: Tick) -> Finding:
        job = replace(self._job, opener=opener).reporting_to(lambda _: tick())
        draft = Draft(job)
        self._strategy.build(job, draft)
        tally = draft.tally
        return Finding(opener, tally.total, True, tally.over_limit, job.objective.penalty(tally))

    def _prove(self, batch: Batch, report: Report, tick: Tick) -> None:
        job, (aim, openers, top, cutoff) = self._job, batch
        search = job.engine.exact_search(aim)
        reported = dict.fromkeys(openers, (0, False))
        next_look = 0.0

        def look() -> None:
            standings = zip(openers, map(search.standing, openers), strict=True)
            changed = {opener: now for opener, now in standings if now != reported[opener]}
            if changed:
                report([Finding(opener, *now) for opener, now in changed.items()])
                reported.update(changed)

        def look_and_tick(_: object) -> None:
            nonlocal next_look
            if time.monotonic() >= next_look:
                started = time.thread_time()
                look()
                next_look = time.monotonic() + min(_REST * (time.thread_time() - started), 1)
            tick()

        try:
            control = job.reporting_to(look_and_tick).control("ranking")
            search.rank(openers, top, cutoff, control)
        finally:
            look()
