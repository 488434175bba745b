"""The settings that a template gives and a config may override: paper, style, pages and files."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from mazeprint.config import fields, values
from mazeprint.config.fields import Color, File, Length, Many, Model, PaperSize, Switch, Text
from mazeprint.support.errors import closest, quoted
from mazeprint.support.files import DOCUMENTS, SPREADSHEETS, TEXT_TABLES
from mazeprint.support.typeface import USUAL_FAMILY

_READY_MADE = (
    *("title", "copyright", "belongs-to", "how-to", "contents"),
    *("progress", "certificate", "blank"),
)
_MAX_PAGE_TEXT = 20_000  # Characters.
_SUFFIXES_OF_NO_PAGE = {*DOCUMENTS, *SPREADSHEETS, *TEXT_TABLES, ".md", ".ppt", ".pptx"} - {".pdf"}
BLACK = (0.0, 0.0, 0.0)
NO_THEME = "none"
NO_SKIN = "none"
WALLS = "walls"
PATHS = "paths"
_FORMATS = "pdf", "png", "svg", "txt", "json", "cutout", "previews"
_INKS = "color", "black"
_INK_ALIASES = {"colour": "color", "black-and-white": "black", "bw": "black", "b&w": "black"}
_PALEST_LINE = 0.75  # Luminance, from 0 to 1.


def _pdf_or_picture(value: Any, context: fields.Context) -> Path:
    """Return the path of a page's file, refusing a document that is no PDF or picture."""
    path = context.file(value)
    if path.suffix.lower() in _SUFFIXES_OF_NO_PAGE:
        raise ValueError(
            f'{quoted(path.name)} is no PDF or picture. Export it as a PDF, or use "text".'
        )
    return path


_PageFile = Annotated[Path, fields.Parsed(_pdf_or_picture, {"type": "string", "format": "file"})]


class OwnPage(Model):
    """A text, a picture, or the pages of a PDF."""

    title: Text = Field("", description="Its heading. A PDF's is only listed in the contents.")
    text: Annotated[str, fields.passage(_MAX_PAGE_TEXT)] = Field(
        "", description="A paragraph to a line. One that starts with - gets a bullet."
    )
    file: _PageFile | None = Field(None, description="A PDF or a picture.")

    @property
    def is_pdf(self) -> bool:
        return self.file is not None and self.file.suffix.lower() == ".pdf"

    @model_validator(mode="after")
    def _refuse_empty_or_both_text_and_file(self) -> Self:
        if self.text and self.file:
            raise ValueError('a page has "text" or a "file". Give each an entry of its own.')
        if not (self.title or self.text or self.file):
            raise ValueError('this page is empty. Give it "text" or a "file", or write "blank".')
        return self


PageChoice = str | OwnPage


class _NameOrOwnPage:
    """Annotates a PageChoice. A file's name stands for a page with that file."""

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        own = handler.generate_schema(OwnPage)
        return core_schema.no_info_wrap_validator_function(self._parse, own)

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> fields.Schema:
        file = {"type": "string", "pattern": r"\.\w+$"}
        return {"anyOf": [{"enum": list(_READY_MADE)}, file, handler(core)]}

    @staticmethod
    def _parse(value: Any, as_own: Callable[[Any], OwnPage]) -> PageChoice:
        """Read a page's entry as the name of a ready-made page, or else as the user's own."""
        if isinstance(value, dict):
            return as_own(value)
        word = values.keyword(value)
        if "." in word:
            return as_own({"file": value})
        if word not in _READY_MADE and not closest(word, _READY_MADE):
            raise ValueError(
                f"{quoted(value)} is unknown. Choose from: {', '.join(_READY_MADE)}. "
                "For a page of your own, give a file's whole name, or {text: ...}."
            )
        return values.choice(value, _READY_MADE)


PageList = fields.ManyOrNone[Annotated[PageChoice, _NameOrOwnPage()]]


def _refuse_too_pale_for_a_line(color: values.Color) -> values.Color:
    if values.luminance(color) > _PALEST_LINE:
        raise ValueError("this colour is too pale for a line on paper. Use a darker one.")
    return color


def _parse_ink(value: object, _: fields.Context) -> str:
    word = values.keyword(value)
    return values.choice(_INK_ALIASES.get(word, value), _INKS)


LineColor = Annotated[Color, AfterValidator(_refuse_too_pale_for_a_line)]
FontChoice = Annotated[str | Path, fields.name_or_file("fonts")]
Ways = Annotated[str, fields.one_of([WALLS, PATHS])]
SkinChoice = Annotated[str | Path, fields.name_or_file("skins", NO_SKIN)]
ThemeChoice = Annotated[str | Path, fields.name_or_file("themes", NO_THEME)]


