"""Checks finished PDFs: proves each printed maze, and applies the printer's rules."""
