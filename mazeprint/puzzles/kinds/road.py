"""`road:` prints one wide road from picture to picture, with no forks, for pencil control."""

from dataclasses import replace
from typing import Self

from pydantic import Field

from mazeprint.config.design import PATHS
from mazeprint.config.fields import Switch
from mazeprint.config.gates import Pictures
from mazeprint.config.section import Section
from mazeprint.config.values import POINTS_PER
from mazeprint.puzzles.kinds.kind import Kind, Words
from mazeprint.puzzles.printed import Task
from mazeprint.puzzles.spec import MazeSpec

_CORRIDOR = 12 * POINTS_PER["mm"]
_PICTURES = Pictures.model_construct(
    start=("car", "rabbit", "dog", "bee", "mouse", "tractor", "monkey"),
    finish=("house", "carrot", "bone", "flower", "cheese", "cow", "banana"),
)


class RoadKind(Kind[bool]):
    key = "road"
    has_dead_ends = False
    setting = Switch, Field(False, description="One wide, winding road with no forks.")
    ways = PATHS
    has_roadside = True

    @classmethod
    def check(cls, section: Section) -> None:
        cls.refuse_carving_keys(section, "is one road, whose difficulty sets its size", "size")

    @classmethod
    def with_defaults(cls, section: Section) -> Section:
        return cls.unless_set(section, corridor=_CORRIDOR, pictures=(_PICTURES,))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        self.refuse_a_score(spec)
        return MazeSpec(road=True, difficulty=spec.difficulty.with_no_peers(), seed=spec.seed)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        facts = task.facts | {"floors": "exempt"}
        return replace(task, instruction=labels["road"], facts=facts)

    def example(self, labels: Words) -> Self:
        return self
