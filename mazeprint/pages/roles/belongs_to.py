"""A bookplate, with a line for the owner's name."""

from mazeprint.drawing.items import DrawnPage
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.display import character_row, characters_of, double_frame
from mazeprint.support.geometry import Box

_WIDTH, _RAISED_BY = 0.84, 0.08  # Of the page.
_WORDS_WIDTH, _LINE_INSET = 0.85, 0.12  # Of the plate's width.
_HEIGHT, _ABOVE_WORDS, _BELOW_LINE = 17, 3.2, 4.5  # Ems.
_CHARACTERS, _CHARACTER_ROW = 3, 12  # A count, and ems.


def draw(context: PageContext) -> DrawnPage:
    box, look = context.stage, context.look.for_display(context.content)
    characters = characters_of(look)[:_CHARACTERS]
    centre = box.centre + 1j * _RAISED_BY * box.height * (1 if characters else -1)
    plate = Box.around(centre, box.width * _WIDTH, _HEIGHT * look.em)
    items = double_frame(plate, look)
    pen = look.pen("bookplate")
    words = pen.fit(look.say("belongs_to"), plate.width * _WORDS_WIDTH, 1, "labels")
    items += words.place(plate.inset(top=_ABOVE_WORDS * look.em))
    line = plate.shrunk(plate.width * _LINE_INSET)
    items.append(look.rule(line, plate.bottom - _BELOW_LINE * look.em, weight=1))
    if characters:
        row = Box(plate.left, plate.top - _CHARACTER_ROW * look.em, plate.right, plate.top)
        items += character_row(characters, row.inset(bottom=look.em), look)
    return DrawnPage(items)
