"""A forest on a walled grid to a finished maze."""

from collections.abc import Sequence

import numpy as np

from mazeprint.grids.grid import OUTSIDE, Opening
from mazeprint.grids.walled import WalledGrid
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.gates import Gates
from mazeprint.maze.polylines import polylines
from mazeprint.maze.solver import graph_of, solve
from mazeprint.support.geometry import Lines, pair_array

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
