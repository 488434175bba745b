"""An order together with its maze."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from mazeprint.config.design import PATHS
from mazeprint.maze.finished import FinishedMaze, Gate, Illustration, Patch
from mazeprint.maze.forks.rooms import AnswerDoor, Asked, Fork
from mazeprint.maze.roads.paving import paved
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.printed import Marks
from mazeprint.score.metrics import Metrics
from mazeprint.support.geometry import Lines


@dataclass(frozen=True)
class ScoredMaze:
    """What the search gives for a spec, and what a lock stores."""

    maze: FinishedMaze
    metrics: Metrics
    target: float | None = None  # None if no score was aimed at.
    rejected: dict[str, int] = field(default_factory=dict)  # Candidates below each floor.
    discarded: int = 0  # Candidates below any.
    could_repeat: bool = False  # Whether its grid holds so few mazes that another seed may match.


# All that one is made of, for the cache.
MAZE_CLASSES = (
    *(ScoredMaze, FinishedMaze, Gate, Lines, Metrics),
    *(Illustration, Patch, Fork, Asked, AnswerDoor),
)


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
        if self.marks.rooms:
            return replace(maze, forks=self.marks.rooms)
        if self.marks.shading:
            return replace(maze, shading=self.marks.shading)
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
