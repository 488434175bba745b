"""`weave:` lets the ways pass over and under each other. The work is the grid's."""

from dataclasses import replace
from typing import Self

from pydantic import Field

from mazeprint.config.design import PATHS
from mazeprint.config.difficulty import Share
from mazeprint.config.values import POINTS_PER, Size
from mazeprint.grids.catalogue import SQUARE
from mazeprint.puzzles.kinds.kind import Kind, Words
from mazeprint.puzzles.printed import Task
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Refusal

LEAST_CORRIDOR = 4 * POINTS_PER["mm"]


class WeaveKind(Kind[float]):
    key = "weave"
    setting = (
        Share,
        Field(0, description="Ways pass over and under each other: 1 has the most crossings."),
    )
    mixes_with = ("trail", "quiz")
    ways = PATHS
    is_reported = False
    example_size = Size(7, 7)

    def spec(self, spec: MazeSpec) -> MazeSpec:
        if spec.shape.is_art:
            raise Refusal(self.key, 'does not work with "art". Use a plain shape, such as cat.')
        if spec.grid != SQUARE:
            fix = "Use another shape." if spec.shape.tiles else 'Remove "grid".'
            raise Refusal(self.key, f'needs the square grid, and not "{spec.grid}". {fix}')
        return replace(spec, weave=self.value)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        instruction = f"{task.instruction} {labels['weave']}".strip()
        return replace(task, instruction=instruction, least_corridor=LEAST_CORRIDOR)

    def example(self, labels: Words) -> Self:
        return type(self)(0.7)
