"""Measures how hard a maze is, and finds what would make it unfit to print."""
