"""The command line: flags in, messages out."""

from mazeprint.cli.entry import main

__all__ = ["main"]
