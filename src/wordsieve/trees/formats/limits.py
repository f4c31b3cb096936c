"""What this wordsieve can read: the newest format version, and the largest file."""

from wordsieve.errors import BadOption, BadTree
from wordsieve.trees.fields import quote

NEWEST_VERSION = 2
MOST_BYTES = 256 * 2**20


def check_version(version: int) -> None:
    if version > NEWEST_VERSION:
        raise BadTree(
            f"it is of format version {quote(version)}, and this wordsieve reads up to "
            f"{NEWEST_VERSION}",
            fix="upgrade wordsieve",
        )
    if version < 1:
        raise BadTree(f"there is no format version {quote(version)}")


def check_size(size: int, format: str) -> None:
    """Refuse to write what could not be read back. Some formats grow with the square of depth."""
    if size > MOST_BYTES:
        raise BadOption(
            f"as {format} this tree would pass {MOST_BYTES >> 20} MiB", fix="use binary"
        )
