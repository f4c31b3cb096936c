"""Writing and checking certificates, beside Alex Selby's solver.

    python -m benchmarks.certificates [--selby PATH] [JOB ...]

P is Selby's time for the opener SALET on `original`, taken in turn with each job. The time to write
a certificate includes the search.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.timing import Command, heading, in_turn, row, selby_on_salet, wordsieve

_JOBS = {
    "salet": ["--list", "original", "--opener", "salet"],
    "original": ["--list", "original"],
    "hard": ["--list", "original", "--mode", "hard"],
    "ing-7": ["--list", "ing-7"],
    "primel": ["--list", "primel"],
    "english-6": ["--list", "english-6"],
}
_MEMORY = "--memory", "4GiB"


def _measure(name: str, unit: list[Command], folder: Path) -> None:
    tree, file = folder / "tree.json", folder / "tree.cert"
    both: list[str | Path] = ["--certificate", file, *_MEMORY]
    write = wordsieve("solve", *_JOBS[name], "--time-limit", "none", "--out", tree, *both)
    written, checked, *selby = in_turn([write, wordsieve("verify", tree, *both), *unit], 3)
    assert checked.json["optimal"]
    times = (
        f"{run.seconds:.1f} s" + "".join(f", {run.seconds / p.seconds:.2f} P" for p in selby)
        for run in (written, checked)
    )
    row(
        f"`{' '.join(_JOBS[name])}`",
        f"{written.json['opener']} {written.json['total']:,}",
        f"{checked.json['proof']['claims']:,}",
        f"{file.stat().st_size / 1e6:.2f} MB",
        *times,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--selby", type=Path, help="the path of Selby's `wordle` program")
    about = f"of {', '.join(_JOBS)}; default the first two"
    parser.add_argument("jobs", nargs="*", metavar="JOB", default=[*_JOBS][:2], help=about)
    options = parser.parse_args()
    if unknown := set(options.jobs) - _JOBS.keys():
        parser.error(f"{unknown.pop()} is not one of {', '.join(_JOBS)}")
    heading("Job", "Result", "Claims", "File", "Search and write", "Check")
    with tempfile.TemporaryDirectory() as name:
        unit = [selby_on_salet(options.selby, Path(name))] if options.selby else []
        for job in options.jobs:
            _measure(job, unit, Path(name))


if __name__ == "__main__":
    main()
