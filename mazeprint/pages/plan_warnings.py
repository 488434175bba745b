"""What a user should know of a planned book, before any maze is made."""

from collections.abc import Iterator

from mazeprint.book.credit import uses_library
from mazeprint.config.book import Book
from mazeprint.drawing.look import Look
from mazeprint.pages.cover.sheet import has_barcode
from mazeprint.pages.listed_pages import blaming_entry
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.copyright import has_room_for_licence
from mazeprint.pages.roles.table import ROLES
from mazeprint.pages.slots import full_body_box, puzzle_slots
from mazeprint.support.errors import Problem

_NAME_THE_VOLUME = "title", "copyright", "certificate"


def plan_warnings(plan: BookPlan, look: Look) -> list[Problem]:
    """Raises for a file of the user's own that cannot be printed at all."""
    book = look.book
    return [
        *_of_the_book(book, plan),
        *_missing_licence(plan, look),
        *_smaller_type(plan, look),
        *_listed_twice(plan, book),
        *dict.fromkeys(_of_own_pages(plan, look)),
    ]


def _listed_twice(plan: BookPlan, book: Book) -> Iterator[Problem]:
    planned = {page.keys for page in plan.main}
    for keys, choice in book.listed_pages:
        if keys not in planned and book.wrote(str(keys[0])):
            message = f'{keys[0]}: "{choice}" is listed twice, and printed once. Remove one.'
            yield book.document.problem(keys, message)


def _of_own_pages(plan: BookPlan, look: Look) -> Iterator[Problem]:
    for page in {(page.keys, page.part): page for page in plan.main if page.own}.values():
        with blaming_entry(page, look.book):
            for message in ROLES[page.role].warnings(PageContext(page, plan, look, {}, {})):
                yield look.book.document.problem(page.keys, message)


def _smaller_type(plan: BookPlan, look: Look) -> Iterator[Problem]:
    """Large print that is not large must be known."""
    for run in plan.parts.values():
        page = plan.main[plan.puzzle_pages[run[0].number] - 1]
        own = look.for_section(page.section)
        if (size := puzzle_slots(page, plan, own).look.smallest_type) < own.smallest_type:
            message = (
                f"to leave room for the mazes, type is as small as {size:g}pt, "
                f"not {own.smallest_type:g}pt. Use fewer mazes to a page."
            )
            yield look.book.problem(run[0].section, "per_page", message)


def _of_the_book(book: Book, plan: BookPlan) -> Iterator[Problem]:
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
    if not uses_library(look.book.config, look.book.themes.values()):
        return
    page = next((page for page in plan.main if page.role == "copyright"), None)
    is_for_sale = look.book.printer.commercial or "previews" in look.book.config.output.formats
    if page is None and is_for_sale:
        message = 'the pictures\' licence asks for a notice. Add "copyright" to "front".'
        yield Problem(message, keys=("front",))
    if page and not has_room_for_licence(look, full_body_box(page, plan, look)):
        message = (
            "the copyright page has no room for the pictures' licence, which a book that you sell "
            'must carry. Shorten "copyright", or use a larger page or smaller type.'
        )
        yield Problem(message, keys=("copyright",))