class Page(Model):
    """The paper."""

    shorthand = "size"

    size: PaperSize = Field(
        values.PAPERS["letter"], description="letter, a4 and so on, or a size such as 6x9in."
    )
    also: PaperSize | None = Field(
        None, description="A second size, such as a4. The same mazes are written on both."
    )
    orientation: Annotated[str, fields.one_of(["portrait", "landscape"])] | None = Field(
        None, description="Turns the page. Left out: as the size is written."
    )
    margin: Length = Field(43.2, description="The blank edge on every side.")
    gutter: Length = Field(
        0, description="Added to the margin at the binding: left on odd pages, right on even ones."
    )
    bleed: Switch = Field(False, description="Runs a theme's backgrounds off the page.")

    @property
    def sides(self) -> tuple[float, float]:
        """The page's width and height in points, in its orientation."""
        short, long = sorted(self.size)
        turned = {"portrait": (short, long), "landscape": (long, short)}
        return turned.get(self.orientation or "", self.size)


class Style(Model):
    """Lines, colours, type, and the parts of a page."""

    wall: Annotated[float, fields.length(0.1, 30)] | None = Field(
        None, description="The weight of the walls. Left out: in step with the corridors."
    )
    corridor: Annotated[float, fields.length(1, 720)] = Field(
        3 * values.POINTS_PER["mm"],
        description="The narrowest corridor that mazes are sized for, where a section sets none.",
    )
    outline: Annotated[float, fields.number(1, 4)] = Field(
        2.0, description="The outline's weight, as a multiple of the walls'."
    )
    corners: Annotated[str, fields.one_of(["rounded", "sharp"])] = Field(
        "rounded", description="How walls bend."
    )
    ways: Ways = Field(WALLS, description="paths draws winding roads in place of walls.")
    skin: SkinChoice | None = Field(
        None,
        description="Draws each maze as a place, such as a hedge: a name, a skin file, or none. "
        "Left out: as the theme's stories say.",
    )
    ink: Annotated[str, fields.Parsed(_parse_ink, {"enum": list(_INKS)})] | None = Field(
        None,
        description="black prints no colour, and pictures as line art. Left out: as the paper "
        "allows, but line art on worksheets.",
    )
    color: LineColor = Field(BLACK, description="The colour of the walls.")
    accent: Color = Field(BLACK, description="The colour of title pages and section openers.")
    solution_color: LineColor = Field(BLACK, description="The colour of the key's line.")
    text_size: Annotated[float, fields.length(6, 48)] = Field(
        12, description="The size of ordinary type. Headings follow it."
    )
    smallest_text: Annotated[float, fields.length(4, 48)] = Field(
        7, description="No type is set smaller than this."
    )
    heading_font: FontChoice = Field(
        USUAL_FAMILY, description="For titles, headings and captions: a name, or a font file."
    )
    body_font: FontChoice = Field(
        USUAL_FAMILY, description="For all other text: a name, or a font file."
    )
    fonts: Many[File] = Field(
        (), description="Font files for characters that the bundled fonts lack."
    )
    heading: Annotated[str, fields.one_of(["book", "sheet", "card"])] = Field(
        "book", description="Above a maze: its number and level, name and date lines, or the title."
    )
    openers: Switch = Field(True, description="Gives each titled section a page of its own.")
    levels: Switch = Field(True, description="Prints each maze's level.")
    page_numbers: Switch = Field(True, description="Numbers the pages.")


class Solutions(Model):
    """The answer key."""

    shorthand = "place"

    place: Annotated[str, fields.one_of(["appendix", "separate", "none"])] = Field(
        "appendix", description="At the back of the book, in a PDF of its own, or nowhere."
    )
    form: Annotated[str, fields.one_of(["drawn", "list"])] = Field(
        "drawn", description="list gives the answers in words, wherever a puzzle has such."
    )
    per_page: Annotated[int, fields.whole_among(1, 2, 4, 6, 9)] | None = Field(
        None, description="Solutions to a page. Left out: 4, or fewer to keep them legible."
    )
    show: Many[Annotated[str, fields.one_of(["path", "dead-ends", "splits"])]] = Field(
        ("path",), description="What is marked beside the path, which is always drawn."
    )


class Output(Model):
    """The files to write."""

    formats: Many[Annotated[str, fields.one_of(_FORMATS)]] = Field(
        ("pdf", "png"), description="The kinds of file to write."
    )
    order: Annotated[str, fields.one_of(["pupil", "section"])] = Field(
        "pupil", description="In a class set: each pupil's sheets together, or each section's."
    )
    dpi: Annotated[int, fields.whole(30, 1200)] = Field(
        300, description="The resolution of the PNGs."
    )
    booklet: Switch = Field(False, description="Also writes the pages two to a side, for folding.")


class Design(Model):
    """What a template and a config share."""

    page: Page = Field(Page.model_construct(), description="The paper: a size, or more settings.")
    theme: ThemeChoice = Field(
        NO_THEME, description="Dresses every page and the cover: a name, or a file of your own."
    )
    front: PageList = Field(
        (), description="The pages before the first maze: ready-made ones, your own, or none."
    )
    back: PageList = Field((), description="Likewise, the pages after the mazes and their key.")
    blank_backs: Switch = Field(
        False, description="Leaves the back of each puzzle page blank, for markers that bleed."
    )
    style: Style = Field(Style.model_construct(), description="Overrides the template, key by key.")
    solutions: Solutions = Field(
        Solutions.model_construct(), description="The answer key: a place, or more settings."
    )
    output: Output = Field(
        Output.model_construct(), description="The formats, and the PNGs' resolution."
    )
