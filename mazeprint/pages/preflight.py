"""Refuses a planned book that cannot be printed, and gives its warnings, before mazes are made."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mazeprint.book.appearance import uses_library
from mazeprint.config.book import Book
from mazeprint.config.section import MAX_MAZES
from mazeprint.config.values import POINTS_PER, luminance
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.cover.sheet import art_area, check_cover, has_barcode
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.planning import plan_pages, reporting_at_entry
from mazeprint.pages.puzzle.marker import marker_picture_size
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.front_matter import has_room_for_licence
from mazeprint.pages.roles.table import ROLES
from mazeprint.pages.slots import body_box, puzzle_slots, slots
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.puzzle import Order
from mazeprint.shapes.art.fields import KIDS_SIDE, coarsest
from mazeprint.shapes.images import is_svg, pixel_size
from mazeprint.shapes.outline import area_at_size, least_area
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
_PALEST_ON_TINTS = 0.5  # Luminance.
_FEWER_CELLS = 2  # A maze with rules may have corridors so many times as wide as is likely.
_WIDE_CORRIDOR = 9.9 * POINTS_PER["mm"]
_NAME_THE_VOLUME = "title", "copyright", "certificate"  # The roles of the pages that do.


def check_margins(book: Book) -> None:
    """Raise if the margins leave no space on the page, or the book cannot have its bleed."""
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
    """Raise for whatever in the plan cannot be printed, and return the warnings about it."""
    book = plan.book
    printer, config, pages = book.printer, book.config, len(plan.main)
    if objection := printer.why_trim_is_refused(book.paper, config.page.sides):
        raise book.error_for(Refusal("page", objection))
    if printer.commercial and config.output.booklet:
        raise book.error_for(Refusal("output", "a booklet is for printing at home. Remove it."))
    limits = printer.page_limits(book.paper, config.page.sides)
    if pages not in limits:
        takes = f"{printer.name} takes {limits.start} to {limits[-1]} pages"
        advice = _change_of_length(book, orders, limits, plan)
        raise book.error_for(Refusal("printer", f"{takes}, and this book has {pages}. {advice}"))
    _check_picture_resolution(plan, orders, look)
    _check_art(orders, book, look)
    return [
        *check_cover(plan, book),
        *_book_warnings(book, plan),
        *_missing_licence(plan, look),
        *_smaller_type(plan, look),
        *_warn_of_pages_listed_twice(plan, book),
        *dict.fromkeys(_own_page_warnings(plan, look)),
    ]


def _change_of_length(book: Book, orders: list[Order], limits: range, plan: BookPlan) -> str:
    """Return advice on how many mazes to add or remove, to meet the printer's page limits."""

    def page_count_with(count: int) -> int:
        changed = (orders + orders[-1:] * count)[:count]
        return len(plan_pages(book, changed, plan.keys_to_a_page).main)

    counts = range(1, MAX_MAZES + 1)
    if len(plan.main) < limits.start:
        enough = 1 + bisect_left(counts, limits.start, key=page_count_with)
        of_mazes = " of mazes" if book.config.sections[-1].insert else ""
        return f"Add {plural(enough - len(orders), 'maze')} to the last section{of_mazes}."
    most = bisect_left(counts, limits.stop, hi=len(orders), key=page_count_with)
    return f"Remove {plural(len(orders) - most, 'maze')} from the end."


def _check_picture_resolution(plan: BookPlan, orders: list[Order], look: Look) -> None:
    """Raise if any of the user's pictures, in mazes or on the cover, has too few pixels."""
    book, boxes = plan.book, dict[tuple[Path, Box], KeyPath]()
    for index in book.maze_section_indices:
        section, own = book.config.sections[index], look.for_section(index)
        areas, zoomed = slots(body_box(plan.main[0], plan, own), section.per_page, own)
        side = marker_picture_size(zoomed, areas[0])
        listed = [source for pair in section.pictures for source in pair.start + pair.finish]
        dealt = [source for order in orders if order.section == index for source in order.pictures]
        for source in *listed, *dealt:
            if isinstance(source, Path):
                boxes[source, Box(0, 0, side, side)] = "sections", index, "pictures"
        for order in (order for order in orders if order.section == index):
            for key, source, *_ in order.picks.signs:
                if isinstance(source, Path):
                    side = _largest_sign(order, areas[0])
                    boxes[source, Box(0, 0, side, side)] = "sections", index, key
    if book.wants_cover and book.config.cover.image:
        area = art_area(Box(0, 0, *book.config.page.sides))
        boxes[book.config.cover.image, area] = "cover", "image"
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


def _largest_sign(order: Order, slot: Box) -> float:
    """Return the most that a picture in this maze's cells may measure, in whole points."""
    corridor = frame_in(likely_box(order.spec), slot).scale * _FEWER_CELLS
    return math.ceil(corridor * order.drawer.picture_share(order))


def _check_art(orders: list[Order], book: Book, look: Look) -> None:
    """Raise for colour that the paper cannot print, and for art with pale lines or fine detail."""
    for section in None, *range(len(book.config.sections)):
        _check_ink(book, section)
    for section in sorted({order.section for order in orders if order.spec.shape.is_art}):
        _check_lines_show_on_art(book, look.for_section(section), section)
    for order in orders:
        if _is_too_fine(order, book):
            corridor = max(book.corridor(order.section), order.least_corridor) / POINTS_PER["mm"]
            message = (
                f"{order.spec.shape} is too fine for corridors of {corridor:.3g}mm on this page. "
                '"mazeprint list art kids" names bolder pictures.'
            )
            raise book.error_for(Refusal("shape", message, Remedy.LARGER_PAGE), order.section)


