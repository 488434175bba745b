"""A name or a file to an outline; the tile array and its text."""
