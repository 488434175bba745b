"""Orders for the small mazes that show how a book's puzzles are solved."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazeprint.book.ordering import order_of
from mazeprint.config.gates import CENTER
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import SQUARE, SUITED
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import Difficulty, MazeSpec
from mazeprint.shapes.shape import CIRCLE, RECTANGLE

_MOST_EXAMPLES, _MOST_GATES = 6, 2
_SIDE = 5  # Cells, and one more for each gate.
_MORE_FOR_A_CIRCLE, _MORE_FOR_BLOCKS = 1, 6
_HARD = Difficulty(70, is_number=False)


def example_orders(orders: Sequence[Order], labels: Mapping[str, str]) -> list[Order]:
    """One for each set of rules, in the order in which the book meets them."""
    by_rules: dict[object, Order] = {}
    for order in orders:
        spec = _example_spec(order.spec)
        kinds = tuple(filter(None, (kind.example(labels) for kind in order.kinds)))
        rules = spec.grid_type.is_blocked, spec.entrances, spec.exits, spec.connect, kinds
        if rules not in by_rules:
            if size := next((kind.example_size for kind in kinds if kind.example_size), None):
                spec = replace(spec, size=size)
            by_rules[rules] = order_of(spec, kinds, labels, order.ways)
    return list(by_rules.values())[:_MOST_EXAMPLES]


def _example_spec(own: MazeSpec) -> MazeSpec:
    def fewer(places: tuple[str | None, ...], count: int) -> tuple[str | None, ...]:
        return places if places == (CENTER,) else (None,) * min(_MOST_GATES, count)

    own = replace(own, grid=SQUARE) if own.grid == SUITED else own
    own = replace(own, maker=None)  # A given maze's gates may connect anyhow, and teach no rule.
    entrances, exits = map(fewer, (own.entrances, own.exits), own.gate_counts)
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
