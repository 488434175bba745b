"""The parts of an illustrated maze's drawing that are the same whichever passages are carved."""

from dataclasses import dataclass
from math import dist
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, luminance
from mazeprint.grids.art.cells import pieces_of
from mazeprint.grids.grid import OUTSIDE
from mazeprint.grids.merging import pockets_in
from mazeprint.grids.mesh import Mesh
from mazeprint.shapes.art.fields import DARK, Dissection, Piece
from mazeprint.support.geometry import Box, multiline, point_array, polygons_of

_SMALL_AREA, _SLENDER = 2.5, 0.55  # Cells. A bold line would swallow such a detail.
_ON_A_LINE = 0.004  # Cells.
_SAME_COLOR, _TWIN = 0.03, 0.4  # A distance; and a share of the area.
_SAME_LINE = 0.006
# Shut-off paper looks like a corridor if a pencil has a long way to go in it, and no wide room.
_PENCIL, _LONG_WAY, _WIDE_ROOM = 0.3, 2.8, 1.2
_BESIDE, _HALF_A_LINE = 0.3, 0.13


class Part(NamedTuple):
    area: BaseGeometry
    color: Color
    is_field: bool  # Whether its piece of the picture is tinted, as the maze is.


@dataclass(frozen=True, eq=False)
class Linework:
    parts: list[Part]
    bold: BaseGeometry  # Those of the picture's main lines that bound no cell.
    fine: BaseGeometry  # Around small details, and between details.
    body: BaseGeometry  # What the maze covers.
    lanes: list[Part]  # Outside the maze, but they could be taken for corridors.


def linework_of(
    picture: Dissection, mesh: Mesh, body: BaseGeometry
) -> tuple[Linework, NDArray[np.bool_]]:
    """Also which of the mesh's segments are bold."""
    used = [picture.pieces[n] for n in np.unique(pieces_of(picture.pieces, mesh))]
    parts = [Part(p.area, p.color, p in used or _is_twin(p, used)) for p in picture.pieces]
    main, fine = _lines_of(parts)
    shapely.prepare(main)
    along = (point_array(mesh.ends @ weights) for weights in ([0.75, 0.25], [0.25, 0.75]))
    is_bold = np.logical_and(*(shapely.dwithin(main, at, _ON_A_LINE) for at in along))
    around = body.buffer(_SAME_LINE, quad_segs=1)
    lanes = [
        part._replace(area=rest)
        for part in parts
        for rest in _as_printed(part.area.difference(around))
        if _is_lane(rest, around)
    ]
    open_body = body.difference(shapely.union_all(pockets_in(mesh)))
    return Linework(
        parts + _shades(picture, parts), main.difference(around), fine, open_body, lanes
    ), is_bold


def _shades(picture: Dissection, parts: list[Part]) -> list[Part]:
    """Those that lie on a tinted part."""
    tinted = [part.area for part in parts if part.is_field]
    return [
        Part(area, color, True)
        for area, color in picture.shades
        if shapely.contains(tinted, area.point_on_surface()).any()
    ]


def _is_twin(piece: Piece, fields: list[Piece]) -> bool:
    """A claw or a roof that the maze does not reach is tinted like the one that it does."""
    if piece.is_enclosed or _is_small(piece.area) or luminance(piece.color) < DARK:
        return False
    return any(
        dist(piece.color, field.color) < _SAME_COLOR and piece.area.area > _TWIN * field.area.area
        for field in fields
    )


def _lines_of(parts: list[Part]) -> tuple[BaseGeometry, BaseGeometry]:
    """The main lines, which bound a field or the whole picture, and the fine ones."""
    drawing = Mesh.of([part.area for part in parts])  # It tells what lies on both sides of each.
    first, second = drawing.sides.T
    is_field = np.array([*(part.is_field for part in parts), False])  # The last is for OUTSIDE.
    is_small = np.array([*(_is_small(part.area) for part in parts), False]) & ~is_field
    is_main = is_field[first] | is_field[second] | (second == OUTSIDE)
    is_main &= ~(is_small[first] | is_small[second])
    main, fine = (shapely.line_merge(multiline(drawing.ends[own])) for own in (is_main, ~is_main))
    return main, fine


def _as_printed(area: BaseGeometry) -> list[shapely.Polygon]:
    """Its parts, once the lines around it have shut its narrowest necks."""
    cores = polygons_of(area.buffer(-_HALF_A_LINE, quad_segs=2))
    return [core.buffer(_HALF_A_LINE, quad_segs=2) for core in cores]


def _is_small(area: BaseGeometry) -> bool:
    return area.area < _SMALL_AREA or 2 * area.area / area.length < _SLENDER


def _is_lane(part: shapely.Polygon, body: BaseGeometry) -> bool:
    if part.area < _PENCIL * _LONG_WAY or not part.buffer(-_WIDE_ROOM).is_empty:
        return False
    boxes = (Box(*way.bounds) for way in polygons_of(part.buffer(-_PENCIL)))
    is_long = any(np.hypot(box.width, box.height) > _LONG_WAY for box in boxes)
    return is_long and body.distance(part) < _BESIDE
