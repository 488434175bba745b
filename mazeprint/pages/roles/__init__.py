"""Draws each sort of page in a book. A sort is called a role, and table.py lists them."""
