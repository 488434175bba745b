"""All that decides a maze, apart from what is only printed around it or in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from mazeprint.config.gates import CENTER
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_TYPES, SQUARE, GridType
from mazeprint.grids.grid import Grid, GridNeeds
from mazeprint.maze.finished import Extra, FinishedMaze
from mazeprint.puzzles.difficulty import MEDIUM, Difficulty
from mazeprint.score.metrics import (
    PUBLISHED_DECIMALS,
    Metrics,
)
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.support.cache import NOT_IN_KEY
from mazeprint.support.errors import Fix, Refusal
from mazeprint.support.geometry import Box

Value = TypeVar("Value")

_REDRAWS_TO_FREE_THE_GATES = 10  # A tiny shape has few places for far ones.
_UPRIGHT = 0.8  # A rectangle's width over its height, where no page is known.
_LONGEST = 3  # One of its sides over the other, at the most.


@dataclass(frozen=True)
class Demand:
    """A minimum that a kind of puzzle sets on a metric. `advice` is said if no maze meets it."""

    metric: str
    least: float
    key: str = field(compare=False, metadata=NOT_IN_KEY)
    advice: str = field(compare=False, metadata=NOT_IN_KEY)


@dataclass(frozen=True)
class Cell:
    """The least that a cell must measure to hold its words, in ems of their type."""

    width: float
    height: float


@dataclass(frozen=True)
class Space:
    """The box that a page has for a maze, in cells of the least corridor."""

    columns: float
    rows: float
    is_firm: bool = False  # Whether a narrower corridor would be refused.
    cell: Cell | None = None  # Only where the cells hold words.

    @property
    def size(self) -> Size:
        """Return the whole columns and rows that the space holds."""
        return Size(max(2, int(self.columns)), max(2, int(self.rows)))

    def holds(self, box: Box) -> bool:
        """Whether a maze's box, in cells, fits in the space."""
        return box.width <= self.columns and box.height <= self.rows


@dataclass(frozen=True)
class ScoredMaze:
    """A maze with its metrics: what is made for a spec, and what a lock stores."""

    maze: FinishedMaze
    metrics: Metrics
    target: float | None = None  # None if no score was aimed at.
    rejected: dict[str, int] = field(default_factory=dict)  # Candidates below each floor.
    discarded: int = 0  # Candidates below any.
    could_repeat: bool = False  # Whether its grid holds so few mazes that another seed may match.
    is_short_cut: bool = False  # Whether the floors against that had to give way.


@dataclass(frozen=True)
class Maker(Generic[Value]):
    """How a kind of puzzle makes its own maze. It stands in the spec, with all that it needs."""

    key: ClassVar[str]  # Its kind's.
    extra: ClassVar[type[Extra] | None] = None  # The class of what it adds to the maze.
    # Whether its cells are so large that a book's scale goes by its own reach, not a plain maze's.
    has_large_cells: ClassVar[bool] = False

    value: Value  # Numbers, text, shapes, tuples and frozen dataclasses, which a cache can digest.

    def make(self, spec: "MazeSpec") -> ScoredMaze:
        """Make the maze, drawing lots only by the spec's seed. Raise Refusal if there is none."""
        raise NotImplementedError

    def likely_box(self, spec: "MazeSpec") -> Box | None:
        """Return the box that the maze will have, in cells, if the usual estimate would not do."""
        return None

    def likely_area(self, spec: "MazeSpec") -> float | None:
        """Return the cells that a maze with no size will cover, if its score does not set that."""
        return None

    @property
    def added_score(self) -> float:
        """Return the points by which its mazes outscore plain ones of their size."""
        return 0

    @property
    def least_area(self) -> float:
        """Return the cells that its mazes need, if that may be more than a plain one does."""
        return 0

    def for_fewer_cells(self, cells: float = math.inf) -> Iterator[Fix]:
        """Yield changes to its kind's setting with which its maze may fit in so many cells."""
        yield from ()

    def includes(self, other: object) -> bool:
        """Whether this maker does another's work too, so that it may take its place in a spec."""
        return self == other

    @property
    def given(self) -> Shape | None:
        """Return the finished maze that the user gave, if that is taken as it is."""
        return None

    @property
    def picture(self) -> Shape | None:
        """Return the picture that the maze's ways draw, if they draw one."""
        return None


class GridChange(Maker[Value]):
    """A maker that leaves the work to the usual search, on a grid that it has changed."""

    def changed(self, grid: Grid, spec: "MazeSpec", rng: Random) -> Grid | None:
        """Return the grid for one attempt of the search, or None if the change does not fit."""
        raise NotImplementedError

    def unfit(self, spec: "MazeSpec") -> Refusal:
        """Return the refusal to raise when no attempt has given a maze."""
        raise NotImplementedError


