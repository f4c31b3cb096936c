"""The programs that the build fetches and runs, and their versions."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
WORK = ROOT / "build" / "site-work"
TOOLS = WORK / "tools"

# An extension must be built by the Emscripten, and for the Python, that Pyodide itself has.
PYODIDE, EMSCRIPTEN, PYTHON = "0.29.5", "4.0.9", "3.13"
_PYODIDE_SHA512 = (
    "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
)
_PACKAGES = f"emscripten={EMSCRIPTEN} python={PYTHON} nodejs=26 cmake=4"


def run(*command: str | Path, **variables: str) -> None:
    """Run a program of the toolchain. Its output is shown only if it fails."""
    path = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | variables | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\n{Path(command[0]).name} failed, so the site was not built")


def install() -> None:
    stamp = TOOLS / "installed.txt"
    if stamp.exists() and stamp.read_text() == _PACKAGES:
        return
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not conda:
        sys.exit("the site needs micromamba, mamba or conda on the PATH, to fetch its compiler")
    print(f"Fetching {_PACKAGES}", flush=True)
    shutil.rmtree(TOOLS, ignore_errors=True)
    source = "--override-channels", "--channel", "conda-forge"
    run(conda, "create", "--yes", "--quiet", "--prefix", TOOLS, *source, *_PACKAGES.split())
    stamp.write_text(_PACKAGES)


def pyodide(name: str) -> bytes:
    """A file of Pyodide's package."""
    package = WORK / f"pyodide-{PYODIDE}.tgz"
    if not package.exists():
        run("npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", WORK)
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        sys.exit(f"{package} is not the package that Pyodide published; delete it, and try again")
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/{name}")
        assert file
        return file.read()


def libraries(group: str) -> Path:
    """The folder of a dependency group's pure-Python wheels, at the versions in uv.lock.

    `packs.py` stands in for wcwidth.
    """
    uv, folder, pins = Path(sys.executable).with_name("uv"), WORK / group, WORK / f"{group}.txt"
    shutil.rmtree(folder, ignore_errors=True)
    run(uv, "export", "--frozen", "--only-group", group, "--prune", "wcwidth", "-o", pins)
    platform = "--python-platform", "wasm32-pyodide2024", "--python-version", PYTHON
    wheels = "--only-binary", ":all:", "--no-deps", "--requirements", pins
    run(uv, "pip", "install", *platform, *wheels, "--target", folder)
    return folder


if __name__ == "__main__":  # The fetching alone, which needs nothing installed.
    install()
    pyodide("package.json")
