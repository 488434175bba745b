"""The table of contents: a row for each part of the book, the key, and pages with titles."""

import math
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage, Item, Link
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.furniture import footer, level_range, maze_range, page_heading
from mazeprint.support.geometry import Box

_ROW, _NUMBER_COLUMN = 2.5, 3.2  # Ems.
_ROWS_FOR_HEADING_AND_FOOTER = 4
_LEFT_BY_A_THEME = 0.8
_RULE_GREY, _RULE_WEIGHT = (0.7, 0.7, 0.7), 0.5


class _Row(NamedTuple):
    title: str
    facts: str
    page: int


def length(page: PagePlan, book: Book, rows: int) -> int:
    return math.ceil(rows / _rows_to_a_page(book))


def draw(context: PageContext) -> DrawnPage:
    look, first = context.look, context.page.part * _rows_to_a_page(context.book)
    items, body = page_heading(look.say("contents"), context)
    height = _ROW * look.em
    for n, row in enumerate(_rows(context)[first : first + _rows_to_a_page(context.book)]):
        box = Box(body.left, body.top + n * height, body.right, body.top + (n + 1) * height)
        items += _draw_row(row, box, look)
    bookmarks = [(0, look.say("contents"))] if first == 0 else []
    return DrawnPage(items + footer(context), bookmarks=bookmarks)


def _rows_to_a_page(book: Book) -> int:
    page, style = book.config.page, book.style
    height = page.sides[1] - 2 * max(page.margin, book.printer.margin)
    if book.theme:
        height *= _LEFT_BY_A_THEME
    em = max(style.text_size, style.smallest_text)
    return max(1, int(height / em / _ROW) - _ROWS_FOR_HEADING_AND_FOOTER)


def _rows(context: PageContext) -> list[_Row]:
    look, sections, rows = context.look, context.book.config.sections, []
    for page, orders in context.plan.parts.items():
        pupil, section = orders[0].pupil, sections[orders[0].section]
        phrases = [
            look.name_of(pupil) if pupil else section.title,
            maze_range(orders, look),
            level_range(orders, look),
        ]
        title, *facts = [*filter(None, phrases)] or [""]
        rows.append(_Row(title, " · ".join(facts), page))
    if context.plan.key_pages:
        rows.append(_Row(look.say("solutions"), "", min(context.plan.key_pages.values())))
    rows += [_Row(page.title, "", page.number) for page in context.plan.titled_pages]
    return sorted(rows, key=lambda row: row.page)


def _draw_row(row: _Row, box: Box, look: Look) -> list[Item]:
    entry, facts = look.pen("contents_entry"), look.pen("contents_facts")
    words = box.inset(right=_NUMBER_COLUMN * look.em)
    has_room = entry.width(row.title) + facts.width(row.facts) + look.em < words.width
    return [
        *entry.clipped(row.title, words.width).beside(words, "left"),
        *facts.fit(row.facts if has_room else "", words.width).beside(words, "right"),
        *entry.fit(str(row.page), box.width).beside(box, "right"),
        look.rule(box, box.bottom, _RULE_GREY, _RULE_WEIGHT),
        Link(box, row.page),
    ]
