"""The pages of mazes: the puzzles, and their key, either drawn or as a list of answers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from mazeprint.config.book import Book
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.items import DrawnPage, Item, Link
from mazeprint.drawing.look import TEXT_STYLES, Look
from mazeprint.drawing.typesetting import LEADING, Block
from mazeprint.pages.puzzle.names import maze_name, name_in_a_list, titles_for
from mazeprint.pages.puzzle.slot import draw_key, draw_puzzle
from mazeprint.pages.roles.context import PageContext, band_title, footer, page_heading
from mazeprint.pages.slots import puzzle_slots, slots
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

# All are for the list of answers.
_FOR_THE_NAME = 0.34  # Of a row's width.
_AFTER_THE_NAME = 0.8  # Ems.
_AROUND_A_ROW = 0.45  # Ems.
_SHRINK_STEP = 0.96
_RULE_GREY = (0.6, 0.6, 0.6)
_RULE_WEIGHT = 0.5  # Points.
# Its pages are planned before any text is known, so these are generous guesses.
_A_CHARACTER = 0.46  # Ems.
_BOLD = 1.12  # Times as wide.
_NUMBER_IN_WORDS = 16  # Characters, as in " · Labyrinth 12".
_HEADING_AND_FOOTER = 6  # Ems.
_LEFT_BY_A_THEME = 0.82  # Of each side.


def draw_puzzle_page(context: PageContext) -> DrawnPage:
    """Draw a page of one or more puzzles."""
    planned, plan = context.page, context.plan
    book_title, _, title = titles_for(planned.orders[0], plan.book.titles)
    heading, boxes, look, is_instructed, head = puzzle_slots(planned, plan, context.look)
    page = DrawnPage(heading.draw(context.body))
    if title and planned.number in plan.parts:  # The section has no opener to take its bookmark.
        page.bookmarks.append((0, title))
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        with context.book.reporting_refusals(planned.section, puzzle.order.sheet):
            draw_puzzle(page, puzzle, plan, slot, look, head, is_instructed=is_instructed)
        page.bookmarks.append((1 if title else 0, maze_name(puzzle.order, plan.book, look)))
    name = title or book_title
    if head and (key_page := plan.key_pages.get(planned.orders[0].number)):
        name = look.say("solution_page", page=key_page)
    elif not head and (in_the_band := band_title(name or look.say("mazes"), context)):
        page.items += in_the_band.draw(context.body)
    page.items += footer(context, name).draw(context.body)
    return page


def draw_key_page(context: PageContext) -> DrawnPage:
    page, body = _begin_key_page(context)
    boxes, look = slots(body, context.page.per_page, context.look)
    for puzzle, slot in zip(context.puzzles, boxes, strict=False):
        section = puzzle.order.section
        with context.book.reporting_refusals(section, puzzle.order.sheet):
            draw_key(page, puzzle, context.plan, slot, look.for_section(section))
    page.items += _key_footer(context).draw(body)
    return page


def _begin_key_page(context: PageContext) -> tuple[DrawnPage, Box]:
    """Return a page with only the key's heading, where one is due, and the box that is left."""
    title, is_first = context.look.say("solutions"), context.page.is_at(context.plan.first_key_page)
    rest = rc.Area()
    page = rc.Column(page_heading(title, context), rest) if is_first or context.head else rest
    drawn = DrawnPage(page.draw(context.body), bookmarks=[(0, title)] if is_first else [])
    return drawn, page.box_of(rest, context.body)


def _key_footer(context: PageContext) -> rc.Part:
    """Return the footer for a page of the key. It names the key, unless a theme's band does."""
    return footer(context, "" if context.head else context.look.say("solutions"))


