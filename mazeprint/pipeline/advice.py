"""Ends a refusal with fixes that have been tried, and with no others.

Each remedy that the refusal names becomes changes to this book's config. The book is then built
with each change, as far as its drawn pages.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import Any

from mazeprint.book.with_kinds import SectionWithKinds
from mazeprint.config.book import Book
from mazeprint.config.design import Page
from mazeprint.config.difficulty import AUTO, FILL
from mazeprint.config.section import Section
from mazeprint.config.values import PAPERS, Size
from mazeprint.pages.corridors import check_corridors
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.print_files import lay_out, orders_drawn_on
from mazeprint.pages.spaces import space_of
from mazeprint.pipeline.load import book_of
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import prepare, prepare_orders
from mazeprint.puzzles.estimates import likely_box, likely_cells
from mazeprint.score.metrics import level_of
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Fix, Fixes, MazeprintError, Problem, Remedy
from mazeprint.support.workers import Workers

_Changes = Mapping[str, str | int | None]  # By the keys of a Fix.

_MOST_OFFERED = 2  # Fixes, in one message.
_MOST_FAILURES = 8  # Each trial may take as long as the refusal did.
_NOTHING_HELPS = "No simple change of size, page or gates mends this."
_BOLDER_PICTURE = 'Use a picture with larger plain areas, or see "mazeprint list art".'
_GROWTHS = 1.2, 1.5, 2.2  # Of a size's sides.
_PAPERS = "a5", "letter", "a3", "a2"
_CLEARLY_LARGER = 1.15  # A page's area.
_LEAST_SIDE = 4  # Cells. A smaller size would be no maze worth suggesting.
_FEW_GATES = 4
_MOST_CELLS = 20_000  # A few seconds' work. Of a longer section, pages are sampled.
_SHORTHANDS = {"page": "size", "solutions": "place"}


@contextmanager
def advising(book: Book) -> Iterator[None]:
    """Add fixes that are known to build to any refusal that is raised within."""
    try:
        yield
    except MazeprintError as error:
        if not any(problem.fixes for problem in error.problems):
            raise
        raise type(error)(*(_with_advice(problem, book) for problem in error.problems)) from None


def _with_advice(problem: Problem, book: Book) -> Problem:
    if not problem.fixes:
        return problem
    choices = _changes_that_work(problem, book)
    advice = _advice_sentence(choices)
    has_art = problem.section is not None and book.config.sections[problem.section].has_art
    if has_art and Remedy.PLAINER_MAZE in problem.fixes and not choices:
        advice += f" {_BOLDER_PICTURE}"
    return replace(problem, message=f"{problem.message} {advice}", fixes=())


def _changes_that_work(problem: Problem, book: Book) -> list[_Changes]:
    """Return up to two single changes that build, or else one combination that does."""
    section = problem.section
    fixes = [fix for fix in _fixes_for(problem.fixes, book, section) if fix.values]
    singles = list(islice(_single_changes(fixes, book, section), _MOST_OFFERED))
    return singles or list(islice(_combined_changes(fixes, book, section), 1))


def _single_changes(fixes: list[Fix], book: Book, section: int | None) -> Iterator[_Changes]:
    """Yield each key's first value that builds. Once one has, any failure ends the search."""
    mended, failures = set[str](), 0
    for key, value in ((key, value) for key, values in fixes for value in values):
        if key in mended:
            continue
        if _builds(book, section, {key: value}):
            mended.add(key)
            yield {key: value}
        elif mended or (failures := failures + 1) >= _MOST_FAILURES:
            return


def _combined_changes(fixes: list[Fix], book: Book, section: int | None) -> Iterator[_Changes]:
    """Try the first two fixes together, then the first three and so on. Yield those that build."""
    if section is not None and book.wrote("require", section):
        # Minimums can undo any of the others, so they go first.
        fixes = [Fix("require", (None,)), *(f for f in fixes if not f.key.startswith("require"))]
    for count in range(2, len(fixes) + 1):
        strongest = {key: values[-1] for key, values in fixes[:count]}
        if _builds(book, section, strongest):
            yield strongest


