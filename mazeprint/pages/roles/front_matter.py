"""The ready-made pages that introduce a book or a section, from its title to its contents."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mazeprint.book.appearance import uses_library
from mazeprint.book.decorations import Decoration, ornament
from mazeprint.config.book import Book
from mazeprint.config.design import PATHS
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.fills import draw_eye_highlights, draw_fills
from mazeprint.drawing.items import DrawnPage, Item, Link
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import draw_solution
from mazeprint.drawing.typesetting import Block
from mazeprint.drawing.walls import draw_walls, frame_in
from mazeprint.maze.roads.paving import paved
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles import context as parts
from mazeprint.pages.roles.context import PageContext
from mazeprint.puzzles.drawer import draw_backing
from mazeprint.shapes.art.library import licence
from mazeprint.support.geometry import Box

# An ornament is a small solved maze that only decorates a page.
_ORNAMENT_CELLS = {"title": 0.8, "opener": 0.5}  # Of those of a maze in the book or the section.
_ORNAMENT_MARGIN = 0.09  # Of the height under the subtitle.
_SMALLEST_ORNAMENT = 40  # Points each way.
_ORNAMENT_WALL = 0.13  # Of a corridor.
_ABOVE_AN_OPENERS_WORDS = 0.56  # Of the height.

_PLATE_OFFSET = 0.08  # Of the height: how far a bookplate is from the middle.
_CHARACTER_ROW = 12  # Ems.
_MOST_CHARACTERS = 3

_AFTER_A_NOTICE = 0.7  # Ems.
_LICENCE_TYPE = 7  # Points, even in large print: it is long, and for no reader.
_MOST_LICENCE_LINES = 200


# The table of contents.
_ROW = 2.5  # Ems.
_NUMBER_COLUMN = 3.2  # Ems.
_ROWS_FOR_HEADING_AND_FOOTER = 4
_LEFT_BY_A_THEME = 0.8  # Of the height.
_RULE_GREY = (0.7, 0.7, 0.7)
_RULE_WEIGHT = 0.5  # Points.


def ornaments(page: PagePlan, book: Book) -> list[Decoration]:
    """Ask for the one maze that decorates the title page, or a section's opening page."""
    return [ornament(page.orders, page.role, _ORNAMENT_CELLS[page.role])]


def draw_title_page(context: PageContext) -> DrawnPage:
    """Draw the title, the subtitle, the volume, an ornament, and the author at the foot."""
    book, look = context.book, context.look.for_display(context.content)
    title: rc.Part = rc.Text(look.pen("book_title"), book.title, 2, "title")
    top, under_the_title = 0.07, 0.3 * look.em
    if parts.characters_of(look):
        title = rc.Share(0.3, parts.lettering(book.title, look))
        top, under_the_title = 0.02, 0.6 * look.em
    box = context.full_body.inset_by_share(left=0.05, top=top, right=0.05, bottom=0.04)
    author = rc.Text(look.pen("book_author"), book.config.author, 2, "author")

    def draw_inset_ornament(area: Box) -> list[Item]:
        margin = _ORNAMENT_MARGIN * (area.height + author.height(area.width))
        return _draw_ornament(context, look, area.shrunk(margin))

    below = rc.Column(
        rc.Text(look.pen("book_subtitle"), book.config.subtitle, 2, "subtitle"),
        rc.Text(look.pen("book_volume"), book.volume_name, 1, "labels"),
        rc.Column(rc.Area(draw_inset_ornament, layer=1), author),
        gap=0.3 * look.em,
    )
    return DrawnPage(rc.Column(title, below, gap=under_the_title).draw(box))


