"""Mazes that are printed but are none of the book's puzzles: ornaments, backdrops and examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median_low
from typing import Literal

from mazeprint.book.ordering import order_of
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.gates import CENTER
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE, SUITED, TILES
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.estimates import likely_cells
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import GridChange, MazeSpec, ScoredMaze
from mazeprint.shapes.shape import CIRCLE, RECTANGLE

_FEWEST_CELLS = 30  # In an ornament.
_MOST_CELLS = 1000  # In an ornament. More would print as grey.
_ENOUGH_TO_JUDGE = 60  # Orders.
_MOST_EXAMPLES = 6
_MOST_GATES = 2  # An example's entrances, and likewise its exits.
_SIDE = 5  # Cells of an example, and one more for each gate.
_MORE_FOR_A_CIRCLE = 1  # Cells.
_MORE_FOR_BLOCKS = 6  # Cells.
_HARD = Difficulty(70, is_number=False)


@dataclass(frozen=True)
class Decoration:
    use: Literal["ornament", "backdrop", "example"]
    spec: MazeSpec
    # About how many, if the spec has no size. Not compared, so that a lock outlasts a new page.
    cells: int = field(default=0, compare=False)
    section: int | None = field(default=None, compare=False)  # To blame if it cannot be made.


Decorations = Mapping[Decoration, ScoredMaze | None]  # None where no good one was found.


def ornament(orders: Sequence[Order], role: str, share: float) -> Decoration:
    """Return a decorative maze in the shape and grid of one of these orders.

    It gets `share` of the cells of the middling order's maze: a smaller picture takes fewer.
    """
    orders = sorted(orders, key=Order.lasting_rank)
    first = _order_to_imitate(orders, role)
    shape, grid = replace(first.spec.shape, stretch=1, has_bars=False), first.spec.grid
    if first.spec.source.tiles:
        shape, grid = RECTANGLE, TILES
    elif (shape, grid) == (RECTANGLE, SQUARE):
        shape = CIRCLE
    level = median_low(LEVELS.index(order.asked_level) for order in orders)
    seed = f"ornament {role} {level} {first.spec.seed}"
    maker = first.spec.maker if isinstance(first.spec.maker, GridChange) else None
    spec = MazeSpec(shape, grid, maker=maker, seed=seed)
    step = 1 + len(orders) // _ENOUGH_TO_JUDGE
    cells = median_low(min(likely_cells(order.spec), _MOST_CELLS) for order in orders[::step])
    return Decoration("ornament", spec, round(max(_FEWEST_CELLS, share * cells)), first.section)


def _order_to_imitate(orders: Sequence[Order], role: str) -> Order:
    """Return the order whose shape and grid the ornament on this sort of page takes."""
    # A theme's first picture is on the cover and the next page, so an ornament takes another.
    pictures = [order for order in orders if order.has_story_shape and order.spec.shape.is_art]
    if not pictures:
        return orders[0]
    return pictures[min(1, len(pictures) - 1)] if role == "title" else pictures[-1]


def backdrop(size: Size, seed: str) -> Decoration:
    """Return a maze whose walls make a pattern behind a cover."""
    return Decoration("backdrop", MazeSpec(size=size, seed=f"backdrop {seed}"))


def example(order: Order) -> Decoration:
    """Return the decoration that stands for the maze of one of `example_orders`."""
    return Decoration("example", order.spec)


def example_orders(orders: Sequence[Order], labels: Mapping[str, str]) -> list[Order]:
    """Return an order for a small how-to maze for each set of rules, as the book meets them."""
    by_rules: dict[object, Order] = {}
    for order in orders:
        # A rule is best taught on plain squares.
        spec = _example_spec(replace(order.spec, grid=SQUARE) if order.has_a_rule else order.spec)
        kinds = tuple(filter(None, (kind.example(labels) for kind in order.kinds)))
        taught = tuple(kind.example_identity for kind in kinds)
        rules = spec.grid_type.is_blocked, spec.entrances, spec.exits, spec.connect, taught
        if rules not in by_rules:
            if size := next((kind.example_size for kind in kinds if kind.example_size), None):
                spec = replace(spec, size=size)
            by_rules[rules] = order_of(spec, kinds, labels, order.ways)
    examples = list(by_rules.values())
    alone = {own[0] for own in map(_rules_of, examples) if len(own) == 1}
    # Two rules that each have an example need none together.
    examples = [o for o in examples if not (_rules_of(o)[1:] and alone.issuperset(_rules_of(o)))]
    return examples if any(order.has_a_rule for order in examples) else examples[:_MOST_EXAMPLES]


def _rules_of(order: Order) -> list[str]:
    return [kind.name for kind in order.kinds if kind.has_a_rule]


def _example_spec(own: MazeSpec) -> MazeSpec:
    """Return the spec of a small maze that has the same rules as this one."""

    def example_gates(gates: tuple[str | None, ...], count: int) -> tuple[str | None, ...]:
        """Return an example's entrances or exits: the center, or else up to two anywhere."""
        return gates if gates == (CENTER,) else (None,) * min(_MOST_GATES, count)

    own = replace(own, grid=SQUARE) if own.grid == SUITED else own
    own = replace(own, maker=None)  # A given maze's gates may connect anyhow, and teach no rule.
    entrances, exits = map(example_gates, (own.entrances, own.exits), own.gate_counts)
    shape, side = RECTANGLE, _SIDE + len(entrances + exits)
    if own.grid_type.is_blocked:
        side += _MORE_FOR_BLOCKS
    elif own.grid != SQUARE:
        shape, side = CIRCLE, side + _MORE_FOR_A_CIRCLE
    return MazeSpec(
        shape=shape,
        grid=own.grid,
        size=Size(side, side),
        difficulty=_HARD,
        entrances=entrances,
        exits=exits,
        connect=own.connect if len(entrances + exits) > 2 else "one",
        seed="example",
    )
