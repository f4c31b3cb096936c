"""Grading games that have been played: one, thousands, or one just hosted for practice."""
