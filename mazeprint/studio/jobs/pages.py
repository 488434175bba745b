"""What the browser shows of a book: its facts, and its pages as pixels and never as markup."""

from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

from PIL import Image, ImageChops
from pydantic import Field

from mazeprint.book.feedback import question_file_lines
from mazeprint.config.book import Book
from mazeprint.config.difficulty import SizeRamp
from mazeprint.config.fields import Model
from mazeprint.config.printer import Paper, paper_name
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import Size, keyword
from mazeprint.drawing.items import DrawnPage, Placement, PrintFile
from mazeprint.drawing.look import Look
from mazeprint.output.painter import render_page
from mazeprint.output.pdf import pdf_bytes
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.print_files import orders_drawn_on
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.page import PageAlone, draw_page
from mazeprint.studio.jobs.drafts import Draft, OpenBook, opened, workers_telling
from mazeprint.studio.protocol import Tell, as_data
from mazeprint.support.errors import MazeprintError
from mazeprint.support.workers import Workers

Pixels = Annotated[int, Field(ge=16, le=4000)]  # Of a picture's longer side.
_SOLUTION_COLOR = 0.92, 0.25, 0.25


def rendered(page: PrintFile, book: Book, longest: int) -> Image.Image:
    """Render a page `longest` pixels long, from a PDF that is written just as the book's is."""
    return render_page(pdf_bytes(page, book.printer), 0, longest / max(page.width, page.height))


def data_url(image: Image.Image) -> str:
    """Return an image as a PNG in a data URL."""
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"


@dataclass
class Bookmark:
    """What is in view: a maze, a section or an entry, wherever it moves to, or else a page."""

    print_file: Annotated[str, Field(alias="printFile")] = "main"
    number: int = 1
    maze: int | None = None
    section: int | None = None
    entry: str | None = None  # Of a list of pages, such as "front.2".

    def page_in(self, plan: BookPlan) -> PagePlan:
        """Return the page that this bookmark points to, or the nearest if that has gone."""
        with_mazes = [page for page in plan.main if page.role == "puzzles"]
        entry = self.entry or f"sections.{self.section}.insert.0"
        if listed := next((p for p in plan.main if ".".join(map(str, p.keys)) == entry), None):
            return listed
        if self.maze is not None:
            later = (page for page in with_mazes if page.orders[-1].number >= self.maze)
            return next(later, with_mazes[-1])
        if self.section is not None or self.print_file not in plan.print_files:
            return next((p for p in with_mazes if p.section == self.section), with_mazes[0])
        pages = plan.print_files[self.print_file]
        return pages[min(max(self.number, 1), len(pages)) - 1]


def view(tell: Tell, draft: Draft, at: Bookmark, pixels: Pixels, solved: bool = False) -> None:
    """Send the book's facts and outline, and then a picture of the bookmarked page."""
    open_book = opened(draft)
    tell(facts=_facts_of(open_book))
    prepared = open_book.prepared
    tell(outline=_outline_of(open_book))
    page, book = at.page_in(prepared.plan), prepared.order_list.book
    with advising(open_book.book), workers_telling(tell) as workers:
        alone = draw_page(prepared, page, workers)
    placements = alone.print_file.pages[0].placements
    image = rendered(alone.print_file, book, pixels)
    if solved:
        image = ImageChops.multiply(image, rendered(_solutions(alone, prepared.look), book, pixels))
    tell(
        page={
            "printFile": page.print_file,
            "number": page.number,
            "shape": alone.print_file.width / alone.print_file.height,
            "image": data_url(image),
            "mazes": [_maze_facts(alone, placement) for placement in placements],
        }
    )


def thumbnails(tell: Tell, draft: Draft, pages: list[tuple[str, int]], pixels: Pixels) -> None:
    """Send a small picture of each of these pages, or None for one that cannot be drawn."""
    prepared = opened(draft).prepared
    for print_file, number in pages:
        image, planned = None, prepared.plan.print_files.get(print_file, [])
        with suppress(MazeprintError):  # The survey says why.
            if 1 <= number <= len(planned):  # The book may have grown shorter.
                alone = draw_page(prepared, planned[number - 1], Workers(1, lambda *_: tell()))
                image = data_url(rendered(alone.print_file, prepared.order_list.book, pixels))
        tell(thumbnail={"printFile": print_file, "number": number, "image": image})


def _solutions(alone: PageAlone, look: Look) -> PrintFile:
    """Draw a page's solutions on a sheet of their own, so they are in colour on any paper."""
    (drawn,) = alone.print_file.pages
    lines = DrawnPage(trim=drawn.trim)
    for placement in drawn.placements:
        if not placement.is_key:
            puzzle = alone.puzzles[placement.number]
            drawer = puzzle.order.drawer
            lines.items += drawer.draw_solution(puzzle, placement.frame, look, (), _SOLUTION_COLOR)
    return replace(alone.print_file, pages=[lines])


