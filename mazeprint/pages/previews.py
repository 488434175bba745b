"""The pictures for a shop's listing: the front cover, and the book's real pages on its colour."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mazeprint.config.design import BLACK
from mazeprint.config.printer import paper_name
from mazeprint.config.values import Color
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import blend, tint
from mazeprint.drawing.items import WHITE, Drawing, DrawnPage, Frame, Item, Miniature, PrintFile
from mazeprint.drawing.typesetting import Block
from mazeprint.pages.cover import design
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.figures import tilted
from mazeprint.pages.cover.sheet import fill_box
from mazeprint.pages.cover.text import facts
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.support.geometry import Box

# All in the picture's own points.
_SHEET = Box(0, 0, 480, 360)
_BAND = 54
_MARGIN = 16
_GAP = 11
_UNDER_A_PAGE = 26
_HEADING_TYPE = 26
_LABEL_TYPE = 15
_LEAST_TYPE = 6
_SHADOW = 2.5 + 3j
_WHITE_EDGE = 1.5

_GROUND_TINT = 0.13
_PATTERN_TINT = 0.2
_SHADOW_TINT = 0.42
_PATTERN_WALL = 0.14  # Of a cell.
_MOST_INSIDE = 8  # Pages.
# For each page of the overview's fan: its share of the way across, its size, and its tilt.
_FAN = (0.84, 0.72, 10), (0.7, 0.78, 5), (0.55, 0.85, 0)
_FRONT = 0.27, 0.96, -4
_WIDEST_IN_A_FAN = 0.5  # Of the area.
_CLOSE_UP = 0.55  # Of a page's width.


class _Shown(NamedTuple):
    """A page, or a part of one."""

    drawn: DrawnPage
    part: Box
    label: str = ""


def previews(page_context: PageContext, print_files: Sequence[PrintFile]) -> list[PrintFile]:
    """Draw each of the listing's pictures, given the context of the cover's page."""
    context = design.cover_context(page_context)
    by_name = {print_file.name: print_file for print_file in print_files}
    cover = _Shown(DrawnPage(design.draw_front(context)), context.panels.front)

    def shown(page: PagePlan) -> _Shown:
        """Return a planned page as it was drawn, whole and with its label."""
        drawn = by_name[page.print_file].pages[page.number - 1]
        return _Shown(drawn, Box(0, 0, *page.size), _label(page, page_context))

    plan, say = page_context.plan, context.look.say
    mazes = [shown(page) for page in plan.main if page.role == "puzzles"]
    later = mazes[1:] if len(mazes) > len(_FAN) else mazes  # The first is often the cover's.
    pictures = {
        "1-overview": _overview(cover, _even_sample(later, len(_FAN)), context),
        "2-inside": _in_rows(say("preview_pages"), _even_sample(mazes, _MOST_INSIDE), context),
        "3-closer": _closer(mazes, context),
    }
    if key := plan.first_key_page:
        its_puzzle = plan.main[plan.page_of_maze[key.orders[0].number] - 1]
        pair = [shown(its_puzzle), shown(key)]
        pictures["4-solutions"] = _in_rows(say("preview_solutions"), pair, context)
    whole = Box(0, 0, _SHEET.width, _SHEET.width * cover.part.height / cover.part.width)
    front = [DrawnPage([_miniature(cover, whole)])]
    files = [PrintFile("front-cover", whole.width, whole.height, front)]
    for name, items in pictures.items():
        files.append(PrintFile(name, _SHEET.width, _SHEET.height, [DrawnPage(items)]))
    return files


def _label(page: PagePlan, context: PageContext) -> str:
    """Name the first maze on a page, as in "Maze 3 · Easy"."""
    order, look = context.made[page.orders[0].number].order, context.look
    level = look.say(order.task.level) if look.style.levels else ""
    return " · ".join(filter(None, [look.say("maze", number=order.shown), level]))


def _even_sample(pages: Sequence[_Shown], most: int) -> list[_Shown]:
    places = (round(n * (len(pages) - 1) / (most - 1)) for n in range(most))
    return [pages[place] for place in dict.fromkeys(places)]


def _overview(cover: _Shown, pages: Sequence[_Shown], context: CoverContext) -> list[Item]:
    """Draw the front cover over a fan of pages, under the book's selling points."""
    layers = [*zip(reversed(pages), _FAN[-len(pages) :], strict=True), (cover, _FRONT)]
    shift = (_FAN[0][0] - _FAN[-len(pages)][0]) / 2  # To keep a smaller fan in the middle.

    def draw_fan(area: Box) -> list[Item]:
        """Draw the tilted pages from the back of the fan to the front, and the cover last."""
        items = []
        for page, (across, size, tilt) in layers:
            width, height = page.part.width, page.part.height
            scale = size * min(area.height / height, _WIDEST_IN_A_FAN * area.width / width)
            centre = complex(area.left + (across + shift) * area.width, area.centre.imag)
            centre -= max(0, centre.real + scale * width / 2 - (area.right - _GAP))
            place = Box.around(centre, scale * width, scale * height)
            items += _draw_page(page, context, place, tilt)
        return items

    return _under_a_band(_selling_points(context), rc.Area(draw_fan), context)


