"""How many cores this process may use.

Every bundle holds a copy of this file, so it needs only the standard library of Python 3.8.
"""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_CGROUP = Path("/sys/fs/cgroup")
_MEMBERSHIP = Path("/proc/self/cgroup")
# Where Linux's cgroups of versions 2 and 1 are mounted, and the files of a quota and its period.
_QUOTA_FILES = {"": ["cpu.max"], "cpu": ["cpu.cfs_quota_us", "cpu.cfs_period_us"]}


def usable_cores() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min([len(usable) or os.cpu_count() or 1, *_quotas()])


def _quotas() -> Iterator[int]:
    """The cores' worth of time that the process's own cgroup allows, and each one above it."""
    own = dict.fromkeys(_QUOTA_FILES, PurePosixPath())
    with suppress(OSError, ValueError):
        for line in _MEMBERSHIP.read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            own.update(dict.fromkeys(controllers.split(","), PurePosixPath(path.lstrip("/"))))
    for mount, names in _QUOTA_FILES.items():
        for group in (own[mount], *own[mount].parents):
            with suppress(OSError, ValueError):  # With no quota, the first figure is "max" or -1.
                text = " ".join((_CGROUP / mount / group / name).read_text() for name in names)
                quota, period = map(int, text.split())
                if quota > 0:
                    yield math.ceil(quota / period)
