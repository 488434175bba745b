"""Traces ink in a bitmap to an area, and fills that in where it is only a line around a shape."""

from bisect import bisect

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.support.geometry import Box, polygons_of, shapely_point

_PICTURE_ERROR = 0.4  # Pixels by which a simplified outline may stray.
_JOINS_DIAGONALS = 0.45  # Coverage. At a half, a line one pixel wide would fall into pieces.
_SPECK = 0.002  # Of the whole area.
_BOLDEST_LINE = 0.112  # Of a drawing's longer side. A letter's strokes are wider.
_FINE_LINE = 0.05  # Of that side. A line this thin is no shape itself, if it nearly encloses one.
_GAPS = 0.01, 0.02, 0.04, 0.07, 0.11  # Of that side: the gaps that are tried, and closed.
_WIDE_GAPS = 0.16, 0.24, 0.35  # Of that side: the gaps that are reported.
_SMOOTHING = 0.003  # Of that side.
_THIN_INK = 0.3  # Of the area inside the line.
_BOLD_INK = 0.72  # Of the area inside the line.
_WORTH_CLOSING = 0.15  # Of the drawing's hull: a gap that leaves less open is a mere detail.
_ROUND = 0.06  # How far a ring may stray from an ellipse, as a share of its area.
_MOST_CORNERS = 3000  # More make a texture, and no line.
_MAIN_PART = 0.65  # Of all that a drawing encloses.
_RECTANGLE = 0.97  # Of its box.
_FRAME_INK = 0.12  # Of the area inside a frame.
_LEAST_FRAMED = 0.1  # Of the area inside a frame.
_THIRDS = 1 / 3, 2 / 3


class NoOutline(Exception):
    """A picture holds no shape. The text says why, and what to do."""


def trace(
    coverage: NDArray[np.floating],
    tolerance: float = _PICTURE_ERROR,
    level: float = _JOINS_DIAGONALS,
) -> BaseGeometry:
    """Return the area, in pixel coordinates, where a bitmap's coverage is over the level."""
    from contourpy import contour_generator

    contours = contour_generator(z=np.pad(coverage, 1), fill_type="OuterOffset")
    points, offsets, *_ = contours.filled(level, 9)
    parts = []
    for xy, starts in zip(points, offsets, strict=True):
        shell, *holes = np.split(np.asarray(xy) - 0.5, np.asarray(starts)[1:-1])
        if len(shell) > 3:
            polygon = shapely.Polygon(shell, [hole for hole in holes if len(hole) > 3])
            parts += polygons_of(shapely.make_valid(polygon.simplify(tolerance)))
    return shapely.union_all(parts)


def without_specks(area: BaseGeometry, share: float = _SPECK) -> BaseGeometry:
    """Return the area without the parts and holes that are smaller than this share of it."""
    least = share * without_holes(area).area
    kept = []
    for part in polygons_of(area):
        if part.area > least:
            holes = [hole for hole in part.interiors if shapely.Polygon(hole).area > least]
            kept.append(shapely.Polygon(part.exterior, holes))
    return shapely.MultiPolygon(kept)


def without_holes(area: BaseGeometry) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(part.exterior) for part in polygons_of(area)])


def enclosed(ink: BaseGeometry) -> BaseGeometry:
    """Return the ink with all that its lines go round, or raise NoOutline for a wide gap."""
    if ink.is_empty:
        return ink
    ink = _without_a_frame(ink)
    solid = without_holes(ink)
    is_thin = ink.area < _THIN_INK * solid.area
    width = 2 * ink.area / ink.length / _longer_side(ink)  # Of its strokes, on average.
    is_fine = width < _FINE_LINE
    has_holes = any(part.interiors for part in polygons_of(ink))
    is_lettering = has_holes and _is_lettering(ink, solid)
    if not is_thin and (width > _BOLDEST_LINE or is_lettering or _is_a_ring(ink, solid)):
        return ink
    shape = solid if is_thin else shapely.union_all(list(map(_filled_if_a_line, polygons_of(ink))))
    return _with_gaps_closed(shape, is_fine=is_fine)


