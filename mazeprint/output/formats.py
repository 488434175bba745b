"""Writes each format that a book asks for."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.items import PrintFile
from mazeprint.drawing.look import Look
from mazeprint.lock.read_write import mazes_json
from mazeprint.maze.tiles import marked
from mazeprint.output import names, png
from mazeprint.output.pdf import write_booklet, write_pdf
from mazeprint.output.svg import svg_text
from mazeprint.pages.chart import chart
from mazeprint.pages.cover.context import cover_mazes
from mazeprint.pages.puzzle.slot import Alone, alone
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.shapes.tiles import Tiles
from mazeprint.support.errors import MazeprintError
from mazeprint.support.files import write_json
from mazeprint.support.workers import Workers

_FEWEST_FOR_A_CHART = 5


def check_formats(book: Book, orders: list[Order]) -> None:
    """Raise an error if the book asks for text files that no maze has, or for too large a PNG."""
    output, (width, height) = book.config.output, book.config.page.sides
    if "txt" in output.formats and not any(order.has_text_form for order in orders):
        message = 'only tile mazes have a text form. Set "grid: tiles", or remove "txt".'
        raise MazeprintError(book.document.problem(("output", "formats"), message))
    has_pngs = "png" in output.formats or "cutout" in output.formats
    if has_pngs and width * height * (output.dpi / 72) ** 2 > png.MAX_PAGE_PIXELS:
        most = int(72 * (png.MAX_PAGE_PIXELS / width / height) ** 0.5)
        message = (
            f"a PNG of this page is over the limit of {png.MAX_PAGE_PIXELS // 10**6} megapixels. "
            f'Set "output: {{dpi: {most}}}" or less, or "output: {{formats: [pdf]}}".'
        )
        raise MazeprintError(book.document.problem(("output", "dpi"), message))


def write_outputs(
    print_files: list[PrintFile],
    puzzles: list[Puzzle],
    decorations: Decorations,
    book: Book,
    look: Look,
    folder: Path,
    workers: Workers,
) -> None:
    """Write the book's PDFs, its chart, and each other format that it asks for."""
    output = book.config.output
    write_pdfs(print_files, book, folder)  # The report points into them, and PNGs come from them.
    if "png" in output.formats:
        pages = png.png_jobs(print_files, folder, book.stem, output.dpi)
        list(workers.map("Rendering pages", png.write_png, pages))
    if len(puzzles) >= _FEWEST_FOR_A_CHART:
        png.write_chart(chart(puzzles), folder / names.CHART)
    if "svg" in output.formats:
        for number, maze in _each_alone(puzzles, print_files[0], book, look):
            for solved, items in (False, maze.unsolved), (True, maze.solved):
                path = folder / names.one_maze("svg", number, solved=solved)
                _write_text(path, svg_text(items, maze.box))
    if "cutout" in output.formats:
        mazes_alone = _each_alone(puzzles, print_files[0], book, look)
        jobs = [png.cutout_svgs(maze, number, folder) for number, maze in mazes_alone]
        list(workers.map("Cutting out mazes", partial(png.write_cutouts, dpi=output.dpi), jobs))
    if "txt" in output.formats:
        _write_tile_mazes_as_text(puzzles, folder)
    if "json" in output.formats:
        stored = mazes_json(book, puzzles, decorations, cover_mazes(puzzles, book))
        write_json(stored, folder / names.MAZES)


def write_pdfs(print_files: list[PrintFile], book: Book, folder: Path) -> None:
    """Write each of the book's PDFs into the folder, and its booklet if it asks for one."""
    for print_file in print_files:
        path = folder / names.pdf(book.stem, print_file.name)
        write_pdf(print_file, path, book.without_pupil_names())
    if book.config.output.booklet:
        write_booklet(print_files[0], folder / names.pdf(book.stem, "booklet"), book.printer)


def _each_alone(
    puzzles: list[Puzzle], print_file: PrintFile, book: Book, look: Look
) -> Iterator[tuple[int, Alone]]:
    """Yield each puzzle's number, and its maze drawn alone at the size that it has in the book."""
    scales = {
        p.number: p.frame.scale
        for page in print_file.pages
        for p in page.placements
        if not p.is_key
    }
    for puzzle in puzzles:
        number, section = puzzle.order.number, puzzle.order.section
        with book.reporting_refusals(section):
            yield number, alone(puzzle, scales[number], look.for_section(section))


def _write_tile_mazes_as_text(puzzles: list[Puzzle], folder: Path) -> None:
    for puzzle in puzzles:
        number, maze = puzzle.order.number, puzzle.maze
        if puzzle.order.has_text_form:
            _write_text(folder / names.one_maze("txt", number), Tiles(maze.tiles).text())
            _write_text(folder / names.one_maze("txt", number, solved=True), marked(maze).text())


def _write_text(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
