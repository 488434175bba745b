"""The copyright page: the title, the notice, the ISBN and the pictures' licence, at the foot."""

from dataclasses import replace

from mazeprint.book.credit import uses_library
from mazeprint.drawing.items import DrawnPage
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, stacked
from mazeprint.pages.roles.context import PageContext
from mazeprint.shapes.art.library import licence
from mazeprint.support.geometry import Box

_GAP = 0.7  # Ems.
_SMALL_PRINT, _MOST_LINES = 7, 200  # Points, even in large print: it is long, and for no reader.


def draw(context: PageContext) -> DrawnPage:
    look, box = context.look, context.stage
    blocks = _notice(look, box.width)
    if uses_library(context.book.config, context.book.themes.values()):
        for block in _credit(look, box.width):
            if _height([*blocks, block], look) <= box.height:
                blocks.append(block)
    foot = box.inset(top=box.height - _height(blocks, look))
    items, _ = stacked(blocks, foot, _GAP * look.em, "left")
    return DrawnPage(items)


def has_room_for_licence(look: Look, box: Box) -> bool:
    return _height([*_notice(look, box.width), *_credit(look, box.width)], look) <= box.height


def _height(blocks: list[Block], look: Look) -> float:
    return sum(block.height + _GAP * look.em for block in blocks)


def _notice(look: Look, width: float) -> list[Block]:
    book, config = look.book, look.book.config
    notice = config.copyright or look.say("copyright", holder=config.author or book.title)
    return [
        look.pen("notice_title").fit(book.full_title, width, 3, "title"),
        look.pen("notice").fit(notice, width, 12, "copyright"),
        look.pen("notice").fit(f"ISBN {config.isbn}" if config.isbn else "", width),
    ]


def _credit(look: Look, width: float) -> list[Block]:
    _, holder, *terms = (" ".join(paragraph.split()) for paragraph in licence().split("\n\n"))
    credit = look.pen("notice").fit(look.say("art_credit"), width, 12, "labels")
    size = max(_SMALL_PRINT, look.book.printer.type)
    small = replace(look.pen("notice"), size=size, smallest=size)
    return [credit, small.fit(" ".join([holder, *terms]), width, _MOST_LINES)]
