"""A ranking as it is filled in: the openers in the running, and a ledger for each aim in turn."""

from wordsieve.errors import BadOption
from wordsieve.messages import Message, Option
from wordsieve.solver.engine import Aim
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.crew import Crew
from wordsieve.solver.ranking.evaluator import Evaluator
from wordsieve.solver.ranking.ledger import Finding, Ledger
from wordsieve.solver.strategies.protocol import Strategy

# A quick strategy builds a whole tree for each opener. It tries them all if they are this few,
_FEW_OPENERS = 500
_SHORTLIST = 50  # and otherwise this many by gain, or twice as many as the table has rows.


class Table:
    """The openers with no tree for one aim go on to the next, until the table is full."""

    def __init__(
        self, strategy: Strategy, job: Job, crew: Crew, named: list[int] | None, top: int | None
    ) -> None:
        self.strategy = strategy
        self.job = job
        self.crew = crew
        self.notes: list[str] = []
        self._named = named
        self._openers = named or job.engine.guesses
        self.top = min(top or self.considered, self.considered)
        self._ledgers: list[Ledger] = []
        self._finished = False

    @property
    def considered(self) -> int:
        return len(self._openers)

    def fill(self) -> None:
        job = self.job
        # A strategy that plays each opener out follows the objective by itself.
        aims = job.objective.aims(job.aim.limit) if self.strategy.proves else [job.aim]
        try:
            self._openers = self._choose()
        except BaseException:
            if job.objective.has_one_aim and (self._named or self.strategy.proves):
                self._ledgers.append(self.crew.ledger(job, job.aim, self._openers, self.top))
            raise
        waiting = self._openers
        for aim in aims:
            room = self.top - len(self.leaders())
            if not (waiting and room):
                break
            self._ledgers.append(ledger := self.crew.ledger(job, aim, waiting, room))
            self.crew.settle(job, ledger)
            waiting = ledger.without_tree()
        self._finished = True

    def leaders(self) -> list[tuple[Aim, Finding]]:
        return [(ledger.aim, finding) for ledger in self._ledgers for finding in ledger.table()]

    def hopeless(self) -> list[int]:
        """The openers that meet no aim, in code-point order."""
        last = self._ledgers and (self._finished or self.job.objective.has_one_aim)
        return sorted(self._ledgers[-1].without_tree()) if last else []

    def unsettled(self) -> int:
        if not self._ledgers:
            return self.considered
        ledger = self._ledgers[-1]
        settled_for_good = self._finished or self.job.objective.has_one_aim
        later = 0 if settled_for_good else len(ledger.without_tree())
        return len(ledger.unsettled(ledger.openers)) + later

    def _choose(self) -> list[int]:
        """The openers in the running, the most promising first."""
        job, named, proves = self.job, self._named, self.strategy.proves
        if named and not proves:
            return named
        useful = Evaluator(self.strategy, job).by_promise() if proves else self._by_gain()
        if named:
            places = {opener: place for place, opener in enumerate(useful)}
            return sorted(named, key=lambda opener: places.get(opener, len(places)))
        if not useful:
            opening = ", ".join(job.engine.opening)
            raise BadOption(
                f"no word can follow {opening} whatever the colours",
                fix=("shorten ", Option("opener")),
            )
        tried = max(_SHORTLIST, 2 * self.top)
        if proves or len(useful) <= max(tried, _FEW_OPENERS):
            return useful
        note = f"of {self.considered:,} openers, the {tried:,} that give the most information were"
        self.notes.append(Message(f"{note} tried; ", Option("openers"), " chooses others"))
        return useful[:tried]

    def _by_gain(self) -> list[int]:
        ranking = self.job.one_step_ranking("entropy", self.job.control("choosing openers"))
        if not self.job.engine.opening:
            return ranking
        may_follow = set(Evaluator(self.strategy, self.job).by_promise())
        return [guess for guess in ranking if guess in may_follow]
