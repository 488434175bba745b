"""Traces the areas of a bitmap as polygons that share their borders exactly."""

from collections.abc import Iterator

import numpy as np
import shapely

from mazeprint.shapes.art.patchwork import Patchwork
from mazeprint.support.geometry import Points, line_array, to_points, to_xy

_LINE_ERROR, _SNAP, _LEAST_FACE = 0.17, 0.01, 1e-6  # Pixels.


def traced(patchwork: Patchwork, smoothing: int) -> Iterator[tuple[int, shapely.Polygon]]:
    """Each piece with its area's number. Every border is traced once, for both its sides."""
    cracks, crossings = map(np.concatenate, zip(*_cracks(patchwork), strict=True))
    corners, index = np.unique(cracks, return_inverse=True)
    index, each_end = index.ravel(), np.repeat(crossings, 2)
    sums = np.bincount(index, each_end.real) + 1j * np.bincount(index, each_end.imag)
    true_places = np.asarray(sums / np.bincount(index), dtype=complex)
    borders = []
    for chain in shapely.get_parts(
        shapely.line_merge(shapely.multilinestrings(line_array(cracks)))
    ):
        at = np.searchsorted(corners, to_points(shapely.get_coordinates(chain)))
        is_free = at[0] == at[-1] and np.count_nonzero(index == at[0]) == 2
        borders.append(shapely.LineString(to_xy(_smoothed(true_places[at], smoothing, is_free))))
    noded = shapely.union_all(shapely.simplify(borders, _LINE_ERROR), grid_size=_SNAP)
    for face in shapely.get_parts(shapely.polygonize(shapely.get_parts(noded))):
        if face.area > _LEAST_FACE:
            x, y = shapely.maximum_inscribed_circle(face, 1 + face.area**0.5 / 20).coords[0]
            yield int(patchwork.areas[int(y), int(x)]), face


def _cracks(patchwork: Patchwork) -> Iterator[tuple[Points, Points]]:
    """The sides between pixels of two areas, and where near each the colour is half of either."""
    areas = patchwork.areas
    for down, across in (0, 1), (1, 0):
        height, width = areas.shape
        y, x = np.nonzero(areas[: height - down, : width - across] != areas[down:, across:])
        here, there = (y, x), (y + down, x + across)
        own, change = patchwork.pure[here], patchwork.pure[there] - patchwork.pure[here]
        contrast = np.maximum(np.square(change).sum(axis=1), 1e-6)
        mix_here, mix_there = (
            ((patchwork.pixels[at] - own) * change).sum(axis=1) / contrast for at in (here, there)
        )
        rise = mix_there - mix_here
        along = np.where(rise > 1e-3, (0.5 - mix_here) / np.maximum(rise, 1e-3), 0.5).clip(0, 1)
        step, start = complex(across, down), x + across + 1j * (y + down)
        ends = np.stack([start, start + complex(down, across)], axis=-1)
        yield ends, ends.mean(axis=1) + (along - 0.5) * step


def _smoothed(points: Points, rounds: int, is_free_ring: bool) -> Points:
    """The ends stay, since other borders meet there."""
    for _ in range(rounds):
        before = points.copy()
        points[1:-1] = (before[:-2] + 2 * before[1:-1] + before[2:]) / 4
        if is_free_ring:
            points[[0, -1]] = (before[-2] + 2 * before[0] + before[1]) / 4
    return points
