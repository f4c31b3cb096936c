"""A tree as HTML, for notebooks: folded branches that open on a click."""

from html import escape

from wordsieve.game import Clue
from wordsieve.game.notebook import clue_html
from wordsieve.trees.tree import Tree, subtree_sizes, word_length

# A notebook saves its output, so a large tree shows only its top.
_MOST_TILES = 1000
_MOST_LEVELS = 8


def tree_html(tree: Tree) -> str:
    sizes = subtree_sizes(tree)
    shown = _shown(tree)
    list_name = tree.header.name if tree.header else None
    html: dict[int, str] = {}
    for number in reversed(shown):
        node = tree.nodes[number]
        rows = [
            _branch(
                clue_html(Clue(node.guess, pattern), list_name),
                tree.nodes[child].guess,
                sizes[child],
                html[child],
            )
            for pattern, child in node.branches.items()
            if child in html
        ]
        if hidden := len(node.branches) - len(rows):
            rows.append(f"<div><i>{hidden:,} more not shown</i></div>" if rows else "")
        html[number] = "".join(rows)
    about = [f"{len(tree.nodes):,} node{'s' * (len(tree.nodes) != 1)}"]
    if tree.strategy:
        about.append(f"strategy {tree.strategy}")
    if tree.objective != "total":
        about.append(f"objective {tree.objective}")
    if header := tree.header:
        about += [header.name or "own words", f"{header.mode} mode"]
        if header.weights:
            about.append("weighted")
        if header.clues:
            about.append(f"after {' '.join(map(str, header.clues[-6:]))}")
    return (
        '<div style="font-family:system-ui,sans-serif">'
        f"<p>Open with <b>{escape(tree.opener)}</b>: {escape(', '.join(about))}</p>"
        f'<div style="max-height:28em;overflow:auto">{html[0]}</div></div>'
    )


def _shown(tree: Tree) -> range:
    """Nodes are numbered level by level, so the top of the tree is the first of them."""
    end = 1
    for _ in range(_MOST_LEVELS):
        end = 1 + sum(len(node.branches) for node in tree.nodes[:end])
    return range(min(end, _MOST_TILES // word_length(tree)))


def _branch(tiles: str, guess: str, size: int, below: str) -> str:
    more = f" and {size - 1:,} more" if size > 1 else ""
    row = (
        f'<div style="display:inline-block;font-size:70%">{tiles}</div> '
        f"then <b>{escape(guess)}</b>{more}"
    )
    if not below:
        return f'<div style="margin-left:1.06em">{row}</div>'
    return (
        f'<details><summary style="display:list-item;cursor:pointer">{row}</summary>'
        f'<div style="margin-left:2em">{below}</div></details>'
    )
