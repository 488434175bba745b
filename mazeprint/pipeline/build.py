"""Builds a book: into a folder of files, or into mazes as data for programs that want no pages."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mazeprint.book.feedback import warnings_of_kinds
from mazeprint.book.level_feedback import level_warnings
from mazeprint.config.book import Book
from mazeprint.output import names
from mazeprint.output.folder import default_output_folder, staged
from mazeprint.output.formats import write_outputs, write_previews
from mazeprint.output.report import merge_paper_reports, report
from mazeprint.pages.corridors import check_corridors
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.cache import caching
from mazeprint.pipeline.load import Source, load
from mazeprint.pipeline.make import (
    draw_pages,
    make_decorations,
    make_mazes,
    make_puzzles,
    with_roads_paved,
)
from mazeprint.pipeline.prepare import prepare, prepare_orders
from mazeprint.pipeline.previews import draw_previews
from mazeprint.pipeline.second_paper import write_second_paper
from mazeprint.puzzles.puzzle import Order
from mazeprint.puzzles.spec import ScoredMaze
from mazeprint.support.files import write_json
from mazeprint.support.workers import Progress, Workers


@dataclass(frozen=True)
class BuildResult:
    """What a build wrote. `report` is the content of report.json."""

    folder: Path
    pdf: Path
    report: dict[str, Any]


def build(
    book: Book | Source,
    output: str | os.PathLike[str] | None = None,
    *,
    jobs: int = 1,
    progress: Progress | None = None,
    cache: bool = False,
) -> BuildResult:
    """Build a book into the folder `output`, by default output/<config's name>.

    `progress` is called with the name of a stage, the steps done and their total. With
    `cache`, it reuses what earlier builds made, and keeps what it makes. The files are the same.
    """
    book = book if isinstance(book, Book) else load(book)
    folder = default_output_folder(book.stem) if output is None else Path(output)
    with caching(cache), advising(book):
        facts = _build_into(folder, book, jobs, progress)
    return BuildResult(folder, folder / names.pdf(book.stem), facts)


def _build_into(folder: Path, book: Book, jobs: int, progress: Progress | None) -> dict[str, Any]:
    """Make and draw the book, write all of its files or none, and return the report."""
    order_list, plan, look, warnings = prepared = prepare(book)
    book, orders = order_list.book, order_list.orders
    staging = staged(folder, book.stem, book.input_files, book.document.path)
    with staging as stage, Workers(jobs, progress) as workers:
        by_number = make_puzzles(book, orders, make_mazes(order_list, orders, workers))
        by_number = with_roads_paved(by_number, workers)
        decorations = make_decorations(order_list, plan.pages, workers)
        print_files = draw_pages(plan, look, by_number, decorations, workers)
        puzzles = list(by_number.values())
        warnings += check_corridors(print_files, by_number, plan.book, look)
        warnings += level_warnings(book, puzzles) + warnings_of_kinds(book, puzzles)
        write_outputs(print_files, puzzles, decorations, plan.book, look, stage, workers)
        if "previews" in book.config.output.formats:
            previews, about_previews = draw_previews(prepared, print_files, by_number, workers)
            write_previews(previews, stage)
            warnings += about_previews
        second = write_second_paper(order_list, plan, by_number, stage, workers)
        facts = merge_paper_reports(report(print_files, puzzles, plan.book, look, warnings), second)
        write_json(facts, stage / names.REPORT)
        if book.printer.commercial:
            from mazeprint.check.audit import require_pass  # Slow to import, and seldom needed.

            require_pass(stage, workers)
    return facts


@dataclass(frozen=True)
class Maze:
    """One maze. `cells` are centres, with y growing downward; the rest are indices into them."""

    number: int
    level: str
    score: float
    metrics: dict[str, float]
    cells: list[tuple[float, float]]
    passages: list[tuple[int, int]]
    entrances: list[int]
    exits: list[int]
    solution: list[int]
    under: list[tuple[int, int]] = field(default_factory=list)  # Passages beneath a bridge.
    rules: dict[str, Any] = field(default_factory=dict)  # As in mazes.json.


def generate(book: Book | Source, *, jobs: int = 1, cache: bool = False) -> list[Maze]:
    """Return the mazes that `build` would print. No file is written but the cache's, if on."""
    book = book if isinstance(book, Book) else load(book)
    with caching(cache), advising(book), Workers(jobs) as workers:
        order_list = prepare_orders(book).order_list
        mazes = make_mazes(order_list, order_list.orders, workers)
    return [_as_public_maze(order, mazes[order.number]) for order in order_list.orders]


def _as_public_maze(order: Order, scored: ScoredMaze) -> Maze:
    maze = scored.maze
    return Maze(
        number=order.number,
        level=order.level_for(scored.metrics),
        score=round(scored.metrics.score, 2),
        metrics=scored.metrics.published(),
        cells=[(cell.real, cell.imag) for cell in maze.cells.tolist()],
        passages=[(first, second) for first, second in maze.passages.tolist()],
        entrances=[gate.cell for gate in maze.entrances],
        exits=[gate.cell for gate in maze.exits],
        solution=list(maze.solution),
        under=[(first, second) for first, second in maze.under.tolist()],
        rules=maze.extra.rules() if maze.extra else {},
    )
