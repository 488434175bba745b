"""`mazeprint new`: a commented config to start from."""

import secrets
from pathlib import Path
from string import Template

from mazeprint.output.safe_writing import write_new
from mazeprint.support.errors import MazeprintError, Problem, quoted, suggestion
from mazeprint.support.files import bundled, bundled_names


def write_starter(path: Path, template: str) -> None:
    """Write a commented config for a template, with a new seed, to a file that must be new."""
    name, known = template.lower(), bundled_names()
    if name not in known:
        raise MazeprintError(
            Problem(f"{quoted(template)} is no template. {suggestion(name, known)}")
        )
    own = bundled("starters", f"{name}.txt")
    parts = (
        bundled("starters", "head.txt"),
        own if own.exists() else bundled("starters", "book.txt"),
    )
    text = Template("".join(part.read_text("utf-8") for part in parts))
    write_new(path, text.substitute(template=name, seed=secrets.token_hex(4)).encode())
