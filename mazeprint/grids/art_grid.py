"""Builds the grid of an illustrated maze, in which the picture's lines are among the walls."""

import math
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, Size, luminance
from mazeprint.grids import art_mesh
from mazeprint.grids.doors import door_tables, facing_out, off_the_tips
from mazeprint.grids.grid import OUTSIDE, GridNeeds, TooThin, WalledGrid, passage
from mazeprint.grids.mesh import Mesh, neighbour_merges, pockets_in
from mazeprint.grids.tilings import TILINGS
from mazeprint.shapes.art.fields import DARK, Dissection, Piece, dissections
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, multiline, point_array, polygons_of, to_points

# Lengths and areas are in cells.
_LEAST_COVER = 0.53  # Of the picture. A little over half, since bold lines take their share.
_FEWEST_OPENINGS = 6
_MOST_ROUNDS = 4  # Of merging and dropping cells.
# Choosing a tiling.
_NEARLY_ALL = 0.85  # Of the share of the picture that its fields could cover.
_CLEARLY_MORE = 1.15  # Times the merit, for which a less suitable tiling is taken.
_BOLD_LINE_A_DOOR = 8  # The most bold line that should go without a door.
_LEVEL = math.radians(8)  # The slant up to which a line counts as level or upright.
_MOSTLY_LEVEL = 0.36  # A share of the fields' borders.
_STRAGGLING = 0.25  # Compactness: a field's area, over that of a circle with as long a border.
_COMPACT = 0.3
_COMPACT_WHEN_COARSE = 0.62
_LITTLE = 0.2  # Of the fields' area.
_FEWEST_FOR_BANDS = 90
_COARSE_BELOW = 280
# The drawing.
_SMALL_AREA = 2.5  # A bold line would swallow a smaller detail...
_SLENDER = 0.55  # ...or a narrower one.
_ON_A_LINE = 0.004
_SAME_LINE = 0.006
_HALF_A_LINE = 0.13
_SAME_COLOR = 0.03  # A distance between colours.
_TWIN = 0.4  # The share of a field's area that its twin has, at least.
# Shut-off paper looks like a corridor if a pencil has a long way to go in it, and no wide space.
_PENCIL = 0.3  # A radius.
_LONG_WAY = 2.8
_WIDE_SPACE = 1.2  # A radius.
_BESIDE_THE_MAZE = 0.3


class ColoredArea(NamedTuple):
    area: BaseGeometry
    color: Color
    is_field: bool  # Whether its piece of the picture is tinted, as the maze is.


@dataclass(frozen=True, eq=False)
class Linework:
    """The parts of an illustrated maze's drawing that stay the same whatever is carved."""

    parts: list[ColoredArea]
    bold: BaseGeometry  # Those of the picture's main lines that bound no cell.
    fine: BaseGeometry  # Around small details, and between details.
    body: BaseGeometry  # What the maze covers.
    false_corridors: list[ColoredArea]  # Outside the maze, but they could be taken for corridors.


@dataclass(frozen=True, eq=False, kw_only=True)
class ArtGrid(WalledGrid):
    name: str  # Of its tiling.
    linework: Linework
    is_bold: NDArray[np.bool_]  # For each segment of wall.
    detail_corridors: list[art_mesh.DetailCorridor]


def best_art_grid(name: str | None, shape: Shape, size: Size, needs: GridNeeds) -> ArtGrid:
    """Return the picture's best grid at this size, trying simpler versions of it as needed. With no
    `name`, use the tiling that suits it. Raise TooThin if none holds a maze."""
    best, most = None, 0.0
    for picture in dissections(shape, size):
        for tiling, aligned in product([name] if name else suited_tilings(picture), (False, True)):
            if aligned and tiling == "contour":  # Bands are nothing but the fit to their own field.
                continue
            with suppress(TooThin):
                grid = art_grid(picture, tiling, needs, aligned=aligned)
                if (merit := _merit(grid)) > _CLEARLY_MORE * most:
                    best, most = grid, merit
            if best and most > _NEARLY_ALL * picture.coverage:
                return best
        if best:
            return best
    raise TooThin


