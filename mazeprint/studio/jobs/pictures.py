"""A picture for each name that can be picked, and for the user's own files."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from mazeprint.config.book import Book
from mazeprint.config.design import NO_SKIN, NO_THEME
from mazeprint.config.document import document_of
from mazeprint.config.fields import Context
from mazeprint.drawing.items import Drawing, PrintFile
from mazeprint.kinds.table import KINDS
from mazeprint.pages.cover.sheet import cover_panels
from mazeprint.pages.text_check import check_text
from mazeprint.pipeline.load import book_of, load, tables
from mazeprint.pipeline.page import PageAlone, draw_page
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.puzzles.kind import Kind
from mazeprint.shapes.art.library import drawn, picture_names
from mazeprint.shapes.images import open_image
from mazeprint.shapes.outline import drawn_silhouette, is_from_library, shape_names
from mazeprint.shapes.shape import Shape
from mazeprint.studio.folder import starter_yaml, starters
from mazeprint.studio.jobs.drafts import Draft, opened
from mazeprint.studio.jobs.pages import data_url, rendered
from mazeprint.studio.kinds import tiles
from mazeprint.studio.protocol import Tell
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import Snapshot, bundled
from mazeprint.support.fonts import font
from mazeprint.support.geometry import Box
from mazeprint.support.typeface import FAMILIES
from mazeprint.support.workers import Workers

_ICON_PIXELS = 144
_BLOCK_PIXELS = 5
_INK = "#3b4a54"
_SPECIMEN = "Amazing\nmazes 123"
_SPECIMEN_SIZE = 360, 200  # Pixels.
_SPECIMEN_TYPE = 56  # Pixels.
_PAGE_PIXELS = 440
_START_PIXELS = 720
_MAZE_PIXELS = 400
_AROUND_A_MAZE = 6  # Points.
_PLAIN = {"seed": "sample", "front": [], "solutions": "none"}


def pictures(tell: Tell, wanted: list[tuple[str, str]]) -> None:
    """Send the page a picture for each wanted pair of a table and a name."""
    for table, name in wanted:
        _send_picture_or_problem(tell, DRAWERS.get(table, _unknown), name)


def covers(tell: Tell, draft: Draft, wanted: list[tuple[str, str]]) -> None:
    """Send the page the front of the user's book in each wanted layout."""
    book = opened(draft).book
    check_text(book)
    for _, layout in wanted:
        _send_picture_or_problem(tell, lambda name: _render_cover_sample(name, book), layout)


def _send_picture_or_problem(tell: Tell, draw: Callable[[str], Image.Image], name: str) -> None:
    try:
        picture = {"image": data_url(draw(name)), "problem": None}
    except (MazeprintError, ValueError) as error:
        picture = {"image": None, "problem": str(error)}
    tell(picture=picture)


def _unknown(name: str) -> Image.Image:
    """Raise ValueError for a name in a table that has no pictures."""
    raise ValueError(f"there is no picture of {quoted(name)}.")


def choices() -> dict[str, Collection[str]]:
    """Return the names that can be picked, by table."""
    themes, skins = [NO_THEME, *tables()["themes"]], [NO_SKIN, *tables()["skins"]]
    return tables() | {"starts": starters(), "themes": themes, "skins": skins}


def _own_file(name: str) -> Path:
    """Return the path of the user's file, which must lie in the studio's folder."""
    return Context(tables(), Path()).file(name)


def _picture(name: str) -> Image.Image:
    """Draw a library picture, or the user's file, as an icon."""
    if known := picture_names().find(name):
        return drawn(known, _ICON_PIXELS)
    return open_image(_own_file(name), _ICON_PIXELS)


def _silhouette(name: str) -> Image.Image:
    """Draw the outline of a built-in shape, or of the user's file, as an icon."""
    known = shape_names().find(name)
    if known and is_from_library(known):  # There are hundreds, and to trace one takes a while.
        image = Image.new("RGB", (_ICON_PIXELS, _ICON_PIXELS), _INK)
        image.putalpha(drawn(known, _ICON_PIXELS).getchannel("A"))
        return image
    if known:
        shape = Shape("name", known)
    else:  # As a config would read it.
        shape = Shape.read(load({"sections": [{"shape": name}]}).config.sections[0].shape[0])
    if shape.tiles:
        return _maze_sample({"shape": name})
    return drawn_silhouette(shape, _ICON_PIXELS, _INK)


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
    """Draw a few words in a bundled font or in the user's."""
    path = bundled("fonts", f"{FAMILIES[name][1]}.ttf") if name in FAMILIES else _own_file(name)
    chosen = font(Snapshot.of(path), bold=False)
    if chosen.embeddable and not all(map(chosen.draws, "Amazing")):
        raise MazeprintError(Problem("has no Latin letters to show here.", path.name))
    face = ImageFont.truetype(BytesIO(chosen.data), _SPECIMEN_TYPE)
    image = Image.new("RGB", _SPECIMEN_SIZE, "white")
    middle = image.width / 2, image.height / 2
    ImageDraw.Draw(image).text(middle, _SPECIMEN, _INK, face, "mm", align="center")
    return image


