"""The top of a worksheet, which heads all the mazes on its page."""

from mazeprint.drawing.items import Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block, stacked
from mazeprint.pages.puzzle.names import titles_for
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.geometry import Box

_NAME_LINE, _LINE_LABEL = 0.66, 0.2  # Of a sheet's width. The date has what the name leaves.
# Ems.
_WRITING_HEIGHT, _AFTER_NAME_LINE, _AFTER_LABEL = 2.2, 1.5, 0.4
_UNDER_SHEET_HEADING, _BETWEEN_LINES = 0.4, 0.15


def sheet_heading(order: Order, body: Box, look: Look) -> tuple[list[Item], Box]:
    """Name and date lines, the title, and one line of instructions."""
    title, subtitle, section = titles_for(order, look)
    items, lines_height = _name_and_date(look.name_of(order.pupil), body, look)
    instruction = order.task.instruction or look.say(
        "on_roads" if order.has_roads else "instructions"
    )
    blocks = [
        look.pen("sheet_title").fit(title or section, body.width, 2, "title"),
        look.pen("sheet_section").fit(section if title else "", body.width, 1, "title"),
        look.pen("sheet_subtitle").fit(subtitle, body.width, 1, "subtitle"),
        look.pen("body").fit(instruction, body.width, 1, "labels"),
    ]
    words, rest = stacked(
        blocks, body.inset(top=lines_height + look.em), gap=_BETWEEN_LINES * look.em
    )
    return items + words, rest.inset(top=_UNDER_SHEET_HEADING * look.em)


def _name_and_date(pupil: str, body: Box, look: Look) -> tuple[list[Item], float]:
    """Two labelled lines, with the pupil's name on the first. Also returns their height."""
    split, pen = body.left + body.width * _NAME_LINE, look.pen("body")
    name, date = (pen.fit(look.say(word), body.width * _LINE_LABEL) for word in ("name", "date"))
    written = body.inset(
        left=name.width + look.em, right=body.right - split + _AFTER_NAME_LINE * look.em
    )
    own = look.pen("sheet_pupil").fit(pupil, written.width)
    base = body.top + max(own.height, name.height, date.height, _WRITING_HEIGHT * look.em)

    def on_the_line(block: Block, box: Box) -> list[Item]:
        return block.place(box.inset(top=base - body.top - block.height), "left")

    def labelled_line(label: Block, box: Box) -> list[Item]:
        line = look.rule(box.inset(left=label.width + _AFTER_LABEL * look.em), base)
        return [*on_the_line(label, box), line]

    items = labelled_line(name, body.inset(right=body.right - split + look.em))
    items += on_the_line(own, written)
    items += labelled_line(date, body.inset(left=split - body.left))
    return items, base - body.top
