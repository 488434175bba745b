"""The pictures that are slow to draw, and so come with the package. Any other is drawn when asked.

`python docs/redraw.py studio_pictures` draws them again.
"""

from pathlib import Path

from mazeprint.support.files import bundled

FOLDER = bundled("studio", "pictures")
ROUTE = "/pictures"
TABLES = "starts", "themes", "templates", "grids", "algorithms"


def path_of(table: str, name: str) -> Path:
    """Return where the ready-drawn picture for a name in a table is kept."""
    return FOLDER / f"{table}-{name}.webp"


def address_of(table: str, name: str) -> str | None:
    """Return the address at which the server has a ready-drawn picture, or None."""
    path = path_of(table, name)
    return f"{ROUTE}/{path.name}" if table in TABLES and path.exists() else None
