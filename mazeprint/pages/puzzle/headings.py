"""The headings above a maze, a worksheet and a key. Most take the part that goes under them."""

from collections.abc import Callable
from typing import NamedTuple

from mazeprint.config.book import Titles
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import Color
from mazeprint.drawing.items import Disc, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import (
    END,
    MIDDLE,
    Area,
    Column,
    Fixed,
    Gap,
    Label,
    Layers,
    Padded,
    Part,
    Pinned,
    Rest,
    Row,
    Rule,
    Share,
    Text,
)
from mazeprint.pages.puzzle.names import Names, titles_for
from mazeprint.pages.theme.lettering import band_words, draw_number_badge
from mazeprint.pages.theme.paints import paints_of
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_DOT_PITCH = 0.8  # Ems.
_DOT_RADIUS = 0.26  # Ems.
_DOT_LINE = 0.07  # Ems.
_LAST_DOT = 0.4  # Of the dots' pitch, from the edge.
_LEVEL_WIDTH = 0.55  # At most, of a slot.
_LEAST_FOR_LEVEL = 3  # Ems.
_LEAST_FOR_NAME = 2  # Ems.
_UNDER_HEADING = 5  # Points.
_BESIDE_THE_BADGE = 1.25  # Of the band's height.
_CARD_MARGIN = 0.04  # Of its height.
_NAME_LINE = 0.66  # Of a worksheet's width. The date has what the name leaves.
_LINE_LABEL = 0.2  # Of that width, at most.
_WRITING_HEIGHT = 2.2  # Ems.
_REFERENCE_WIDTH = 0.4  # At most, of a slot in the key.
_LONG_NAME = 24  # Characters. In the key, a longer one may take two lines.


def _shows_level(order: Order, look: Look) -> bool:
    """Whether the maze's level is printed. A pupil is never told theirs."""
    return look.style.levels and not order.pupil


def _book_heading(order: Order, names: Names, slot: Box, look: Look, below: Part) -> Part:
    """Head a part with the maze's name, and at the right its level and its solution's page."""
    level, for_dots, reference = "", 0.0, ""
    if _shows_level(order, look):
        level, for_dots = look.say(order.task.level), (len(LEVELS) + 0.5) * (_DOT_PITCH * look.em)
    if names.key_page and look.style.page_numbers:
        reference = look.say("solution_page", page=names.key_page)
    widest = slot.width * _LEVEL_WIDTH
    word = look.pen("strong").fit(level, max(widest - for_dots, _LEAST_FOR_LEVEL * look.em))
    aside = look.pen("maze_reference").fit(reference, widest)
    for_name = slot.width - max(word.width + for_dots, aside.width) - look.em
    name = look.pen("maze_name").fit(names.maze, max(for_name, _LEAST_FOR_NAME * look.em))
    dots = _level_dots(order.task.level, look.ink, look) if for_dots else None
    row = Layers(
        Label(name, "left"),
        Padded(Rule(look, look.ink, 1.2 * look.zoom), bottom=-3),
        Column(Padded(Label(word, "right"), right=for_dots), Label(aside, "right"), align=MIDDLE),
        Column(Fixed(word.height, dots), Gap(aside.height), align=MIDDLE),
    )
    return Column(_atop_the_slot(row, slot, _UNDER_HEADING), below)


def _atop_the_slot(row: Part, slot: Box, gap: float) -> Part:
    """Fix a heading's height as it comes out at the top of the slot, with a gap under it."""
    # That differs from its own height only by rounding, which can still change a maze's size.
    height = slot.inset(bottom=slot.height - row.least_height(slot.width)).height
    return Fixed(height + gap, Column(Fixed(height, row)))


