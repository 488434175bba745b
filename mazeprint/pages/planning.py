"""Decides what goes on which page."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby, product
from operator import attrgetter
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.design import OwnPage, PageChoice
from mazeprint.config.pupil import Pupil, filler, has_name_blank
from mazeprint.pages.cover.sheet import spine_width
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.roles.mazes import answers_by_page
from mazeprint.pages.roles.own_text import is_dedication
from mazeprint.pages.roles.table import ROLES
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.errors import KeyPath, MazeprintError, Refusal, about
from mazeprint.support.files import Snapshot

USUAL_KEYS_TO_A_PAGE = 4
_MAX_PAGES = 25_000  # More than the most mazes can fill.
_pupil_and_section = attrgetter("pupil", "section")


def plan_pages(
    book: Book, orders: list[Order], keys_to_a_page: Mapping[int, int] | None = None
) -> BookPlan:
    """Plan every page of the book, its separate key and its cover. `keys_to_a_page` is by section,
    and counts only where the config sets no number."""
    config, is_bound, everything = book.config, book.printer.commercial, tuple(orders)
    by_section = keys_to_a_page or {}
    # The contents' own length depends on the pages that they list.
    main, parts = _plan_before_the_key(book, everything, listed=0)
    back = _entries_by_pupil("back", book, everything)[None]
    if titled := BookPlan(book, {"main": main.pages + back}, {}, {}).titled_pages:
        main, parts = _plan_before_the_key(book, everything, len(titled))

    print_files = [main]
    if config.solutions.place == "appendix":
        main.pad_to_right_hand(is_bound)
    elif config.solutions.place == "separate":
        print_files.append(_PrintFilePlanner("solutions", config.page.sides))
    if config.solutions.place != "none":
        _add_keys(print_files[-1], orders, book, by_section)
    rows = _contents_rows(everything, len(titled))
    for first in back:
        _add_entry(main, first, book, rows)
    if book.printer.last_page_blank and main.pages[-1].role != "blank":
        main.add("blank")
    main.pad_to_right_hand(is_bound)  # A bound book ends on the back of a leaf.

    pages = {print_file.name: print_file.pages for print_file in print_files}
    if book.wants_cover and (spine := spine_width(book, len(main.pages))) is not None:
        pages["cover"] = [plan_cover(book, everything, spine)]
    return BookPlan(book, pages, parts, by_section)


def plan_cover(book: Book, orders: tuple[Order, ...], spine: float) -> PagePlan:
    size = book.printer.cover_size(book.config.page.sides, spine)
    return PagePlan("cover", "cover", 1, size, orders)


class _PrintFilePlanner:
    def __init__(self, name: str, size: tuple[float, float]) -> None:
        self.name, self.size = name, size
        self.pages: list[PagePlan] = []

    def add(self, role: str, orders: tuple[Order, ...] = (), **details: Any) -> None:
        number = len(self.pages) + 1
        self.pages.append(PagePlan(role, self.name, number, self.size, orders, **details))

    def pad_to_right_hand(self, wanted: bool) -> None:
        if wanted and len(self.pages) % 2:
            self.add("blank")


def _plan_before_the_key(
    book: Book, orders: tuple[Order, ...], listed: int
) -> tuple[_PrintFilePlanner, dict[int, tuple[Order, ...]]]:
    """Plan the front, the sections and the inserts, and return each run of mazes by its page."""
    config, parts = book.config, {}
    main, rows = _PrintFilePlanner("main", config.page.sides), _contents_rows(orders, listed)
    runs = {key: tuple(run) for key, run in groupby(orders, _pupil_and_section)}
    front, back = (_entries_by_pupil(key, book, orders) for key in ("front", "back"))
    for first in front[None]:
        _add_entry(main, first, book, rows)
    for pupil, index in _printing_order(book):
        for first in front[pupil] if pupil and index == 0 else ():
            _add_entry(main, first, book, rows)
        for place, choice in enumerate(config.sections[index].insert):
            keys = "sections", index, "insert", place
            _add_entry(main, _first_page(choice, keys, book, orders, pupil), book, rows)
        if run := runs.get((pupil, index)):
            main.pad_to_right_hand(book.printer.commercial or config.blank_backs)
            parts[len(main.pages) + 1] = run
            _add_section(main, run, book)
        for first in back[pupil] if pupil and index == len(config.sections) - 1 else ():
            _add_entry(main, first, book, rows)
    main.pad_to_right_hand(config.blank_backs)
    return main, parts


def _entries_by_pupil(
    key: str, book: Book, orders: tuple[Order, ...]
) -> dict[Pupil | None, list[PagePlan]]:
    """Return the first page of each entry of `front` or `back`, by the pupil whose stack it goes
    in, or None. Each pupil gets a copy of a personal one."""
    has_stacks = len(book.pupils) > 1 and book.config.output.order == "pupil"
    choices, entries = getattr(book.config, key), defaultdict(list)
    for is_personal, run in groupby(_printed_entries(choices), lambda item: item[0]):
        pupils: Sequence[Pupil | None] = book.pupils if book.pupils and is_personal else [None]
        for pupil, (_, place) in product(pupils, run):
            first = _first_page(choices[place], (key, place), book, orders, pupil)
            entries[pupil if has_stacks else None].append(first)
    return entries


def _printing_order(book: Book) -> list[tuple[Pupil | None, int]]:
    """Return each pair of a pupil and a section's index, in the order of printing."""
    pupils: Sequence[Pupil | None] = book.pupils or [None]
    pairs = list(product(pupils, range(len(book.config.sections))))
    is_by_section = book.config.output.order == "section"
    return sorted(pairs, key=lambda pair: pair[1]) if is_by_section else pairs


