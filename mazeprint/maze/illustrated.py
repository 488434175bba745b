"""A forest on a picture's grid to a finished maze."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.art.grid import ArtGrid
from mazeprint.grids.art.linework import Part
from mazeprint.grids.art.ways import Crossing
from mazeprint.grids.grid import OUTSIDE
from mazeprint.maze.finished import FinishedMaze, Illustration, Patch
from mazeprint.maze.gates import Gates
from mazeprint.maze.polylines import polylines
from mazeprint.maze.walls import walled_maze
from mazeprint.support.geometry import Lines, as_shapely, multiline, snapped

_HAIR = 0.01  # Cells.


def illustrated_maze(
    grid: ArtGrid, gates: Gates, passages: Sequence[tuple[int, int]]
) -> FinishedMaze:
    maze, linework = walled_maze(grid, gates, passages), grid.linework
    joined = set(map(tuple, maze.passages.tolist()))
    crossings = [c for c in grid.crossings if tuple(sorted(c.door.cells)) in joined]
    standing = grid.standing_walls(maze.passages)
    openings = [gate.segments for gate in gates.entrances + gates.exits]
    openings += [tuple(crossing.door.segments) for crossing in crossings]
    standing[[segment for segments in openings for segment in segments]] = False

    gaps = multiline(grid.ends[~standing])
    crossed = shapely.union_all([crossing.area for crossing in crossings])
    erased = shapely.union(gaps.intersection(linework.fine.buffer(_HAIR)), crossed).buffer(_HAIR)
    on_a_line = grid.is_bold | (grid.sides[:, 1] == OUTSIDE)
    bold = [
        *polylines(grid.ends[standing & grid.is_bold], np.empty(0, complex)),
        *_lines(linework.bold.difference(erased)),
        *(side for crossing in crossings for side in crossing.sides),
    ]
    art = Illustration(
        grid=grid.name,
        patches=(*map(_patch, linework.parts), *(_paved(crossing, grid) for crossing in crossings)),
        lines=_lines(linework.fine.difference(erased)),
        lanes=tuple(
            _patch(lane._replace(area=lane.area.difference(crossed))) for lane in linework.lanes
        ),
        body=Lines.of_area(linework.body.union(crossed).simplify(_HAIR)),
        possible_doors=len(grid.seam_doors),
        seam_doors=np.array(
            [snapped(maze.door(*pair)) for pair in grid.seam_doors if pair in joined]
        ),
    )
    walls = polylines(grid.ends[standing & ~grid.is_bold], grid.ends[on_a_line].ravel())
    return replace(maze, walls=walls, outline=Lines.of(bold), art=art)


def _paved(crossing: Crossing, grid: ArtGrid) -> Patch:
    """In the colour of the field at one end."""
    point = as_shapely(grid.centres[crossing.door.cells[0]])
    field = min(grid.linework.parts, key=lambda part: part.area.distance(point))
    return _patch(field._replace(area=crossing.area.buffer(3 * _HAIR, quad_segs=1)))


def _patch(part: Part) -> Patch:
    return Patch(Lines.of_area(part.area), part.color, part.is_field)


def _lines(lines: BaseGeometry) -> Lines:
    parts = shapely.get_parts(lines)
    return Lines.of_strings(parts[shapely.length(parts) > _HAIR])
