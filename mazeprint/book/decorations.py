"""Mazes that are printed but are none of the book's puzzles. A page says which it wants."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median_low
from typing import Literal

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE, TILES
from mazeprint.puzzles.estimates import likely_cells
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import GridChange, MazeSpec, ScoredMaze
from mazeprint.shapes.shape import CIRCLE, RECTANGLE

_FEWEST_CELLS, _MOST_CELLS = 30, 1000  # In an ornament. More would print as grey.
_ENOUGH_TO_JUDGE = 60  # Orders.


@dataclass(frozen=True)
class Decoration:
    use: Literal["ornament", "backdrop", "example"]
    spec: MazeSpec
    # About how many, if the spec has no size. They follow the page, and a lock outlasts that.
    cells: int = field(default=0, compare=False)
    section: int | None = field(default=None, compare=False)  # To blame if it cannot be made.


Decorations = Mapping[Decoration, ScoredMaze | None]  # None where no good one was found.


def ornament(orders: Sequence[Order], role: str, share: float) -> Decoration:
    """A maze in the shape and grid of the first of these orders, and as fine as the middling one.

    `share` is how much of such a maze's cells it gets: a smaller picture takes fewer.
    """
    orders = sorted(orders, key=Order.turn_in_the_book)
    first = _featured(orders, role)
    shape, grid = replace(first.spec.shape, stretch=1, has_bars=False), first.spec.grid
    if first.spec.source.tiles:
        shape, grid = RECTANGLE, TILES
    elif (shape, grid) == (RECTANGLE, SQUARE):
        shape = CIRCLE
    level = median_low(LEVELS.index(order.task.level) for order in orders)
    seed = f"ornament {role} {level} {first.spec.seed}"
    maker = first.spec.maker if isinstance(first.spec.maker, GridChange) else None
    spec = MazeSpec(shape, grid, maker=maker, seed=seed)
    step = 1 + len(orders) // _ENOUGH_TO_JUDGE
    cells = median_low(min(likely_cells(order.spec), _MOST_CELLS) for order in orders[::step])
    return Decoration("ornament", spec, round(max(_FEWEST_CELLS, share * cells)), first.section)


def _featured(orders: Sequence[Order], role: str) -> Order:
    """A theme's first picture is on the cover and the next page, so an ornament takes another."""
    pictures = [order for order in orders if order.has_story_shape and order.spec.shape.is_art]
    if not pictures:
        return orders[0]
    return pictures[min(1, len(pictures) - 1)] if role == "title" else pictures[-1]


def backdrop(size: Size, seed: str) -> Decoration:
    """A plain maze whose walls make a pattern behind a cover."""
    return Decoration("backdrop", MazeSpec(size=size, seed=f"backdrop {seed}"))


def example(order: Order) -> Decoration:
    """The maze for one of `example_orders`."""
    return Decoration("example", order.spec)
