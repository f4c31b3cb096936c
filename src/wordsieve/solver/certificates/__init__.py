"""Certificates: why no tree does better, in a file that can be checked without the search."""
