"""Turns a grid and its passages into a finished maze, with the lines that draw it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.art_grid import ArtGrid, ColoredArea
from mazeprint.grids.art_mesh import DetailCorridor
from mazeprint.grids.blocked import BlockedGrid
from mazeprint.grids.grid import (
    OUTSIDE,
    Grid,
    Opening,
    Passage,
    WalledGrid,
    adjacency_list,
    passage,
    solve,
)
from mazeprint.maze.finished import FinishedMaze, Gate, Illustration, Patch
from mazeprint.maze.gates import Gates
from mazeprint.maze.polylines import polylines
from mazeprint.maze.tiles import finish_tile_maze
from mazeprint.support import geometry
from mazeprint.support.geometry import Ints, Lines

_SILHOUETTE_ERROR = 0.02  # Cells by which a simplified outline may stray.
_HAIR = 0.01  # Cells.


def finish(
    grid: Grid, gates: Gates, passages: Sequence[Passage] | Ints, only_route: Sequence[int] = ()
) -> FinishedMaze:
    """Return the solved, drawable maze that these passages make on any sort of grid. A caller that
    knows the maze's only route can give it, to save solving."""
    pairs = np.asarray(passages, dtype=np.int64).reshape(-1, 2)
    if isinstance(grid, BlockedGrid):
        return finish_tile_maze(grid, gates, list(zip(*pairs.T.tolist(), strict=True)))
    assert isinstance(grid, WalledGrid)
    if only_route:
        routes = [list(only_route)]
    else:
        graph = adjacency_list(len(grid.centres), pairs.tolist())
        routes = solve(graph, *gates.entrance_and_exit_cells)
    solving = {cell for route in routes for cell in (route[0], route[-1])}

    def finished_gate(opening: Opening) -> Gate:
        return Gate(opening.cell, opening.ends, opening.outward, opening.cell in solving)

    pairs = np.stack([np.minimum(*pairs.T), np.maximum(*pairs.T)], axis=1)
    is_outer = grid.sides[:, 1] == OUTSIDE
    outline = is_outer.copy()
    outline[[s for opening in gates.entrances + gates.exits for s in opening.segments]] = False
    joined = set(map(tuple, pairs.tolist())) if grid.doors else set()
    silhouette, ink = _silhouette_and_ink(grid)
    maze = FinishedMaze(
        cells=np.array(grid.centres),
        passages=pairs,
        entrances=tuple(map(finished_gate, gates.entrances)),
        exits=tuple(map(finished_gate, gates.exits)),
        routes=tuple(map(tuple, routes)),
        silhouette=silhouette,
        ink=ink,
        walls=polylines(
            grid.ends[grid.standing_walls(pairs) & ~is_outer], grid.ends[is_outer].ravel()
        ),
        outline=polylines(grid.ends[outline], np.empty(0, complex)),
        doors={pair: middle for pair, middle in grid.doors.items() if pair in joined},
        under=geometry.pair_array(crossing.under for crossing in grid.crossings),
    )
    return _illustrated_maze(maze, grid, gates) if isinstance(grid, ArtGrid) else maze


@lru_cache(maxsize=2)
def _silhouette_and_ink(grid: WalledGrid) -> tuple[Lines, Lines]:
    """Return the rings that all mazes on a grid share, which are kept for the next maze."""
    return Lines.of_area(grid.silhouette.simplify(_SILHOUETTE_ERROR)), Lines.of_area(grid.ink)


def _illustrated_maze(maze: FinishedMaze, grid: ArtGrid, gates: Gates) -> FinishedMaze:
    """Return the maze with its picture's colours and lines, which are cut where it passes."""
    linework = grid.linework
    joined = set(map(tuple, maze.passages.tolist()))
    corridors = [c for c in grid.detail_corridors if passage(*c.door.cells) in joined]
    standing = grid.standing_walls(maze.passages)
    standing[[s for opening in gates.entrances + gates.exits for s in opening.segments]] = False
    standing[[s for corridor in corridors for s in corridor.door.segments]] = False

    gaps = geometry.multiline(grid.ends[~standing])
    crossed = shapely.union_all([corridor.area for corridor in corridors])
    erased = shapely.union(gaps.intersection(linework.fine.buffer(_HAIR)), crossed).buffer(_HAIR)
    on_a_line = grid.is_bold | (grid.sides[:, 1] == OUTSIDE)
    bold = [
        *polylines(grid.ends[standing & grid.is_bold], np.empty(0, complex)),
        *_visible_lines(linework.bold.difference(erased)),
        *(side for corridor in corridors for side in corridor.sides),
    ]
    open_doors = [geometry.snapped(maze.door(*pair)) for pair in grid.bold_doors if pair in joined]
    shut = [part._replace(area=part.area.difference(crossed)) for part in linework.false_corridors]
    art = Illustration(
        grid=grid.name,
        patches=(*map(_as_patch, linework.parts), *(_corridor_patch(c, grid) for c in corridors)),
        lines=_visible_lines(linework.fine.difference(erased)),
        lanes=tuple(map(_as_patch, shut)),
        body=Lines.of_area(linework.body.union(crossed).simplify(_HAIR)),
        possible_doors=len(grid.bold_doors),
        seam_doors=np.array(open_doors),
    )
    walls = polylines(grid.ends[standing & ~grid.is_bold], grid.ends[on_a_line].ravel())
    return replace(maze, walls=walls, outline=Lines.of(bold), art=art)


def _corridor_patch(corridor: DetailCorridor, grid: ArtGrid) -> Patch:
    """Return a patch that paints a corridor across a detail like the field at one end."""
    point = geometry.shapely_point(grid.centres[corridor.door.cells[0]])
    field = min(grid.linework.parts, key=lambda part: part.area.distance(point))
    return _as_patch(field._replace(area=corridor.area.buffer(3 * _HAIR, quad_segs=1)))


def _as_patch(part: ColoredArea) -> Patch:
    return Patch(Lines.of_area(part.area), part.color, part.is_field)


def _visible_lines(lines: BaseGeometry) -> Lines:
    """Return a geometry's lines, without those that are too short to see."""
    parts = shapely.get_parts(lines)
    return Lines.of_strings(parts[shapely.length(parts) > _HAIR])
