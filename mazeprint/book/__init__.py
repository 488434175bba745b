"""Which puzzles a config asks for."""
