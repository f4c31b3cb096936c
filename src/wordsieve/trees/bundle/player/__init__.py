"""What main.py plays with: a tree that is stored in the bundle, or one built for a new list.

Every bundle holds a copy of this folder, so it needs only the standard library of Python 3.8.
"""
