"""The terms of everything that the site carries, as one text that it carries too."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from website.toolchain import EMSCRIPTEN, PYODIDE, PYTHON, ROOT, TOOLS
from wordsieve import lists

_PYODIDE = f"""\
Under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}. It is not changed here, but
that its standard library is compiled to bytecode, with some modules left out.
It holds CPython and Emscripten's libraries, whose terms follow, and zlib, bzip2, libffi and Expat.
"""


def licences(libraries: Iterable[Path]) -> bytes:
    """`libraries` are the folders of the wheels that were packed."""
    rule = "=" * 80
    parts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n\n" for title, text in _terms(libraries))
    # With no byte order mark, a browser may misread a plain text file.
    return "".join(parts).encode("utf-8-sig")


def _terms(libraries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    yield "wordsieve", _text(ROOT / "LICENSE")
    yield "The word lists", "\n".join(f"{one.name}: {one.source}. {one.licence}" for one in lists())
    for path in sorted(ROOT.glob("src/wordsieve/wordlists/data/licenses/*")):
        yield path.name, _text(path)
    yield f"Pyodide {PYODIDE}", _PYODIDE
    yield f"CPython {PYTHON}", _text(TOOLS / "lib" / f"python{PYTHON}" / "LICENSE.txt")
    emscripten = TOOLS / "lib" / f"emscripten-{EMSCRIPTEN}"
    yield f"Emscripten {EMSCRIPTEN}", _text(emscripten / "LICENSE")
    yield "musl", _text(emscripten / "system/lib/libc/musl/COPYRIGHT")
    yield "libc++", _text(emscripten / "system/lib/libcxx/LICENSE.TXT")
    wheels = [distribution("nanobind"), *distributions(path=list(map(str, libraries)))]
    for wheel in sorted(wheels, key=lambda wheel: wheel.name):
        yield f"{wheel.name} {wheel.version}", _of_wheel(wheel)


def _of_wheel(wheel: Distribution) -> str:
    found = [file for file in wheel.files or () if re.match("LICEN[CS]E|COPYING", file.name)]
    if not found:
        raise SystemExit(f"{wheel.name} has no licence file, so the site cannot carry it")
    return "\n\n".join(file.read_text("utf-8") for file in found)


def _text(path: Path) -> str:
    return path.read_text("utf-8")
