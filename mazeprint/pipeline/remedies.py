"""Turns each sort of remedy into the changes that it would make to this book."""

import math
from collections.abc import Callable, Iterator

from mazeprint.config.book import Book
from mazeprint.config.difficulty import AUTO, FILL
from mazeprint.config.section import Section
from mazeprint.config.values import PAPERS, Size
from mazeprint.pages.measuring import space_of
from mazeprint.pipeline.prepare import measured
from mazeprint.puzzles.estimates import likely_box
from mazeprint.score.metrics import level_of
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Fix, Fixes, MazeprintError, Remedy

_GROWTHS = 1.2, 1.5, 2.2  # Of a size's sides.
_PAPERS = "a5", "letter", "a3", "a2"
_CLEARLY_LARGER = 1.15  # A page's area.
_LEAST_SIDE = 4  # Cells. A smaller size would be no maze worth suggesting.
_FEW_GATES = 4


def fixes_for(fixes: Fixes, book: Book, index: int | None) -> Iterator[Fix]:
    """Without a section, only those that change the whole book."""
    for fix in fixes:
        if isinstance(fix, Fix):
            yield fix
        elif fix in _OF_THE_BOOK:
            yield from _OF_THE_BOOK[fix](book)
        elif index is not None:
            yield from _OF_A_SECTION[fix](book, index, book.config.sections[index])


def _larger_page(book: Book) -> Iterator[Fix]:
    area = math.prod(book.config.page.size) * _CLEARLY_LARGER
    if book.written.page.margin > book.config.page.model_construct().margin:
        yield Fix("page.margin", (None,))
    yield Fix("page.size", tuple(name for name in _PAPERS if math.prod(PAPERS[name]) > area))


def _fewer_keys_to_a_page(book: Book) -> Iterator[Fix]:
    now = book.config.solutions.per_page or 4
    yield Fix("solutions.per_page", tuple(count for count in (4, 2, 1) if count < now))


def _fewer_to_a_page(book: Book, index: int, section: Section) -> Iterator[Fix]:
    yield Fix("per_page", tuple(count for count in (4, 2, 1) if count < section.per_page))


def _auto_size(book: Book, index: int, section: Section) -> Iterator[Fix]:
    if section.size is not None:
        yield Fix("size", (AUTO,))


def _larger_size(book: Book, index: int, section: Section) -> Iterator[Fix]:
    if isinstance(size := section.size, Size):
        larger = (Size(*(math.ceil(side * growth) for side in size)) for growth in _GROWTHS)
        yield Fix("size", tuple(map(str, larger)))


def _smaller_size(book: Book, index: int, section: Section) -> Iterator[Fix]:
    """The largest that fits, in the shape's own proportions; or else none at all."""
    if isinstance(section.size, Size):
        yield Fix("size", (*map(str, _sizes_that_fit(book, index, section.size)), AUTO))
    elif section.size not in (None, FILL):
        yield Fix("size", (AUTO,))
    elif not isinstance(score := section.difficulty.end or section.difficulty.start, str):
        yield Fix("difficulty", (level_of(score),))


def _sizes_that_fit(book: Book, index: int, written: Size) -> list[Size]:
    try:
        edition, plan, look, _ = measured(book)
    except MazeprintError:
        return []
    order = next(order for order in edition.orders if order.section == index)
    if not order.spec.size or not (space := space_of(order, plan, look)):
        return []
    size = Size(*map(min, space.size, written))
    if order.spec.shape != RECTANGLE and len(book.config.sections[index].shape) == 1:
        box = likely_box(order.spec.for_trial(size))
        size = Size(math.ceil(box.width - 0.01), math.ceil(box.height - 0.01))
    sizes = size, Size(size.columns - 1, size.rows - 1)
    return [size for size in sizes if min(size) >= _LEAST_SIDE and size != written]


def _fewer_gates(book: Book, index: int, section: Section) -> Iterator[Fix]:
    by_count = sorted(("entrances", "exits"), key=lambda key: -len(getattr(section, key)))
    for key in by_count:
        places = getattr(section, key)
        if book.wrote(key, index):
            counts = [len(places)] if any(place.at for place in places) else []
            counts += [n for n in (_FEW_GATES, 2, 1) if n <= len(places) / 2 + 0.5]
            yield Fix(key, tuple(dict.fromkeys(counts)))


def _plainer_maze(book: Book, index: int, section: Section) -> Iterator[Fix]:
    if section.grid != ("square",):
        yield Fix("grid", ("square",))
    if book.wrote("shape", index) and not section.has_art:
        yield Fix("shape", ("rectangle",))


_OF_THE_BOOK: dict[Remedy, Callable[[Book], Iterator[Fix]]] = {
    Remedy.LARGER_PAGE: _larger_page,
    Remedy.FEWER_KEYS_TO_A_PAGE: _fewer_keys_to_a_page,
}
_OF_A_SECTION: dict[Remedy, Callable[[Book, int, Section], Iterator[Fix]]] = {
    Remedy.AUTO_SIZE: _auto_size,
    Remedy.LARGER_SIZE: _larger_size,
    Remedy.SMALLER_SIZE: _smaller_size,
    Remedy.FEWER_TO_A_PAGE: _fewer_to_a_page,
    Remedy.FEWER_GATES: _fewer_gates,
    Remedy.PLAINER_MAZE: _plainer_maze,
}
