"""A book and its mazes to pages of placed things, as plain data."""