def draw_opener(context: PageContext) -> DrawnPage:
    """Draw the page that opens a section: an ornament above its number, title and facts."""
    page, look = context.page, context.look.for_display(context.content)
    assert page.section is not None
    title = context.book.config.sections[page.section].title
    number = sum(other.role == page.role for other in context.plan.main[: page.number])
    levels = parts.level_range(page.orders, context.plan, look)
    phrases = parts.maze_range_label(page.orders, look), levels
    facts = rc.Text(look.pen("opener_facts"), "  ·  ".join(filter(None, phrases)))
    if parts.characters_of(look):
        top, width, height = 0.05, 0.72, 0.47  # The ornament's, as shares of the page.
        named = rc.Column(rc.Share(0.48, parts.lettering(title, look)), facts, gap=0.6 * look.em)
    else:
        top, width, height = 0.16, 0.56, 0.35
        plain = rc.Text(look.pen("opener_title"), title, 2, "title")
        named = rc.Column(plain, facts, gap=0.25 * look.em)
    part = rc.Text(look.pen("opener_part"), look.say("part", number=number))
    maze = rc.Area(partial(_draw_ornament, context, look))
    opener = rc.Column(
        rc.Share(top),
        rc.Share(height, rc.narrowed(width, maze)),
        rc.Share(_ABOVE_AN_OPENERS_WORDS - top - height),
        rc.Rest(rc.narrowed(0.84, rc.Column(part, named, gap=0.25 * look.em))),
    )
    return DrawnPage(opener.draw(context.full_body), bookmarks=[(0, title)])


def _draw_ornament(context: PageContext, look: Look, area: Box) -> list[Item]:
    """Draw the page's decorative maze, solved, unless the area is too small for it."""
    scored = context.decorations[ornaments(context.page, context.book)[0]]
    if scored is None or min(area.width, area.height) < _SMALLEST_ORNAMENT:
        return []
    has_roads = look.style.ways == PATHS and not scored.maze.is_blocked
    maze = paved(scored.maze) if has_roads or len(scored.maze.under) else scored.maze
    frame = frame_in(maze.box, area)
    # A line would hide the picture, which is ornament enough.
    under = draw_fills(maze, frame, look, look.style.color)
    under = under or draw_solution(maze, frame, look, color=look.highlight)
    walls = draw_walls(maze, frame, look, look.line(_ORNAMENT_WALL * frame.scale))
    return draw_backing(maze, frame, look) + under + walls + draw_eye_highlights(maze, frame, look)


def draw_bookplate(context: PageContext) -> DrawnPage:
    """Draw a framed line for the owner's name, under the theme's characters."""
    box, look = context.full_body, context.look.for_display(context.content)
    names = parts.characters_of(look)[:_MOST_CHARACTERS]
    characters = [parts.character_picture(name, look) for name in names]
    words = rc.Column(
        rc.Gap(3.2 * look.em),
        rc.narrowed(0.85, rc.Text(look.pen("bookplate"), look.say("belongs_to"), key="labels")),
        rc.Rest(),
        rc.narrowed(0.76, rc.Rule(look, weight=1)),
        rc.Gap(4.5 * look.em),
    )
    plate = rc.Column(
        rc.Fixed(_CHARACTER_ROW * look.em, rc.Padded(rc.Row(*characters), bottom=look.em), layer=1),
        rc.Fixed(17 * look.em, rc.Layers(parts.double_frame(look), words)),
        rc.Gap(_CHARACTER_ROW * look.em),  # So that the frame alone is centred.
        align=rc.MIDDLE,
    )
    down = _PLATE_OFFSET * (1 if characters else -1)
    return DrawnPage(rc.narrowed(0.84, plate).draw(box.inset_by_share(top=down, bottom=-down)))


def draw_copyright_page(context: PageContext) -> DrawnPage:
    """Draw the notice at the foot of the page, with as much of the pictures' credit as fits."""
    look, box = context.look, context.full_body
    blocks = _notice(context.book, look, box.width)
    if uses_library(context.book.config, context.book.themes.values(), context.book.skins.values()):
        for block in _credit(look, box.width):
            if _height([*blocks, block], look.em) <= box.height:
                blocks.append(block)
    words = rc.Column(*(rc.Label(block, "left") for block in blocks), gap=_AFTER_A_NOTICE * look.em)
    return DrawnPage(rc.Column(rc.Fixed(_height(blocks, look.em), words), align=rc.END).draw(box))


def has_room_for_licence(context: PageContext) -> bool:
    """Whether the page holds the pictures' whole licence as well as the copyright notice."""
    look, box = context.look, context.full_body
    blocks = _notice(context.book, look, box.width) + _credit(look, box.width)
    return _height(blocks, look.em) <= box.height


