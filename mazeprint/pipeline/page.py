"""One page of a book, without the work for the others."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeprint.drawing.items import PrintFile
from mazeprint.lock.order_list import OrderList
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.print_files import lay_out, orders_drawn_on, orders_named_on
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import Prepared
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.errors import Problem
from mazeprint.support.workers import Workers


class PageAlone(NamedTuple):
    print_file: PrintFile  # With just this page.
    puzzles: dict[int, Puzzle]  # Those that it may draw, by number.
    warnings: list[Problem]


def draw_page(prepared: Prepared, page: PagePlan, workers: Workers) -> PageAlone:
    """Make the mazes of one page, and lay it out."""
    order_list, plan, look, _ = prepared
    orders = orders_drawn_on(page) or orders_named_on(page, plan)
    puzzles = make_puzzles(order_list.book, orders, _mazes_as_built(order_list, orders, workers))
    decorations = make_decorations(order_list, [page], workers)
    (drawn,) = lay_out([page], plan.with_levels_of(puzzles), look, puzzles, decorations)
    return PageAlone(drawn, puzzles, check_corridors([drawn], puzzles, plan.book, look))


def _mazes_as_built(
    order_list: OrderList, wanted: Sequence[Order], workers: Workers
) -> dict[int, ScoredMaze]:
    """Make these orders' mazes just as a whole build would, with as few others as will do."""
    numbers = {order.number for order in wanted}
    so_far = order_list.orders[: max(numbers, default=0)]
    # A build redraws a repeat. A maze that the user gave might be any maze, and is quick to read.
    few = [order for order in so_far if order.number in numbers or order.spec.given_by]
    mazes = make_mazes(order_list, few, workers)
    # A carved maze repeats only on a very small grid, so only then are all earlier ones needed.
    if len(few) < len(so_far) and any(mazes[number].could_repeat for number in numbers):
        return make_mazes(order_list, so_far, workers)
    return mazes
