"""report.json: what was built."""

from pathlib import Path
from typing import Any

from mazeprint.book.accounts import question_lists, unasked_questions
from mazeprint.config.book import Book
from mazeprint.config.document import read_document
from mazeprint.drawing.items import (
    DrawnPage,
    Frame,
    Item,
    PdfPage,
    Placement,
    PrintFile,
    Source,
    TextLine,
)
from mazeprint.drawing.look import Look
from mazeprint.output import names
from mazeprint.output.puzzle_facts import View, puzzle_facts
from mazeprint.pages.cover.sheet import barcode_area, panels_of, pixels_for
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.metrics import SCALE
from mazeprint.support.errors import Problem
from mazeprint.support.geometry import Box

FORMAT = 1


def report(
    print_files: list[PrintFile], puzzles: list[Puzzle], look: Look, warnings: list[Problem]
) -> dict[str, Any]:
    book = look.book
    views = {
        (placement.number, placement.is_key): View(
            names.pdf(book.stem, print_file.name), print_file, number, placement
        )
        for print_file in print_files
        for number, page in enumerate(print_file.pages, 1)
        for placement in page.placements
    }
    rows = {
        maze: _listed(names.pdf(book.stem, print_file.name), print_file, number, box)
        for print_file in print_files
        for number, page in enumerate(print_file.pages, 1)
        for maze, box in page.listed.items()
    }
    return {
        "format": FORMAT,
        "scale": SCALE,
        "seed": book.seed,
        "pages": len(print_files[0].pages),
        "page_size": [round(side, 3) for side in book.config.page.sides],
        "bleed": book.config.page.bleed,
        "printer": _printer(book),
        "cover": next(
            (_cover(book, print_file) for print_file in print_files if print_file.is_cover), None
        ),
        "pdfs": _pdfs(print_files, book),
        "own_pages": [
            _own_page(number, page, page.source)
            for number, page in enumerate(print_files[0].pages, 1)
            if page.source
        ],
        "class_lists": list(book.class_lists),
        "question_lists": question_lists(book, book.maze_sections),
        "unasked": list(unasked_questions(book, puzzles)),
        "reminders": list(book.printer.reminders),
        "warnings": list(map(str, warnings)),
        "candidates_rejected": sum(puzzle.scored.discarded for puzzle in puzzles),
        "puzzles": [
            puzzle_facts(p, views[p.order.number, False], views.get((p.order.number, True)), look)
            | {"listed": _with_answer(rows.get(p.order.number), p)}
            for p in puzzles
        ],
    }


def with_second_paper(facts: dict[str, Any], second: dict[str, Any] | None) -> dict[str, Any]:
    """`second` is the report of the same book on another paper."""
    if second is None:
        return facts | {"also": None}
    pdfs, warnings = facts["pdfs"] | second["pdfs"], facts["warnings"] + second["warnings"]
    return facts | {"pdfs": pdfs, "warnings": warnings, "also": second}


def _own_page(number: int, page: DrawnPage, source: Source) -> dict[str, Any]:
    reasons = (item.as_picture for item in page.items if isinstance(item, PdfPage))
    return {
        "page": number,
        "file": source.path.name,
        "file_page": source.page,
        "as_picture": next(reasons, "") or None,
    }


def _listed(file: str, print_file: PrintFile, page: int, box: Box) -> dict[str, Any]:
    return View(file, print_file, page, Placement(0, True, Frame())).place(box)


def _with_answer(row: dict[str, Any] | None, puzzle: Puzzle) -> dict[str, Any] | None:
    return row and row | {"answer": puzzle.marks.listed_answer}


def _pdfs(print_files: list[PrintFile], book: Book) -> dict[str, Any]:
    pdfs: dict[str, Any] = {
        names.pdf(book.stem, print_file.name): {
            "text_lines": [sum(map(_is_printed_text, page.items)) for page in print_file.pages]
        }
        for print_file in print_files
    }
    if book.config.output.booklet:
        pdfs[names.pdf(book.stem, "booklet")] = {"booklet_of": names.pdf(book.stem)}
    return pdfs


def _is_printed_text(item: Item) -> bool:
    return isinstance(item, TextLine) and any(map(str.isalnum, item.text))


def _printer(book: Book) -> dict[str, Any]:
    name = book.config.printer.name
    if isinstance(name, Path):
        return {"name": name.name, "paper": book.paper.name, "rules": read_document(name).data}
    return {"name": name, "paper": book.paper.name, "rules": None}


def _cover(book: Book, print_file: PrintFile) -> dict[str, Any]:
    box, panels = barcode_area(book), panels_of(book, (print_file.width, print_file.height))
    return {
        "file": names.pdf(book.stem, print_file.name),
        "size": [round(print_file.width, 3), round(print_file.height, 3)],
        "spine": book.config.cover.spine,
        "barcode": [
            box.left,
            print_file.height - box.bottom,
            box.right,
            print_file.height - box.top,
        ],
        "own_back": book.config.cover.wrap is not None,
        "art_pixels": {key: list(pixels_for(area, book)) for key, area in panels.own_art.items()},
    }
