"""Writes each format that a book asks for."""

from collections.abc import Iterator
from pathlib import Path

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.items import PrintFile
from mazeprint.drawing.look import Look
from mazeprint.lock.read_write import mazes_json
from mazeprint.maze.tiles import marked
from mazeprint.output import names
from mazeprint.output.pdf import write_booklet, write_pdf
from mazeprint.output.png import (
    MAX_PAGE_PIXELS,
    cutout_job,
    png_jobs,
    write_chart,
    write_cutouts,
    write_png,
)
from mazeprint.output.svg import svg_text
from mazeprint.pages.chart import chart
from mazeprint.pages.cover.choice import cover_mazes
from mazeprint.pages.puzzle.slot import Alone, alone
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.shapes.tiles import Tiles
from mazeprint.support.errors import MazeprintError
from mazeprint.support.files import write_json
from mazeprint.support.workers import Workers

_FEWEST_FOR_A_CHART = 5


def check_formats(book: Book, orders: list[Order]) -> None:
    output, (width, height) = book.config.output, book.config.page.sides
    if "txt" in output.formats and not any(order.has_text_form for order in orders):
        message = 'only tile mazes have a text form. Set "grid: tiles", or remove "txt".'
        raise MazeprintError(book.document.problem(("output", "formats"), message))
    has_pngs = "png" in output.formats or "cutout" in output.formats
    if has_pngs and width * height * (output.dpi / 72) ** 2 > MAX_PAGE_PIXELS:
        most = int(72 * (MAX_PAGE_PIXELS / width / height) ** 0.5)
        message = (
            f"a PNG of this page is over the limit of {MAX_PAGE_PIXELS // 10**6} megapixels. "
            f'Set "output: {{dpi: {most}}}" or less, or "output: {{formats: [pdf]}}".'
        )
        raise MazeprintError(book.document.problem(("output", "dpi"), message))


def write_outputs(
    print_files: list[PrintFile],
    puzzles: list[Puzzle],
    decorations: Decorations,
    look: Look,
    folder: Path,
    workers: Workers,
) -> None:
    """The PDF is always written: the report points into it, and the PNGs are made from it."""
    book, output = look.book, look.book.config.output
    write_pdfs(print_files, book, folder)
    if "png" in output.formats:
        list(workers.map("Rendering pages", write_png, png_jobs(print_files, folder, book)))
    if len(puzzles) >= _FEWEST_FOR_A_CHART:
        write_chart(chart(puzzles), folder / names.CHART)
    if "svg" in output.formats:
        for number, maze in _each_alone(puzzles, print_files[0], look):
            _write(folder / names.one_maze("svg", number), svg_text(maze.unsolved, maze.box))
            _write(
                folder / names.one_maze("svg", number, solved=True), svg_text(maze.solved, maze.box)
            )
    if "cutout" in output.formats:
        mazes_alone = _each_alone(puzzles, print_files[0], look)
        jobs = [cutout_job(maze, number, folder, output.dpi) for number, maze in mazes_alone]
        list(workers.map("Cutting out mazes", write_cutouts, jobs))
    if "txt" in output.formats:
        _write_tile_texts(puzzles, folder)
    if "json" in output.formats:
        stored = mazes_json(book, puzzles, decorations, cover_mazes(puzzles, book))
        write_json(stored, folder / names.MAZES)


def write_pdfs(print_files: list[PrintFile], book: Book, folder: Path) -> None:
    for print_file in print_files:
        write_pdf(
            print_file, folder / names.pdf(book.stem, print_file.name), book.without_pupil_names()
        )
    if book.config.output.booklet:
        write_booklet(print_files[0], folder / names.pdf(book.stem, "booklet"), book)


def _each_alone(
    puzzles: list[Puzzle], print_file: PrintFile, look: Look
) -> Iterator[tuple[int, Alone]]:
    """With its number, and at the size that it has in the book."""
    scales = {
        p.number: p.frame.scale
        for page in print_file.pages
        for p in page.placements
        if not p.is_key
    }
    for puzzle in puzzles:
        number, section = puzzle.order.number, puzzle.order.section
        with look.book.reporting_refusals(section):
            yield number, alone(puzzle, scales[number], look.for_section(section))


def _write_tile_texts(puzzles: list[Puzzle], folder: Path) -> None:
    for puzzle in puzzles:
        number, maze = puzzle.order.number, puzzle.maze
        if puzzle.order.has_text_form:
            _write(folder / names.one_maze("txt", number), Tiles(maze.tiles).text())
            _write(folder / names.one_maze("txt", number, solved=True), marked(maze).text())


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
