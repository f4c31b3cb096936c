"""`rank`: a table of the best openers."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.game.boards import boards_of
from wordsieve.messages import Message, Option, counted
from wordsieve.results import Listing, Result
from wordsieve.solver.engine import Aim, Rows, Stopped
from wordsieve.solver.fixed_opening import Opener, check_follows, read_opening
from wordsieve.solver.job import Job
from wordsieve.solver.question import TRY_WINS, Question
from wordsieve.solver.ranking.checkpoint import Finding
from wordsieve.solver.ranking.run import LongRun
from wordsieve.solver.ranking.table import OpenerTable, by_promise
from wordsieve.solver.settings import Interrupted, Options, row_count
from wordsieve.solver.solve import Searched
from wordsieve.solver.strategies import strategy_for
from wordsieve.solver.strategies.protocol import Outcome
from wordsieve.system import Unpack

# A quick strategy builds a whole tree for each opener. It tries them all if they are this few,
_FEW_OPENERS = 500
_SHORTLIST = 50  # and otherwise this many by gain, or twice as many as the table has rows.


@dataclass(frozen=True)
class RankedOpener(Result):
    """An opener and its tree's figures, which are None if no tree keeps to the guess limit.

    Under the `wins` objective, a proven opener that loses games has `wins` and `chance` in place
    of a total. `worst` is given under the objective of that name.
    """

    guess: str
    total: int | None
    mean: float | None
    over_limit: int = 0
    wins: int | None = None
    chance: float | None = None
    worst: int | None = None

    @property
    def feasible(self) -> bool:
        return self.total is not None or self.wins is not None


@dataclass(frozen=True)
class Ranking(Searched, Listing[RankedOpener]):
    """Openers, best first. It can be indexed and iterated like its `openers`.

    `considered` counts the openers in the running, and `unsettled` those that a stop left neither
    evaluated nor ruled out. `proven` says that every total is optimal, and that no other opener in
    the running belongs in the table.
    """

    considered: int
    unsettled: int
    openers: tuple[RankedOpener, ...]

    @property
    def wins(self) -> int | None:
        """Those of the best opener."""
        return self[0].wins if self.openers else None

    @property
    def feasible(self) -> bool | None:
        """Whether any opener has a tree; None if the work was stopped before that was known."""
        if any(opener.feasible for opener in self):
            return True
        return False if self.proven else None

    @property
    def _items(self) -> tuple[RankedOpener, ...]:
        return self.openers


def rank(
    position: Position | Game,
    *,
    top: int | None = 10,
    openers: Iterable[str] | None = None,
    opener: Opener = None,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The best `top` next guesses, among `openers` if given. None ranks them all.

    With an `opener`, it ranks the guess that follows that, whatever the colours.
    `checkpoint` is a file that saves work as it ends, and from which a later call resumes.
    `scheduler` is the address of a Dask scheduler, whose workers then do the work.
    There is no time limit by default. On Ctrl-C, raises `Interrupted` with the table so far.
    """
    question = Question.of(position, options)
    question.refuse_if_won()
    position = question.at.positions[0]
    _, settings = question.solver(time_limit=None)
    top = None if top is None else row_count(top)
    job = Job.of(position, settings, read_opening(position, opener))
    named = None if openers is None else _numbers(job, openers)
    with LongRun() as run:
        ranker = _Ranker(job, run, named, top, question.notes)
        try:
            run.open(job, checkpoint, scheduler)
            ranker.fill()
        except Stopped:
            return ranker.result(f"stopped at the time limit of {settings.seconds:g} s")
        except KeyboardInterrupt:
            raise Interrupted(ranker.result("interrupted")) from None
        return ranker.result()


def _numbers(job: Job, openers: Iterable[str]) -> list[int]:
    if isinstance(openers, str | bytes | os.PathLike):
        raise BadOption(
            "give the openers as a list of words", fix="Game.read_words reads a file of them"
        )
    words = dict.fromkeys(map(job.position.check_guess, openers))
    if not words:
        raise BadOption("the list of openers is empty", fix="name at least one")
    check_follows(job.position, job.engine.opening, words)
    return job.lexicon.numbers(words)


