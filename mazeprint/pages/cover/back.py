"""The back of every cover but the classic one: the title, the blurb and pages from the book."""

from dataclasses import replace
from functools import partial

from mazeprint.config.design import BLACK
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import READABLE_IF_LARGE, blend, readable_on
from mazeprint.drawing.items import WHITE, Item, Miniature
from mazeprint.pages.cover.context import CoverContext
from mazeprint.pages.cover.figures import draw_card, draw_sticker, tilted
from mazeprint.pages.cover.sheet import barcode_area, fill_box
from mazeprint.pages.cover.text import blurb, blurb_in, outlined_title, plain_title
from mazeprint.pages.roles.context import characters_of
from mazeprint.pages.roles.mazes import draw_puzzle_page
from mazeprint.pages.theme.background import add_theme
from mazeprint.support.geometry import Box

_MARGIN = 40  # Units.
_QUIET_MARGIN = 44  # Units.
_GAP = 20  # Units.
_PADDING = 20  # Units.
_CHARACTER = 104  # Units.
_TITLE = 0.13  # Of the height.
_QUIET_TITLE = 48  # Units: the largest type.
_LARGEST_BLURB = 1.25  # Times its usual size.

# The sample pages.
_LEAST_FOR_SAMPLES = 0.3  # Of the height.
_FANNED_WIDTH = 0.35  # Each one's, of the whole width.
_WIDTH_IN_A_ROW = 0.305  # Likewise.
_QUIET_SAMPLES = 0.5  # Their row's height, of its width.
_WHITE_EDGE = 4  # Units.
_SHADOW = 7 + 8j  # Units.
_TILTS = {1: (0,), 2: (-3, 3), 3: (-5, 0, 5)}  # Degrees, by the number of pages.


def playful(context: CoverContext) -> list[Item]:
    """Draw a children's back: the title, the blurb on a card, fanned pages, and two characters."""
    side, gap = _CHARACTER * context.unit, _GAP * context.unit
    box = context.inside(context.panels.back, _MARGIN)
    foot = replace(box, bottom=context.panels.back.bottom - max(context.safe, gap))
    names = characters_of(context.look)[-2:][::-1]
    stickers = [
        rc.Fixed(side, rc.Area(partial(draw_sticker, name, context=context)))
        for n, name in enumerate(names)
        if box.left + n * (side + gap) + side < barcode_area(context.book).left
    ]
    samples = rc.Area(partial(_draw_samples, context, is_fanned=True))
    below = rc.Deferred(partial(_blurb_on_a_card, context, samples))
    lowest = foot.bottom - side if names else box.bottom
    items = _draw_under_title(context, box, outlined_title(context), below, lowest)
    return items + rc.Column(rc.Fixed(side, rc.Row(*stickers, gap=gap)), align=rc.END).draw(foot)


def over_own_art(context: CoverContext) -> list[Item]:
    """Draw only the blurb on its card, for a back that the user's art fills."""
    box = context.inside(context.panels.back, _MARGIN)
    card = rc.Deferred(partial(_blurb_on_a_card, context, rc.Area()))
    return _draw_under_title(context, box, rc.Area(), card, box.bottom)


def quiet(context: CoverContext) -> list[Item]:
    """Draw a plain back for adults: the title, the blurb, and a straight row of pages."""
    box = context.inside(context.panels.back, _QUIET_MARGIN)
    look, color, gap = context.look, context.text_color, _GAP * context.unit
    bullet = readable_on(context.color, context.paints.accent, color, least=READABLE_IF_LARGE)

    def blurb_and_samples(rest: Box) -> rc.Part:
        """Return the blurb above the sample pages, evenly spaced in what the title leaves."""
        space = (1 - _LEAST_FOR_SAMPLES) * rest.height - gap
        words = blurb_in(blurb(context), rest.width, space, look, color, bullet, _LARGEST_BLURB)
        left = rest.height - words.least_height(rest.width) - gap
        height = min(_QUIET_SAMPLES * rest.width, left)
        samples = rc.Area(partial(_draw_samples, context, is_fanned=False))
        return rc.Column(rc.Rest(), words, rc.Rest(), rc.Fixed(height, samples), rc.Rest())

    title = plain_title(context, color, largest=_QUIET_TITLE * context.unit)
    return _draw_under_title(context, box, title, rc.Deferred(blurb_and_samples), box.bottom)


def _draw_under_title(
    context: CoverContext, box: Box, title: rc.Part, below: rc.Part, lowest: float
) -> list[Item]:
    """Draw a title atop the box, and a part below it that ends above `lowest` and the barcode."""
    gap = _GAP * context.unit
    bottom = min(box.bottom, lowest, barcode_area(context.book).top - gap)
    page = rc.Column(rc.Fixed(_TITLE * box.height, title), below, gap=gap)
    return page.draw(replace(box, bottom=bottom))


def _blurb_on_a_card(context: CoverContext, below: rc.Part, box: Box) -> rc.Part:
    """Return the blurb on a white card, sized to leave some of the box for a part below it."""
    look, padding, dark = context.look, _PADDING * context.unit, context.paints.dark
    most = box.shrunk(padding).inset_by_share(left=0.05, right=0.05, bottom=_LEAST_FOR_SAMPLES)
    bullet = readable_on(WHITE, context.color, dark, least=READABLE_IF_LARGE / 2)
    words = blurb_in(blurb(context), most.width, most.height, look, dark, bullet, _LARGEST_BLURB)
    paper = rc.Area(partial(draw_card, context=context))
    card = rc.Layers(paper, rc.Padded(words, top=padding, bottom=padding))
    return rc.Column(rc.narrowed(0.92, card), below, gap=_GAP * context.unit)


def _draw_samples(context: CoverContext, box: Box, *, is_fanned: bool) -> list[Item]:
    """Draw small pages from the book, in its own ink so that a buyer sees what they will get."""
    page_context, shown = context.page_context, context.puzzles[1:] or context.puzzles
    numbers = sorted({page_context.plan.page_of_maze[puzzle.order.number] for puzzle in shown})
    (width, height), items = context.book.config.page.sides, list[Item]()
    widest = (_FANNED_WIDTH if is_fanned else _WIDTH_IN_A_ROW) * box.width
    scale = min(widest / width, 0.92 * box.height / height)
    step = min((box.width - width * scale) / 2, 1.15 * width * scale)
    for n, (number, tilt) in enumerate(zip(numbers, _TILTS[len(numbers)], strict=True)):
        page = page_context.plan.main[number - 1]
        look = page_context.look.for_section(page.section)
        drawn = draw_puzzle_page(replace(page_context, page=page, look=look))
        drawn.in_color = look.styling.in_color
        if look.theme:
            add_theme(drawn, page, page_context.plan, look)
        tilt *= is_fanned
        centre = box.centre + (n - (len(numbers) - 1) / 2) * step + abs(tilt) * 1.5j * context.unit
        place = Box.around(centre, width * scale, height * scale)
        shadow = Box.around(centre + _SHADOW * context.unit, place.width, place.height)
        items += tilted([fill_box(shadow, blend(context.color, BLACK, 0.35))], centre, tilt)
        items += tilted([fill_box(place.shrunk(-_WHITE_EDGE * context.unit), WHITE)], centre, tilt)
        items.append(Miniature(place, drawn, page.size, tilt))
    return items
