"""Writing trees in another format, after checking them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from wordsieve.errors import BadOption, BadTree, within
from wordsieve.files import write_atomically
from wordsieve.game import Game
from wordsieve.messages import Message, Option, joined
from wordsieve.trees.formats import WITH_HEADER, TreeFile, check_format, write
from wordsieve.trees.replay import Replay, valid_replay
from wordsieve.trees.tree import Tree

Source = Tree | TreeFile | str | os.PathLike[str]


def export(
    trees: Source | Iterable[Source],
    format: str,
    out: str | os.PathLike[str],
    *,
    game: Game | Iterable[Game] | None = None,
    depth: int | None = None,
) -> tuple[str, ...]:
    """Write a tree or a tree file to `out`, and return notes on what was left out or kept.

    Only `bundle` takes several trees, and only `dot` a `depth` in guesses. `game` is what a tree
    leaves unsaid, as in `Tree.load`. Of several games, each tree takes the one that it fits.
    A tree whose game is known must be valid, except to be drawn.
    """
    check_format(format)
    sources = [trees] if isinstance(trees, Tree | TreeFile | str | os.PathLike) else list(trees)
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
    games = [] if game is None else [game] if isinstance(game, Game) else list(game)
    opened = [s if isinstance(s, Tree | TreeFile) else TreeFile(s) for s in sources]
    if format == "bundle":
        return _export_bundle(opened, games, out)
    if len(games) > 1:
        raise BadOption(f"a {format} file holds the tree of one game", fix="give one list")
    tree = _with_game(opened[0], games)
    with suppress(OSError):  # Usually `out` is not there yet.
        if not isinstance(sources[0], Tree | TreeFile) and Path(sources[0]).samefile(out):
            raise BadOption(f"{out} is the tree being exported", fix="name another file to write")
    # A tree of a user's own words may change format without them, keeping its header.
    own_words_at_hand = tree._game and tree._game.name is None
    if format in WITH_HEADER and (tree.header is None or tree.header.name or own_words_at_hand):
        valid_replay(tree)
    write_atomically(out, write(tree, format, depth))
    dropped = _beside_the_lines(tree) if format in ("selby", "paths") else ()
    return tuple(Message(f"{format} has no place for ", what) for what in dropped)


def _export_bundle(
    sources: Sequence[Tree | TreeFile], games: Sequence[Game], out: str | os.PathLike[str]
) -> tuple[str, ...]:
    from wordsieve.trees.bundle.writer import write_bundle

    trees = []
    for number, source in enumerate(sources, 1):
        trees.append(tree := _with_game(source, games))
        with within(f"tree {number}" if isinstance(source, Tree) else source.name):
            valid_replay(tree)
    used = {tree.game().guesses_sha256 for tree in trees}
    spare = [game.label for game in games if game.guesses_sha256 not in used]
    notes = [Message("no tree is for ", joined(spare), ", which is left out")] if spare else []
    return (*notes, *write_bundle(trees, out))


def _beside_the_lines(tree: Tree) -> Iterator[str]:
    """What the tree holds besides its guesses, and a reader of them would not assume."""
    if tree.objective != "total":
        yield f"the objective, {tree.objective}"
    if header := tree.header:
        if header.clues:
            yield f"the clues {' '.join(map(str, header.clues))}, after which the lines start"
        if header.first_letter:
            yield Message("the first letter", fix="give it again when you read it")
        if header.weights:
            yield Message("the weights", fix="give them again when you read it")
        if header.alphabet:
            yield Message("the alphabet", fix="give it again when you read it")


def _with_game(source: Tree | TreeFile, games: Sequence[Game]) -> Tree:
    """The tree with the only game, or else the first for which it is valid."""
    if not games:
        return source if isinstance(source, Tree) else source.parse()
    read = source._with_game if isinstance(source, Tree) else source.parse
    if len(games) == 1:
        return read(games[0])
    for game in games:
        with suppress(BadTree):  # Some formats are read in the game's spelling, and may not fit it.
            tree = read(game)
            if not Replay(tree, tree.game()).problems:
                return tree
    read(games[0])  # A damaged file has a better message of its own.
    name = f"the tree from {source.opener}" if isinstance(source, Tree) else source.name
    raise BadTree(
        f"{name} is valid for none of ",
        joined(game.label for game in games),
        fix=(
            "give the words that it was built from, with ",
            Option("answers"),
            " and ",
            Option("guesses"),
        ),
    )
