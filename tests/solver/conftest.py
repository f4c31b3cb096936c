import re
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def documented():
    """The names that the examples of docs/python.md define."""
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"(?s)```python\n(.*?)```", page)), names)
    return names