def band_heading(order: Order, name: str, head: Box, look: Look) -> tuple[Part, str]:
    """Return a maze's heading in a theme's band, and its caption if that must go elsewhere.

    The band has the level, and either the caption with a numbered badge or the maze's name.
    """
    paints, for_badge = paints_of(look), _BESIDE_THE_BADGE * head.height
    level, for_level = Column(), 0.0
    if _shows_level(order, look):
        color, dots = paints.on(paints.band, is_large=True), len(LEVELS) * _DOT_PITCH * look.em
        word = look.pen("page_number", color=color).fit(look.say(order.task.level), head.width / 3)
        under = Fixed(look.em, _level_dots(order.task.level, color, look))
        level = Column(Label(word, "right"), under, align=MIDDLE)
        for_level = max(for_badge, max(word.width, dots) + look.em / 2)
    words = head.inset(left=for_badge, right=for_level)
    if order.caption and not order.pupil and (caption := band_words(order.caption, words, look)):
        is_centred = caption.width <= head.width - 2 * max(for_badge, for_level)
        middle = head.inset(left=for_level, right=for_level) if is_centred else words
        badge = Area(lambda box: draw_number_badge(order.shown, box, look))
        return Pinned(head, Layers(level, Pinned(middle, Label(caption)), badge)), ""
    fitted = band_words(name, head.inset(left=for_level, right=for_level), look)
    if fitted is None:
        message = "the maze's name is too long for the theme's band."
        raise Refusal("page", message, Remedy.LARGER_PAGE)
    return Pinned(head, Layers(level, Label(fitted))), order.caption


def _level_dots(level: str, color: Color, look: Look) -> Part:
    """Return a row of dots at the right of its box: one for each level, filled up to this one."""
    pitch, weight = _DOT_PITCH * look.em, look.line(_DOT_LINE * look.em)

    def draw_dots(box: Box) -> list[Item]:
        end, dots = complex(box.right, box.centre.imag), list[Item]()
        for rank in range(len(LEVELS)):
            centre = end - (len(LEVELS) - 1 - rank + _LAST_DOT) * pitch
            fill = color if rank <= LEVELS.index(level) else None
            dots.append(Disc(centre, _DOT_RADIUS * look.em, fill, color, weight))
        return dots

    return Area(draw_dots)


def _sheet_heading(order: Order, names: Names, slot: Box, look: Look, below: Part) -> Part:
    """Head a part with one small line, since `worksheet_heading` heads the whole page."""
    level = look.say(order.task.level) if _shows_level(order, look) else ""
    facts = filter(None, [names.on_a_sheet, level])
    return Column(Text(look.pen("strong"), " · ".join(facts), align="left"), below)


def _card_heading(order: Order, names: Names, slot: Box, look: Look, below: Part) -> Part:
    """Put a part under a card's title and its pupil's name, and above its subtitle."""
    look = look.for_display(slot)
    return Column(
        Share(_CARD_MARGIN),
        Text(look.pen("card_title"), names.title, 2, "title"),
        Text(look.pen("card_pupil"), names.on_a_card),
        Rest(below, layer=1),
        Padded(Text(look.pen("card_subtitle"), names.subtitle, 2, "subtitle"), top=look.em),
        Share(_CARD_MARGIN),
    )


class Heading(NamedTuple):
    """One style of heading for a maze."""

    # Given the order, its names, its slot, the look, and the part to go under it.
    above: Callable[[Order, Names, Box, Look, Part], Part]
    instructs: bool = False  # Whether the instruction is printed under it.
    is_slight: bool = False  # Whether a maze that stands to its right may rise beside it.


HEADINGS = {
    "book": Heading(_book_heading, instructs=True),
    "sheet": Heading(_sheet_heading, is_slight=True),
    "card": Heading(_card_heading, instructs=True),
}


def worksheet_heading(order: Order, titles: Titles, body: Box, look: Look, mazes: Part) -> Part:
    """Put a worksheet's mazes under its name and date lines, its title and its instruction."""
    title, subtitle, section = titles_for(order, titles)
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


def key_heading(name: str, reference: str, answer: str, slot: Box, look: Look, maze: Part) -> Part:
    """Head a solved maze with its name, the page of its puzzle, and its answer in words."""
    aside = look.pen("key_reference").fit(reference, slot.width * _REFERENCE_WIDTH)
    lines = 2 if len(name) > _LONG_NAME else 1
    title = look.pen("key_name").fit(name, slot.width - aside.width - look.em, lines)
    rule = Padded(Rule(look, look.quiet), bottom=-1)
    row = Layers(Label(title, "left"), Label(aside, "right"), rule)
    return Column(
        _atop_the_slot(row, slot, 0.35 * look.em),
        Text(look.pen("body"), answer, 2, align="left"),
        maze,
    )
