"""A picture for each name that can be picked, and for the user's own files."""

from collections.abc import Callable, Collection
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from mazeprint.config.design import NO_THEME
from mazeprint.config.fields import Context
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.drawing.look import Look
from mazeprint.kinds.table import KINDS
from mazeprint.pages.text_check import check_text
from mazeprint.pipeline.load import load, tables
from mazeprint.puzzles.kind import Kind
from mazeprint.shapes.art.library import drawn, picture_names
from mazeprint.shapes.images import open_image
from mazeprint.shapes.outline import drawn_silhouette, is_from_library, shape_names
from mazeprint.shapes.shape import Shape
from mazeprint.studio.folder import starts
from mazeprint.studio.jobs.drafts import Draft, opened
from mazeprint.studio.jobs.pages import data_url
from mazeprint.studio.jobs.samples import (
    cover_sample,
    kind_sample,
    maze_sample,
    page_sample,
    start_sample,
    theme_sample,
)
from mazeprint.studio.kinds import tiles
from mazeprint.studio.protocol import Tell
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import Snapshot, bundled
from mazeprint.support.fonts import font
from mazeprint.support.typeface import FAMILIES

_ICON_PIXELS = 144
_BLOCK_PIXELS = 5
_INK = "#3b4a54"
_SPECIMEN, _SPECIMEN_SIZE, _SPECIMEN_TYPE = "Amazing\nmazes 123", (360, 200), 56


def pictures(tell: Tell, wanted: list[tuple[str, str]]) -> None:
    """Each that is wanted is a table and a name."""
    for table, name in wanted:
        _tell_picture(tell, DRAWERS.get(table, _unknown), name)


def covers(tell: Tell, draft: Draft, wanted: list[tuple[str, str]]) -> None:
    book = opened(draft).book
    check_text(Look.of(book))
    for _, layout in wanted:
        _tell_picture(tell, lambda name: cover_sample(name, book), layout)


def _tell_picture(tell: Tell, draw: Callable[[str], Image.Image], name: str) -> None:
    try:
        picture = {"image": data_url(draw(name)), "problem": None}
    except (MazeprintError, ValueError) as error:
        picture = {"image": None, "problem": str(error)}
    tell(picture=picture)


def _unknown(name: str) -> Image.Image:
    raise ValueError(f"there is no picture of {quoted(name)}.")


def choices() -> dict[str, Collection[str]]:
    """The names that can be picked, by table."""
    themes = [NO_THEME, *tables()["themes"]]
    return tables() | {"starts": starts(), "themes": themes}


def _own_file(name: str) -> Path:
    return Context(tables(), Path()).file(name)


def _picture(name: str) -> Image.Image:
    if known := picture_names().find(name):
        return drawn(known, _ICON_PIXELS)
    return open_image(_own_file(name), _ICON_PIXELS)


def _silhouette(name: str) -> Image.Image:
    known = shape_names().find(name)
    if known and is_from_library(known):  # There are hundreds, and to trace one takes a while.
        image = Image.new("RGB", (_ICON_PIXELS, _ICON_PIXELS), _INK)
        image.putalpha(drawn(known, _ICON_PIXELS).getchannel("A"))
        return image
    shape = Shape("name", known) if known else Shape.read(_shape_in(name))
    if shape.tiles:
        return maze_sample({"shape": name})
    return drawn_silhouette(shape, _ICON_PIXELS, _INK)


def _shape_in(file: str) -> ShapeChoice:
    return load({"sections": [{"shape": file}]}).config.sections[0].shape[0]


def _as_shown_by(kind: type[Kind[Any]], name: str) -> Image.Image:
    """Draw a library picture or the user's file as this kind of puzzle would show it."""
    blocks = kind.preview(picture_names().find(name) or _own_file(name))
    shaded = Image.fromarray(blocks.repeat(_BLOCK_PIXELS, 0).repeat(_BLOCK_PIXELS, 1))
    image = Image.new("RGB", shaded.size, _INK)
    image.putalpha(shaded)
    return image


def _maze_showing(key: str, file: str) -> Image.Image:
    """Draw the maze that a kind of puzzle makes of the user's file."""
    return kind_sample({key: file})


def _specimen(name: str) -> Image.Image:
    path = bundled("fonts", f"{FAMILIES[name][1]}.ttf") if name in FAMILIES else _own_file(name)
    chosen = font(Snapshot.of(path), bold=False)
    if chosen.embeddable and not all(map(chosen.draws, "Amazing")):
        raise MazeprintError(Problem("has no Latin letters to show here.", path.name))
    face = ImageFont.truetype(BytesIO(chosen.data), _SPECIMEN_TYPE)
    image = Image.new("RGB", _SPECIMEN_SIZE, "white")
    middle = image.width / 2, image.height / 2
    ImageDraw.Draw(image).text(middle, _SPECIMEN, _INK, face, "mm", align="center")
    return image


DRAWERS: dict[str, Callable[[str], Image.Image]] = {
    "shapes": _silhouette,
    "art": _picture,
    "pictures": _picture,
    **{table: partial(_as_shown_by, kind) for kind in KINDS for table in kind.name_tables()},
    "fonts": _specimen,
    "grids": lambda name: maze_sample({"shape": "circle", "grid": name, "size": 13}),
    "algorithms": lambda name: maze_sample({"algorithm": name, "size": 16}),
    "themes": theme_sample,
    "templates": lambda name: page_sample({"template": name, "title": "Find the Way"}),
    "starts": start_sample,
    "maze through": lambda name: maze_sample({"shape": {"art": name}}),
    "maze inside": lambda name: maze_sample({"shape": name}),
    **{f"{k.key} of": partial(_maze_showing, k.key) for k in tiles() if "takes_file" in tiles()[k]},
}
PICTURED_TABLES = *DRAWERS, "covers"