def _page_sample(settings: dict[str, Any]) -> Image.Image:
    """Draw the first puzzle page of a one-maze book with these settings."""
    book = load(_PLAIN | {"sections": [{}]} | settings)
    return rendered(_draw_first_page(book, "puzzles").print_file, book, _PAGE_PIXELS)


def _theme_sample(name: str) -> Image.Image:
    """Draw a puzzle page in a theme, with the template that the theme is made for."""
    theme = load({"theme": name, "sections": [{}]}).theme
    is_for_children = theme and any(story.start for story in theme.stories)
    return _page_sample({"theme": name, "template": "kids" if is_for_children else "book"})


def _maze_sample(section: dict[str, Any]) -> Image.Image:
    """Draw this section's maze alone, with no markers or words."""
    book = load(_PLAIN | {"page": "5x6in", "sections": [{"difficulty": "easy", **section}]})
    alone = _draw_first_page(book, "puzzles")
    (page,) = alone.print_file.pages
    (placement,) = page.placements
    page.items = [i for i in page.items if isinstance(i, Drawing) and i.frame == placement.frame]
    box = placement.frame.box(alone.puzzles[placement.number].maze.box)
    return _part(alone.print_file, book, box.shrunk(-_AROUND_A_MAZE), _MAZE_PIXELS)


def kind_sample(section: dict[str, Any], *, solved: bool = False) -> Image.Image:
    """Draw this section's maze with all that is printed in it, or else its key."""
    book = load(_PLAIN | {"solutions": {"per_page": 1}, "sections": [section]})
    alone = _draw_first_page(book, "keys" if solved else "puzzles")
    (placement,) = alone.print_file.pages[0].placements
    box = placement.frame.box(alone.puzzles[placement.number].maze.box)
    return _part(alone.print_file, book, box.shrunk(-_AROUND_A_MAZE / 3), _MAZE_PIXELS)


def _render_cover_sample(layout: str, book: Book) -> Image.Image:
    data = book.document.data
    cover = data["cover"] if isinstance(data.get("cover"), dict) else {}
    changed = data | {"cover": cover | {"wanted": "true", "layout": layout}}
    book = book_of(replace(book.document, data=changed), book.seed)
    alone = _draw_first_page(book, "cover")
    front = cover_panels(book, (alone.print_file.width, alone.print_file.height)).front
    return _part(alone.print_file, book, front, _PAGE_PIXELS)


def _render_starter_sample(name: str) -> Image.Image:
    book = book_of(document_of(starter_yaml(name, "letter", "sample"), Path(f".{name}")))
    alone = _draw_first_page(book, "puzzles", skipped=int(starters()[name]["pictured_maze"]) - 1)
    return rendered(alone.print_file, book, _START_PIXELS)


def _draw_first_page(book: Book, role: str, skipped: int = 0) -> PageAlone:
    prepared = prepare_orders(book)
    pages = [page for page in prepared.plan.pages if page.role == role]
    if not pages:
        raise MazeprintError(Problem(f"this book has no {role} yet."))
    return draw_page(prepared, pages[skipped], Workers())


def _part(sheet: PrintFile, book: Book, box: Box, pixels: int) -> Image.Image:
    """Render one box of a page, with its longer side so many pixels."""
    scale = pixels / box.longer_side
    whole = rendered(sheet, book, round(scale * max(sheet.width, sheet.height)))
    return whole.crop((scale * box.left, scale * box.top, scale * box.right, scale * box.bottom))


DRAWERS: dict[str, Callable[[str], Image.Image]] = {
    "shapes": _silhouette,
    "art": _picture,
    "pictures": _picture,
    **{table: partial(_as_shown_by, kind) for kind in KINDS for table in kind.name_tables()},
    "fonts": _specimen,
    "grids": lambda name: _maze_sample({"shape": "circle", "grid": name, "size": 13}),
    "algorithms": lambda name: _maze_sample({"algorithm": name, "size": 16}),
    "skins": lambda name: _maze_sample({"style": {"skin": name}, "size": 5}),
    "themes": _theme_sample,
    "templates": lambda name: _page_sample({"template": name, "title": "Find the Way"}),
    "starts": _render_starter_sample,
    "maze through": lambda name: _maze_sample({"shape": {"art": name}}),
    "maze inside": lambda name: _maze_sample({"shape": name}),
    **{f"{k.key} of": partial(_maze_showing, k.key) for k in tiles() if "takes_file" in tiles()[k]},
}
PICTURED_TABLES = *DRAWERS, "covers"