def _advice_sentence(choices: list[_Changes]) -> str:
    """Return the sentence that offers these alternative changes, or says that nothing helps."""
    if not choices:
        return _NOTHING_HELPS
    if all(None not in changes.values() for changes in choices):
        return f"Use {' or '.join(map(_changes_as_yaml, choices))}."
    sentence = ", or ".join(map(_advice_clause, choices))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _advice_clause(changes: _Changes) -> str:
    removals = [f'remove "{key.split(".")[-1]}"' for key in changes if changes[key] is None]
    settings = _changes_as_yaml({key: value for key, value in changes.items() if value is not None})
    return " and ".join([*removals, f"use {settings}"] if settings else removals)


def _changes_as_yaml(changes: _Changes) -> str:
    typed = []
    for key, value in changes.items():
        group, _, inner = key.partition(".")
        is_grouped = inner and key != "page.size"
        typed.append(f'"{group}: {{{inner}: {value}}}"' if is_grouped else f'"{group}: {value}"')
    return " with ".join(typed)


def _fixes_for(fixes: Fixes, book: Book, index: int | None) -> Iterator[Fix]:
    """Yield the keys and values to try for these remedies. With no section, only the book's."""
    for fix in fixes:
        if isinstance(fix, Fix):
            yield fix
        elif fix is Remedy.LARGER_PAGE:
            yield from _larger_page(book.config.page, book.written.page.margin)
        elif fix is Remedy.FEWER_KEYS_TO_A_PAGE:
            yield Fix("solutions.per_page", _fewer_to_a_page(book.config.solutions.per_page or 4))
        elif index is not None:
            yield from _section_fixes(fix, book, index)


def _section_fixes(remedy: Remedy, book: Book, index: int) -> Iterator[Fix]:
    """Yield the keys and values to try for a remedy that changes one section."""
    section = book.config.sections[index]
    match remedy:
        case Remedy.AUTO_SIZE if section.size is not None:
            yield Fix("size", (AUTO,))
        case Remedy.LARGER_SIZE if isinstance(size := section.size, Size):
            larger = (Size(*(math.ceil(side * growth) for side in size)) for growth in _GROWTHS)
            yield Fix("size", tuple(map(str, larger)))
        case Remedy.SMALLER_SIZE:
            yield from _smaller_size(book, index, section)
        case Remedy.FEWER_TO_A_PAGE:
            yield Fix("per_page", _fewer_to_a_page(section.per_page))
        case Remedy.FEWER_GATES:
            yield from _fewer_gates(section, book.written.sections[index].model_fields_set)
        case Remedy.PLAINER_MAZE:
            if section.grid != ("square",):
                yield Fix("grid", ("square",))
            if book.wrote("shape", index) and not section.has_art:
                yield Fix("shape", ("rectangle",))


def _larger_page(page: Page, written_margin: float) -> Iterator[Fix]:
    """Yield fixes that give the mazes more space: the usual margin, and larger papers."""
    area = math.prod(page.size) * _CLEARLY_LARGER
    if written_margin > Page.model_construct().margin:
        yield Fix("page.margin", (None,))
    yield Fix("page.size", tuple(name for name in _PAPERS if math.prod(PAPERS[name]) > area))


def _fewer_to_a_page(now: int) -> tuple[int, ...]:
    """Return the usual counts of mazes to a page that are below this one, largest first."""
    return tuple(count for count in (4, 2, 1) if count < now)


def _smaller_size(book: Book, index: int, section: Section) -> Iterator[Fix]:
    """Yield the fix for a maze that is too large: a size that fits, no size, or a level's word."""
    if isinstance(section.size, Size):
        yield Fix("size", (*map(str, _sizes_that_fit(book, index, section.size)), AUTO))
    elif section.size not in (None, FILL):
        yield Fix("size", (AUTO,))
    elif not isinstance(score := section.difficulty.end or section.difficulty.start, str):
        yield Fix("difficulty", (level_of(score),))


