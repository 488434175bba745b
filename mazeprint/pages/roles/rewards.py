"""The pages that reward a reader: a track with a mark for each maze, and a certificate."""

import math
from dataclasses import replace
from functools import partial

from mazeprint.config.book import Book
from mazeprint.config.pupil import filler
from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles import context as parts
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.theme.forms import placed, polygon, rosette, rounded
from mazeprint.pages.theme.paints import paints_of
from mazeprint.shapes.outline import star
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box, Lines

# The progress page. A step is the distance from one mark to the next.
_LEAST_STEP = 32  # Points.
_LARGEST_STEP = 160  # Points.
_LEAST_STEP_IN_TYPE = 3.6  # Times the smallest type.
_MOST_STRETCH = 1.3  # Rows and columns may be this many steps apart.
_PLACES_FOR_CHARACTERS = 2
_STAR_RADIUS = 0.5  # Steps.
_RING_RADIUS = 0.36  # Steps.
_NUMBER_SIZE = 0.26  # Steps.
_NUMBER_WIDTH = 0.36  # Steps.
_MARK_LINE = 0.02  # Steps.
_TRACK_WIDTH = 0.2  # Steps.
_TRACK_BEND = 0.12  # Steps.
_TRACK_TINT = 0.22
_ABOVE_THE_TRACK = 0.35  # Of the spare height.

# The certificate.
_THEMED_MARGIN = 0.025  # Of the width.
_SHRINK_STEP = 0.92
_MEDAL_RADIUS = 0.36  # Of the height of its row.
_RIBBON = [-0.3, 0.3, 0.3 + 1.8j, 1.55j, -0.3 + 1.8j]  # In the medal's radii.
_RIBBON_ANGLE = 20  # Degrees.


def progress_length(page: PagePlan, book: Book, rows: int) -> int:
    """Return how many pages the progress track takes. Refuse a page that holds no mark."""
    context, track = PageContext.tightest(page, book), rc.Area()
    area = _progress_page(context, track).box_of(track, context.body)
    step = max(_LEAST_STEP, _LEAST_STEP_IN_TYPE * context.look.smallest_type)
    most = int(area.width / step) * int(area.height / step) - _PLACES_FOR_CHARACTERS
    if most < 1:
        message = "there is no room for a progress page."
        raise book.error_for(Refusal(str(page.keys[0]), message, Remedy.LARGER_PAGE))
    return math.ceil(len(_maze_numbers(page)) / most)


def draw_progress(context: PageContext) -> DrawnPage:
    """Draw one page of a winding track, with a numbered mark to colour in for each maze."""
    page, numbers = context.page, _maze_numbers(context.page)
    each = math.ceil(len(numbers) / progress_length(page, context.book, 0))
    own = numbers[page.part * each : (page.part + 1) * each]
    track = rc.Area(partial(_draw_track, own, context.look))
    return DrawnPage(_progress_page(context, track).draw(context.body))


def _progress_page(context: PageContext, track: rc.Part) -> rc.Part:
    """Return the progress page: its heading, the pupil's name and the rules, above the track."""
    look, align = context.look, context.text_align
    return rc.Column(
        parts.page_heading(context.page.title, context),
        rc.Text(look.pen("sheet_pupil"), look.name_of(context.page.pupil), 1, "names", align),
        rc.Text(look.pen("rules"), look.say("progress_rules"), 2, "labels", align),
        rc.Gap(look.em),
        track,
        parts.footer(context),
    )


def _maze_numbers(page: PagePlan) -> list[int]:
    """Return the printed numbers of the mazes that the page is about, each once and in order."""
    return sorted({order.shown for order in page.orders})


def _draw_track(numbers: list[int], look: Look, area: Box) -> list[Item]:
    """Draw a track through a mark for each number, with the theme's characters at its ends."""
    characters = parts.characters_of(look)[:_PLACES_FOR_CHARACTERS]
    places, step = _winding_places(len(numbers) + len(characters), area)
    items: list[Item] = [_track_line(places, step, look)] if len(places) > 1 else []
    for name, end in zip(characters, (0, -1), strict=False):
        box = Box.around(places.pop(end), step, step)
        items.append(Disc(box.centre, _RING_RADIUS * step, look.paper))
        items += parts.character_picture(name, look).draw(box)
    for number, place in zip(numbers, places, strict=True):
        items += _draw_mark(number, place, step, look)
    return items


def _winding_places(count: int, area: Box) -> tuple[list[complex], float]:
    """Spread points over the area, to and fro in rows. Also return the least step between them."""

    def spacing_for_columns(columns: int) -> float:
        return min(_LARGEST_STEP, area.width / columns, area.height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=lambda n: (spacing_for_columns(n), n))
    step, rows = spacing_for_columns(columns), math.ceil(count / columns)
    across = min(_MOST_STRETCH * step, area.width / columns)
    down = min(_MOST_STRETCH * step, area.height / rows)
    above = _ABOVE_THE_TRACK * (area.height - rows * down)
    first = complex(area.centre.real - across * (columns - 1) / 2, area.top + above + down / 2)
    places = []
    for row, column in (divmod(n, columns) for n in range(count)):
        from_the_left = columns - 1 - column if row % 2 else column
        places.append(first + complex(across * from_the_left, down * row))
    return places, step


