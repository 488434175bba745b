"""A page of the answer key."""

from mazeprint.drawing.items import DrawnPage, Item
from mazeprint.pages.puzzle.slot import draw_key
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.furniture import footer, page_heading
from mazeprint.pages.slots import slots
from mazeprint.support.geometry import Box


def draw(context: PageContext) -> DrawnPage:
    page, body = key_page(context)
    boxes, look = slots(body, context.page.per_page, context.look)
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        section, puzzle_page = puzzle.order.section, context.plan.puzzle_pages[puzzle.order.number]
        with context.book.reporting_refusals(section, puzzle.order.sheet):
            draw_key(page, puzzle, puzzle_page, slot, look.for_section(section))
    page.items += key_footer(context)
    return page


def key_page(context: PageContext) -> tuple[DrawnPage, Box]:
    """With its heading, if it has one; and the part of the body that is left."""
    page, body, is_first = DrawnPage(), context.body, context.page.is_at(context.plan.first_key)
    if is_first or context.head:
        page.items, body = page_heading(context.look.say("solutions"), context)
    if is_first:
        page.bookmarks.append((0, context.look.say("solutions")))
    return page, body


def key_footer(context: PageContext) -> list[Item]:
    return footer(context, "" if context.head else context.look.say("solutions"))
