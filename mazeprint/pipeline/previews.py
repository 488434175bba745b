"""Lays out the pictures for a shop's listing, in which no pupil is named."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from mazeprint.book.ordering import orders_for
from mazeprint.config.pupil import Pupil, identity_of
from mazeprint.drawing.items import PrintFile
from mazeprint.lock.order_list import OrderList
from mazeprint.pages.measuring import measure
from mazeprint.pages.plan import look_of
from mazeprint.pages.planning import plan_cover
from mazeprint.pages.previews import previews
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.spaces import is_squeezed
from mazeprint.pipeline.load import with_shared_titles
from mazeprint.pipeline.make import draw_pages, make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import Prepared
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.workers import Workers

# Of several lengths, since a shape or a puzzle may have been sized for the names in the class.
_STAND_INS = "Alex", "Sam", "Jo", "Robin", "Eva", "Charlie"
_CLASSMATES = "Kim", "Noor", "Luca", "Mika", "Toni", "Remy"
_NO_STAND_IN = (
    "there are no previews. They may show no pupil's name, and these sheets cannot be made for a "
    'stand-in. For previews, build a copy of the config with a made-up pupil under "names".'
)


def draw_previews(
    prepared: Prepared, print_files: list[PrintFile], puzzles: dict[int, Puzzle], workers: Workers
) -> tuple[list[PrintFile], list[Problem]]:
    """Return the previews and the warnings. A class set's previews are of a made-up pupil."""
    book = prepared.order_list.book
    if not book.pupils:
        return _lay_out_previews(prepared, print_files, puzzles, workers), []
    for pupil in _stand_ins(book.pupils):
        with suppress(MazeprintError):
            return _previews_for_stand_in(pupil, prepared.order_list, workers), []
    return [], [book.document.problem(("output", "formats"), _NO_STAND_IN)]


def _lay_out_previews(
    prepared: Prepared, print_files: list[PrintFile], puzzles: dict[int, Puzzle], workers: Workers
) -> list[PrintFile]:
    """Lay out the previews of these pages. A book with no cover gets one for them."""
    order_list, plan, look, _ = prepared
    book = order_list.book
    (page,) = plan.print_files.get("cover") or [plan_cover(book, tuple(order_list.orders), spine=0)]
    decorations = make_decorations(order_list, [page], workers)
    with book.reporting_refusals(None):
        return previews(PageContext(page, plan, look, puzzles, decorations), print_files)


def _previews_for_stand_in(pupil: Pupil, real: OrderList, workers: Workers) -> list[PrintFile]:
    """Make the book again for one made-up pupil, and lay out the previews of that."""
    config = with_shared_titles(real.book.config, real.book.titles, [pupil])
    book = replace(real.book, config=config, pupils=(pupil,))
    orders, plan = measure(orders_for(book), book, look := look_of(book), real.scale)
    order_list = OrderList(book, orders, kept_decorations=real.kept_decorations)
    order_list = replace(order_list, is_squeezed=partial(is_squeezed, plan, look))
    puzzles = make_puzzles(book, orders, make_mazes(order_list, orders, workers))
    decorations = make_decorations(order_list, plan.pages, workers)
    print_files = draw_pages(plan, look, puzzles, decorations, workers)
    return _lay_out_previews(Prepared(order_list, plan, look, []), print_files, puzzles, workers)


def _stand_ins(pupils: Sequence[Pupil]) -> Iterator[Pupil]:
    """Yield pupils who are not in the class, at the level of the first who is."""
    real = {name.lower() for pupil in pupils for name in (pupil.name, pupil.first_name)}
    # A config may list the classmates as wrong signs.
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _CLASSMATES)
    made_up, hidden = (name for name in numbered if name.lower() not in real), dict[str, str]()
    for pupil, other in zip(pupils, made_up, strict=False):
        for name in pupil.name, pupil.first_name:
            hidden |= {name.upper(): other.upper(), name: other}
    level = pupils[0].level
    for name in (name for name in _STAND_INS if name.lower() not in real):
        pupil = Pupil(name, name, level, identity_of(name, level, 1), 1, 1, None, None)
        yield replace(pupil, hidden_names=tuple(hidden.items()))
