"""What a test must do differently on Windows."""

import signal

import pytest

from wordsieve.system import WINDOWS

# A signal that ends a process with no clean-up, and the status that it leaves.
KILL, KILLED = (signal.SIGTERM, 3) if WINDOWS else (signal.SIGKILL, -signal.SIGKILL)
# What starts an escape sequence, and may be in the name of a file.
ESCAPE_IN_NAME = "\x9b" if WINDOWS else "\x1b"
SHELL = ["cmd", "/c"] if WINDOWS else ["sh", "-c"]


def not_on_windows(reason):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows {reason}")


def only_on_windows(reason):
    return pytest.mark.skipif(not WINDOWS, reason=f"only Windows {reason}")
