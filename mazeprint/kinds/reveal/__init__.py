"""`reveal:` hides a picture, which appears when the solution is shaded."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from mazeprint.config import values
from mazeprint.config.difficulty import LEVELS, SizeRamp
from mazeprint.config.fields import SCALAR, Context, Many, Parsed
from mazeprint.config.gates import parse_picture
from mazeprint.config.labels import fill_in
from mazeprint.config.pupil import Filler
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice, parse_text_shape
from mazeprint.config.values import Size, Vocabulary, plain_word
from mazeprint.kinds.pictured import PicturedKind
from mazeprint.kinds.reveal.draw import RevealDrawer
from mazeprint.kinds.reveal.make import HiddenPicture, RevealMaker
from mazeprint.kinds.reveal.make.picture import BLOCK, block_pattern, check_space
from mazeprint.kinds.reveal.prove import RevealProof
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import CARVING_KEYS, Facts, MazeCommand, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Task
from mazeprint.score.metrics import level_of
from mazeprint.score.scale import USUAL_SCALE
from mazeprint.shapes.art.library import all_pictures, bundled_csv_rows, picture_names
from mazeprint.shapes.shape import Shape
from mazeprint.support.bitmaps import Mask
from mazeprint.support.errors import Fix, MazeprintError, Problem, Refusal

_MOST_LETTERS_UPRIGHT = 5  # In a word. A longer one is hidden on a landscape page.
_WORDS = {"type": "object", "properties": {"text": SCALAR | {"description": "Words to hide."}}}


def _parse_hidden(value: Any, context: Context) -> ShapeChoice:
    """Read one entry under `reveal`: a picture's name or file, or words as {text: HI}."""
    if isinstance(value, dict) and "text" in value:
        return parse_text_shape(value)
    if isinstance(value, dict) and set(value) != {"art"}:
        raise ValueError("write a picture's name or file, or words as {text: HI}.")
    typed = values.text(value["art"] if isinstance(value, dict) else value)
    advice = (
        f'See "mazeprint list reveal". For its letters, write {{text: {typed}}} or use '
        "--reveal-text."
    )
    known = context.vocabulary("pictures").find(typed) or context.vocabulary("reveal").find(typed)
    return shape_choice_of(known or parse_picture(typed, context, advice))


def shape_choice_of(picture: str | Path) -> ShapeChoice:
    return ShapeChoice("own art" if isinstance(picture, Path) else "art", str(picture))


_HIDDEN = Parsed(_parse_hidden, {"anyOf": [{"table": "reveal"}, {"type": "string"}, _WORDS]})
HiddenChoice = Annotated[ShapeChoice, _HIDDEN]


def apply_reveal_flags(command: MazeCommand) -> None:
    """Write a list of pictures, or the words of --reveal-text, into the section."""
    pictures, words = command.flags.get("reveal"), command.flags.get("reveal_text")
    if pictures and "," in pictures and not Path(pictures).is_file():
        command.section["reveal"] = pictures.split(",")
    if words is None:
        return
    if pictures is not None:
        raise MazeprintError(Problem("--reveal and --reveal-text differ. Remove one of them."))
    command.section["reveal"] = {"text": words}
    if any(len(word) > _MOST_LETTERS_UPRIGHT for word in words.split()):
        command.prefer_landscape()


@cache
def reveal_names() -> Vocabulary:
    """Return the library's pictures that show well when hidden, by name in any language."""
    rows = bundled_csv_rows("reveal.csv")
    translated = {plain_word(word): row["name"] for row in rows[::-1] for word in row.values()}
    return Vocabulary([row["name"] for row in rows], {**translated, **picture_names().aliases})


def picture_name_in(language: str, name: str) -> str:
    """Return a library picture's name in this language, or its emoji if that is not known."""
    own = next((row for row in bundled_csv_rows("reveal.csv") if row["name"] == name), {})
    english = name.replace("-", " ").capitalize() if language == "en" else ""
    return own.get(language) or english or all_pictures()[name].emoji or name


_EXAMPLE = Shape("name", "heart")  # Not from the library, which would need its notice.
_PREVIEW_BLOCKS = Size(28, 28)


