"""A config to one order for each maze: all that a worker needs to make it."""

import json
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from mazeprint.config.book import Book
from mazeprint.config.section import CENTER, Place, Section, Shape
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import TILES
from mazeprint.maze.finished import Maze
from mazeprint.score.levels import level_of, middle_of
from mazeprint.score.metrics import Metrics


@dataclass(frozen=True)
class Kind:
    """The settings of a maze, apart from its size and difficulty."""

    shape: Shape
    grid: str
    algorithm: str = "runs"
    entrances: tuple[str | None, ...] = (None,)
    exits: tuple[str | None, ...] = (None,)
    connect_all: bool = False
    loops: float = 0
    require: tuple[tuple[str, float], ...] = ()

    @property
    def has_room(self) -> bool:
        return CENTER in self.entrances + self.exits


@dataclass(frozen=True)
class Difficulty:
    value: float  # A score; for a word, the middle of its band.
    is_number: bool
    step: float = 0  # On a ramp: the rise from maze to maze...
    kinds: tuple[Kind, ...] = ()  # ...and the kinds that take turns on it.

    def tolerance(self, stretch: float = 1) -> float:
        """Under half a step, so that a ramp never dips."""
        return min(0.5, 0.45 * self.step * stretch) if self.step else 0.5

    @property
    def level(self) -> str:
        return level_of(self.value)


@dataclass(frozen=True)
class Order:
    number: int
    section: int
    seed: str
    kind: Kind
    size: Size | None
    difficulty: Difficulty
    file: Path | None = None
    caption: str = ""
    entrance_labels: tuple[str | None, ...] = ()
    exit_labels: tuple[str | None, ...] = ()
    pictures: tuple[str | Path | None, str | Path | None] = (
        None,
        None,
    )  # At the start and the finish.


@dataclass(frozen=True)
class Puzzle:
    """A maze that meets its order."""

    order: Order
    maze: Maze
    metrics: Metrics
    target: float | None
    rejected: dict[str, int]  # How many candidates fell below each floor.
    discarded: int = 0  # How many fell below any.

    @property
    def level(self) -> str:
        return level_of(self.metrics.score) if self.order.file else self.order.difficulty.level


def orders_for(book: Book) -> list[Order]:
    orders: list[Order] = []
    titles: list[str] = []
    for index, section in enumerate(book.config.sections):
        name = [book.seed, section.title, titles.count(section.title)]
        titles.append(section.title)
        for place in range(section.count):
            kind = _kind(section, place)
            own_gates = kind.shape.kind == "tiles" or section.file
            order = Order(
                number=len(orders) + 1,
                section=index,
                seed=json.dumps([*name, place]),
                kind=kind,
                size=section.size,
                difficulty=_difficulty(section, place),
                file=section.file,
                caption=section.caption[place % len(section.caption)],
                entrance_labels=() if own_gates else _labels(book, section.entrances),
                exit_labels=() if own_gates else _labels(book, section.exits),
                pictures=_pictures(section, place),
            )
            orders.append(order)
    return orders


def gate_labels(
    book: Book, order: Order, entrances: int, exits: int
) -> tuple[list[str], list[str]]:
    """Letters for entrances and numbers for exits, or a word where there is only one."""

    def fill(given: tuple[str | None, ...], count: int, word: str, series: list[str]) -> list[str]:
        unused = iter(
            label for label in ([word] if count == 1 else []) + series if label not in given
        )
        return [label or next(unused) for label in given or [None] * count]

    letters = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
    numbers = [str(n + 1) for n in range(2 * exits)]
    return (
        fill(order.entrance_labels, entrances, book.labels["start"], letters),
        fill(order.exit_labels, exits, book.labels["finish"], numbers),
    )


def _labels(book: Book, places: tuple[Place, ...]) -> tuple[str | None, ...]:
    center = book.labels["center"] if len(places) > 1 else None
    return tuple(place.label or (center if place.at == CENTER else None) for place in places)


def _pictures(section: Section, place: int) -> tuple[str | Path | None, str | Path | None]:
    if not section.pictures:
        return None, None
    round_, turn = divmod(place, len(section.pictures))
    pair = section.pictures[turn]
    start, finish = (
        names[round_ % len(names)] if names else None for names in (pair.start, pair.finish)
    )
    return start, finish


def _kind(section: Section, place: int) -> Kind:
    shape = section.shape[place % len(section.shape)]
    return Kind(
        shape=shape,
        grid=TILES if shape.kind == "tiles" else section.grid[place % len(section.grid)],
        algorithm=section.algorithm,
        loops=section.loops,
        entrances=tuple(gate.at for gate in section.entrances),
        exits=tuple(gate.at for gate in section.exits),
        connect_all=section.connect == "all",
        require=tuple((name, least) for name, least in section.require if least),
    )


def _difficulty(section: Section, place: int) -> Difficulty:
    ramp = section.difficulty
    ends = ramp.start, ramp.start if ramp.end is None else ramp.end
    first, last = (middle_of(end) if isinstance(end, str) else end for end in ends)
    is_number = not all(isinstance(end, str) for end in ends)
    step = (last - first) / max(1, section.count - 1)
    if not step:
        return Difficulty(first, is_number)
    turns = min(section.count, len(section.shape) * len(section.grid))
    kinds = tuple(dict.fromkeys(_kind(section, turn) for turn in range(turns)))
    return Difficulty(round(first + step * place, 6), is_number, abs(step), kinds)
