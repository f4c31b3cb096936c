"""Replaying every answer through a tree by the plain rules, trusting nothing in the solver."""

from collections.abc import Iterator, Sequence

from wordsieve import migration
from wordsieve.errors import BadTree
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.rules import violation
from wordsieve.messages import some
from wordsieve.trees.header import Header
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Tree

# A guess that tells no candidates apart is legal, but a file could chain millions of them. With
# this cap a path is little longer than the list of answers, which bounds the replay.
_MOST_IDLE_GUESSES = 100
_Clues = tuple[Clue, ...]


class Replay:
    """One walk of a tree with the candidates that reach each node.

    `wins` has each node whose guess can be the answer, with the guesses that takes from the root.
    """

    def __init__(self, tree: Tree, game: Game) -> None:
        tree = migration.migrated(tree, game)
        header = tree.header
        if header and header.weights and not game.weights:
            game = header.weighted(game)
        self.tree, self.game = tree, game
        self.answers = 0
        self.guesses_left: int | None = None
        self.weight_of: dict[str, int] = {}
        self.wins: dict[int, int] = {}
        self.problems = header.mismatches(game) if header else []
        self.notes: list[str] = []
        if header and header.former_rule:
            return
        if header:
            self.notes += _other_rules(header, game)
        try:
            root = _root(tree, game)
        except BadTree as error:
            self.problems.append(str(error))
            return
        self.answers, self.guesses_left = len(root.candidates), root.guesses_left
        self.notes += root.notes
        if root.weights:
            self.weight_of = dict(zip(root.candidates, root.weights, strict=True))
        if root.candidates:
            self._walk(root)
        else:
            self.problems.append(f"no word of {game.label} fits the tree's clues")

    def tally(self) -> Tally:
        winners = (self.tree.nodes[number].guess for number in self.wins)
        weights = [self.weight_of[word] for word in winners] if self.weight_of else None
        return Tally.of(self.wins.values(), self.guesses_left, weights)

    def lost(self) -> tuple[str, ...]:
        """The answers that are won only after the guess limit, in code-point order."""
        left = self.guesses_left
        late = (number for number, turns in self.wins.items() if left is not None and turns > left)
        return tuple(sorted(self.tree.nodes[number].guess for number in late))

    def paths(self) -> list[tuple[tuple[str, str], ...]]:
        """For each node, the guesses and patterns that lead to it from the root."""
        paths: list[tuple[tuple[str, str], ...]] = [()]
        for number, node in enumerate(self.tree.nodes):
            paths += [(*paths[number], (node.guess, pattern)) for pattern in node.branches]
        return paths

    def _walk(self, root: Position) -> None:
        # A node, the clues and the candidates there, and how many guesses told nothing on the way.
        stack: list[tuple[int, _Clues, Sequence[str], int]] = [(0, root.clues, root.candidates, 0)]
        while stack:
            number, clues, words, idle = stack.pop()
            node = self.tree.nodes[number]
            if idle > _MOST_IDLE_GUESSES:
                self._report(clues, f"over {_MOST_IDLE_GUESSES} guesses have told nothing new")
                continue
            groups: dict[str, list[str]] = {}
            letters, grey = set(node.guess), "B" * self.game.length
            for word in words:
                # Deep trees come of words that share few letters, so most pairs end at this test.
                pattern = grey if letters.isdisjoint(word) else score(node.guess, word)
                groups.setdefault(pattern, []).append(word)
            idle += len(groups) == 1
            if groups.pop("G" * self.game.length, None):
                self.wins[number] = len(clues) - len(root.clues) + 1
            self._check(clues, number, groups)
            stack += [
                (child, (*clues, Clue(node.guess, pattern)), groups[pattern], idle)
                for pattern, child in reversed(list(node.branches.items()))
                if pattern in groups
            ]

    def _check(self, clues: _Clues, number: int, groups: dict[str, list[str]]) -> None:
        node, won = self.tree.nodes[number], number in self.wins
        game, guess, claimed = self.game, node.guess, self.tree.line_ends
        if not game.is_legal(guess):
            self._report(clues, f"{guess} is not a legal guess in {game.label}")
        # A word that can win here fits every clue, so every mode allows it.
        if not won and (why := violation(game.mode, clues, guess)):
            self._report(clues, f"{guess} is not allowed: {why}")
        for pattern in sorted(groups.keys() - node.branches.keys()):
            missed = groups[pattern]
            lost = f"{some(missed, 3)} {'is' if len(missed) == 1 else 'are'}"
            self._report(clues, f"{guess} has no branch for {pattern}, so {lost} not reached")
        for pattern in sorted(node.branches.keys() - groups.keys()):
            self._report(clues, f"{guess} has a branch for {pattern}, which no answer takes")
        if claimed is not None and won != (number in claimed):
            fault = (
                "can win, but no line ends there" if won else "ends a line, but cannot win there"
            )
            self._report(clues, f"{guess} {fault}")

    def _report(self, clues: _Clues, problem: str) -> None:
        shown = [*clues[:2], f"({len(clues) - 5:,} more)", *clues[-3:]] if len(clues) > 6 else clues
        place = f"after {' '.join(map(str, shown))}" if clues else "at the start"
        self.problems.append(f"{place}: {problem}")


def valid_replay(tree: Tree) -> Replay:
    """The replay in the tree's own game, for writing a file that vouches for the tree."""
    replay = Replay(tree, tree.game())
    if not replay.problems:
        return replay
    if replay.tree.header:
        replay.tree.header.require_current()
    raise BadTree(
        f"the tree is not valid for {replay.game.label} ({replay.problems[0]})",
        fix="give the game that it was built for, or run verify to see every problem",
    )


def _root(tree: Tree, game: Game) -> Position:
    if tree.header and tree.header.alphabet != game.alphabet:
        raise BadTree(f"the tree and {game.label} do not have the same alphabet")
    if tree.length != game.length:
        raise BadTree(
            f"the tree's words have {tree.length} letters, and those of {game.label} {game.length}"
        )
    return tree._root_in(game)


def _other_rules(header: Header, game: Game) -> Iterator[str]:
    """A note for each way in which the game's rules are not those that the tree was built for."""
    if _rules(header) != _rules(game):
        yield f"the tree was built for {_rules(header)}, and is checked for {_rules(game)}"
    if game.weights and game.weights != header.weights:
        weights = header.weights
        built = f"other weights{migration.weights_caveat(weights)}" if weights else "no weights"
        yield f"the tree was built with {built}, and is checked with these"


def _rules(game: Header | Game) -> str:
    limit = "no limit" if game.max_guesses is None else f"a limit of {game.max_guesses}"
    return f"{game.mode} mode with {limit}"
