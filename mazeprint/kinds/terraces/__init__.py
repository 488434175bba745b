"""`terraces:` is a maze of walkways and stairs, seen from above at an angle."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field

from mazeprint.config.design import WALLS
from mazeprint.config.fields import ManyOrNone, one_of
from mazeprint.config.section import Section
from mazeprint.config.values import OFF, ON, POINTS_PER, Size
from mazeprint.grids.catalogue import SQUARE
from mazeprint.kinds.rules.stored import refusing_damage
from mazeprint.kinds.terraces.draw import TerracesDrawer
from mazeprint.kinds.terraces.draw.looks import LOOKS
from mazeprint.kinds.terraces.make import TerracesMaker
from mazeprint.kinds.terraces.make.boxes import LEAST_SIDE, MOST_SIDE
from mazeprint.kinds.terraces.prove import TerracesProof
from mazeprint.kinds.terraces.stored import Terraces
from mazeprint.kinds.terraces.walkways import Walkways
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Facts, Kind, MazeCommand, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Task
from mazeprint.support.errors import Refusal

ANY_LOOK = "true"
_USUAL_LOOK = "castle"
_LEAST_CORRIDOR = 3.6 * POINTS_PER["mm"]  # Of which a walkway leaves 2.5 mm clear.
_SWITCHES = dict.fromkeys(OFF, "none") | dict.fromkeys(ON, ANY_LOOK)


def _with_switch_read(value: object) -> object:
    """Turn each word for on into `true`, and each for off into `none`."""
    return _SWITCHES.get(str(value).lower(), value)


class TerracesKind(Kind[str]):
    """Terraces in the look of this name, which is only printed."""

    key = "terraces"
    sample: ClassVar = {"terraces": "castle", "size": "22x22"}
    setting = (
        Annotated[
            ManyOrNone[Annotated[str, one_of([*LOOKS, ANY_LOOK])]],
            BeforeValidator(_with_switch_read),
        ],
        Field(
            (),
            description="Walkways and stairs in three dimensions: castle, temple, ice or "
            "moon-base. A list takes turns.",
        ),
    )
    maker = TerracesMaker
    drawer = TerracesDrawer()
    proof = TerracesProof
    ways = WALLS
    example_size = Size(15, 15)
    looks = tuple(LOOKS)
    has_text_form = False
    takes_skins = False

    @staticmethod
    def apply_flags(command: MazeCommand) -> None:
        """Read --terraces as a list, if it has commas."""
        if "," in command.flags.get("terraces", ""):
            command.section["terraces"] = command.flags["terraces"].split(",")

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section sets a grid, loops, or the number or place of gates."""
        cls.refuse_keys(section, "has its own grid and one way through", "grid", "connect", "loops")
        for key in "entrances", "exits":
            if [gate.at for gate in getattr(section, key)] != [None]:
                raise ValueError(f'"terraces" places its one start and finish. Remove "{key}".')

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Return the section's looks, with the usual one for `true`."""
        return [cls(_USUAL_LOOK if name == ANY_LOOK else name) for name in cls.entries(section)]

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        return []

    @classmethod
    def locked_setting(cls, section: Section) -> Any:
        """Return the same for every look, so that a lock keeps the maze when that changes."""
        return True

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return the spec with the maker and no look. Refuse a shape or size that cannot be had."""
        shape, size = spec.shape, spec.size
        if shape.is_art or shape.tiles or shape.form == "text":
            what = '"art"' if shape.is_art else "a tile file" if shape.tiles else "words"
            raise Refusal(self.key, f"cannot fill {what}. Use a plain shape, such as heart.")
        if size and not LEAST_SIDE <= min(size) <= max(size) <= MOST_SIDE:
            fitting = Size(*(min(MOST_SIDE, max(LEAST_SIDE, side)) for side in size))
            message = f"terraces take {LEAST_SIDE} to {MOST_SIDE} corridors a side."
            raise Refusal("size", f'{message} Use "size: {fitting}", or remove it.')
        return replace(spec, grid=SQUARE, loops=0, maker=TerracesMaker(True))

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add the instruction, the least corridor, and the look's name for the drawer."""
        words = labels["terraces"]
        return replace(task, instruction=words, least_corridor=_LEAST_CORRIDOR, extra=self.value)

    def example(self, labels: Words) -> Self:
        return self

    @property
    def example_identity(self) -> Hashable:
        """Return the same for every look, since one example explains them all."""
        return self.key

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Return the marks as they are, but refuse terraces from a lock that do not fit."""
        with refusing_damage(self.key):
            Terraces.of(maze).require_fit(maze)
        return marks

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the look, and the middle line of each walkway and stair, to the report."""
        walkways = Walkways.of(puzzle.maze)
        own: dict[str, Any] = {"look": self.value, "walkways": [], "stairs": []}
        for pair in puzzle.maze.passages.tolist():
            line = list(map(point, walkways.middle_line(pair)))
            own["stairs" if walkways.climb(*pair) else "walkways"].append(line)
        return facts | {"terraces": own}
