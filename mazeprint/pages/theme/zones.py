"""Divides a themed page into its frame, the band at its top, its body and its ground.

The content lies in the same place with a bleed and without, so both get the same mazes.
"""

import math
from dataclasses import dataclass

from mazeprint.config.theme import ThemeFrame
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import LEADING
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.theme.frames import BORDERS, EDGES
from mazeprint.support.geometry import Box

OVERHANG = 1.5  # Points by which a letter may stick out of its line.
_UNITS_ACROSS = 696  # A square of the page's area. On Letter a unit is a point.
_LEAST_UNITS_DOWN = 792  # So that the band and the ground leave space on a squat page.
_LEAST_EDGE = 21.6  # Points from the trim to the frame, which a home printer can reach.
_AT_THE_SIDES = 13  # Units.
_ABOVE_AND_BELOW = 7  # Units.
_INSIDE_A_BORDER = 15  # Units.
_HEAD = 44  # Units: the band's height for words.
_BARE_HEAD = 8  # Units: its height on a page with no heading.
_AROUND_TYPE = 5  # Units.
_OFF_AN_EDGE = 5  # Units.
_LEAST_HEAD = 2.4  # Times the smallest type.
_HEADED_ROLES = "answers", "keys", "how-to", "contents", "progress"
_HEADED_IF_TITLED = "text", "picture"


@dataclass(frozen=True)
class Zones:
    """Where a theme's parts and the content lie on one page."""

    unit: float  # In points. A theme is drawn in units, so that it grows with the page.
    frame: Box
    content: Box
    head: Box | None  # For words in the band.
    band_ends: float  # The level that its edge hangs from.
    ground_starts: float  # The level that its edge stands on.
    body: Box  # Clear of both edges.


def inside_margins(page: PagePlan, plan: BookPlan, margin: float) -> Box:
    """Return the page less this margin, and less the gutter on the side of the binding."""
    printer, box = plan.book.printer, Box(0, 0, *page.size).shrunk(margin)
    extra = max(plan.book.config.page.gutter, printer.gutter(len(plan.main)) - printer.margin)
    return box.inset(left=extra) if page.is_right_hand else box.inset(right=extra)


def zones_of(page: PagePlan, plan: BookPlan, look: Look) -> Zones:
    """Work out where a themed page has its frame, band, body and ground."""
    assert look.theme
    parts, book = look.theme.frame, plan.book
    unit = min(math.sqrt(math.prod(page.size)) / _UNITS_ACROSS, page.size[1] / _LEAST_UNITS_DOWN)
    # A theme's frame takes the place of its template's margin.
    is_written = "margin" in book.written.page.model_fields_set
    edge = book.config.page.margin if is_written or not any(dict(parts).values()) else _LEAST_EDGE
    edge = max(edge, book.printer.margin + OVERHANG)
    frame = inside_margins(page, plan, edge)
    least = book.printer.least_margin(has_bleed=True) + OVERHANG - edge
    across, down = (max(least, unit * padding) for padding in _padding(parts))
    content = frame.inset(across, down, across, down)

    head, band_ends, top = None, content.top, content.top
    if parts.top:
        height = max(_HEAD * unit, _LEAST_HEAD * look.smallest_type)
        head = content.inset(bottom=content.height - height) if _has_heading(page, look) else None
        band_ends = head.bottom + _AROUND_TYPE * unit if head else content.top + _BARE_HEAD * unit
        top = band_ends + (EDGES[parts.top].depth + _OFF_AN_EDGE) * unit
    number = look.pen("page_number").size * LEADING if look.style.page_numbers else 0
    ground_starts = content.bottom - number - _AROUND_TYPE * unit
    rise = EDGES[parts.bottom].depth + _OFF_AN_EDGE if parts.bottom else _OFF_AN_EDGE
    body = Box(content.left, top, content.right, ground_starts - rise * unit)
    return Zones(unit, frame, content, head, band_ends, ground_starts, body)


def _padding(parts: ThemeFrame) -> tuple[float, float]:
    """Return the units between a frame and its content: at the sides, and above and below."""
    if parts.border:
        return (BORDERS[parts.border].depth + _INSIDE_A_BORDER,) * 2
    if not (parts.top or parts.bottom):
        return 0, 0
    return _AT_THE_SIDES, _ABOVE_AND_BELOW


def _has_heading(page: PagePlan, look: Look) -> bool:
    if page.role in _HEADED_IF_TITLED:
        return bool(page.title)
    return page.role in _HEADED_ROLES or (page.role == "puzzles" and look.style.heading == "book")
