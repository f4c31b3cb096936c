"""How far a tree is from the best one with its opener, and where it loses the difference.

Write V(p) for the best total at position p, and Q(p) for that of the tree's guess there followed by
best play: Q(p) = n + Σ V(child), for n candidates. The loss at p is Q(p) − V(p), which no mistake
further down can change. At the root the opener is given, so V = Q. Summed over the tree the losses
telescope to its total less V(root), so each lost guess is counted once, where it arises.
"""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from wordsieve.errors import BadTree
from wordsieve.game import Clue, Game, Position, score
from wordsieve.solver import TIME_LIMIT, Progress, Tabular, solve
from wordsieve.trees import Tree, verify
from wordsieve.trees.tree import root_position

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.solver import Options


@dataclass(frozen=True)
class Loss:
    """After `clues`, `guess` costs `loss` more guesses in all than `best_guess` would."""

    clues: tuple[Clue, ...]
    candidates: int
    guess: str
    best_guess: str
    loss: int

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "clues": [str(clue) for clue in self.clues]}


@dataclass(frozen=True)
class Comparison(Tabular):
    """A tree's total beside the `optimum` for its opener. `losses`, largest first, sum to `excess`.

    Unless `proven`, `optimum` is only the best total found. `limit_lifted` says that it ignores
    the guess limit, because the tree does.
    """

    label: str
    opener: str
    answers: int
    total: int
    optimum: int
    proven: bool
    limit_lifted: bool
    losses: tuple[Loss, ...]

    @property
    def excess(self) -> int:
        return self.total - self.optimum

    def to_dict(self) -> dict[str, Any]:
        values = {**vars(self), "losses": [loss.to_dict() for loss in self.losses]}
        return {"list": values.pop("label"), "excess": self.excess, **values}

    def to_rows(self) -> list[dict[str, Any]]:
        return [{**vars(loss), "clues": " ".join(map(str, loss.clues))} for loss in self.losses]

    def _caption(self) -> str:
        best = "an optimum" if self.proven else "a best found"
        return f"A total of {self.total:,} from {self.opener}, against {best} of {self.optimum:,}"


def compare(
    tree: Tree | str | os.PathLike[str], game: Game | None = None, **options: Unpack[Options]
) -> Comparison:
    """Compare a valid tree with best play. `game` is as in `verify`; `time_limit` is a search's."""
    if not isinstance(tree, Tree):
        tree = Tree.load(tree, game)
    game = game or tree.game()
    verdict = verify(tree, game)
    if not verdict.valid:
        raise BadTree(f"only a valid tree can be compared: {verdict.problems[0]}")
    if verdict.over_limit:
        # Otherwise some of its positions may have no tree at all, and so no total to compare with.
        game = game.with_rules(max_guesses=None)

    spots = _walk(tree, root_position(tree, game))
    proven = _search(spots, game, options)
    losses = []
    for spot in reversed(spots[1:]):
        if (loss := spot.settle()) > 0:
            losses.append(Loss(spot.clues, spot.count, spot.guess, spot.best_guess, loss))
    root = spots[0]
    return Comparison(
        label=game.label,
        opener=tree.opener,
        answers=root.count,
        total=root.total,
        optimum=root.count + sum(child.best for child in root.children),
        proven=proven,
        limit_lifted=bool(verdict.over_limit),
        losses=tuple(sorted(losses, key=lambda loss: (-loss.loss, list(map(str, loss.clues))))),
    )


@dataclass
class _Spot:
    """A node of the tree: the `total` that the tree takes from it, and the `best` one known."""

    clues: tuple[Clue, ...]
    count: int
    guess: str
    children: list[_Spot] = field(default_factory=list)
    total: int = 0
    best: int = 0
    best_guess: str = ""

    def settle(self) -> int:
        """The loss here, once the children are settled. They may beat an unproven search."""
        played = self.count + sum(child.best for child in self.children)
        self.best = min(self.best, played)
        return played - self.best


def _walk(tree: Tree, root: Position) -> list[_Spot]:
    """The nodes in the tree's own order, parents first, with their totals."""
    reaching = {0: list(root.candidates)}
    spots = [_Spot(root.clues, len(root.candidates), tree.opener)]
    for number, node in enumerate(tree.nodes):
        for word in reaching.pop(number):
            if word != node.guess:
                reaching.setdefault(node.branches[score(node.guess, word)], []).append(word)
        for pattern, child in node.branches.items():
            clues = (*spots[number].clues, Clue(node.guess, pattern))
            spots.append(_Spot(clues, len(reaching[child]), tree.nodes[child].guess))
            spots[number].children.append(spots[-1])
    for spot in reversed(spots):
        spot.best = spot.total = spot.count + sum(child.total for child in spot.children)
    return spots


def _search(spots: list[_Spot], game: Game, options: Options) -> bool:
    """Lower `best` wherever the solver beats the tree. Returns whether every search was proven."""
    root, report = spots[0], options.get("progress")
    pending, done, proven = list(root.children), 0, True
    options = {"time_limit": TIME_LIMIT, **options}
    if report:
        options["progress"] = lambda _: report(Progress("comparing", done, root.count, None, None))
    while pending:
        spot = pending.pop()
        if spot.total > 2 * spot.count - 1:  # No set costs less: one word at once, the rest in two.
            solution = solve(Position(game, spot.clues), **options)
            assert solution.opener  # The tree itself keeps to the limit, so some tree does.
            proven = proven and solution.proven
            if not solution.over_limit and solution.total < spot.total:
                spot.best, spot.best_guess = solution.total, solution.opener
            # Every part of a best tree is best, so only the others can hide a loss.
            if spot.best < spot.total or not solution.proven:
                pending += spot.children
                done -= sum(child.count for child in spot.children)
        done += spot.count
        if report:
            report(Progress("comparing", done, root.count, None, None))
    return proven
