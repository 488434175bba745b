"""The copyright page: the title, the notice, the ISBN and the pictures' licence, at the foot."""

from dataclasses import replace

from mazeprint.layout.items import DrawnPage
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block, stacked
from mazeprint.shapes.art.credit import uses_library
from mazeprint.shapes.art.library import licence
from mazeprint.support.geometry import Box

_GAP = 0.7  # Ems.
_SMALL_PRINT, _MOST_LINES = 7, 200  # Points, even in large print: it is long, and for no reader.


def draw(context: PageContext) -> DrawnPage:
    theme, box = context.theme, context.stage
    blocks = _notice(theme, box.width)
    if uses_library(context.book.config, context.book.decors.values()):
        for block in _credit(theme, box.width):
            if _height([*blocks, block], theme) <= box.height:
                blocks.append(block)
    foot = box.inset(top=box.height - _height(blocks, theme))
    items, _ = stacked(blocks, foot, _GAP * theme.em, "left")
    return DrawnPage(items)


def has_room_for_licence(theme: Theme, box: Box) -> bool:
    return _height([*_notice(theme, box.width), *_credit(theme, box.width)], theme) <= box.height


def _height(blocks: list[Block], theme: Theme) -> float:
    return sum(block.height + _GAP * theme.em for block in blocks)


def _notice(theme: Theme, width: float) -> list[Block]:
    book, config = theme.book, theme.book.config
    notice = config.copyright or theme.say("copyright", holder=config.author or book.title)
    return [
        theme.pen("notice_title").fit(book.full_title, width, 3, "title"),
        theme.pen("notice").fit(notice, width, 12, "copyright"),
        theme.pen("notice").fit(f"ISBN {config.isbn}" if config.isbn else "", width),
    ]


def _credit(theme: Theme, width: float) -> list[Block]:
    _, holder, *terms = (" ".join(paragraph.split()) for paragraph in licence().split("\n\n"))
    credit = theme.pen("notice").fit(theme.say("art_credit"), width, 12, "labels")
    size = max(_SMALL_PRINT, theme.book.printer.type)
    small = replace(theme.pen("notice"), size=size, smallest=size)
    return [credit, small.fit(" ".join([holder, *terms]), width, _MOST_LINES)]