class RevealKind(PicturedKind):
    """A maze whose solution fills a hidden picture or some words."""

    key = "reveal"
    sample: ClassVar = {"reveal": "cat", "size": 48}
    setting = (
        Many[HiddenChoice],
        Field(
            (),
            description="A picture that shading the solution draws: a name, an emoji, a file or "
            "{text: HI}. A list takes turns, and with no count gives one maze each.",
        ),
    )
    maker = RevealMaker
    drawer = RevealDrawer()
    proof = RevealProof
    apply_flags = staticmethod(apply_reveal_flags)
    usual_facts: ClassVar = {"picture": None}

    @classmethod
    def check(cls, section: Section) -> None:
        """Raise ValueError if the section has a ramp of sizes, or any key for carving a maze."""
        cls.refuse_keys(section, "carves a rectangle around its picture", *CARVING_KEYS)
        if isinstance(section.size, SizeRamp):
            raise ValueError('"reveal" takes one size. For a ramp, use "difficulty".')

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Read the section's pictures, which its mazes take in turn."""
        return [cls(Shape.read(choice)) for choice in cls.entries(section)]

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        """Return the words or the file's name that the key prints for each picture."""
        return [_users_own_name(choice) for choice in cls.entries(section)]

    @classmethod
    def shapes(cls, section: Section) -> Sequence[ShapeChoice]:
        """Return the pictures that the section's mazes hide."""
        return cls.entries(section)

    @classmethod
    def name_tables(cls) -> Mapping[str, Collection[str]]:
        """Return the table of the library's pictures that show well when hidden."""
        return {"reveal": reveal_names()}

    @classmethod
    def preview(cls, picture: str | Path) -> Mask:
        """Return the coarse blocks that the solution would shade for this picture."""
        return block_pattern(Shape.read(shape_choice_of(picture)), _PREVIEW_BLOCKS)

    def with_pupil_name(self, fill: Filler) -> Self:
        return type(self)(self.value.with_pupil_name(fill, self.key))

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Return a spec for a rectangle that hides the picture. Refuse an odd size or a score."""
        hiding = self.spec_for_a_level(spec)
        if spec.size and any(side % BLOCK for side in spec.size):
            even = Size(*(side + side % BLOCK for side in spec.size))
            message = f"a hidden picture needs even numbers of cells, and this has {spec.size}."
            raise Refusal("size", message, Fix("size", (str(even), "auto")))
        return replace(hiding, size=spec.size, fills=spec.fills)

    def check_size(self, spec: MazeSpec) -> None:
        """Raise Refusal if the maze is too small, or the picture too thin, to show."""
        check_space(self.value, spec)

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Return the task with the instruction for revealing the hidden picture."""
        return replace(task, instruction=labels["reveal"])

    def example(self, labels: Words) -> Self:
        """Return a maze that hides a heart, for the how-to page."""
        return type(self)(_EXAMPLE)

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Add the picture's name to the key, as the answer."""
        shape = self.value
        name = shape.path.stem if shape.path else shape.value
        if shape.form == "art":
            name = picture_name_in(labels["picture_names"], shape.value)
        answers = () if shape == _EXAMPLE else (fill_in(labels["answer"], answer=name),)
        return replace(marks, answers=answers)

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """Warn if the maze scores two levels or more above the one that was asked for."""
        asked, found = spec.difficulty.level, level_of(score)
        if spec.difficulty.is_open or LEVELS.index(found) - LEVELS.index(asked) < 2:
            return None
        return (
            f'a hidden picture has a long solution at any level. "{asked}" only makes the picture '
            f"coarser, and this one scores {USUAL_SCALE.with_level(score)}."
        )

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add the hidden picture's rows of blocks to the report."""
        return facts | {"picture": list(HiddenPicture.of(puzzle.maze).rows)}


def _users_own_name(choice: ShapeChoice) -> str:
    """Return the user's words or their file's name, or "" for a picture from the library."""
    if choice.is_file:
        return Path(choice.value).stem
    return choice.value if choice.form == "text" else ""
