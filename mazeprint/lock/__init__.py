"""Mazes that are stored, so that a later edition prints the same ones."""
