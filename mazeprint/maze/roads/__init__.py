"""Draws a maze as roads in place of walls."""
