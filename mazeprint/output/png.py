"""A PDF's pages to PNG. They are rendered from the PDF itself, so the two cannot differ."""

from dataclasses import dataclass
from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.drawing.items import Item, Link, Miniature, PdfPage, Picture, PrintFile, TextLine
from mazeprint.output import names
from mazeprint.output.pdf import write_pdf

MAX_PAGE_PIXELS = 150_000_000
_CHART_DPI = 144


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
