"""What the docs say of the project itself: where their links lead, and which way imports point."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "wordsieve"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """The headings, spelled as GitHub links to them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")(?!\w+:)([^)"\s]+)', prose(page))
    for link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def imports(module):
    """Every name that `module` imports from the package, in full, wherever it does so."""
    package = ".".join(module.parent.relative_to(PACKAGE.parent).parts)
    names = []
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names += (f"{source}.{alias.name}" for alias in node.names)
    return [name for name in names if name.startswith("wordsieve.")]


def test_each_part_imports_only_those_above_it_in_the_architecture():
    section = prose(ROOT / "docs" / "architecture.md").split("\n## ")[1]
    rows = re.findall(r"(?m)^\| (`.*?) \|", section)
    level = {part: n for n, row in enumerate(rows) for part in re.findall(r"`(\w+)", row)}
    modules = [m for m in PACKAGE.rglob("*.py") if m.parent != PACKAGE or m.name[0] != "_"]
    parts = {module: Path(module.relative_to(PACKAGE).parts[0]).stem for module in modules}
    assert set(parts.values()) == set(level)
    for module, part in parts.items():
        for name in imports(module):
            other = name.split(".")[1]
            assert other == "__version__" or level[other] <= level[part], f"{module}: {name}"
            assert part == "solver" or "._core" not in name, f"{module}: {name}"
