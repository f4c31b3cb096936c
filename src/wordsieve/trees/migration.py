"""Trees that release 1.0 saved, of words that are now spelled or cut into tiles otherwise.

Such a tree is read as it was saved. It moves to today's spelling when it meets its list, if no
pattern changes by that. Otherwise it is a tree of another game, and its header says why.
"""

from dataclasses import replace

from wordsieve.game import Clue, Game
from wordsieve.game.game import checksum
from wordsieve.trees.header import mismatches
from wordsieve.trees.tree import Node, Tree
from wordsieve.wordlists.former import former_letters, formerly
from wordsieve.wordlists.letters import Tiled


def marked(tree: Tree) -> Tree:
    """The tree just read, with any rule of 1.0 that its words show noted in its header."""
    header, words = tree.header, _words(tree)
    if header is None or header.name or header.alphabet or (text := "".join(words)).isascii():
        return tree
    if cut := next((word for word in words if isinstance(word, Tiled)), None):
        rule = f"counted {header.length} tiles in {cut}"
        return replace(tree, header=replace(header, _former_rule=rule, _former_tiles=True))
    for old, new in former_letters(header.language).items():
        if old in text:
            return replace(tree, header=replace(header, _former_rule=f"told {old} from {new}"))
    return tree


def on_words(tree: Tree, game: Game) -> Tree:
    """The tree with these words at hand."""
    is_former = tree.header and tree.header._former_rule
    return replace(migrated(tree, tree.game(game) if is_former else game), _words=game)


def migrated(tree: Tree, game: Game) -> Tree:
    """The tree in today's spelling, if `game` has its words with letters merely renamed."""
    header = tree.header
    if header is None or header.name or header._former_tiles or not mismatches(header, game):
        return tree
    renaming = str.maketrans(former_letters(header.language))
    saved = {word.translate(renaming): word for word in _words(tree)}
    letters = set("".join(_words(tree)))
    if len({letter.translate(renaming) for letter in letters}) < len(letters):
        return tree  # Two of its letters are now one, which changes patterns.

    def had(words: tuple[str, ...], recorded: str) -> bool:
        # Of the words that the tree does not show, the file had all in the old letters, or none.
        old = [saved.get(word) or formerly(word, header.language) for word in words]
        new = [saved.get(word, word) for word in words]
        return recorded in (checksum(tuple(sorted(old))), checksum(tuple(sorted(new))))

    answers = tuple(word for word in game.answers if saved.get(word) not in header.excluded)
    if not (had(answers, header.answers_sha256) and had(game.guesses, header.guesses_sha256)):
        return tree
    renamed = replace(
        header,
        clues=tuple(Clue(clue.word.translate(renaming), clue.pattern) for clue in header.clues),
        excluded=tuple(sorted(word.translate(renaming) for word in header.excluded)),
        answers_sha256=checksum(answers),
        guesses_sha256=game.guesses_sha256,
        _former_rule=None,
    )
    nodes = tuple(Node(node.guess.translate(renaming), node.branches) for node in tree.nodes)
    return replace(tree, nodes=nodes, header=renamed)


def _words(tree: Tree) -> list[str]:
    words = [node.guess for node in tree.nodes]
    if header := tree.header:
        words += [*header.excluded, *(clue.word for clue in header.clues)]
    return words
