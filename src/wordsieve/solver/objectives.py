"""What makes one tree better than another, and which searches find the best.

The core knows two questions, each an `Aim`: the lowest total within a limit, and the least weight
lost beyond it. An objective is a way of asking them.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Literal

from wordsieve.solver.engine import Aim
from wordsieve.trees.tally import Tally

ObjectiveName = Literal["total", "wins", "worst"]
Pursuit = Iterator[tuple[Aim, float]]
"""Aims to search for in turn, each with the share of the time left that it may take."""


class Objective:
    """The lowest total of a tree that loses no game. The others build on it."""

    name: ObjectiveName = "total"
    plays_by_tree = False
    """Whether a game must follow one tree, since the best move of each position would not do."""

    def accepts(self, tally: Tally) -> bool:
        """Whether a tree with these figures is an answer."""
        return not tally.over_limit

    def can_be_met(self, guesses_left: int | None) -> bool:
        """Whether any tree could be an answer. None is, once the guesses have run out."""
        return guesses_left is None or guesses_left > 0

    def aim_of(self, tally: Tally, limit: int | None) -> Aim:
        """The aim by which a tree with these figures is compared with others, branch by branch."""
        return Aim(None if tally.over_limit else limit)

    def is_unbeatable(self, tally: Tally) -> bool:
        """Whether these figures alone show that no tree is better, with no search."""
        return False

    def worst_case(self, guesses: int | None) -> int | None:
        """The worst case that results give beside a guess, under an objective that has one."""
        return None

    def penalty(self, tally: Tally) -> int:
        """Of two trees, the better has the lower penalty, and then the lower total."""
        return tally.weight - tally.weight_won

    def penalty_of_rule(self, penalty: int) -> int:
        """What counts of it against a strategy that pays the limit no heed."""
        return 0

    def lost_weight(self, penalty: int) -> int:
        """The weight of the lost games, as far as a penalty tells it."""
        return penalty

    def is_last_aim(self, aim: Aim, limit: int | None) -> bool:
        """Whether a guess that fails this one of `aims` has none left to meet."""
        return True

    def aims(self, limit: int | None) -> Iterator[Aim]:
        """In order of merit: a guess that meets an earlier aim beats any that does not."""
        yield Aim(limit)

    def aims_of_advice(self, limit: int | None) -> Iterator[Aim]:
        """A player needs advice even where no aim can be met, so the most wins come last."""
        yield from self.aims(limit)
        if limit is not None:
            yield Aim(limit, losses=True)

    def pursuit(self, limit: int | None, best: Callable[[], Tally]) -> Pursuit:
        """The order that soonest improves on the `best` tree so far, and ends with the best of all.

        An aim may come twice, and then needs no second search if the first was finished.
        """
        yield Aim(limit), 1


class MostWins(Objective):
    name = "wins"

    def accepts(self, tally: Tally) -> bool:
        return True

    def can_be_met(self, guesses_left: int | None) -> bool:
        return True

    def aim_of(self, tally: Tally, limit: int | None) -> Aim:
        return Aim(limit, losses=True)

    def is_unbeatable(self, tally: Tally) -> bool:
        return not tally.over_limit

    def penalty_of_rule(self, penalty: int) -> int:
        return penalty

    def is_last_aim(self, aim: Aim, limit: int | None) -> bool:
        return aim.losses or limit is None

    def aims(self, limit: int | None) -> Iterator[Aim]:
        yield Aim(limit)
        if limit is not None:
            yield Aim(limit, losses=True)

    def aims_of_advice(self, limit: int | None) -> Iterator[Aim]:
        return self.aims(limit)

    def pursuit(self, limit: int | None, best: Callable[[], Tally]) -> Pursuit:
        if limit is not None and best().over_limit:
            yield Aim(limit, losses=True), 1
        if limit is None or not best().over_limit:
            yield Aim(limit), 1


class SmallestWorstCase(Objective):
    name = "worst"
    plays_by_tree = True  # Move by move, it would hurry even the games that have time to spare.

    def worst_case(self, guesses: int | None) -> int | None:
        return guesses

    def penalty(self, tally: Tally) -> int:
        return tally.worst

    def penalty_of_rule(self, penalty: int) -> int:
        return penalty

    def lost_weight(self, penalty: int) -> int:
        return 0

    def aim_of(self, tally: Tally, limit: int | None) -> Aim:
        return Aim(tally.worst)

    def is_last_aim(self, aim: Aim, limit: int | None) -> bool:
        return aim.limit == limit

    def aims(self, limit: int | None) -> Iterator[Aim]:
        return map(Aim, count(1) if limit is None else range(1, limit + 1))

    def pursuit(self, limit: int | None, best: Callable[[], Tally]) -> Pursuit:
        # Showing that one guess fewer will not do can take all the time there is. So the first
        # round gives each search only a part of it, and leaves a good tree for the second.
        for share in (0.25, 1):
            worst = None
            while worst != best().worst > 1:
                worst = best().worst
                yield Aim(min(worst - 1, limit or worst)), share
            yield Aim(min(best().worst, limit or best().worst)), share


OBJECTIVES = {each.name: each for each in (Objective(), MostWins(), SmallestWorstCase())}
