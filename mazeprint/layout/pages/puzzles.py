"""A page of one or more puzzles."""

from mazeprint.layout.items import DrawnPage
from mazeprint.layout.maze.headings import maze_name
from mazeprint.layout.maze.slot import draw_puzzle
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.furniture import band_title, footer
from mazeprint.layout.slots import puzzle_slots


def draw(context: PageContext) -> DrawnPage:
    planned, plan, title = context.page, context.plan, context.section_title
    items, boxes, theme, is_instructed, head = puzzle_slots(planned, plan, context.theme)
    page = DrawnPage(items)
    if title and planned.number in plan.parts:  # The section has no opener to take its bookmark.
        page.bookmarks.append((0, title))
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        key_page = plan.key_pages.get(puzzle.order.number)
        draw_puzzle(page, puzzle, key_page, slot, theme, head, is_instructed=is_instructed)
        page.bookmarks.append((1 if title else 0, maze_name(puzzle.order, theme)))
    name = title or context.book.config.title
    if head and (key_page := plan.key_pages.get(planned.orders[0].number)):
        name = theme.say("solution_page", page=key_page)
    elif context.head and not head:
        page.items += band_title(name or theme.say("mazes"), context.head, context.theme)
    page.items += footer(context, name)
    return page
