"""The kinds of puzzle: a file for each, their interface in kind.py, and their table.py."""
