"""The optimal strategy: the search over every guess, with a good answer whenever it is stopped."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile

from wordsieve.messages import Message, Option, counted
from wordsieve.solver import openings
from wordsieve.solver.engine import NO_TREE, Aim, Rows, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.one_step import ENTROPY, FREQUENCY
from wordsieve.solver.strategies.protocol import BestGuesses, Draft, Outcome, Strategy
from wordsieve.solver.strategies.schedule import Find, Schedule
from wordsieve.solver.strategies.warm import shared_ranking, warmed

Prover = Callable[[Job, Aim, Draft], Rows]
"""Gives the best tree for an aim, or none. If it is stopped, it leaves its best in the draft."""

_GRACE = 0.4  # Seconds, after a stop, for writing out a tree whose total is already known.
# Pairs of a guess and a candidate. From the first figure, ranking by gain takes long enough to be
# done before the search and not after it. From the second, it would take many seconds.
_MANY_PAIRS, _TOO_MANY_PAIRS = 2e7, 4e9
_FULL_SEARCH = 10  # Seconds. With fewer, a search of every opener gets no better advice than a few.


def prove_here(job: Job, aim: Aim, draft: Draft) -> Rows:
    """The `Prover` for one machine."""
    exact = job.engine.exact_search(aim)

    def standing() -> tuple[int | None, int]:
        totals = [] if aim.losses else [total for _, total in job.leaders(exact, 1)]
        if not draft.tally.over_limit:
            totals.append(draft.tally.total)
        draft.raise_bound(aim, schedule.lower_bound())
        return min(totals, default=None), draft.lower_bound

    schedule = Schedule(replace(job, standing=standing), aim, lambda find: draft.offer(find.rows))
    try:
        schedule.run()
        return _leaders_tree(job, aim, max(job.time_left, 0) + _GRACE)
    except (Stopped, KeyboardInterrupt):
        salvage(job, aim, draft)
        raise
    finally:
        draft.raise_bound(aim, schedule.lower_bound())
        draft.count(exact)


def salvage(job: Job, aim: Aim, draft: Draft) -> None:
    """After a stop, offers the tree of the exact search's best opener so far, if that is quick."""
    with suppress(Stopped):
        if rows := _leaders_tree(job.reporting_to(None), aim, _GRACE):
            draft.offer(rows)


def _leaders_tree(job: Job, aim: Aim, seconds: float) -> Rows:
    exact = job.engine.exact_search(aim)
    control = job.control("writing out", seconds, overtime=True)
    return next((exact.tree(opener, control) for opener, _ in job.leaders(exact, 1)), [])


class Optimal(Strategy):
    name = "optimal"
    is_exact = True

    def __init__(self, prove: Prover = prove_here) -> None:
        self._prove = prove

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        _enter_shipped(job, top, ranked)
        if len(ranked.outcomes) >= top:
            return
        pairs = _pairs(job)
        by_rule = []
        if pairs > _MANY_PAIRS and job.opener is None:
            by_rule = shared_ranking(job, (ENTROPY if pairs < _TOO_MANY_PAIRS else FREQUENCY).name)
        with warmed(job) as job:
            try:
                if not _enter_promising(job, top, ranked):
                    self._rank(job, top, ranked)
            except Stopped:
                unsure = "later guesses are" if ranked.proven else "this advice is"
                note = f"{_time_is_up(job)}: {unsure} the best so far, and another run may differ"
                ranked.notes.append(Message(note, kind="stopped"))
        ranked.fill(by_rule, top)
        if not by_rule:
            ENTROPY.advise(job, top, ranked)

    def build(self, job: Job, draft: Draft) -> None:
        if not job.objective.can_be_met(job.position.guesses_left):
            draft.proven = True
            return
        try:
            self._pursue(job, draft)
        except Stopped:
            _settle_for_best(job, draft, _time_is_up(job))
        except KeyboardInterrupt:
            # It may have come from `progress`, which would only raise it again.
            _settle_for_best(job.reporting_to(None), draft, "interrupted")
            raise
        else:
            if not job.objective.accepts(draft.tally):
                draft.clear()

    def time_limit(self, asked: float) -> float:
        return asked

    def doubts(self, within_limit: bool, proven: bool) -> bool:
        return not (within_limit or proven)

    def _pursue(self, job: Job, draft: Draft) -> None:
        """Improves on a first tree until it is proven the best, or that none keeps to the limit."""
        if _pairs(job) > _TOO_MANY_PAIRS:  # What a stop would need is made within the time limit.
            FREQUENCY.build(job, draft)
        control = job.control(
            "building a first tree", job.time_left + _GRACE, overtime=not draft.rows
        )
        draft.offer(job.one_step_tree(ENTROPY.name, control))
        finished: dict[Aim, Rows] = {}
        for aim, share in job.objective.pursuit(job.aim.limit, lambda: draft.tally):
            if aim in finished:
                if finished[aim]:  # An equal that has turned up since is not the tie rule's.
                    draft.take(finished[aim])
                continue
            try:
                rows = self._prove(job.within(share), aim, draft)
            except Stopped:
                if share == 1:
                    raise
                continue
            finished[aim] = rows
            if rows:
                draft.take(rows)
            if aim.losses and draft.tally.over_limit:
                draft.proven = True
                draft.take(_shortened(job, aim, rows))
                if job.time_left <= 0:
                    raise Stopped
            elif rows and not aim.losses:
                finished[Aim(draft.tally.worst)] = rows  # It is the best within its own depth too.
                draft.raise_bound(aim, draft.tally.total)
        draft.proven = True

    def _rank(self, job: Job, top: int, ranked: BestGuesses) -> None:
        aims: Iterable[Aim] = job.objective.aims_of_advice(job.aim.limit)
        # The best guess comes first, by a way that has a good one whenever it is stopped.
        if not ranked.outcomes and job.among is None:
            if job.objective.is_last_aim(next(job.objective.aims(job.aim.limit)), job.aim.limit):
                _lead_by_schedule(job, ranked)
            else:
                met = self._lead_by_pursuit(job, ranked)
                aims = dropwhile(lambda aim: aim != met, aims)
        try:
            ranked.rank_by_aims(
                job, aims, lambda aim: [job.engine.exact_search(aim)], top, complete=True
            )
        finally:
            ranked.note_if_unsure(job, "a win cannot be assured")

    def _lead_by_pursuit(self, job: Job, ranked: BestGuesses) -> Aim:
        """Enters the first guess of the best tree, and gives the first aim that can be met."""
        draft = Draft(job)
        try:
            self._pursue(job, draft)
        except Stopped:
            if draft.rows:
                ranked.enter(draft.rows[0][2], Outcome.of_tree(job, draft.tally))
            raise
        outcome = Outcome.of_tree(job, draft.tally)._replace(proven=True)
        ranked.assured = outcome.total is not None
        if outcome.total is not None or job.objective.accepts(draft.tally):
            ranked.enter(draft.rows[0][2], outcome)
            ranked.proven = True
        return Aim(outcome.worst or job.aim.limit, losses=outcome.total is None)


