"""Ends a refusal with fixes that have been tried, and with no others."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.difficulty import AUTO, FILL
from mazeprint.config.section import Section
from mazeprint.config.values import PAPERS, Size
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.measuring import space_of
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.print_files import lay_out, orders_drawn_on
from mazeprint.pipeline.load import book_of
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import prepare, prepare_orders
from mazeprint.puzzles.estimates import likely_box, likely_cells
from mazeprint.score.metrics import level_of
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Fix, Fixes, MazeprintError, Problem, Remedy
from mazeprint.support.workers import Workers

Changes = Mapping[str, str | int | None]  # By the keys of a Fix.

_MOST_OFFERED = 2
_MOST_FAILURES = 8  # Each trial may take as long as the refusal did.
_NOTHING_HELPS = "No simple change of size, page or gates mends this."
_BOLDER_PICTURE = 'Use a picture with larger plain areas, or see "mazeprint list art".'


@contextmanager
def advising(book: Book) -> Iterator[None]:
    try:
        yield
    except MazeprintError as error:
        if not any(problem.fixes for problem in error.problems):
            raise
        raise type(error)(*(_advised(problem, book) for problem in error.problems)) from None


def _advised(problem: Problem, book: Book) -> Problem:
    if not problem.fixes:
        return problem
    choices = _that_work(problem, book)
    advice = _sentence(choices)
    if not choices and _is_about_art(problem, book):
        advice += f" {_BOLDER_PICTURE}"
    return replace(problem, message=f"{problem.message} {advice}", fixes=())


def _is_about_art(problem: Problem, book: Book) -> bool:
    if problem.section is None or Remedy.PLAINER_MAZE not in problem.fixes:
        return False
    return book.config.sections[problem.section].has_art


def _that_work(problem: Problem, book: Book) -> list[Changes]:
    """Single changes, if any will do; else the first few together, each at its strongest."""
    section = problem.section
    fixes = [fix for fix in fixes_for(problem.fixes, book, section) if fix.values]
    together = (each for each in _combined(fixes, book, section) if builds(book, section, each))
    return list(islice(_singly(fixes, book, section), _MOST_OFFERED)) or list(islice(together, 1))


def _singly(fixes: list[Fix], book: Book, section: int | None) -> Iterator[Changes]:
    """The first value that builds, for each key. Once there is one, any failure ends the search."""
    mended, failures = set[str](), 0
    for key, value in ((key, value) for key, values in fixes for value in values):
        if key in mended:
            continue
        if builds(book, section, {key: value}):
            mended.add(key)
            yield {key: value}
        elif mended or (failures := failures + 1) >= _MOST_FAILURES:
            return


def _combined(fixes: list[Fix], book: Book, section: int | None) -> Iterator[Changes]:
    """More and more of the fixes together. Minimums can undo any of them, so those go first."""
    if section is not None and book.wrote("require", section):
        fixes = [Fix("require", (None,)), *(f for f in fixes if not f.key.startswith("require"))]
    for count in range(2, len(fixes) + 1):
        yield {key: values[-1] for key, values in fixes[:count]}


def _sentence(choices: list[Changes]) -> str:
    if not choices:
        return _NOTHING_HELPS
    if all(None not in changes.values() for changes in choices):
        return f"Use {' or '.join(map(_settings, choices))}."
    sentence = ", or ".join(map(_clause, choices))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _clause(changes: Changes) -> str:
    removals = [f'remove "{key.split(".")[-1]}"' for key in changes if changes[key] is None]
    settings = _settings({key: value for key, value in changes.items() if value is not None})
    return " and ".join([*removals, f"use {settings}"] if settings else removals)


def _settings(changes: Changes) -> str:
    """As they are typed."""
    typed = []
    for key, value in changes.items():
        group, _, inner = key.partition(".")
        is_grouped = inner and key != "page.size"
        typed.append(f'"{group}: {{{inner}: {value}}}"' if is_grouped else f'"{group}: {value}"')
    return " with ".join(typed)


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
        order_list, plan, look, _ = prepare_orders(book)
    except MazeprintError:
        return []
    order = next(order for order in order_list.orders if order.section == index)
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


_MOST_CELLS = 20_000  # A few seconds' work. Of a longer section, pages are sampled.
_SHORTHANDS = {"page": "size", "solutions": "place"}


def builds(book: Book, section: int | None, changes: Changes) -> bool:
    """Another section's own fault does not count against the changes: that section is swapped
    for plain mazes, and the trial goes on. One that the changes broke does count."""
    data = _changed(book.document.data, section, changes)
    for _ in book.config.sections:
        try:
            changed = book_of(replace(book.document, data=data))
            _draw(replace(changed, seed=book.seed, seed_is_chosen=book.seed_is_chosen), section)
            return True
        except MazeprintError as error:
            other = error.problems[0].section
            if other is None or section in (None, other):
                return False
            if any(not is_of_section(key) for key in changes) and builds(book, other, {}):
                return False
            data["sections"][other] = {"count": book.config.sections[other].count}
    return False


def is_of_section(key: str) -> bool:
    return key.partition(".")[0] in Section.model_fields


def _draw(book: Book, section: int | None) -> None:
    order_list, plan, look, _ = prepare(book)
    pages = _telling_pages(plan, section)
    orders = {order.number: order for page in pages for order in orders_drawn_on(page)}
    in_turn = [orders[number] for number in sorted(orders)]
    with Workers() as workers:
        puzzles = make_puzzles(order_list.book, in_turn, make_mazes(order_list, in_turn, workers))
        decorations = make_decorations(order_list, pages, workers)
    check_corridors(lay_out(pages, plan, look, puzzles, decorations), puzzles, look)


def _telling_pages(plan: BookPlan, section: int | None) -> list[PagePlan]:
    """The pages with no puzzles, and those with this section's puzzles and solutions."""
    orders = [o for run in plan.parts.values() for o in run if section in (None, o.section)]
    step = 1 + int(sum(likely_cells(order.spec) for order in orders) / _MOST_CELLS)
    sample = {order.number for order in (*orders[::step], orders[-1])}

    def tells(page: PagePlan) -> bool:
        drawn = orders_drawn_on(page)
        if page.print_file == "cover":
            return False
        return any(order.number in sample for order in drawn) if drawn else page.section is None

    return list(filter(tells, plan.pages))


def _changed(data: Any, section: int | None, changes: Changes) -> dict[str, Any]:
    """A copy of the config's data. A key with no value counts as left out."""
    sections = data["sections"]
    sections = list(map(dict, sections if isinstance(sections, list | tuple) else [sections]))
    data = {**data, "sections": sections}
    for key, value in changes.items():
        settings = sections[section or 0] if is_of_section(key) else data
        group, _, inner = key.partition(".")
        if inner:
            old = settings.get(group)
            if not isinstance(old, Mapping):
                old = {_SHORTHANDS[group]: old} if group in _SHORTHANDS else {}
            settings[group] = {**old, inner: value}
        else:
            settings[key] = value
    return dict(data)
