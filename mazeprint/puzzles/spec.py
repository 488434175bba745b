"""All that decides a maze, apart from what is only printed around it or in it."""

from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from mazeprint.config.gates import CENTER
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_TYPES, SQUARE, GridType
from mazeprint.grids.grid import GridNeeds
from mazeprint.puzzles.lessons.lesson import Lesson
from mazeprint.score.metrics import PUBLISHED_DECIMALS, level_of, middle_of
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.support.cache_keys import NOT_IN_KEY
from mazeprint.support.errors import Refusal

_TOLERANCE = 0.5  # Points of score.
_SHARE_OF_A_STEP = 0.45  # Under a half, so that a ramp never dips.
_REDRAWS_TO_FREE_THE_GATES = 10  # A tiny shape has few places for far ones.
_UPRIGHT, _LONGEST = 0.8, 3  # A rectangle's proportions with no page, and at the most.


@dataclass(frozen=True)
class Difficulty:
    value: float  # A score; for a word, the middle of its band.
    is_number: bool
    step: float = 0  # On a ramp: the rise from maze to maze...
    peers: tuple["MazeSpec", ...] = ()  # ...and the shapes and grids that take turns on it.
    is_open: bool = False  # Any score will do, and its level is printed. The value is a guess.

    def tolerance(self, stretch: float = 1) -> float:
        """How far a score may be from its target. `stretch` is by how much the ramp is scaled."""
        return min(_TOLERANCE, _SHARE_OF_A_STEP * self.step * stretch) if self.step else _TOLERANCE

    def with_no_peers(self) -> "Difficulty":
        """For a kind whose mazes are not measured against the other shapes on their ramp."""
        return replace(self, peers=())

    @property
    def level(self) -> str:
        return level_of(self.value)


MEDIUM = Difficulty(middle_of("medium"), is_number=False)
OPEN = Difficulty(middle_of("expert"), is_number=False, is_open=True)


@dataclass(frozen=True)
class Demand:
    """A minimum that a kind of puzzle sets on a metric. `advice` is said if no maze meets it."""

    metric: str
    least: float
    key: str = field(compare=False, metadata=NOT_IN_KEY)
    advice: str = field(compare=False, metadata=NOT_IN_KEY)


class Cell(NamedTuple):
    """The least that a cell must measure to hold its words, in ems of their type."""

    width: float = 7.2
    height: float = 5.8
    # Of that, what lies between one room and the next.
    gap_across: float = 3
    gap_down: float = 2.4
    overhang: float = 0  # Of a wide door, beyond the side of its room.
    is_round: bool = False  # Whether the rooms hold no questions, and are drawn as small circles.


