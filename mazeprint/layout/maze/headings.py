"""The words above a maze. Each heading returns its items and the part of the box that is left."""

from collections.abc import Callable
from typing import NamedTuple

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.personal import has_name
from mazeprint.config.values import Color
from mazeprint.layout.decor.banner import BESIDE_THE_BADGE, band_words, draw_badge
from mazeprint.layout.decor.paints import paints_of
from mazeprint.layout.items import Disc, Item
from mazeprint.layout.maze.names import maze_name, sheet_number, titles_for
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import stacked
from mazeprint.puzzles.order import Order
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_DOT_PITCH, _DOT_RADIUS, _DOT_LINE = 0.8, 0.26, 0.07  # Ems.
_LEVEL_WIDTH, _REFERENCE_WIDTH = 0.55, 0.4  # At most, of a slot.
_RULE_GAP, _RULE_WEIGHT, _UNDER_HEADING = 3, 1.2, 5  # Points.
_LONG_NAME = 24  # Characters. In the key, a longer one may take two lines.
_CARD_MARGIN = 0.04  # Of its height.
_LAST_DOT = 0.4  # Of the dots' pitch, from the edge.
# Ems.
_LEAST_FOR_LEVEL, _LEAST_FOR_NAME = 3, 2
_UNDER_KEY_HEADING = 0.35


def _shows_level(order: Order, theme: Theme) -> bool:
    """A pupil is never told their level."""
    return theme.style.levels and not order.pupil


def _book_heading(
    order: Order, key_page: int | None, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    """The name on the left; on the right, the level above the page of the solution."""
    level, dots, reference = "", 0.0, ""
    if _shows_level(order, theme):
        level, dots = theme.say(order.task.level), (len(LEVELS) + 0.5) * (_DOT_PITCH * theme.em)
    if key_page and theme.style.page_numbers:
        reference = theme.say("solution_page", page=key_page)
    word = theme.pen("strong").fit(
        level, max(slot.width * _LEVEL_WIDTH - dots, _LEAST_FOR_LEVEL * theme.em)
    )
    aside = theme.pen("maze_reference").fit(reference, slot.width * _LEVEL_WIDTH)
    left_over = slot.width - max(word.width + dots, aside.width) - theme.em
    name = theme.pen("maze_name").fit(
        maze_name(order, theme), max(left_over, _LEAST_FOR_NAME * theme.em)
    )
    row = slot.inset(bottom=slot.height - max(name.height, word.height + aside.height))
    right = Box.around(row.centre, row.width, word.height + aside.height)
    items = [
        *name.beside(row, "left"),
        theme.rule(row, row.bottom + _RULE_GAP, theme.ink, _RULE_WEIGHT * theme.zoom),
        *word.place(right.inset(right=dots), "right"),
        *aside.place(right.inset(top=word.height), "right"),
    ]
    if dots:
        end = complex(row.right, right.top + word.height / 2)
        items += _level_dots(order.task.level, end, theme.ink, theme)
    return items, slot.inset(top=row.height + _UNDER_HEADING)


def band_heading(order: Order, head: Box, theme: Theme) -> tuple[list[Item], str]:
    """A badge with the number, the caption and the level. Also returns a caption with no room."""
    paints, items, beside = paints_of(theme), list[Item](), BESIDE_THE_BADGE * head.height
    if _shows_level(order, theme):
        color, dots = paints.on(paints.band, is_large=True), len(LEVELS) * _DOT_PITCH * theme.em
        word = theme.pen("page_number", color=color).fit(
            theme.say(order.task.level), head.width / 3
        )
        rows = Box.around(head.centre, head.width, word.height + theme.em)
        end = complex(head.right, rows.bottom - theme.em / 2)
        items += word.place(rows, "right") + _level_dots(order.task.level, end, color, theme)
        beside = max(beside, max(word.width, dots) + theme.em / 2)
    words = head.inset(left=BESIDE_THE_BADGE * head.height, right=beside if items else 0)
    caption = band_words(order.caption, words, theme) if order.caption and not order.pupil else None
    if caption:
        middle = head.inset(left=beside, right=beside)
        items += caption.beside(middle if caption.width <= middle.width else words, "centre")
        return items + draw_badge(order.shown, head, theme), ""
    middle = head.inset(left=beside, right=beside) if items else head
    if (name := band_words(maze_name(order, theme), middle, theme)) is None:
        raise Refusal(
            "page", "the maze's name is too long for the theme's band.", Remedy.LARGER_PAGE
        )
    return items + name.beside(middle, "centre"), order.caption


def _level_dots(level: str, end: complex, color: Color, theme: Theme) -> list[Item]:
    """One for each level, filled as far as this one."""
    pitch, weight = _DOT_PITCH * theme.em, theme.line(_DOT_LINE * theme.em)
    dots: list[Item] = []
    for rank in range(len(LEVELS)):
        centre = end - (len(LEVELS) - 1 - rank + _LAST_DOT) * pitch
        fill = color if rank <= LEVELS.index(level) else None
        dots.append(Disc(centre, _DOT_RADIUS * theme.em, fill, color, weight))
    return dots


def _sheet_slot_heading(
    order: Order, key_page: int | None, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    """A small line, since `sheet_heading` has headed the whole page."""
    level = theme.say(order.task.level) if _shows_level(order, theme) else ""
    facts = filter(None, [sheet_number(order, theme), level])
    block = theme.pen("strong").fit(" · ".join(facts), slot.width)
    return block.place(slot, "left"), slot.inset(top=block.height)


def _card_heading(
    order: Order, key_page: int | None, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    """The title above the maze, and the subtitle under it."""
    (own_title, own_subtitle, _), theme = titles_for(order, theme), theme.for_display(slot)
    title = theme.pen("card_title").fit(own_title, slot.width, 2, "title")
    name = "" if has_name(theme.book.titles.title) else theme.name_of(order.pupil)
    pupil = theme.pen("card_pupil").fit(name, slot.width)
    subtitle = theme.pen("card_subtitle").fit(own_subtitle, slot.width, 2, "subtitle")
    items, rest = stacked(
        [title, pupil], slot.inset_by_share(top=_CARD_MARGIN, bottom=_CARD_MARGIN), gap=0
    )
    items += subtitle.place(rest.inset(top=rest.height - subtitle.height))
    return items, rest.inset(bottom=subtitle.height + theme.em)


class Heading(NamedTuple):
    draw: Callable[[Order, int | None, Box, Theme], tuple[list[Item], Box]]
    instructs: bool = False  # Whether the instruction is printed under it.
    is_slight: bool = False  # Whether a maze that stands to its right may rise beside it.


HEADINGS = {
    "book": Heading(_book_heading, instructs=True),
    "sheet": Heading(_sheet_slot_heading, is_slight=True),
    "card": Heading(_card_heading, instructs=True),
}


def key_heading(
    name: str, reference: str, answer: str, slot: Box, theme: Theme
) -> tuple[list[Item], Box]:
    aside = theme.pen("key_reference").fit(reference, slot.width * _REFERENCE_WIDTH)
    lines = 2 if len(name) > _LONG_NAME else 1
    title = theme.pen("key_name").fit(name, slot.width - aside.width - theme.em, lines)
    row = slot.inset(bottom=slot.height - max(title.height, aside.height))
    items = [
        *title.beside(row, "left"),
        *aside.beside(row, "right"),
        theme.rule(row, row.bottom + 1, theme.quiet),
    ]
    area = slot.inset(top=row.height + _UNDER_KEY_HEADING * theme.em)
    block = theme.pen("body").fit(answer, area.width, 2)
    return items + block.place(area, "left"), area.inset(top=block.height)
