"""One exact search for the turns of many games, which share its table and all that it proves."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.solver.engine import NO_TREE
from wordsieve.solver.job import Job


class Found(NamedTuple):
    """The lowest `total` of a tree that starts with `guess` and loses no game.

    That is the best guess: of all, or `among` some words, or it is the `opener` that was asked for.
    """

    position: Position
    guess: str
    total: int
    opener: str | None = None
    among: tuple[str, ...] | None = None


def graded_together(job: Job, played: Mapping[Position, set[str]]) -> Iterator[Found]:
    """The words played at each position, its best guess and, if that is obscure, a familiar one.

    What the search from the job's position cannot reach or number is left out.
    """
    start, search, control = job.position, job.engine.exact_search(job.aim), job.control("grading")
    words, number, familiar = job.lexicon.guesses, job.lexicon.number, start.game.familiar
    for word in played.get(start, set()).intersection(number):
        search.rank([number[word]], 1, NO_TREE, control)  # The threads share its groups.
        if (total := search.standing(number[word])[0]) < NO_TREE:
            yield Found(start, word, total, opener=word)

    turns = {}
    for at in sorted(played, key=lambda at: -len(at.candidates)):  # No thread ends on a long one.
        clues = at.clues[len(start.clues) :]
        if at.game == start.game and clues and all(clue.word in number for clue in clues):
            path = [(number[clue.word], job.lexicon.code(clue.pattern)) for clue in clues]
            turns[at] = path, [number[word] for word in played[at] if word in number]
    is_familiar = [*map(set(familiar).__contains__, words)]
    grades = search.grade_turns([*turns.values()], is_familiar, control)
    for at, (best, best_familiar, totals) in zip(turns, grades, strict=True):
        if best:
            yield Found(at, words[best[0]], best[1])
        if best_familiar:
            yield Found(at, words[best_familiar[0]], best_familiar[1], among=familiar)
        yield from (Found(at, words[guess], total, opener=words[guess]) for guess, total in totals)
