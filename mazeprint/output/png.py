"""Writes PNGs: pages, rendered from the PDF so that the two cannot differ, and mazes cut out."""

from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from mazeprint.drawing.items import WHITE, Disc, Drawing, Item, Link, PrintFile, TextLine
from mazeprint.drawing.pictures import text_as_outlines
from mazeprint.output import names
from mazeprint.output.painter import render_page
from mazeprint.output.pdf import pdf_bytes
from mazeprint.output.svg import svg_text
from mazeprint.pages.puzzle.slot import Alone

MAX_PAGE_PIXELS = 150_000_000
_CHART_DPI = 144
_PREVIEW_PIXELS = 2000  # Across.
_FINER = 2  # Previews are rendered this much larger, which smooths the edges of tilted pages.
_WHITE_EDGE = 1.5  # Points, around a cutout's labels and arrows.
_AROUND = 3  # Points, around a whole cutout.


@dataclass(frozen=True)
class PngJob:
    pdf: Path | bytes
    index: int
    png: Path
    dpi: int
    grey: bool


def png_jobs(print_files: list[PrintFile], folder: Path, stem: str, dpi: int) -> list[PngJob]:
    """Return a job for each page of each PDF, to render it in grey if it has no colour."""
    jobs = []
    for print_file in print_files:
        pdf = folder / names.pdf(stem, print_file.name)
        for index, page in enumerate(print_file.pages):
            png = folder / names.page_png(print_file.name, index + 1)
            items = page.background + page.scenery + page.items
            grey = not page.in_color or all(map(_is_grey, items))
            jobs.append(PngJob(pdf, index, png, dpi, grey))
    return jobs


def write_png(job: PngJob) -> None:
    job.png.parent.mkdir(exist_ok=True)
    # A hair under the true scale, since pdfium rounds the size up: 3300 rows, not 3301.
    image = render_page(job.pdf, job.index, job.dpi / 72 * (1 - 1e-7), grey=job.grey)
    image.save(job.png, dpi=(job.dpi, job.dpi), compress_level=1)


def write_chart(chart: PrintFile, png: Path) -> None:
    write_png(PngJob(pdf_bytes(chart, None), 0, png, _CHART_DPI, grey=False))


def _is_grey(item: Item) -> bool:
    """Whether an item surely prints with no colour. Any picture counts as coloured."""
    if not isinstance(item, TextLine | Drawing | Disc):
        return isinstance(item, Link)
    colors = [item.color] if isinstance(item, TextLine) else [item.fill, item.stroke]
    return all(len(set(color)) == 1 for color in colors if color)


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
