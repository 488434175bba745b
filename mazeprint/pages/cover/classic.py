"""The classic cover: a pattern of walls, a plain title and a maze cut out of paper."""

from dataclasses import replace
from functools import partial
from itertools import repeat

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import READABLE_IF_LARGE, readable_on, tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item, Picture
from mazeprint.drawing.typesetting import Pen
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.figures import corners_of, cut_out, draw_main_picture
from mazeprint.pages.cover.sheet import ABOVE_THE_ART, BELOW_THE_ART, art_area, barcode_area
from mazeprint.pages.cover.text import badges, blurb_in, draw_badges, subtitle
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import Refusal
from mazeprint.support.geometry import Box

_DARK = 0.62  # The luminance below which type is white.

PATTERN_ROWS = 13  # That show. The maze is larger, so that its outline does not.
_PATTERN_ON_DARK = 0.94  # A tint of the background.
_PATTERN_ON_LIGHT = 0.7  # Likewise.
_PATTERN_WALL = 0.2  # Of a cell.
_PATTERN_ROUNDING = 0.4  # Of a cell.

_SHRINK_STEPS = 12
_TITLE_SHRINKS = 0.9
_BADGE = 112  # Units.
_ABOVE_BLURB = 0.35  # Of the height that it leaves.
_THUMBNAIL_HEIGHT = 0.3  # Of the back's text.
_THUMBNAIL_FILL = 0.88  # Of a thumbnail's square.


def text_color(context: CoverContext) -> Color:
    """Return white or black, whichever reads better on the classic cover's background."""
    usual = WHITE if luminance(context.color) < _DARK else BLACK
    return readable_on(context.color, usual, least=READABLE_IF_LARGE)


def background(context: CoverContext) -> list[Item]:
    """Fill the sheet with the cover's colour, and a faint pattern of walls."""
    sheet, maze = context.panels.sheet, context.pattern
    cell = sheet.height / PATTERN_ROWS
    frame = Frame(sheet.centre - maze.box.centre * cell, cell)
    is_dark = text_color(context) == WHITE
    color = tint(context.color, _PATTERN_ON_DARK if is_dark else _PATTERN_ON_LIGHT)
    walls = Drawing(maze.walls, frame, color, cell * _PATTERN_WALL, rounding=_PATTERN_ROUNDING)
    return [*context.plain_background(), walls]


def front(context: CoverContext) -> list[Item]:
    panel, em = context.panels.front, context.look.em
    side, top = max(context.safe, 0.07 * panel.width), max(context.safe, 0.045 * panel.height)
    author = rc.Text(_pen("cover_author", context), context.book.config.author, key="author")
    titles = rc.Deferred(partial(_titles, context))
    page = rc.Column(
        rc.Share(ABOVE_THE_ART, rc.Padded(titles, top=top, bottom=1.5 * em)),
        rc.Area(lambda box: _draw_art(context, box.inset(top=-em, bottom=-em)), layer=1),
        rc.Share(BELOW_THE_ART, rc.Padded(author, top=em, bottom=context.safe)),
    )
    return rc.Padded(page, left=side, right=side).draw(panel)


def _titles(context: CoverContext, box: Box) -> rc.Part:
    """Return the title over the subtitle, as large as fits the box."""
    book = context.book
    for scale in (_TITLE_SHRINKS**n for n in range(_SHRINK_STEPS)):
        titles = rc.Column(
            rc.Text(_pen("cover_title", context, scale), book.title, 2, "title"),
            # The subtitle is small already, so it gives way more slowly.
            rc.Text(_pen("cover_subtitle", context, scale**0.5), subtitle(book), 2, "subtitle"),
            align=rc.MIDDLE,
        )
        if titles.least_height(box.width) <= box.height:
            return titles
    raise Refusal("title", "with its subtitle, it is too long for the cover. Shorten one.")


def _draw_art(context: CoverContext, for_badges: Box) -> list[Item]:
    """Draw the front's maze or the user's picture, and the badges in the corners of a box."""
    art, image = art_area(context.panels.front), context.book.config.cover.image
    texts = badges(context, counts_by_itself=False)
    places = corners_of(for_badges, _BADGE * context.unit)
    seals, taken = draw_badges(texts, places, repeat(context.paints.accent), context)
    if image:
        return [Picture(art, image, context.color), *seals]
    return draw_main_picture(context, art, taken) + seals


def back(context: CoverContext) -> list[Item]:
    """Draw the classic back: the title, the blurb, and a row of small mazes."""
    panel, book, look, color = context.panels.back, context.book, context.look, text_color(context)
    box, mazes = panel.shrunk(max(context.safe, 0.11 * panel.width)), context.puzzles[1:]
    box = replace(box, bottom=min(box.bottom, barcode_area(book).top - 2 * look.em))
    side = min(box.width / 3, box.height * _THUMBNAIL_HEIGHT) if mazes else 0
    title = rc.Text(_pen("back_title", context), book.title, 2, "title")
    space = box.height - title.height(box.width) - side - 3 * look.em
    words = book.config.cover.blurb or book.config.subtitle
    blurb = blurb_in(words, box.width, space, look, color, bullet=color, largest=1)

    def draw_thumbnail(puzzle: Puzzle, cell: Box) -> list[Item]:
        square = Box.around(cell.centre, side * _THUMBNAIL_FILL, side * _THUMBNAIL_FILL)
        return cut_out(puzzle, square, context)

    thumbnails = (rc.Fixed(side, rc.Area(partial(draw_thumbnail, puzzle))) for puzzle in mazes)
    page = rc.Column(title, blurb, rc.Row(*thumbnails, align=rc.MIDDLE), gap=1.5 * look.em)
    return rc.Padded(page, top=_ABOVE_BLURB * (space - blurb.least_height(box.width))).draw(box)


def _pen(style: str, context: CoverContext, scale: float = 1) -> Pen:
    return context.look.pen(style, scale=scale, color=text_color(context))