def _maze_facts(alone: PageAlone, placement: Placement) -> dict[str, Any]:
    """Return the facts of one maze for the browser, with its box in shares of the sheet."""
    puzzle, sheet = alone.puzzles[placement.number], alone.print_file
    order, box = puzzle.order, placement.frame.box(puzzle.maze.box)
    corner = complex(box.left, box.top) + sheet.pages[0].corner
    across, down = sheet.width, sheet.height
    return {
        "number": order.number,
        "shown": order.shown,
        "pupil": order.pupil.unique_name if order.pupil else None,
        "section": order.section,
        "level": order.task.level,
        "score": round(puzzle.metrics.score) if all(k.has_a_score for k in order.kinds) else None,
        "isFromFile": bool(order.spec.given_by),
        "box": [corner.real / across, corner.imag / down, box.width / across, box.height / down],
    }


def _facts_of(open_book: OpenBook) -> dict[str, Any]:
    """Return what is known once the config is read: settings, pupils, papers and files."""
    book = open_book.book
    papers, sides = book.printer.papers, book.config.page.sides
    return {
        "inForce": _in_force(book),
        "pupils": [{"name": pupil.name, "level": pupil.level} for pupil in book.pupils],
        "classLists": book.class_lists,
        "questionLists": [question_file_lines(book, [n]) for n in range(len(book.config.sections))],
        "printer": book.printer.name if book.printer.commercial else None,
        "papers": [_paper_choice(each, book.printer.page_limits(each, sides)) for each in papers],
        "hasLock": open_book.lock.exists(),
        "otherFiles": list(map(str, open_book.other_files)),
        "stamp": open_book.stamp,
    }


def _outline_of(open_book: OpenBook) -> dict[str, Any]:
    """Return what is known before any maze is made: the pages, the counts and the warnings."""
    order_list, plan, _, warnings = open_book.prepared
    book = order_list.book
    limits = book.printer.page_limits(book.paper, book.config.page.sides)
    ids = {".".join(map(str, keys)): id_ for keys, id_ in book.ids.items()}
    return {
        "pages": list(map(_page_facts, plan.pages)),
        "sheet": book.bleed.added_to_trim(book.config.page.sides),
        "mazes": len(order_list.orders),
        "locked": len(order_list.kept) if open_book.lock.exists() else None,
        "ids": ids if open_book.lock.exists() else None,
        "pageLimits": [limits.start, limits[-1]] if book.printer.commercial and limits else None,
        "objections": as_data(open_book.objections),
        "warnings": as_data(warnings),
    }


def _paper_choice(paper: Paper, limits: range) -> dict[str, str]:
    """Return a paper as a choice, whose label gives its ink and its fewest pages."""
    name = paper.name.replace("-", " ").replace("color", "colour").capitalize()
    ink = "" if paper.color else ", black ink"
    pages = f"{limits.start}+ pages" if limits else "not in this size"
    return {"value": keyword(paper.name), "label": f"{name}{ink} ({pages})"}


def _page_facts(page: PagePlan) -> dict[str, Any]:
    """Return a planned page's number, role, section, pupil and mazes."""
    orders = () if page.print_file == "cover" else orders_drawn_on(page)
    pupil = orders[0].pupil if page.role == "puzzles" else None
    return {
        "printFile": page.print_file,
        "number": page.number,
        "role": page.role,
        "section": page.section,
        "pupil": pupil.unique_name if pupil else None,
        "mazes": [order.number for order in orders],
    }


def _in_force(book: Book) -> dict[str, Any]:
    """Return every setting, with what the template and the theme give to those left out."""
    settings: dict[str, Any] = _plain(book.config)
    settings["style"], settings["labels"] = _plain(book.style), dict(book.labels)
    settings["cover"]["wanted"] = _plain(book.wants_cover)
    settings["printer"]["paper"] = keyword(book.paper.name)
    page = book.config.page
    settings["page"] |= {"size": paper_name(page.size), "also": page.also and paper_name(page.also)}
    for index, section in enumerate(settings["sections"]):
        section["style"] = _plain(book.in_section(index).style)
        section["corridor"] = book.corridor(index)
    return settings


def _plain(value: Any) -> Any:
    """Return a setting as it is written, but with lengths in points and colours as RGB shares."""
    match value:
        case Model():
            fields = type(value).model_fields.items()
            return {f.alias or name: _plain(getattr(value, name, None)) for name, f in fields}
        case ShapeChoice(form="text"):
            return {"text": value.value}
        case ShapeChoice():
            return {"art": value.value} if value.is_art else value.value
        case SizeRamp(first, last):
            return {"from": str(first), "to": str(last)}
        case Size() | Path():
            return str(value)
        case range():
            return f"{value.start}-{value[-1]}"
        case tuple():
            return list(map(_plain, value))
        case bool():
            return str(value).lower()
    return value if isinstance(value, str | int | float) else None
