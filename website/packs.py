"""What the worker loads, as compressed packs, so that no host has to compress them.

A pack is gzip: of one file, or of a line of JSON with files' paths and sizes and then their bytes.
Python is packed as bytecode, since compiling it would be most of the time to start.
"""

import gzip
import io
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from website.toolchain import PYTHON, ROOT, TOOLS, pyodide, run
from wordsieve.solver import openings
from wordsieve.wordlists import bundled

Files = Mapping[str, bytes]

_PACKAGE = ROOT / "src" / "wordsieve"
_NOT_FOR_THE_PAGE = (
    "cli",
    "method/search.py",
    "study",
    "trees/bundle",
    "web/static",
    "wordlists/data",
)
# Large parts of the standard library, which are left out unless wordsieve imports them.
_SPARE = """
    _pydatetime _pyio _pyrepl argparse bdb cmd compileall configparser ctypes dbm doctest email
    ftplib http imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib
    poplib profile pstats pyclbr pydoc smtplib socketserver statistics tarfile tomllib trace
    tracemalloc unittest wave wsgiref xmlrpc zoneinfo
"""
# ftfy imports these to lay text out in a terminal. Their tables would be a tenth of the site.
_NO_WCWIDTH = b"wcwidth = wcswidth = None"


def compress(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def standard_library() -> bytes:
    source = b"\n".join(path.read_bytes() for path in _own() if path.suffix == ".py")
    imported = re.findall(r"(?m)^ *(?:import|from) (\w+)", source.decode())
    unused = set(_SPARE.split()) - set(imported)
    with ZipFile(io.BytesIO(pyodide("python_stdlib.zip"))) as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        used = (name for name in names if Path(name).parts[0].removesuffix(".py") not in unused)
        return _pack(_compiled({name: archive.read(name) for name in used}))


def solver(core: Path, libraries: Path) -> bytes:
    """wordsieve, with its core and what it takes to answer a request."""
    files = {
        **_read(_own(), _PACKAGE.parent),
        **_read([Path(__file__).with_name("answering.py")], Path(__file__).parent),
        **_modules(libraries),
        f"wordsieve/solver/{core.name}": core.read_bytes(),
    }
    return _pack(_compiled(files))


def readers(libraries: Path) -> bytes:
    """What only the reading of a player's own file needs."""
    return _pack(_compiled({**_modules(libraries), "wcwidth.py": _NO_WCWIDTH}))


def word_list(name: str) -> bytes:
    """A list, with any trees that are shipped for it."""
    modes = (mode for game, mode in openings.GAMES if game == name)
    trees = (path for mode in modes for path in openings.FOLDER.glob(f"{name}-{mode}*.tree"))
    package = Path(bundled.__file__).parents[2]
    return _pack(_read([*bundled.files(name), *trees], package))


def _own() -> Iterable[Path]:
    apart = [_PACKAGE / part for part in _NOT_FOR_THE_PAGE]
    files = (path for path in _within(_PACKAGE) if path.suffix != ".tree")
    return (path for path in files if not any(map(path.is_relative_to, apart)))


def _modules(libraries: Path) -> Files:
    packages = (marker.parent for marker in libraries.glob("*/__init__.py"))
    return _read((path for package in packages for path in _within(package)), libraries)


def _within(folder: Path) -> Iterable[Path]:
    return (p for p in folder.rglob("*") if p.is_file() and p.suffix not in (".pyc", ".pyi", ".so"))


def _read(paths: Iterable[Path], root: Path) -> Files:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _compiled(files: Files) -> Files:
    """The same files, with bytecode for each source. It has no docstrings or column numbers."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        flags = "-qb", "-o2", "--invalidation-mode=unchecked-hash", "-s", name
        python = TOOLS / "bin" / f"python{PYTHON}"
        run(python, "-m", "compileall", *flags, name, PYTHONHASHSEED="0", PYTHONNODEBUGRANGES="1")
        return _read((p for p in folder.rglob("*") if p.is_file() and p.suffix != ".py"), folder)


def _pack(files: Files) -> bytes:
    ordered = sorted(files.items())
    index = json.dumps([(path, len(data)) for path, data in ordered]).encode()
    return compress(b"".join([index, b"\n", *(data for _, data in ordered)]))
