"""How far a tree is from the best one with its opener, and where it loses the difference.

The cost of a tree is its total or, under the objective of wins, the weight that it loses. Write
V(p) for the least cost at position p, and Q(p) for that of the tree's guess there followed by best
play: Q(p) = the guess's own cost + Σ V(child). The loss at p is Q(p) − V(p), which no mistake
further down can change. At the root the opener is given, so V = Q. Summed over the tree the losses
telescope to its cost less V(root), so each is counted once, where it arises.
"""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from itertools import repeat
from typing import TYPE_CHECKING, Any, cast

from wordsieve.errors import BadTree
from wordsieve.game import Clue, Game, Position, score
from wordsieve.results import Table
from wordsieve.solver.settings import Progress, Settings
from wordsieve.solver.solve import solve
from wordsieve.solver.suggest import TIME_LIMIT
from wordsieve.solver.weighing import take_weights
from wordsieve.trees import Tree
from wordsieve.trees.checker import Replay
from wordsieve.trees.tree import root_position

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.solver.objectives import ObjectiveName
    from wordsieve.solver.settings import Options


@dataclass(frozen=True)
class Loss:
    """After `clues`, `guess` costs `loss` more than `best_guess` would: guesses in all, or wins."""

    clues: tuple[Clue, ...]
    candidates: int
    guess: str
    best_guess: str
    loss: int

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "clues": [str(clue) for clue in self.clues]}


@dataclass(frozen=True)
class Comparison(Table):
    """A tree beside the `optimum` for its opener. `losses`, largest first, sum to `excess`.

    The figures are totals; under the objective of wins, the weight won within the limit. Under that
    of the worst case, they are totals within the tree's `worst`, beside the `best_worst`. Unless
    `proven`, the optimum is only the best found. `limit_lifted` says that it ignores the guess
    limit, because the tree does.
    """

    label: str
    opener: str
    answers: int
    total: int
    optimum: int
    proven: bool
    limit_lifted: bool
    losses: tuple[Loss, ...]
    objective: str
    weight: int
    worst: int
    best_worst: int | None

    @property
    def excess(self) -> int:
        return sum(loss.loss for loss in self.losses)

    def to_dict(self) -> dict[str, Any]:
        values = {**vars(self), "losses": [loss.to_dict() for loss in self.losses]}
        return {"list": values.pop("label"), "excess": self.excess, **values}

    def to_rows(self) -> list[dict[str, Any]]:
        return [{**vars(loss), "clues": " ".join(map(str, loss.clues))} for loss in self.losses]

    def _caption(self) -> str:
        best = "the optimum" if self.proven else "the best found"
        return f"From {self.opener}, the tree is {self.excess:,} from {best} of {self.optimum:,}"


def compare(
    tree: Tree | str | os.PathLike[str], game: Game | None = None, **options: Unpack[Options]
) -> Comparison:
    """Compare a valid tree with best play, by default under its own objective and weights.

    `game` is as in `verify`, and `time_limit` is that of each search.
    """
    if not isinstance(tree, Tree):
        tree = Tree.load(tree, game)
    replay = Replay(tree, take_weights(game or tree.game(), options)[0])
    if replay.problems:
        raise BadTree(f"only a valid tree can be compared: {replay.problems[0]}")
    options = {
        "time_limit": TIME_LIMIT,
        "objective": cast("ObjectiveName", tree.objective),
        **options,
    }
    objective = Settings.of(options, time_limit=None).objective
    root, tally = root_position(tree, replay.game), replay.tally()

    # A position that has no tree within the limit would have no total to compare with.
    lifted = bool(tally.over_limit) and not objective.may_lose
    game = replay.game.with_rules(max_guesses=None) if lifted else replay.game
    best_worst, proven = None, True
    if objective.by_worst:
        game = game.with_rules(max_guesses=len(root.clues) + tally.worst)
        shallowest = solve(Position(game, root.clues), opener=tree.opener, **options)
        best_worst, proven = min(shallowest.worst or tally.worst, tally.worst), shallowest.proven
        options["objective"] = "total"

    by_wins = objective.may_lose
    spots = _walk(tree, Position(game, root.clues), by_wins)
    proven &= _search(spots[0], game, by_wins, options)
    losses = []
    for spot in reversed(spots[1:]):
        if (loss := spot.settle()) > 0:
            losses.append(Loss(spot.clues, spot.count, spot.guess, spot.best_guess, loss))
    least = spots[0].own + sum(child.best for child in spots[0].children)
    return Comparison(
        label=game.label,
        opener=tree.opener,
        answers=tally.answers,
        total=tally.total,
        optimum=tally.weight - least if by_wins else least,
        proven=proven,
        limit_lifted=lifted,
        losses=tuple(sorted(losses, key=lambda loss: (-loss.loss, list(map(str, loss.clues))))),
        objective=objective.name,
        weight=tally.weight,
        worst=tally.worst,
        best_worst=best_worst,
    )


