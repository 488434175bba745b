"""An outline to an array of wall tiles."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.grids.blocked import centre
from mazeprint.grids.letters import Letters, links_in_turn
from mazeprint.shapes.spots import Spot, beside, pieces
from mazeprint.shapes.tiles import BORDER, WALL, Tiles
from mazeprint.support.geometry import Ints

_WORTH_A_CORRIDOR = 4  # Tiles.
_FOR_A_BEND = 3  # For each tile of a line's shorter leg: a straight one is neater.
_GENEROSITY = 0.1  # Tiles by which a tile's middle may lie outside the outline.


def rasterise(outline: BaseGeometry, size: Size) -> tuple[Tiles, Spot]:
    """The outline filled with wall tiles, inside a border one tile wide; and how far that has
    moved it."""
    x, y = np.meshgrid(np.arange(size.columns) + 0.5, np.arange(size.rows) + 0.5)
    filled = np.asarray(shapely.contains_xy(outline.buffer(_GENEROSITY), x, y))
    rows, columns = np.nonzero(filled)
    top, left = (int(rows.min()), int(columns.min())) if len(rows) else (0, 0)
    if len(rows):
        filled = filled[top : rows.max() + 1, left : columns.max() + 1]
    tiles = Tiles(tuple(map("".join, np.where(np.pad(filled, 1), WALL, BORDER))))
    return tiles, (1 - left, 1 - top)


def joined(tiles: Tiles, letters: Letters) -> tuple[Tiles, list[list[Spot]]]:
    """The array with its pieces joined by lines of tiles, and those pieces."""
    parts = [part for part in pieces(tiles.find(WALL)) if len(part) >= _WORTH_A_CORRIDOR]
    if len(parts) < 2:
        return tiles, []
    rims = [
        np.array([s for s in part if BORDER in map(tiles.__getitem__, beside(s))]) for part in parts
    ]
    if links := links_in_turn([list(map(centre, part)) for part in parts], letters):
        lines = [_shortest_line(rims[first], rims[second])[1] for first, second in links]
    else:
        lines = _nearest_first(rims)
    return tiles.changed({spot: WALL for line in lines for spot in line}), parts


def _nearest_first(rims: list[Ints]) -> list[list[Spot]]:
    """Lines that join all the rims."""
    whole, lines = rims.pop(), []
    while rims:
        options = [_shortest_line(whole, rim) for rim in rims]
        nearest = min(range(len(rims)), key=lambda n: options[n][0])
        lines.append(options[nearest][1])
        whole = np.concatenate([whole, rims.pop(nearest)])
    return lines


def _shortest_line(first: Ints, second: Ints) -> tuple[int, list[Spot]]:
    """Its cost, and its tiles."""
    steps = np.abs(first[:, None] - second)
    costs = steps.sum(axis=2) + _FOR_A_BEND * steps.min(axis=2)
    shortest = np.argwhere(costs == costs.min())
    start, end = shortest[len(shortest) // 2]
    (x0, y0), (x1, y1) = first[start].tolist(), second[end].tolist()
    across = [(x, y0) for x in range(min(x0, x1), max(x0, x1) + 1)]
    return int(costs.min()), across + [(x1, y) for y in range(min(y0, y1), max(y0, y1) + 1)]
