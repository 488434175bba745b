"""A printer's rules, as its data file gives them."""

import math
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from mazeprint.config import fields, values
from mazeprint.config.fields import Length, Many, Model, PaperSize, Range, Switch, Text

Count = Annotated[int, fields.whole(0, 100_000)]
Share = Annotated[float, fields.number(0, 4)]

_SAME_TRIM = 0.5  # Points. A4 is not quite 8.27 x 11.69 inches.
BARCODE_SIZE = 126, 80  # Points: the bars, their digits and the white that a scanner needs.


class Bleed(NamedTuple):
    """How far a page as written reaches beyond its trim."""

    outer: float = 0  # At the top, the bottom and the side that opens.
    inner: float = 0  # At the spine.

    def left_and_right(self, page: int) -> tuple[float, float]:
        return (self.inner, self.outer) if page % 2 else (self.outer, self.inner)

    def added_to_trim(self, trim: tuple[float, float]) -> tuple[float, float]:
        return trim[0] + self.outer + self.inner, trim[1] + 2 * self.outer


class Paper(Model):
    name: Text
    color: Switch = False
    pages: Range = range(1, 100_000)
    spine_per_page: Length | None = None


class TrimLimit(Model):
    trims: Many[PaperSize]
    papers: Many[Text]
    most: Count


class Gutter(Model):
    up_to: Count
    margin: Length


class CoverRules(Model):
    bleed: Length = 0
    safe: Length = 18
    border: Length = 0  # A frame stays this far inside the trim.
    spine_extra: Length = 0
    spine_text_from: Count = 0
    spine_clear: Length = 4.5
    barcode_width: Length = 0
    barcode_height: Length = 0
    barcode_inset: Length = 18  # From the spine and from the trim.
    own_barcode: Switch = False  # The printer adds none, so it is drawn from the ISBN.

    @property
    def unsafe_in_barcode(self) -> float:
        """The height at the foot of the barcode's area that is too near the trim for type."""
        return max(0, self.safe - self.barcode_inset)

    @model_validator(mode="after")
    def _refuse_too_small_a_barcode_area(self) -> Self:
        width, height = BARCODE_SIZE[0], BARCODE_SIZE[1] + self.unsafe_in_barcode
        if self.own_barcode and (self.barcode_width < width or self.barcode_height < height):
            raise ValueError(
                f'"own_barcode" needs more room. Use "barcode_width: {width}pt" and '
                f'"barcode_height: {height:g}pt", or more.'
            )
        return self


class Printer(Model):
    name: Text
    dated: Text = ""
    commercial: Switch = True
    papers: Many[Paper]
    smallest: PaperSize | None = None
    largest: PaperSize | None = None
    trims: Many[PaperSize] = ()  # Any other size gets a warning.
    exceptions: Many[TrimLimit] = ()
    margin: Length = 0
    bleed: Length | None = None  # For the inside pages. Left out, a commercial printer takes none.
    bleeds_at_spine: Switch = False
    margin_with_bleed: Length = 0
    gutters: Many[Gutter] = ()
    line: Length = 0
    type: Length = 0
    black_type: Length = 0  # Type up to this size takes no ink but black.
    grey: Share = 0
    dpi: Count = 0
    blank_run: Count | None = None
    blank_end: Count | None = None
    blank_share: Share | None = None
    last_page_blank: Switch = False
    total_ink: Share | None = None  # Giving it rules out RGB.
    pdf_x: Switch = False
    megabytes: Count | None = None
    notes: Many[Text] = ()  # Why it may refuse the book.
    reminders: Many[Text] = ()  # What to do when uploading.
    cover: CoverRules = Field(CoverRules.model_construct())

    @model_validator(mode="after")
    def _refuse_pdf_x_without_total_ink(self) -> Self:
        if self.pdf_x and not (self.total_ink and self.commercial):
            raise ValueError('"pdf_x" is for a commercial press. Add "total_ink: 300%".')
        return self

    def paper(self, name: str | None) -> Paper:
        """Return the paper of this name, or the first. Raises ValueError if it is not offered."""
        papers = {values.keyword(paper.name): paper for paper in self.papers}
        if name in values.PAPERS.keys() - papers.keys():
            raise ValueError(
                f'this is the colour of the paper. For its size, write "page: {name}".'
            )
        if not name:
            return self.papers[0]
        return papers[values.choice(name.replace("colour", "color"), papers)]

    def gutter(self, pages: int) -> float:
        rows = sorted(self.gutters, key=lambda row: row.up_to)
        fitting = [row for row in rows if pages <= row.up_to] or rows[-1:]
        return max(self.margin, fitting[0].margin) if rows else self.margin

    def least_margin(self, *, has_bleed: bool) -> float:
        return max(self.margin, self.margin_with_bleed) if has_bleed else self.margin

    def page_bleed(self, *, has_bleed: bool) -> Bleed:
        outer = (self.bleed or 0) if has_bleed else 0
        return Bleed(outer, outer if self.bleeds_at_spine else 0)

    def page_limits(self, paper: Paper, trim: tuple[float, float]) -> range:
        """Return the page counts allowed for this paper and size; none if it is not offered."""
        for limit in self.exceptions:
            if paper.name in limit.papers and any(same_size(trim, other) for other in limit.trims):
                return range(paper.pages.start, limit.most + 1)
        return paper.pages

    def why_trim_is_refused(self, paper: Paper, trim: tuple[float, float]) -> str | None:
        low, high = self.smallest or trim, self.largest or trim
        sides = zip(low, trim, high, strict=True)
        if not all(least - _SAME_TRIM <= side <= most + _SAME_TRIM for least, side, most in sides):
            return f"{self.name} has no {inches(trim)}. Use {inches(low)} to {inches(high)}."
        if not self.page_limits(paper, trim):
            return f"{self.name} has no {paper.name} paper in {inches(trim)}. Change one of them."
        return None

    def trim_warning(self, trim: tuple[float, float]) -> str | None:
        """Return a warning if this size is not on the printer's list, or else None."""
        # A list of sizes is soon out of date, so it refuses nothing.
        if not self.trims or any(same_size(trim, listed) for listed in self.trims):
            return None
        nearest = min(self.trims, key=lambda listed: math.dist(trim, listed))
        return (
            f"{inches(trim)} is not among the sizes on file for {self.name}. See for yourself "
            f'that it is offered, or use "page: {inches(nearest)}".'
        )

    def spine(self, paper: Paper, pages: int) -> float | None:
        """Return the spine's width for this many pages, or None if the rules do not give it."""
        if paper.spine_per_page is None:
            return None if self.commercial else 0
        return pages * paper.spine_per_page + self.cover.spine_extra

    def cover_size(self, trim: tuple[float, float], spine: float) -> tuple[float, float]:
        return 2 * (trim[0] + self.cover.bleed) + spine, trim[1] + 2 * self.cover.bleed


def same_size(
    first: tuple[float, float], second: tuple[float, float], within: float = _SAME_TRIM
) -> bool:
    return all(abs(a - b) <= within for a, b in zip(first, second, strict=True))


def inches(size: tuple[float, float]) -> str:
    """Write a size in points as text in inches, such as "6x9in"."""
    return f"{round(size[0] / 72, 3):g}x{round(size[1] / 72, 3):g}in"


def paper_name(size: tuple[float, float]) -> str:
    return next((name for name, sides in values.PAPERS.items() if sides == size), inches(size))
