"""The back of every cover but the classic one: the title, the blurb and pages from the book."""

from dataclasses import replace

from mazeprint.config.design import BLACK
from mazeprint.layout.colors import READABLE_IF_LARGE, mixed, readable_on
from mazeprint.layout.cover.easel import Easel, filled
from mazeprint.layout.cover.figures import card, character, tilted
from mazeprint.layout.cover.passage import passage_in
from mazeprint.layout.cover.sheet import barcode_area
from mazeprint.layout.cover.titles import loud_title
from mazeprint.layout.cover.wording import blurb
from mazeprint.layout.decor.dressing import dress
from mazeprint.layout.decor.lettering import poster_lines
from mazeprint.layout.items import WHITE, Item, Miniature
from mazeprint.layout.pages import puzzles
from mazeprint.layout.pages.display import characters_of
from mazeprint.support.geometry import Box

# In units.
_MARGIN, _QUIET_MARGIN, _GAP, _PADDING, _CHARACTER, _QUIET_TITLE = 40, 44, 20, 20, 104, 48
_WHITE_EDGE, _SHADOW = 4, 7 + 8j
_TITLE, _LEAST_FOR_SAMPLES = 0.13, 0.3  # Of the height.
_SAMPLE_WIDTH, _SAMPLE_WIDTH_IN_A_ROW = 0.35, 0.305  # Of the width.
_QUIET_SAMPLES = 0.5  # Their row's height, of its width.
_LARGEST_BLURB = 1.25
_TILTS = {1: (0,), 2: (-3, 3), 3: (-5, 0, 5)}


def playful(easel: Easel) -> list[Item]:
    head, rest = _divided(easel, _MARGIN)
    floor = easel.panels.back.bottom - max(easel.safe, _GAP * easel.unit)
    if characters_of(easel.theme):
        rest = replace(rest, bottom=min(rest.bottom, floor - _CHARACTER * easel.unit))
    panel, below = _blurb_on_a_card(easel, rest)
    barcode, unit = barcode_area(easel.book), easel.unit
    items = loud_title(easel, head) + panel + _samples(easel, below, is_fanned=True)
    side = _CHARACTER * unit
    for n, name in enumerate(reversed(characters_of(easel.theme)[-2:])):
        left = rest.left + n * (side + _GAP * unit)
        if left + side < barcode.left:
            items += character(name, Box(left, floor - side, left + side, floor), easel)
    return items


def over_own_art(easel: Easel) -> list[Item]:
    return _blurb_on_a_card(easel, _divided(easel, _MARGIN)[1])[0]


def quiet(easel: Easel) -> list[Item]:
    (head, rest), color = _divided(easel, _QUIET_MARGIN), easel.lettering
    title = poster_lines(easel.book.title, head, easel.theme, largest=_QUIET_TITLE * easel.unit)
    room = (1 - _LEAST_FOR_SAMPLES) * rest.height - _GAP * easel.unit
    words = passage_in(blurb(easel), rest.width, room, easel.theme, color, _LARGEST_BLURB)
    bullet = readable_on(easel.color, easel.paints.accent, color, least=READABLE_IF_LARGE)
    samples = min(_QUIET_SAMPLES * rest.width, rest.height - words.height - _GAP * easel.unit)
    spare = (rest.height - words.height - samples) / 3
    rest = rest.inset(top=spare, bottom=spare)
    below = rest.inset(top=rest.height - samples)
    return [
        *(replace(line, color=color) for line in title),
        *words.place(rest, bullet),
        *_samples(easel, below, is_fanned=False),
    ]


def _divided(easel: Easel, margin: float) -> tuple[Box, Box]:
    """For the title, and for all else above the barcode."""
    box, gap = easel.panels.back.shrunk(max(easel.safe, margin * easel.unit)), _GAP * easel.unit
    head = box.inset_by_share(bottom=1 - _TITLE)
    bottom = min(box.bottom, barcode_area(easel.book).top - gap)
    return head, replace(box, top=head.bottom + gap, bottom=bottom)


def _blurb_on_a_card(easel: Easel, box: Box) -> tuple[list[Item], Box]:
    """Also returns what is left below."""
    padding, dark = _PADDING * easel.unit, easel.paints.dark
    inside = box.shrunk(padding).inset_by_share(left=0.05, right=0.05, bottom=_LEAST_FOR_SAMPLES)
    words = passage_in(blurb(easel), inside.width, inside.height, easel.theme, dark, _LARGEST_BLURB)
    panel = replace(box, bottom=inside.top + words.height + padding)
    bullet = readable_on(WHITE, easel.color, dark, least=READABLE_IF_LARGE / 2)
    items = card(panel.inset_by_share(left=0.04, right=0.04), easel) + words.place(inside, bullet)
    return items, box.inset(top=panel.height + _GAP * easel.unit)


def _samples(easel: Easel, box: Box, *, is_fanned: bool) -> list[Item]:
    """They are in the book's own ink, so that a buyer sees what they will get."""
    context, shown = easel.context, easel.puzzles[1:] or easel.puzzles
    numbers = sorted({context.plan.puzzle_pages[puzzle.order.number] for puzzle in shown})
    (width, height), items = easel.book.config.page.sides, list[Item]()
    widest = (_SAMPLE_WIDTH if is_fanned else _SAMPLE_WIDTH_IN_A_ROW) * box.width
    scale = min(widest / width, 0.92 * box.height / height)
    step = min((box.width - width * scale) / 2, 1.15 * width * scale)
    for n, (number, tilt) in enumerate(zip(numbers, _TILTS[len(numbers)], strict=True)):
        page = context.plan.main[number - 1]
        theme = context.theme.for_section(page.section)
        drawn = puzzles.draw(replace(context, page=page, theme=theme))
        drawn.in_color = theme.book.in_color
        if theme.decor:
            dress(drawn, page, context.plan, theme)
        tilt *= is_fanned
        centre = box.centre + (n - (len(numbers) - 1) / 2) * step + abs(tilt) * 1.5j * easel.unit
        place = Box.around(centre, width * scale, height * scale)
        shadow = Box.around(centre + _SHADOW * easel.unit, place.width, place.height)
        items += tilted([filled(shadow, mixed(easel.color, BLACK, 0.35))], centre, tilt)
        items += tilted([filled(place.shrunk(-_WHITE_EDGE * easel.unit), WHITE)], centre, tilt)
        items.append(Miniature(place, drawn, page.size, tilt))
    return items
