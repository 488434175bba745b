"""A PDF's pages to PNG. They are rendered from the PDF itself, so the two cannot differ."""

from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from mazeprint.config.book import Book
from mazeprint.drawing.items import (
    WHITE,
    Disc,
    Drawing,
    Item,
    Link,
    Miniature,
    PdfPage,
    Picture,
    PrintFile,
    TextLine,
)
from mazeprint.drawing.pictures import outlined
from mazeprint.output import names
from mazeprint.output.pdf import pdf_bytes, write_pdf
from mazeprint.output.svg import svg_text
from mazeprint.pages.puzzle.slot import Alone

MAX_PAGE_PIXELS = 150_000_000
_CHART_DPI = 144
PREVIEW_PIXELS = 2000  # Across.
_FINER = 2  # They are rendered this much larger, which smooths the edges of tilted pages.
_WHITE_EDGE, _AROUND = 1.5, 3  # Points.


@dataclass(frozen=True)
class PngJob:
    pdf: Path
    index: int
    png: Path
    dpi: int
    grey: bool


def png_jobs(print_files: list[PrintFile], folder: Path, book: Book) -> list[PngJob]:
    jobs = []
    for print_file in print_files:
        pdf = folder / names.pdf(book.stem, print_file.name)
        for index, page in enumerate(print_file.pages):
            png = folder / names.page_png(print_file.name, index + 1)
            items = page.background + page.scenery + page.items
            grey = not page.in_color or all(map(_is_grey, items))
            jobs.append(PngJob(pdf, index, png, book.config.output.dpi, grey))
    return jobs


def write_png(job: PngJob) -> None:
    import pypdfium2

    job.png.parent.mkdir(exist_ok=True)
    with pypdfium2.PdfDocument(job.pdf) as pdf:
        # A hair under the true scale, since pdfium rounds the size up: 3300 rows, not 3301.
        scale = job.dpi / 72 * (1 - 1e-7)
        image = pdf[job.index].render(scale, grayscale=job.grey, rev_byteorder=True).to_pil()
        image.save(job.png, dpi=(job.dpi, job.dpi), compress_level=1)


def write_chart(chart: PrintFile, png: Path) -> None:
    pdf = png.with_suffix(".tmp")
    write_pdf(chart, pdf)
    write_png(PngJob(pdf, 0, png, _CHART_DPI, grey=False))
    pdf.unlink()


def _is_grey(item: Item) -> bool:
    if isinstance(item, Picture | Miniature | PdfPage | Link):
        return isinstance(item, Link)
    colors = [item.color] if isinstance(item, TextLine) else [item.fill, item.stroke]
    return all(len(set(color)) == 1 for color in colors if color)


def write_previews(previews: list[PrintFile], folder: Path) -> None:
    """In a screen's colours, whatever the printer takes."""
    import pypdfium2

    for preview in previews:
        path, scale = folder / names.preview(preview.name), PREVIEW_PIXELS / preview.width
        path.parent.mkdir(exist_ok=True)
        with pypdfium2.PdfDocument(pdf_bytes(preview, None)) as pdf:
            image = pdf[0].render(_FINER * scale, rev_byteorder=True).to_pil()
            size = PREVIEW_PIXELS, round(scale * preview.height)
            image.resize(size, Image.Resampling.LANCZOS).save(path, compress_level=6)


class CutoutJob(NamedTuple):
    svgs: dict[Path, str]  # The solution comes last.
    dpi: int


def cutout_job(maze: Alone, number: int, folder: Path, dpi: int) -> CutoutJob:
    under = [maze.paper, *(edge for item in maze.markers if (edge := _white_edge(item)))]
    svgs = {
        folder / names.one_maze("cutout", number, solved=solved): svg_text(
            [*under, *items], maze.box
        )
        for solved, items in ((False, maze.unsolved), (True, maze.solved))
    }
    return CutoutJob(svgs, dpi)


def write_cutouts(job: CutoutJob) -> None:
    """Both are cut alike, so that one can be laid over the other."""
    from resvg_py import svg_to_bytes

    images = {
        path: Image.open(BytesIO(bytes(svg_to_bytes(svg, dpi=job.dpi, skip_system_fonts=True))))
        for path, svg in job.svgs.items()
    }
    *_, solution = images.values()
    left, top, right, bottom = solution.getbbox() or (0, 0, 1, 1)
    around = round(_AROUND * job.dpi / 72)
    for path, image in images.items():
        path.parent.mkdir(exist_ok=True)
        cut = image.crop((left - around, top - around, right + around, bottom + around))
        cut.save(path, dpi=(job.dpi, job.dpi), compress_level=3)


def _white_edge(item: Item) -> Item | None:
    """Without it, "Start" and its arrow would be lost on a dark slide."""
    item = outlined(item) if isinstance(item, TextLine) else item
    if not isinstance(item, Drawing | Disc):
        return None
    return replace(item, stroke=WHITE, weight=item.weight + 2 * _WHITE_EDGE, fill=WHITE)
