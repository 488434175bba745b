"""The covers for adults: a flat colour, plain type, and a maze drawn in one line colour."""

from dataclasses import replace

import shapely

from mazeprint.config.values import Color
from mazeprint.drawing.colors import READABLE_IF_LARGE, mixed, readable_on, tint
from mazeprint.drawing.items import WHITE, Item
from mazeprint.drawing.walls import frame_in
from mazeprint.pages.cover.badges import draw_badge
from mazeprint.pages.cover.context import CoverContext, filled
from mazeprint.pages.cover.figures import hero
from mazeprint.pages.cover.titles import Foot
from mazeprint.pages.cover.wording import badges, tagline
from mazeprint.pages.theme.background import draw_border
from mazeprint.pages.theme.forms import disc, together
from mazeprint.pages.theme.lettering import poster_lines
from mazeprint.support.geometry import Box

# In units.
_FRAME, _INSIDE_THE_FRAME, _BORDER_ZOOM = 26, 46, 1.3
_MARGIN, _GAP, _RULE, _BADGE, _LARGEST_TITLE = 34, 16, 90, 118, 104
_ELEGANT_TITLE, _BOLD_TITLE = 0.26, 0.33  # Of the height.
_WALL, _BRIGHTER = 0.2, 0.45  # Of a corridor; and the share of cream in its gold.
_CREAM = 0.12  # A tint of the accent.
_AIRY = 0.2  # Ems between the title's lines.


def framed(context: CoverContext) -> list[Item]:
    theme, gold, items = context.look.theme, _gold(context), context.plain_background()
    paints = replace(context.paints, accent=gold)
    name, frame = theme and theme.frame.border, _frame(context.panels.front, context)
    # On the back, the barcode would cut into it.
    return items + draw_border(name or "lines", frame, _BORDER_ZOOM * context.unit, gold, paints)


def elegant(context: CoverContext) -> list[Item]:
    look, unit, gold = context.look, context.unit, _gold(context)
    box = _frame(context.panels.front, context).shrunk(_INSIDE_THE_FRAME * unit)
    cream = readable_on(context.color, tint(context.paints.accent, _CREAM), context.paints.dark)
    head = box.inset_by_share(bottom=1 - _ELEGANT_TITLE)
    title = poster_lines(context.book.title, head, look, gap=_AIRY, largest=_LARGEST_TITLE * unit)
    items: list[Item] = [replace(line, color=cream) for line in title]
    rest = box.inset(top=head.height + _GAP * unit / 2)
    items.append(look.rule(Box.around(rest.centre, _RULE * unit, 0), rest.top, gold, 1.5 * unit))
    rest = rest.inset(top=_GAP * unit)
    line = look.pen("blurb", scale=1.35, color=cream).fit(
        tagline(context), box.width, 2, "subtitle"
    )
    facts = look.pen("cover_author", scale=1.15, color=cream)
    author = look.pen("cover_author", color=cream)
    foot = Foot(
        [
            facts.fit("  ·  ".join(badges(context)), box.width, 1, "cover"),
            author.fit(context.book.config.author, box.width, 1, "author"),
        ]
    )
    area = rest.inset(top=line.height + _GAP * unit, bottom=foot.height + _GAP * unit)
    return (
        items
        + line.place(rest)
        + _in_lines(context, area, mixed(gold, cream, _BRIGHTER))
        + foot.place(box)
    )


def bold(context: CoverContext) -> list[Item]:
    """The title fills the top, and the maze a block of the accent below it."""
    look, unit, panels = context.look, context.unit, context.panels
    box = panels.front.shrunk(max(context.safe, _MARGIN * unit))
    head = box.inset_by_share(bottom=1 - _BOLD_TITLE)
    line = look.pen("cover_subtitle", scale=1.3, color=context.lettering)
    subtitle = line.fit(tagline(context), box.width, 2, "subtitle")
    title = poster_lines(context.book.title, head.inset(bottom=subtitle.height), look)
    items: list[Item] = [replace(line, color=context.lettering) for line in title]
    items += Foot([subtitle]).place(head)
    block = replace(panels.own_art["front"].shrunk(-1), top=head.bottom + _GAP * unit)
    block, accent = replace(block, left=panels.front.left), context.paints.accent
    ink = readable_on(accent, context.paints.dark)
    author = look.pen("cover_author", color=ink).fit(
        context.book.config.author, box.width, 1, "author"
    )
    area = replace(box, top=block.top + 1.5 * _GAP * unit).inset(bottom=author.height)
    seals, radius = badges(context), _BADGE * unit / 2
    left, right = box.left + radius, box.right - radius
    upper, lower = 1j * (block.top + radius + _GAP * unit / 2), 1j * (area.bottom - radius)
    places = [right + upper, left + upper, right + lower][: len(seals)]
    items += [filled(block, accent), *Foot([author]).place(box)]
    items += hero(context, area, together(disc(place, radius) for place in places))
    for text, place in zip(seals, places, strict=True):
        items += draw_badge(text, Box.around(place, 2 * radius, 2 * radius), context.color, context)
    return items


def on_plates(context: CoverContext) -> list[Item]:
    """Over the user's own art: the title on one plate, and the other words on another."""
    look, unit, config, color = context.look, context.unit, context.book.config, context.lettering
    box, padding = _frame(context.panels.front, context).shrunk(_GAP * unit), _GAP * unit
    head = box.inset_by_share(bottom=1 - _ELEGANT_TITLE)
    largest = _LARGEST_TITLE * unit
    title = poster_lines(context.book.title, head.shrunk(padding), look, gap=_AIRY, largest=largest)
    items: list[Item] = [filled(head, context.color), *(replace(t, color=color) for t in title)]
    lines = (
        (tagline(context), "subtitle"),
        ("  ·  ".join(badges(context)), "cover"),
        (config.author, "author"),
    )
    inside, pen = box.shrunk(padding), look.pen("cover_author", color=color)
    foot = Foot([pen.fit(text, inside.width, 2, key) for text, key in lines])
    if foot.height:
        items.append(filled(box.inset(top=inside.height - foot.height), context.color))
    return items + foot.place(inside)


def _in_lines(context: CoverContext, area: Box, color: Color) -> list[Item]:
    """A picture or a road needs its paper."""
    puzzle = context.puzzles[0]
    if puzzle.maze.art or puzzle.maze.roads or context.book.config.cover.image:
        return hero(context, area, shapely.Polygon())
    frame = frame_in(puzzle.maze.box, area)
    return puzzle.order.drawer.draw_walls(
        puzzle.maze, frame, context.look, context.look.line(_WALL * frame.scale), color
    )


def _frame(panel: Box, context: CoverContext) -> Box:
    return panel.shrunk(max(context.safe, context.book.printer.cover.border, _FRAME * context.unit))


def _gold(context: CoverContext) -> Color:
    paints = context.paints
    return readable_on(context.color, paints.accent, paints.dark, WHITE, least=READABLE_IF_LARGE)
