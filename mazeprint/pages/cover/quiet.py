"""The covers for adults: a flat colour, plain type, and a maze drawn in one line colour."""

from dataclasses import replace
from functools import partial
from itertools import repeat

import shapely

from mazeprint.config.values import Color
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import READABLE_IF_LARGE, blend, readable_on, tint
from mazeprint.drawing.items import WHITE, Item
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.figures import corners_of, draw_main_picture
from mazeprint.pages.cover.sheet import fill_box
from mazeprint.pages.cover.text import badges, draw_badges, plain_title, tagline
from mazeprint.pages.theme.background import draw_border
from mazeprint.support.geometry import Box

_FRAME = 26  # Units from the edge.
_INSIDE_THE_FRAME = 46  # Units.
_BORDER_ZOOM = 1.3
_MARGIN = 34  # Units.
_GAP = 16  # Units.
_BADGE = 118  # Units.
_LARGEST_TITLE = 104  # Units.
_ELEGANT_TITLE = 0.26  # Of the height.
_BOLD_TITLE = 0.33  # Of the height.
_WALL = 0.2  # Of a corridor.
_BRIGHTER = 0.45  # The share of cream in the walls' gold.
_CREAM = 0.12  # A tint of the accent.
_AIRY = 0.2  # Ems between the title's lines.


def framed(context: CoverContext) -> list[Item]:
    """Fill the sheet with the cover's colour, and draw a gold border on the front."""
    theme, gold, items = context.look.theme, _gold(context), context.plain_background()
    paints = replace(context.paints, accent=gold)
    name, frame = theme and theme.frame.border, _front_frame_box(context)
    # On the back, the barcode would cut into it.
    return items + draw_border(name or "lines", frame, _BORDER_ZOOM * context.unit, gold, paints)


def elegant(context: CoverContext) -> list[Item]:
    """Draw the elegant front: title, rule, tagline, a maze in gold, the badges' words, author."""
    look, unit, gold, gap = context.look, context.unit, _gold(context), _GAP * context.unit
    cream = readable_on(context.color, tint(context.paints.accent, _CREAM), context.paints.dark)
    pen, facts = partial(look.pen, color=cream), "  ·  ".join(badges(context))
    title = plain_title(context, cream, gap=_AIRY, largest=_LARGEST_TITLE * unit)
    page = rc.Column(
        rc.Share(_ELEGANT_TITLE, title),
        rc.Gap(gap / 2),
        rc.Row(rc.Fixed(90 * unit, rc.Rule(look, gold, 1.5 * unit)), align=rc.MIDDLE),
        rc.Gap(gap),
        rc.Text(pen("blurb", scale=1.35), tagline(context), 2, "subtitle"),
        rc.Gap(gap),
        rc.Area(partial(_draw_walls_alone, context, blend(gold, cream, _BRIGHTER))),
        rc.Gap(gap),
        rc.Text(pen("cover_author", scale=1.15), facts, key="cover"),
        rc.Text(pen("cover_author"), context.book.config.author, key="author"),
    )
    return page.draw(_front_frame_box(context).shrunk(_INSIDE_THE_FRAME * unit))


def bold(context: CoverContext) -> list[Item]:
    """Draw the bold front: the title fills the top, and the maze a block of colour below it."""
    look, panels, gap = context.look, context.panels, _GAP * context.unit
    color, accent = context.text_color, context.paints.accent
    large = look.pen("cover_subtitle", scale=1.3, color=color)
    subtitle = rc.Text(large, tagline(context), 2, "subtitle")
    pen = look.pen("cover_author", color=readable_on(accent, context.paints.dark))
    off_the_sheet = replace(panels.sheet.shrunk(-1), left=panels.front.left)
    block = rc.Area(lambda box: [fill_box(replace(off_the_sheet, top=box.top), accent)])
    page = rc.Column(
        rc.Share(_BOLD_TITLE, rc.Column(plain_title(context, color), subtitle)),
        rc.Gap(gap),
        rc.Fixed(1.5 * gap, block),
        rc.Area(partial(_draw_with_badges, context), layer=1),
        rc.Text(pen, context.book.config.author, key="author"),
    )
    return page.draw(context.inside(panels.front, _MARGIN))


def _draw_with_badges(context: CoverContext, area: Box) -> list[Item]:
    """Draw the bold front's maze or picture, with the badges at its corners."""
    around = area.inset(top=-_GAP * context.unit)
    top_left, top_right, bottom_right, _ = corners_of(around, _BADGE * context.unit)
    places = [top_right, top_left, bottom_right]
    seals, taken = draw_badges(badges(context), places, repeat(context.color), context)
    return draw_main_picture(context, area, taken) + seals


def on_plates(context: CoverContext) -> list[Item]:
    """Draw the front's words over the user's art: the title on one panel, the rest on another."""
    unit, color = context.unit, context.text_color
    pen = context.look.pen("cover_author", color=color)

    def plate(words: rc.Part) -> rc.Part:
        """Put words on a rectangle of the cover's colour."""
        ground = rc.Area(lambda box: [fill_box(box, context.color)])
        return rc.Layers(ground, rc.Padded.on_all_sides(words, _GAP * unit))

    title = plain_title(context, color, gap=_AIRY, largest=_LARGEST_TITLE * unit)
    lines = (
        rc.Text(pen, tagline(context), 2, "subtitle"),
        rc.Text(pen, "  ·  ".join(badges(context)), 2, "cover"),
        rc.Text(pen, context.book.config.author, 2, "author"),
    )
    foot = plate(rc.Column(*lines)) if any(line.text for line in lines) else rc.Gap(0)
    page = rc.Column(rc.Share(_ELEGANT_TITLE, plate(title)), rc.Rest(), foot)
    return page.draw(_front_frame_box(context).shrunk(_GAP * unit))


def _draw_walls_alone(context: CoverContext, color: Color, area: Box) -> list[Item]:
    """Draw the front's maze as bare walls in one colour. A picture or a road gets white paper."""
    puzzle = context.puzzles[0]
    if puzzle.maze.art or puzzle.maze.roads or context.book.config.cover.image:
        return draw_main_picture(context, area, shapely.Polygon())
    frame = frame_in(puzzle.maze.box, area)
    weight = context.look.line(_WALL * frame.scale)
    return puzzle.order.drawer.draw_walls(puzzle.maze, frame, context.look, weight, color)


def _front_frame_box(context: CoverContext) -> Box:
    least = max(context.safe, context.book.printer.cover.border)
    return context.panels.front.shrunk(max(least, _FRAME * context.unit))


def _gold(context: CoverContext) -> Color:
    """Return the accent colour, or another if that cannot be read on the background."""
    paints = context.paints
    return readable_on(context.color, paints.accent, paints.dark, WHITE, least=READABLE_IF_LARGE)
