"""The pages of a book: a file for each role, and their table in roles.py."""
