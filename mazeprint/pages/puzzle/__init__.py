"""Draws one maze: its walls, key, gate markers and signs, and the words around it."""
