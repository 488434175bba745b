"""The words above a maze. Each heading returns its items and the part of the box that is left."""

from collections.abc import Callable
from typing import NamedTuple

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.pupil import has_name_blank
from mazeprint.config.values import Color
from mazeprint.drawing.items import Disc, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import stacked
from mazeprint.pages.puzzle.names import maze_name, sheet_number, titles_for
from mazeprint.pages.theme.lettering import band_words, draw_number_badge
from mazeprint.pages.theme.paints import paints_of
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_DOT_PITCH, _DOT_RADIUS, _DOT_LINE = 0.8, 0.26, 0.07  # Ems.
_LEVEL_WIDTH, _REFERENCE_WIDTH = 0.55, 0.4  # At most, of a slot.
_RULE_GAP, _RULE_WEIGHT, _UNDER_HEADING = 3, 1.2, 5  # Points.
_BESIDE_THE_BADGE = 1.25  # Of the band's height.
_LONG_NAME = 24  # Characters. In the key, a longer one may take two lines.
_CARD_MARGIN = 0.04  # Of its height.
_LAST_DOT = 0.4  # Of the dots' pitch, from the edge.
# Ems.
_LEAST_FOR_LEVEL, _LEAST_FOR_NAME = 3, 2
_UNDER_KEY_HEADING = 0.35


def _shows_level(order: Order, look: Look) -> bool:
    """A pupil is never told their level."""
    return look.style.levels and not order.pupil


def _book_heading(
    order: Order, key_page: int | None, slot: Box, look: Look
) -> tuple[list[Item], Box]:
    """The name on the left; on the right, the level above the page of the solution."""
    level, dots, reference = "", 0.0, ""
    if _shows_level(order, look):
        level, dots = look.say(order.task.level), (len(LEVELS) + 0.5) * (_DOT_PITCH * look.em)
    if key_page and look.style.page_numbers:
        reference = look.say("solution_page", page=key_page)
    word = look.pen("strong").fit(
        level, max(slot.width * _LEVEL_WIDTH - dots, _LEAST_FOR_LEVEL * look.em)
    )
    aside = look.pen("maze_reference").fit(reference, slot.width * _LEVEL_WIDTH)
    left_over = slot.width - max(word.width + dots, aside.width) - look.em
    name = look.pen("maze_name").fit(
        maze_name(order, look), max(left_over, _LEAST_FOR_NAME * look.em)
    )
    row = slot.inset(bottom=slot.height - max(name.height, word.height + aside.height))
    right = Box.around(row.centre, row.width, word.height + aside.height)
    items = [
        *name.beside(row, "left"),
        look.rule(row, row.bottom + _RULE_GAP, look.ink, _RULE_WEIGHT * look.zoom),
        *word.place(right.inset(right=dots), "right"),
        *aside.place(right.inset(top=word.height), "right"),
    ]
    if dots:
        end = complex(row.right, right.top + word.height / 2)
        items += _level_dots(order.task.level, end, look.ink, look)
    return items, slot.inset(top=row.height + _UNDER_HEADING)


def band_heading(order: Order, head: Box, look: Look) -> tuple[list[Item], str]:
    """A badge with the number, the caption and the level. Also returns a caption with no room."""
    paints, items, beside = paints_of(look), list[Item](), _BESIDE_THE_BADGE * head.height
    if _shows_level(order, look):
        color, dots = paints.on(paints.band, is_large=True), len(LEVELS) * _DOT_PITCH * look.em
        word = look.pen("page_number", color=color).fit(look.say(order.task.level), head.width / 3)
        rows = Box.around(head.centre, head.width, word.height + look.em)
        end = complex(head.right, rows.bottom - look.em / 2)
        items += word.place(rows, "right") + _level_dots(order.task.level, end, color, look)
        beside = max(beside, max(word.width, dots) + look.em / 2)
    words = head.inset(left=_BESIDE_THE_BADGE * head.height, right=beside if items else 0)
    caption = band_words(order.caption, words, look) if order.caption and not order.pupil else None
    if caption:
        middle = head.inset(left=beside, right=beside)
        items += caption.beside(middle if caption.width <= middle.width else words, "centre")
        return items + draw_number_badge(order.shown, head, look), ""
    middle = head.inset(left=beside, right=beside) if items else head
    if (name := band_words(maze_name(order, look), middle, look)) is None:
        raise Refusal(
            "page", "the maze's name is too long for the theme's band.", Remedy.LARGER_PAGE
        )
    return items + name.beside(middle, "centre"), order.caption


