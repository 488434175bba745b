"""Plumbing that every layer may use: errors, files, geometry, fonts and workers."""
