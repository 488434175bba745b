"""The rectangle on the square grid, which needs no cutting."""

import numpy as np
import shapely

from mazeprint.config.values import Size
from mazeprint.grids.grid import OUTSIDE, Opening
from mazeprint.grids.walled import WalledGrid


def rectangle_grid(size: Size) -> WalledGrid:
    columns, rows = size
    cell = np.pad(np.arange(columns * rows).reshape(rows, columns), 1, constant_values=OUTSIDE)
    corner = np.arange(columns + 1) + 1j * np.arange(rows + 1)[:, None]
    level = np.stack([corner[:, :-1], corner[:, 1:]], axis=-1).reshape(-1, 2)
    upright = np.stack([corner[:-1], corner[1:]], axis=-1).reshape(-1, 2)
    ends = np.concatenate([level, upright])
    sides = np.concatenate(
        [
            np.stack([cell[:-1, 1:-1], cell[1:, 1:-1]], axis=-1).reshape(-1, 2),
            np.stack([cell[1:-1, :-1], cell[1:-1, 1:]], axis=-1).reshape(-1, 2),
        ]
    )
    sides = np.sort(sides)[:, ::-1]
    centres = (corner[:-1, :-1] + 0.5 + 0.5j).ravel().tolist()

    around = np.stack([cell[:-2, 1:-1], cell[1:-1, 2:], cell[2:, 1:-1], cell[1:-1, :-2]], axis=-1)
    neighbours = list(map(tuple, around.reshape(-1, 4).tolist()))
    openings = []
    for segment in np.flatnonzero(sides[:, 1] == OUTSIDE).tolist():
        inner = int(sides[segment, 0])
        start, end = ends[segment].tolist()
        openings.append(Opening(inner, (start, end), start + end - 2 * centres[inner], (segment,)))
        neighbours[inner] = tuple(other for other in neighbours[inner] if other != OUTSIDE)
    return WalledGrid(
        centres=centres,
        neighbours=neighbours,
        openings=openings,
        rim=frozenset(opening.cell for opening in openings),
        silhouette=shapely.box(0, 0, columns, rows),
        ends=ends,
        sides=sides,
        in_door=sides[:, 1] != OUTSIDE,
        doors={},
        ink=shapely.Polygon(),
    )
