"""The back of every cover but the classic one: the title, the blurb and pages from the book."""

from dataclasses import replace

from mazeprint.config.design import BLACK
from mazeprint.drawing.colors import READABLE_IF_LARGE, mixed, readable_on
from mazeprint.drawing.items import WHITE, Item, Miniature
from mazeprint.pages.cover.context import CoverContext, filled
from mazeprint.pages.cover.figures import card, character, tilted
from mazeprint.pages.cover.passage import passage_in
from mazeprint.pages.cover.sheet import barcode_area
from mazeprint.pages.cover.titles import loud_title
from mazeprint.pages.cover.wording import blurb
from mazeprint.pages.roles import puzzles
from mazeprint.pages.roles.display import characters_of
from mazeprint.pages.theme.dressing import dress
from mazeprint.pages.theme.lettering import poster_lines
from mazeprint.support.geometry import Box

# In units.
_MARGIN, _QUIET_MARGIN, _GAP, _PADDING, _CHARACTER, _QUIET_TITLE = 40, 44, 20, 20, 104, 48
_WHITE_EDGE, _SHADOW = 4, 7 + 8j
_TITLE, _LEAST_FOR_SAMPLES = 0.13, 0.3  # Of the height.
_SAMPLE_WIDTH, _SAMPLE_WIDTH_IN_A_ROW = 0.35, 0.305  # Of the width.
_QUIET_SAMPLES = 0.5  # Their row's height, of its width.
_LARGEST_BLURB = 1.25
_TILTS = {1: (0,), 2: (-3, 3), 3: (-5, 0, 5)}


def playful(context: CoverContext) -> list[Item]:
    head, rest = _divided(context, _MARGIN)
    floor = context.panels.back.bottom - max(context.safe, _GAP * context.unit)
    if characters_of(context.look):
        rest = replace(rest, bottom=min(rest.bottom, floor - _CHARACTER * context.unit))
    panel, below = _blurb_on_a_card(context, rest)
    barcode, unit = barcode_area(context.book), context.unit
    items = loud_title(context, head) + panel + _samples(context, below, is_fanned=True)
    side = _CHARACTER * unit
    for n, name in enumerate(reversed(characters_of(context.look)[-2:])):
        left = rest.left + n * (side + _GAP * unit)
        if left + side < barcode.left:
            items += character(name, Box(left, floor - side, left + side, floor), context)
    return items


def over_own_art(context: CoverContext) -> list[Item]:
    return _blurb_on_a_card(context, _divided(context, _MARGIN)[1])[0]


def quiet(context: CoverContext) -> list[Item]:
    (head, rest), color = _divided(context, _QUIET_MARGIN), context.lettering
    title = poster_lines(
        context.book.title, head, context.look, largest=_QUIET_TITLE * context.unit
    )
    space = (1 - _LEAST_FOR_SAMPLES) * rest.height - _GAP * context.unit
    words = passage_in(blurb(context), rest.width, space, context.look, color, _LARGEST_BLURB)
    bullet = readable_on(context.color, context.paints.accent, color, least=READABLE_IF_LARGE)
    samples = min(_QUIET_SAMPLES * rest.width, rest.height - words.height - _GAP * context.unit)
    spare = (rest.height - words.height - samples) / 3
    rest = rest.inset(top=spare, bottom=spare)
    below = rest.inset(top=rest.height - samples)
    return [
        *(replace(line, color=color) for line in title),
        *words.place(rest, bullet),
        *_samples(context, below, is_fanned=False),
    ]


def _divided(context: CoverContext, margin: float) -> tuple[Box, Box]:
    """For the title, and for all else above the barcode."""
    box, gap = (
        context.panels.back.shrunk(max(context.safe, margin * context.unit)),
        _GAP * context.unit,
    )
    head = box.inset_by_share(bottom=1 - _TITLE)
    bottom = min(box.bottom, barcode_area(context.book).top - gap)
    return head, replace(box, top=head.bottom + gap, bottom=bottom)


def _blurb_on_a_card(context: CoverContext, box: Box) -> tuple[list[Item], Box]:
    """Also returns what is left below."""
    padding, dark = _PADDING * context.unit, context.paints.dark
    inside = box.shrunk(padding).inset_by_share(left=0.05, right=0.05, bottom=_LEAST_FOR_SAMPLES)
    words = passage_in(
        blurb(context), inside.width, inside.height, context.look, dark, _LARGEST_BLURB
    )
    panel = replace(box, bottom=inside.top + words.height + padding)
    bullet = readable_on(WHITE, context.color, dark, least=READABLE_IF_LARGE / 2)
    items = card(panel.inset_by_share(left=0.04, right=0.04), context) + words.place(inside, bullet)
    return items, box.inset(top=panel.height + _GAP * context.unit)


def _samples(context: CoverContext, box: Box, *, is_fanned: bool) -> list[Item]:
    """They are in the book's own ink, so that a buyer sees what they will get."""
    page_context, shown = context.page_context, context.puzzles[1:] or context.puzzles
    numbers = sorted({page_context.plan.puzzle_pages[puzzle.order.number] for puzzle in shown})
    (width, height), items = context.book.config.page.sides, list[Item]()
    widest = (_SAMPLE_WIDTH if is_fanned else _SAMPLE_WIDTH_IN_A_ROW) * box.width
    scale = min(widest / width, 0.92 * box.height / height)
    step = min((box.width - width * scale) / 2, 1.15 * width * scale)
    for n, (number, tilt) in enumerate(zip(numbers, _TILTS[len(numbers)], strict=True)):
        page = page_context.plan.main[number - 1]
        look = page_context.look.for_section(page.section)
        drawn = puzzles.draw(replace(page_context, page=page, look=look))
        drawn.in_color = look.book.in_color
        if look.theme:
            dress(drawn, page, page_context.plan, look)
        tilt *= is_fanned
        centre = box.centre + (n - (len(numbers) - 1) / 2) * step + abs(tilt) * 1.5j * context.unit
        place = Box.around(centre, width * scale, height * scale)
        shadow = Box.around(centre + _SHADOW * context.unit, place.width, place.height)
        items += tilted([filled(shadow, mixed(context.color, BLACK, 0.35))], centre, tilt)
        items += tilted([filled(place.shrunk(-_WHITE_EDGE * context.unit), WHITE)], centre, tilt)
        items.append(Miniature(place, drawn, page.size, tilt))
    return items
