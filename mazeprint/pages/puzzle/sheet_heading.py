"""The top of a worksheet, which heads all the mazes on its page."""

from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import (
    END,
    Column,
    Fixed,
    Gap,
    Label,
    Layers,
    Padded,
    Part,
    Row,
    Rule,
    Share,
    Text,
)
from mazeprint.pages.puzzle.names import titles_for
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.geometry import Box

_NAME_LINE = 0.66  # Of a worksheet's width. The date has what the name leaves.
_LINE_LABEL = 0.2  # Of that width, at most.
_WRITING_HEIGHT = 2.2  # Ems.


def worksheet_heading(order: Order, body: Box, look: Look, mazes: Part) -> Part:
    """Put a worksheet's mazes under its name and date lines, its title and its instruction."""
    title, subtitle, section = titles_for(order, look)
    usual = "on_roads" if order.has_roads else "instructions"
    below = Column(
        Text(look.pen("sheet_title"), title or section, 2, "title"),
        Text(look.pen("sheet_section"), section if title else "", 1, "title"),
        Text(look.pen("sheet_subtitle"), subtitle, 1, "subtitle"),
        Text(look.pen("body"), order.task.instruction or look.say(usual), 1, "labels"),
        Padded(mazes, top=0.4 * look.em),
        gap=0.15 * look.em,
    )
    lines = _name_and_date(look.name_of(order.pupil), body.width, look)
    # Measured on the page, since even the last digit of the space can change a maze's size.
    height = (body.top + lines.least_height(body.width)) - body.top
    return Column(Fixed(height, lines), below, gap=look.em)


def _name_and_date(pupil: str, width: float, look: Look) -> Part:
    """Return two labelled lines to write on, with the pupil's name already on the first."""

    def line(label: str, written: Part) -> Part:
        """Return a label, and after it a line with this written on it."""
        words = Label(look.pen("body").fit(look.say(label), width * _LINE_LABEL), "left")
        rule = Padded(Rule(look), left=0.4 * look.em)
        return Row(Column(words, align=END), Layers(rule, Column(written, align=END)))

    name = Padded(
        Text(look.pen("sheet_pupil"), pupil, align="left"), left=look.em, right=look.em / 2
    )
    return Row(
        Share(_NAME_LINE, Padded(line("name", name), right=look.em)),
        line("date", Gap(_WRITING_HEIGHT * look.em)),
    )
