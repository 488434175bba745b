"""A package for each kind of puzzle, and their table. Nothing else may import a kind."""
