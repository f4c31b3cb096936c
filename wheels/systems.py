"""The systems and Pythons that have wheels."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build" / "wheels", ROOT / "dist"
UV = Path(sys.executable).with_name("uv")

# The oldest Python that each wheel serves, and its tags. nanobind's stable ABI starts at 3.12.
PYTHONS = {"3.10": "cp310-cp310", "3.11": "cp311-cp311", "3.12": "cp312-abi3"}


class System(NamedTuple):
    """One system, by the names that conda-forge, CMake, zig and pip have for it."""

    conda: str
    kind: str
    processor: str
    zig: str
    tag: str

    def tags(self, version: str) -> str:
        """Those of the wheel that this version of Python takes."""
        return f"{PYTHONS[min(version, max(PYTHONS))]}-{self.tag}"

    def wheel(self, version: str) -> Path:
        """The latest that was built."""
        return max(DIST.glob(f"*-{self.tags(version)}.whl"), key=lambda path: path.stat().st_mtime)

    def python(self, version: str) -> Path:
        """A folder with this system's CPython, fetched from conda-forge the first time."""
        folder = WORK / "pythons" / f"{self.conda}-{version}"
        if not (fetched := folder / "fetched").exists():
            options = f"--quiet --yes --override-channels -c conda-forge --platform {self.conda}"
            wanted = [f"python={version}", f"python_abi=*=*_cp{version.replace('.', '')}"]
            command = ["micromamba", "create", *options.split(), "--prefix", str(folder), *wanted]
            subprocess.run(command, check=True)
            fetched.touch()
        return folder


SYSTEMS = {
    "linux-x86": System(
        "linux-64", "Linux", "x86_64", "x86_64-linux-gnu.2.17", "manylinux_2_17_x86_64"
    ),
    "linux-arm": System(
        "linux-aarch64", "Linux", "aarch64", "aarch64-linux-gnu.2.17", "manylinux_2_17_aarch64"
    ),
    "windows": System("win-64", "Windows", "AMD64", "x86_64-windows-gnu", "win_amd64"),
    "macos-intel": System("osx-64", "Darwin", "x86_64", "x86_64-macos.11.0", "macosx_11_0_x86_64"),
    "macos-apple": System(
        "osx-arm64", "Darwin", "arm64", "aarch64-macos.11.0", "macosx_11_0_arm64"
    ),
}
