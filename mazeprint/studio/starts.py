"""The books that the first screen offers to start from."""

import secrets
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from mazeprint.config.document import read_document
from mazeprint.studio.uploads import add_file
from mazeprint.support.errors import MazeprintError, Problem, quoted, suggestion
from mazeprint.support.files import bundled


@cache
def starts() -> dict[str, dict[str, Any]]:
    """By the name of the file that each makes."""
    listed = read_document(bundled("studio", "starts.yaml")).data
    return {start["name"]: start for start in listed}


def start_text(name: str, paper: str, seed: str) -> str:
    if name not in starts():
        raise MazeprintError(Problem(f"{quoted(name)} is no start. {suggestion(name, starts())}"))
    return Template(starts()[name]["config"]).substitute(paper=paper, seed=seed)


def begin_book(name: str, paper: str) -> Path:
    text = start_text(name, paper, secrets.token_hex(4))
    return add_file(Path(f"{name}.yaml"), text.encode())
