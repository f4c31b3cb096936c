"""Absurdle's shortest wins on `original`.

    python -m benchmarks.absurdle [--selby PATH]

P is Selby's time for the opener SALET on `original`, taken in turn with each job.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.timing import heading, in_turn, row, selby_on_salet, wordsieve

_JOBS = {"The shortest": (), "The shortest to VIGOR": ("--target", "vigor"), "All": ("--all",)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--selby", type=Path, help="the path of Selby's `wordle` program")
    selby = parser.parse_args().selby
    heading("Wins", "Found", "Guesses", "Time", "Memory", "In P")
    with tempfile.TemporaryDirectory() as folder:
        unit = [selby_on_salet(selby, Path(folder))] if selby else []
        for title, options in _JOBS.items():
            job = wordsieve("absurdle", "--list", "original", "--time-limit", "none", *options)
            ours, *his = in_turn([job, *unit], 3)
            assert ours.json["proven"]
            wins = ours.json.get("solutions", [ours.json["guesses"]])
            cost = f"{ours.seconds:.2f} s", f"{ours.megabytes:.0f} MB"
            ratio = "".join(f"{ours.seconds / p.seconds:.2f}" for p in his)
            row(title, f"{len(wins):,}", len(wins[0]), *cost, ratio)


if __name__ == "__main__":
    main()
