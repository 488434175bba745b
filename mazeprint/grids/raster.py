"""An outline to an array of wall tiles."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.grids.blocked import pieces
from mazeprint.shapes.tiles import BORDER, WALL, Spot, Tiles, beside

_WORTH_A_CORRIDOR = 4  # Tiles.
_FOR_A_BEND = 3  # For each tile of a line's shorter leg: a straight one is neater.
_GENEROSITY = 0.1  # Tiles by which a tile's middle may lie outside the outline.


def rasterise(outline: BaseGeometry, size: Size) -> Tiles:
    """The outline filled with wall tiles, inside a border one tile wide."""
    x, y = np.meshgrid(np.arange(size.columns) + 0.5, np.arange(size.rows) + 0.5)
    filled = np.asarray(shapely.contains_xy(outline.buffer(_GENEROSITY), x, y))
    rows, columns = np.nonzero(filled)
    if len(rows):
        filled = filled[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return Tiles(tuple(map("".join, np.where(np.pad(filled, 1), WALL, BORDER))))


def joined(tiles: Tiles) -> tuple[Tiles, list[list[Spot]]]:
    """The array with its pieces joined by lines of tiles, and those pieces."""
    parts = [part for part in pieces(tiles.find(WALL)) if len(part) >= _WORTH_A_CORRIDOR]
    if len(parts) < 2:
        return tiles, []
    rims = [
        np.array([s for s in part if BORDER in map(tiles.__getitem__, beside(s))]) for part in parts
    ]
    whole, added = rims.pop(), dict[Spot, str]()
    while rims:
        steps = [np.abs(whole[:, None] - rim) for rim in rims]
        lengths = [step.sum(axis=2) + _FOR_A_BEND * step.min(axis=2) for step in steps]
        nearest = min(range(len(rims)), key=lambda n: lengths[n].min())
        shortest = np.argwhere(lengths[nearest] == lengths[nearest].min())
        start, end = shortest[len(shortest) // 2]
        (x0, y0), (x1, y1) = whole[start].tolist(), rims[nearest][end].tolist()
        added |= {(x, y0): WALL for x in range(min(x0, x1), max(x0, x1) + 1)}
        added |= {(x1, y): WALL for y in range(min(y0, y1), max(y0, y1) + 1)}
        whole = np.concatenate([whole, rims.pop(nearest)])
    return tiles.changed(added), parts
