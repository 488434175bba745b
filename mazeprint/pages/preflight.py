"""Holds a plan against its printer's limits, before any maze is made."""

from bisect import bisect_left
from dataclasses import replace
from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.config.section import MAX_MAZES
from mazeprint.config.values import POINTS_PER
from mazeprint.drawing.look import Look
from mazeprint.pages.art_rules import check_art
from mazeprint.pages.cover.limits import check_cover
from mazeprint.pages.cover.sheet import art_area
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.plan_warnings import plan_warnings
from mazeprint.pages.planning import plan_pages
from mazeprint.pages.puzzle.marker import picture_size
from mazeprint.pages.slots import body_box, slots
from mazeprint.puzzles.puzzle import Order
from mazeprint.shapes.images import is_svg, pixel_size
from mazeprint.support.errors import (
    KeyPath,
    MazeprintError,
    Problem,
    Refusal,
    Remedy,
    about,
    plural,
)
from mazeprint.support.geometry import Box

_LEAST_INSIDE_MARGINS = 30  # Points.


def check_margins(book: Book) -> None:
    page = book.config.page
    if min(page.sides) - 2 * page.margin < _LEAST_INSIDE_MARGINS:
        margin, side = (length / POINTS_PER["mm"] for length in (page.margin, min(page.sides)))
        message = f"margins of {margin:.0f}mm leave no room on a page {side:.0f}mm across."
        problem = book.document.problem(("page", "margin"), message)
        raise MazeprintError(replace(problem, fixes=(Remedy.LARGER_PAGE,)))
    if page.sides[0] - 2 * page.margin - page.gutter < _LEAST_INSIDE_MARGINS:
        message = "gutter: with the margins, it leaves no room on the page. Use a narrower one."
        raise MazeprintError(book.document.problem(("page", "gutter"), message))
    if page.bleed and book.printer.commercial and book.printer.bleed is None:
        message = (
            f"bleed: the file of {book.printer.name} does not say how far a page bleeds. "
            'Add a line such as "bleed: 0.125in" to it.'
        )
        raise MazeprintError(book.document.problem(("page", "bleed"), message))
    if book.bleed.outer and book.config.output.booklet and not book.printer.commercial:
        message = 'bleed: a booklet is folded, and not trimmed. Remove "bleed" or "booklet".'
        raise MazeprintError(book.document.problem(("page", "bleed"), message))


def preflight(plan: BookPlan, orders: list[Order], look: Look) -> list[Problem]:
    """Raises for what the printer would refuse, and returns the warnings."""
    book = look.book
    printer, config, pages = book.printer, book.config, len(plan.main)
    if objection := printer.trim_refusal(book.paper, config.page.sides):
        raise book.error_for(Refusal("page", objection))
    if printer.commercial and config.output.booklet:
        raise book.error_for(Refusal("output", "a booklet is for printing at home. Remove it."))
    limits = printer.page_limits(book.paper, config.page.sides)
    if pages not in limits:
        message = (
            f"{printer.name} takes {limits.start} to {limits[-1]} pages, and this book has {pages}."
        )
        raise book.error_for(
            Refusal("printer", f"{message} {_change_of_length(book, orders, limits, plan)}")
        )
    _check_pictures(plan, orders, look)
    check_art(orders, look)
    return [*check_cover(plan, book), *plan_warnings(plan, look)]


def _change_of_length(book: Book, orders: list[Order], limits: range, plan: BookPlan) -> str:
    def length(count: int) -> int:
        changed = (orders + orders[-1:] * count)[:count]
        return len(plan_pages(book, changed, plan.keys_to_a_page).main)

    counts = range(1, MAX_MAZES + 1)
    if len(plan.main) < limits.start:
        enough = 1 + bisect_left(counts, limits.start, key=length)
        of_mazes = " of mazes" if book.config.sections[-1].insert else ""
        return f"Add {plural(enough - len(orders), 'maze')} to the last section{of_mazes}."
    most = bisect_left(counts, limits.stop, hi=len(orders), key=length)
    return f"Remove {plural(len(orders) - most, 'maze')} from the end."


def _check_pictures(plan: BookPlan, orders: list[Order], look: Look) -> None:
    book, boxes = look.book, dict[tuple[Path, Box], KeyPath]()
    for index in book.maze_sections:
        section, own = book.config.sections[index], look.for_section(index)
        areas, zoomed = slots(body_box(plan.main[0], plan, own), section.per_page, own)
        side = picture_size(zoomed, areas[0])
        listed = [source for pair in section.pictures for source in pair.start + pair.finish]
        dealt = [source for order in orders if order.section == index for source in order.pictures]
        for source in *listed, *dealt:
            if isinstance(source, Path):
                boxes[source, Box(0, 0, side, side)] = "sections", index, "pictures"
    if book.wants_cover and book.config.cover.image:
        boxes[book.config.cover.image, art_area(Box(0, 0, *book.config.page.sides))] = (
            "cover",
            "image",
        )
    problems: list[Problem] = []
    for (path, box), keys in boxes.items():
        with about(keys):
            width, height = pixel_size(path)
        dpi = 72 * max(width / box.width, height / box.height)
        if dpi < book.printer.dpi and not is_svg(path):
            message = (
                f"{path.name} would print at {int(dpi)} dpi, and needs {book.printer.dpi}. "
                f"Use one at least {int(width * book.printer.dpi / dpi) + 1} pixels wide."
            )
            problems.append(book.document.problem(keys, message))
    if problems:
        raise MazeprintError(*problems)
