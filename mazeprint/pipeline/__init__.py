"""Runs the stages in order: load a config, make its mazes, and build or lock the book."""
