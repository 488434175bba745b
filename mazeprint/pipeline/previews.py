"""Lays out the pictures for a shop's listing, in which no pupil is named."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazeprint.config.pupil import Pupil, identity_of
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
from mazeprint.puzzles.ordering import orders_for
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.workers import Workers

STAND_IN = "Alex"
_CLASSMATES = "Sam", "Kim", "Robin", "Noor", "Luca", "Mika"


def draw_previews(
    edition: Edition,
    plan: BookPlan,
    volumes: list[Volume],
    puzzles: Mapping[int, Puzzle],
    workers: Workers,
) -> list[Volume]:
    """A book that is printed with no cover gets one for these."""
    if edition.book.pupils:
        edition, plan = _for_a_stand_in(edition)
        mazes = make_mazes(edition, edition.orders, workers)
        puzzles = make_puzzles(edition.book, edition.orders, mazes)
        decorations = make_decorations(edition, plan.pages, workers)
        volumes = draw_pages(plan, Theme.of(edition.book), puzzles, decorations, workers)
    book = edition.book
    (page,) = plan.volumes.get("cover") or [cover_page(book, tuple(edition.orders), spine=0)]
    decorations = make_decorations(edition, [page], workers)
    with book.blaming(None):
        return previews(PageContext(page, plan, Theme.of(book), puzzles, decorations), volumes)


def _for_a_stand_in(edition: Edition) -> tuple[Edition, BookPlan]:
    """Return the book of one pupil who is not in the class, at the level of the first who is."""
    book, level = edition.book, edition.book.pupils[0].level
    pupil = Pupil(STAND_IN, STAND_IN, level, identity_of(STAND_IN, level, 1), 1, 1, None, None)
    pupil = replace(pupil, hidden_names=tuple(_made_up_names(book.pupils).items()))
    book = replace(
        book, config=with_shared_titles(book.config, book.titles, [pupil]), pupils=(pupil,)
    )
    orders, plan = measure(orders_for(book), Theme.of(book))
    return Edition(book, orders, kept_decorations=edition.kept_decorations), plan


def _made_up_names(pupils: Sequence[Pupil]) -> dict[str, str]:
    """Return another name for each pupil's, since a config may list classmates as wrong signs."""
    names: dict[str, str] = {}
    for place, pupil in enumerate(pupils):
        round_, turn = divmod(place, len(_CLASSMATES))
        made_up = f"{_CLASSMATES[turn]} {round_ + 1}" if round_ else _CLASSMATES[turn]
        names |= dict.fromkeys([pupil.name.lower(), pupil.first_name.lower()], made_up)
    return names