def answers_by_page(orders: Sequence[Order], book: Book) -> Iterator[tuple[Order, ...]]:
    """Divide the orders among the pages of a list of answers, by a guess at each row's height."""
    em = max(book.style.text_size * TEXT_STYLES["listed_answer"].size, book.style.smallest_text)
    margin = max(book.config.page.margin, book.printer.margin)
    share = _LEFT_BY_A_THEME if book.theme else 1
    width, height = (share * (side - 2 * margin) / em for side in book.config.page.sides)
    page, left = list[Order](), height - _HEADING_AND_FOOTER
    for order in orders:
        needed = _likely_lines(order, book, width) * LEADING + _AROUND_A_ROW
        if page and needed > left:
            yield tuple(page)
            page, left = [], height - _HEADING_AND_FOOTER
        page.append(order)
        left -= needed
    if page:
        yield tuple(page)


def _likely_lines(order: Order, book: Book, width: float) -> int:
    """Guess how many lines a row of the list of answers takes, on a page so many ems wide."""
    pupil = order.pupil.unique_name if order.pupil else ""
    title = len(book.titles[-1][order.section])
    # The title of a section with one maze mostly stands in place of its number.
    is_alone = book.config.sections[order.section].count == 1
    words = max(title, _NUMBER_IN_WORDS) if is_alone else title + _NUMBER_IN_WORDS
    name = _BOLD * (len(pupil) + words)
    widths = name / _FOR_THE_NAME, order.task.answer_length / (1 - _FOR_THE_NAME)
    return math.ceil(_A_CHARACTER * max(widths) / width)


def draw_answer_list(context: PageContext) -> DrawnPage:
    """Draw a page of the key as a list: a row for each puzzle, with its answer in words."""
    page, body = _begin_key_page(context)

    def link_and_record(order: Order, row: Box) -> list[Item]:
        """Note where the order's answer stands, and link its row to the puzzle's page."""
        page.listed[order.number] = row.inset(left=_FOR_THE_NAME * row.width - 1)
        is_in_the_book = context.book.config.solutions.place == "appendix"
        return [Link(row, context.plan.page_of_maze[order.number])] if is_in_the_book else []

    rows = zip(_rows_that_fit(context, body), context.page.orders, strict=True)
    linked = (rc.Layers(row, rc.Area(partial(link_and_record, order))) for row, order in rows)
    page.items += rc.Column(*linked, _key_footer(context)).draw(body)
    return page


def _rows_that_fit(context: PageContext, body: Box) -> list[rc.Part]:
    """Return the page's rows of answers, in smaller type if they are longer than was guessed."""
    look, pen = context.look, context.look.pen("listed_answer")
    names = [name_in_a_list(order, context.book, look) for order in context.page.orders]
    answers = [puzzle.marks.listed_answer for puzzle in context.puzzles]
    while True:
        bold = replace(look.pen("listed_name"), size=pen.size)
        for_name = _FOR_THE_NAME * body.width - _AFTER_THE_NAME * pen.size
        for_answer = (1 - _FOR_THE_NAME) * body.width
        rows = [
            _answer_row(bold.flowed(name, for_name), pen.flowed(answer, for_answer), look)
            for name, answer in zip(names, answers, strict=True)
        ]
        if rc.Column(*rows).least_height(body.width) <= body.height:
            return rows
        if pen.size <= look.smallest_type:
            raise Refusal("solutions", "the list of answers does not fit.", Remedy.LARGER_PAGE)
        pen = replace(pen, size=max(look.smallest_type, pen.size * _SHRINK_STEP))


def _answer_row(name: Block, answer: Block, look: Look) -> rc.Part:
    left, right = (rc.Column(rc.Label(block, "left")) for block in (name, answer))
    words = rc.Row(rc.Share(_FOR_THE_NAME, left), right)
    padding = _AROUND_A_ROW * name.pen.size / 2
    rule = rc.Rule(look, look.ink if look.is_photocopied else _RULE_GREY, _RULE_WEIGHT)
    return rc.Column(rc.Padded(words, top=padding, bottom=padding), rule)
