"""An order is all that a worker needs to make one maze; a puzzle is what it sends back."""

from dataclasses import dataclass, replace
from pathlib import Path

from mazeprint.config.book import Pupil
from mazeprint.config.gates import CENTER
from mazeprint.config.lessons import Trail
from mazeprint.config.section import Shape
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_TYPES, GridType
from mazeprint.grids.grid import GridNeeds
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.questions import Question
from mazeprint.score.levels import level_of
from mazeprint.score.metrics import Metrics
from mazeprint.shapes.outline import RECTANGLE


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
    trail_cells: int = 0  # The shortest solution that holds the trail.

    @property
    def grid_type(self) -> GridType:
        return GRID_TYPES[self.grid]

    @property
    def minimums(self) -> dict[str, float]:
        minimums = dict(self.require)
        if self.trail_cells > minimums.get("solution_length", 0):
            minimums["solution_length"] = self.trail_cells
        return minimums

    def unconstrained(self) -> "Kind":
        return replace(self, require=(), trail_cells=0)

    @property
    def needs(self) -> GridNeeds:
        has_decoys = len(self.entrances + self.exits) > 2 and not self.connect_all
        return GridNeeds(self.has_room, has_decoys and self.shape != RECTANGLE)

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
    pupil: Pupil | None = None
    shown: int = 0  # The number printed. Each pupil's mazes count from 1.
    question: Question | None = None
    trail: Trail | None = None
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
    maze: FinishedMaze
    metrics: Metrics
    target: float | None
    rejected: dict[str, int]  # How many candidates fell below each floor.
    discarded: int = 0  # How many fell below any.

    @property
    def level(self) -> str:
        return level_of(self.metrics.score) if self.order.file else self.order.difficulty.level
