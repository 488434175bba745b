"""Chooses how to cut a picture: how simple to make it, and with which tiling."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, Size, luminance
from mazeprint.grids.art_mesh import (
    GATE_WIDTH,
    MARGIN,
    Crossing,
    cells_of,
    find_ways,
    pieces_of,
    with_plaza,
)
from mazeprint.grids.doors import facing_out, find_gaps, linked, off_the_tips
from mazeprint.grids.grid import OUTSIDE, GridNeeds, TooThin, WalledGrid
from mazeprint.grids.mesh import Mesh, into_neighbours, pockets_in
from mazeprint.grids.tilings import TILINGS
from mazeprint.shapes.art.fields import DARK, Dissection, Piece, dissections
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, multiline, point_array, polygons_of, to_points

_NEARLY_ALL = 0.85  # Of what its fields promise.
_CLEARLY_MORE = 1.15  # Times the merit, for which a less suitable tiling is taken.
_SEAM_A_DOOR = 8  # Cells, at the most.
_LEVEL, _MOSTLY_LEVEL = math.radians(8), 0.36
# A field's area, over that of a circle with as long a border.
_STRAGGLING, _COMPACT, _COMPACT_WHEN_COARSE = 0.25, 0.3, 0.62
_LITTLE = 0.2  # Of the fields' area.
_FEWEST_FOR_BANDS, _COARSE = 90, 280  # Cells.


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


@dataclass(frozen=True, eq=False, kw_only=True)
class ArtGrid(WalledGrid):
    name: str  # Of its tiling.
    linework: Linework
    is_bold: NDArray[np.bool_]  # For each segment of wall.
    crossings: list[Crossing]


def best_art_grid(name: str | None, shape: Shape, size: Size, needs: GridNeeds) -> ArtGrid:
    """With no `name`, on the tiling that suits it. Raises TooThin."""
    best, most = None, 0.0
    for picture in dissections(shape, size):
        for tiling, in_step in _attempts([name] if name else suited_tilings(picture)):
            with suppress(TooThin):
                grid = art_grid(picture, tiling, needs, in_step=in_step)
                if (merit := _merit(grid)) > _CLEARLY_MORE * most:
                    best, most = grid, merit
            if best and most > _NEARLY_ALL * picture.coverage:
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


LEAST_COVER = 0.53  # Of the picture. A little over half, since bold lines take their share.
_FEWEST_OPENINGS = 6
_MOST_ROUNDS = 4


def art_grid(picture: Dissection, name: str, needs: GridNeeds, *, in_step: bool = False) -> ArtGrid:
    if picture.coverage < LEAST_COVER:
        raise TooThin
    mesh, goal = cells_of(picture, TILINGS[name], in_step=in_step), None
    for round_ in range(_MOST_ROUNDS):
        owners = pieces_of(picture.fields, mesh)
        ways = find_ways(mesh, owners, picture)
        strays = [cell for part in ways.parts[1:] if len(part) <= 2 for cell in part]
        if round_ == 0 and (pairs := into_neighbours(mesh, strays, owners)):
            mesh = mesh.merged(pairs)
        elif len(ways.parts) > 1:
            mesh = Mesh.of(mesh.cells[ways.parts[0]])
        elif needs.plaza and goal is None:
            mesh, goal = with_plaza(mesh, picture)
        else:
            break
    else:
        raise TooThin
    body = shapely.coverage_union_all(mesh.cells)
    if body.area < LEAST_COVER * picture.silhouette.area:
        raise TooThin

    in_seams = [*ways.through_seams, *(crossing.door for crossing in ways.crossings)]
    neighbours, in_door, middles = linked(mesh, ways.within + in_seams)
    linework, is_bold = linework_of(picture, mesh, body)
    gaps = find_gaps(mesh, GATE_WIDTH, MARGIN)
    on_edge = picture.silhouette.boundary
    shapely.prepare(on_edge)
    gaps = [gap for gap in gaps if _lies_on(on_edge, mesh.ends[list(gap.segments)])]
    openings = facing_out(gaps, picture.silhouette, shapely.Polygon()) if gaps else []
    if len(openings) < _FEWEST_OPENINGS:
        raise TooThin
    return ArtGrid(
        centres=mesh.circles[0].tolist(),
        neighbours=neighbours,
        openings=off_the_tips(openings, picture.silhouette),
        rim=frozenset(mesh.rim_cells.tolist()),
        silhouette=picture.silhouette,
        goal=goal,
        seam_doors=[(min(door.cells), max(door.cells)) for door in in_seams],
        ends=mesh.ends,
        sides=mesh.sides,
        in_door=in_door,
        doors=middles,
        ink=shapely.Polygon(),
        name=name,
        linework=linework,
        is_bold=is_bold,
        crossings=ways.crossings,
    )


def _lies_on(line: shapely.Geometry, segments: np.ndarray) -> bool:
    return bool(np.all(shapely.dwithin(line, point_array(segments.ravel()), 0.01)))


_SMALL_AREA, _SLENDER = 2.5, 0.55  # Cells. A bold line would swallow such a detail.
_ON_A_LINE = 0.004  # Cells.
_SAME_COLOR, _TWIN = 0.03, 0.4  # A distance; and a share of the area.
_SAME_LINE = 0.006
# Shut-off paper looks like a corridor if a pencil has a long way to go in it, and no wide room.
_PENCIL, _LONG_WAY, _WIDE_ROOM = 0.3, 2.8, 1.2
_BESIDE, _HALF_A_LINE = 0.3, 0.13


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
