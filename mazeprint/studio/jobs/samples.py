"""Small real books, drawn to show what a choice looks like."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from mazeprint.config.book import Book
from mazeprint.config.document import document_of
from mazeprint.drawing.items import Drawing
from mazeprint.pages.cover.sheet import panels_of
from mazeprint.pipeline.load import book_of, load
from mazeprint.pipeline.page import PageAlone, draw_page
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.studio.folder import start_text, starts
from mazeprint.studio.jobs.pages import rendered
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import Box
from mazeprint.support.workers import Workers

_PAGE_PIXELS, _START_PIXELS, _MAZE_PIXELS = 440, 720, 400
_AROUND_A_MAZE = 6  # Points.
_PLAIN = {"seed": "sample", "front": [], "solutions": "none"}


def page_sample(settings: dict[str, Any]) -> Image.Image:
    book = load(_PLAIN | {"sections": [{}]} | settings)
    return rendered(_first(book, "puzzles").print_file, book, _PAGE_PIXELS)


def theme_sample(name: str) -> Image.Image:
    """On the page that it is made for."""
    theme = load({"theme": name, "sections": [{}]}).theme
    is_for_children = theme and any(story.start for story in theme.stories)
    return page_sample({"theme": name, "template": "kids" if is_for_children else "book"})


def maze_sample(section: dict[str, Any]) -> Image.Image:
    """The maze alone, with no markers or words."""
    book = load(_PLAIN | {"page": "5x6in", "sections": [{"difficulty": "easy", **section}]})
    alone = _first(book, "puzzles")
    (page,) = alone.print_file.pages
    (placement,) = page.placements
    page.items = [i for i in page.items if isinstance(i, Drawing) and i.frame == placement.frame]
    box = placement.frame.box(alone.puzzles[placement.number].maze.box)
    return _part(alone, book, box.shrunk(-_AROUND_A_MAZE), _MAZE_PIXELS)


def kind_sample(section: dict[str, Any], *, solved: bool = False) -> Image.Image:
    """The maze with all that is printed in it; solved, if only that shows what it is."""
    book = load(_PLAIN | {"solutions": {"per_page": 1}, "sections": [section]})
    alone = _first(book, "keys" if solved else "puzzles")
    (placement,) = alone.print_file.pages[0].placements
    box = placement.frame.box(alone.puzzles[placement.number].maze.box)
    return _part(alone, book, box.shrunk(-_AROUND_A_MAZE / 3), _MAZE_PIXELS)


def cover_sample(layout: str, book: Book) -> Image.Image:
    """The front of the user's own book, in this layout."""
    data = book.document.data
    cover = data["cover"] if isinstance(data.get("cover"), dict) else {}
    changed = data | {"cover": cover | {"wanted": "true", "layout": layout}}
    book = book_of(replace(book.document, data=changed), book.seed)
    alone = _first(book, "cover")
    front = panels_of(book, (alone.print_file.width, alone.print_file.height)).front
    return _part(alone, book, front, _PAGE_PIXELS)


def start_sample(name: str) -> Image.Image:
    book = book_of(document_of(start_text(name, "letter", "sample"), Path(f".{name}")))
    alone = _first(book, "puzzles", skipped=int(starts()[name]["pictured_maze"]) - 1)
    return rendered(alone.print_file, book, _START_PIXELS)


def _first(book: Book, role: str, skipped: int = 0) -> PageAlone:
    prepared = prepare_orders(book)
    pages = [page for page in prepared.plan.pages if page.role == role]
    if not pages:
        raise MazeprintError(Problem(f"this book has no {role} yet."))
    return draw_page(prepared, pages[skipped], Workers())


def _part(alone: PageAlone, book: Book, box: Box, pixels: int) -> Image.Image:
    scale = pixels / box.longer_side
    whole = rendered(
        alone.print_file, book, round(scale * max(alone.print_file.width, alone.print_file.height))
    )
    return whole.crop((scale * box.left, scale * box.top, scale * box.right, scale * box.bottom))
