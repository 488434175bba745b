"""A small maze that decorates a title page. It is no puzzle, so it is not scored."""

from dataclasses import replace

from mazeprint.config.section import Shape
from mazeprint.grids.catalogue import TILES
from mazeprint.maze.finished import Maze
from mazeprint.search.climb import Target
from mazeprint.search.hunt import Hunt, grid_of
from mazeprint.search.orders import Kind, Order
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
