"""Mazes whose solution draws a picture."""
