"""One page of a book, without the work for the others."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.drawing.items import PrintFile
from mazeprint.lock.order_list import OrderList
from mazeprint.output.pdf import pdf_bytes
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.print_files import lay_out, orders_drawn_on
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.load import Source, as_book
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import Prepared, prepare
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.errors import MazeprintError, Problem, plural, quoted, suggestion
from mazeprint.support.workers import Workers


class SinglePage(NamedTuple):
    pdf: bytes
    warnings: list[Problem]  # Those known before any maze is made, and this page's own.


class PageAlone(NamedTuple):
    print_file: PrintFile  # With just this page.
    puzzles: dict[int, Puzzle]  # Those that it may draw, by number.
    warnings: list[Problem]


def build_page(
    book: Book | Source, number: int, print_file: str = "main", *, jobs: int = 1
) -> SinglePage:
    """Build page `number`, from 1, of the main, solutions or cover PDF, just as `build` does."""
    book = as_book(book)
    with advising(book):
        prepared = prepare(book)
        page = planned_page(prepared.plan, number, print_file)
        with Workers(jobs) as workers:
            drawn, _, warnings = draw_page(prepared, page, workers)
        pdf = pdf_bytes(drawn, prepared.order_list.book.printer)
    return SinglePage(pdf, prepared.warnings + warnings)


def planned_page(plan: BookPlan, number: int, print_file: str) -> PagePlan:
    """Return the plan of a page, from 1, of one PDF. Raise MazeprintError if there is none."""
    if print_file not in plan.print_files:
        message = (
            f"this book has no {quoted(print_file)} PDF. {suggestion(print_file, plan.print_files)}"
        )
        raise MazeprintError(Problem(message))
    pages = plan.print_files[print_file]
    if not 1 <= number <= len(pages):
        message = (
            f"there is no page {number}: the {print_file} PDF has {plural(len(pages), 'page')}."
        )
        raise MazeprintError(Problem(message))
    return pages[number - 1]


def draw_page(prepared: Prepared, page: PagePlan, workers: Workers) -> PageAlone:
    """Make the mazes of one page, and lay it out."""
    order_list, plan, look, _ = prepared
    orders = orders_drawn_on(page)
    puzzles = make_puzzles(order_list.book, orders, _mazes_as_built(order_list, orders, workers))
    decorations = make_decorations(order_list, [page], workers)
    (drawn,) = lay_out([page], plan, look, puzzles, decorations)
    return PageAlone(drawn, puzzles, check_corridors([drawn], puzzles, look))


def _mazes_as_built(
    order_list: OrderList, wanted: Sequence[Order], workers: Workers
) -> dict[int, ScoredMaze]:
    """Make these orders' mazes just as a whole build would, with as few others as will do.

    A build redraws a maze that it has had already. A maze that the user gave might be any maze, and
    is quick to read. A carved one repeats only on a very small grid, so only then are all the
    earlier ones made as well.
    """
    numbers = {order.number for order in wanted}
    so_far = order_list.orders[: max(numbers, default=0)]
    few = [order for order in so_far if order.number in numbers or order.spec.given_by]
    mazes = make_mazes(order_list, few, workers)
    if len(few) < len(so_far) and any(mazes[number].could_repeat for number in numbers):
        return make_mazes(order_list, so_far, workers)
    return mazes
