"""Candidates to a maze that meets its target."""
