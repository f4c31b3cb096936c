"""Copies a report's findings, main table and best charts into docs/study.md.

python -m benchmarks.study REPORT_FOLDER
"""

import argparse
import re
import shutil
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
CHARTS = ("uncertainty", "guesses", "wins", "tree")
PARTS = {
    "findings": r"(?s)## Findings\n\n(.*?)\n\n",
    "means": r"(?s)Mean guesses per game</summary>\n\n(.*?)\n\n",
    "machine": r"(Measured by .*)",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    report = parser.parse_args().report
    summary = (report / "summary.md").read_text("utf-8")
    page = (DOCS / "study.md").read_text("utf-8")
    for name, pattern in PARTS.items():
        before, start, rest = page.partition(f"<!--{name}-->\n")
        page = before + start + re.findall(pattern, summary)[0] + rest[rest.index("\n\n<!--/") :]
    (DOCS / "study.md").write_text(page, "utf-8")
    for chart in CHARTS:
        shutil.copy(report / f"{chart}.svg", DOCS / "images" / "study")


if __name__ == "__main__":
    main()
