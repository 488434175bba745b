"""`file:` prints a finished tile maze as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import Field

from mazeprint.config.fields import File
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.grids.catalogue import TILES
from mazeprint.grids.graph import Groups
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Facts, Kind, OnThePage, Words
from mazeprint.puzzles.plain_data import plain_data
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze
from mazeprint.puzzles.task import Task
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


class FileMaker(Maker[Shape]):
    """Takes the maze in a tile file as it is, and only solves and scores it."""

    key = "file"

    def make(self, spec: MazeSpec) -> ScoredMaze:
        assert self.value.tiles
        return ScoredMaze(*solve_and_measure(self.value.tiles))

    @property
    def given(self) -> Shape:
        return self.value


class FileKind(Kind[MazeFile]):
    key = "file"
    sample: ClassVar = {"file": "finished.txt"}
    setting = File | None, Field(None, description="A finished tile maze, printed as it is.")
    maker = FileMaker
    decides_alone = True
    usual_facts: ClassVar = {"pockets": []}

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

    @classmethod
    def locked_setting(cls, section: Section) -> Any:
        return plain_data(ShapeChoice("tiles", str(*cls.entries(section))))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        return MazeSpec(maker=FileMaker(self.value.shape), grid=TILES, seed=spec.seed)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        # Where several pairs of gates connect, there is no one answer to ask for.
        instruction = task.instruction if self.value.routes == 1 else ""
        return replace(task, instruction=instruction, level=level_of(self.value.score))

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        return facts | {"floors": "untested", "pockets": list(map(point, _pockets(puzzle.maze)))}


def _pockets(maze: FinishedMaze) -> list[complex]:
    """Return a point in each part of the maze that no gate leads to."""
    groups = Groups(len(maze.cells))
    for first, second in maze.passages.tolist():
        groups.join(first, second)
    gates = {gate.cell for gate in maze.entrances + maze.exits}
    return [maze.cells[part[0]] for part in groups.members() if gates.isdisjoint(part)]
