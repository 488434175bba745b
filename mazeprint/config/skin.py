"""A skin's data file: the form in which a maze is drawn, with its colours and its pictures."""

from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from mazeprint.config import fields, values
from mazeprint.config.design import PATHS, WALLS
from mazeprint.config.fields import Color, Many, Model
from mazeprint.config.gates import PictureName, PictureNames

_DARKEST_FLOOR = 0.8  # Luminance, from 0 to 1, like the next.
_PALEST_EDGE = 0.27


class Build(NamedTuple):
    """How much of each cell the skins on walls, or those on paths, leave to a pencil."""

    ways: str
    clear: float  # The width of a way, in cells.
    clear_with_no_skin: float
    pitch: float  # A cell's side, as a multiple of the corridor that was promised.
    overhang: float  # Cells by which its drawing reaches beyond the maze's outline.

    @property
    def narrowing(self) -> float:
        """Return the width of a way, as a share of that in the same maze with no skin."""
        return self.clear / self.clear_with_no_skin


ON_WALLS = Build(WALLS, clear=0.59, clear_with_no_skin=0.895, pitch=1.52, overhang=0.22)
ON_PATHS = Build(PATHS, clear=0.56, clear_with_no_skin=0.7, pitch=1.25, overhang=0.3)
FORMS = {
    **dict.fromkeys(["hedge", "stone", "ice"], ON_WALLS),
    **dict.fromkeys(["burrow", "street", "river", "rails", "pipes"], ON_PATHS),
}


def _refuse_too_dark_for_a_floor(color: values.Color) -> values.Color:
    if values.luminance(color) < _DARKEST_FLOOR:
        raise ValueError('this is too dark for a pencil. Use a pale one, such as "#f6ecd0".')
    return color


def _refuse_too_pale_for_an_edge(color: values.Color) -> values.Color:
    if values.luminance(color) > _PALEST_EDGE:
        raise ValueError('this is too pale for an edge. Use a dark one, such as "#203020".')
    return color


class SkinColors(Model):
    """A skin's colours."""

    floor: Annotated[Color, AfterValidator(_refuse_too_dark_for_a_floor)]
    edge: Annotated[Color, AfterValidator(_refuse_too_pale_for_an_edge)]
    body: Color  # The top of a wall, or the ground beside a path.
    shade: Color  # The face of a wall, or the bank of a path.
    details: Many[Color]


class Skin(Model):
    """A skin."""

    form: Annotated[str, fields.one_of(FORMS)]
    colors: SkinColors
    start: PictureName | None = None  # These two, for a maze that has no story.
    finish: PictureName | None = None
    finds: PictureNames = Field(())  # For dead ends.

    @model_validator(mode="after")
    def _refuse_finds_on_walls(self) -> Self:
        if self.finds and self.build.ways == WALLS:
            raise ValueError(f'"{self.form}" has no room in its dead ends. Remove "finds".')
        return self

    @property
    def build(self) -> Build:
        return FORMS[self.form]
