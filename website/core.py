"""The core, compiled for Pyodide from the project's own CMakeLists.txt."""

import os
import re
import shutil
from pathlib import Path

import nanobind  # type: ignore[import-untyped]

from website.toolchain import PYTHON, ROOT, TOOLS, WORK, run

_SUFFIX = f"cpython-{PYTHON.replace('.', '')}-wasm32-emscripten"
_WORD_SIZED = r"(?:SIZEOF|ALIGNOF)_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)"


def compile_core() -> Path:
    """The extension module. Only what has changed is compiled again."""
    folder = WORK / "core"
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_CXX_FLAGS": "-fwasm-exceptions -msimd128",
        "CMAKE_MODULE_PATH": Path(__file__).with_name("cmake"),
        "SKBUILD": 2,
        "nanobind_DIR": nanobind.cmake_dir(),
        "Python_EXECUTABLE": TOOLS / "bin" / "python",
        "Python_INCLUDE_DIRS": _headers(),
        "Python_SOABI": _SUFFIX,
        "Python_VERSION": PYTHON,
    }
    run("emcmake", "cmake", "-S", ROOT, "-B", folder, *(f"-D{k}={v}" for k, v in settings.items()))
    run("cmake", "--build", folder, "--parallel", str(os.cpu_count() or 1))
    return folder / f"_core.{_SUFFIX}.so"


def _headers() -> Path:
    """Pyodide publishes none, so these are the same Python's, told that a word has 32 bits."""
    source, folder = TOOLS / "include" / f"python{PYTHON}", WORK / "headers"
    shutil.copytree(source, folder, dirs_exist_ok=True)
    config = folder / "pyconfig.h"
    config.write_text(re.sub(rf"(#define {_WORD_SIZED}) 8", r"\1 4", config.read_text()))
    shutil.copystat(source / config.name, config)
    return folder
