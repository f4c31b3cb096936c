"""Judging play and trees against the solver."""
