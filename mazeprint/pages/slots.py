"""Divides a page: its margins, its footer, and a slot for each maze."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazeprint.drawing.items import Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import LEADING, stacked
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.puzzle.headings import HEADINGS
from mazeprint.pages.puzzle.sheet_heading import sheet_heading
from mazeprint.pages.theme.zones import OVERHANG, inside_margins, zones_of
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.geometry import Box

_FOOTER_LINES = 1.7
_UNDER_INSTRUCTION = 0.6  # Ems.
# In ems, as the side of a square of the same area: the least slot, and what more some things need.
_LEAST_SLOT = 19
_FOR_A_QUESTION, _FOR_BLANKS, _FOR_A_CAPTION, _FOR_SEVERAL_GATES = 3, 3, 2, 3
_FLOOR_HOLDS_TO = 1.15  # Times the type that suits a slot.
_LEAST_TYPE = 8  # Points.
_GAP, _WIDEST_GAP = 2, 24  # Between slots: in ems, and in points.


class _Division(NamedTuple):
    """Of an upright page."""

    columns: int
    rows: int
    zoom: float


_DIVISIONS = {
    1: _Division(1, 1, zoom=1.0),
    2: _Division(1, 2, zoom=0.9),
    4: _Division(2, 2, zoom=0.8),
    6: _Division(2, 3, zoom=0.75),
    9: _Division(3, 3, zoom=0.68),
}


def content_box(page: PagePlan, plan: BookPlan, look: Look) -> Box:
    """The page inside its margins, or inside its theme's frame."""
    if look.theme:
        return zones_of(page, plan, look).content
    settings = look.book.config.page
    least = look.book.printer.least_margin(has_bleed=settings.bleed) + OVERHANG
    return inside_margins(page, plan, look, max(settings.margin, least))


def head_box(page: PagePlan, plan: BookPlan, look: Look) -> Box | None:
    """For the heading, where a theme has a band for it."""
    return zones_of(page, plan, look).head if look.theme else None


def body_box(page: PagePlan, plan: BookPlan, look: Look) -> Box:
    """The content box, less the line for the page number, and a theme's band and ground."""
    if look.theme:
        return zones_of(page, plan, look).stage
    footer = look.pen("page_number").size * LEADING * _FOOTER_LINES
    return content_box(page, plan, look).inset(bottom=footer if look.style.page_numbers else 0)


def stage_box(page: PagePlan, plan: BookPlan, look: Look) -> Box:
    """For a page that has no number at its foot."""
    return (body_box if look.theme else content_box)(page, plan, look)


@lru_cache(maxsize=64)  # Most pages are divided alike.
def slots(
    body: Box, per_page: int, look: Look, least: float | None = None
) -> tuple[Sequence[Box], Look]:
    """The page's parts in reading order, and the theme zoomed to suit their size. `least` is
    what a puzzle needs: only for that does the smallest type give way."""
    columns, rows, zoom = _DIVISIONS[per_page]
    if body.width > body.height:
        columns, rows = rows, columns
    if least and look.style.heading == "sheet":
        zoom = max(zoom, look.easy_type / look.em)
    fits = math.sqrt(max(0, body.width * body.height) / per_page) / (least or _LEAST_SLOT)
    look = _for_slot(look.zoomed(zoom), fits, floor_yields=per_page > 1 and least is not None)
    gap = min(_WIDEST_GAP, _GAP * look.em)
    width, height = (body.width + gap) / columns, (body.height + gap) / rows
    corners = [
        (body.left + x * width, body.top + y * height) for y in range(rows) for x in range(columns)
    ]
    return [Box(x, y, x + width - gap, y + height - gap) for x, y in corners], look


def _for_slot(look: Look, fits: float, *, floor_yields: bool) -> Look:
    """A template's type gives way to the size that `fits`. The config's own does not."""
    if look.book.wrote_style("text_size"):
        return look
    if floor_yields and not look.book.wrote_style("smallest_text"):
        floor = max(_LEAST_TYPE, math.floor(fits * _FLOOR_HOLDS_TO))
        look = replace(look, floor_zoom=min(1, floor / look.style.smallest_text))
    return look.zoomed(min(1, fits / (look.style.text_size * look.zoom)))


def _least_slot(order: Order) -> float:
    return (
        _LEAST_SLOT
        + _FOR_A_QUESTION * bool(order.task.question)
        + _FOR_BLANKS * bool(order.task.blanks or order.task.signs)
        + _FOR_A_CAPTION * bool(order.caption)
        + _FOR_SEVERAL_GATES * (sum(order.spec.gate_counts) > 2)
    )


class PuzzleSlots(NamedTuple):
    items: list[Item]  # What heads the whole page.
    boxes: Sequence[Box]
    look: Look
    is_instructed: bool  # Whether the items give the instruction, so that no slot need repeat it.
    head: Box | None  # A theme's band, if it heads the page's only maze.


def puzzle_slots(page: PagePlan, plan: BookPlan, look: Look) -> PuzzleSlots:
    items, body = list[Item](), body_box(page, plan, look)
    instructions = {order.task.instruction for order in page.orders}
    least = max(map(_least_slot, page.orders))
    is_shared = page.per_page > 1 and len(instructions) == 1
    if look.style.heading == "sheet":
        items, body = sheet_heading(page.orders[0], body, look)
    elif is_shared and HEADINGS[look.style.heading].instructs:
        _, zoomed = slots(body, page.per_page, look, least)
        block = zoomed.pen("body").fit(instructions.pop(), body.width, 2, "labels")
        items, body = stacked([block], body, _UNDER_INSTRUCTION * zoomed.em)
    head = head_box(page, plan, look) if page.per_page == 1 else None
    return PuzzleSlots(items, *slots(body, page.per_page, look, least), is_shared, head)
