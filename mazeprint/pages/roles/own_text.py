"""The user's own text: a few words in the middle of a page, or paragraphs that run over pages."""

from functools import lru_cache
from typing import NamedTuple

from mazeprint.config.book import Book
from mazeprint.config.design import OwnPage
from mazeprint.config.values import BULLET
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.items import Disc, DrawnPage
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, Pen
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext, footer, page_heading
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.errors import Refusal

_LONGEST_DEDICATION = 240  # Characters.
_MOST_DEDICATION_LINES = 8  # As typed.
_DEDICATION_WIDTH = 0.74  # Of the page.
_ABOVE_A_DEDICATION = 0.36  # Of the spare height.
# The rest are in ems.
_WIDEST = 38
_INSIDE_A_FRAME = 1.2
_LINE = 1.42
_AFTER_A_PARAGRAPH = 0.7
_AFTER_A_BULLET = 0.25
_FOR_AN_EMPTY_LINE = 0.8
_INDENT = 1.5
_BULLET_RADIUS = 0.17


class _Line(NamedTuple):
    """One printed line of a long text."""

    text: str
    above: float  # In ems, unless it is the first on its page.
    is_indented: bool
    has_bullet: bool
    is_mirrored: bool


def is_dedication(own: OwnPage) -> bool:
    """Whether a text is short and plain enough to stand alone in the middle of a page."""
    lines = own.text.splitlines()
    is_short = len(own.text) <= _LONGEST_DEDICATION and len(lines) <= _MOST_DEDICATION_LINES
    return is_short and not any(map(BULLET.match, lines))


def draw_dedication(context: PageContext) -> DrawnPage:
    """Draw a few words, and their title if they have one, a little above the middle of a page."""
    own, box, look = context.page.own, context.full_body, context.look.for_display(context.content)
    assert own
    width = _DEDICATION_WIDTH * box.width
    title = look.pen("dedication_title").fit(own.title, width, 3)
    words = look.pen("dedication").fit(own.text, width, _MOST_DEDICATION_LINES)
    rule = rc.Row(rc.Fixed(4 * look.em, rc.Rule(look, look.style.accent, 1.5)), align=rc.MIDDLE)
    gap, heading, text = rc.Gap(look.em), rc.Label(title), rc.Label(words)
    between = rc.Column(gap, rule if title.lines and words.lines else rc.Gap(0), gap)
    parts = [heading, between, text] if title.lines else [text, between]
    page = rc.Column(*parts, align=_ABOVE_A_DEDICATION)
    if page.least_height(width) > box.height:
        raise Refusal("text", "this text is too long for one page. Shorten it.")
    return DrawnPage(page.draw(box))


def text_page_count(page: PagePlan, book: Book, rows: int) -> int:
    return len(_lines_by_page(PageContext.tightest(page, book)))


def draw_text_page(context: PageContext) -> DrawnPage:
    page, look, pen = context.page, context.look, context.look.pen("passage")
    tightest, rows = PageContext.tightest(page, context.book), list[rc.Part]()
    for line in _lines_by_page(tightest)[page.part]:
        rows += [rc.Gap(line.above * pen.size if rows else 0), _line_row(line, pen, look)]
    column = rc.Fixed(_width(tightest), rc.Column(*rows))
    text = rc.Row(column, align=rc.MIDDLE if look.theme else rc.START)
    name = "" if context.head else page.title
    whole = rc.Column(_under_heading(context, page.part, text), footer(context, name))
    return DrawnPage(whole.draw(context.body))


def _under_heading(context: PageContext, index: int, text: rc.Part) -> rc.Part:
    """Put text under its title: on its first page, or in a theme's band on every page."""
    look, title = context.look, context.page.title
    text = rc.Padded(text, top=_INSIDE_A_FRAME * look.em if look.theme else 0)
    is_headed = title and (context.head or index == 0)
    return rc.Column(page_heading(title, context), text) if is_headed else text


def _width(context: PageContext) -> float:
    """Return the width of the column in which a long text is set."""
    em = context.look.pen("passage").size
    padding = 2 * _INSIDE_A_FRAME * em if context.look.theme else 0
    return min(_WIDEST * em, context.body.width - padding)


def _line_height(pen: Pen) -> float:
    return pen.size * max(_LINE, pen.face.metrics.line_height)


def _lines_by_page(context: PageContext) -> list[list[_Line]]:
    """Break the page's text into lines, and divide those among as many pages as they need."""
    page = context.page
    assert page.own
    pen, pages = context.look.pen("passage"), [list[_Line]()]
    text, body = rc.Area(), context.body
    left, later = (_under_heading(context, n, text).box_of(text, body).height for n in (0, 1))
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
    """Break a text into printed lines, each with the gap above it and its bullet."""
    lines, gap = list[_Line](), 0.0
    for paragraph in text.splitlines():
        if not paragraph:
            gap = _FOR_AN_EMPTY_LINE
            continue
        bullet = BULLET.match(paragraph)
        words = paragraph[bullet.end() :] if bullet else paragraph
        rows = pen.flowed(words, width - _INDENT * pen.size if bullet else width).lines
        # Lines that are short as typed, such as an address, stay close together.
        own_gap = _AFTER_A_BULLET if bullet else _AFTER_A_PARAGRAPH if len(rows) > 1 else 0
        for n, row in enumerate(rows):
            above, has_bullet = (max(gap, own_gap), bool(bullet)) if n == 0 else (0, False)
            lines.append(_Line(row, above, bool(bullet), has_bullet, has_right_to_left(words)))
        gap = own_gap
    return lines


def _line_row(line: _Line, pen: Pen, look: Look) -> rc.Part:
    """Return one line of a long text, with its indent and its bullet if it has them."""
    words, color = Block((line.text,), pen), look.pen("page_heading").color
    dot = rc.Area(lambda box: [Disc(box.centre, _BULLET_RADIUS * pen.size, color)])
    bullet = rc.Row(rc.Fixed(pen.size, dot if line.has_bullet else None)).mirrored(line.is_mirrored)
    indent = rc.Fixed(_INDENT * pen.size if line.is_indented else 0, bullet, layer=1)
    row = rc.Row(indent, rc.Label(words)).mirrored(line.is_mirrored)
    return rc.Fixed(_line_height(pen), rc.Column(rc.Fixed(words.height, row)))
