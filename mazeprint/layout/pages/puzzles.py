"""A page of one or more puzzles."""

from mazeprint.layout.items import DrawnPage
from mazeprint.layout.maze.names import maze_name, titles_for
from mazeprint.layout.maze.slot import draw_puzzle
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.furniture import band_title, footer
from mazeprint.layout.slots import puzzle_slots


def draw(context: PageContext) -> DrawnPage:
    planned, plan = context.page, context.plan
    book_title, _, title = titles_for(planned.orders[0], context.theme)
    items, boxes, theme, is_instructed, head = puzzle_slots(planned, plan, context.theme)
    page = DrawnPage(items)
    if title and planned.number in plan.parts:  # The section has no opener to take its bookmark.
        page.bookmarks.append((0, title))
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        key_page = plan.key_pages.get(puzzle.order.number)
        with context.book.blaming(planned.section, puzzle.order.sheet):
            draw_puzzle(page, puzzle, key_page, slot, theme, head, is_instructed=is_instructed)
        page.bookmarks.append((1 if title else 0, maze_name(puzzle.order, theme)))
    name = title or book_title
    if head and (key_page := plan.key_pages.get(planned.orders[0].number)):
        name = theme.say("solution_page", page=key_page)
    elif context.head and not head:
        page.items += band_title(name or theme.say("mazes"), context.head, context.theme)
    page.items += footer(context, name)
    return page
