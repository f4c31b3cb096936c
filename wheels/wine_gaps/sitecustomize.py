"""Hides two calls that Wine 8 lacks. Python's own library then does without them."""

import _winapi
import sys

vars(_winapi).pop("CopyFile2", None)
sys.modules["_wmi"] = None
