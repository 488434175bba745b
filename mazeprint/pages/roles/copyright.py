"""The copyright page: the title, the notice, the ISBN and the pictures' licence, at the foot."""

from dataclasses import replace

from mazeprint.book.appearance import uses_library
from mazeprint.config.book import Book
from mazeprint.drawing.items import DrawnPage
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import END, Column, Fixed, Label
from mazeprint.drawing.typesetting import Block
from mazeprint.pages.roles.context import PageContext
from mazeprint.shapes.art.library import licence

_GAP = 0.7  # Ems.
_LICENCE_TYPE = 7  # Points, even in large print: it is long, and for no reader.
_MOST_LICENCE_LINES = 200


def draw_copyright_page(context: PageContext) -> DrawnPage:
    """Draw the notice at the foot of the page, with as much of the pictures' credit as fits."""
    look, box = context.look, context.full_body
    blocks = _notice(context.book, look, box.width)
    if uses_library(context.book.config, context.book.themes.values()):
        for block in _credit(look, box.width):
            if _height([*blocks, block], look.em) <= box.height:
                blocks.append(block)
    words = Column(*(Label(block, "left") for block in blocks), gap=_GAP * look.em)
    return DrawnPage(Column(Fixed(_height(blocks, look.em), words), align=END).draw(box))


def has_room_for_licence(context: PageContext) -> bool:
    """Whether the page holds the pictures' whole licence as well as the copyright notice."""
    look, box = context.look, context.full_body
    blocks = _notice(context.book, look, box.width) + _credit(look, box.width)
    return _height(blocks, look.em) <= box.height


def _height(blocks: list[Block], em: float) -> float:
    """Return the height of these paragraphs, with a gap after each."""
    return sum(block.height + _GAP * em for block in blocks)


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
