"""The pictures that are slow to draw, and so come with the package. Any other is drawn when asked.

`python docs/redraw.py studio_pictures` draws them again.
"""

from pathlib import Path

from mazeprint.support.files import bundled

FOLDER = bundled("studio", "pictures")
ROUTE = "/pictures"
TABLES = "starts", "themes", "skins", "templates", "grids", "algorithms"


def path_of(table: str, name: str) -> Path:
    return FOLDER / f"{table}-{name}.webp"


def url_of(table: str, name: str) -> str | None:
    path = path_of(table, name)
    return f"{ROUTE}/{path.name}" if table in TABLES and path.exists() else None