def _filled_if_a_line(part: BaseGeometry) -> BaseGeometry:
    """Return the part with its holes filled, unless it is mostly ink already."""
    solid = without_holes(part)
    return solid if part.area < _BOLD_INK * solid.area else part


def _is_lettering(ink: BaseGeometry, solid: BaseGeometry) -> bool:
    """Whether the ink is in parts of like size, as letters are and a drawing is not."""
    areas = [without_holes(part).area for part in polygons_of(ink)]
    return max(areas) < _MAIN_PART * solid.area


def _without_a_frame(ink: BaseGeometry) -> BaseGeometry:
    """Return the ink without any fine rectangle that stands around one large figure."""
    frame, *rest = sorted(polygons_of(ink), key=lambda part: -without_holes(part).area)
    inside = without_holes(frame).area
    is_a_frame = inside > _RECTANGLE * ink.envelope.area and frame.area < _FRAME_INK * inside
    has_a_figure = rest and without_holes(rest[0]).area > _LEAST_FRAMED * inside
    return shapely.MultiPolygon(rest) if is_a_frame and has_a_figure else ink


def _is_a_ring(ink: BaseGeometry, solid: BaseGeometry) -> bool:
    """Whether the ink is an upright ellipse with one hole, as an O is."""
    box = Box(*ink.bounds)
    circle = shapely_point(box.centre).buffer(0.5)
    stray = affinity.scale(circle, box.width, box.height).symmetric_difference(solid)
    has_one_hole = [len(part.interiors) for part in polygons_of(ink)] == [1]
    return has_one_hole and stray.area < _ROUND * solid.area


def _with_gaps_closed(shape: BaseGeometry, *, is_fine: bool) -> BaseGeometry:
    """Close a drawing's small gaps and fill it. Raise NoOutline for a wide gap in a fine line."""
    side, least = _longer_side(shape), _WORTH_CLOSING * shape.convex_hull.area
    rough = without_holes(shape).simplify(_SMOOTHING * side)
    if shapely.get_num_coordinates(rough) > _MOST_CORNERS:
        return shape
    pockets = {gap: _pockets_behind(rough, gap * side) for gap in _GAPS}
    most = max(pocket.area for pocket in pockets.values())
    if most > least:
        gap = next(gap for gap, pocket in pockets.items() if pocket.area > 0.9 * most)
        return without_holes(shapely.union_all([shape, _sealed(rough, pockets[gap], gap * side)]))
    for gap in _WIDE_GAPS if is_fine else ():
        if (pocket := _pockets_behind(rough, gap * side)).area > max(least, 2 * shape.area):
            raise NoOutline(
                f"is a line with a gap {_place_of_gap(pocket, rough)}, so it has no inside. "
                "Close the gap, or fill the drawing in."
            )
    return shape


def _pockets_behind(shape: BaseGeometry, gap: float) -> BaseGeometry:
    """Return the areas that the shape would enclose but for gaps this narrow, without its holes."""
    thick = shape.buffer(gap / 2, quad_segs=4)
    return without_holes(thick).difference(thick).buffer(gap / 2, quad_segs=4)


def _sealed(shape: BaseGeometry, pockets: BaseGeometry, gap: float) -> BaseGeometry:
    """Return the pockets, grown out to the line and across its gaps, but into no other corner."""
    closed = without_holes(shape.buffer(gap / 2)).buffer(-gap / 2)
    added = [part for part in polygons_of(closed.difference(shape)) if part.intersects(pockets)]
    return shapely.union_all([pockets, *added]).buffer(_SMOOTHING * _longer_side(shape) * 2)


def _place_of_gap(pocket: BaseGeometry, shape: BaseGeometry) -> str:
    """Say where a gap is, as in "at the top left": the pocket's point that is furthest from ink."""
    rim, box = shapely.get_coordinates(pocket), Box(*shape.bounds)
    x, y = rim[shapely.distance(shapely.points(rim), shape).argmax()]
    down = ("top", "", "bottom")[bisect(_THIRDS, (y - box.top) / box.height)]
    across = ("left", "", "right")[bisect(_THIRDS, (x - box.left) / box.width)]
    return "at the " + (f"{down} {across}".strip() or "middle")


def _longer_side(area: BaseGeometry) -> float:
    return Box(*area.bounds).longer_side
