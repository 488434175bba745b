"""`reveal:` hides a picture, which appears when the solution is shaded."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field

from mazeprint.config import values
from mazeprint.config.difficulty import LEVELS, SizeRamp
from mazeprint.config.fields import SCALAR, Context, OneOrMore, Parsed
from mazeprint.config.gates import picture_choice
from mazeprint.config.labels import fill_in
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice, words_choice
from mazeprint.config.values import Size
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.hidden_picture import BLOCK, check_space
from mazeprint.puzzles.kinds.kind import Words
from mazeprint.puzzles.kinds.pictured import PicturedKind
from mazeprint.puzzles.printed import Marks, Task
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import level_of, score_with_level
from mazeprint.shapes.art.library import name_in
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Fix, Refusal

_EXAMPLE = Shape("name", "heart")  # Not from the library, which would need its notice.


def _hidden(value: Any, context: Context) -> ShapeChoice:
    if isinstance(value, dict) and "text" in value:
        return words_choice(value)
    if isinstance(value, dict) and set(value) != {"art"}:
        raise ValueError("write a picture's name or file, or words as {text: HI}.")
    typed = values.text(value["art"] if isinstance(value, dict) else value)
    advice = (
        f'See "mazeprint list reveal". For its letters, write {{text: {typed}}} or use '
        "--reveal-text."
    )
    known = context.vocabulary("pictures").find(typed) or context.vocabulary("reveal").find(typed)
    picture = known or picture_choice(typed, context, advice)
    return ShapeChoice("own art" if isinstance(picture, Path) else "art", str(picture))


_WORDS = {"type": "object", "properties": {"text": SCALAR | {"description": "Words to hide."}}}
_HIDDEN = Parsed(_hidden, {"anyOf": [{"table": "reveal"}, {"type": "string"}, _WORDS]})


class RevealKind(PicturedKind):
    key = "reveal"
    setting = (
        Annotated[tuple[Annotated[ShapeChoice, _HIDDEN], ...], OneOrMore()],
        Field(
            (),
            description="A picture that shading the solution draws: a name, an emoji, a file or "
            "{text: HI}. A list takes turns, and with no count gives one maze each.",
        ),
    )
    storage = "picture", tuple[str, ...]

    @classmethod
    def stored(cls, maze: FinishedMaze) -> list[str]:
        return list(maze.picture)  # The format has this key in every maze.

    @classmethod
    def restored(cls, maze: FinishedMaze, stored: tuple[str, ...]) -> FinishedMaze:
        return replace(maze, picture=stored)

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        return [_own_name(choice) for choice in cls.entries(section)]

    @classmethod
    def check(cls, section: Section) -> None:
        cls.refuse_carving_keys(section, "carves a rectangle around its picture")
        if isinstance(section.size, SizeRamp):
            raise ValueError('"reveal" takes one size. For a ramp, use "difficulty".')

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        return [cls(Shape.read(choice)) for choice in cls.entries(section)]

    def personal(self, fill: Filler) -> Self:
        return type(self)(self.value.personal(fill, self.key))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        self.refuse_a_score(spec)
        if spec.size and any(side % BLOCK for side in spec.size):
            even = Size(*(side + side % BLOCK for side in spec.size))
            message = f"a hidden picture needs even numbers of cells, and this has {spec.size}."
            raise Refusal("size", message, Fix("size", (str(even), "auto")))
        return MazeSpec(
            reveal=self.value,
            size=spec.size,
            fills=spec.fills,
            difficulty=spec.difficulty.with_no_peers(),
            seed=spec.seed,
        )

    def check_size(self, spec: MazeSpec) -> None:
        check_space(spec)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        return replace(task, instruction=labels["reveal"])

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        shape = self.value
        name = shape.path.stem if shape.path else shape.value
        if shape.form == "art":
            name = name_in(labels["picture_names"], shape.value)
        answers = () if shape == _EXAMPLE else (fill_in(labels["answer"], answer=name),)
        return replace(marks, answers=answers)

    def doubt(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        asked, found = spec.difficulty.level, level_of(score)
        if spec.difficulty.is_open or LEVELS.index(found) - LEVELS.index(asked) < 2:
            return None
        return (
            f'a hidden picture has a long solution at any level. "{asked}" only makes the picture '
            f"coarser, and this one scores {score_with_level(score)}."
        )

    def example(self, labels: Words) -> Self:
        return type(self)(_EXAMPLE)


def _own_name(choice: ShapeChoice) -> str:
    """What the key will print of the user's own."""
    if choice.is_file:
        return Path(choice.value).stem
    return choice.value if choice.form == "text" else ""
