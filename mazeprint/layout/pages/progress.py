"""A winding track with a numbered mark to colour for each maze."""

import math
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.layout.colors import tint
from mazeprint.layout.decor.forms import placed, rounded, star
from mazeprint.layout.items import WHITE, Disc, Drawing, DrawnPage, Item
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.display import character_row, characters_of
from mazeprint.layout.pages.furniture import footer, page_heading
from mazeprint.layout.plan import PagePlan
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block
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
    area, step = _words(context)[1], _least_step(context.theme)
    most = int(area.width / step) * int(area.height / step) - _PLACES_FOR_CHARACTERS
    if most < 1:
        raise book.refuse(
            Refusal(str(page.keys[0]), "there is no room for a progress page.", Remedy.LARGER_PAGE)
        )
    return math.ceil(len(_numbers(page)) / most)


def draw(context: PageContext) -> DrawnPage:
    theme, page, (items, area) = context.theme, context.page, _words(context)
    each = math.ceil(len(_numbers(page)) / length(page, context.book, 0))
    numbers = _numbers(page)[page.part * each : (page.part + 1) * each]
    characters = characters_of(theme)[:_PLACES_FOR_CHARACTERS]
    places, step = _places(len(numbers) + len(characters), area)
    if len(places) > 1:
        items.append(_track(places, step, theme))
    for name, end in zip(characters, (0, -1), strict=False):
        box = Box.around(places.pop(end), step, step)
        items += [Disc(box.centre, _RING * step, theme.paper), *character_row([name], box, theme)]
    for number, place in zip(numbers, places, strict=True):
        items += _mark(number, place, step, theme)
    return DrawnPage(items + footer(context))


def _numbers(page: PagePlan) -> list[int]:
    return sorted({order.shown for order in page.orders})


def _least_step(theme: Theme) -> float:
    return max(_LEAST_STEP, _LEAST_STEP_IN_TYPE * theme.smallest_type)


def _words(context: PageContext) -> tuple[list[Item], Box]:
    """Also returns the area that is left for the track."""
    theme, (items, body) = context.theme, page_heading(context.page.title, context)
    name = theme.pen("sheet_pupil").fit(theme.name_of(context.page.pupil), body.width, 1, "names")
    rules = theme.pen("rules").fit(theme.say("progress_rules"), body.width, 2, "labels")
    for block in name, rules:
        items += block.place(body, "centre" if context.head else "left")
        body = body.inset(top=block.height)
    return items, body.inset(top=theme.em)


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


def _track(places: list[complex], step: float, theme: Theme) -> Drawing:
    color, weight = tint(theme.style.accent, _TRACK_TINT), _TRACK * step
    if theme.is_photocopied:
        color, weight = theme.ink, _LINE * step
    return Drawing(
        Lines.of([places]), stroke=color, weight=theme.line(weight), rounding=_BEND * step
    )


def _mark(number: int, at: complex, step: float, theme: Theme) -> list[Item]:
    """Stars for children, and rings for the rest."""
    weight, pen = theme.line(_LINE * step), theme.pen("progress_number")
    mark: Item = Disc(at, _RING * step, WHITE, theme.ink, weight)
    if characters_of(theme) or theme.style.heading == "sheet":
        outline = Lines.of_area(placed(rounded(star(5, 0.56), 0.09), at, _STAR * step))
        mark = Drawing(outline, stroke=theme.ink, weight=weight, fill=WHITE)
    size = min(_NUMBER * step, _NUMBER_WIDTH * step / pen.face.width(str(number), 1))
    return [
        mark,
        *Block((str(number),), replace(pen, size=max(size, theme.smallest_type))).centred(at),
    ]
