"""The copyright page: the title, the notice and the ISBN, at the foot."""

from mazeprint.layout.items import DrawnPage
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.typesetting import stacked


def draw(context: PageContext) -> DrawnPage:
    book, config, theme, box = context.book, context.book.config, context.theme, context.content
    notice = config.copyright or theme.say("copyright", holder=config.author or book.title)
    blocks = [
        theme.pen("notice_title").fit(book.title, box.width, 3, "title"),
        theme.pen("notice").fit(notice, box.width, 12, "copyright"),
        theme.pen("notice").fit(f"ISBN {config.isbn}" if config.isbn else "", box.width),
    ]
    gap = 0.7 * theme.em
    height = sum(block.height + gap for block in blocks)
    items, _ = stacked(blocks, box.inset(top=box.height - height), gap, "left")
    return DrawnPage(items)
