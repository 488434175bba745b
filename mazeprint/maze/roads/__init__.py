"""Mazes that are drawn as roads, and the single road."""
