"""One puzzle: the order for it, before its maze is made, and the two together."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.pupil import Pupil, Sheet
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.paving import paved
from mazeprint.puzzles.places import Place, Turns
from mazeprint.puzzles.spec import MazeSpec, ScoredMaze
from mazeprint.puzzles.task import Marks, Task
from mazeprint.score.metrics import Metrics, level_of
from mazeprint.shapes.shape import Shape

if TYPE_CHECKING:  # A kind and its drawer are handed orders and puzzles in their turn.
    from mazeprint.puzzles.drawer import Drawer
    from mazeprint.puzzles.kind import Kind


class GatePictures(NamedTuple):
    """Each is a built-in picture's name, or the user's file."""

    start: str | Path | None = None
    finish: str | Path | None = None


NO_PICTURES = GatePictures()


class Setting(NamedTuple):
    """Where a story's maze is set."""

    shape: Shape
    grid: str


class Telling(NamedTuple):
    """What a story prints with its maze."""

    captions: tuple[tuple[str, str], ...]  # Each language's code, and its caption.
    pictures: GatePictures
    ways: str | None


class Dealt(NamedTuple):
    """What a maze was dealt. The config's own captions, pictures and style go over it."""

    setting: Setting | None = None  # Only where the theme chose the shape.
    story: Telling | None = None
    pictures: GatePictures | None = None  # The template's.


_NO_PLACE = Place(0, Turns(0, 0, 0), 1)
_NOTHING_DEALT = Dealt()


@dataclass(frozen=True)
class Order:
    spec: MazeSpec
    kinds: tuple["Kind[Any]", ...]  # Plain, and then any that the section lays over it.
    task: Task
    number: int = 0  # From 1, through the whole book.
    shown: int = 0  # The number printed. Each pupil's mazes count from 1.
    section: int = 0
    index_in_section: int = 0
    pupil: Pupil | None = None
    group: str | None = None  # The level under its section's `groups` whose work it has.
    caption: str = ""
    pictures: GatePictures = NO_PICTURES
    ways: str = WALLS
    place: Place = _NO_PLACE
    dealt: Dealt = _NOTHING_DEALT
    stored_seed: str = ""  # Its spec's, with a digest in place of the pupil.
    # The texts in its maze that give the pupil's name away, each after what is stored for it.
    private_texts: tuple[tuple[str, str], ...] = ()
    is_locked: bool = False  # Its maze comes from the lock, whatever the page is now.

    @property
    def kind(self) -> str:
        """As the report calls it: the last of its kinds."""
        return [kind.key or "maze" for kind in self.kinds if kind.is_reported][-1]

    @property
    def drawer(self) -> "Drawer":
        """Return the drawer of the last of its kinds that has one."""
        return [kind.drawer for kind in self.kinds if kind.drawer][-1]

    @property
    def has_story_shape(self) -> bool:
        """Whether its shape and grid are a story's, and not its section's."""
        return self.dealt.setting is not None

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.shown, self.pupil, self.group)

    def lasting_rank(self) -> tuple[int, int]:
        """Return what sorts orders as they were first locked, so that a move changes no cover."""
        return self.pupil.place if self.pupil else 0, self.place.turns.book

    def level_at(self, score: float) -> str:
        """The level that is printed, once its maze is made."""
        return level_of(score) if self.spec.difficulty.is_open else self.task.level

    @property
    def has_dead_ends(self) -> bool:
        return all(kind.has_dead_ends for kind in self.kinds)

    @property
    def has_text_form(self) -> bool:
        return self.spec.grid_type.is_blocked and all(kind.has_text_form for kind in self.kinds)

    @property
    def has_roads(self) -> bool:
        """Tiles keep their blocks, whatever `ways` says."""
        return self.ways == PATHS and not self.spec.grid_type.is_blocked


@dataclass(frozen=True)
class Puzzle:
    """All that it takes to print one maze and its key."""

    order: Order
    scored: ScoredMaze
    marks: Marks

    @cached_property
    def maze(self) -> FinishedMaze:
        """As it is drawn. The one that is scored and stored always has walls."""
        maze = self.scored.maze
        if self.marks.extra:
            maze = replace(maze, extra=self.marks.extra)
        return paved(maze) if self.order.ways == PATHS and not maze.is_blocked else maze

    @property
    def metrics(self) -> Metrics:
        return self.scored.metrics


def puzzle_of(order: Order, scored: ScoredMaze, labels: Mapping[str, str]) -> Puzzle:
    marks = Marks(order.task.exit_labels)
    for kind in order.kinds:
        before, marks = marks, kind.marks(marks, order.task, scored.maze, order.spec.seed, labels)
        kind.refuse_overwriting("signs", before.signs, marks.signs)
    task = replace(order.task, level=order.level_at(scored.metrics.score))
    return Puzzle(replace(order, task=task), scored, marks)
