"""`file:` prints a finished tile maze as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from pydantic import Field

from mazeprint.config.fields import File
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.grids.catalogue import TILES
from mazeprint.puzzles.kinds.kind import Kind, Words
from mazeprint.puzzles.printed import Task
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import level_of
from mazeprint.score.shortest import solve_and_measure
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import quoted

_KEYS_THAT_APPLY = {
    "id",
    "title",
    "seed",
    "caption",
    "pictures",
    "per_page",
    "corridor",
    "theme",
    "style",
}


class MazeFile(NamedTuple):
    shape: Shape
    routes: int
    score: float


class FileKind(Kind[MazeFile]):
    key = "file"
    setting = File | None, Field(None, description="A finished tile maze, printed as it is.")
    sole_keys = ("file",)

    @classmethod
    def check(cls, section: Section) -> None:
        idle = (section.model_fields_set & Section.model_fields.keys()) - _KEYS_THAT_APPLY
        if section.count == 1:
            idle.discard("count")
        if idle:
            raise ValueError(
                f'a "file" is printed once, as it is. Remove {", ".join(map(quoted, sorted(idle)))}'
                ', or give the file as "shape" to carve new mazes in its outline.'
            )

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        (path,) = cls.entries(section)
        shape = Shape.read(ShapeChoice("tiles", str(path)))
        assert shape.tiles
        maze, metrics = solve_and_measure(shape.tiles)
        return [cls(MazeFile(shape, len(maze.routes), metrics.score))]

    def spec(self, spec: MazeSpec) -> MazeSpec:
        return MazeSpec(file=self.value.shape, grid=TILES, seed=spec.seed)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        # Where several pairs of gates connect, there is no one answer to ask for.
        instruction = task.instruction if self.value.routes == 1 else ""
        level, facts = level_of(self.value.score), task.facts | {"floors": "untested"}
        return replace(task, instruction=instruction, level=level, facts=facts)