class _Ranker:
    """Fills a table for each aim in turn. The openers with no tree for one go on to the next."""

    def __init__(
        self, job: Job, run: LongRun, named: list[int] | None, top: int | None, notes: Iterable[str]
    ) -> None:
        self._strategy = strategy_for(job.settings)
        self._is_exact = self._strategy.is_exact
        self._job = job
        self._run = run
        self._notes = [*notes]
        self._named = named
        self._openers = named or job.engine.guesses
        self._top = min(top or len(self._openers), len(self._openers))
        self._tables: list[OpenerTable] = []

    def fill(self) -> None:
        job, run, limit = self._job, self._run, self._job.aim.limit
        try:
            self._openers = self._choose()
        except BaseException:  # What the checkpoint holds can still be shown.
            is_only_aim = job.objective.is_last_aim(next(job.objective.aims(limit)), limit)
            if is_only_aim and (self._named or self._is_exact):
                self._tables.append(run.table(job, job.aim, self._openers, self._top))
            raise
        waiting, room = self._openers, self._top
        # A strategy that plays each opener out follows the objective by itself.
        has_aims = self._is_exact and job.objective.can_be_met(job.position.guesses_left)
        for aim in job.objective.aims(limit) if has_aims else [job.aim]:
            if not (waiting and room):
                break
            self._tables.append(table := run.table(job, aim, waiting, room))
            run.settle(job, table)
            waiting, room = table.without_tree(), room - len(table.rows())

    def result(self, stop: str | None = None) -> Ranking:
        """`stop` says why the work ended early, if it did."""
        job, considered = self._job, len(self._openers)
        hopeless, unsettled = self._left_over(finished=stop is None)
        rows = [self._row(table.aim, finding) for table in self._tables for finding in table.rows()]
        room = self._top - len(rows)
        rows += [RankedOpener(job.lexicon.guesses[o], None, None) for o in hopeless[:room]]
        notes = [*self._notes, *self._run.notes()]
        if unsettled:
            stopped = f"{stop} with {counted(unsettled, 'opener')} unsettled"
            so_far = f"{stopped}: this is the table so far, not proven"
            notes.append(self._run.with_how_to_resume(so_far))
        elif not rows[0].feasible:
            if not job.out_of_guesses:
                notes.append(TRY_WINS)
        elif not rows[-1].feasible and len(rows) < considered:
            notes.append(
                f"no tree keeps to the limit for {len(hopeless):,} of the {considered:,} openers, "
                "and the table has room for only some of them"
            )
        if self._strategy.doubts(not any(row.over_limit for row in rows), self._is_exact):
            notes.append("where a tree goes over the guess limit, one within it may yet exist")
        return Ranking(
            _at=boards_of(job.position),
            strategy=self._strategy.name,
            objective=job.objective.name,
            opening=job.engine.opening,
            proven=self._is_exact and not unsettled,
            seconds=round(job.elapsed, 4),
            cluster=self._run.cluster.use if self._run.cluster else None,
            notes=tuple(notes),
            considered=considered,
            unsettled=unsettled,
            openers=tuple(rows),
        )

    def _left_over(self, finished: bool) -> tuple[list[int], int]:
        """The openers that meet no aim, in code-point order, and how many are unsettled."""
        if not self._tables:
            return [], len(self._openers)
        job, table = self._job, self._tables[-1]
        failed, unsettled = table.without_tree(), len(table.unsettled())
        if finished or job.objective.is_last_aim(table.aim, job.aim.limit):
            return sorted(failed), unsettled
        return [], unsettled + len(failed)

    def _choose(self) -> list[int]:
        """The openers in the running, the most promising first."""
        job, named = self._job, self._named
        if named and not self._is_exact:
            return named
        useful = by_promise(job) if self._is_exact else self._by_gain()
        if named:
            places = {opener: place for place, opener in enumerate(useful)}
            return sorted(named, key=lambda opener: places.get(opener, len(places)))
        if not useful:
            opening = ", ".join(job.engine.opening)
            raise BadOption(
                f"no word can follow {opening} whatever the colours",
                fix=("shorten ", Option("opener")),
            )
        tried = max(_SHORTLIST, 2 * self._top)
        if self._is_exact or len(useful) <= max(tried, _FEW_OPENERS):
            return useful
        chosen = f"of {len(self._openers):,} openers, the {tried:,} that give the most information"
        mend = Option("openers"), " chooses others"
        self._notes.append(Message(f"{chosen} were tried", fix=mend))
        return useful[:tried]

    def _by_gain(self) -> list[int]:
        ranking = self._job.one_step_ranking("entropy", self._job.control("choosing openers"))
        if not self._job.engine.opening:
            return ranking
        may_follow = set(by_promise(self._job))
        return [guess for guess in ranking if guess in may_follow]

    def _row(self, aim: Aim, finding: Finding) -> RankedOpener:
        job, (opener, cost, _, over_limit, penalty) = self._job, finding
        weight, answers = sum(job.engine.weights.values()), len(job.position.candidates)
        if self._is_exact:
            outcome = Outcome.of_cost(job, aim, cost, lambda: self._tree(aim, opener))
            over_limit = 0 if outcome.wins is None else answers - outcome.wins
        else:
            lost, worst = job.objective.lost_weight(penalty), job.objective.worst_case(penalty)
            outcome = Outcome(cost, chance=(weight - lost) / weight if lost else None, worst=worst)
        if job.out_of_guesses:
            over_limit, outcome = answers, outcome._replace(chance=outcome.chance and 0.0)
        return RankedOpener(
            guess=job.lexicon.guesses[opener],
            total=outcome.total,
            mean=None if outcome.total is None else outcome.total / weight,
            over_limit=over_limit,
            wins=answers - over_limit,
            chance=outcome.chance,
            worst=outcome.worst,
        )

    def _tree(self, aim: Aim, opener: int) -> Rows:
        control = self._job.reporting_to(None).control("writing out", overtime=True)
        return self._job.engine.exact_search(aim).tree(opener, control)