def _check_ink(book: Book, section: int | None) -> None:
    """Raise if the style asks for colour ink on a paper that is printed in black."""
    if book.in_section(section).style.ink == "color" and not book.paper.color:
        message = f'ink: {book.printer.name} prints {book.paper.name} paper in black. Remove "ink"'
        papers = [f'"paper: {paper.name}"' for paper in book.printer.papers if paper.color]
        message += f', or put {" or ".join(papers)} under "printer".' if papers else "."
        raise MazeprintError(book.document.problem(book.style_key_path("ink", section), message))


def _check_lines_show_on_art(book: Book, look: Look, section: int) -> None:
    """Raise if the colour of the walls or the solution is too pale to show on a picture."""
    for key, color in ("color", look.style.color), ("solution_color", look.solution_color):
        if luminance(color) > _PALEST_ON_TINTS:
            message = f'{key}: this is too pale for a line through "art". Use a darker one.'
            raise MazeprintError(book.document.problem(book.style_key_path(key, section), message))


def _is_too_fine(order: Order, book: Book) -> bool:
    """Whether the maze's picture has too much detail for the wide corridors its readers need."""
    shape, space = order.spec.shape, order.spec.space
    if not (shape.is_art and space) or order.is_locked:
        return False
    is_wide = book.corridor(order.section) >= _WIDE_CORRIDOR or order.least_corridor
    if not is_wide or coarsest(shape) <= KIDS_SIDE:
        return False
    return area_at_size(shape, space.size) < least_area(shape)


def _warn_of_pages_listed_twice(plan: BookPlan, book: Book) -> Iterator[Problem]:
    planned = {page.keys for page in plan.main}
    for keys, choice in book.listed_pages:
        if keys not in planned and book.wrote(str(keys[0])):
            message = f'{keys[0]}: "{choice}" is listed twice, and printed once. Remove one.'
            yield book.document.problem(keys, message)


def _own_page_warnings(plan: BookPlan, look: Look) -> Iterator[Problem]:
    """Yield the warnings about the user's own pages, and raise for one that cannot be printed."""
    for page in {(page.keys, page.part): page for page in plan.main if page.own}.values():
        with reporting_at_entry(page, plan.book):
            for message in ROLES[page.role].warnings(PageContext(page, plan, look, {}, {})):
                yield plan.book.document.problem(page.keys, message)


def _smaller_type(plan: BookPlan, look: Look) -> Iterator[Problem]:
    """Yield a warning for each section whose type had to shrink below the style's smallest."""
    for run in plan.parts.values():
        page = plan.main[plan.page_of_maze[run[0].number] - 1]
        own = look.for_section(page.section)
        if (size := puzzle_slots(page, plan, own).look.smallest_type) < own.smallest_type:
            message = (
                f"to leave room for the mazes, type is as small as {size:g}pt, "
                f"not {own.smallest_type:g}pt. Use fewer mazes to a page."
            )
            yield plan.book.problem(run[0].section, "per_page", message)


def _book_warnings(book: Book, plan: BookPlan) -> Iterator[Problem]:
    """Yield warnings on the printer, the trim, blank pages, and a missing volume, cover or ISBN."""
    printer, pages = book.printer, len(plan.main)
    for note in printer.notes:
        yield Problem(note, keys=("printer",))
    if doubt := printer.trim_warning(book.config.page.sides):
        yield book.document.problem(("page",), doubt)
    blank = sum(planned.role == "blank" for planned in plan.main) / pages
    if printer.blank_share is not None and blank > printer.blank_share:
        message = (
            f"{blank:.0%} of the pages are blank; over {printer.blank_share:.0%} may be refused. "
            "Sections start on the right, so use fewer and longer ones"
        )
        or_else = ', or remove "blank_backs".' if book.config.blank_backs else "."
        yield Problem(message + or_else, keys=("blank_backs",))
    is_shown = "cover" in plan.print_files or "previews" in book.config.output.formats
    if book.config.volume and not (is_shown or any(p.role in _NAME_THE_VOLUME for p in plan.main)):
        message = (
            'volume: no page prints it. Add "title" to "front"; or for other mazes, use "seed".'
        )
        yield book.document.problem(("volume",), message)
    if book.wants_cover and "cover" not in plan.print_files:
        message = (
            f"no cover was made. Get {printer.name}'s cover template for {pages} pages, and copy "
            'its spine width into the config: "cover: {spine: 0.3in}".'
        )
        yield Problem(message, keys=("cover", "spine"))
    if book.config.isbn and not any(page.role == "copyright" for page in plan.main):
        where = " inside the book" if "cover" in plan.print_files and has_barcode(book) else ""
        message = f'the ISBN is not printed{where}. Add "copyright" to "front".'
        yield Problem(message, keys=("front",))


def _missing_licence(plan: BookPlan, look: Look) -> Iterator[Problem]:
    """Yield a warning if the book uses library pictures, and will not carry their licence."""
    book = plan.book
    if not uses_library(book.config, book.themes.values(), book.skins.values()):
        return
    page = next((page for page in plan.main if page.role == "copyright"), None)
    is_for_sale = book.printer.commercial or "previews" in book.config.output.formats
    if page is None and is_for_sale:
        message = 'the pictures\' licence asks for a notice. Add "copyright" to "front".'
        yield Problem(message, keys=("front",))
    if page and not has_room_for_licence(PageContext(page, plan, look, {}, {})):
        message = (
            "the copyright page has no room for the pictures' licence, which a book that you sell "
            'must carry. Shorten "copyright", or use a larger page or smaller type.'
        )
        yield Problem(message, keys=("copyright",))
