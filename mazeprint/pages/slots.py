"""Divides a page: its margins, its footer, and a slot for each maze."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import Area, Column, Part, Text, grid
from mazeprint.drawing.typesetting import LEADING
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.puzzle.surround import worksheet_heading
from mazeprint.pages.theme.zones import OVERHANG, inside_margins, zones_of
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.geometry import Box

_FOOTER_LINES = 1.7
_UNDER_INSTRUCTION = 0.6  # Ems.
_GAP = 2  # Ems between slots.
_WIDEST_GAP = 24  # Points.
_LEAST_TYPE = 8  # Points.
_SMALLEST_TEXT_HOLDS_TO = 1.15  # Times the type that suits a slot.
# In ems, as the side of a square of the same area: the least slot, and what more some things need.
_LEAST_SLOT = 19
_FOR_A_QUESTION = 3
_FOR_BLANKS = 3
_FOR_A_CAPTION = 2
_FOR_SEVERAL_GATES = 3
# By mazes to a page: the columns and the rows of an upright page.
_DIVISIONS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
_ZOOMS = {1: 1.0, 2: 0.9, 4: 0.8, 6: 0.75, 9: 0.68}  # Of their type.


def content_box(page: PagePlan, plan: BookPlan, look: Look) -> Box:
    """Return the box inside a page's margins, or inside its theme's frame."""
    if look.theme:
        return zones_of(page, plan, look).content
    settings = plan.book.config.page
    least = plan.book.printer.least_margin(has_bleed=settings.bleed) + OVERHANG
    return inside_margins(page, plan, max(settings.margin, least))


def head_box(page: PagePlan, plan: BookPlan, look: Look) -> Box | None:
    """Return the box for a heading in the theme's band, or None if the page has none."""
    return zones_of(page, plan, look).head if look.theme else None


def body_box(page: PagePlan, plan: BookPlan, look: Look) -> Box:
    """Return the content box, less the page number's line and a theme's band and ground."""
    if look.theme:
        return zones_of(page, plan, look).body
    footer = look.pen("page_number").size * LEADING * _FOOTER_LINES
    return content_box(page, plan, look).inset(bottom=footer if look.style.page_numbers else 0)


@lru_cache(maxsize=64)  # Most pages are divided alike.
def slots(
    body: Box, per_page: int, look: Look, least: float | None = None
) -> tuple[Sequence[Box], Look]:
    """Divide the body into a box for each maze, in reading order. Also zoom the look to suit.

    `least` is the side in ems that a puzzle needs. Only for that does the smallest type give way.
    """
    (columns, rows), zoom = _DIVISIONS[per_page], _ZOOMS[per_page]
    if body.width > body.height:
        columns, rows = rows, columns
    if least and look.style.heading == "sheet":
        zoom = max(zoom, look.easy_type / look.em)
    fits = math.sqrt(max(0, body.width * body.height) / per_page) / (least or _LEAST_SLOT)
    smallest_yields = per_page > 1 and least is not None
    look = _with_type_at_most(look.zoomed(zoom), fits, smallest_yields=smallest_yields)
    return grid(body, columns, rows, gap=min(_WIDEST_GAP, _GAP * look.em)), look


def _with_type_at_most(look: Look, size: float, *, smallest_yields: bool) -> Look:
    """Zoom the look so that a template's type is at most `size`. The config's own is kept."""
    if look.wrote("text_size"):
        return look
    if smallest_yields and not look.wrote("smallest_text"):
        smallest = max(_LEAST_TYPE, math.floor(size * _SMALLEST_TEXT_HOLDS_TO))
        look = replace(look, smallest_type_zoom=min(1, smallest / look.style.smallest_text))
    return look.zoomed(min(1, size / (look.style.text_size * look.zoom)))


def _least_slot(order: Order) -> float:
    """Return the side, in ems, of the least square that holds a maze with its words."""
    return (
        _LEAST_SLOT
        + _FOR_A_QUESTION * bool(order.task.question or order.task.legend)
        + _FOR_BLANKS * bool(order.task.blanks or order.task.signs)
        + _FOR_A_CAPTION * bool(order.caption)
        + _FOR_SEVERAL_GATES * (sum(order.spec.gate_counts) > 2)
    )


class PuzzleSlots(NamedTuple):
    """How a page of puzzles is divided."""

    heading: Part  # What heads the whole page. It is drawn into the page's body.
    boxes: Sequence[Box]
    look: Look
    is_instructed: bool  # Whether the heading gives the instruction, so that no slot need.
    head: Box | None  # A theme's band, if it heads the page's only maze.


def puzzle_slots(page: PagePlan, plan: BookPlan, look: Look) -> PuzzleSlots:
    """Divide a page of puzzles into the heading that they share, and a slot for each."""
    body, mazes = body_box(page, plan, look), Area()
    instructions = {order.task.instruction for order in page.orders}
    least = max(map(_least_slot, page.orders))
    is_sheet = look.style.heading == "sheet"
    is_shared = (page.per_page > 1 or is_sheet) and len(instructions) == 1
    whole: Part = mazes
    if is_sheet:
        first, titles = page.orders[0], plan.book.titles
        whole = worksheet_heading(first, titles, body, look, mazes, instructs=is_shared)
    elif is_shared:
        _, zoomed = slots(body, page.per_page, look, least)
        instruction = Text(zoomed.pen("body"), instructions.pop(), 2, "labels")
        whole = Column(instruction, mazes, gap=_UNDER_INSTRUCTION * zoomed.em)
    head = head_box(page, plan, look) if page.per_page == 1 else None
    boxes, zoomed = slots(whole.box_of(mazes, body), page.per_page, look, least)
    return PuzzleSlots(whole, boxes, zoomed, is_shared, head)