def _contents_rows(orders: tuple[Order, ...], listed: int) -> int:
    """Count the rows of the contents: each run of mazes, the listed pages, and the key."""
    return len(set(map(_pupil_and_section, orders))) + listed + 1


def _add_entry(
    print_file: _PrintFilePlanner, first: PagePlan, book: Book, contents_rows: int
) -> None:
    """Add all the pages of an entry of `front`, `back` or `insert`, with any blank ones needed."""
    role = ROLES[first.role]
    with reporting_at_entry(first, book):
        length = role.length(first, book, contents_rows)
    # A PDF's own gutters, and a text's first page, are meant for the right.
    faces_right = role.faces_right or (first.own is not None and length > 1)
    is_front_matter = first.keys[0] == "front" and not (role.is_personal or first.pupil)
    has_own_leaf = book.config.blank_backs and not is_front_matter
    print_file.pad_to_right_hand(has_own_leaf or (book.printer.commercial and faces_right))
    if len(print_file.pages) + length > _MAX_PAGES:
        message = f"with these, the book is over the limit of {_MAX_PAGES:,} pages. Split it."
        raise MazeprintError(book.document.problem(first.keys, message))
    for part in range(length):
        print_file.pages.append(replace(first, number=len(print_file.pages) + 1, part=part))
    print_file.pad_to_right_hand(has_own_leaf)


def _add_section(print_file: _PrintFilePlanner, run: tuple[Order, ...], book: Book) -> None:
    config, index = book.config, run[0].section
    section = config.sections[index]
    if section.title and book.in_section(index).style.openers and not book.pupils:
        print_file.add("opener", run, section=index)
    for group in _in_batches(run, section.per_page):
        print_file.pad_to_right_hand(config.blank_backs)
        print_file.add("puzzles", group, section=index, per_page=section.per_page)


def _add_keys(
    print_file: _PrintFilePlanner, orders: list[Order], book: Book, by_section: Mapping[int, int]
) -> None:
    """Add the pages of the key: any list of answers, and then the drawn solutions."""
    if book.config.solutions.form == "list":
        in_words = [order for order in orders if order.task.answer_length]
        for listed in answers_by_page(in_words, book):
            print_file.add("answers", listed)
        orders = [order for order in orders if not order.task.answer_length]
    written = book.config.solutions.per_page
    runs = groupby(orders, lambda o: written or by_section.get(o.section, USUAL_KEYS_TO_A_PAGE))
    for count, run in runs:
        for group in _in_batches(tuple(run), count):
            print_file.add("keys", group, per_page=count)


def _in_batches(orders: tuple[Order, ...], size: int) -> list[tuple[Order, ...]]:
    return [orders[start : start + size] for start in range(0, len(orders), size)]


def _printed_entries(choices: Sequence[PageChoice]) -> Iterator[tuple[bool, int]]:
    """Yield for each entry, bar repeats that print once, whether it is personal and its index."""
    is_personal = False
    for place, choice in enumerate(choices):
        if isinstance(choice, OwnPage):
            is_personal = has_name_blank(choice.title) or has_name_blank(choice.text)
        elif choice != "blank":  # A blank page goes with the one before it.
            is_personal = ROLES[choice].is_personal
        if not (isinstance(choice, str) and choice in choices[:place] and ROLES[choice].comes_once):
            yield is_personal, place


def _first_page(
    choice: PageChoice, keys: KeyPath, book: Book, orders: tuple[Order, ...], pupil: Pupil | None
) -> PagePlan:
    """Plan the first page of an entry of `front`, `back` or `insert`, with no number yet."""
    page = PagePlan("", "main", 0, book.config.page.sides, keys=keys, pupil=pupil)
    if isinstance(choice, str):
        theirs = tuple(order for order in orders if order.pupil is pupil) if pupil else orders
        title = book.labels[choice] if ROLES[choice].is_personal else ""
        return replace(page, role=choice, orders=theirs, title=title)
    fill = filler(pupil, bidi_isolated)
    own = choice.model_copy(update={"title": fill(choice.title), "text": fill(choice.text)})
    with about(keys):
        pdf = Snapshot.of(own.file) if own.file and own.is_pdf else None
    if own.file:
        role = "pdf" if own.is_pdf else "picture"
    else:
        role = "dedication" if is_dedication(own) else "text"
    return replace(page, role=role, own=own, pdf=pdf, title=own.title)


@contextmanager
def reporting_at_entry(page: PagePlan, book: Book) -> Iterator[None]:
    """Report a refusal on one of the user's own pages at that page's entry in the config."""
    try:
        with about(page.keys):
            yield
    except Refusal as refusal:
        if not page.own:
            raise
        raise MazeprintError(book.document.problem(page.keys, refusal.message)) from None
