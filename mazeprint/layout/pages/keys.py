"""A page of the answer key."""

from mazeprint.layout.items import DrawnPage
from mazeprint.layout.maze.slot import draw_key
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.furniture import footer, page_heading
from mazeprint.layout.slots import slots


def draw(context: PageContext) -> DrawnPage:
    page, body, name = DrawnPage(), context.body, context.theme.say("solutions")
    is_first = context.page.orders[0].number == 1
    if is_first or context.head:
        page.items, body = page_heading("solutions", context)
    if is_first:
        page.bookmarks.append((0, name))
    boxes, theme = slots(body, context.page.per_page, context.theme)
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        section, puzzle_page = puzzle.order.section, context.plan.puzzle_pages[puzzle.order.number]
        with context.book.blaming(section):
            draw_key(page, puzzle, puzzle_page, slot, theme.for_section(section))
    page.items += footer(context, "" if context.head else name)
    return page
