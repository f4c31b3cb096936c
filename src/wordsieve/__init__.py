"""A fast, exact Wordle solver for any word list."""
