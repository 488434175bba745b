"""Reads the user's PDFs, and proves which of their pages can be copied as text and vectors."""