@dataclass
class _Spot:
    """A node of the tree. Its guess's `own` cost, and its children's, make up the tree's `cost`.

    `best` is the least cost known from here, and none is below `floor`.
    """

    clues: tuple[Clue, ...]
    count: int
    guess: str
    own: int
    floor: int
    children: list[_Spot] = field(default_factory=list)
    cost: int = 0
    best: int = 0
    best_guess: str = ""

    def settle(self) -> int:
        """The loss here, once the children are settled. They may beat an unproven search."""
        played = self.own + sum(child.best for child in self.children)
        self.best = min(self.best, played)
        return played - self.best


def _walk(tree: Tree, root: Position, by_wins: bool) -> list[_Spot]:
    """The nodes in the tree's own order, parents first, with their costs."""
    limit = root.game.max_guesses

    def spot_for(clues: tuple[Clue, ...], guess: str, weights: dict[str, int]) -> _Spot:
        weight = sum(weights.values())
        if not by_wins:  # At best the heaviest word is won at once, and the rest in two.
            own, floor = weight, 2 * weight - max(weights.values())
        elif limit is not None and len(clues) >= limit:
            own, floor = weights.get(guess, 0), weight
        else:
            own = floor = 0
        return _Spot(clues, len(weights), guess, own, floor)

    reaching = {0: dict(zip(root.candidates, root.weights or repeat(1), strict=False))}
    spots = [spot_for(root.clues, tree.opener, reaching[0])]
    for number, node in enumerate(tree.nodes):
        for word, weight in reaching.pop(number).items():
            if word != node.guess:
                reaching.setdefault(node.branches[score(node.guess, word)], {})[word] = weight
        for pattern, child in node.branches.items():
            clues = (*spots[number].clues, Clue(node.guess, pattern))
            spots.append(spot_for(clues, tree.nodes[child].guess, reaching[child]))
            spots[number].children.append(spots[-1])
    for spot in reversed(spots):
        spot.best = spot.cost = spot.own + sum(child.cost for child in spot.children)
    return spots


def _search(root: _Spot, game: Game, by_wins: bool, options: Options) -> bool:
    """Lower `best` wherever the solver beats the tree. Returns whether every search was proven."""
    report = options.get("progress")
    pending, done, proven = list(root.children), 0, True
    if report:
        options["progress"] = lambda _: report(Progress("comparing", done, root.count))
    while pending:
        spot = pending.pop()
        if spot.cost > spot.floor:
            solution = solve(Position(game, spot.clues), **options)
            tally, proven = solution._tally, proven and solution.proven
            cost = tally.weight - tally.weight_won if by_wins else tally.total
            if solution.opener and cost < spot.cost and (by_wins or not tally.over_limit):
                spot.best, spot.best_guess = cost, solution.opener
            # Every part of a best tree is best, so only the others can hide a loss.
            if spot.best < spot.cost or not solution.proven:
                pending += spot.children
                done -= sum(child.count for child in spot.children)
        done += spot.count
        if report:
            report(Progress("comparing", done, root.count))
    return proven
