"""Drawings of a tree, which are not read back: `dot` for Graphviz, and HTML for notebooks."""

from html import escape

from wordsieve.errors import BadOption
from wordsieve.game import Clue
from wordsieve.game.notebook import clue_html
from wordsieve.messages import counted
from wordsieve.trees.tree import Tree

_DOT_STYLE = """\
  graph [rankdir=LR, nodesep=0.08, ranksep=0.4];
  node [shape=box, style=rounded, height=0.3, fontname="sans-serif"];
  edge [arrowhead=none, color=gray60, fontname="monospace", fontsize=10];
"""
# A notebook saves its output, so a large tree shows only its top.
_MOST_TILES = 1000
_MOST_LEVELS = 8


def dot(tree: Tree, depth: int | None = None) -> bytes:
    """The first `depth` guesses. A node at the cut is dashed, and counts the nodes left out."""
    if depth is not None and (type(depth) is not int or depth < 1):
        raise BadOption(f"the depth cannot be {depth!r}", fix="give a number of guesses, 1 or more")
    sizes = _subtree_sizes(tree)
    lines = []
    drawn = [(0, 1)]
    for number, turn in drawn:  # The list grows as it is walked.
        node = tree.nodes[number]
        if turn == depth and node.branches:
            label = _quoted(f"{node.guess} +{sizes[number] - 1:,}")
            lines.append(f'  {number} [label={label}, style="rounded,dashed"];\n')
            continue
        lines.append(f"  {number} [label={_quoted(node.guess)}];\n")
        for pattern, child in node.branches.items():
            lines.append(f"  {number} -> {child} [label={_quoted(pattern)}];\n")
            drawn.append((child, turn + 1))
    return f"digraph tree {{\n{_DOT_STYLE}{''.join(lines)}}}\n".encode()


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def html(tree: Tree) -> str:
    """Folded branches that open on a click."""
    sizes = _subtree_sizes(tree)
    shown = _shown(tree)
    list_name = tree.header.name if tree.header else None
    below: dict[int, str] = {}
    for number in reversed(shown):
        node = tree.nodes[number]
        rows = [
            _branch(
                clue_html(Clue(node.guess, pattern), list_name),
                tree.nodes[child].guess,
                sizes[child],
                below[child],
            )
            for pattern, child in node.branches.items()
            if child in below
        ]
        if hidden := len(node.branches) - len(rows):
            rows.append(f"<div><i>{hidden:,} more not shown</i></div>" if rows else "")
        below[number] = "".join(rows)
    about = [counted(len(tree.nodes), "node")]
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
        f'<div style="max-height:28em;overflow:auto">{below[0]}</div></div>'
    )


def _shown(tree: Tree) -> range:
    """Nodes are numbered level by level, so the top of the tree is the first of them."""
    end = 1
    for _ in range(_MOST_LEVELS):
        end = 1 + sum(len(node.branches) for node in tree.nodes[:end])
    return range(min(end, _MOST_TILES // tree.length))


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


def _subtree_sizes(tree: Tree) -> list[int]:
    """How many nodes each node leads to, itself included."""
    sizes = [1] * len(tree.nodes)
    for number in reversed(range(len(sizes))):
        sizes[number] += sum(sizes[child] for child in tree.nodes[number].branches.values())
    return sizes
