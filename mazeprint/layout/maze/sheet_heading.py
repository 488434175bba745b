"""The top of a worksheet, which heads all the mazes on its page."""

from mazeprint.layout.items import Item
from mazeprint.layout.maze.names import titles_for
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block, stacked
from mazeprint.puzzles.order import Order
from mazeprint.support.geometry import Box

_NAME_LINE, _LINE_LABEL = 0.66, 0.2  # Of a sheet's width. The date has what the name leaves.
# Ems.
_WRITING_HEIGHT, _AFTER_NAME_LINE, _AFTER_LABEL = 2.2, 1.5, 0.4
_UNDER_SHEET_HEADING, _BETWEEN_LINES = 0.4, 0.15


def sheet_heading(order: Order, body: Box, theme: Theme) -> tuple[list[Item], Box]:
    """Name and date lines, the title, and one line of instructions."""
    title, subtitle, section = titles_for(order, theme)
    items, lines_height = _name_and_date(theme.name_of(order.pupil), body, theme)
    instruction = order.task.instruction or theme.say(
        "on_roads" if order.has_roads else "instructions"
    )
    blocks = [
        theme.pen("sheet_title").fit(title or section, body.width, 2, "title"),
        theme.pen("sheet_section").fit(section if title else "", body.width, 1, "title"),
        theme.pen("sheet_subtitle").fit(subtitle, body.width, 1, "subtitle"),
        theme.pen("body").fit(instruction, body.width, 1, "labels"),
    ]
    words, rest = stacked(
        blocks, body.inset(top=lines_height + theme.em), gap=_BETWEEN_LINES * theme.em
    )
    return items + words, rest.inset(top=_UNDER_SHEET_HEADING * theme.em)


def _name_and_date(pupil: str, body: Box, theme: Theme) -> tuple[list[Item], float]:
    """Two labelled lines, with the pupil's name on the first. Also returns their height."""
    split, pen = body.left + body.width * _NAME_LINE, theme.pen("body")
    name, date = (pen.fit(theme.say(word), body.width * _LINE_LABEL) for word in ("name", "date"))
    written = body.inset(
        left=name.width + theme.em, right=body.right - split + _AFTER_NAME_LINE * theme.em
    )
    own = theme.pen("sheet_pupil").fit(pupil, written.width)
    base = body.top + max(own.height, name.height, date.height, _WRITING_HEIGHT * theme.em)

    def on_the_line(block: Block, box: Box) -> list[Item]:
        return block.place(box.inset(top=base - body.top - block.height), "left")

    def labelled_line(label: Block, box: Box) -> list[Item]:
        line = theme.rule(box.inset(left=label.width + _AFTER_LABEL * theme.em), base)
        return [*on_the_line(label, box), line]

    items = labelled_line(name, body.inset(right=body.right - split + theme.em))
    items += on_the_line(own, written)
    items += labelled_line(date, body.inset(left=split - body.left))
    return items, base - body.top
