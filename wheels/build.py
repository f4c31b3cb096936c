"""Build wheels into dist/, from the same CMakeLists.txt as any other install, and audit each."""

import argparse
import os
import sys
from importlib.resources import files
from pathlib import Path

from scikit_build_core.build import build_wheel

from wheels import notices
from wheels.audit import faults
from wheels.systems import DIST, PYTHONS, ROOT, SYSTEMS, WORK, System


def build(system: System, version: str) -> Path:
    """The Pythons of a system share a build folder, so only the bindings are compiled for each."""
    defines = {
        "CMAKE_SYSTEM_NAME": system.kind,
        "CMAKE_SYSTEM_PROCESSOR": system.processor,
        "ZIG": files("ziglang") / "zig",
        "ZIG_TARGET": system.zig,
        "TARGET_PYTHON": system.python(version),
        "TARGET_VERSION": version,
        "NOTICES": notices.write(),
    }
    settings: dict[str, str | list[str]] = {
        "build-dir": str(WORK / system.zig),
        "cmake.toolchain-file": str(ROOT / "wheels" / "cmake" / "toolchain.cmake"),
        "install.strip": "false",  # zig has done it, and doing it again would break a signature.
        "wheel.tags": system.tags(version),
        **{f"cmake.define.{name}": str(value) for name, value in defines.items()},
    }
    os.chdir(ROOT)
    return DIST / str(build_wheel(str(DIST), settings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--pythons", nargs="+", choices=PYTHONS, default=PYTHONS)
    args = parser.parse_args()
    for name in args.systems:
        for version in args.pythons:
            wheel = build(SYSTEMS[name], version)
            if found := [*faults(wheel, SYSTEMS[name])]:
                wheel.unlink()
                sys.exit(f"{wheel.name} was not kept: {'; '.join(found)}")


if __name__ == "__main__":
    main()
