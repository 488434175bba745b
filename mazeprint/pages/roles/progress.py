"""A winding track with a numbered mark to colour for each maze."""

import math
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block
from mazeprint.pages.plan import PagePlan
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.display import character_row, characters_of
from mazeprint.pages.roles.furniture import footer, page_heading
from mazeprint.pages.theme.forms import placed, rounded, star
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box, Lines

_LEAST_STEP, _LARGEST_STEP = 32, 160  # Points from mark to mark.
_LEAST_STEP_IN_TYPE = 3.6
_MOST_STRETCH = 1.3  # Rows may be this many steps apart.
_PLACES_FOR_CHARACTERS = 2
# Of a step.
_STAR, _RING, _NUMBER, _NUMBER_WIDTH, _LINE, _TRACK, _BEND = 0.5, 0.36, 0.26, 0.36, 0.02, 0.2, 0.12
_TRACK_TINT = 0.22
_ABOVE_THE_TRACK = 0.35  # Of the spare height.


def length(page: PagePlan, book: Book, rows: int) -> int:
    context = PageContext.tightest(page, book)
    area, step = _words(context)[1], _least_step(context.look)
    most = int(area.width / step) * int(area.height / step) - _PLACES_FOR_CHARACTERS
    if most < 1:
        raise book.error_for(
            Refusal(str(page.keys[0]), "there is no room for a progress page.", Remedy.LARGER_PAGE)
        )
    return math.ceil(len(_numbers(page)) / most)


def draw(context: PageContext) -> DrawnPage:
    look, page, (items, area) = context.look, context.page, _words(context)
    each = math.ceil(len(_numbers(page)) / length(page, context.book, 0))
    numbers = _numbers(page)[page.part * each : (page.part + 1) * each]
    characters = characters_of(look)[:_PLACES_FOR_CHARACTERS]
    places, step = _places(len(numbers) + len(characters), area)
    if len(places) > 1:
        items.append(_track(places, step, look))
    for name, end in zip(characters, (0, -1), strict=False):
        box = Box.around(places.pop(end), step, step)
        items += [Disc(box.centre, _RING * step, look.paper), *character_row([name], box, look)]
    for number, place in zip(numbers, places, strict=True):
        items += _mark(number, place, step, look)
    return DrawnPage(items + footer(context))


def _numbers(page: PagePlan) -> list[int]:
    return sorted({order.shown for order in page.orders})


def _least_step(look: Look) -> float:
    return max(_LEAST_STEP, _LEAST_STEP_IN_TYPE * look.smallest_type)


def _words(context: PageContext) -> tuple[list[Item], Box]:
    """Also returns the area that is left for the track."""
    look, (items, body) = context.look, page_heading(context.page.title, context)
    name = look.pen("sheet_pupil").fit(look.name_of(context.page.pupil), body.width, 1, "names")
    rules = look.pen("rules").fit(look.say("progress_rules"), body.width, 2, "labels")
    for block in name, rules:
        items += block.place(body, "centre" if context.head else "left")
        body = body.inset(top=block.height)
    return items, body.inset(top=look.em)


def _places(count: int, area: Box) -> tuple[list[complex], float]:
    """To and fro, row by row; and the step between them."""

    def step_with(columns: int) -> float:
        return min(_LARGEST_STEP, area.width / columns, area.height / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=lambda n: (step_with(n), n))
    step, rows = step_with(columns), math.ceil(count / columns)
    across = min(_MOST_STRETCH * step, area.width / columns)
    down = min(_MOST_STRETCH * step, area.height / rows)
    above = _ABOVE_THE_TRACK * (area.height - rows * down)
    first = complex(area.centre.real - across * (columns - 1) / 2, area.top + above + down / 2)
    places = []
    for row, column in (divmod(n, columns) for n in range(count)):
        places.append(
            first + complex(across * (columns - 1 - column if row % 2 else column), down * row)
        )
    return places, step


def _track(places: list[complex], step: float, look: Look) -> Drawing:
    color, weight = tint(look.style.accent, _TRACK_TINT), _TRACK * step
    if look.is_photocopied:
        color, weight = look.ink, _LINE * step
    return Drawing(
        Lines.of([places]), stroke=color, weight=look.line(weight), rounding=_BEND * step
    )


def _mark(number: int, at: complex, step: float, look: Look) -> list[Item]:
    """Stars for children, and rings for the rest."""
    weight, pen = look.line(_LINE * step), look.pen("progress_number")
    mark: Item = Disc(at, _RING * step, WHITE, look.ink, weight)
    if characters_of(look) or look.style.heading == "sheet":
        outline = Lines.of_area(placed(rounded(star(5, 0.56), 0.09), at, _STAR * step))
        mark = Drawing(outline, stroke=look.ink, weight=weight, fill=WHITE)
    size = min(_NUMBER * step, _NUMBER_WIDTH * step / pen.face.width(str(number), 1))
    return [
        mark,
        *Block((str(number),), replace(pen, size=max(size, look.smallest_type))).centred(at),
    ]
