"""A maze and its solution as PNGs that are transparent outside its outline."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from mazeprint.drawing.items import WHITE, Disc, Drawing, Item, TextLine
from mazeprint.drawing.outlined import outlined
from mazeprint.output import names
from mazeprint.output.svg import svg_text
from mazeprint.pages.puzzle.slot import Alone

_WHITE_EDGE, _AROUND = 1.5, 3  # Points.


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
