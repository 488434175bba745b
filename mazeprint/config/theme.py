"""A theme's data file: its palette, fonts, frame, scenery, cover and stories."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from mazeprint.config import fields, values
from mazeprint.config.design import BLACK, NO_SKIN, FontChoice, PageList, SkinChoice, Style, Ways
from mazeprint.config.fields import Color, Context, GridName, Many, ManyOrNone, Model
from mazeprint.config.gates import PictureChoice, PictureNames
from mazeprint.config.shape_choice import ShapeSetting

_DEEPEST_PAPER = 0.84  # The least of any channel, from 0 to 1.
_PALEST_DARK = 0.35  # Luminance, from 0 to 1.
ANY_LANGUAGE = ""


def _refuse_too_dark_for_paper(color: values.Color) -> values.Color:
    if min(color) < _DEEPEST_PAPER:
        raise ValueError('this is too deep for a pencil. Use a pale one, such as "#eef7fc".')
    return color


def _refuse_too_pale_for_walls(color: values.Color) -> values.Color:
    if values.luminance(color) > _PALEST_DARK:
        raise ValueError('this is too pale for walls and type. Use a dark one, such as "#123456".')
    return color


def _parse_caption_by_language(value: Any, _: Context) -> dict[str, str]:
    if isinstance(value, dict):
        return {language: values.text(words) for language, words in value.items() if words}
    return {ANY_LANGUAGE: values.text(value)}


class Palette(Model):
    """A theme's colours."""

    main: Color = (0.09, 0.2, 0.38)
    dark: Annotated[Color, AfterValidator(_refuse_too_pale_for_walls)] = (0.1, 0.12, 0.2)
    accent: Color = (1.0, 0.8, 0.2)
    paper: Annotated[Color, AfterValidator(_refuse_too_dark_for_paper)] = (1.0, 1.0, 1.0)
    ground: Color = (0.78, 0.86, 0.72)
    bright: Many[Color] = ()


class ThemeFonts(Model):
    """A theme's fonts."""

    heading: FontChoice | None = None
    body: FontChoice | None = None
    cover: FontChoice | None = None


class ThemeFrame(Model):
    """What goes round a page."""

    top: Annotated[str, fields.named("edges")] | None = None
    bottom: Annotated[str, fields.named("edges")] | None = None
    border: Annotated[str, fields.named("borders")] | None = None

    @model_validator(mode="after")
    def _refuse_border_with_edges(self) -> Self:
        if self.border and (self.top or self.bottom):
            raise ValueError('a border would cross the edges. Remove it, or "top" and "bottom".')
        return self


class Scenery(Model):
    """What fills the free parts of a page."""

    ground: PictureNames = ()
    sky: ManyOrNone[Annotated[str, fields.named("specks")]] = ()


class ThemeCover(Model):
    """A theme's cover."""

    layout: Annotated[str, fields.named("covers")] = "burst"
    color: Color | None = None
    characters: PictureNames = ()


Caption = Annotated[dict[str, str], fields.Parsed(_parse_caption_by_language, {})]


class SignPicture(Model):
    """A picture for inside a maze, and the rule that is printed beside it."""

    shorthand = "picture"

    picture: PictureChoice
    caption: Caption = Field({})


class StoryKind(NamedTuple):
    """A kind of puzzle that a story names, by its key, and one of that kind's looks."""

    key: str
    look: str


class Story(Model):
    """A shape, a start, a finish and a caption that belong together. Kinds with looks add keys."""

    shape: ShapeSetting
    grid: GridName | None = None
    ways: Ways | None = None
    skin: SkinChoice | None = None
    start: PictureChoice | None = None
    finish: PictureChoice | None = None
    caption: Caption = Field({})

    @model_validator(mode="after")
    def _refuse_tiles(self) -> Self:
        if self.grid == "tiles" or self.shape.form == "tiles":
            raise ValueError("a story cannot be on tiles. Ask for them in the book's section.")
        return self

    @model_validator(mode="after")
    def _refuse_what_a_place_cannot_have(self) -> Self:
        if self.is_a_place and self.ways:
            raise ValueError('a place has its own ways. Remove "ways".')
        if (self.is_a_place and self.shape.is_art) or (self.kind and self.shape.form == "text"):
            raise ValueError(f'this place cannot fill "{self.shape.form}". Use a plain shape.')
        if self.kind and (self.skin not in (None, NO_SKIN) or self.grid):
            raise ValueError(f'"{self.kind.key}" takes no "skin" or "grid". Remove that.')
        return self

    @property
    def kind(self) -> StoryKind | None:
        """Return the kind of puzzle that it names, if any."""
        added = ((key, getattr(self, key)) for key in self.model_fields_set - _KEYS_OF_ANY_STORY)
        return next((StoryKind(key, look) for key, look in added if look), None)

    @property
    def is_a_place(self) -> bool:
        """Whether its maze is drawn as something, such as a hedge, that its caption may name."""
        return self.skin not in (None, NO_SKIN) or self.kind is not None


_KEYS_OF_ANY_STORY = set(Story.model_fields)


class Theme(Model):
    """A theme. Each kind that prints pictures in its mazes adds a key that lists some."""

    palette: Palette = Field(Palette.model_construct())
    fonts: ThemeFonts = Field(ThemeFonts.model_construct())
    frame: ThemeFrame = Field(ThemeFrame.model_construct())
    scenery: Scenery = Field(Scenery.model_construct())
    cover: ThemeCover = Field(ThemeCover.model_construct())
    front: PageList = ()
    stories: ManyOrNone[Story] = ()

    def style(self, *, in_color: bool) -> Style:
        """Return a style with only the keys that the theme sets: its fonts and its colours."""
        keys: dict[str, values.Color | str | Path | None] = {
            "heading_font": self.fonts.heading,
            "body_font": self.fonts.body,
            "color": self.palette.dark if in_color else BLACK,
            "accent": self.palette.main if in_color else BLACK,
        }
        return Style.model_construct().model_copy(update={k: v for k, v in keys.items() if v})
