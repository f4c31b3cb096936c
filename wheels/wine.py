"""Install the Windows wheel under Wine, and run the tests on it. Other options go to pytest."""

import argparse
import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from wheels.systems import ROOT, SYSTEMS, UV, WORK

WINDOWS = SYSTEMS["windows"]
SETTINGS = {
    "WINEPREFIX": str(WORK / "wine"),
    "WINEDEBUG": "-all",
    # Microsoft's own C library, which comes with this Python. No debugger, .NET or browser.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,mscoree,mshtml=d",
    "LC_ALL": "C.UTF-8",  # For the names of files. Windows's code page stays 1252.
    "PYTHONDONTWRITEBYTECODE": "",
    "WORDSIEVE_PYTHON38": "",
}


def run(*command: str | Path) -> None:
    """Through a pipe, since Windows's Python cannot start with its output in a file of Linux."""
    with subprocess.Popen(command, cwd=ROOT, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as child:
        assert child.stdout
        while data := os.read(child.stdout.fileno(), 4096):
            os.write(sys.stdout.fileno(), data)
    if child.returncode:
        sys.exit(child.returncode)


def prepare(version: str) -> Path:
    """The folder of a Windows Python that has the wheel and all that the tests need."""
    folder = WINDOWS.python(version)
    shutil.rmtree(folder / "lib", ignore_errors=True)  # micromamba's own, which would hide Lib.
    run("wine", "winecfg", "-v", "win10")

    gaps = ROOT / "wheels" / "wine_gaps"
    shutil.copy(gaps / "wine_gaps.py", folder / "Lib")
    (folder / "Lib/site-packages/wine_gaps.pth").write_text("import wine_gaps")
    if not (library := folder / "bcryptprimitives.dll").exists():
        options = f"cc -target {WINDOWS.zig} -shared -O3 -s -o".split()
        run(str(files("ziglang") / "zig"), *options, library, gaps / "bcryptprimitives.c")

    locked = WORK / "requirements.txt"
    run(UV, *["export", "--quiet", "--frozen", "--all-extras", "--no-emit-project", "-o"], locked)
    target = ["--python-platform", "windows", "--python-version", version, "--target"]
    run(UV, "pip", "install", "--quiet", *target, folder / "Lib/site-packages", "-r", locked, "pip")
    # Windows's own pip, which checks the wheel's tags and makes wordsieve.exe.
    install = (
        "-m pip install --quiet --no-index --no-deps --force-reinstall --no-warn-script-location"
    )
    run("wine", folder / "python.exe", *install.split(), WINDOWS.wheel(version).relative_to(ROOT))
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--python", default="3.12", metavar="VERSION")
    args, for_pytest = parser.parse_known_args()
    os.environ.update(SETTINGS)
    folder = prepare(args.python)
    tests = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "--ignore", "tests/web/page"]
    run("wine", folder / "python.exe", *tests, *for_pytest)


if __name__ == "__main__":
    main()
