"""`suggest` and `assess`: the best next guesses, and how good any one word is."""

from __future__ import annotations

import math
import os
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.solver import _core, openings
from wordsieve.solver.advice import Advice, Suggestion, suggestion_of
from wordsieve.solver.job import Job, position_of
from wordsieve.solver.proof import Find, Proof
from wordsieve.solver.settings import Options, Settings
from wordsieve.solver.warm import exact_search
from wordsieve.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack

TIME_LIMIT = 2
_GRACE = 0.5  # Seconds, past the time limit, for ranking by gain.


def suggest(
    position: Position | Game,
    *,
    top: int = 5,
    tree: Tree | str | os.PathLike[str] | None = None,
    **options: Unpack[Options],
) -> Advice:
    """The best `top` guesses; or the one that `tree` makes here, unless the clues have left it.

    `optimal` proves the first, then the others as `time_limit` allows, 2 seconds by default.
    Raises NoWordFits if there is no candidate.
    """
    settings = Settings.of(options, time_limit=TIME_LIMIT)
    if not isinstance(top, int) or top < 1:
        raise BadOption(f"there cannot be {top!r} suggestions; ask for 1 or more")
    position = position_of(position)
    if position.won:
        return Advice(position, settings.strategy, (), True, True, ("the game is already won",))
    notes: tuple[str, ...] = ()
    if tree:
        from wordsieve.solver.lookup import advice_from

        loaded = tree if isinstance(tree, Tree) else Tree.load(tree, position.game)
        if advice := advice_from(loaded, position):
            return advice
        notes = (
            f"these clues leave the tree, so this is the {settings.strategy} strategy's advice",
        )
    advice = _Adviser(Job(position, settings)).advise(min(top, len(position.allowed)))
    return replace(advice, notes=notes + advice.notes)


def assess(position: Position | Game, guess: str, **options: Unpack[Options]) -> Suggestion:
    """How good `guess` is here. Raises IllegalGuess unless it may be played."""
    settings = Settings.of(options, time_limit=TIME_LIMIT)
    position = position_of(position)
    return _Adviser(Job(position, settings, guess)).advise(1)[0]


class _Adviser:
    """Ranks every guess, or weighs the job's opener."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._candidates = job.lexicon.numbers(job.position.candidates)
        self._found: dict[int, Suggestion] = {}
        self._proven = False
        self._assured: bool | None = None
        self._notes: list[str] = []

    def advise(self, top: int) -> Advice:
        job = self._job
        strategy = job.settings.strategy
        if strategy == "optimal":
            self._optimal(top)
        elif strategy == "adaptive":
            self._adaptive(top)
        self._fill(top)
        if job.limit is None and job.position.guesses_left is not None:
            self._assured = False
            self._notes.append("the guesses have run out, so this advice sets no limit")
        best = tuple(self._found.values())[:top]
        return Advice(job.position, strategy, best, self._proven, self._assured, tuple(self._notes))

    def _optimal(self, top: int) -> None:
        job = self._job
        if self._from_openings(top):
            return
        with exact_search(job) as exact:
            try:
                self._prove(exact, top)
            except _core.Stopped:
                self._take(exact, top, exact=True)
                self._found = dict(
                    sorted(self._found.items(), key=lambda item: item[1].total or math.inf)
                )
                unsure = "later guesses are" if self._proven else "this advice is"
                self._notes.append(
                    f"stopped at the time limit of {job.settings.seconds:g} s: "
                    f"{unsure} the best so far, and another run may differ"
                )

    def _prove(self, exact: _core.Search, top: int) -> None:
        job = self._job
        job.standing = lambda: (
            min((s.total for s in self._found.values() if s.total), default=None),
            None,
        )
        Proof(job, exact, self._note_find).run()
        self._found.clear()
        self._take(exact, 1, exact=True)
        if not self._found:
            self._most_wins(top, None)
            return
        self._proven = True
        if top > 1:
            job.rank(exact, top, job.control("ranking"))
            self._take(exact, top, exact=True)

    def _adaptive(self, top: int) -> None:
        from wordsieve.solver.adaptive import prunings_for

        prunings = list(prunings_for(self._job))
        for pruning in prunings:
            search = self._job.search(self._job.limit, pruning)
            self._job.rank(search, top, self._job.control("ranking"))
            self._take(search, top, exact=False)
            if self._found:
                return
        self._most_wins(top, prunings[0])

    def _most_wins(self, top: int, pruning: _core.Pruning | None) -> None:
        """For when no tree keeps to the limit: the guesses that lose the fewest games."""
        self._assured = False
        self._notes.append(
            f"{'no sure win was found' if pruning else 'a win cannot be assured'}; "
            "the first guess is the one that wins most often within the limit"
        )
        search = self._job.search(self._job.limit, pruning, count_losses=True)
        try:
            self._job.rank(search, 1, self._job.control("ranking"))
            self._proven = pruning is None
            self._job.rank(search, top, self._job.control("ranking"))
        finally:
            for guess, losses in search.leaders(top):
                self._add(guess, wins=len(self._candidates) - losses, proven=pruning is None)

    def _from_openings(self, top: int) -> bool:
        """Answers from the shipped data, where that holds all that was asked for."""
        number = self._job.lexicon.number
        known = {number[word]: total for word, total in openings.best_guesses(self._job.position)}
        if self._job.opener is not None:
            known = {self._job.opener: known[self._job.opener]} if self._job.opener in known else {}
        if not known or (len(known) < top and self._job.position.clues):
            return False
        for guess, total in known.items():
            self._add(guess, total=total, proven=True)
        self._proven = True
        return True

    def _take(self, search: _core.Search, top: int, *, exact: bool) -> None:
        for guess, total in self._job.leaders(search, top):
            self._add(guess, total=total, proven=exact)

    def _note_find(self, find: Find) -> None:
        self._add(find.opener, total=find.total, proven=find.exact)

    def _fill(self, top: int) -> None:
        """Makes up the number by the strategy's one-step rule, which for a search is gain."""
        job = self._job
        if len(self._found) >= top:
            return
        rule = (
            job.settings.strategy if job.settings.strategy in _core.Rule.__members__ else "entropy"
        )
        guesses = [] if self._job.opener is None else [self._job.opener]
        if not guesses:
            with suppress(_core.Stopped):
                seconds = max(job.time_left, 0) + _GRACE
                guesses = job.one_step_ranking(
                    rule, top, job.control("ranking", seconds, overtime=True)
                )
        for guess in guesses or job.one_step_ranking(
            "frequency", top, job.control("ranking", overtime=True)
        ):
            if guess not in self._found:
                self._add(guess)

    def _add(
        self, guess: int, *, total: int | None = None, wins: int | None = None, proven: bool = False
    ) -> None:
        lexicon = self._job.lexicon
        groups = dict(lexicon.words.groups([guess], self._candidates)[0])
        is_candidate = 3**lexicon.length - 1 in groups
        split = suggestion_of(lexicon.guesses[guess], groups.values(), is_candidate, total)
        self._found[guess] = replace(split, wins=wins, proven=proven)
        if total is not None:
            self._assured = True
