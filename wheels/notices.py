"""The licences of the code that is linked into a wheel."""

from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from wheels.systems import WORK


def write() -> Path:
    zig, nanobind = files("ziglang"), distribution("nanobind")
    header = files("nanobind") / "ext/robin_map/include/tsl/robin_map.h"
    texts = {
        "nanobind": nanobind.read_text("licenses/LICENSE"),
        "robin-map": header.read_text("utf-8").partition("#ifndef")[0],
        "zig": (zig / "LICENSE").read_text("utf-8"),
        "LLVM's libc++, libc++abi and libunwind": (zig / "lib/libcxx/LICENSE.TXT").read_text(
            "utf-8"
        ),
        "mingw-w64, on Windows": (zig / "lib/libc/mingw/COPYING").read_text("utf-8"),
    }
    path = WORK / "linked.txt"
    path.write_text("\n".join(f"== {name} ==\n\n{text}" for name, text in texts.items()), "utf-8")
    return path
