"""How far a tree is from the best one with its opener, and where it loses the difference.

The cost of a tree is its total or, under the objective of wins, the weight that it loses. Write
V(p) for the least cost at position p, and Q(p) for that of the tree's guess there followed by best
play: Q(p) = the guess's own cost + Σ V(child). The loss at p is Q(p) − V(p), which no mistake
further down can change. At the root the opener is given, so V = Q. Summed over the tree the losses
telescope to its cost less V(root), so each is counted once, where it arises.
"""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from wordsieve.errors import BadTree
from wordsieve.game import Clue, Game, Position
from wordsieve.results import Json, Result, Table
from wordsieve.solver.question import Question
from wordsieve.solver.settings import POSITION_SECONDS, Progress, Settings
from wordsieve.solver.solve import solve
from wordsieve.system import Unpack
from wordsieve.trees.replay import Replay
from wordsieve.trees.tree import Tree

if TYPE_CHECKING:
    from wordsieve.solver.objectives import ObjectiveName
    from wordsieve.solver.settings import Options


@dataclass(frozen=True)
class Loss(Result):
    """After `clues`, `guess` costs `loss` more than `best_guess` would: guesses in all, or wins."""

    clues: tuple[Clue, ...]
    candidates: int
    guess: str
    best_guess: str
    loss: int


@dataclass(frozen=True)
class Comparison(Result, Table):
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

    def to_rows(self) -> list[Json]:
        return [{**loss._row(), "clues": " ".join(map(str, loss.clues))} for loss in self.losses]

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
    start, _, options = Question.of(game or tree.game(), options)
    replay = Replay(tree, start.game)
    if replay.problems:
        raise BadTree(f"only a valid tree can be compared: {replay.problems[0]}")
    options = {
        "time_limit": POSITION_SECONDS,
        "objective": cast("ObjectiveName", tree.objective),
        **options,
    }
    objective = Settings.of(options, time_limit=None).objective
    tree, tally = replay.tree, replay.tally()

    # A position that has no tree within the limit would have no total to compare with.
    lifted = not objective.accepts(tally)
    limit, by_wins = objective.aim_of(tally, replay.guesses_left)
    game = replay.game.with_rules(max_guesses=None if limit is None else len(tree.clues) + limit)
    best_worst, proven = objective.worst_case(tally.worst), True
    if best_worst is not None:
        shallowest = solve(Position(game, tree.clues), opener=tree.opener, **options)
        best_worst, proven = min(shallowest.worst or best_worst, best_worst), shallowest.proven
        options["objective"] = "total"

    *places, root = _places(replay, limit, by_wins)
    proven &= _search(root, game, by_wins, options)
    losses = []
    for place in places:
        place.best = min(place.best, place.played)  # Its children may beat an unproven search.
        if loss := place.played - place.best:
            count = len(place.weights)
            losses.append(Loss(place.clues, count, place.guess, place.best_guess, loss))
    return Comparison(
        label=game.label,
        opener=tree.opener,
        answers=tally.answers,
        total=tally.total,
        optimum=tally.weight - root.played if by_wins else root.played,
        proven=proven,
        limit_lifted=lifted,
        losses=tuple(sorted(losses, key=lambda loss: (-loss.loss, list(map(str, loss.clues))))),
        objective=objective.name,
        weight=tally.weight,
        worst=tally.worst,
        best_worst=best_worst,
    )


@dataclass
class _Place:
    """A node of the tree. Its guess's `own` cost, and its children's, make up the tree's `cost`.

    `weights` are its candidates'. `best` is the least cost known from here, and none is below
    `floor`.
    """

    clues: tuple[Clue, ...]
    guess: str
    weights: list[int]
    children: list[_Place]
    own: int
    floor: int
    cost: int
    best: int
    best_guess: str = ""

    @property
    def played(self) -> int:
        """The cost of the tree's guess here, followed by the best play known."""
        return self.own + sum(child.best for child in self.children)


def _places(replay: Replay, guesses_left: int | None, by_wins: bool) -> list[_Place]:
    """The nodes with their costs, children before their parents."""
    tree, paths = replay.tree, replay.paths()
    places: dict[int, _Place] = {}
    for number, node in reversed(list(enumerate(tree.nodes))):
        children = [places[child] for child in node.branches.values()]
        won = [replay.weight_of.get(node.guess, 1)] if number in replay.wins else []
        weights = won + [weight for child in children for weight in child.weights]
        if not by_wins:  # At best the heaviest word is won at once, and the rest in two.
            own, floor = sum(weights), 2 * sum(weights) - max(weights)
        elif guesses_left is not None and len(paths[number]) >= guesses_left:
            own, floor = sum(won), sum(weights)
        else:
            own = floor = 0
        clues = (*tree.clues, *(Clue(*turn) for turn in paths[number]))
        cost = own + sum(child.cost for child in children)
        places[number] = _Place(clues, node.guess, weights, children, own, floor, cost, best=cost)
    return list(places.values())


def _search(root: _Place, game: Game, by_wins: bool, options: Options) -> bool:
    """Lower `best` wherever the solver beats the tree. Returns whether every search was proven."""
    report = options.get("progress") or (lambda _: None)
    pending, done, proven = list(root.children), 0, True
    if options.get("progress"):
        options["progress"] = lambda _: report(Progress("comparing", done, len(root.weights)))
    while pending:
        place = pending.pop()
        if place.cost > place.floor:
            solution = solve(Position(game, place.clues), **options)
            tally, proven = solution._tally, proven and solution.proven
            cost = tally.weight - tally.weight_won if by_wins else tally.total
            if solution.opener and cost < place.cost and (by_wins or not tally.over_limit):
                place.best, place.best_guess = cost, solution.opener
            # Every part of a best tree is best, so only the others can hide a loss.
            if place.best < place.cost or not solution.proven:
                pending += place.children
                done -= sum(len(child.weights) for child in place.children)
        done += len(place.weights)
        report(Progress("comparing", done, len(root.weights)))
    return proven
