"""Turns a tile array with its ways carved into a finished maze, and that back into text."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids import blocked
from mazeprint.grids.blocked import BlockedGrid, blank_tiles, inked_spots, tile_centre, tile_union
from mazeprint.grids.grid import Passage, adjacency_list, solve
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.gates import Gates
from mazeprint.shapes.tiles import (
    BORDER,
    DEAD_END,
    EXIT,
    SOLUTION,
    SPLIT,
    START,
    WAY,
    Spot,
    Tiles,
    beside,
)
from mazeprint.support.geometry import Lines, pair_array

_CORNER_JOINT = 0.25  # Tiles: the radius of the ink that joins blocks which meet at a corner.


def finish_tile_maze(grid: BlockedGrid, gates: Gates, passages: Sequence[Passage]) -> FinishedMaze:
    changes = {grid.spots[cell]: WAY for passage in passages for cell in passage}
    order = []
    for letter, openings in (START, gates.entrances), (EXIT, gates.exits):
        for opening in openings:
            assert opening.tile
            changes |= {grid.spots[opening.cell]: WAY, opening.tile: letter}
            order.append(opening.tile)
    return tile_maze(grid.tiles.with_changes(changes), order)


def tile_maze(tiles: Tiles, gate_order: Sequence[Spot] = ()) -> FinishedMaze:
    """Solve a tile array and return it as a maze. Gates are in reading order by default."""
    ways, ink = set(tiles.find(WAY)), inked_spots(tiles)
    if not ways:
        raise tiles.error('has no ways (.), so it is an outline. Carve it with "shape:".')
    if leak := next((spot for spot in sorted(ways) if tiles.on_edge(spot)), None):
        raise tiles.error("a way runs off the edge. Close it with B, or make it S or E.", leak)
    gate_tiles = gate_order or tiles.find(START + EXIT)
    steps = {spot: _step_out(tiles, ink, spot, ways) for spot in gate_tiles}
    firsts = {spot: _first_cell(spot, step, ways) for spot, step in steps.items()}
    spots = sorted(ways.union(firsts.values()))
    index = {spot: cell for cell, spot in enumerate(spots)}
    passages = [
        (cell, index[other])
        for cell, spot in enumerate(spots)
        for other in beside(spot, ((0, 1), (1, 0)))
        if other in index
    ]
    starts, ends = ([g for g in gate_tiles if tiles[g] == letter] for letter in (START, EXIT))
    entrances, exits = ([index[firsts[spot]] for spot in gates] for gates in (starts, ends))
    routes = solve(adjacency_list(len(spots), passages), entrances, exits)
    if not routes:
        raise tiles.error("has no solution: no S reaches an E. Open a wall between them.")

    cleared = {s for spot, step in steps.items() if step for s in blank_tiles(ink, spot, step)[1:]}
    flanks = {s for spot in gate_tiles for s in _flanks(spot, steps[spot]) if tiles[s] == BORDER}
    shape = (ink | flanks | set(gate_tiles)) - cleared
    blocks = shape - ways - set(gate_tiles)

    def gate(spot: Spot, end: int) -> Gate:
        """Return the gate on this tile. `end` is 0 for an entrance, and -1 for an exit."""
        step, cell = steps[spot], index[firsts[spot]]
        solves = any(route[end] == cell for route in routes)
        if step is None:
            return Gate(cell, None, 0j, solves)
        is_junction = not ways.isdisjoint(_flanks(spot, step))  # Its gap is in the wall beyond.
        mouth = blank_tiles(ink, spot, step)[-1] if is_junction else spot
        mouth = _end_of_recess(shape, blocks, mouth, step)
        return Gate(cell, blocked.gap(mouth, step), complex(*step), solves)

    return FinishedMaze(
        cells=np.array([tile_centre(spot) for spot in spots]),
        passages=pair_array(passages),
        entrances=tuple(gate(spot, 0) for spot in starts),
        exits=tuple(gate(spot, -1) for spot in ends),
        routes=tuple(map(tuple, routes)),
        silhouette=Lines.of_area(tile_union(shape)),
        ink=Lines.of_area(_area_of_blocks(blocks)),
        tiles=tiles.rows,
    )


def marked(maze: FinishedMaze) -> Tiles:
    """Return the maze's tiles, with each way marked as solution, split or dead end."""
    tiles, degrees = Tiles(maze.tiles), maze.degrees()
    on_route = {cell for route in maze.routes for cell in route}
    marks = {}
    for cell, point in enumerate(maze.cells):
        if tiles[spot := (int(point.real), int(point.imag))] == WAY:
            on = SPLIT if degrees[cell] >= 3 else SOLUTION
            marks[spot] = on if cell in on_route else DEAD_END
    return tiles.with_changes(marks)


def _step_out(tiles: Tiles, ink: set[Spot], gate: Spot, ways: set[Spot]) -> Spot | None:
    """Return the step that leaves the maze through a gate, or None for a gate inside it."""
    if blocked.is_inner_gate(tiles, gate):
        return None
    shape = [spot for spot in beside(gate) if tiles[spot] != BORDER]
    from_a_way = blocked.outward_step(tiles, ink, gate, ways)
    return from_a_way or blocked.outward_step(tiles, ink, gate, shape)


def _first_cell(gate: Spot, step: Spot | None, ways: set[Spot]) -> Spot:
    """Return the one way tile behind a gate, or the gate's own tile if it has none or several."""
    reached = [spot for spot in beside(gate) if spot in ways]
    return reached[0] if step and reached == [(gate[0] - step[0], gate[1] - step[1])] else gate


def _end_of_recess(shape: set[Spot], blocks: set[Spot], start: Spot, step: Spot) -> Spot:
    """Return the last tile outward with a block on either side. An arrow could fill a recess."""
    end = start
    while blocks.issuperset(_flanks(ahead := (end[0] + step[0], end[1] + step[1]), step)):
        if ahead in shape:  # It leads to no open paper.
            return start
        end = ahead
    return end


def _flanks(gate: Spot, step: Spot | None) -> list[Spot]:
    """Return the two tiles to the left and right of a step, or none if there is no step."""
    return list(beside(gate, (step[::-1], (-step[1], -step[0])))) if step else []


def _area_of_blocks(solid: set[Spot]) -> BaseGeometry:
    """Return the area of these blocks, joined at bare corners, where softening would part them."""
    joints = [
        shapely.Point(x + 1, y + 1 if dy > 0 else y).buffer(_CORNER_JOINT, quad_segs=1)
        for x, y in sorted(solid)
        for dy in (-1, 1)
        if (x + 1, y + dy) in solid and (x + 1, y) not in solid and (x, y + dy) not in solid
    ]
    return shapely.union_all([tile_union(solid), *joints])
