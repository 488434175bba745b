"""Mazes that are printed but are none of the book's puzzles. A page says which it wants."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE, TILES
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.puzzle import ScoredMaze
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import CIRCLE, RECTANGLE


@dataclass(frozen=True)
class Decoration:
    use: Literal["ornament", "backdrop", "example"]
    spec: MazeSpec
    cells: int = 0  # About how many, if the spec has no size.
    section: int | None = field(default=None, compare=False)  # To blame if it cannot be made.


Decorations = Mapping[Decoration, ScoredMaze | None]  # None where no good one was found.


def ornament(order: Order, cells: int) -> Decoration:
    """A maze in the shape and grid of this order, for a title page or an opener."""
    shape, grid = order.spec.shape, order.spec.grid
    if order.spec.source.tiles:
        shape, grid = RECTANGLE, TILES
    elif (shape, grid) == (RECTANGLE, SQUARE):
        shape = CIRCLE
    spec = MazeSpec(shape, grid, seed=f"ornament {cells} {order.spec.seed}")
    return Decoration("ornament", spec, cells, order.section)


def backdrop(size: Size, seed: str) -> Decoration:
    """A plain maze whose walls make a pattern behind a cover."""
    return Decoration("backdrop", MazeSpec(size=size, seed=f"backdrop {seed}"))


def example(order: Order) -> Decoration:
    """The maze for one of `example_orders`."""
    return Decoration("example", order.spec)
