"""The past answers that a publisher gives the site's players to start with."""

import base64
import sys
from pathlib import Path

from wordsieve.errors import WordsieveError
from wordsieve.web import api


def past_answers(file: Path) -> list[str]:
    """The words of `file`, read as the page would read a player's own for the default list."""
    try:
        read = api.words({"file": base64.b64encode(file.read_bytes())}, {})
    except OSError as error:
        sys.exit(f"{file}: {error.strerror}; give PAST a file of words")
    except WordsieveError as error:
        sys.exit(f"{file}: {error}")
    print(*read["notes"], f"Players start with {len(read['words']):,} past answers.", sep="\n")
    return list(read["words"])
