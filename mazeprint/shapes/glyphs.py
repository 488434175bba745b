"""A glyph's own outline, as an area."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.support.fonts import Font
from mazeprint.support.geometry import polygons_of, to_xy
from mazeprint.support.typeface import Glyph

_STEPS_TO_A_HANDLE = 8  # An OTF's curves have two handles, and bend twice as far as a TTF's.

XY = tuple[float, float]


def area_of_glyph(glyph: Glyph, size: float) -> BaseGeometry:
    """In its place in a line whose baseline starts at the origin."""
    scale, at = size / glyph.font.units_to_an_em, glyph.at * size
    matrix = [scale, 0, 0, -scale, at.real, at.imag]
    return affinity.affine_transform(_area(glyph.font, glyph.id), matrix)


@lru_cache(maxsize=1024)
def _area(font: Font, glyph: int) -> BaseGeometry:
    """Contours may overlap. Ink is wherever more of them run round one way than the other."""
    pen = _Pen()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    rings = [np.array([*ring, ring[0]]) for ring in pen.rings if len(ring) > 2]
    edges = shapely.union_all([shapely.LineString(to_xy(ring)) for ring in rings])
    inked = []
    for piece in polygons_of(shapely.polygonize([edges])):
        inside = complex(*piece.representative_point().coords[0])
        turned = sum(np.angle((r[1:] - inside) / (r[:-1] - inside)).sum() for r in rings)
        if abs(turned) > np.pi:
            inked.append(piece)
    return shapely.union_all(inked)


class _Pen:
    """Collects contours as rings of points. HarfBuzz calls these methods by their names."""

    def __init__(self) -> None:
        self.rings: list[list[complex]] = []

    def moveTo(self, point: XY) -> None:
        self.rings.append([complex(*point)])

    def lineTo(self, point: XY) -> None:
        self.rings[-1].append(complex(*point))

    def curveTo(self, *points: XY) -> None:
        controls = [np.array(self.rings[-1][-1]), *(np.array(complex(*xy)) for xy in points)]
        along = np.linspace(0, 1, _STEPS_TO_A_HANDLE * (len(points) - 1) + 1)[1:]
        while len(controls) > 1:
            controls = [a + (b - a) * along for a, b in pairwise(controls)]
        self.rings[-1] += controls[0].tolist()

    qCurveTo = curveTo

    def closePath(self) -> None:
        pass
