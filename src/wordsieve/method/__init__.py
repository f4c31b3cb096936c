"""The entropy method in plain Python: a list's fingerprint, its template, and a search.

Every bundle holds a copy of this folder, so it needs only the standard library of Python 3.8.
"""
