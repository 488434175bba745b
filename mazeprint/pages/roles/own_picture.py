"""A picture of the user's own. One in the shape of the page is taken for a whole page."""

import math
from collections.abc import Iterator
from pathlib import Path

from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.items import WHITE, DrawnPage, Item, Picture, Source
from mazeprint.pages.roles.context import PageContext, footer, page_heading
from mazeprint.shapes.images import is_svg, pixel_size
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_SAME_SHAPE = 0.02  # The share by which proportions may differ.
_SHRINKS_TO = 0.5  # Of its full size, at the least, to keep it sharp.
_NOTICEABLY_SMALLER = 0.9  # Of its full size.
_INSIDE_A_FRAME = 1  # Ems.


def is_illustration(context: PageContext) -> bool:
    """Whether the picture stands on an ordinary page, and is not a whole page by itself."""
    width, height = pixel_size(_picture_path(context))
    shapes = (box.width / box.height for box in (context.trim, context.sheet))
    is_a_page = any(math.isclose(width / height, shape, rel_tol=_SAME_SHAPE) for shape in shapes)
    return bool(context.page.title) or not is_a_page


def draw_picture_page(context: PageContext) -> DrawnPage:
    """Draw the user's picture, as large as fits and stays sharp."""
    path, fills = _picture_path(context), _fills_the_sheet(context)
    paper = context.look.paper if is_illustration(context) else WHITE

    def draw_picture(area: Box) -> list[Item]:
        if not fills:
            width, height = pixel_size(path)
            scale = min(area.width / width, area.height / height) * min(1, _sharpness(context))
            area = Box.around(area.centre, width * scale, height * scale)
        return [Picture(area, path, paper, fills)]

    return DrawnPage(_page(context, rc.Area(draw_picture)).draw(context.body), source=Source(path))


def picture_warnings(context: PageContext) -> Iterator[str]:
    """Warn if the picture must be printed smaller to stay sharp. Refuse one far too coarse."""
    path, sharpness, dpi = _picture_path(context), _sharpness(context), context.book.printer.dpi
    if sharpness >= 1:
        return
    enough = f"Use one at least {math.ceil(pixel_size(path)[0] / sharpness)} pixels wide."
    if _fills_the_sheet(context) or sharpness < _SHRINKS_TO:
        message = f"{path.name} would print at {int(dpi * sharpness)} dpi, and needs {dpi}."
        raise Refusal("file", f"{message} {enough}")
    if sharpness < _NOTICEABLY_SMALLER:
        yield f"to keep {dpi} dpi, {path.name} has {sharpness:.0%} of the size that fits. {enough}"


def _picture_path(context: PageContext) -> Path:
    own = context.page.own
    assert own and own.file
    return own.file


def _fills_the_sheet(context: PageContext) -> bool:
    return bool(context.book.bleed.outer) and not is_illustration(context)


def _page(context: PageContext, picture: rc.Part) -> rc.Part:
    """Return the page around a picture: a heading and a footer, or nothing for a whole page."""
    title, look = context.page.title, context.look
    if not is_illustration(context):
        return rc.Pinned(context.sheet if _fills_the_sheet(context) else context.printable, picture)
    return rc.Column(
        page_heading(title, context) if title else rc.Gap(0),
        rc.Padded.on_all_sides(picture, _INSIDE_A_FRAME * look.em if look.theme else 0),
        footer(context),
    )


def _sharpness(context: PageContext) -> float:
    """Return the picture's resolution at full size, as a share of what the printer asks."""
    path, picture, dpi = _picture_path(context), rc.Area(), context.book.printer.dpi
    area, fills = _page(context, picture).box_of(picture, context.body), _fills_the_sheet(context)
    if is_svg(path) or not dpi:
        return 1
    width, height = pixel_size(path)
    choose = min if fills else max
    # A design tool may round a side down.
    has = choose((width + fills) / area.width, (height + fills) / area.height)
    return 72 * has / dpi
