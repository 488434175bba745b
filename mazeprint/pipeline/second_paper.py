"""`page: {also: a4}`: the book's own mazes, laid out again on another paper."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.printer import same_size
from mazeprint.drawing.look import Look
from mazeprint.lock.order_list import OrderList
from mazeprint.output.formats import write_pdfs
from mazeprint.output.report import report
from mazeprint.pages.corridors import check_corridors, check_corridors_can_fit
from mazeprint.pages.plan import BookPlan
from mazeprint.pages.planning import plan_pages
from mazeprint.pages.preflight import check_margins, preflight
from mazeprint.pipeline.make import draw_pages, make_decorations
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.workers import Workers


def refuse_needless_paper(book: Book) -> None:
    if not (other := book.on_second_paper()):
        return
    if book.printer.commercial:
        raise _refusal(book, f"{book.printer.name} prints a book in one size. Remove it.")
    if same_size(other.config.page.sides, book.config.page.sides):
        raise _refusal(book, 'this is the size that the book has already. Change it, or "size".')


def check_second_paper(
    order_list: OrderList, plan: BookPlan, known: list[Problem]
) -> list[Problem]:
    """Before any maze is made. Returns the warnings that are not `known` from the first paper."""
    if not (book := order_list.book.on_second_paper()):
        return []
    with _naming_the_paper(book):
        check_margins(book)
        other, look = plan_pages(book, order_list.orders, plan.keys_to_a_page), Look.of(book)
        check_corridors_can_fit(other, look)
        warnings = preflight(other, order_list.orders, look)
    return _named(book, (warning for warning in warnings if warning not in known))


def write_second_paper(
    order_list: OrderList,
    plan: BookPlan,
    puzzles: dict[int, Puzzle],
    folder: Path,
    workers: Workers,
) -> dict[str, Any] | None:
    """Only its PDFs. Returns their report."""
    if not (book := order_list.book.on_second_paper()):
        return None
    with _naming_the_paper(book):
        other, look = plan_pages(book, order_list.orders, plan.keys_to_a_page), Look.of(book)
        decorations = make_decorations(replace(order_list, book=book), other.pages, workers)
        print_files = draw_pages(other, look, puzzles, decorations, workers)
        warnings = _named(book, check_corridors(print_files, puzzles, look))
    write_pdfs(print_files, book, folder)
    return report(print_files, list(puzzles.values()), look, warnings)


def _named(book: Book, problems: Iterable[Problem]) -> list[Problem]:
    return [replace(p, message=f"on {book.second_paper}: {p.message}") for p in problems]


@contextmanager
def _naming_the_paper(book: Book) -> Iterator[None]:
    """The usual fixes are tried on the first paper, so they would prove nothing."""
    try:
        yield
    except MazeprintError as error:
        fix = ' Remove "also", and build that size from a config of its own.'
        problems = _named(book, error.problems)
        raise MazeprintError(
            *(replace(p, message=p.message + fix, fixes=()) if p.fixes else p for p in problems)
        ) from None


def _refusal(book: Book, message: str) -> MazeprintError:
    return MazeprintError(book.document.problem(("page", "also"), f"also: {message}"))
