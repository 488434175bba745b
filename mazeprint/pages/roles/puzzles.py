"""A page of one or more puzzles."""

from mazeprint.drawing.items import DrawnPage
from mazeprint.pages.puzzle.names import maze_name, titles_for
from mazeprint.pages.puzzle.slot import draw_puzzle
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.furniture import band_title, footer
from mazeprint.pages.slots import puzzle_slots


def draw(context: PageContext) -> DrawnPage:
    planned, plan = context.page, context.plan
    book_title, _, title = titles_for(planned.orders[0], context.look)
    items, boxes, look, is_instructed, head = puzzle_slots(planned, plan, context.look)
    page = DrawnPage(items)
    if title and planned.number in plan.parts:  # The section has no opener to take its bookmark.
        page.bookmarks.append((0, title))
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        key_page = plan.key_pages.get(puzzle.order.number)
        with context.book.reporting_refusals(planned.section, puzzle.order.sheet):
            draw_puzzle(page, puzzle, key_page, slot, look, head, is_instructed=is_instructed)
        page.bookmarks.append((1 if title else 0, maze_name(puzzle.order, look)))
    name = title or book_title
    if head and (key_page := plan.key_pages.get(planned.orders[0].number)):
        name = look.say("solution_page", page=key_page)
    elif context.head and not head:
        page.items += band_title(name or look.say("mazes"), context.head, context.look)
    page.items += footer(context, name)
    return page