def _selling_points(context: CoverContext) -> str:
    """Return a line with the book's two best selling points, or else its title."""
    book, page = context.book, context.book.config.page
    points = facts(context, with_key=book.printer.commercial)  # Loose sheets have no back.
    if page.also:
        papers = " + ".join(paper_name(size).capitalize() for size in (page.size, page.also))
        points.insert(1, papers)
    return "  ·  ".join(points[:2]) or book.title


def _closer(pages: Sequence[_Shown], context: CoverContext) -> list[Item]:
    """Draw the first, middle and last pages large, or a close-up if there is only one."""
    if len(pages) > 1:
        heading = context.look.say("preview_range")
        return _in_rows(heading, _even_sample(pages, 3), context, has_labels=True)
    whole = pages[0].part
    width = _CLOSE_UP * min(whole.width, whole.height)
    middle = pages[0]._replace(part=Box.around(whole.centre, 1.5 * width, width))
    return _in_rows(context.book.title, [middle], context)


def _in_rows(
    heading: str, pages: Sequence[_Shown], context: CoverContext, *, has_labels: bool = False
) -> list[Item]:
    """Draw pages in centred rows under a heading, as large as they fit."""
    size, below = pages[0].part, _UNDER_A_PAGE if has_labels else 0

    def scale_for_columns(area: Box, columns: int) -> float:
        cell = rc.grid(area, columns, math.ceil(len(pages) / columns), _GAP)[0]
        return min(cell.width / size.width, (cell.height - below) / size.height)

    def labelled(page: _Shown, scale: float) -> rc.Part:
        """Return a page at this scale, above its label if labels are wanted."""
        width, text = scale * size.width, page.label if has_labels else ""
        picture = rc.Fixed(scale * size.height, rc.Area(partial(_draw_page, page, context)))
        label = rc.Label(_one_line(text, _LABEL_TYPE, width, context.paints.dark, context))
        caption = rc.Fixed(below, rc.Padded(label, top=_GAP) if text else None)
        return rc.Fixed(width, rc.Column(picture, caption))

    def rows(area: Box) -> rc.Part:
        """Return the pages in the number of columns that leaves them largest."""
        columns = max(range(1, len(pages) + 1), key=partial(scale_for_columns, area))
        cells = [labelled(page, scale_for_columns(area, columns)) for page in pages]
        runs = (cells[n : n + columns] for n in range(0, len(cells), columns))
        centred = (rc.Row(*run, gap=_GAP, align=rc.MIDDLE) for run in runs)
        return rc.Column(*centred, gap=_GAP, align=rc.MIDDLE)

    return _under_a_band(heading, rc.Deferred(rows), context)


def _under_a_band(heading: str, content: rc.Part, context: CoverContext) -> list[Item]:
    """Draw a whole preview: a band with the heading, and below it the content on faint walls."""
    maze, color = context.pattern, context.color
    cell = max(_SHEET.width / (maze.box.width - 2), _SHEET.height / (maze.box.height - 2))
    frame = Frame(_SHEET.centre - cell * maze.box.centre, cell)
    width = _SHEET.width - 2 * _MARGIN
    words = _one_line(heading, _HEADING_TYPE, width, context.text_color, context)
    band = rc.Layers(rc.Area(lambda box: [fill_box(box.inset(-1, -1, -1), color)]), rc.Label(words))
    return [
        fill_box(_SHEET.shrunk(-1), tint(color, _GROUND_TINT)),
        Drawing(maze.walls, frame, tint(color, _PATTERN_TINT), _PATTERN_WALL * cell, rounding=0.3),
        *rc.Column(rc.Fixed(_BAND, band), rc.Padded.on_all_sides(content, _MARGIN)).draw(_SHEET),
    ]


def _one_line(text: str, size: float, width: float, color: Color, context: CoverContext) -> Block:
    """Fit text on one line of at most this size, cut short if it is far too long."""
    pen = context.look.pen("cover_subtitle", color=color)
    size = max(_LEAST_TYPE, min(size, 0.99 * width / max(pen.face.width(text, 1), 1)))
    return replace(pen, size=size).cut_with_ellipsis(text, width)


def _draw_page(page: _Shown, context: CoverContext, place: Box, tilt: float = 0) -> list[Item]:
    """Draw a page in its place, with a white edge and a shadow."""
    paper = place.shrunk(-_WHITE_EDGE)
    shadow = Box.around(place.centre + _SHADOW, paper.width, paper.height)
    shade = tint(blend(context.color, BLACK, 0.5), _SHADOW_TINT)
    under = tilted([fill_box(shadow, shade), fill_box(paper, WHITE)], place.centre, tilt)
    return [*under, _miniature(page, place, tilt)]


def _miniature(page: _Shown, place: Box, tilt: float = 0) -> Miniature:
    """Return the item that shows a page, or the chosen part of it, in this place."""
    size, corner = (page.part.width, page.part.height), complex(page.part.left, page.part.top)
    return Miniature(place, page.drawn, size, tilt, corner)
