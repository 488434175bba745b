"""The page on the screen and the small ones beside it, always as pixels and never as markup."""

from base64 import b64encode
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Annotated, Any

import pypdfium2
from PIL import Image, ImageChops
from pydantic import Field

from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage, Placement, PrintFile
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import draw_solution
from mazeprint.output.pdf import pdf_bytes
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.page import PageAlone, draw_page, planned_page
from mazeprint.studio.jobs.drafts import Draft, opened, workers_telling
from mazeprint.studio.jobs.facts import facts_of, outline_of
from mazeprint.studio.protocol import Tell
from mazeprint.support.errors import MazeprintError
from mazeprint.support.workers import Workers

Pixels = Annotated[int, Field(ge=16, le=4000)]  # Of a picture's longer side.
_SOLUTION_COLOR = 0.92, 0.25, 0.25


def rendered(page: PrintFile, book: Book, longest: int) -> Image.Image:
    """Render a page `longest` pixels long, from a PDF that is written just as the book's is."""
    with pypdfium2.PdfDocument(pdf_bytes(page, book.printer)) as pdf:
        scale = longest / max(page.width, page.height)
        image: Image.Image = pdf[0].render(scale, rev_byteorder=True).to_pil()
        return image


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
    tell(facts=facts_of(open_book))
    prepared = open_book.prepared
    tell(outline=outline_of(open_book))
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
            "mazes": [_maze(alone, placement) for placement in placements],
        }
    )


def thumbnails(tell: Tell, draft: Draft, pages: list[tuple[str, int]], pixels: Pixels) -> None:
    """Send a small picture of each of these pages, or None for one that cannot be drawn."""
    prepared = opened(draft).prepared
    for print_file, number in pages:
        try:
            page = planned_page(prepared.plan, number, print_file)
            alone = draw_page(prepared, page, Workers(1, lambda *_: tell()))
            image = data_url(rendered(alone.print_file, prepared.order_list.book, pixels))
        except MazeprintError:  # The survey says why.
            image = None
        tell(thumbnail={"printFile": print_file, "number": number, "image": image})


def _solutions(alone: PageAlone, look: Look) -> PrintFile:
    """Draw a page's solutions on a sheet of their own, so they are in colour on any paper."""
    (drawn,) = alone.print_file.pages
    lines = DrawnPage(trim=drawn.trim)
    for placement in drawn.placements:
        if not placement.is_key:
            puzzle = alone.puzzles[placement.number]
            maze, line = puzzle.maze, puzzle.order.drawer.line
            lines.items += draw_solution(maze, placement.frame, look, (), _SOLUTION_COLOR, line)
    return replace(alone.print_file, pages=[lines])


def _maze(alone: PageAlone, placement: Placement) -> dict[str, Any]:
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
