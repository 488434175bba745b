"""Reads class lists and lists of questions from spreadsheets, text files and pasted text."""