def _merit(grid: ArtGrid) -> float:
    """Return the share of the picture that the grid covers, reduced if its bold lines have so few
    doors that those would show the way."""
    in_bold_lines = grid.ends[grid.is_bold & (grid.sides[:, 1] != OUTSIDE)]
    wanted = np.abs(np.diff(in_bold_lines)).sum() // _BOLD_LINE_A_DOOR
    lacking = max(0, 1 - len(grid.bold_doors) / wanted) if wanted else 0
    return float(grid.linework.body.area / grid.silhouette.area * (1 - lacking / 2))


def suited_tilings(picture: Dissection) -> tuple[str, str]:
    """Return the name of the tiling that suits a picture, and of one to fall back on."""
    # Bands follow round or slanting fields, but get ragged among details, and need some cells.
    # Squares suit upright lines, and are the plainest for a child.
    areas = np.array([piece.area for piece in picture.fields], dtype=object)
    sizes = shapely.area(areas)
    if sizes.sum() < _FEWEST_FOR_BANDS:
        return "square", "contour"
    rings = shapely.get_rings(areas)
    steps = np.concatenate([np.diff(to_points(ring.coords)) for ring in rings])
    is_level = np.abs(np.angle(steps**4)) < 4 * _LEVEL
    compactness = 4 * math.pi * sizes / shapely.length(areas) ** 2
    least = _COMPACT_WHEN_COARSE if sizes.sum() < _COARSE_BELOW else _COMPACT
    if (
        np.average(is_level, weights=np.abs(steps)) < _MOSTLY_LEVEL
        and np.average(compactness, weights=sizes) > least
        and np.average(compactness < _STRAGGLING, weights=sizes) < _LITTLE
    ):
        return "contour", "square"
    return "square", "contour"


def art_grid(picture: Dissection, name: str, needs: GridNeeds, *, aligned: bool = False) -> ArtGrid:
    """Return the grid of the named tiling through a picture's fields. Raise TooThin."""
    if picture.coverage < _LEAST_COVER:
        raise TooThin
    mesh, goal = art_mesh.mesh_of_fields(picture, TILINGS[name], aligned=aligned), None
    for round_ in range(_MOST_ROUNDS):
        owners = art_mesh.pieces_of(picture.fields, mesh.cells)
        doors = art_mesh.find_picture_doors(mesh, owners, picture)
        strays = [cell for part in doors.parts[1:] if len(part) <= 2 for cell in part]
        if round_ == 0 and (pairs := neighbour_merges(mesh, strays, owners)):
            mesh = mesh.with_cells_merged(pairs)
        elif len(doors.parts) > 1:
            mesh = Mesh.of(mesh.cells[doors.parts[0]])
        elif needs.center_gate and goal is None:
            mesh, goal = art_mesh.with_center_cell(mesh, picture)
        else:
            break
    else:
        raise TooThin
    body = shapely.coverage_union_all(mesh.cells)
    if body.area < _LEAST_COVER * picture.silhouette.area:
        raise TooThin

    in_bold_lines = [*doors.in_bold_lines, *(corridor.door for corridor in doors.detail_corridors)]
    neighbours, in_door, middles = door_tables(mesh, doors.within + in_bold_lines)
    linework, is_bold = _linework_of(picture, mesh, body)
    gaps = art_mesh.gaps_in_outline(mesh, picture.silhouette.boundary)
    openings = facing_out(gaps, picture.silhouette, shapely.Polygon()) if gaps else []
    if len(openings) < _FEWEST_OPENINGS:
        raise TooThin
    return ArtGrid(
        centres=mesh.inner_circles[0].tolist(),
        neighbours=neighbours,
        openings=off_the_tips(openings, picture.silhouette),
        boundary_cells=frozenset(mesh.boundary_cells.tolist()),
        silhouette=picture.silhouette,
        goal=goal,
        bold_doors=[passage(*door.cells) for door in in_bold_lines],
        ends=mesh.ends,
        sides=mesh.sides,
        in_door=in_door,
        doors=middles,
        ink=shapely.Polygon(),
        name=name,
        linework=linework,
        is_bold=is_bold,
        detail_corridors=doors.detail_corridors,
    )