def _track_line(places: list[complex], step: float, look: Look) -> Drawing:
    """Draw the line through the marks: broad and pale, or for a photocopier thin and black."""
    color, weight = tint(look.style.accent, _TRACK_TINT), _TRACK_WIDTH * step
    if look.is_photocopied:
        color, weight = look.ink, _MARK_LINE * step
    bend = _TRACK_BEND * step
    return Drawing(Lines.of([places]), stroke=color, weight=look.line(weight), rounding=bend)


def _draw_mark(number: int, at: complex, step: float, look: Look) -> list[Item]:
    """Draw a maze's number in a shape to colour in: a star for children, and else a ring."""
    weight, pen = look.line(_MARK_LINE * step), look.pen("progress_number")
    mark: Item = Disc(at, _RING_RADIUS * step, WHITE, look.ink, weight)
    if parts.characters_of(look) or look.style.heading == "sheet":
        outline = Lines.of_area(placed(rounded(star(5, 0.56), 0.09), at, _STAR_RADIUS * step))
        mark = Drawing(outline, stroke=look.ink, weight=weight, fill=WHITE)
    size = min(_NUMBER_SIZE * step, _NUMBER_WIDTH * step / pen.face.width(str(number), 1))
    digits = Block((str(number),), replace(pen, size=max(size, look.smallest_type)))
    return [mark, *digits.centred(at)]


def draw_certificate(context: PageContext) -> DrawnPage:
    """Draw a framed certificate: whom it goes to, what for, a medal, and lines to fill in."""
    book, pupil, box = context.book, context.page.pupil, context.full_body
    look = context.look.for_display(context.content)

    def words(style: str, text: str) -> rc.Part:
        """Return text that shrinks to fit its row."""
        return rc.Deferred(lambda row: rc.Label(_shrunk_to_fit(text, style, row, look)))

    title, characters = look.say("certificate"), parts.characters_of(look)
    heading = parts.lettering(title, look) if characters else words("certificate_title", title)
    book_name = filter(None, [filler(pupil, bidi_isolated)(book.titles.title), book.volume_name])
    sides = [rc.Share(0.3, parts.character_picture(name, look)) for name in characters[:2]]
    flanks = rc.Row(*sides[:1], rc.Rest(), *sides[1:])
    medal = rc.Layers(rc.Area(partial(_draw_medal, look)), flanks)
    rows = rc.Column(
        rc.Share(0.06),
        rc.Share(0.14, heading),
        rc.Share(0.03),
        rc.Share(0.05, words("certificate_words", look.say("certificate_to"))),
        rc.Share(0.01),
        rc.Share(0.1, words("certificate_name", look.name_of(pupil))),
        rc.Rule(look, look.ink, weight=1),
        rc.Share(0.02),
        rc.Share(0.07, words("certificate_words", look.say("certificate_for"))),
        rc.Share(-0.005),
        rc.Share(0.1, words("certificate_book", "\n".join(book_name))),
        rc.Share(0.02),
        rc.Share(0.23, medal),
        rc.Rest(),
        rc.Row(_line_to_fill_in("date", look), rc.Share(0.08), _line_to_fill_in("signed", look)),
        rc.Share(0.06),
    )
    frame = rc.Column() if look.theme and look.theme.frame.border else parts.double_frame(look)
    plate = box.shrunk(_THEMED_MARGIN * box.width if look.theme else 2)
    return DrawnPage(rc.Layers(frame, rc.narrowed(0.82, rows)).draw(plate))


def _shrunk_to_fit(text: str, style: str, box: Box, look: Look) -> Block:
    """Fit text on one line or two, in type that is as small as the box's height needs."""
    scale = 1.0
    while True:
        block = look.pen(style, scale=scale).fit(text, box.width, 2, "labels")
        if block.height <= box.height or block.pen.size <= look.smallest_type:
            return block
        scale *= _SHRINK_STEP


def _draw_medal(look: Look, row: Box) -> list[Item]:
    """Draw a rosette with a star and two ribbons. In black ink it is left white, to colour in."""
    paints, radius = paints_of(look), _MEDAL_RADIUS * min(row.height, row.width / 2)
    centre, weight = complex(row.centre.real, row.top + radius), look.line(0.03 * radius)
    is_colored = look.theme and look.art_in_color
    ribbon, gold = (paints.band, paints.accent) if is_colored else (WHITE, WHITE)
    line = look.ink if look.theme else look.style.accent
    tails = [placed(polygon(_RIBBON), centre, radius, s * _RIBBON_ANGLE) for s in (-1, 1)]
    seal = placed(rosette(), centre, radius)
    badge = placed(rounded(star(5, 0.48), 0.06), centre, 0.58 * radius)
    return [
        *(Drawing(Lines.of_area(tail), stroke=line, weight=weight, fill=ribbon) for tail in tails),
        Drawing(Lines.of_area(seal), stroke=line, weight=weight, fill=gold),
        Disc(centre, 0.72 * radius, WHITE, line, weight),
        Drawing(Lines.of_area(badge), stroke=line, weight=weight, fill=gold),
    ]


def _line_to_fill_in(label: str, look: Look) -> rc.Part:
    """Return a line to write on, with this label under it."""
    words = rc.Text(look.pen("body"), look.say(label).rstrip(": \xa0"), key="labels")
    return rc.Column(rc.Rule(look, look.ink), rc.Gap(0.2 * look.em), words, align=rc.END)
