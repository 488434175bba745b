"""Lays out the pictures for a shop's listing, in which no pupil is named."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count

from mazeprint.book.ordering import orders_for
from mazeprint.config.book import Book
from mazeprint.config.pupil import Pupil, identity_of
from mazeprint.drawing.items import PrintFile
from mazeprint.drawing.look import Look
from mazeprint.lock.order_list import OrderList
from mazeprint.pages.measuring import measure
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.planning import cover_page
from mazeprint.pages.previews import previews
from mazeprint.pages.roles.context import PageContext
from mazeprint.pipeline.load import with_shared_titles
from mazeprint.pipeline.make import draw_pages, make_decorations, make_mazes, make_puzzles
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.workers import Workers

# Of several lengths, since a shape or a trail may have been sized for the names in the class.
_STAND_INS = "Alex", "Sam", "Jo", "Robin", "Eva", "Charlie"
_CLASSMATES = "Kim", "Noor", "Luca", "Mika", "Toni", "Remy"
_NO_STAND_IN = (
    "there are no previews. They may show no pupil's name, and these sheets cannot be made for a "
    'stand-in. For previews, build a copy of the config with a made-up pupil under "names".'
)


def draw_previews(
    order_list: OrderList,
    plan: BookPlan,
    print_files: list[PrintFile],
    puzzles: Mapping[int, Puzzle],
    workers: Workers,
) -> tuple[list[PrintFile], list[Problem]]:
    """Return the pictures and the warnings. A class set's are of a stand-in's sheets."""
    if not order_list.book.pupils:
        return _pictures(order_list, plan, print_files, puzzles, workers), []
    for pupil in _stand_ins(order_list.book):
        with suppress(MazeprintError):
            return _pictures_for(pupil, order_list, workers), []
    return [], [order_list.book.document.problem(("output", "formats"), _NO_STAND_IN)]


def _pictures(
    order_list: OrderList,
    plan: BookPlan,
    print_files: list[PrintFile],
    puzzles: Mapping[int, Puzzle],
    workers: Workers,
) -> list[PrintFile]:
    """A book that is printed with no cover gets one for these."""
    book = order_list.book
    (page,) = plan.print_files.get("cover") or [cover_page(book, tuple(order_list.orders), spine=0)]
    decorations = make_decorations(order_list, [page], workers)
    with book.reporting_refusals(None):
        return previews(PageContext(page, plan, Look.of(book), puzzles, decorations), print_files)


def _pictures_for(pupil: Pupil, real: OrderList, workers: Workers) -> list[PrintFile]:
    config = with_shared_titles(real.book.config, real.book.titles, [pupil])
    book = replace(real.book, config=config, pupils=(pupil,))
    orders, plan = measure(orders_for(book), look := Look.of(book))
    order_list = OrderList(book, orders, kept_decorations=real.kept_decorations)
    puzzles = make_puzzles(book, orders, make_mazes(order_list, orders, workers))
    decorations = make_decorations(order_list, plan.pages, workers)
    print_files = draw_pages(plan, look, puzzles, decorations, workers)
    return _pictures(order_list, plan, print_files, puzzles, workers)


def _stand_ins(book: Book) -> Iterator[Pupil]:
    """Yield pupils who are not in the class, at the level of the first who is."""
    real = {name.lower() for pupil in book.pupils for name in (pupil.name, pupil.first_name)}
    # A config may list the classmates as wrong signs.
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _CLASSMATES)
    made_up, hidden = (name for name in numbered if name.lower() not in real), dict[str, str]()
    for pupil, other in zip(book.pupils, made_up, strict=False):
        for name in pupil.name, pupil.first_name:
            hidden |= {name.upper(): other.upper(), name: other}
    level = book.pupils[0].level
    for name in (name for name in _STAND_INS if name.lower() not in real):
        pupil = Pupil(name, name, level, identity_of(name, level, 1), 1, 1, None, None)
        yield replace(pupil, hidden_names=tuple(hidden.items()))
