"""Turns a name, words or a file into the outline, picture or tiles that a maze is made in."""
