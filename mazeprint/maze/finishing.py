"""A grid and its passages to a finished maze."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.art_grid import ArtGrid, Part
from mazeprint.grids.art_mesh import Crossing
from mazeprint.grids.blocked import BlockedGrid
from mazeprint.grids.graph import graph_of, solve
from mazeprint.grids.grid import OUTSIDE, Grid, Opening, WalledGrid
from mazeprint.maze.finished import FinishedMaze, Gate, Illustration, Patch
from mazeprint.maze.gates import Gates
from mazeprint.maze.tiles import carved_tiles
from mazeprint.support.geometry import (
    Ints,
    Lines,
    Points,
    as_shapely,
    distinct_points,
    multiline,
    pair_array,
    snapped,
    to_xy,
)


def finish(grid: Grid, gates: Gates, passages: Sequence[tuple[int, int]]) -> FinishedMaze:
    return _FINISHERS[type(grid)](grid, gates, passages)


_SILHOUETTE_ERROR = 0.02  # Cells by which a simplified line may stray.


def walled_maze(
    grid: WalledGrid, gates: Gates, passages: Sequence[tuple[int, int]]
) -> FinishedMaze:
    count = len(grid.centres)
    entrances, exits = gates.cells
    routes = solve(graph_of(count, passages), entrances, exits)
    solving = {cell for route in routes for cell in (route[0], route[-1])}

    def gate(opening: Opening) -> Gate:
        return Gate(opening.cell, opening.ends, opening.outward, opening.cell in solving)

    pairs = np.sort(pair_array(passages))
    on_rim = grid.sides[:, 1] == OUTSIDE
    outline = on_rim.copy()
    outline[[s for opening in gates.entrances + gates.exits for s in opening.segments]] = False
    joined = set(map(tuple, pairs.tolist())) if grid.doors else set()
    return FinishedMaze(
        cells=np.array(grid.centres),
        passages=pairs,
        entrances=tuple(map(gate, gates.entrances)),
        exits=tuple(map(gate, gates.exits)),
        routes=tuple(map(tuple, routes)),
        silhouette=Lines.of_area(grid.silhouette.simplify(_SILHOUETTE_ERROR)),
        ink=Lines.of_area(grid.ink),
        walls=polylines(grid.ends[grid.standing_walls(pairs) & ~on_rim], grid.ends[on_rim].ravel()),
        outline=polylines(grid.ends[outline], np.empty(0, complex)),
        doors={pair: middle for pair, middle in grid.doors.items() if pair in joined},
        under=pair_array(overpass.under for overpass in grid.overpasses),
    )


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


_WALL_ERROR = 0.004  # Cells by which a simplified line may stray.
_NO_END = -1


def polylines(segments: Points, anchors: Points) -> Lines:
    """Segments joined up between junctions. A line also ends at an anchor: rounding a bend that
    lies on the outline would pull it away and open a gap.

    shapely's `line_merge` knows no anchors, and takes as long as it does to carve the maze.
    """
    if not len(segments):
        return Lines.of([])
    ends = segments.ravel()  # A segment's two ends have the numbers n and n ^ 1.
    points, places = distinct_points(np.concatenate([ends, anchors]))
    is_joint = np.bincount(places[: len(ends)], minlength=len(points)) == 2
    is_joint[places[len(ends) :]] = False
    passed, lengths = _walk(places[: len(ends)], is_joint)
    lines = shapely.linestrings(
        to_xy(ends[passed]), indices=np.repeat(np.arange(len(lengths)), lengths)
    )
    return Lines.of_strings(shapely.simplify(lines, _WALL_ERROR, preserve_topology=False))


def _walk(places: Ints, is_joint: np.ndarray) -> tuple[list[int], list[int]]:
    """The ends that the lines pass, line after line, and how many each line has."""
    by_place = np.argsort(places * len(places) + np.arange(len(places)))
    at_a_joint = is_joint[places[by_place]]
    pairs = by_place[at_a_joint].reshape(-1, 2)
    partners = np.full(len(places), _NO_END)
    partners[pairs] = pairs[:, ::-1]
    onward, is_drawn = partners.tolist(), [False] * (len(places) // 2)
    passed, lengths = list[int](), list[int]()
    # Only closed rings are left when the joints have their turn.
    for end in by_place[~at_a_joint].tolist() + pairs[:, 0].tolist():
        if not is_drawn[end // 2]:
            start = len(passed)
            passed.append(end)
            while end != _NO_END and not is_drawn[end // 2]:
                is_drawn[end // 2] = True
                passed.append(end ^ 1)
                end = onward[end ^ 1]
            lengths.append(len(passed) - start)
    return passed, lengths


_FINISHERS: dict[type[Grid], Callable[..., FinishedMaze]] = {
    WalledGrid: walled_maze,
    ArtGrid: illustrated_maze,
    BlockedGrid: carved_tiles,
}
