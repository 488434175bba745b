"""A picture of the user's own. One in the shape of the page is taken for a whole page."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mazeprint.drawing.items import WHITE, DrawnPage, Item, Picture, Source
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.furniture import footer, page_heading
from mazeprint.shapes.images import is_svg, pixel_size
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_SAME_SHAPE = 0.02
_SHRINKS_TO, _NOTICEABLY_SMALLER = 0.5, 0.9  # To keep it sharp.
_INSIDE_A_FRAME = 1  # Ems.


class _Place(NamedTuple):
    heading: list[Item]
    area: Box
    fills: bool  # The area is the whole sheet, and the picture is cut to it.


def is_dressed(context: PageContext) -> bool:
    width, height = pixel_size(_file(context))
    shapes = (box.width / box.height for box in (context.trim, context.sheet))
    is_a_page = any(math.isclose(width / height, shape, rel_tol=_SAME_SHAPE) for shape in shapes)
    return bool(context.page.title) or not is_a_page


def draw(context: PageContext) -> DrawnPage:
    path, (items, area, fills) = _file(context), _place(context)
    if not fills:
        width, height = pixel_size(path)
        scale = min(area.width / width, area.height / height) * min(1, _sharpness(context))
        area = Box.around(area.centre, width * scale, height * scale)
    paper, foot = (context.look.paper, footer(context)) if is_dressed(context) else (WHITE, [])
    return DrawnPage([*items, Picture(area, path, paper, fills), *foot], source=Source(path))


def warnings(context: PageContext) -> Iterator[str]:
    """Raises for one with too few pixels."""
    path, sharpness, dpi = _file(context), _sharpness(context), context.book.printer.dpi
    if sharpness >= 1:
        return
    enough = f"Use one at least {math.ceil(pixel_size(path)[0] / sharpness)} pixels wide."
    if _place(context).fills or sharpness < _SHRINKS_TO:
        message = f"{path.name} would print at {int(dpi * sharpness)} dpi, and needs {dpi}."
        raise Refusal("file", f"{message} {enough}")
    if sharpness < _NOTICEABLY_SMALLER:
        yield f"to keep {dpi} dpi, {path.name} has {sharpness:.0%} of the size that fits. {enough}"


def _file(context: PageContext) -> Path:
    own = context.page.own
    assert own and own.file
    return own.file


def _place(context: PageContext) -> _Place:
    title, look = context.page.title, context.look
    if is_dressed(context):
        items, body = page_heading(title, context) if title else ([], context.body)
        return _Place(items, body.shrunk(_INSIDE_A_FRAME * look.em if look.theme else 0), False)
    if context.book.bleed.outer:
        return _Place([], context.sheet, True)
    return _Place([], context.printable, False)


def _sharpness(context: PageContext) -> float:
    """Its resolution at full size, as a share of what the printer asks."""
    path, (_, area, fills), dpi = _file(context), _place(context), context.book.printer.dpi
    if is_svg(path) or not dpi:
        return 1
    width, height = pixel_size(path)
    choose = min if fills else max
    # A design tool may round a side down.
    has = choose((width + fills) / area.width, (height + fills) / area.height)
    return 72 * has / dpi
