"""Searches for a maze that meets its spec: its size, its floors and its target score."""
