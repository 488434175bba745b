"""The words on the spine."""

from mazeprint.config.values import Color
from mazeprint.drawing.items import Item, TextLine
from mazeprint.pages.cover.context import CoverContext
from mazeprint.support.direction import set_apart
from mazeprint.support.geometry import Box

_ENDS = 36  # Points.
_LARGEST_TYPE = 18  # Points.
_LEAST_HEIGHT = 1.11  # Ems that a line is given, even if none of its letters is tall or deep.


def draw_spine(context: CoverContext, panel: Box, color: Color) -> list[Item]:
    """Reads from top to bottom. Left blank if even the smallest type would not fit."""
    book, face = context.book, context.look.pen("spine").face
    length = panel.height - 2 * context.safe - _ENDS
    across = panel.width - 2 * book.printer.cover.spine_clear
    title, author = " ".join(book.full_title.split()), book.config.author.replace("\n", " ")
    for words in f"{set_apart(title)}  ·  {set_apart(author)}" if author else title, title:
        above, below = face.shaped(words).extent
        height = max(_LEAST_HEIGHT, above + below)
        size = min(_LARGEST_TYPE, across / height, length / face.width(words, 1))
        if size >= context.look.smallest_type:
            half = complex(size * (above - below), face.width(words, size)) / 2
            return [TextLine(panel.centre - half, words, face, size, color, turned=True)]
    return []