def _linework_of(
    picture: Dissection, mesh: Mesh, body: BaseGeometry
) -> tuple[Linework, NDArray[np.bool_]]:
    """Return the picture's colours and lines around a mesh, and a mask of its bold segments."""
    used = [picture.pieces[n] for n in np.unique(art_mesh.pieces_of(picture.pieces, mesh.cells))]
    parts = [ColoredArea(p.area, p.color, p in used or _is_twin(p, used)) for p in picture.pieces]
    main, fine = _lines_of(parts)
    shapely.prepare(main)
    along = (point_array(mesh.ends @ weights) for weights in ([0.75, 0.25], [0.25, 0.75]))
    is_bold = np.logical_and(*(shapely.dwithin(main, at, _ON_A_LINE) for at in along))
    around = body.buffer(_SAME_LINE, quad_segs=1)
    false_corridors = [
        part._replace(area=rest)
        for part in parts
        for rest in _as_printed(part.area.difference(around))
        if _looks_like_a_corridor(rest, around)
    ]
    open_body = body.difference(shapely.union_all(pockets_in(mesh)))
    tinted = [part.area for part in parts if part.is_field]
    for shade, color in picture.shades:
        if shapely.contains(tinted, shade.point_on_surface()).any():
            parts.append(ColoredArea(shade, color, is_field=True))
    return Linework(parts, main.difference(around), fine, open_body, false_corridors), is_bold


def _is_twin(piece: Piece, fields: list[Piece]) -> bool:
    """Whether a piece that the maze misses, such as a second claw, is tinted like a field."""
    if piece.is_enclosed or _is_small(piece.area) or luminance(piece.color) < DARK:
        return False
    return any(
        math.dist(piece.color, field.color) < _SAME_COLOR
        and piece.area.area > _TWIN * field.area.area
        for field in fields
    )


def _lines_of(parts: list[ColoredArea]) -> tuple[BaseGeometry, BaseGeometry]:
    """Return the main lines, which bound a field or the whole picture, and the fine ones."""
    drawing = Mesh.of([part.area for part in parts])  # It tells what lies on both sides of each.
    first, second = drawing.sides.T
    is_field = np.array([*(part.is_field for part in parts), False])  # The last is for OUTSIDE.
    is_small = np.array([*(_is_small(part.area) for part in parts), False]) & ~is_field
    is_main = is_field[first] | is_field[second] | (second == OUTSIDE)
    is_main &= ~(is_small[first] | is_small[second])
    main, fine = (shapely.line_merge(multiline(drawing.ends[own])) for own in (is_main, ~is_main))
    return main, fine


def _as_printed(area: BaseGeometry) -> list[shapely.Polygon]:
    """Return the parts of an area, once the lines around it have shut its narrowest necks."""
    cores = polygons_of(area.buffer(-_HALF_A_LINE, quad_segs=2))
    return [core.buffer(_HALF_A_LINE, quad_segs=2) for core in cores]


def _is_small(area: BaseGeometry) -> bool:
    """Whether an area is so small or slender that a bold line would swallow it."""
    return area.area < _SMALL_AREA or 2 * area.area / area.length < _SLENDER


def _looks_like_a_corridor(part: shapely.Polygon, body: BaseGeometry) -> bool:
    """Whether a shut-off part is long, narrow and beside the maze, as a corridor would be."""
    if part.area < _PENCIL * _LONG_WAY or not part.buffer(-_WIDE_SPACE).is_empty:
        return False
    boxes = (Box(*way.bounds) for way in polygons_of(part.buffer(-_PENCIL)))
    is_long = any(np.hypot(box.width, box.height) > _LONG_WAY for box in boxes)
    return is_long and body.distance(part) < _BESIDE_THE_MAZE
