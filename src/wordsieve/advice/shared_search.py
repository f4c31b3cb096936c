"""One exact search for the turns of many games, which share its table and all that it proves."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.solver.engine import NO_TREE
from wordsieve.solver.job import Job
from wordsieve.solver.settings import Settings

Total = tuple[str, int]
"""A guess, and the lowest total of a tree that starts with it and loses no game."""


class Graded(NamedTuple):
    """What the search found at a position. `familiar` is given only where `best` is obscure."""

    position: Position
    best: Total | None
    familiar: Total | None
    played: list[Total]


class SharedSearch:
    def __init__(self, start: Position, settings: Settings) -> None:
        self._job = job = Job.of(start, settings)
        self._search = job.engine.exact_search(job.aim)
        familiar = set(start.game.familiar)
        self._is_familiar = [word in familiar for word in job.lexicon.guesses]

    def grade(self, played: Mapping[Position, set[str]]) -> Iterator[Graded]:
        """The words played at each position. Those that it cannot reach or number are left out."""
        job, start = self._job, self._job.position
        lexicon, control = job.lexicon, job.control("grading")
        number, skipped = lexicon.number, len(start.clues)

        def named(found: tuple[int, int]) -> Total:
            return lexicon.guesses[found[0]], found[1]

        for word in played.get(start, set()).intersection(number):
            self._search.rank([number[word]], 1, NO_TREE, control)  # The threads share its groups.
            if (total := self._search.standing(number[word])[0]) < NO_TREE:
                yield Graded(start, None, None, [(word, total)])
        later = [
            at
            for at in played
            if at.game == start.game
            and at.clues[skipped:]
            and all(clue.word in number for clue in at.clues[skipped:])
        ]
        later.sort(key=lambda at: -len(at.candidates))  # So that no thread ends on a long one.
        turns = [
            (
                [(number[clue.word], lexicon.code(clue.pattern)) for clue in at.clues[skipped:]],
                [number[word] for word in played[at] if word in number],
            )
            for at in later
        ]
        grades = self._search.grade_turns(turns, self._is_familiar, control)
        for at, (best, familiar, totals) in zip(later, grades, strict=True):
            yield Graded(
                at, best and named(best), familiar and named(familiar), [*map(named, totals)]
            )
