"""The pictures for a shop's listing: the front cover, and the book's real pages on its colour."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeprint.config.design import BLACK
from mazeprint.config.printer import paper_name
from mazeprint.config.values import Color
from mazeprint.drawing.colors import mixed, tint
from mazeprint.drawing.items import WHITE, Drawing, DrawnPage, Frame, Item, Miniature, PrintFile
from mazeprint.drawing.typesetting import Block
from mazeprint.pages.cover import design
from mazeprint.pages.cover.context import CoverContext, filled
from mazeprint.pages.cover.figures import tilted
from mazeprint.pages.cover.wording import facts
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.support.geometry import Box

# All in the picture's own points.
_SHEET = Box(0, 0, 480, 360)
_BAND, _MARGIN, _GAP, _UNDER_A_PAGE = 54, 16, 11, 26
_HEADING_TYPE, _LABEL_TYPE, _LEAST_TYPE = 26, 15, 6
_SHADOW, _WHITE_EDGE = 2.5 + 3j, 1.5
_GROUND, _PATTERN, _SHADE, _PATTERN_WALL = 0.13, 0.2, 0.42, 0.14  # Tints; and of a cell.
_MOST_INSIDE = 8
_FAN = (0.84, 0.72, 10), (0.7, 0.78, 5), (0.55, 0.85, 0)  # Across, the size, and the tilt.
_FRONT = 0.27, 0.96, -4
_WIDEST_IN_A_FAN, _CLOSE_UP = 0.5, 0.55  # Of the area; and of a page's width.


class _Shown(NamedTuple):
    """A page, or a part of one."""

    drawn: DrawnPage
    part: Box
    label: str = ""


def previews(page_context: PageContext, print_files: Sequence[PrintFile]) -> list[PrintFile]:
    """`page_context` is the cover's."""
    context = design.cover_context(page_context)
    by_name = {print_file.name: print_file for print_file in print_files}
    cover = _Shown(design.draw_front(context), context.panels.front)

    def shown(page: PagePlan) -> _Shown:
        drawn = by_name[page.print_file].pages[page.number - 1]
        return _Shown(drawn, Box(0, 0, *page.size), _label(page, page_context))

    pages = [page for page in page_context.plan.main if page.role == "puzzles"]
    mazes, say = list(map(shown, pages)), context.look.say
    later = mazes[1:] if len(mazes) > len(_FAN) else mazes  # The first is often the cover's.
    pictures = {
        "1-overview": _overview(cover, _spread(later, len(_FAN)), context),
        "2-inside": _in_rows(say("preview_pages"), _spread(mazes, _MOST_INSIDE), context),
        "3-closer": _closer(mazes, context),
    }
    if key := page_context.plan.first_key:
        pair = [mazes[pages.index(_page_of(key, page_context))], shown(key)]
        pictures["4-solutions"] = _in_rows(say("preview_solutions"), pair, context)
    whole = Box(0, 0, _SHEET.width, _SHEET.width * cover.part.height / cover.part.width)
    return [
        PrintFile(
            "front-cover", whole.width, whole.height, [DrawnPage([_miniature(cover, whole)])]
        ),
        *(
            PrintFile(name, _SHEET.width, _SHEET.height, [DrawnPage(items)])
            for name, items in pictures.items()
        ),
    ]


def _page_of(key: PagePlan, context: PageContext) -> PagePlan:
    return context.plan.main[context.plan.puzzle_pages[key.orders[0].number] - 1]


def _label(page: PagePlan, context: PageContext) -> str:
    order, look = context.made[page.orders[0].number].order, context.look
    level = look.say(order.task.level) if look.style.levels else ""
    return " · ".join(filter(None, [look.say("maze", number=order.shown), level]))


def _spread(pages: Sequence[_Shown], most: int) -> list[_Shown]:
    """Evenly, from the first to the last."""
    places = (round(n * (len(pages) - 1) / (most - 1)) for n in range(most))
    return [pages[place] for place in dict.fromkeys(places)]


def _overview(cover: _Shown, pages: Sequence[_Shown], context: CoverContext) -> list[Item]:
    items, area = _backdrop(_selling_points(context), context)
    layers = [*zip(reversed(pages), _FAN[-len(pages) :], strict=True), (cover, _FRONT)]
    shift = (_FAN[0][0] - _FAN[-len(pages)][0]) / 2  # To keep a smaller fan in the middle.
    for page, (across, size, tilt) in layers:
        scale = size * min(
            area.height / page.part.height, _WIDEST_IN_A_FAN * area.width / page.part.width
        )
        centre = complex(area.left + (across + shift) * area.width, area.centre.imag)
        centre -= max(0, centre.real + scale * page.part.width / 2 - (area.right - _GAP))
        items += _lying(page, centre, scale, context, tilt)
    return items


