"""Mazes that only decorate. They are no puzzles, so they need meet no target."""

from dataclasses import replace

from mazeprint.config.section import Shape
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import TILES
from mazeprint.grids.plain import plain_grid
from mazeprint.maze.finished import Maze
from mazeprint.puzzles.order import Kind, Order
from mazeprint.search.climb import ANY_SCORE, Target
from mazeprint.search.hunt import Hunt, grid_of
from mazeprint.search.reach import sized
from mazeprint.shapes.outline import RECTANGLE


def ornament(order: Order, area: int) -> Maze | None:
    """One in the shape and grid of this order."""
    kind = Kind(order.kind.shape, order.kind.grid)
    if order.file or kind.shape.kind == "tiles":
        kind = Kind(RECTANGLE, TILES)
    elif kind.shape == RECTANGLE and kind.grid == "square":
        kind = replace(kind, shape=Shape("name", "circle"))
    hunt = Hunt(kind, f"ornament {area} {order.seed}")
    best = hunt.run(grid_of(kind, sized(kind, area)), Target(60, 45), 1)
    return best.finished() if best and not best.has_swastika else None


def backdrop(columns: int, rows: int, seed: str) -> Maze:
    """A plain maze whose walls make a pattern behind a cover."""
    hunt, grid = (
        Hunt(Kind(RECTANGLE, "square"), f"backdrop {seed}"),
        plain_grid(Size(columns, rows)),
    )
    while (best := hunt.run(grid, ANY_SCORE, 1)) is None or best.has_swastika:
        continue
    return best.finished()
