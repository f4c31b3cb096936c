"""The adviser that looks its guesses up in a user's tree, for as long as the colours stay in it."""

import os
from collections.abc import Sequence
from dataclasses import replace

from wordsieve.advice.adviser import Secret
from wordsieve.advice.one_board import OneBoard, Ranked, for_search
from wordsieve.advice.results import Advice
from wordsieve.game import Boards, Position
from wordsieve.solver.question import Question
from wordsieve.solver.strategies.protocol import Outcome
from wordsieve.trees.tree import Tree

TreeOrFile = Tree | str | os.PathLike[str]


class ByTree(OneBoard):
    def __init__(self, question: Question, time_limit: float | None, tree: TreeOrFile) -> None:
        super().__init__(question, time_limit)
        self._tree = tree if isinstance(tree, Tree) else Tree.load(tree, question.at.game)

    def advise(self, at: Boards, top: int) -> Advice:
        if at.won:
            return super().advise(at, top)
        if ranked := self._looked_up(at.positions[0]):
            strategy, objective = self._tree.strategy or "tree", self._tree.objective
            return replace(self._advice(at, ranked), strategy=strategy, objective=objective)
        advice = super().advise(at, top)
        left = f"these clues leave the tree, so this is the {advice.strategy} strategy's advice"
        return replace(advice, notes=(left, *advice.notes))

    def next_guess(self, at: Boards) -> tuple[str, Sequence[str]]:
        advice = self.advise(at, 1)
        return advice[0].guess, advice.notes

    def plan(
        self, at: Boards, opening: tuple[str, ...], games: Sequence[Secret]
    ) -> dict[Secret, tuple[str, ...]]:
        return {game: self._tree._guesses_against(at.positions[0], game[0]) for game in games}

    def _looked_up(self, position: Position) -> Ranked | None:
        """The tree's guess here, or None if the clues leave it or the guess cannot be played."""
        node = self._tree.follow(position.clues)
        if not (node and position.game.is_legal(node.guess)) or position._broken_rule(node.guess):
            return None
        tally = self._tree._tally_below(node, for_search(position))
        outcome = Outcome(tally.total if tally else None)
        if tally and tally.over_limit:
            outcome = outcome._replace(wins=tally.wins, chance=tally.weight_won / tally.weight)
        return Ranked({node.guess: outcome}, False, not tally.over_limit if tally else None)
