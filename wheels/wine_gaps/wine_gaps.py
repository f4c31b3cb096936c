"""Where Wine 8 differs from Windows in ways that stop Python's own library, or Dask."""

import _winapi
import sys
import time

# Wine lacks these, and the library can do without them.
vars(_winapi).pop("CopyFile2", None)
sys.modules["_wmi"] = None

# Windows's clocks tick 64 times a second, and Dask waits until it has seen one stand still.
if sys.version_info < (3, 13):

    class Coarse:
        def __init__(self, clock):
            self.clock = clock

        def __call__(self):
            return int(self.clock() * 64) / 64

    time.time, time.monotonic = Coarse(time.time), Coarse(time.monotonic)
