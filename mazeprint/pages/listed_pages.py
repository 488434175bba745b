"""The entries of `front`, `back` and `insert` to planned pages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from mazeprint.config.book import Book
from mazeprint.config.design import OwnPage, PageChoice
from mazeprint.config.pupil import Pupil, filler, has_name_blank
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.own_text import is_dedication
from mazeprint.pages.roles.table import ROLES
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.direction import set_apart
from mazeprint.support.errors import KeyPath, MazeprintError, Refusal, about
from mazeprint.support.files import Snapshot


def entries_of(
    key: str, choices: Sequence[PageChoice], book: Book, orders: tuple[Order, ...]
) -> Iterator[PagePlan]:
    """For `front` or `back`, the first page of each entry. Personal ones come for each pupil."""
    for is_personal, run in groupby(_with_sorts(choices), lambda item: item[0]):
        places = [place for _, place in run]
        for pupil in book.pupils if book.pupils and is_personal else [None]:
            yield from (entry(choices[n], (key, n), book, orders, pupil) for n in places)


def _with_sorts(choices: Sequence[PageChoice]) -> Iterator[tuple[bool, int]]:
    """The place of each that is printed, with whether it is personal. A blank page goes with
    the one before it."""
    is_personal = False
    for place, choice in enumerate(choices):
        is_personal = is_personal if choice == "blank" else _is_personal(choice)
        if not (isinstance(choice, str) and choice in choices[:place] and ROLES[choice].comes_once):
            yield is_personal, place


def entry(
    choice: PageChoice, keys: KeyPath, book: Book, orders: tuple[Order, ...], pupil: Pupil | None
) -> PagePlan:
    """Its first page, with no number yet."""
    page = PagePlan("", "main", 0, book.config.page.sides, keys=keys, pupil=pupil)
    if isinstance(choice, str):
        theirs = tuple(order for order in orders if order.pupil is pupil) if pupil else orders
        title = book.labels[choice] if ROLES[choice].is_personal else ""
        return replace(page, role=choice, orders=theirs, title=title)
    fill = filler(pupil, set_apart)
    own = choice.model_copy(update={"title": fill(choice.title), "text": fill(choice.text)})
    with about(keys):
        pdf = Snapshot.of(own.file) if own.file and own.is_pdf else None
    return replace(page, role=_role_of(own), own=own, pdf=pdf, title=own.title)


def _role_of(own: OwnPage) -> str:
    if own.file:
        return "pdf" if own.is_pdf else "picture"
    return "dedication" if is_dedication(own) else "text"


def _is_personal(choice: PageChoice) -> bool:
    if isinstance(choice, str):
        return ROLES[choice].is_personal
    return has_name_blank(choice.title) or has_name_blank(choice.text)


@contextmanager
def blaming_entry(page: PagePlan, book: Book) -> Iterator[None]:
    """What is wrong with a page of the user's own is told at the line that lists it."""
    try:
        with about(page.keys):
            yield
    except Refusal as refusal:
        if not page.own:
            raise
        raise MazeprintError(book.document.problem(page.keys, refusal.message)) from None
