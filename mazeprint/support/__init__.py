"""Plumbing that every layer may use: errors, files, geometry, fonts, processes and the cache."""
