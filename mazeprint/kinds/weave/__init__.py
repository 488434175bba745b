"""`weave:` lets the ways pass over and under each other."""

from dataclasses import replace
from typing import ClassVar, Self

from pydantic import Field

from mazeprint.config.design import PATHS
from mazeprint.config.difficulty import Share
from mazeprint.config.values import POINTS_PER
from mazeprint.kinds.weave.make import WeaveMaker
from mazeprint.puzzles.kind import Kind, Words
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Task

_LEAST_CORRIDOR = 4 * POINTS_PER["mm"]


class WeaveKind(Kind[float]):
    """A maze with crossings. Its value is the share of the most that the grid takes."""

    key = "weave"
    sample: ClassVar = {"weave": 1, "size": 9}
    setting = (
        Share,
        Field(0, description="Ways pass over and under each other: 1 has the most crossings."),
    )
    maker = WeaveMaker
    mixes_with = ("trail", "quiz")
    ways = PATHS
    is_reported = False

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Add the maker of crossings to the spec, or refuse a grid that is not plain squares."""
        self.require_plain_squares(spec)
        return super().spec(spec)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the rule for crossings to the instruction, and ask for corridors that show them."""
        instruction = f"{task.instruction} {labels['weave']}".strip()
        return replace(task, instruction=instruction, least_corridor=_LEAST_CORRIDOR)

    def example(self, labels: Words) -> Self:
        """Return a weave with many crossings, for the how-to page."""
        return type(self)(0.7)