def _shortened(job: Job, aim: Aim, rows: Rows) -> Rows:
    """A tree with the same wins, made as short as the time allows."""
    from wordsieve.method.templates import LARGE
    from wordsieve.solver.strategies.adaptive import shortlists_for

    # On a large list, an exact search of branches with four guesses left or more can take hours.
    exact = len(job.engine.candidates) <= LARGE or (aim.limit or 0) <= 4
    shortlist = None if exact else next(shortlists_for(job, aim.limit))
    search = job.engine.search(Aim(aim.limit), shortlist)
    return search.shorten(rows, job.control("shortening"))


def _pairs(job: Job) -> int:
    return len(job.engine.guesses) * len(job.engine.candidates)


def _settle_for_best(job: Job, draft: Draft, why: str) -> None:
    if not draft.rows:
        FREQUENCY.build(job, draft)
    wins_most = draft.proven or job.objective.is_unbeatable(draft.tally)
    draft.proven = False  # Only a finished result is the same on every run.
    unsure = "no tree wins more, but a shorter may exist" if wins_most else "not proven"
    note = f"{why}: this is the best tree so far, {unsure}, and another run may differ"
    draft.notes.append(Message(note, kind="stopped"))


def _time_is_up(job: Job) -> str:
    return f"stopped at the time limit of {job.settings.seconds:g} s"


def _lead_by_schedule(job: Job, ranked: BestGuesses) -> None:
    """Leaves the best guess proven in the exact search; or, if stopped, ranks good ones."""
    totals: dict[int, Outcome] = {}

    def note(find: Find) -> None:
        if find.cost < NO_TREE:
            totals[find.opener] = Outcome(find.cost)

    def standing() -> tuple[int | None, None]:
        known = (outcome.total for outcome in totals.values() if outcome.total)
        return min(known, default=None), None

    try:
        Schedule(replace(job, standing=standing), job.aim, note).run()
    except Stopped:
        for guess, total in job.leaders(job.engine.exact_search(job.aim), len(job.engine.guesses)):
            totals[guess] = Outcome(total, proven=True)
        for guess, outcome in sorted(totals.items(), key=lambda row: row[1].total or NO_TREE):
            ranked.enter(guess, outcome)
        raise


def _enter_shipped(job: Job, top: int, ranked: BestGuesses) -> None:
    """Enters the best guesses, or the job's own, as far as the shipped openings know them."""
    known = openings.best_guesses(
        job.position, familiar=job.settings.familiar, objective=job.objective.name
    )
    wanted = job.among if job.opener is None else {job.opener}
    for word, total in known:
        if (wanted is None or job.lexicon.number[word] in wanted) and len(ranked.outcomes) < top:
            ranked.enter(job.lexicon.number[word], Outcome(total, proven=True))
            ranked.proven = True


def _enter_promising(job: Job, top: int, ranked: BestGuesses) -> bool:
    """Where time is short, and a shipped opening is for nearly this game, solves only its openers.

    Returns whether that is the advice.
    """
    if job.position.clues or job.fixed or ranked.outcomes or job.settings.seconds >= _FULL_SEARCH:
        return False
    words = openings.promising(job.position.game, familiar=job.settings.familiar)
    openers = job.in_running(job.lexicon.numbers(words))
    if not openers or next(job.objective.aims(job.aim.limit)) != job.aim:
        return False
    exact = job.engine.exact_search(job.aim)
    with suppress(Stopped):
        for opener in openers:  # The threads share one opener's groups, so a stop loses little.
            exact.rank([opener], 1, NO_TREE, job.control("ranking"))
    solved = replace(job, among=frozenset(openers)).leaders(exact, len(openers))
    hopeful = [opener for opener in openers if exact.standing(opener)[0] < NO_TREE]
    for opener, total in solved[:top]:
        ranked.enter(opener, Outcome(total, proven=True))
    ranked.fill(hopeful, top)
    if hopeful and not solved:
        raise Stopped
    if solved:
        tried = counted(len(solved), "promising opener")
        note = f"only {tried} could be solved in time, and the rest were not tried"
        ranked.notes.append(
            Message(note, fix=(Option("time_limit", 60), " tries them all"), kind="untried")
        )
    return bool(solved)