def _selling_points(context: CoverContext) -> str:
    book, page = context.book, context.book.config.page
    points = facts(context, with_key=book.printer.commercial)  # Loose sheets have no back.
    if page.also:
        points.insert(
            1, " + ".join(paper_name(size).capitalize() for size in (page.size, page.also))
        )
    return "  ·  ".join(points[:2]) or book.title


def _closer(pages: Sequence[_Shown], context: CoverContext) -> list[Item]:
    if len(pages) > 1:
        return _in_rows(
            context.look.say("preview_range"), _spread(pages, 3), context, has_labels=True
        )
    whole = pages[0].part
    width = _CLOSE_UP * min(whole.width, whole.height)
    middle = pages[0]._replace(part=Box.around(whole.centre, 1.5 * width, width))
    return _in_rows(context.book.title, [middle], context)


def _in_rows(
    heading: str, pages: Sequence[_Shown], context: CoverContext, *, has_labels: bool = False
) -> list[Item]:
    (items, area), size = _backdrop(heading, context), pages[0].part
    below = _UNDER_A_PAGE if has_labels else 0

    def scale_with(columns: int) -> float:
        across = (area.width + _GAP) / columns - _GAP
        down = (area.height + _GAP) / math.ceil(len(pages) / columns) - _GAP - below
        return min(across / size.width, down / size.height)

    columns = max(range(1, len(pages) + 1), key=scale_with)
    scale, rows = scale_with(columns), math.ceil(len(pages) / columns)
    across, down = scale * size.width + _GAP, scale * size.height + _GAP + below
    for n, page in enumerate(pages):
        row, column = divmod(n, columns)
        in_its_row = min(columns, len(pages) - row * columns)
        x, y = (column - (in_its_row - 1) / 2) * across, (row - (rows - 1) / 2) * down - below / 2
        items += _lying(page, area.centre + complex(x, y), scale, context)
        if has_labels:
            label = _words(page.label, _LABEL_TYPE, across - _GAP, context.paints.dark, context)
            items += label.centred(area.centre + complex(x, y + down / 2))
    return items


def _backdrop(heading: str, context: CoverContext) -> tuple[list[Item], Box]:
    """Faint walls under a band with the heading. Also returns the area that is left."""
    band, maze = replace(_SHEET, bottom=_BAND), context.pattern
    cell = max(_SHEET.width / (maze.box.width - 2), _SHEET.height / (maze.box.height - 2))
    frame = Frame(_SHEET.centre - cell * maze.box.centre, cell)
    words = _words(heading, _HEADING_TYPE, band.width - 2 * _MARGIN, context.lettering, context)
    items = [
        filled(_SHEET.shrunk(-1), tint(context.color, _GROUND)),
        Drawing(
            maze.walls, frame, tint(context.color, _PATTERN), _PATTERN_WALL * cell, rounding=0.3
        ),
        filled(band.inset(-1, -1, -1), context.color),
        *words.centred(band.centre),
    ]
    return items, _SHEET.inset(top=_BAND).shrunk(_MARGIN)


def _words(text: str, size: float, width: float, color: Color, context: CoverContext) -> Block:
    pen = context.look.pen("cover_subtitle", color=color)
    size = max(_LEAST_TYPE, min(size, 0.99 * width / max(pen.face.width(text, 1), 1)))
    return replace(pen, size=size).clipped(text, width)


def _lying(
    page: _Shown, centre: complex, scale: float, context: CoverContext, tilt: float = 0
) -> list[Item]:
    place = Box.around(centre, scale * page.part.width, scale * page.part.height)
    paper = place.shrunk(-_WHITE_EDGE)
    shadow = Box.around(centre + _SHADOW, paper.width, paper.height)
    shade = tint(mixed(context.color, BLACK, 0.5), _SHADE)
    under = tilted([filled(shadow, shade), filled(paper, WHITE)], centre, tilt)
    return [*under, _miniature(page, place, tilt)]


def _miniature(page: _Shown, place: Box, tilt: float = 0) -> Miniature:
    part = page.part
    return Miniature(
        place, page.drawn, (part.width, part.height), tilt, complex(part.left, part.top)
    )
