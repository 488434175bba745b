"""What a role is given to draw its page from, and the parts that several roles share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from mazeprint.book.decorations import Decorations
from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.items import WHITE, Drawing, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in
from mazeprint.drawing.typesetting import Align
from mazeprint.pages.plan import BookPlan, PagePlan, look_of
from mazeprint.pages.slots import body_box, content_box, head_box
from mazeprint.pages.theme.lettering import band_words, outlined, poster_lines
from mazeprint.pages.theme.paints import paints_of
from mazeprint.pages.theme.zones import OVERHANG, inside_margins
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.geometry import Box, Lines

_LEAST_MARGIN = 18  # Points, which a home printer cannot reach.
_UNDER_THE_HEADING = 0.5  # Ems.
_LARGEST_LETTERING = 0.24  # Of the width.
_CHARACTER_FILL = 0.82  # Of the width that it gets.
_FRAME_LINES = (0, 3), (7, 1)  # Each one's inset and weight, in points.
_FRAME_ROUNDING = 22  # Points.


@dataclass(frozen=True)
class PageContext:
    page: PagePlan
    plan: BookPlan
    look: Look
    made: Mapping[int, Puzzle]  # By number. It may hold no more than this page's.
    decorations: Decorations

    @classmethod
    def tightest(cls, page: PagePlan, book: Book) -> Self:
        """Return a page's context with the widest gutter that the printer may ask for.

        It is for measuring the page before the book's length, and so its gutter, is known.
        """
        longest = max((row.up_to for row in book.printer.gutters), default=1)
        plan = BookPlan(book, {"main": [page] * longest}, {}, {})
        return cls(page, plan, look_of(book), {}, {})

    @property
    def book(self) -> Book:
        """Return the book with the theme and the style of the page's section."""
        return self.plan.book.in_section(self.page.styled_by[0])

    @property
    def puzzles(self) -> list[Puzzle]:
        """Return the page's finished puzzles. Only a role with `draws_puzzles` has them."""
        return [self.made[order.number] for order in self.page.orders]

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.page.size)

    @property
    def sheet(self) -> Box:
        """Return the page's box with its bleed."""
        bleed = self.book.bleed
        left, right = bleed.left_and_right(self.page.number)
        return self.trim.inset(-left, -bleed.outer, -right, -bleed.outer)

    @property
    def printable(self) -> Box:
        """Return the box inside the least margins, for a page that is the user's own design."""
        least = self.book.printer.least_margin(has_bleed=self.book.config.page.bleed)
        return inside_margins(self.page, self.plan, max(least, _LEAST_MARGIN) + OVERHANG)

    @property
    def content(self) -> Box:
        """Return the box inside the margins, which includes the footer."""
        return content_box(self.page, self.plan, self.look)

    @property
    def body(self) -> Box:
        """Return the box inside the margins, less the footer and a theme's band and ground."""
        return body_box(self.page, self.plan, self.look)

    @property
    def head(self) -> Box | None:
        """Return the box for a heading in the theme's band, if the page has one."""
        return head_box(self.page, self.plan, self.look)

    @property
    def full_body(self) -> Box:
        """Return the body of a page that has no footer."""
        return self.body if self.look.theme else self.content

    @property
    def text_align(self) -> Align:
        """Return how text under the heading is aligned: centred under a theme's band, else left."""
        return "centre" if self.head else "left"


def page_heading(title: str, context: PageContext) -> rc.Part:
    """Return a page's heading: in the theme's band if it fits there, and else atop the body."""
    look = context.look
    side: Align = "right" if has_right_to_left(title) else "left"
    heading = band_title(title, context) or rc.Text(look.pen("page_heading"), title, align=side)
    return rc.Padded(heading, bottom=_UNDER_THE_HEADING * look.em)


def band_title(title: str, context: PageContext) -> rc.Part | None:
    """Return a title in the theme's band, or None if there is no band or the title is too long."""
    if context.head and (block := band_words(title, context.head, context.look)):
        return rc.Pinned(context.head, rc.Label(block))
    return None


