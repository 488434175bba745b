"""Holds a PDF's pages against a printer's rules, and a booklet's against its book."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from mazeprint.check.claims import Report
from mazeprint.check.survey import INK_ZOOM, Survey
from mazeprint.config.printer import Paper, Printer, inches, same_size
from mazeprint.proof.claims import Bounds

_AGAIN = "Build the book again."
_ROUNDING = 0.01
_SAME_COVER = 0.1  # Points.
_INK_BOUNDS_ERROR = 0.3  # Points.
_PAGE_PIXELS = 400  # Across a page, where a booklet is compared with its book.
_OTHER_TONE = 128  # Of 255.
_STRAY_PIXELS = 10


class Fault(NamedTuple):
    page: int | None
    name: str  # A word or two, such as "margin".
    cause: str
    fix: str


def page_faults(number: int, page: Survey, printer: Printer, *, in_color: bool) -> Iterator[Fault]:
    """Yield the printer's rules for fonts, lines, pictures and colour that this page breaks."""
    fault = partial(Fault, number)
    for name in sorted(page.loose_fonts):
        yield fault("font", f"{name} is not embedded.", _AGAIN)
    if page.thinnest_line < printer.line - _ROUNDING:
        fix = f"Make it {printer.line:g}pt or more."
        yield fault("line", f"one is {page.thinnest_line:.2f}pt.", fix)
    if page.smallest_type < printer.type - _ROUNDING:
        fix = f"Make it {printer.type:g}pt or more."
        yield fault("type", f"some is {page.smallest_type:.1f}pt.", fix)
    if page.faintest_grey < printer.grey - _ROUNDING:
        fix = f"Make it {printer.grey:.0%} or darker."
        yield fault("grey", f"one is {page.faintest_grey:.0%}.", fix)
    if page.lowest_dpi < printer.dpi - 1:
        fix = f"Use one with {printer.dpi} or more."
        yield fault("picture", f"one has {page.lowest_dpi:.0f} dpi.", fix)
    if page.has_color and not in_color:
        fix = "Make it grey, or choose a colour paper."
        yield fault("colour", "the interior is black only.", fix)
    if page.scenery_touches_content:
        yield fault("scenery", "some touches a maze, a picture or text.", _AGAIN)
    if page.stops_short:
        yield fault("bleed", "the background stops short of the sheet's edge.", _AGAIN)
    if page.has_transparency and printer.commercial:
        yield fault("transparency", "something is see-through.", "Flatten it.")


def interior_faults(
    pages: list[Survey], report: Report, printer: Printer, paper: Paper
) -> Iterator[Fault]:
    """Yield what is wrong with the book's page count, page sizes, margins and blank pages."""
    count, limits = len(pages), printer.page_limits(paper, report.page_size)
    if objection := printer.why_trim_is_refused(paper, report.page_size):
        yield Fault(None, "page size", objection, "")
    elif count not in limits:
        cause = f"{count} is not {limits.start} to {limits[-1]}."
        yield Fault(None, "page count", cause, "Add or remove mazes.")
    if count != report.pages:
        cause = f"there are {count} pages, and {report.pages} were built."
        yield Fault(None, "page count", cause, _AGAIN)
    elif printer.commercial and count % 2:
        yield Fault(None, "page count", f"{count} is odd.", "Add a blank page.")
    sheet = printer.page_bleed(has_bleed=report.bleed).added_to_trim(report.page_size)
    own = {each.page for each in report.own_pages}
    for number, page in enumerate(pages, 1):
        if not same_size(page.size, sheet):
            cause = f"it is {inches(page.size)}, not {inches(sheet)}."
            yield Fault(number, "page size", cause, _AGAIN)
        else:
            gutter = printer.gutter(count)
            if number in own and report.bleed:  # Only its words must keep clear of the blade.
                page = replace(page, content=_bounds_around(page.type_bounds))
            yield from _margin_faults(number, page, printer, gutter, has_bleed=report.bleed)
    if printer.commercial:
        yield from _blank_faults(pages, printer)


