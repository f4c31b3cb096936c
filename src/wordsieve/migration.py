"""All that it takes to open the trees, checkpoints and reports that earlier releases saved.

Release 1.0 spelled some words, and cut some into tiles, in ways that have since been corrected.
Release 1.1 rounded weights, and its checkpoints did not record all that their totals depend on.
"""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from wordsieve.game import Clue, Game
from wordsieve.game.game import checksum
from wordsieve.messages import Message
from wordsieve.wordlists.languages import SAME_LETTERS
from wordsieve.wordlists.letters import Tiled, tiles

if TYPE_CHECKING:
    from wordsieve.trees.header import Header
    from wordsieve.trees.tree import Tree

# Release 1.0 took Unicode's clusters from a library. Its newer versions join Thai and Lao "am",
# and the conjuncts of a few more scripts. Its older ones join no conjunct.
_JOINED = (
    "\0(?=[\u0e33\u0eb3])|(?<=[\u1100-\u115f])\0(?=[\u1100-\u115f가-힣])|(?<=[\u1039\u1b44\u1bab"
    "\ua9c0\U00010a3f\U00011133\U0001193e\U00011a47\U00011a99\U00011f42])\0"
)
_IN_A_CONJUNCT = r"(?<=[^\w\0])(?=\w)"
_LARGEST_ROUNDED_WEIGHT = 65_535


class FormerRule(NamedTuple):
    """What release 1.0 did to a tree's words that is no longer done, and whether to their tiles."""

    text: str
    of_tiles: bool

    @property
    def problem(self) -> Message:
        return Message(
            f"the tree was saved by wordsieve 1.0, which {self.text}, so it does not fit this list "
            "as it is now read",
            fix="solve again, or use the tree without its list",
        )


def with_former_tiles(word: str, length: int) -> str:
    """`word` carrying the tiles that 1.0 gave it, if those are `length` and today's are not."""
    if len(today := tiles(word)) == length:
        return word
    cut = "\0".join(today)
    for former in re.sub(_JOINED, "", cut), re.sub(_IN_A_CONJUNCT, "\0", cut):
        if former.count("\0") + 1 == length:
            tiled = Tiled(word)
            tiled.tiles = tuple(former.split("\0"))
            return tiled
    return word


def marked(tree: Tree) -> Tree:
    """The tree just read, whose header now has any rule of 1.0 that its words show."""
    header = tree.header
    if header is None or header.name or header.alphabet:
        return tree
    words = _words(tree, header)
    text, letters = "".join(words), _former_letters(header.language)
    if cut := next((word for word in words if isinstance(word, Tiled)), None):
        rule = FormerRule(f"counted {len(tiles(cut))} tiles in {cut}", of_tiles=True)
    elif old := next((letter for letter in letters if letter in text), None):
        rule = FormerRule(f"told {old} from {letters[old]}", of_tiles=False)
    else:
        return tree
    return replace(tree, header=replace(header, former_rule=rule))


def migrated(tree: Tree, game: Game) -> Tree:
    """The tree in today's spelling, if `game` has its words with letters merely renamed."""
    header = tree.header
    if header is None or header.name or header.has_former_tiles or not header.mismatches(game):
        return tree
    words, renaming = _words(tree, header), str.maketrans(_former_letters(header.language))
    letters = set("".join(words))
    if len({letter.translate(renaming) for letter in letters}) < len(letters):
        return tree  # Two of its letters are now one, which changes patterns.

    excluded = tuple(sorted(word.translate(renaming) for word in header.excluded))
    answers = tuple(sorted(set(game.answers).difference(excluded)))
    saved = {word.translate(renaming): word for word in words}
    for today, recorded in (answers, header.answers_sha256), (game.guesses, header.guesses_sha256):
        # Of the words that the tree does not show, the file had all in the old letters, or none.
        old = [saved.get(word) or _formerly(word, header.language) for word in today]
        new = [saved.get(word, word) for word in today]
        if recorded not in (checksum(tuple(sorted(old))), checksum(tuple(sorted(new)))):
            return tree

    header = replace(
        header,
        clues=tuple(Clue(clue.word.translate(renaming), clue.pattern) for clue in header.clues),
        excluded=excluded,
        answers_sha256=checksum(answers),
        guesses_sha256=game.guesses_sha256,
        former_rule=None,
    )
    nodes = tuple(replace(node, guess=node.guess.translate(renaming)) for node in tree.nodes)
    return replace(tree, nodes=nodes, header=header)


def words_caveat(game: Game) -> str:
    """What to add where a saved file does not fit the game, if 1.0 may have read it otherwise."""
    used, letters = set("".join(game.guesses)), _former_letters(game.language)
    rules = [f"told {old} from {new}" for old, new in letters.items() if new in used]
    rules += [f"counted no tile for {am}" for am in "\u0e33\u0eb3" if am in used]
    return f"; if wordsieve 1.0 saved it, that release {rules[0]}" if rules else ""


def weights_caveat(weights: Sequence[int]) -> str:
    """What to add where a tree's weights are not the game's, if 1.1 may have rounded them."""
    rounded = max(weights) == _LARGEST_ROUNDED_WEIGHT
    return ", perhaps these as wordsieve 1.1 rounded them" if rounded else ""


def checkpoint_doubts(header: Mapping[str, Any]) -> dict[str, str]:
    """The keys that an earlier release's header cannot vouch for, each with the reason.

    Such a checkpoint may well be of the same job though they differ, so it is not refused. But its
    records from then are not believed, since their checksums start from the old header's.
    """
    if header["version"] > 2:
        return {}
    doubts = {
        "familiar_sha256": "did not record which words were familiar",
        "answers_sha256": "did not record the answers that the clues ruled out",
    }
    if header.get("weights_sha256"):
        doubts["weights_sha256"] = "had other weights, or rounded these"
    return doubts


def report_row(row: Mapping[str, Any]) -> dict[str, Any]:
    """A row of results.json, with the `bits_left` that release 1.0 left out."""
    if "bits_left" in row or not (wins := row["distribution"]):
        return dict(row)
    gains = (bits * sum(wins[turn:]) / sum(wins) for turn, bits in enumerate(row["bits_by_turn"]))
    start = math.log2(sum(wins))
    left = [max(0, round(start - bits, 4)) for bits in accumulate([0, *gains])]
    return {**row, "bits_left": left}


def _words(tree: Tree, header: Header) -> list[str]:
    guesses = (node.guess for node in tree.nodes)
    return [*guesses, *header.excluded, *(clue.word for clue in header.clues)]


def _former_letters(language: str | None) -> dict[str, str]:
    """Each letter that 1.0 kept apart, and the one that it now is."""
    return {"ς": "σ", **SAME_LETTERS.get(language, {})}


def _formerly(word: str, language: str | None) -> str:
    """`word` as 1.0 read it from a list that used those letters throughout."""
    for old, new in SAME_LETTERS.get(language, {}).items():
        word = word.replace(new, old)
    return re.sub("σ$", "ς", word)
