"""Lays out the pictures for a shop's listing, in which no pupil is named."""

from collections.abc import Mapping
from dataclasses import replace

from mazeprint.editions.edition import Edition
from mazeprint.layout.items import Volume
from mazeprint.layout.measuring import measure
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.plan import BookPlan
from mazeprint.layout.planning import cover_page
from mazeprint.layout.previews import previews
from mazeprint.layout.theme import Theme
from mazeprint.pipeline.draw import draw_pages
from mazeprint.pipeline.load import with_shared_titles
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.ordering import FromLock, orders_for
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.workers import Workers

STAND_IN = "Alex"


def draw_previews(
    edition: Edition,
    plan: BookPlan,
    volumes: list[Volume],
    puzzles: Mapping[int, Puzzle],
    workers: Workers,
) -> list[Volume]:
    """A book that is printed with no cover gets one for these."""
    if edition.book.pupils:
        edition, plan = _for_a_stand_in(edition, puzzles)
        mazes = make_mazes(edition, edition.orders, workers)
        puzzles = make_puzzles(edition.book, edition.orders, mazes)
        decorations = make_decorations(edition, plan.pages, workers)
        volumes = draw_pages(plan, Theme.of(edition.book), puzzles, decorations, workers)
    book = edition.book
    (page,) = plan.volumes.get("cover") or [cover_page(book, tuple(edition.orders), spine=0)]
    decorations = make_decorations(edition, [page], workers)
    with book.blaming(None):
        return previews(PageContext(page, plan, Theme.of(book), puzzles, decorations), volumes)


def _for_a_stand_in(edition: Edition, puzzles: Mapping[int, Puzzle]) -> tuple[Edition, BookPlan]:
    """Give every pupil one name. Their mazes stay, but for those that are made from a name."""
    pupils = tuple(
        replace(pupil, name=STAND_IN, first_name=STAND_IN, namesake=1)
        for pupil in edition.book.pupils
    )
    config = with_shared_titles(edition.book.config, edition.book.titles, pupils)
    book = replace(edition.book, config=config, pupils=pupils)
    places = {(order.section, order.shown): order.place for order in edition.orders}
    by_section = {
        index: [place for (section, _), place in places.items() if section == index]
        for index in book.maze_sections
    }
    dealt = {order.stored_seed: order.dealt for order in edition.orders}
    orders, kept = [], {}
    for order in orders_for(book, FromLock(by_section, dealt)):
        if _serves(real := puzzles[order.number], order):
            kept[order.number] = real.scored
            task = replace(order.task, level=real.order.task.level)
            order = replace(order, spec=real.order.spec, task=task, is_locked=True)
        orders.append(order)
    orders, plan = measure(orders, Theme.of(book))
    return replace(edition, book=book, orders=orders, kept=kept, avoided=()), plan


def _serves(real: Puzzle, order: Order) -> bool:
    """Whether a pupil's maze holds no name, and is long enough for what the stand-in's asks."""
    specs, maze = (real.order.spec, order.spec), real.scored.maze
    if any(spec.draws_a_name or spec.spells_a_name for spec in specs):
        return False
    return order.spec.is_met_by((len(maze.entrances), len(maze.exits)), real.metrics.published())