def cover_faults(
    cover: Survey, pages: int, report: Report, printer: Printer, paper: Paper
) -> Iterator[Fault]:
    """Yield a fault if the cover has the wrong size, or text too near the trim or a fold."""
    assert report.cover
    rules = printer.cover
    spine = printer.spine(paper, pages) if report.cover.spine is None else report.cover.spine
    width, height = size = printer.cover_size(report.page_size, spine or 0)
    if not same_size(cover.size, size, _SAME_COVER):
        cause = f"it is {inches(cover.size)}; {pages} pages need {inches(size)}."
        yield Fault(1, "cover size", cause, _AGAIN)
        return
    edge, fold = rules.bleed + rules.safe, rules.bleed + report.page_size[0]
    for left, bottom, right, top in cover.type_bounds:
        if min(left, bottom, width - right, height - top) < edge:
            cause = f"some is within {rules.safe / 72:g}in of the trim."
            yield Fault(1, "cover text", cause, "Shorten it.")
        on_spine = right > fold and left < width - fold
        near_fold = min(left, width - right) < fold + rules.spine_clear - _INK_BOUNDS_ERROR
        if on_spine and (pages < rules.spine_text_from or near_fold):
            yield Fault(1, "cover text", "the spine is too narrow for its text.", "Remove it.")


def _bounds_around(boxes: list[Bounds]) -> Bounds | None:
    if not boxes:
        return None
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _margin_faults(
    number: int, page: Survey, printer: Printer, gutter: float, *, has_bleed: bool
) -> Iterator[Fault]:
    """Yield a fault for each margin that is too narrow, measured from the trim."""
    # With a bleed, a theme's background and scenery may lie in the margins.
    if (ink := page.content if has_bleed else page.ink) is None:
        return
    left, bottom, right, top = ink
    bleed = printer.page_bleed(has_bleed=has_bleed)
    margin = printer.least_margin(has_bleed=has_bleed)
    on_left, on_right = left, page.size[0] - right
    inside, outside = (on_left, on_right) if number % 2 else (on_right, on_left)
    for name, found, least in (
        ("inside", inside - bleed.inner, gutter),
        ("outside", outside - bleed.outer, margin),
        ("top", page.size[1] - top - bleed.outer, margin),
        ("bottom", bottom - bleed.outer, margin),
    ):
        if found < least - 1 / INK_ZOOM:
            cause = f"the {name} one is {found / 72:.2f}in."
            yield Fault(number, "margin", cause, f"Widen it to {least / 72:g}in.")


def _blank_faults(pages: list[Survey], printer: Printer) -> Iterator[Fault]:
    """Yield a fault for too many blank pages in a row, or a last page that must be blank."""
    for is_blank, members in groupby(enumerate(pages, 1), lambda item: item[1].ink is None):
        run = [number for number, _ in members]
        most = printer.blank_end if run[-1] == len(pages) else printer.blank_run
        if is_blank and most is not None and len(run) > most:
            yield Fault(run[0], "blank pages", f"{len(run)} follow each other.", f"Keep to {most}.")
    if printer.last_page_blank and pages[-1].ink:
        cause = f"{printer.name} needs the last page blank."
        yield Fault(len(pages), "blank pages", cause, "Add two pages.")


def booklet_faults(booklet: Any, book: Any) -> Iterator[Fault]:
    """Yield a fault for each side of the booklet that lacks the two pages that belong on it."""
    sides = 2 * -(-len(book) // 4)
    if len(booklet) != sides:
        cause = f"it should have {sides} pages, not {len(booklet)}."
        yield Fault(None, "booklet", cause, "Build again.")
        return
    zoom = _PAGE_PIXELS / book[0].get_width() * (1 - 1e-7)  # Or the size would be rounded up.
    blank = np.full_like(_grey_scan(book[0], zoom), 255)
    for side in range(sides):
        # A folded stack has odd pages on the right. Each faces the one as far from the other end.
        left, right = sorted((side + 1, 2 * sides - side), key=lambda number: number % 2)
        halves = [_grey_scan(book[n - 1], zoom) if n <= len(book) else blank for n in (left, right)]
        if not _shows(booklet[side], halves, zoom, book[0].get_size()):
            cause = f"it does not show pages {left} and {right}."
            yield Fault(side + 1, "booklet", cause, "Build again.")


def _shows(side: Any, halves: list[np.ndarray], zoom: float, size: tuple[float, float]) -> bool:
    """Whether a side of the booklet looks like these two rendered pages, side by side."""
    if not np.allclose(side.get_size(), (2 * size[0], size[1]), atol=0.1):
        return False
    tones = _grey_scan(side, zoom)
    if {half.shape for half in halves} != {(tones.shape[0], tones.shape[1] // 2)}:
        return False
    return int((np.abs(tones - np.hstack(halves)) > _OTHER_TONE).sum()) <= _STRAY_PIXELS


def _grey_scan(page: Any, zoom: float) -> np.ndarray:
    return np.array(page.render(zoom, grayscale=True).to_pil(), dtype=int)
