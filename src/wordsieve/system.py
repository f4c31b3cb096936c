"""All that differs between Linux, macOS, Windows and a browser, and between versions of Python.

Whatever only one system has is imported where it is used, so this module loads anywhere.
"""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TextIO

if sys.version_info >= (3, 11):
    from typing import Self as Self, Unpack as Unpack
else:
    from typing_extensions import Self as Self, Unpack as Unpack

WINDOWS = sys.platform == "win32"
HAS_THREADS = sys.platform != "emscripten"

END_OF_INPUT = "Ctrl-Z and Enter" if WINDOWS else "Ctrl-D"
PIPE_ENCODING = "utf-8" if WINDOWS else None
"""What to put in place of the locale's. On Windows that is a code page, with only one script."""
REUSE_ADDRESS = not WINDOWS
"""Whether a server should set SO_REUSEADDR, which on Windows would take a port that is in use."""
DEAF_TO_CTRL_C = 0x200 if WINDOWS else 0
"""`creationflags` for a process group of its own. Elsewhere `start_new_session` makes one."""


def processor() -> str:
    """Its model, or failing that its family."""
    import platform

    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text(errors="replace").splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def peak_memory() -> int:
    """The most bytes that this process has held at once."""
    if sys.platform == "win32":
        from ctypes import c_size_t, c_void_p, sizeof, windll

        counters = (c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, with PeakWorkingSetSize second.
        windll.kernel32.K32GetProcessMemoryInfo(c_void_p(-1), counters, sizeof(counters))
        return int(counters[1])
    if sys.platform == "linux":  # Here getrusage would include the peak of the parent.
        status = Path("/proc/self/status").read_bytes()
        return 1024 * int(status.partition(b"VmHWM:")[2].split()[0])
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def lock(file: BinaryIO) -> None:
    """Hold the file until it is closed or the process ends, or raise BlockingIOError."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(2**31 - 2)  # Locked bytes cannot even be read, so take one far past the end.
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error
        finally:
            file.seek(0)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def is_held(path: Path) -> bool:
    """Whether a file cannot be replaced because it is read-only, or open in another program."""
    if WINDOWS and path.is_file():
        try:
            path.rename(path)
        except PermissionError:
            return True
        return not os.access(path, os.W_OK)
    return False


def is_broken_pipe(error: OSError) -> bool:
    """Whether a write failed because nothing reads the pipe any more."""
    if WINDOWS and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def enable_escapes(terminal: TextIO) -> bool:
    """Whether a terminal acts on escape sequences, which a Windows console must be asked to do."""
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, c_void_p, windll
        from msvcrt import get_osfhandle

        processed_output, virtual_terminal = 1, 4
        handle, mode = c_void_p(get_osfhandle(terminal.fileno())), c_ulong()
        return bool(
            windll.kernel32.GetConsoleMode(handle, byref(mode))
            and windll.kernel32.SetConsoleMode(
                handle, mode.value | processed_output | virtual_terminal
            )
        )
    return True


def for_shell(argument: str) -> str:
    """An argument as it must be typed."""
    import shlex

    if WINDOWS:  # cmd knows only double quotes.
        bare = argument.replace("\\", "/")
        return argument if shlex.quote(bare) == bare else '"' + argument.replace('"', '""') + '"'
    return shlex.quote(argument)