def _level_dots(level: str, end: complex, color: Color, look: Look) -> list[Item]:
    """One for each level, filled as far as this one."""
    pitch, weight = _DOT_PITCH * look.em, look.line(_DOT_LINE * look.em)
    dots: list[Item] = []
    for rank in range(len(LEVELS)):
        centre = end - (len(LEVELS) - 1 - rank + _LAST_DOT) * pitch
        fill = color if rank <= LEVELS.index(level) else None
        dots.append(Disc(centre, _DOT_RADIUS * look.em, fill, color, weight))
    return dots


def _sheet_slot_heading(
    order: Order, key_page: int | None, slot: Box, look: Look
) -> tuple[list[Item], Box]:
    """A small line, since `sheet_heading` has headed the whole page."""
    level = look.say(order.task.level) if _shows_level(order, look) else ""
    facts = filter(None, [sheet_number(order, look), level])
    block = look.pen("strong").fit(" · ".join(facts), slot.width)
    return block.place(slot, "left"), slot.inset(top=block.height)


def _card_heading(
    order: Order, key_page: int | None, slot: Box, look: Look
) -> tuple[list[Item], Box]:
    """The title above the maze, and the subtitle under it."""
    (own_title, own_subtitle, _), look = titles_for(order, look), look.for_display(slot)
    title = look.pen("card_title").fit(own_title, slot.width, 2, "title")
    name = "" if has_name_blank(look.book.titles.title) else look.name_of(order.pupil)
    pupil = look.pen("card_pupil").fit(name, slot.width)
    subtitle = look.pen("card_subtitle").fit(own_subtitle, slot.width, 2, "subtitle")
    items, rest = stacked(
        [title, pupil], slot.inset_by_share(top=_CARD_MARGIN, bottom=_CARD_MARGIN), gap=0
    )
    items += subtitle.place(rest.inset(top=rest.height - subtitle.height))
    return items, rest.inset(bottom=subtitle.height + look.em)


class Heading(NamedTuple):
    draw: Callable[[Order, int | None, Box, Look], tuple[list[Item], Box]]
    instructs: bool = False  # Whether the instruction is printed under it.
    is_slight: bool = False  # Whether a maze that stands to its right may rise beside it.


HEADINGS = {
    "book": Heading(_book_heading, instructs=True),
    "sheet": Heading(_sheet_slot_heading, is_slight=True),
    "card": Heading(_card_heading, instructs=True),
}


def key_heading(
    name: str, reference: str, answer: str, slot: Box, look: Look
) -> tuple[list[Item], Box]:
    aside = look.pen("key_reference").fit(reference, slot.width * _REFERENCE_WIDTH)
    lines = 2 if len(name) > _LONG_NAME else 1
    title = look.pen("key_name").fit(name, slot.width - aside.width - look.em, lines)
    row = slot.inset(bottom=slot.height - max(title.height, aside.height))
    items = [
        *title.beside(row, "left"),
        *aside.beside(row, "right"),
        look.rule(row, row.bottom + 1, look.quiet),
    ]
    area = slot.inset(top=row.height + _UNDER_KEY_HEADING * look.em)
    block = look.pen("body").fit(answer, area.width, 2)
    return items + block.place(area, "left"), area.inset(top=block.height)
