"""Mazes that only decorate. They are no puzzles, so they need meet no target."""

from dataclasses import replace

from mazeprint.config.section import Shape
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import TILES
from mazeprint.grids.rectangle import rectangle_grid
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.order import Kind, Order
from mazeprint.search.attempts import Search, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.search.sizing import size_with_area
from mazeprint.shapes.outline import RECTANGLE


def ornament(order: Order, area: int) -> FinishedMaze | None:
    """One in the shape and grid of this order."""
    kind = Kind(order.kind.shape, order.kind.grid)
    if order.file or kind.shape.kind == "tiles":
        kind = Kind(RECTANGLE, TILES)
    elif kind.shape == RECTANGLE and kind.grid == "square":
        kind = replace(kind, shape=Shape("name", "circle"))
    search = Search(kind, f"ornament {area} {order.seed}")
    best = search.run(grid_of(kind, size_with_area(kind, area)), Target(60, 45), 1)
    return best.finished() if best and not best.has_swastika else None


def backdrop(columns: int, rows: int, seed: str) -> FinishedMaze:
    """A plain maze whose walls make a pattern behind a cover."""
    search, grid = (
        Search(Kind(RECTANGLE, "square"), f"backdrop {seed}"),
        rectangle_grid(Size(columns, rows)),
    )
    while (best := search.run(grid, ANY_SCORE, 1)) is None or best.has_swastika:
        continue
    return best.finished()