class SignChoice(NamedTuple):
    right: tuple[str, ...]
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class Space:
    """The box that a page has for a maze, in cells of the least corridor."""

    columns: float
    rows: float
    is_firm: bool = False  # Whether a narrower corridor would be refused.
    cell: Cell = field(default_factory=Cell)  # Only where the cells hold words.

    @property
    def size(self) -> Size:
        return Size(max(2, int(self.columns)), max(2, int(self.rows)))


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
    weave: float = 0
    file: Shape | None = None  # A finished maze, which is taken as it is.
    reveal: Shape | None = None  # The picture that the solution draws.
    road: bool = False  # One way with no forks, in place of a maze.
    forks: Lesson | None = None  # What the rooms ask.
    follow: SignChoice | None = None  # What stands on the ways, and on the walls.
    # The rest are no keys. The lock finds a maze by its seed, and tests it against the demands.
    seed: str = ""
    demands: tuple[Demand, ...] = ()
    space: Space | None = None  # Only for a maze with no size.
    fills: bool = False  # Whether it takes all of the room.
    suited_proportions: tuple[float, float] | None = None  # The room is trimmed to within these.
    # Where a single pair's markers have space: beside the maze, or else above and below it.
    # None leaves that to the shape's proportions.
    gates_at_sides: bool | None = None
    gates_far_apart: bool = True  # A single pair, through the shape. Only a last resort unsets it.
    spells_a_name: bool = False  # Its maze will hold a pupil's name as text, so it is never cached.

    @property
    def source(self) -> Shape:
        """Where the outline comes from. If this has `tiles`, they set the size and the gates."""
        return self.file or self.shape

    @property
    def draws_a_name(self) -> bool:
        """Whether its outline or its hidden picture is a pupil's name."""
        return any(shape and shape.is_personal for shape in (self.shape, self.reveal))

    @property
    def has_size(self) -> bool:
        """If not, the search picks one that suits the difficulty."""
        return bool(self.size or self.fills or self.source.tiles)

    @property
    def grid_type(self) -> GridType:
        return GRID_TYPES[self.grid]

    @property
    def grid_needs(self) -> GridNeeds:
        has_decoys = len(self.entrances + self.exits) > 2 and not self.connect_all
        second_bridges = has_decoys and self.shape != RECTANGLE
        return GridNeeds(self.has_center_gate, second_bridges, self.runs_through_words)

    @property
    def runs_through_words(self) -> bool:
        """Whether the way goes from a text's first letter to its last."""
        is_free_pair = self.entrances == self.exits == (None,)
        return self.shape.form == "text" and is_free_pair and self.gates_far_apart

    @property
    def proportions(self) -> float:
        """Width over height, for a rectangle whose size is yet to be chosen."""
        if not self.space:
            return _UPRIGHT
        return min(_LONGEST, max(1 / _LONGEST, self.space.columns / self.space.rows))

    @property
    def gate_counts(self) -> tuple[int, int]:
        """The entrances and the exits."""
        if self.source.tiles:
            return self.source.tiles.gate_counts
        return len(self.entrances), len(self.exits)

    @property
    def has_center_gate(self) -> bool:
        return CENTER in self.entrances + self.exits

    @property
    def connect_all(self) -> bool:
        return self.connect == "all"

    @property
    def minimums(self) -> dict[str, float]:
        minimums = dict(self.require)
        for demand in self.demands:
            minimums[demand.metric] = max(minimums.get(demand.metric, 0), demand.least)
        return minimums

    def with_any_gates(self) -> "MazeSpec":
        """Without what only improves a maze, and can put a low score out of reach."""
        plain = replace(self.shape, stretch=1, has_bars=False)
        return replace(self, shape=plain, gates_far_apart=False)

    def without_minimums(self) -> "MazeSpec":
        return replace(self, require=(), demands=())

    def for_trial(self, size: Size | None) -> "MazeSpec":
        """With no seed and no target: what all the mazes of a section have in common."""
        space = None if size else self.space
        return replace(self, size=size, space=space, fills=False, difficulty=MEDIUM, seed="")

    def redrawn(self, attempt: int) -> "MazeSpec":
        """For another maze of the same settings, when the book has this one already."""
        if self.file:
            raise Refusal("file", "this maze is in the book already. Remove one of the two.")
        spec = self.with_any_gates() if attempt >= _REDRAWS_TO_FREE_THE_GATES else self
        return replace(spec, seed=f"{self.seed} redraw {attempt}")

    def is_met_by(self, gate_counts: tuple[int, int], metrics: dict[str, float]) -> bool:
        """Whether a stored maze of the same settings also gives what a kind of puzzle needs."""
        if self.file:
            return True
        meets_demands = all(
            metrics[demand.metric] >= round(demand.least, PUBLISHED_DECIMALS)
            for demand in self.demands
            if demand.metric in metrics  # A lock may be older than the metric.
        )
        return meets_demands and gate_counts == self.gate_counts


_NO_KEYS = (
    "seed",
    "demands",
    "space",
    "fills",
    "suited_proportions",
    "gates_at_sides",
    "gates_far_apart",
    "spells_a_name",
)
SPEC_KEYS = tuple(f.name for f in fields(MazeSpec) if f.name not in _NO_KEYS)
