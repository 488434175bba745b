"""Small mazes that show how each kind in a book is solved."""

from collections.abc import Mapping, Sequence

from mazeprint.config.gates import CENTER
from mazeprint.config.labels import fill_in
from mazeprint.config.lessons import Trail
from mazeprint.config.section import Shape
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import TILES
from mazeprint.puzzles.order import Difficulty, Kind, Order, Puzzle
from mazeprint.puzzles.questions import Question
from mazeprint.search.attempts import gate_counts
from mazeprint.search.find import find_maze
from mazeprint.shapes.outline import RECTANGLE

_MOST = 4


def examples(orders: Sequence[Order], labels: Mapping[str, str]) -> list[Puzzle]:
    """One for each set of rules, in the order in which the book meets them."""
    wanted: dict[object, Order] = {}
    for order in orders:
        example = _example(order, labels)
        kind = example.kind
        rules = (
            kind.grid == TILES,
            kind.entrances,
            kind.exits,
            kind.connect_all,
            example.question,
            example.trail,
        )
        wanted.setdefault(rules, example)
    return [find_maze(order) for order in list(wanted.values())[:_MOST]]


def _example(order: Order, labels: Mapping[str, str]) -> Order:
    def gates(places: tuple[str | None, ...], count: int) -> tuple[str | None, ...]:
        return (CENTER,) if places == (CENTER,) else (None,) * min(2, count)

    own, grid = order.kind, TILES if order.file else order.kind.grid
    entrances, exits = map(gates, (own.entrances, own.exits), gate_counts(own))
    trail = order.trail and Trail.model_construct(text="ABCD" if order.trail.text else "", end=4)
    kind = Kind(
        shape=RECTANGLE if grid in ("square", TILES) else Shape("name", "circle"),
        grid=grid,
        entrances=entrances,
        exits=exits,
        connect_all=own.connect_all and len(entrances + exits) > 2,
        trail_cells=8 if trail else 0,
    )
    side = 5 + len(entrances + exits) + (kind.shape != RECTANGLE) + 6 * (grid == TILES)
    question = order.question and Question(fill_in(labels["plus"], first=2, second=3), "5", ("6",))
    return Order(
        0,
        order.section,
        "example",
        kind,
        Size(side, side),
        Difficulty(70, False),
        question=question,
        trail=trail,
    )
