"""`python -m wordsieve` is the `wordsieve` command."""

import sys

from wordsieve.cli import main

if __name__ == "__main__":
    sys.exit(main())
