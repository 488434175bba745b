"""The copyright page: the title, the notice, the ISBN and the pictures' licence, at the foot."""

from dataclasses import replace

from mazeprint.layout.items import DrawnPage
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block, stacked
from mazeprint.shapes.art.credit import uses_library
from mazeprint.shapes.art.library import licence

_SMALL_PRINT, _MOST_LINES = 7, 200  # Points, even in large print: it is long, and for no reader.


def draw(context: PageContext) -> DrawnPage:
    book, config, theme, box = context.book, context.book.config, context.theme, context.content
    notice = config.copyright or theme.say("copyright", holder=config.author or book.title)
    blocks = [
        theme.pen("notice_title").fit(book.title, box.width, 3, "title"),
        theme.pen("notice").fit(notice, box.width, 12, "copyright"),
        theme.pen("notice").fit(f"ISBN {config.isbn}" if config.isbn else "", box.width),
    ]
    gap = 0.7 * theme.em

    def height() -> float:
        return sum(block.height + gap for block in blocks)

    if uses_library(config):
        for block in _credit(theme, box.width):
            if height() + block.height + gap <= box.height:  # Only a miniature book lacks the room.
                blocks.append(block)
    items, _ = stacked(blocks, box.inset(top=box.height - height()), gap, "left")
    return DrawnPage(items)


def _credit(theme: Theme, width: float) -> list[Block]:
    _, holder, *terms = (" ".join(paragraph.split()) for paragraph in licence().split("\n\n"))
    credit = theme.pen("notice").fit(theme.say("art_credit"), width, 12, "labels")
    size = max(_SMALL_PRINT, theme.book.printer.type)
    small = replace(theme.pen("notice"), size=size, smallest=size)
    return [credit, small.fit(" ".join([holder, *terms]), width, _MOST_LINES)]
