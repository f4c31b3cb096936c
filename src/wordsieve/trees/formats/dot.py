"""`dot`: a drawing for Graphviz. It is not read back."""

from wordsieve.errors import BadOption
from wordsieve.trees.tree import Tree, subtree_sizes

_STYLE = """\
  graph [rankdir=LR, nodesep=0.08, ranksep=0.4];
  node [shape=box, style=rounded, height=0.3, fontname="sans-serif"];
  edge [arrowhead=none, color=gray60, fontname="monospace", fontsize=10];
"""


def write(tree: Tree, depth: int | None = None) -> bytes:
    """The first `depth` guesses. A node at the cut is dashed, and counts the nodes left out."""
    if depth is not None and (type(depth) is not int or depth < 1):
        raise BadOption(f"the depth cannot be {depth!r}", fix="give a number of guesses, 1 or more")
    sizes = subtree_sizes(tree)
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
    return f"digraph tree {{\n{_STYLE}{''.join(lines)}}}\n".encode()


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
