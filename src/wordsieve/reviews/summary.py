"""What a batch of games adds up to, counted as they go by."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import chain
from math import fsum
from statistics import fmean

from wordsieve.messages import counted, quoted
from wordsieve.results import Result
from wordsieve.reviews.results import Reviewed

_COSTLIEST = 5
_DATE_COLUMN = re.compile(r"(?i)\b(date|day|datum|fecha|played)\b|_date|date_|timestamp")
# Dates with slashes may be in either order, so a file's dates must tell which.
_EITHER_ORDER = (("%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y"), ("%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y"))
_PLAIN = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d.%m.%y", "%d-%b-%y", "%d-%b-%Y")
_NAMED = ("%b %d, %Y", "%B %d, %Y", "%d %b %Y", "%d %B %Y")


@dataclass(frozen=True)
class Habit(Result):
    """How many turns showed it, and their regret in all."""

    count: int
    regret: float


@dataclass(frozen=True, order=True)
class CostlyGame(Result):
    regret: float
    row: int
    guesses: tuple[str, ...]
    verdict: str


@dataclass(frozen=True)
class Period(Result):
    """The games of a day, a week or a month, by its first day, and their mean regret."""

    start: str
    games: int
    regret: float


@dataclass(frozen=True)
class Summary(Result):
    """Of the `games` that were graded. `failed` counts the rows that could not be.

    `mean` and `solver_mean` are the guesses taken, over the games in which both found the answer.
    `regret` and `luck` are means of all games, and `by_turn` parts that regret among the turns.
    `habits` come costliest first. `trend` is empty unless the rows have dates.
    """

    games: int
    won: int
    lost: int
    failed: int
    mean: float | None
    solver_mean: float | None
    regret: float | None
    luck: float | None
    proven: bool
    by_turn: tuple[float, ...]
    habits: Mapping[str, Habit]
    costliest: tuple[CostlyGame, ...]
    trend: tuple[Period, ...]


class Tallies:
    """Figures are summed at the end by `fsum`, which gives the same in any order of the games."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._luck: list[float] = []
        self._by_turn: dict[int, list[float]] = defaultdict(list)
        self._habits: dict[str, list[float]] = defaultdict(list)
        self._by_date: dict[str, list[float]] = defaultdict(list)
        self._costliest: list[CostlyGame] = []
        self._first_refused = ""

    def add(self, game: Reviewed) -> None:
        if (review := game.review) is None:
            self._counts["failed"] += 1
            return
        won = review.won and not review.lost
        self._counts.update(games=1, won=won, lost=review.lost, unproven=not review.proven)
        if review.won and review.solver:
            self._counts.update(found=1, own=len(review.turns), solver=len(review.solver.guesses))
        self._luck.append(review.luck)
        for number, turn in enumerate(review.turns):
            self._by_turn[number].append(turn.regret)
            if turn.problem:
                self._counts["refused"] += 1
                example = f"{quoted(turn.guess)} in row {game.row} ({turn.problem})"
                self._first_refused = self._first_refused or example
            for habit in turn.habits:
                self._habits[habit].append(turn.regret)
        if day := _day(game.columns):
            self._by_date[day].append(review.regret)
        if review.regret:
            guesses = tuple(turn.guess for turn in review.turns)
            entry = CostlyGame(review.regret, game.row, guesses, review.verdict)
            self._costliest = heapq.nlargest(_COSTLIEST, [*self._costliest, entry])

    def summary(self, notes: list[str]) -> Summary:
        """Anything amiss with the guesses or the dates is added to `notes`."""
        counts = self._counts
        if counts["refused"]:
            refused = counted(counts["refused"], "guess", "guesses")
            notes.append(f"the game would have refused {refused}, such as {self._first_refused}")
        games, found = counts["games"], counts["found"]
        habits = sorted(self._habits.items(), key=lambda habit: (-fsum(habit[1]), habit[0]))
        return Summary(
            games=games,
            won=int(counts["won"]),
            lost=int(counts["lost"]),
            failed=counts["failed"],
            mean=counts["own"] / found if found else None,
            solver_mean=counts["solver"] / found if found else None,
            regret=fsum(chain(*self._by_turn.values())) / games if games else None,
            luck=fmean(self._luck) if games else None,
            proven=not counts["unproven"],
            by_turn=tuple(fsum(regrets) / games for regrets in self._by_turn.values()),
            habits={name: Habit(len(regrets), fsum(regrets)) for name, regrets in habits},
            costliest=tuple(self._costliest),
            trend=self._trend(notes),
        )

    def _trend(self, notes: list[str]) -> tuple[Period, ...]:
        one, other = (_dates(self._by_date, forms) for forms in _EITHER_ORDER)
        days = max(one, other, key=len)
        if len(one) == len(other) and one != other:
            doubt = "the dates could have the day or the month first, so there is no trend"
            notes.append(f"{doubt}; write them as 2026-01-31")
            return ()
        if unread := sorted(self._by_date.keys() - days.keys()):
            notes.append(
                f"the trend leaves out dates such as {unread[0][:30]!r}; write them as 2026-01-31"
            )
        span = (max(days.values()) - min(days.values())).days if days else 0
        periods: dict[date, list[float]] = defaultdict(list)
        for text, day in days.items():
            back = day.day - 1 if span > 120 else day.weekday() if span > 20 else 0
            periods[day - timedelta(back)] += self._by_date[text]
        return tuple(
            Period(str(start), len(regrets), fmean(regrets))
            for start, regrets in sorted(periods.items())
        )


def _day(columns: Mapping[str, object]) -> str:
    """A row's date as it is written, less any time. A weekday or a day's number is passed over."""
    texts = (str(value) for name, value in columns.items() if _DATE_COLUMN.search(str(name)))
    dated = (text for text in texts if re.search(r"\d\D+\d", text))
    return re.sub(r"[T ]\d+:.*", "", next(dated, "").strip())


def _dates(texts: Iterable[str], forms: tuple[str, ...]) -> dict[str, date]:
    """Those that are dates, in a form that leaves no doubt or in one of `forms`."""
    found: dict[str, date] = {}
    for text in texts:
        for form in (*_PLAIN, *_NAMED, *forms):
            with suppress(ValueError):
                found[text] = datetime.strptime(text, form).date()
                break
    return found
