"""`file:` prints a finished tile maze as it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import Field

from mazeprint.config.fields import File
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.grids.catalogue import TILES
from mazeprint.grids.grid import Groups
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
    routes: int  # How many pairs of gates connect.
    score: float


class FileMaker(Maker[Shape]):
    """Takes the maze in a tile file as it is, and only solves and scores it."""

    key = "file"

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Solve and score the file's maze, and change nothing in it."""
        assert self.value.tiles
        return ScoredMaze(*solve_and_measure(self.value.tiles))

    @property
    def given(self) -> Shape:
        """Return the finished maze that the user's file holds."""
        return self.value


class FileKind(Kind[MazeFile]):
    key = "file"
    sample: ClassVar = {"file": "finished.txt"}
    setting = File | None, Field(None, description="A finished tile maze, printed as it is.")
    maker = FileMaker
    usual_facts: ClassVar = {"pockets": []}
    decides_alone = True
    is_on_the_scale = False

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section has keys that only apply to a newly carved maze."""
        unused = (section.model_fields_set & Section.model_fields.keys()) - _KEYS_THAT_APPLY
        if section.count == 1:
            unused.discard("count")
        if unused:
            keys = ", ".join(map(quoted, sorted(unused)))
            raise ValueError(
                f'a "file" is printed once, as it is. Remove {keys}, or give the file as "shape" '
                "to carve new mazes in its outline."
            )

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Read and solve the section's tile file, which is its only maze."""
        (path,) = cls.entries(section)
        shape = Shape.read(ShapeChoice("tiles", str(path)))
        assert shape.tiles
        maze, metrics = solve_and_measure(shape.tiles)
        return [cls(MazeFile(shape, len(maze.routes), metrics.score))]

    @classmethod
    def locked_setting(cls, section: Section) -> Any:
        """Return a digest of the file's tiles, so that a lock notices when they change."""
        return plain_data(ShapeChoice("tiles", str(*cls.entries(section))))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec that takes the file's maze as it is, whatever else was set."""
        return MazeSpec(maker=FileMaker(self.value.shape), grid=TILES, seed=spec.seed)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Set the level by the file's score, and drop the instruction unless it has one route."""
        # Where several pairs of gates connect, there is no one answer to ask for.
        instruction = task.instruction if self.value.routes == 1 else ""
        return replace(task, instruction=instruction, level=level_of(self.value.score))

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add to the report a point in each part of the maze that no gate leads to."""
        return facts | {"floors": "untested", "pockets": list(map(point, _pockets(puzzle.maze)))}


def _pockets(maze: FinishedMaze) -> list[complex]:
    """Return a point in each part of the maze that no gate leads to."""
    groups = Groups(len(maze.cells))
    for first, second in maze.passages.tolist():
        groups.join(first, second)
    gates = {gate.cell for gate in maze.entrances + maze.exits}
    return [maze.cells[part[0]] for part in groups.members() if gates.isdisjoint(part)]
