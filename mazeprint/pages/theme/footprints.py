"""The ground that items take up on a page."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.items import Disc, Drawing, Item, Picture, TextLine
from mazeprint.support.geometry import Box, to_xy

_ABOVE, _BELOW = 0.95, 0.3  # A line's baseline, in ems.


def footprint(items: Iterable[Item]) -> BaseGeometry:
    """Each as if wrapped in a rubber band, so that a maze's bays count as taken."""
    return shapely.union_all([_wrapped(item) for item in items])


def _wrapped(item: Item) -> BaseGeometry:
    match item:
        case TextLine(at=at, size=size):
            right = at.real + item.face.width(item.text, size)
            return Box(at.real, at.imag - _ABOVE * size, right, at.imag + _BELOW * size).polygon()
        case Drawing(lines=lines, frame=frame) if len(lines.points) > 1:
            points = to_xy(frame.origin + frame.scale * lines.points)
            return shapely.LineString(points).convex_hull.buffer(item.weight / 2 + 0.1, quad_segs=2)
        case Disc():
            side = 2 * item.radius + item.weight
            return Box.around(item.centre, side, side).polygon()
        case Picture():
            return item.box.polygon()
    return shapely.Polygon()
