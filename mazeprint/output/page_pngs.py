"""Writes a PNG of each page. It is rendered from the PDF, to be just like it, or else it is taken
from the cache, if the page is as it was at an earlier build."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.drawing.items import (
    Disc,
    Drawing,
    DrawnPage,
    Item,
    Link,
    Miniature,
    PdfPage,
    Picture,
    PrintFile,
    TextLine,
)
from mazeprint.output import names
from mazeprint.output.painter import render_page, render_pixels
from mazeprint.output.png import png_bytes
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.shapes.shape import Shape
from mazeprint.support.cache import cache_in_use, key_of

# Of one book: 230 pages of Letter at 300 dpi. More could push its own mazes out of the cache.
_MOST_PIXELS_KEPT = 2_000_000_000
_A_HAIR_SMALLER = 1 - 1e-7  # Of the scale, since pdfium rounds the size up: 3300 rows, not 3301.


@dataclass(frozen=True)
class PngJob:
    pdf: Path | bytes
    index: int
    png: Path
    dpi: int
    grey: bool = False
    has_pictures: bool = False  # From the user's files.
    key: str | None = None  # In the cache, if it may be kept there.


def png_jobs(
    print_files: Sequence[PrintFile], puzzles: Sequence[Puzzle], book: Book, folder: Path
) -> list[PngJob]:
    """Return a job for each page of each PDF, to render it in grey if it has no colour."""
    jobs, dpi = [], book.config.output.dpi
    pixels_left = _MOST_PIXELS_KEPT if cache_in_use() and not _is_private(book, puzzles) else 0.0
    # The cover takes longest, so no worker should be left with it at the end.
    for print_file in sorted(print_files, key=lambda each: not each.is_cover):
        pdf = folder / names.pdf(book.stem, print_file.name)
        sheet = print_file.width, print_file.height, print_file.is_cover
        for index, page in enumerate(print_file.pages):
            png = folder / names.page_png(print_file.name, index + 1)
            grey = not page.in_color or all(map(_is_grey, _items_on(page)))
            has_pictures, key = _has_pictures(page), None
            pixels_left -= print_file.width * print_file.height * (dpi / 72) ** 2
            if pixels_left > 0 and not has_pictures:
                key = key_of(__name__, page, sheet, book.printer, dpi)
            jobs.append(PngJob(pdf, index, png, dpi, grey, has_pictures, key))
    return jobs


def write_png(job: PngJob) -> None:
    cache = cache_in_use()
    content = cache.read(job.key) if cache and job.key else None
    if content is None:
        content = _rendered(job)
        if cache and job.key:
            cache.write(job.key, content)
    job.png.parent.mkdir(exist_ok=True)
    job.png.write_bytes(content)


def _rendered(job: PngJob) -> bytes:
    page = job.pdf, job.index, job.dpi / 72 * _A_HAIR_SMALLER
    if not job.has_pictures:
        return png_bytes(render_pixels(*page, grey=job.grey), job.dpi)
    # A photograph needs Pillow's choice of filters, or its file would be much larger.
    image, stream = render_page(*page, grey=job.grey), BytesIO()
    image.save(stream, "PNG", dpi=(job.dpi, job.dpi), compress_level=1)
    return stream.getvalue()


def _is_private(book: Book, puzzles: Sequence[Puzzle]) -> bool:
    """Whether any page might show a pupil's name, or a maze that is made from a user's picture."""
    values = [kind.value for puzzle in puzzles for kind in puzzle.order.kinds]
    values += [puzzle.order.spec.shape for puzzle in puzzles]
    return bool(book.pupils) or any(isinstance(each, Shape) and each.picture for each in values)


def _items_on(page: DrawnPage) -> Iterator[Item]:
    for layer in page.background, page.scenery, page.items:
        yield from layer


def _has_pictures(page: DrawnPage) -> bool:
    """Whether a page shows a picture or a PDF of the user's, even on a small page within it."""
    return any(
        _has_pictures(item.page)
        if isinstance(item, Miniature)
        else isinstance(item, Picture | PdfPage)
        for item in _items_on(page)
    )


def _is_grey(item: Item) -> bool:
    """Whether an item surely prints with no colour. Any picture counts as coloured."""
    if not isinstance(item, TextLine | Drawing | Disc):
        return isinstance(item, Link)
    colors = [item.color] if isinstance(item, TextLine) else [item.fill, item.stroke]
    return all(len(set(color)) == 1 for color in colors if color)
