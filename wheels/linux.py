"""Install each Linux wheel on every Python that it serves, and prove a tree with every kernel.

This needs an x86 machine, where Debian's qemu-user and libc6-arm64-cross run the wheels for Arm.
"""

import json
import os
import subprocess
import tempfile

from wheels.systems import SYSTEMS, UV, System

VERSIONS = ("3.10", "3.11", "3.12", "3.13", "3.14")
_EMULATORS = {"linux-x86": [], "linux-arm": ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]}
_KERNELS = "from wordsieve.solver import _core; print(*_core.kernels())"


def try_wheel(system: System, version: str, emulator: list[str], folder: str) -> list[str]:
    """The kernels that were run."""
    platform = f"{system.processor}-manylinux_2_17"
    target = ["--python-platform", platform, "--python-version", version, "--target", folder]
    subprocess.run([UV, "pip", "install", "--quiet", *target, system.wheel(version)], check=True)

    def python(*arguments: str, kernel: str = "") -> str:
        command = [*emulator, str(system.python(version) / "bin" / "python"), *arguments]
        settings = {**os.environ, "WORDSIEVE_KERNEL": kernel}
        return subprocess.check_output(command, cwd=folder, env=settings, text=True)

    def wordsieve(line: str, kernel: str = "") -> dict[str, object]:
        return dict(json.loads(python("-m", "wordsieve", *line.split(), "--json", kernel=kernel)))

    kernels = python("-c", _KERNELS).split()
    assert kernels != ["baseline"], "no vector kernel was found"
    for kernel in kernels:
        solution = wordsieve("solve --list sparse-100 --out tree.json", kernel)
        assert (solution["total"], solution["proven"]) == (252, True), solution
    # A search is stopped by an exception, which crosses the wheel's own C++ library.
    assert not wordsieve("solve --list original --time-limit 0.05")["proven"]
    return kernels


def main() -> None:
    for name, emulator in _EMULATORS.items():
        for version in VERSIONS:
            with tempfile.TemporaryDirectory() as folder:
                kernels = try_wheel(SYSTEMS[name], version, emulator, folder)
            print(f"{name}, Python {version}: runs with {', '.join(kernels)}", flush=True)


if __name__ == "__main__":
    main()
