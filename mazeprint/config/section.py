"""A section: a run of mazes with the same settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from mazeprint.config import values
from mazeprint.config.difficulty import Ramp, Require, Share
from mazeprint.config.fields import (
    SCALAR,
    Context,
    File,
    Model,
    OneOrMore,
    Parsed,
    Text,
    length,
    named,
    one_of,
    whole,
    whole_among,
)
from mazeprint.config.gates import CENTER, Pictures, Place, Places
from mazeprint.config.lessons import Quiz, Trail
from mazeprint.support.errors import plural, quoted

MAX_MAZES = 5_000
MAX_SHAPE_LETTERS = 40


@dataclass(frozen=True)
class Shape:
    kind: Literal["name", "tiles", "picture", "text"]
    value: str  # The name, the file's path, or the words.

    def __str__(self) -> str:
        return self.value if self.kind in ("name", "text") else Path(self.value).name


def _shape(value: Any, context: Context) -> Shape:
    if isinstance(value, dict):
        words = values.text(value.get("text") or "")
        if set(value) != {"text"} or not 0 < len(words) <= MAX_SHAPE_LETTERS:
            raise ValueError(f"write words as {{text: LOVE}}, in 1 to {MAX_SHAPE_LETTERS} letters.")
        return Shape("text", words)
    if "." in (typed := values.text(value)):
        return Shape(
            "tiles" if typed.lower().endswith(".txt") else "picture", str(context.file(value))
        )
    return Shape("name", values.choice(value, context.names["shapes"]))


_WORDS = {"type": "object", "properties": {"text": SCALAR | {"description": "Words to fill."}}}
_SHAPE = {"anyOf": [{"table": "shapes"}, {"type": "string"}, _WORDS]}


class Section(Model):
    """A run of mazes with the same settings."""

    title: Text = Field("", description="The section's heading.")
    count: Annotated[int, whole(1, MAX_MAZES)] = Field(1, description="How many mazes.")
    caption: Annotated[tuple[Text, ...], OneOrMore()] = Field(
        ("",), description="A line printed with each maze. A list takes turns."
    )
    pictures: Annotated[tuple[Pictures, ...], OneOrMore(may_be_empty=True)] = Field(
        (), description="Pictures at the gates. Lists take turns; none prints no pictures."
    )
    shape: Annotated[
        tuple[
            Annotated[Shape, Parsed(_shape, _SHAPE)],
            ...,
        ],
        OneOrMore(),
    ] = Field(
        (Shape("name", "rectangle"),),
        description="A name, picture, SVG or tile file, or {text: LOVE}. A list takes turns.",
    )
    grid: Annotated[tuple[Annotated[str, named("grids")], ...], OneOrMore()] = Field(
        ("square",), description="The pattern of the cells. A list takes turns."
    )
    algorithm: Annotated[str, named("algorithms")] = Field(
        "runs", description="How the maze is carved, which sets its texture."
    )
    size: (
        Annotated[values.Size, Parsed(lambda v, _: values.size(v), {"type": ["string", "integer"]})]
        | None
    ) = Field(None, description="Columns x rows, or 20 for 20x20. Left out: set by the difficulty.")
    corridor: Annotated[float, length(0, 720)] = Field(
        0, description="The least printed width of a corridor, such as 8mm."
    )
    difficulty: Ramp = Field(
        Ramp.model_construct(start="medium"),
        description="beginner, easy, medium, hard or expert; a score; or {from: easy, to: hard}.",
    )
    require: Require = Field(Require.model_construct(), description="Minimums on any metric.")
    entrances: Places = Field(
        (Place.model_construct(),), description="A count, or a list of places."
    )
    exits: Places = Field((Place.model_construct(),), description="A count, or a list of places.")
    connect: Annotated[str, one_of(["one", "all"])] = Field(
        "one", description="one: a single entrance reaches a single exit. all: every gate connects."
    )
    loops: Share = Field(0, description="The share of dead ends that are opened into loops.")
    per_page: Annotated[int, whole_among(1, 2, 4, 6)] = Field(1, description="Mazes to a page.")
    reroll: Annotated[
        tuple[Annotated[int, whole(1, MAX_MAZES)], ...], OneOrMore(may_be_empty=True)
    ] = Field(
        (), description="Places in this section that get another maze. List one twice for a third."
    )
    file: File | None = Field(None, description="A finished tile maze, printed as it is.")
    quiz: Annotated[tuple[Quiz, ...], OneOrMore()] = Field(
        (), description="Questions whose answers are at the exits: written out, or arithmetic."
    )
    trail: Annotated[tuple[Trail, ...], OneOrMore()] = Field(
        (),
        description="A phrase or {from: 2, step: 2} along the solution. A list takes turns.",
    )

    @property
    def sums(self) -> list[tuple[Quiz, int]]:
        """Every different question that the quiz's arithmetic gives."""
        pairs = [(quiz, n) for quiz in self.quiz if quiz.operation for n in quiz.numbers]
        return list(
            {(q.times, q.plus, q.minus, q.divided_by, n): (q, n) for q, n in pairs}.values()
        )

    def with_quiz_defaults(self) -> Self:
        """A written quiz has a maze for each question, and arithmetic offers three answers."""
        if self.quiz and not self.quiz[0].operation:
            return self.model_copy(update={"count": len(self.quiz)})
        if self.quiz and len(self.exits) == 1:
            return self.model_copy(update={"exits": (Place.model_construct(),) * 3})
        return self

    @model_validator(mode="after")
    def _lesson_fits(self) -> Self:
        given, written = self.model_fields_set, [q for q in self.quiz if not q.operation]
        if (self.quiz or self.trail) and self.connect == "all":
            raise ValueError('a quiz or a trail needs a single way through. Remove "connect".')
        if self.trail and self.loops:
            raise ValueError('a trail needs a single way through. Remove "loops".')
        if not self.quiz:
            return self
        if any(shape.kind == "tiles" for shape in self.shape):
            raise ValueError("a quiz sets the exits, and so does a tile file. Use another shape.")
        if 0 < len(written) < len(self.quiz):
            raise ValueError(
                "written questions and arithmetic need a section each. Split this one."
            )
        most = len(written or self.sums)
        if "count" in given and (self.count > most or self.count < len(written)):
            raise ValueError(
                f"count is {self.count}, but the quiz has {plural(most, 'question')}. Change one."
            )
        answers = {1 + len(quiz.wrong) for quiz in written} or {max(2, len(self.exits))}
        if "exits" in given and (
            answers != {len(self.exits)} or any(p.label or p.at == CENTER for p in self.exits)
        ):
            raise ValueError('a quiz needs an exit in the outline for each answer. Remove "exits".')
        return self

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        given = self.model_fields_set
        count = self.with_quiz_defaults().count
        if max(self.reroll, default=0) > count:
            raise ValueError(f"reroll counts within this section. Use a place from 1 to {count}.")
        free = {"file", "title", "caption", "pictures", "per_page", "corridor", "trail"} | (
            {"count"} if self.count == 1 else set()
        )
        if self.file and (extra := sorted(given - free)):
            raise ValueError(
                f'a "file" is printed once, as it is. Remove {", ".join(map(quoted, extra))}, '
                'or give the file as "shape" to carve new mazes in its outline.'
            )
        if any(shape.kind == "tiles" for shape in self.shape):
            fixed = given & {"size", "entrances", "exits"}
            if "grid" in given and self.grid != ("tiles",):
                fixed.add("grid")
            if fixed and all(shape.kind == "tiles" for shape in self.shape):
                names = ", ".join(map(quoted, sorted(fixed)))
                raise ValueError(f"a tile file sets its own grid, size and gates. Remove {names}.")
        on_tiles = "tiles" in self.grid or any(shape.kind == "tiles" for shape in self.shape)
        if on_tiles and (self.algorithm != "runs" or self.loops):
            raise ValueError('tile mazes take no "algorithm" or "loops". Use another grid.')
        if sum(place.at == CENTER for place in self.entrances + self.exits) > 1:
            raise ValueError("only one gate can be at the center. Move the others.")
        for gates in self.entrances, self.exits:
            labels = [place.label for place in gates if place.label]
            if len(set(labels)) < len(labels):
                raise ValueError("two gates have the same label. Give each its own.")
        return self
