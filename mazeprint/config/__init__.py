"""Reads YAML into typed, frozen models, with errors that name the file and line."""