def footer(context: PageContext, name: str = "") -> rc.Part:
    """Return the page number at the foot, and if it fits, the name of this part of the book."""
    look, name = context.look, name.replace("\n", " ")
    if not look.style.page_numbers:
        return rc.Column()
    on_the_ground = look.theme and look.theme.frame.bottom
    line = _centred_number(context, name) if on_the_ground else _outer_number(context, name)
    return rc.Pinned(context.content, rc.Column(line, align=rc.END))


def _outer_number(context: PageContext, name: str) -> rc.Part:
    """Return a footer's line with the page number at the outer edge, and the name next to it."""
    look, width = context.look, context.content.width
    number = look.pen("page_number").fit(str(context.page.number), width)
    pen = look.pen("running_title")
    words = pen.fit(name if pen.width(name) <= width - (number.width + look.em) else "", width)
    line = rc.Row(rc.Label(number), rc.Column(rc.Label(words)), gap=look.em)
    return rc.Fixed(number.height, line.mirrored(context.page.is_right_hand))


def _centred_number(context: PageContext, name: str) -> rc.Part:
    """Return a footer's line for a theme's ground: the number centred, and the name at the edge."""
    look, width, paints = context.look, context.content.width, paints_of(context.look)
    color = paints.on(paints.ground)
    number = look.pen("page_number", color=color).fit(str(context.page.number), width)
    pen = look.pen("maze_reference", color=color)
    fits = pen.width(name) <= (width - number.width) / 2 - look.em
    outer: Align = "right" if context.page.is_right_hand else "left"
    words = rc.Text(pen, name if fits else "", align=outer)
    return rc.Fixed(number.height, rc.Layers(rc.Label(number), words))


def characters_of(look: Look) -> tuple[str, ...]:
    """Return the names of the theme's characters. A theme that has some is a playful one."""
    return look.theme.cover.characters if look.theme else ()


def character_picture(name: str, look: Look) -> rc.Part:
    """Return a picture of one of the theme's characters, in a square in the middle of its box."""

    def draw_in_a_square(box: Box) -> list[Item]:
        side = min(box.height, _CHARACTER_FILL * box.width)
        return picture_in(Box.around(box.centre, side, side), name, look)

    return rc.Area(draw_in_a_square)


def lettering(text: str, look: Look) -> rc.Part:
    """Return large outlined letters that fill their box: bright, or white in black ink."""
    paints = paints_of(look)

    def draw_letters(box: Box) -> list[Item]:
        lines = poster_lines(text, box, look, largest=box.width * _LARGEST_LETTERING)
        return outlined(lines, (WHITE,) if paints.outline else paints.bright, paints.dark)

    return rc.Area(draw_letters)


def double_frame(look: Look) -> rc.Part:
    """Return a frame of a thick and a thin line, with round corners."""

    def draw_frame(box: Box) -> list[Item]:
        return [
            Drawing(
                Lines.of_area(box.shrunk(inset).polygon()),
                stroke=look.style.accent,
                weight=look.line(weight),
                fill=WHITE if look.theme else None,
                rounding=_FRAME_ROUNDING - inset,
            )
            for inset, weight in _FRAME_LINES
        ]

    return rc.Area(draw_frame)


def maze_range_label(orders: Sequence[Order], look: Look) -> str:
    first, last = orders[0].shown, orders[-1].shown
    if first == last:
        return look.say("maze", number=first)
    return look.say("maze_range", first=first, last=last)


def level_range(orders: Sequence[Order], plan: BookPlan, look: Look) -> str:
    """Name the lowest and the highest level among these mazes, as in "Easy – Hard".

    It is empty where levels are not printed, or are not known before the mazes are made.
    """
    named = (order for order in orders if not (order.pupil or order.spec.difficulty.is_open))
    known = {plan.levels.get(order.number, order.task.level) for order in named}
    if not (look.style.levels and known):
        return ""
    levels = sorted(known, key=LEVELS.index)
    return " – ".join(map(look.say, dict.fromkeys([levels[0], levels[-1]])))
