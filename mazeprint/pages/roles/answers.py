"""A page of the key as a list: a row for each puzzle, with its answer in words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage, Item, Link
from mazeprint.drawing.look import Look
from mazeprint.drawing.text_styles import TEXT_STYLES
from mazeprint.drawing.typesetting import LEADING, Block
from mazeprint.pages.puzzle.names import name_in_a_list
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.keys import key_footer, key_page
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_FOR_THE_NAME = 0.34  # Of a row's width.
# In ems. The pages are planned before any text is known, so its width is a generous guess.
_A_CHARACTER, _AROUND_A_ROW, _HEADING_AND_FOOTER, _AFTER_THE_NAME = 0.46, 0.45, 6, 0.8
_NUMBER_IN_WORDS, _BOLD = 16, 1.12  # Characters, as in " · Labyrinth 12"; and times as wide.
_LEFT_BY_A_THEME = 0.82
_SHRINKS = 0.96
_RULE_GREY, _RULE_WEIGHT = (0.6, 0.6, 0.6), 0.5

_Row = tuple[Block, Block]


def in_pages(orders: Sequence[Order], book: Book) -> Iterator[tuple[Order, ...]]:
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


def draw(context: PageContext) -> DrawnPage:
    (page, body), look = key_page(context), context.look
    rows, split = _rows_that_fit(context, body), body.left + _FOR_THE_NAME * body.width
    for order, (name, answer) in zip(context.page.orders, rows, strict=True):
        row = replace(body, bottom=body.top + _height((name, answer)))
        page.items += _drawn_row(name, answer, row, split, look)
        page.listed[order.number] = replace(row, left=split - 1)
        if context.book.config.solutions.place == "appendix":
            page.items.append(Link(row, context.plan.puzzle_pages[order.number]))
        body = replace(body, top=row.bottom)
    page.items += key_footer(context)
    return page


def _likely_lines(order: Order, book: Book, width: float) -> int:
    """Guess how many lines a row takes, on a page so many ems wide."""
    pupil = order.pupil.unique_name if order.pupil else ""
    title = len(book.titles[-1][order.section])
    # The title of a section with one maze mostly stands in place of its number.
    is_alone = book.config.sections[order.section].count == 1
    words = max(title, _NUMBER_IN_WORDS) if is_alone else title + _NUMBER_IN_WORDS
    name = _BOLD * (len(pupil) + words)
    widths = name / _FOR_THE_NAME, order.task.answer_length / (1 - _FOR_THE_NAME)
    return math.ceil(_A_CHARACTER * max(widths) / width)


def _rows_that_fit(context: PageContext, body: Box) -> list[_Row]:
    """Smaller, if they are longer than was guessed."""
    look, pen = context.look, context.look.pen("listed_answer")
    names = [name_in_a_list(order, look) for order in context.page.orders]
    answers = [puzzle.marks.listed_answer for puzzle in context.puzzles]
    while True:
        bold = replace(look.pen("listed_name"), size=pen.size)
        for_name = _FOR_THE_NAME * body.width - _AFTER_THE_NAME * pen.size
        rows = [
            (bold.flowed(name, for_name), pen.flowed(answer, (1 - _FOR_THE_NAME) * body.width))
            for name, answer in zip(names, answers, strict=True)
        ]
        if sum(map(_height, rows)) <= body.height:
            return rows
        if pen.size <= look.smallest_type:
            raise Refusal("solutions", "the list of answers does not fit.", Remedy.LARGER_PAGE)
        pen = replace(pen, size=max(look.smallest_type, pen.size * _SHRINKS))


def _height(row: _Row) -> float:
    return max(block.height for block in row) + _AROUND_A_ROW * row[0].pen.size


def _drawn_row(name: Block, answer: Block, row: Box, split: float, look: Look) -> list[Item]:
    words = row.inset(top=_AROUND_A_ROW * name.pen.size / 2)
    color = look.ink if look.is_photocopied else _RULE_GREY
    return [
        *name.place(words, "left"),
        *answer.place(replace(words, left=split), "left"),
        look.rule(row, row.bottom, color, _RULE_WEIGHT),
    ]
