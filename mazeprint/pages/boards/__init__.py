"""Puzzles that are drawn in a way of their own, and not as walls: a file each, and a table."""
