"""Writes each format that a book asks for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO
from operator import call
from pathlib import Path

from PIL import Image

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.drawing.items import WHITE, Disc, Drawing, Item, PrintFile, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import text_as_outlines
from mazeprint.lock.read_write import mazes_json
from mazeprint.maze.tiles import marked
from mazeprint.output import names
from mazeprint.output.page_pngs import PngJob, png_jobs, write_png
from mazeprint.output.painter import render_page
from mazeprint.output.pdf import pdf_bytes, write_booklet, write_pdf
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
MAX_PAGE_PIXELS = 150_000_000
_CHART_DPI = 144
_PREVIEW_PIXELS = 2000  # Across.
_FINER = 2  # Previews are rendered this much larger, which smooths the edges of tilted pages.
_WHITE_EDGE = 1.5  # Points, around a cutout's labels and arrows.
_AROUND = 3  # Points, around a whole cutout.


def check_formats(book: Book, orders: list[Order]) -> None:
    """Raise an error if the book asks for text files that no maze has, or for too large a PNG."""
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
    book: Book,
    look: Look,
    folder: Path,
    workers: Workers,
) -> None:
    """Write the book's PDFs, its chart, and each other format that it asks for."""
    output = book.config.output
    # The report points into the PDFs, and PNGs come from them.
    covers = [each for each in print_files if each.is_cover]
    inner = [each for each in print_files if not each.is_cover]
    others = [partial(_write_one_pdf, cover, book, folder) for cover in covers]
    if len(puzzles) >= _FEWEST_FOR_A_CHART:
        others.append(partial(write_chart, chart(puzzles), folder / names.CHART))
    workers.map_beside(partial(write_pdfs, inner, book, folder), call, others)
    if "png" in output.formats:
        pages = png_jobs(print_files, puzzles, book, folder)
        list(workers.map("Rendering pages", write_png, pages))
    if "svg" in output.formats:
        for number, maze in _each_alone(puzzles, print_files[0], book, look):
            for solved, items in (False, maze.unsolved), (True, maze.solved):
                path = folder / names.one_maze("svg", number, solved=solved)
                _write_text(path, svg_text(items, maze.box))
    if "cutout" in output.formats:
        mazes_alone = _each_alone(puzzles, print_files[0], book, look)
        jobs = [cutout_svgs(maze, number, folder) for number, maze in mazes_alone]
        list(workers.map("Cutting out mazes", partial(write_cutouts, dpi=output.dpi), jobs))
    if "txt" in output.formats:
        _write_tile_mazes_as_text(puzzles, folder)
    if "json" in output.formats:
        stored = mazes_json(book, puzzles, decorations, cover_mazes(puzzles, book))
        write_json(stored, folder / names.MAZES)


def write_pdfs(print_files: list[PrintFile], book: Book, folder: Path) -> None:
    """Write each of the book's PDFs into the folder, and its booklet if it asks for one."""
    for print_file in print_files:
        _write_one_pdf(print_file, book, folder)
    if book.config.output.booklet:
        write_booklet(print_files[0], folder / names.pdf(book.stem, "booklet"), book.printer)


def _write_one_pdf(print_file: PrintFile, book: Book, folder: Path) -> None:
    path = folder / names.pdf(book.stem, print_file.name)
    write_pdf(print_file, path, book.without_pupil_names())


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


def write_chart(chart: PrintFile, png: Path) -> None:
    write_png(PngJob(pdf_bytes(chart, None), 0, png, _CHART_DPI))


def write_previews(previews: list[PrintFile], folder: Path) -> None:
    """Write the pictures for a shop's listing as PNGs, in a screen's colours."""
    for preview in previews:
        path, scale = folder / names.preview(preview.name), _PREVIEW_PIXELS / preview.width
        path.parent.mkdir(exist_ok=True)
        image = render_page(pdf_bytes(preview, None), 0, _FINER * scale)
        size = _PREVIEW_PIXELS, round(scale * preview.height)
        image.resize(size, Image.Resampling.LANCZOS).save(path, compress_level=6)


def cutout_svgs(maze: Alone, number: int, folder: Path) -> dict[Path, str]:
    """Return SVGs of a maze and then its solution, transparent outside it, by their PNGs' paths."""
    under = [maze.paper, *(edge for item in maze.markers if (edge := _white_edge(item)))]
    svgs = {}
    for solved, items in (False, maze.unsolved), (True, maze.solved):
        path = folder / names.one_maze("cutout", number, solved=solved)
        svgs[path] = svg_text([*under, *items], maze.box)
    return svgs


def write_cutouts(svgs: dict[Path, str], dpi: int) -> None:
    """Write a maze and its solution as PNGs, cropped alike so that one can lie over the other."""
    from resvg_py import svg_to_bytes

    images = {
        path: Image.open(BytesIO(bytes(svg_to_bytes(svg, dpi=dpi, skip_system_fonts=True))))
        for path, svg in svgs.items()
    }
    *_, solution = images.values()
    left, top, right, bottom = solution.getbbox() or (0, 0, 1, 1)
    around = round(_AROUND * dpi / 72)
    for path, image in images.items():
        path.parent.mkdir(exist_ok=True)
        cut = image.crop((left - around, top - around, right + around, bottom + around))
        cut.save(path, dpi=(dpi, dpi), compress_level=3)


def _white_edge(item: Item) -> Item | None:
    """Return a wider white copy to go behind a label or arrow, lest a dark slide hide it."""
    item = text_as_outlines(item) if isinstance(item, TextLine) else item
    if not isinstance(item, Drawing | Disc):
        return None
    return replace(item, stroke=WHITE, weight=item.weight + 2 * _WHITE_EDGE, fill=WHITE)
