"""`page: {also: a4}`: the book's own mazes, laid out again on another paper."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazeprint.config.book import Book
from mazeprint.config.printer import same_size
from mazeprint.lock.order_list import OrderList
from mazeprint.output.formats import write_pdfs
from mazeprint.output.report import report
from mazeprint.pages.corridors import check_corridors, check_corridors_can_fit
from mazeprint.pages.plan import BookPlan, look_of
from mazeprint.pages.planning import plan_pages
from mazeprint.pages.preflight import check_margins, preflight
from mazeprint.pipeline.make import draw_pages, make_decorations
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.workers import Workers


def refuse_needless_paper(book: Book) -> None:
    """Refuse `also` if the book goes to a commercial printer, or has that size already."""
    if not (other := book.on_second_paper()):
        return
    if book.printer.commercial:
        message = f"also: {book.printer.name} prints a book in one size. Remove it."
    elif same_size(other.config.page.sides, book.config.page.sides):
        message = 'also: this is the size that the book has already. Change it, or "size".'
    else:
        return
    raise MazeprintError(book.document.problem(("page", "also"), message))


def check_second_paper(
    order_list: OrderList, plan: BookPlan, known: list[Problem]
) -> list[Problem]:
    """Check that the pages fit the second paper, and return the warnings that are not `known`."""
    if not (book := order_list.book.on_second_paper()):
        return []
    with _naming_the_paper(book.second_paper):
        check_margins(book)
        other, look = plan_pages(book, order_list.orders, plan.keys_to_a_page), look_of(book)
        check_corridors_can_fit(other, look)
        warnings = preflight(other, order_list.orders, look)
    return _prefixed_with_paper(book.second_paper, (each for each in warnings if each not in known))


def write_second_paper(
    order_list: OrderList, plan: BookPlan, puzzles: dict[int, Puzzle], into: Path, workers: Workers
) -> dict[str, Any] | None:
    """Write the book's PDFs on the second paper, and return their report. None if it has none."""
    if not (book := order_list.book.on_second_paper()):
        return None
    with _naming_the_paper(book.second_paper):
        other, look = plan_pages(book, order_list.orders, plan.keys_to_a_page), look_of(book)
        decorations = make_decorations(replace(order_list, book=book), other.pages, workers)
        print_files = draw_pages(other, look, puzzles, decorations, workers)
        warnings = check_corridors(print_files, puzzles, book, look)
    warnings = _prefixed_with_paper(book.second_paper, warnings)
    write_pdfs(print_files, book, into)
    return report(print_files, list(puzzles.values()), book, look, warnings)


def _prefixed_with_paper(paper: str, problems: Iterable[Problem]) -> list[Problem]:
    return [replace(p, message=f"on {paper}: {p.message}") for p in problems]


@contextmanager
def _naming_the_paper(paper: str) -> Iterator[None]:
    """Name the second paper in any error that is raised within, and advise a separate config."""
    try:
        yield
    except MazeprintError as error:
        # The usual fixes are tried on the first paper, so they would prove nothing.
        fix = ' Remove "also", and build that size from a config of its own.'
        problems = _prefixed_with_paper(paper, error.problems)
        raise MazeprintError(
            *(replace(p, message=p.message + fix, fixes=()) if p.fixes else p for p in problems)
        ) from None
