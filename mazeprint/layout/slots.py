"""Divides a page: its margins, its footer, and a slot for each maze."""

from mazeprint.layout.items import Item
from mazeprint.layout.maze.headings import instruction, sheet_heading
from mazeprint.layout.plan import PagePlan
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import LEADING
from mazeprint.support.geometry import Box

_OVERHANG = 1.5  # Points by which a letter may stick out of its line.
_ZOOMS = {1: 1.0, 2: 0.9, 4: 0.8, 6: 0.75, 9: 0.68}
_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}


def content_box(theme: Theme, number: int) -> Box:
    """The page inside its margins. The inside one is wider by as much as the printer's is."""
    page, printer = theme.book.config.page, theme.book.printer
    box = Box(0, 0, *page.sides).shrunk(max(page.margin, printer.margin + _OVERHANG))
    extra = printer.gutter(theme.pages) - printer.margin
    return box.inset(left=extra) if number % 2 else box.inset(right=extra)


def body_box(theme: Theme, number: int) -> Box:
    """The content box, less the line for the page number."""
    footer = theme.type_size(0.8) * LEADING * 1.7 if theme.style.page_numbers else 0
    return content_box(theme, number).inset(bottom=footer)


def slots(body: Box, per_page: int, theme: Theme) -> tuple[list[Box], Theme]:
    """The page's parts in reading order, and the look that suits their size."""
    columns, rows = _LAYOUTS[per_page]
    if body.width > body.height:
        columns, rows = rows, columns
    theme = theme.zoomed(_ZOOMS[per_page])
    gap = min(24, 2 * theme.em)
    width, height = (body.width + gap) / columns, (body.height + gap) / rows
    corners = [
        (body.left + x * width, body.top + y * height) for y in range(rows) for x in range(columns)
    ]
    return [Box(x, y, x + width - gap, y + height - gap) for x, y in corners], theme


def puzzle_slots(
    planned: PagePlan, number: int, counts: tuple[int, int], theme: Theme
) -> tuple[list[Item], list[Box], Theme]:
    """What heads the whole page, and the slots under it."""
    items, body = list[Item](), body_box(theme, number)
    if theme.style.heading == "sheet":
        order = planned.orders[0]
        asked = instruction(order, counts, theme) or theme.say("instructions")
        items, body = sheet_heading(order, asked, body, theme)
    return items, *slots(body, planned.per_page, theme)
