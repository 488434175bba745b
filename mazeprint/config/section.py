"""A section: a run of mazes with the same settings. Each kind of puzzle adds its own key."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from mazeprint.config import fields
from mazeprint.config.design import PageList, Style, ThemeChoice
from mazeprint.config.difficulty import Level, OneSize, Ramp, Require, Share, SizeChoice
from mazeprint.config.fields import GridName, Length, Many, ManyOrNone, Model, Text
from mazeprint.config.gates import CENTER, PicturePair, Pictures, Place, Places
from mazeprint.config.shape_choice import ShapeChoice, ShapeSetting
from mazeprint.support.errors import plural, quoted

MAX_MAZES = 5_000
MAX_STEPS = 20

MazeNumber = Annotated[int, fields.whole(1, MAX_MAZES)]
_Rerolls = Annotated[int, fields.whole(0, MAX_MAZES)]
_Steps = Annotated[int, fields.whole(0, MAX_STEPS)]
Id = Annotated[Text, AfterValidator(str.strip), AfterValidator(str.lower)]


def _none_as_empty_mapping(value: Any) -> Any:
    return {} if isinstance(value, str) and value.lower() == "none" else value


class MazeEntry(Model):
    """One maze of a section. What it leaves out is as in the section."""

    id: Id = Field("", description="What the lock knows this entry by.")
    shape: ShapeSetting | None = Field(None, description="This maze's shape.")
    caption: Text | None = Field(None, description="This maze's caption.")
    pictures: Annotated[PicturePair, BeforeValidator(_none_as_empty_mapping)] | None = Field(
        None, description="This maze's start and finish, or none."
    )
    grid: GridName | None = Field(None, description="This maze's grid.")
    size: OneSize | None = Field(None, description="This maze's columns x rows.")
    difficulty: Level | None = Field(None, description="This maze's level or score.")
    reroll: _Rerolls = Field(
        0, description="1 gives this entry another maze, 2 a third, and so on."
    )


class Nudge(Model):
    """A change to one maze, which leaves the others as they are."""

    maze: MazeNumber = Field(description="Its place in the section.")
    pupil: Text = Field("", description="Whose maze it is. Left out: every pupil's.")
    easier: _Steps = Field(0, description="Steps down. Each is a level, or 10 points of a score.")
    harder: _Steps = Field(0, description="Steps up.")
    reroll: _Rerolls = Field(0, description="1 gives another maze, 2 a third, and so on.")

    @property
    def steps(self) -> int:
        """How many steps harder the maze gets. It is negative for an easier one."""
        return self.harder - self.easier


def _refuse_a_bare_value_for_mazes(value: Any) -> Any:
    if not isinstance(value, list | tuple | dict):
        raise ValueError(
            'this lists each maze, such as [{shape: cat}]. For a number of them, write "count".'
        )
    return value


class Section(Model):
    """A run of mazes with the same settings."""

    title: Text = Field("", description="The section's heading.")
    id: Id = Field("", description="What the lock knows this section by, whatever else changes.")
    seed: Text | None = Field(
        None, description="Any text. With it, a new title keeps the mazes. Left out: the title."
    )
    count: Annotated[int, fields.whole(1, MAX_MAZES)] = Field(1, description="How many mazes.")
    mazes: Annotated[Many[MazeEntry], BeforeValidator(_refuse_a_bare_value_for_mazes)] = Field(
        (), description="An entry for each maze, in place of count. A maze moves with its entry."
    )
    theme: ThemeChoice | None = Field(
        None, description="This section's theme, or none. Left out: the book's."
    )
    style: Style = Field(Style.model_construct(), description="Overrides the book's, key by key.")
    caption: Many[Text] = Field(
        ("",), description="A line printed with each maze. A list takes turns."
    )
    pictures: ManyOrNone[Pictures] = Field(
        (), description="Pictures at the gates. Lists take turns; none prints no pictures."
    )
    shape: Many[ShapeSetting] = Field(
        (ShapeChoice("name", "rectangle"),),
        description="A name, picture, SVG or tile file, {text: LOVE}, or {art: owl}. "
        "A list takes turns.",
    )
    grid: Many[GridName] = Field(
        ("square",),
        description="The pattern of the cells. A list takes turns. "
        "Left out: square, or for art, what suits it.",
    )
    algorithm: Many[Annotated[str, fields.named("algorithms")]] = Field(
        ("runs",), description="How the maze is carved, which sets its texture. A list takes turns."
    )
    size: SizeChoice = Field(
        None,
        description="Columns x rows, or 20 for 20x20; a ramp such as {from: 8, to: 20}; "
        "fill: all that the page holds; auto: set by the difficulty and the page.",
    )
    corridor: Length = Field(0, description="The least printed width of a corridor, such as 8mm.")
    difficulty: Ramp = Field(
        Ramp.model_construct(start="medium"),
        description="beginner, easy, medium, hard or expert; a score; or {from: easy, to: hard}.",
    )
    require: Require = Field(Require.model_construct(), description="Minimums on any metric.")
    entrances: Places = Field(
        (Place.model_construct(),), description="A count, or a list of places."
    )
    exits: Places = Field((Place.model_construct(),), description="A count, or a list of places.")
    connect: Annotated[str, fields.one_of(["one", "all"])] = Field(
        "one", description="one: a single entrance reaches a single exit. all: every gate connects."
    )
    loops: Share = Field(0, description="The share of dead ends that are opened into loops.")
    per_page: Annotated[int, fields.whole_among(1, 2, 4, 6)] = Field(
        1, description="Mazes to a page."
    )
    reroll: ManyOrNone[MazeNumber] = Field(
        (), description="Places in this section that get another maze. List one twice for a third."
    )
    nudge: ManyOrNone[Nudge] = Field(
        (), description="Makes single mazes easier or harder, or replaces one pupil's."
    )
    insert: PageList = Field(
        (), description="Pages in place of mazes, as in front. It stands alone in its section."
    )

    @property
    def shapes(self) -> list[ShapeChoice]:
        """All the shapes that the section names: its own, and those of its entries."""
        return [*self.shape, *(entry.shape for entry in self.mazes if entry.shape)]

    @property
    def grids(self) -> list[str]:
        """All the grids that the section names: its own, and those of its entries."""
        return [*self.grid, *(entry.grid for entry in self.mazes if entry.grid)]

    @property
    def gate_pictures(self) -> set[str | Path]:
        """All the pictures that the section names for its gates: its own, and its entries'."""
        pairs = [entry.pictures for entry in self.mazes if entry.pictures]
        of_entries = {picture for pair in pairs for picture in (pair.start, pair.finish) if picture}
        return of_entries.union(*(pair.start + pair.finish for pair in self.pictures))

    @property
    def has_art(self) -> bool:
        return any(shape.is_art for shape in self.shapes)

    @property
    def leaves_grid_to_art(self) -> bool:
        """Whether the section has art for a shape and names no grid, so the art chooses one."""
        return "grid" not in self.model_fields_set and any(shape.is_art for shape in self.shape)

    @model_validator(mode="before")
    @classmethod
    def _refuse_insert_that_is_empty_or_not_alone(cls, value: Any) -> Any:
        if not isinstance(value, dict) or "insert" not in value:
            return value
        if others := [key for key in value if key != "insert" and value[key] is not None]:
            raise ValueError(
                f'"insert" stands alone between sections. Indent {quoted(others[0])} under it, '
                'or start another section with "-".'
            )
        if not value["insert"] or str(value["insert"]).lower() == "none":
            raise ValueError('"insert" names no page. Give a file or a text, or remove it.')
        return value

    @model_validator(mode="after")
    def _set_count(self) -> Self:
        """Set `count` from `mazes`, or to 0 for an insert, and refuse keys that disagree."""
        if self.insert:
            return self.model_copy(update={"count": 0})
        if not self.mazes:
            return self
        if self.reroll:
            raise ValueError('with "mazes", write "reroll: 1" in the entry, so that it moves too.')
        if "count" in self.model_fields_set and self.count != len(self.mazes):
            listed = plural(len(self.mazes), "maze")
            raise ValueError(f'count is {self.count}, but "mazes" lists {listed}. Remove "count".')
        return self.model_copy(update={"count": len(self.mazes)})

    @model_validator(mode="after")
    def _refuse_corridor_under_style(self) -> Self:
        if "corridor" in self.style.model_fields_set:
            raise ValueError('in a section, "corridor" stands beside "style". Move it out.')
        return self

    @model_validator(mode="after")
    def _refuse_gates_that_share_center_or_label(self) -> Self:
        if sum(place.at == CENTER for place in self.entrances + self.exits) > 1:
            raise ValueError("only one gate can be at the center. Move the others.")
        for gates in self.entrances, self.exits:
            labels = [place.label for place in gates if place.label]
            if len(set(labels)) < len(labels):
                raise ValueError("two gates have the same label. Give each its own.")
        return self
