"""What can be told of a wheel without running it: that its module keeps the promise of its tags."""

import hashlib
import struct
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

import lief

from wheels.systems import System

_FORMATS = {"Linux": "ELF", "Windows": "PE", "Darwin": "MACHO"}
_GLIBC = {"libc", "libm", "libdl", "libpthread", "librt", "ld-linux-x86-64", "ld-linux-aarch64"}


def faults(wheel: Path, system: System) -> Iterator[str]:
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith((".so", ".pyd")))
        module = archive.read(name)
    binary = lief.parse(module)
    if isinstance(binary, lief.ELF.Binary):
        yield from _of_linux(binary, system)
    elif isinstance(binary, lief.PE.Binary):
        yield from _of_windows(binary, wheel)
    elif isinstance(binary, lief.MachO.Binary):
        yield from _of_macos(binary, system, module)
    else:
        yield "the module cannot be read"
        return
    machine = "ARM64" if system.zig.startswith("aarch64") else "X86_64"
    if (binary.format.name, binary.abstract.header.architecture.name) != (
        _FORMATS[system.kind],
        machine,
    ):
        yield "the module is for another machine"
    if not any(
        function.name in ("PyInit__core", "_PyInit__core") for function in binary.exported_functions
    ):
        yield "the module has no entry for Python"
    if "-abi3-" in wheel.name and subprocess.call(
        [sys.executable, "-m", "abi3audit", "--strict", wheel]
    ):
        yield "the module goes beyond the stable ABI"


def _oldest(system: System) -> list[int]:
    """The version of glibc or macOS that the tag names."""
    return [*map(int, system.tag.split("_")[1:3])]


def _of_linux(binary: lief.ELF.Binary, system: System) -> Iterator[str]:
    for library in map(str, binary.libraries):
        if library.partition(".")[0] not in _GLIBC:
            yield f"it needs {library}"
    for symbol in binary.imported_symbols:
        version = symbol.symbol_version.symbol_version_auxiliary
        if version is None:
            if not str(symbol.name).startswith(("Py", "_Py")) and symbol.binding.name != "WEAK":
                yield f"nothing defines {symbol.name!s}"
        elif [*map(int, str(version.name).removeprefix("GLIBC_").split("."))] > _oldest(system):
            yield f"{symbol.name!s} needs {version.name!s}"


def _of_windows(binary: lief.PE.Binary, wheel: Path) -> Iterator[str]:
    python = (
        "python3.dll" if "-abi3-" in wheel.name else f"python{wheel.name.split('-')[2][2:]}.dll"
    )
    for library in map(str.lower, map(str, binary.libraries)):
        if library not in (python, "kernel32.dll") and not library.startswith("api-ms-win-crt-"):
            yield f"it needs {library}"


def _of_macos(binary: lief.MachO.Binary, system: System, module: bytes) -> Iterator[str]:
    for library in binary.libraries:
        if library.command.name != "ID_DYLIB" and library.name != "/usr/lib/libSystem.B.dylib":
            yield f"it needs {library.name}"
    for binding in binary.bindings:
        found_by_name = binding.library_ordinal < 0
        if found_by_name and not str(binding.symbol.name).startswith(("_Py", "__Py")):
            yield f"nothing defines {binding.symbol.name!s}"
    if (needed := binary.build_version.minos[:2]) > _oldest(system):
        yield f"it needs macOS {needed}"
    if system.processor == "arm64" and not (
        binary.has_code_signature and _signs(bytes(binary.code_signature.content), module)
    ):
        yield "Apple's processors would refuse its signature"


def _signs(signature: bytes, module: bytes) -> bool:
    """Whether the signature's code directory holds the SHA-256 of each page before it."""
    (start,) = struct.unpack_from(">I", signature, 16)
    first, _, _, pages, end, _, _, _, page_bits = struct.unpack_from(">5I4B", signature, start + 16)
    signed, page = module[:end], 1 << page_bits
    hashes = b"".join(hashlib.sha256(signed[at : at + page]).digest() for at in range(0, end, page))
    return module[end:] == signature and signature[start + first :][: 32 * pages] == hashes