def _sizes_that_fit(book: Book, index: int, written: Size) -> list[Size]:
    """Return the largest size that fits the page in the shape's proportions, and one just less."""
    try:
        order_list, plan, look, _ = prepare_orders(book)
    except MazeprintError:
        return []
    order = next(order for order in order_list.orders if order.section == index)
    if not order.spec.size or not (space := space_of(order, plan, look)):
        return []
    size = Size(*map(min, space.size, written))
    if order.spec.shape != RECTANGLE and len(book.config.sections[index].shape) == 1:
        box = likely_box(order.spec.at_size(size))
        size = Size(math.ceil(box.width - 0.01), math.ceil(box.height - 0.01))
    sizes = size, Size(size.columns - 1, size.rows - 1)
    return [size for size in sizes if min(size) >= _LEAST_SIDE and size != written]


def _fewer_gates(section: Section, written_keys: set[str]) -> Iterator[Fix]:
    """Yield fixes with fewer entrances or exits, or with as many but placed anywhere."""
    by_count = sorted(("entrances", "exits"), key=lambda key: -len(getattr(section, key)))
    for key in by_count:
        gates = getattr(section, key)
        if key in written_keys:
            counts = [len(gates)] if any(gate.at for gate in gates) else []
            counts += [n for n in (_FEW_GATES, 2, 1) if n <= len(gates) / 2 + 0.5]
            yield Fix(key, tuple(dict.fromkeys(counts)))


def _builds(book: Book, section: int | None, changes: _Changes) -> bool:
    """Whether the book builds with these changes, as far as a sample of its drawn pages.

    Another section's own fault does not count against the changes: that section is swapped for
    default mazes, and the trial goes on. One that the changes broke does count.
    """
    data = _changed_config(book.document.data, section, changes)
    for _ in book.config.sections:
        try:
            changed = book_of(replace(book.document, data=data))
            changed = replace(changed, seed=book.seed, seed_is_chosen=book.seed_is_chosen)
            _draw_sample(changed, section)
            return True
        except MazeprintError as error:
            other = error.problems[0].section
            if other is None or section in (None, other):
                return False
            if any(not _is_section_key(key) for key in changes) and _builds(book, other, {}):
                return False
            data["sections"][other] = {"count": book.config.sections[other].count}
    return False


def _is_section_key(key: str) -> bool:
    return key.partition(".")[0] in SectionWithKinds.model_fields


def _draw_sample(book: Book, section: int | None) -> None:
    """Make and lay out a sample of a section's pages. Raise MazeprintError if that fails."""
    order_list, plan, look, _ = prepare(book)
    pages = _sample_pages(plan, section)
    orders = {order.number: order for page in pages for order in orders_drawn_on(page)}
    in_turn = [orders[number] for number in sorted(orders)]
    with Workers() as workers:
        puzzles = make_puzzles(order_list.book, in_turn, make_mazes(order_list, in_turn, workers))
        decorations = make_decorations(order_list, pages, workers)
    check_corridors(lay_out(pages, plan, look, puzzles, decorations), puzzles, plan.book, look)


def _sample_pages(plan: BookPlan, section: int | None) -> list[PagePlan]:
    """Return the pages with no puzzles, and a sample of a section's puzzles and solutions."""
    orders = [o for run in plan.parts.values() for o in run if section in (None, o.section)]
    step = 1 + int(sum(likely_cells(order.spec) for order in orders) / _MOST_CELLS)
    sample = {order.number for order in (*orders[::step], orders[-1])}

    def is_in_sample(page: PagePlan) -> bool:
        """Whether a trial draws this page: one with a sampled maze, or one outside all sections."""
        drawn = orders_drawn_on(page)
        if page.print_file == "cover":
            return False
        return any(order.number in sample for order in drawn) if drawn else page.section is None

    return list(filter(is_in_sample, plan.pages))


def _changed_config(data: Any, section: int | None, changes: _Changes) -> dict[str, Any]:
    """Return a copy of the config's data with these changes. A None counts as left out."""
    sections = data["sections"]
    sections = list(map(dict, sections if isinstance(sections, list | tuple) else [sections]))
    data = {**data, "sections": sections}
    for key, value in changes.items():
        settings = sections[section or 0] if _is_section_key(key) else data
        group, _, inner = key.partition(".")
        if inner:
            old = settings.get(group)
            if not isinstance(old, Mapping):
                old = {_SHORTHANDS[group]: old} if group in _SHORTHANDS else {}
            settings[group] = {**old, inner: value}
        else:
            settings[key] = value
    return dict(data)