@dataclass(frozen=True)
class MazeSpec:
    """The search sees nothing else, so equal specs give the same maze.

    A field is named after the section's key that sets it. That is how the lock knows to store it.
    """

    shape: Shape = RECTANGLE
    grid: str = SQUARE
    algorithm: str = "runs"
    size: Size | None = None
    difficulty: Difficulty = MEDIUM
    require: tuple[tuple[str, float], ...] = ()
    entrances: tuple[str | None, ...] = (None,)  # Each gate's place, or None for anywhere.
    exits: tuple[str | None, ...] = (None,)
    connect: str = "one"
    loops: float = 0
    # The rest are no keys. The lock finds a maze by its seed, and tests it against the demands.
    seed: str = ""
    maker: Maker[Any] | None = None  # None leaves the maze to the usual search.
    demands: tuple[Demand, ...] = ()
    space: Space | None = None  # Only for a maze with no size.
    fills: bool = False  # Whether it takes all of the room.
    suited_proportions: tuple[float, float] | None = None  # The room is trimmed to within these.
    # Where a single pair's markers have space: beside the maze, or else above and below it.
    # None leaves that to the shape's proportions.
    gates_at_sides: bool | None = None
    gates_far_apart: bool = True  # A single pair, through the shape. Only a last resort unsets it.
    allows_short_cuts: bool = False  # Likewise, only a last resort sets it.
    more_to_get_wrong: float = 1  # A factor on the two floors for that, if a rule will cut some.
    spells_a_name: bool = False  # Its maze will hold a pupil's name as text, so it is never cached.

    @property
    def source(self) -> Shape:
        """Return the shape that gives the outline. Any `tiles` in it set the size and the gates."""
        return (self.maker and self.maker.given) or self.shape

    @property
    def given_by(self) -> str | None:
        """Return the key under which the user gave this very maze, or None if it is to be made."""
        return self.maker.key if self.maker and self.maker.given else None

    @property
    def drawn_shape(self) -> Shape:
        """Return the shape that can be seen in the maze: what its ways draw, or its outline."""
        return (self.maker and self.maker.picture) or self.shape

    @property
    def has_size(self) -> bool:
        """Whether the maze's size is settled. If not, the search picks one by the difficulty."""
        return bool(self.size or self.fills or self.source.tiles)

    @property
    def grid_type(self) -> GridType:
        return GRID_TYPES[self.grid]

    @property
    def grid_needs(self) -> GridNeeds:
        """Return what the gates and the shape ask of the grid that is cut for this maze."""
        has_decoys = len(self.entrances + self.exits) > 2 and not self.connect_all
        second_connectors = has_decoys and self.shape != RECTANGLE
        return GridNeeds(self.has_center_gate, second_connectors, self.runs_through_words)

    @property
    def runs_through_words(self) -> bool:
        """Whether the way goes from a text's first letter to its last."""
        is_free_pair = self.entrances == self.exits == (None,)
        return self.shape.form == "text" and is_free_pair and self.gates_far_apart

    @property
    def proportions(self) -> float:
        """Return the width over the height of a rectangle whose size is yet to be chosen."""
        if not self.space:
            return _UPRIGHT
        return min(_LONGEST, max(1 / _LONGEST, self.space.columns / self.space.rows))

    @property
    def gate_counts(self) -> tuple[int, int]:
        """Return the number of entrances, and that of exits."""
        if self.source.tiles:
            return self.source.tiles.gate_counts
        return len(self.entrances), len(self.exits)

    @property
    def has_free_gates(self) -> bool:
        """Whether it has a single pair of gates, of which one at least may go anywhere."""
        return sum(self.gate_counts) == 2 and None in self.entrances + self.exits

    @property
    def has_center_gate(self) -> bool:
        return CENTER in self.entrances + self.exits

    @property
    def connect_all(self) -> bool:
        """Whether every entrance must lead to every exit."""
        return self.connect == "all"

    @property
    def minimums(self) -> dict[str, float]:
        """Return the least value of each metric, as the user or a kind of puzzle set it."""
        minimums = dict(self.require)
        for demand in self.demands:
            minimums[demand.metric] = max(minimums.get(demand.metric, 0), demand.least)
        return minimums

    def with_any_gates(self) -> "MazeSpec":
        """Return the spec without the wishes on gates that can put a low score out of reach."""
        plain = replace(self.shape, stretch=1, has_bars=False)
        return replace(self, shape=plain, gates_far_apart=False)

    def at_size(self, size: Size | None) -> "MazeSpec":
        """Return the spec at this size with no seed or target, as a section's mazes share it."""
        space = None if size else self.space
        return replace(self, size=size, space=space, fills=False, difficulty=MEDIUM, seed="")

    def redrawn(self, attempt: int) -> "MazeSpec":
        """Return the spec for another maze of the same settings, where the first was a repeat."""
        if key := self.given_by:
            raise Refusal(key, "this maze is in the book already. Remove one of the two.")
        spec = self.with_any_gates() if attempt >= _REDRAWS_TO_FREE_THE_GATES else self
        return replace(spec, seed=f"{self.seed} redraw {attempt}")

    def is_met_by(self, gate_counts: tuple[int, int], metrics: dict[str, float]) -> bool:
        """Whether a stored maze of the same settings also gives what a kind of puzzle needs."""
        if self.given_by:
            return True
        meets_demands = all(
            metrics[demand.metric] >= round(demand.least, PUBLISHED_DECIMALS)
            for demand in self.demands
            if demand.metric in metrics  # A lock may be older than the metric.
        )
        return meets_demands and gate_counts == self.gate_counts


_NO_KEYS = (
    "seed",
    "maker",
    "demands",
    "space",
    "fills",
    "suited_proportions",
    "gates_at_sides",
    "gates_far_apart",
    "allows_short_cuts",
    "more_to_get_wrong",
    "spells_a_name",
)
SPEC_KEYS = tuple(f.name for f in fields(MazeSpec) if f.name not in _NO_KEYS)
