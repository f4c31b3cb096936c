"""Replaying every answer through a tree by the plain rules, trusting nothing in the solver."""

from collections.abc import Sequence

from wordsieve.errors import BadTree
from wordsieve.game import Clue, Game, Mode, score
from wordsieve.game.rules import violation
from wordsieve.messages import some
from wordsieve.migration import weights_caveat
from wordsieve.trees.nodes import TreeData
from wordsieve.trees.tally import Tally

# A guess that tells no candidates apart is legal, but a file could chain millions of them. With
# this cap a path is little longer than the list of answers, which bounds the replay.
_MOST_IDLE_GUESSES = 100


class Replay:
    """One walk of a tree with the candidates that reach each node."""

    def __init__(self, tree: TreeData, game: Game) -> None:
        tree = tree.migrated(game)
        if tree.header and tree.header.weights and not game.weights:
            game = tree.header.weighted(game)
        self.tree, self.game = tree, game
        self.answers = 0
        self._weight_of: dict[str, int] = {}
        self.guesses_left: int | None = None
        # For each node whose guess can be the answer, how many guesses that takes from the root.
        self.wins: dict[int, int] = {}
        self.problems: list[str] = []
        self.notes: list[str] = []
        if header := tree.header:
            self.problems += header.mismatches(game)
            if header.former_rule:
                return
            if (header.mode, header.max_guesses) != (game.mode, game.max_guesses):
                self.notes.append(
                    f"the tree was built for {_rules(header.mode, header.max_guesses)}, "
                    f"and is checked for {_rules(game.mode, game.max_guesses)}"
                )
            if game.weights and game.weights != header.weights:
                weights = header.weights
                built = f"other weights{weights_caveat(weights)}" if weights else "no weights"
                self.notes.append(f"the tree was built with {built}, and is checked with these")
        if tree.header and tree.header.alphabet != game.alphabet:
            self.problems.append(f"the tree and {game.label} do not have the same alphabet")
            return
        if tree.length != game.length:
            self.problems.append(
                f"the tree's words have {tree.length} letters, "
                f"and those of {game.label} {game.length}"
            )
            return
        try:
            position = tree.root_in(game)
        except BadTree as error:
            self.problems.append(str(error))
            return
        self.answers, self.guesses_left = len(position.candidates), position.guesses_left
        self.notes += position.notes
        if position.weights:
            self._weight_of = dict(zip(position.candidates, position.weights, strict=True))
        if position.candidates:
            self._walk(position.clues, position.candidates)
        else:
            self.problems.append(f"no word of {game.label} fits the tree's clues")

    def tally(self) -> Tally:
        winners = (self.tree.nodes[number].guess for number in self.wins)
        weights = [self._weight_of[word] for word in winners] if self._weight_of else None
        return Tally.of(self.wins.values(), self.guesses_left, weights)

    def lost(self) -> tuple[str, ...]:
        """The answers that are won only after the guess limit, in code-point order."""
        left = self.guesses_left
        late = (number for number, turns in self.wins.items() if left is not None and turns > left)
        return tuple(sorted(self.tree.nodes[number].guess for number in late))

    def require_valid(self) -> None:
        """For writing a file that vouches for the tree."""
        if not self.problems:
            return
        if self.tree.header:
            self.tree.header.require_current()
        raise BadTree(
            f"the tree is not valid for {self.game.label} ({self.problems[0]})",
            fix="give the game that it was built for, or run verify to see every problem",
        )

    def _walk(self, before: Sequence[Clue], candidates: Sequence[str]) -> None:
        clues = list(before)
        stack: list[tuple[int, int, int, tuple[Clue, ...], Sequence[str]]]
        stack = [(0, 0, 0, (), candidates)]
        while stack:
            number, depth, idle, last, words = stack.pop()
            clues[len(before) + depth - len(last) :] = last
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
                self.wins[number] = depth + 1
            self._check(clues, number, groups)
            stack += [
                (child, depth + 1, idle, (Clue(node.guess, pattern),), groups[pattern])
                for pattern, child in reversed(list(node.branches.items()))
                if pattern in groups
            ]

    def _check(self, clues: list[Clue], number: int, groups: dict[str, list[str]]) -> None:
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

    def _report(self, clues: list[Clue], problem: str) -> None:
        shown = [*clues[:2], f"({len(clues) - 5:,} more)", *clues[-3:]] if len(clues) > 6 else clues
        place = f"after {' '.join(map(str, shown))}" if clues else "at the start"
        self.problems.append(f"{place}: {problem}")


def _rules(mode: Mode, limit: int | None) -> str:
    return f"{mode} mode with {'no limit' if limit is None else f'a limit of {limit}'}"
