"""A section: a run of mazes with the same settings. Each kind of puzzle adds its own key."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from mazeprint.config import values
from mazeprint.config.difficulty import Ramp, Require, Share
from mazeprint.config.fields import (
    SCALAR,
    Context,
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
from mazeprint.config.masks import is_mask, is_typed_shape
from mazeprint.config.sizes import SizeChoice
from mazeprint.support.errors import quoted

MAX_MAZES = 5_000
MAX_SHAPE_LETTERS = 40

# A "picture" is a file whose outline is filled. The maze runs through "own art", also a file.
ShapeForm = Literal["name", "text", "picture", "tiles", "art", "own art"]
ART_FORMS = "art", "own art"


@dataclass(frozen=True)
class ShapeChoice:
    """A shape as the config names it."""

    form: ShapeForm
    value: str  # The name, the file's path, or the words.

    @property
    def is_file(self) -> bool:
        return self.form in ("picture", "tiles", "own art")

    @property
    def is_art(self) -> bool:
        return self.form in ART_FORMS


def _shape(value: Any, context: Context) -> ShapeChoice:
    if isinstance(value, dict) and "art" in value:
        return _art(value, context)
    if isinstance(value, dict) and "text" not in value:
        raise ValueError("write a picture as {art: owl}, or words as {text: LOVE}.")
    if isinstance(value, dict):
        words = values.text(value.get("text") or "")
        if set(value) != {"text"} or not 0 < len(words) <= MAX_SHAPE_LETTERS:
            raise ValueError(f"write words as {{text: LOVE}}, in 1 to {MAX_SHAPE_LETTERS} letters.")
        return ShapeChoice("text", words)
    if "." in (typed := values.text(value)):
        path = context.file(value)
        return ShapeChoice(
            "tiles" if is_typed_shape(path) and not is_mask(path) else "picture", str(path)
        )
    shapes = context.vocabulary("shapes")
    if (name := shapes.find(typed)) is None:
        if hint := shapes.hint(typed):
            raise ValueError(f"{quoted(typed)} is unknown. {hint}")
        raise ValueError(
            f"{quoted(typed)} is no built-in shape. For its letters, write "
            f"{{text: {quoted(typed)[1:-1]}}} or use --text. Or name a picture file, or see "
            '"mazeprint list shapes".'
        )
    return ShapeChoice("name", name)


def _art(settings: dict[Any, Any], context: Context) -> ShapeChoice:
    if len(settings) > 1 or isinstance(settings["art"], list | dict | None):
        raise ValueError("write {art: owl}, or for several pictures [{art: owl}, {art: fox}].")
    if "." in (typed := values.text(settings["art"])):
        return ShapeChoice("own art", str(context.file(typed)))
    art = context.vocabulary("art")
    if name := art.find(typed):
        return ShapeChoice("art", name)
    advice = 'See "mazeprint list art", or name a picture file.'
    if too_fine := context.vocabulary("pictures").find(typed):
        cause = 'makes no good maze, and serves only under "pictures"'
        raise ValueError(f"{quoted(too_fine)} {cause}. {advice}")
    raise ValueError(f"{quoted(typed)} is not in the library. {art.hint(typed) or advice}")


_ART = {"anyOf": [{"table": "art"}, {"type": "string"}], "description": "A picture to run through."}
_WORDS_OR_ART = {
    "type": "object",
    "properties": {"text": SCALAR | {"description": "Words to fill."}, "art": _ART},
}
_SHAPE = {"anyOf": [{"table": "shapes"}, {"type": "string"}, _WORDS_OR_ART]}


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
            Annotated[ShapeChoice, Parsed(_shape, _SHAPE)],
            ...,
        ],
        OneOrMore(),
    ] = Field(
        (ShapeChoice("name", "rectangle"),),
        description="A name, picture, SVG or tile file, {text: LOVE}, or {art: owl}. "
        "A list takes turns.",
    )
    grid: Annotated[tuple[Annotated[str, named("grids")], ...], OneOrMore()] = Field(
        ("square",),
        description="The pattern of the cells. A list takes turns. "
        "Left out: square, or for art, what suits it.",
    )
    algorithm: Annotated[tuple[Annotated[str, named("algorithms")], ...], OneOrMore()] = Field(
        ("runs",), description="How the maze is carved, which sets its texture. A list takes turns."
    )
    size: SizeChoice = Field(
        None,
        description="Columns x rows, or 20 for 20x20; a ramp such as {from: 8, to: 20}; "
        "fill: all that the page holds; auto: set by the difficulty and the page.",
    )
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

    @property
    def has_art(self) -> bool:
        return any(shape.is_art for shape in self.shape)

    @property
    def leaves_grid_to_art(self) -> bool:
        return "grid" not in self.model_fields_set and self.has_art

    @model_validator(mode="after")
    def _gates_differ(self) -> Self:
        if sum(place.at == CENTER for place in self.entrances + self.exits) > 1:
            raise ValueError("only one gate can be at the center. Move the others.")
        for gates in self.entrances, self.exits:
            labels = [place.label for place in gates if place.label]
            if len(set(labels)) < len(labels):
                raise ValueError("two gates have the same label. Give each its own.")
        return self
