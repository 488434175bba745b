"""A config file to a checked book, with its template applied."""

import os
import secrets
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from mazeprint.config.book import Book, Config, Template
from mazeprint.config.document import Document, read_document
from mazeprint.config.section import MAX_MAZES
from mazeprint.config.validate import overlay, validate
from mazeprint.errors import MazeprintError
from mazeprint.files import bundled
from mazeprint.grids.catalogue import GRID_NAMES
from mazeprint.maze.carvers import CARVERS
from mazeprint.shapes.icons import icon_table
from mazeprint.shapes.outline import shape_names

Source = str | os.PathLike[str] | Mapping[str, Any]


def tables() -> dict[str, Collection[str]]:
    """The valid names of each kind."""
    return {
        "shapes": shape_names(),
        "pictures": tuple(icon_table("pictures")),
        "grids": GRID_NAMES,
        "algorithms": tuple(CARVERS),
    }


def load(source: Source, *, seed: str | int | None = None) -> Book:
    """Reads and checks a config: a YAML file, or a mapping with the same keys.

    `seed` overrides the config's own. Raises MazeprintError with every mistake found.
    """
    document = (
        Document(dict(source)) if isinstance(source, Mapping) else read_document(Path(source))
    )
    config = validate(Config, document, tables())
    template = validate(Template, read_document(bundled("book.yaml")), tables())
    config = overlay(config, template)
    if (count := sum(section.count for section in config.sections)) > MAX_MAZES:
        message = f"{count:,} mazes are over the limit of {MAX_MAZES:,}. Split the book."
        raise MazeprintError(document.problem(("sections",), message))
    labels = read_document(bundled("languages", "en.yaml")).data
    return Book(config, document, _seed(config, seed), labels)


def _seed(config: Config, override: str | int | None) -> str:
    seed = (config.seed or config.title) if override is None else str(override)
    is_random = (config.seed if override is None else seed).lower() == "random"
    return secrets.token_hex(4) if is_random else seed
