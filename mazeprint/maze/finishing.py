"""A grid and its passages to a finished maze."""

from collections.abc import Callable, Sequence

from mazeprint.grids.art.grid import ArtGrid
from mazeprint.grids.blocked import BlockedGrid
from mazeprint.grids.grid import Grid
from mazeprint.grids.walled import WalledGrid
from mazeprint.maze.blocks import carved_tiles
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.gates import Gates
from mazeprint.maze.illustrated import illustrated_maze
from mazeprint.maze.walls import walled_maze

_FINISHERS: dict[type[Grid], Callable[..., FinishedMaze]] = {
    WalledGrid: walled_maze,
    ArtGrid: illustrated_maze,
    BlockedGrid: carved_tiles,
}


def finish(grid: Grid, gates: Gates, passages: Sequence[tuple[int, int]]) -> FinishedMaze:
    return _FINISHERS[type(grid)](grid, gates, passages)
