"""The user's own text: a few words in the middle of a page, or paragraphs that run over pages."""

from functools import lru_cache
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.config.design import OwnPage
from mazeprint.config.values import BULLET
from mazeprint.drawing.items import Disc, DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, Pen, stacked
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.furniture import footer, page_heading
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_LONGEST_DEDICATION, _MOST_LINES = 240, 8  # Characters, and lines as typed.
_DEDICATION_WIDTH, _ABOVE_A_DEDICATION = 0.74, 0.36  # Of the stage, and of its spare height.
_RULE_WIDTH, _RULE_WEIGHT = 4, 1.5  # Ems, and points.
# In ems.
_WIDEST, _INSIDE_A_FRAME, _LINE = 38, 1.2, 1.42
_AFTER_A_PARAGRAPH, _AFTER_A_BULLET, _FOR_AN_EMPTY_LINE = 0.7, 0.25, 0.8
_INDENT, _BULLET_AT, _BULLET_RADIUS = 1.5, 0.5, 0.17


class _Line(NamedTuple):
    text: str
    above: float  # In ems, unless it is the first on its page.
    is_indented: bool
    has_bullet: bool
    is_mirrored: bool


def is_dedication(own: OwnPage) -> bool:
    lines = own.text.splitlines()
    is_short = len(own.text) <= _LONGEST_DEDICATION and len(lines) <= _MOST_LINES
    return is_short and not any(map(BULLET.match, lines))


def draw_dedication(context: PageContext) -> DrawnPage:
    own, stage, look = context.page.own, context.stage, context.look.for_display(context.content)
    assert own
    width, gap = _DEDICATION_WIDTH * stage.width, 2 * look.em
    title = look.pen("dedication_title").fit(own.title, width, 3)
    words = look.pen("dedication").fit(own.text, width, _MOST_LINES)
    spare = stage.height - title.height - gap - words.height
    if spare < 0:
        raise Refusal("text", "this text is too long for one page. Shorten it.")
    items, rest = stacked([title], stage.inset(top=_ABOVE_A_DEDICATION * spare), gap)
    if title.lines and words.lines:
        rule = Box.around(stage.centre, _RULE_WIDTH * look.em, 0)
        items.append(look.rule(rule, rest.top - gap / 2, look.style.accent, _RULE_WEIGHT))
    return DrawnPage(items + words.place(rest))


def length(page: PagePlan, book: Book, rows: int) -> int:
    return len(_pages(PageContext.tightest(page, book)))


def draw(context: PageContext) -> DrawnPage:
    page, pen = context.page, context.look.pen("passage")
    items, body = _heading(context, page.part)
    tightest = PageContext.tightest(page, context.book)
    width = _width(tightest)
    column = body.inset(right=body.width - width)
    if context.look.theme:
        column = Box.around(body.centre, width, body.height)
    for n, line in enumerate(_pages(tightest)[page.part]):
        column = column.inset(top=line.above * pen.size if n else 0)
        items += _drawn(line, column, pen, context.look)
        column = column.inset(top=_line_height(pen))
    return DrawnPage(items + footer(context, "" if context.head else page.title))


def _heading(context: PageContext, part: int) -> tuple[list[Item], Box]:
    """A theme's band has the title on every page."""
    items, body = list[Item](), context.body
    if context.page.title and (context.head or not part):
        items, body = page_heading(context.page.title, context)
    return items, body.inset(top=_INSIDE_A_FRAME * context.look.em if context.look.theme else 0)


def _width(context: PageContext) -> float:
    em = context.look.pen("passage").size
    padding = 2 * _INSIDE_A_FRAME * em if context.look.theme else 0
    return min(_WIDEST * em, context.body.width - padding)


def _line_height(pen: Pen) -> float:
    return pen.size * max(_LINE, pen.face.metrics.line_height)


def _pages(context: PageContext) -> list[list[_Line]]:
    page = context.page
    assert page.own
    pen, pages = context.look.pen("passage"), [list[_Line]()]
    left, later = (_heading(context, part)[1].height for part in (0, 1))
    if min(left, later) < _line_height(pen) or _width(context) < 2 * _INDENT * pen.size:
        raise Refusal("text", "there is no room for text on this page. Use a larger one.")
    for line in _lines(page.own.text, _width(context), pen):
        left -= _line_height(pen) + (line.above * pen.size if pages[-1] else 0)
        if left < 0:
            pages.append([])
            left = later - _line_height(pen)
        pages[-1].append(line)
    return pages


@lru_cache(maxsize=32)
def _lines(text: str, width: float, pen: Pen) -> list[_Line]:
    """Lines that are short as typed, such as an address, stay close together."""
    lines, gap = list[_Line](), 0.0
    for paragraph in text.splitlines():
        if not paragraph:
            gap = _FOR_AN_EMPTY_LINE
            continue
        bullet = BULLET.match(paragraph)
        words = paragraph[bullet.end() :] if bullet else paragraph
        rows = pen.flowed(words, width - _INDENT * pen.size if bullet else width).lines
        own_gap = _AFTER_A_BULLET if bullet else _AFTER_A_PARAGRAPH if len(rows) > 1 else 0
        for n, row in enumerate(rows):
            above, has_bullet = (max(gap, own_gap), bool(bullet)) if n == 0 else (0, False)
            lines.append(_Line(row, above, bool(bullet), has_bullet, has_right_to_left(words)))
        gap = own_gap
    return lines


def _drawn(line: _Line, column: Box, pen: Pen, look: Look) -> list[Item]:
    block, indent = Block((line.text,), pen), _INDENT * pen.size if line.is_indented else 0
    if line.is_mirrored:
        items = block.place(column.inset(right=indent), "right")
        x = column.right - _BULLET_AT * pen.size
    else:
        items = block.place(column.inset(left=indent), "left")
        x = column.left + _BULLET_AT * pen.size
    if line.has_bullet:
        middle = complex(x, column.top + block.height / 2)
        items.append(Disc(middle, _BULLET_RADIUS * pen.size, look.pen("page_heading").color))
    return items
