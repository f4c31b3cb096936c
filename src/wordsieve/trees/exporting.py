"""Writing trees in another format, after checking them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from wordsieve.errors import BadOption
from wordsieve.files import write_atomically
from wordsieve.game import Game
from wordsieve.messages import Option
from wordsieve.trees.formats import check_format
from wordsieve.trees.tree import Tree

Source = Tree | str | os.PathLike[str]


def export(
    trees: Source | Iterable[Source],
    format: str,
    out: str | os.PathLike[str],
    *,
    game: Game | None = None,
    depth: int | None = None,
) -> tuple[str, ...]:
    """Write a tree or a tree file to `out`, and return notes on what the format could not hold.

    Only `bundle` takes several trees, and only `dot` a `depth` in guesses. `game` is what a tree
    leaves unsaid, as in `Tree.load`. A tree whose game is known must be valid, except to be drawn.
    """
    check_format(format)
    sources = [trees] if isinstance(trees, Tree | str | os.PathLike) else list(trees)
    if not sources:
        raise BadOption("there is no tree to export", fix="name one")
    if len(sources) > 1 and format != "bundle":
        raise BadOption(
            f"a {format} file holds one tree", fix=("name one, or use ", Option("format", "bundle"))
        )
    if depth is not None and format != "dot":
        raise BadOption(
            f"a {format} export is always whole",
            fix=("leave out ", Option("depth"), ", or use dot"),
        )
    loaded = [_with_game(source, game) for source in sources]
    tree = loaded[0]
    with suppress(OSError):  # Usually `out` is not there yet.
        if not isinstance(sources[0], Tree) and Path(sources[0]).samefile(out):
            raise BadOption(f"{out} is the tree being exported", fix="name another file to write")
    if format == "bundle":
        from wordsieve.trees.bundle.writer import write_bundle

        write_bundle(loaded, out)
    elif format == "dot":
        from wordsieve.trees.formats import drawings

        write_atomically(out, drawings.dot(tree, depth))
    elif format in ("selby", "paths"):
        tree.save(out, format)
        return tuple(f"{format} has no place for {what}" for what in _beside_the_lines(tree))
    else:
        # A tree of a user's own words may change format without them, keeping its header.
        own_words_at_hand = tree._game and tree._game.name is None
        if tree.header is None or tree.header.name or own_words_at_hand:
            tree._valid_replay()
        tree.save(out, format)
    return ()


def _beside_the_lines(tree: Tree) -> Iterator[str]:
    """What the tree holds besides its guesses, and a reader of them would not assume."""
    if tree.objective != "total":
        yield f"the objective, {tree.objective}"
    if header := tree.header:
        if header.clues:
            yield f"the clues {' '.join(map(str, header.clues))}; the lines start after them"
        if header.weights:
            yield "the weights; give them again when you read it"
        if header.alphabet:
            yield "the alphabet; give it again when you read it"


def _with_game(source: Source, game: Game | None) -> Tree:
    if not isinstance(source, Tree):
        return Tree.load(source, game)
    return source._with_game(game) if game else source
