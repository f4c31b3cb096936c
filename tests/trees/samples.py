"""Small games, and trees for them that need no solver."""

import json
from functools import cache

from wordsieve.game import Game, score
from wordsieve.trees.tree import Tree

READABLE = ("json", "flat", "binary", "selby", "paths")
WORDS = "bänk bank band bane cane cone tank task mask musk dusk dust".split()  # noqa: SIM905
# Each has tiles of several code points: vowel signs, stacked accents, joined pictographs.
HINDI = ["किताब", "गुलाब", "कमल", "किरण", "कलम", "बादल", "पागल"]
YORUBA = ["ẹ́kọ́", "ọ̀kẹ́", "ẹkọ", "ọkọ̀", "ilẹ̀", "ilé"]
EMOJI = ["👩‍🚀👩🚀", "👩👩‍🚀🚀", "🚀🚀👩", "👍🏽👍🚀", "👍👍🏽👩"]


def small_game(**options):
    return Game.from_words(WORDS, ["aunt", "dumb"], **options)


def greedy(position, opener=None):
    """The tree that always plays, of its first few candidates, the one with the most groups."""
    rows = []
    work = [(-1, "", position.candidates)]
    for row, (parent, pattern, words) in enumerate(work):
        guess = max(words[:4], key=lambda word: len({score(word, other) for other in words}))
        guess = opener if opener and not row else guess
        rows.append((parent, pattern, guess))
        groups = {}
        for word in words:
            if word != guess:
                groups.setdefault(score(guess, word), []).append(word)
        work += [(row, *group) for group in groups.items()]
    return Tree.build(position, "greedy", rows)


@cache
def bundled_tree(name, **options):
    return greedy(Game.load(name, **options).start())


def chain(depth):
    """Words that share no letter, so that the only tree tries them one at a time."""
    words = [chr(0x4E00 + number) * 2 for number in range(depth)]
    rows = [(number - 1, "BB" if number else "", word) for number, word in enumerate(words)]
    return Tree.build(Game.from_words(words, max_guesses=None).start(), "chain", rows)


def edited(tree, edit, format="json"):
    """The tree's file after `edit` has changed its parsed JSON."""
    document = json.loads(tree.dumps(format))
    edit(document)
    return json.dumps(document).encode()
