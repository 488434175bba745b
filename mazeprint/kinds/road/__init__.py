"""`road:` prints one wide road from picture to picture, with no forks, for pencil control."""

from dataclasses import replace
from typing import ClassVar, Self

from pydantic import Field

from mazeprint.config.design import PATHS
from mazeprint.config.fields import Switch
from mazeprint.config.gates import Pictures
from mazeprint.config.section import Section
from mazeprint.config.values import POINTS_PER
from mazeprint.kinds.road.draw import RoadDrawer
from mazeprint.kinds.road.make import RoadMaker
from mazeprint.kinds.road.prove import RoadProof
from mazeprint.maze.roads.network import line_along
from mazeprint.puzzles.kind import CARVING_KEYS, Facts, Kind, MazeCommand, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Task

_CORRIDOR = 12 * POINTS_PER["mm"]
_PICTURES = Pictures.model_construct(
    start=("car", "rabbit", "dog", "bee", "mouse", "tractor", "monkey"),
    finish=("house", "carrot", "bone", "flower", "cheese", "cow", "banana"),
)


class RoadKind(Kind[bool]):
    """A single winding road to trace, which has no choices to make."""

    key = "road"
    sample: ClassVar = {"road": True}
    setting = Switch, Field(False, description="One wide, winding road with no forks.")
    maker = RoadMaker
    drawer = RoadDrawer()
    proof = RoadProof
    ways = PATHS
    has_dead_ends = False
    is_on_the_scale = False

    @staticmethod
    def apply_flags(command: MazeCommand) -> None:
        """Leave out the solutions of --road, which needs none, unless a flag asks for them."""
        if "road" in command.flags and "solutions" not in command.flags:
            command.config["solutions"]["place"] = "none"

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section sets a size, or any key for carving a maze."""
        reason = "is one road, whose difficulty sets its size"
        cls.refuse_keys(section, reason, *CARVING_KEYS, "size")

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        """Give the section a wide corridor and pictures at the gates, unless it sets its own."""
        return cls.unless_set(section, corridor=_CORRIDOR, pictures=(_PICTURES,))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec for one road, which keeps only the level and the seed."""
        return self.spec_for_a_level(spec)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Return the task with the instruction for following the road."""
        return replace(task, instruction=labels["road"])

    def example(self, labels: Words) -> Self:
        """Return this same road for the how-to page, since it has no settings."""
        return self

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the road's middle line to the report, and mark it as exempt from the floors."""
        middle = list(map(point, line_along(puzzle.maze, puzzle.maze.solution)))
        return facts | {"floors": "exempt", "roads": facts["roads"] | {"middle": middle}}
