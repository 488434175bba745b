"""Chooses how to cut a picture: how simple to make it, and with which tiling."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np
import shapely

from mazeprint.config.values import Size
from mazeprint.grids.art.grid import ArtGrid, art_grid
from mazeprint.grids.cut import TooThin
from mazeprint.grids.grid import OUTSIDE, GridNeeds
from mazeprint.shapes.art.fields import Dissection
from mazeprint.shapes.art.source import dissections
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import to_points

_NEARLY_ALL = 0.85  # Of what its fields promise.
_CLEARLY_MORE = 1.15  # Times the merit, for which a less suitable tiling is taken.
_SEAM_A_DOOR = 8  # Cells, at the most.
_LEVEL, _MOSTLY_LEVEL = math.radians(8), 0.36
# A field's area, over that of a circle with as long a border.
_STRAGGLING, _COMPACT, _COMPACT_WHEN_COARSE = 0.25, 0.3, 0.62
_LITTLE = 0.2  # Of the fields' area.
_FEWEST_FOR_BANDS, _COARSE = 90, 280  # Cells.


def best_art_grid(name: str | None, shape: Shape, size: Size, needs: GridNeeds) -> ArtGrid:
    """With no `name`, on the tiling that suits it. Raises TooThin."""
    best, most = None, 0.0
    for picture in dissections(shape, size):
        for tiling, in_step in _attempts([name] if name else suited_tilings(picture)):
            with suppress(TooThin):
                grid = art_grid(picture, tiling, needs, in_step=in_step)
                if (merit := _merit(grid)) > _CLEARLY_MORE * most:
                    best, most = grid, merit
            if best and most > _NEARLY_ALL * picture.cover:
                return best
        if best:
            return best
    raise TooThin


def _merit(grid: ArtGrid) -> float:
    """The share of the picture that it covers; less if its seams have so few doors that those
    would show the way."""
    in_seams = grid.ends[grid.is_bold & (grid.sides[:, 1] != OUTSIDE)]
    wanted = np.abs(np.diff(in_seams)).sum() // _SEAM_A_DOOR
    lacking = max(0, 1 - len(grid.seam_doors) / wanted) if wanted else 0
    return float(grid.linework.body.area / grid.silhouette.area * (1 - lacking / 2))


def _attempts(tilings: Sequence[str]) -> Iterator[tuple[str, bool]]:
    for tiling in tilings:
        yield tiling, False
        if tiling != "contour":  # Bands are nothing but the fit to their own field.
            yield tiling, True


def suited_tilings(picture: Dissection) -> tuple[str, str]:
    """Bands follow round or slanting fields, but get ragged among details, and need some cells.
    Squares suit upright lines, and are the plainest for a child. The second is for a fallback."""
    areas = np.array([piece.area for piece in picture.fields], dtype=object)
    sizes = shapely.area(areas)
    if sizes.sum() < _FEWEST_FOR_BANDS:
        return "square", "contour"
    rings = shapely.get_rings(areas)
    steps = np.concatenate([np.diff(to_points(ring.coords)) for ring in rings])
    is_level = np.abs(np.angle(steps**4)) < 4 * _LEVEL
    compactness = 4 * math.pi * sizes / shapely.length(areas) ** 2
    least = _COMPACT_WHEN_COARSE if sizes.sum() < _COARSE else _COMPACT
    if (
        np.average(is_level, weights=np.abs(steps)) < _MOSTLY_LEVEL
        and np.average(compactness, weights=sizes) > least
        and np.average(compactness < _STRAGGLING, weights=sizes) < _LITTLE
    ):
        return "contour", "square"
    return "square", "contour"
