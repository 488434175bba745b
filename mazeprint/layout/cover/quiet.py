"""The covers for adults: a flat colour, plain type, and a maze drawn in one line colour."""

from dataclasses import replace

import shapely

from mazeprint.config.values import Color
from mazeprint.layout.colors import READABLE_IF_LARGE, mixed, readable_on, tint
from mazeprint.layout.cover.badges import draw_badge
from mazeprint.layout.cover.easel import Easel, filled
from mazeprint.layout.cover.figures import hero
from mazeprint.layout.cover.titles import Foot
from mazeprint.layout.cover.wording import badges, tagline
from mazeprint.layout.decor.background import draw_border
from mazeprint.layout.decor.forms import disc, together
from mazeprint.layout.decor.lettering import poster_lines
from mazeprint.layout.items import WHITE, Item
from mazeprint.layout.maze.walls import draw_walls, frame_in
from mazeprint.support.geometry import Box

# In units.
_FRAME, _INSIDE_THE_FRAME, _BORDER_ZOOM = 26, 46, 1.3
_MARGIN, _GAP, _RULE, _BADGE, _LARGEST_TITLE = 34, 16, 90, 118, 104
_ELEGANT_TITLE, _BOLD_TITLE = 0.26, 0.33  # Of the height.
_WALL, _BRIGHTER = 0.2, 0.45  # Of a corridor; and the share of cream in its gold.
_CREAM = 0.12  # A tint of the accent.
_AIRY = 0.2  # Ems between the title's lines.


def framed(easel: Easel) -> list[Item]:
    decor, gold, items = easel.theme.decor, _gold(easel), easel.plain_background()
    paints = replace(easel.paints, accent=gold)
    name, frame = decor and decor.frame.border, _frame(easel.panels.front, easel)
    # On the back, the barcode would cut into it.
    return items + draw_border(name or "lines", frame, _BORDER_ZOOM * easel.unit, gold, paints)


def elegant(easel: Easel) -> list[Item]:
    theme, unit, gold = easel.theme, easel.unit, _gold(easel)
    box = _frame(easel.panels.front, easel).shrunk(_INSIDE_THE_FRAME * unit)
    cream = readable_on(easel.color, tint(easel.paints.accent, _CREAM), easel.paints.dark)
    head = box.inset_by_share(bottom=1 - _ELEGANT_TITLE)
    title = poster_lines(easel.book.title, head, theme, gap=_AIRY, largest=_LARGEST_TITLE * unit)
    items: list[Item] = [replace(line, color=cream) for line in title]
    rest = box.inset(top=head.height + _GAP * unit / 2)
    items.append(theme.rule(Box.around(rest.centre, _RULE * unit, 0), rest.top, gold, 1.5 * unit))
    rest = rest.inset(top=_GAP * unit)
    line = theme.pen("blurb", scale=1.35, color=cream).fit(tagline(easel), box.width, 2, "subtitle")
    facts = theme.pen("cover_author", scale=1.15, color=cream)
    author = theme.pen("cover_author", color=cream)
    foot = Foot(
        [
            facts.fit("  ·  ".join(badges(easel)), box.width, 1, "cover"),
            author.fit(easel.book.config.author, box.width, 1, "author"),
        ]
    )
    area = rest.inset(top=line.height + _GAP * unit, bottom=foot.height + _GAP * unit)
    return (
        items
        + line.place(rest)
        + _in_lines(easel, area, mixed(gold, cream, _BRIGHTER))
        + foot.place(box)
    )


def bold(easel: Easel) -> list[Item]:
    """The title fills the top, and the maze a block of the accent below it."""
    theme, unit, panels = easel.theme, easel.unit, easel.panels
    box = panels.front.shrunk(max(easel.safe, _MARGIN * unit))
    head = box.inset_by_share(bottom=1 - _BOLD_TITLE)
    line = theme.pen("cover_subtitle", scale=1.3, color=easel.lettering)
    subtitle = line.fit(tagline(easel), box.width, 2, "subtitle")
    title = poster_lines(easel.book.title, head.inset(bottom=subtitle.height), theme)
    items: list[Item] = [replace(line, color=easel.lettering) for line in title]
    items += Foot([subtitle]).place(head)
    block = replace(panels.own_art["front"].shrunk(-1), top=head.bottom + _GAP * unit)
    block, accent = replace(block, left=panels.front.left), easel.paints.accent
    ink = readable_on(accent, easel.paints.dark)
    author = theme.pen("cover_author", color=ink).fit(
        easel.book.config.author, box.width, 1, "author"
    )
    area = replace(box, top=block.top + 1.5 * _GAP * unit).inset(bottom=author.height)
    seals, radius = badges(easel), _BADGE * unit / 2
    left, right = box.left + radius, box.right - radius
    upper, lower = 1j * (block.top + radius + _GAP * unit / 2), 1j * (area.bottom - radius)
    places = [right + upper, left + upper, right + lower][: len(seals)]
    items += [filled(block, accent), *Foot([author]).place(box)]
    items += hero(easel, area, together(disc(place, radius) for place in places))
    for text, place in zip(seals, places, strict=True):
        items += draw_badge(text, Box.around(place, 2 * radius, 2 * radius), easel.color, easel)
    return items


def on_plates(easel: Easel) -> list[Item]:
    """Over the user's own art: the title on one plate, and the other words on another."""
    theme, unit, config, color = easel.theme, easel.unit, easel.book.config, easel.lettering
    box, padding = _frame(easel.panels.front, easel).shrunk(_GAP * unit), _GAP * unit
    head = box.inset_by_share(bottom=1 - _ELEGANT_TITLE)
    largest = _LARGEST_TITLE * unit
    title = poster_lines(easel.book.title, head.shrunk(padding), theme, gap=_AIRY, largest=largest)
    items: list[Item] = [filled(head, easel.color), *(replace(t, color=color) for t in title)]
    lines = (
        (tagline(easel), "subtitle"),
        ("  ·  ".join(badges(easel)), "cover"),
        (config.author, "author"),
    )
    inside, pen = box.shrunk(padding), theme.pen("cover_author", color=color)
    foot = Foot([pen.fit(text, inside.width, 2, key) for text, key in lines])
    if foot.height:
        items.append(filled(box.inset(top=inside.height - foot.height), easel.color))
    return items + foot.place(inside)


def _in_lines(easel: Easel, area: Box, color: Color) -> list[Item]:
    """A picture or a road needs its paper."""
    puzzle = easel.puzzles[0]
    if puzzle.maze.art or puzzle.maze.roads or easel.book.config.cover.image:
        return hero(easel, area, shapely.Polygon())
    frame = frame_in(puzzle.maze.box, area)
    return draw_walls(puzzle.maze, frame, easel.theme, easel.theme.line(_WALL * frame.scale), color)


def _frame(panel: Box, easel: Easel) -> Box:
    return panel.shrunk(max(easel.safe, easel.book.printer.cover.border, _FRAME * easel.unit))


def _gold(easel: Easel) -> Color:
    paints = easel.paints
    return readable_on(easel.color, paints.accent, paints.dark, WHITE, least=READABLE_IF_LARGE)
