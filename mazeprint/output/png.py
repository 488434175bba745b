"""A PDF's pages to PNG. They are rendered from the PDF itself, so the two cannot differ."""

from dataclasses import dataclass
from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.layout.items import Item, Link, Picture, Text, Volume
from mazeprint.output.pdf import write_pdf

MAX_PAGE_PIXELS = 150_000_000


@dataclass(frozen=True)
class Shot:
    pdf: Path
    index: int
    png: Path
    dpi: int
    grey: bool


def shots(volumes: list[Volume], folder: Path, book: Book) -> list[Shot]:
    stem, dpi = book.stem, book.config.output.dpi
    (folder / "png").mkdir()
    found = []
    for volume in volumes:
        prefix = volume.file.removeprefix(stem).removesuffix(".pdf").lstrip("-") or "page"
        for index, page in enumerate(volume.pages):
            png = folder / "png" / f"{prefix}-{index + 1:03}.png"
            found.append(
                Shot(
                    folder / volume.file,
                    index,
                    png,
                    dpi,
                    not (volume.is_cover or book.paper.color) or all(map(_is_grey, page.items)),
                )
            )
    return found


def write_png(shot: Shot) -> None:
    import pypdfium2

    with pypdfium2.PdfDocument(shot.pdf) as pdf:
        # A hair under the true scale, since pdfium rounds the size up: 3300 rows, not 3301.
        scale = shot.dpi / 72 * (1 - 1e-7)
        image = pdf[shot.index].render(scale, grayscale=shot.grey, rev_byteorder=True).to_pil()
        image.save(shot.png, dpi=(shot.dpi, shot.dpi), compress_level=1)


def write_chart(chart: Volume, png: Path) -> None:
    pdf = png.with_suffix(".tmp")
    write_pdf(chart, pdf)
    write_png(Shot(pdf, 0, png, 144, grey=False))
    pdf.unlink()


def _is_grey(item: Item) -> bool:
    if isinstance(item, Picture | Link):
        return isinstance(item, Link)
    colors = [item.color] if isinstance(item, Text) else [item.fill, item.stroke]
    return all(len(set(color)) == 1 for color in colors if color)