def _height(blocks: list[Block], em: float) -> float:
    """Return the height of these paragraphs, with a gap after each."""
    return sum(block.height + _AFTER_A_NOTICE * em for block in blocks)


def _notice(book: Book, look: Look, width: float) -> list[Block]:
    """Fit the book's title, its copyright notice and its ISBN to the width."""
    config = book.config
    notice = config.copyright or look.say("copyright", holder=config.author or book.title)
    return [
        look.pen("notice_title").fit(book.full_title, width, 3, "title"),
        look.pen("notice").fit(notice, width, 12, "copyright"),
        look.pen("notice").fit(f"ISBN {config.isbn}" if config.isbn else "", width),
    ]


def _credit(look: Look, width: float) -> list[Block]:
    """Fit the credit for the library's pictures, and their licence, to the width."""
    _, holder, *terms = (" ".join(paragraph.split()) for paragraph in licence().split("\n\n"))
    credit = look.pen("notice").fit(look.say("art_credit"), width, 12, "labels")
    size = max(_LICENCE_TYPE, look.printer.type)
    small = replace(look.pen("notice"), size=size, smallest=size)
    return [credit, small.fit(" ".join([holder, *terms]), width, _MOST_LICENCE_LINES)]


class _Entry(NamedTuple):
    """One row of the table of contents."""

    title: str
    facts: str
    page: int


def contents_page_count(page: PagePlan, book: Book, rows: int) -> int:
    return math.ceil(rows / _entries_to_a_page(book))


def draw_contents(context: PageContext) -> DrawnPage:
    """Draw one page of the table of contents."""
    look, body, title = context.look, context.body, context.look.say("contents")
    count = _entries_to_a_page(context.book)
    first = context.page.part * count
    entries = _contents_entries(context)[first : first + count]
    rows = (_entry_row(entry, body.width, look) for entry in entries)
    page = rc.Column(parts.page_heading(title, context), *rows, parts.footer(context))
    return DrawnPage(page.draw(body), bookmarks=[(0, title)] if first == 0 else [])


def _entries_to_a_page(book: Book) -> int:
    page, style = book.config.page, book.style
    height = page.sides[1] - 2 * max(page.margin, book.printer.margin)
    if book.theme:
        height *= _LEFT_BY_A_THEME
    em = max(style.text_size, style.smallest_text)
    return max(1, int(height / em / _ROW) - _ROWS_FOR_HEADING_AND_FOOTER)


def _contents_entries(context: PageContext) -> list[_Entry]:
    """List the book's parts, its key and its pages with titles, in the order of their pages."""
    look, sections, entries = context.look, context.book.config.sections, []
    for page, orders in context.plan.parts.items():
        pupil, section = orders[0].pupil, sections[orders[0].section]
        phrases = [
            look.name_of(pupil) if pupil else section.title,
            parts.maze_range_label(orders, look),
            parts.level_range(orders, context.plan, look),
        ]
        title, *facts = [*filter(None, phrases)] or [""]
        entries.append(_Entry(title, " · ".join(facts), page))
    if context.plan.key_pages:
        entries.append(_Entry(look.say("solutions"), "", min(context.plan.key_pages.values())))
    entries += [_Entry(page.title, "", page.number) for page in context.plan.titled_pages]
    return sorted(entries, key=lambda entry: entry.page)


def _entry_row(entry: _Entry, width: float, look: Look) -> rc.Part:
    """Return a row of the contents that links to its page. Facts that do not fit are left out."""
    bold, quiet = look.pen("contents_entry"), look.pen("contents_facts")
    for_number = _NUMBER_COLUMN * look.em
    facts_fit = bold.width(entry.title) + quiet.width(entry.facts) + look.em < width - for_number
    facts = rc.Text(quiet, entry.facts if facts_fit else "", align="right")
    row = rc.Layers(
        rc.Label(bold.cut_with_ellipsis(entry.title, width - for_number), "left"),
        rc.Padded(facts, right=for_number),
        rc.Text(bold, str(entry.page), align="right"),
        rc.Rule(look, _RULE_GREY, _RULE_WEIGHT),
        rc.Area(lambda box: [Link(box, entry.page)]),
    )
    return rc.Fixed(_ROW * look.em, row)
