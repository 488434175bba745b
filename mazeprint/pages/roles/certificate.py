"""A certificate in a frame: whom it goes to, what for, a medal, and lines for a date and a name."""

from mazeprint.config.pupil import filler
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.roles.display import character_row, characters_of, double_frame, lettered
from mazeprint.pages.theme.forms import placed, polygon, rosette, rounded, star
from mazeprint.pages.theme.paints import paints_of
from mazeprint.support.direction import set_apart
from mazeprint.support.geometry import Box, Lines

# Where each row starts and ends, as shares of the plate's height.
_TITLE, _TO, _NAME, _FOR, _BOOK = (
    (0.06, 0.2),
    (0.23, 0.28),
    (0.29, 0.39),
    (0.41, 0.48),
    (0.475, 0.575),
)
_MEDAL, _SIGNED = (0.595, 0.825), (0.87, 0.94)
_SIDES, _AROUND, _BETWEEN_LINES = 0.09, 0.025, 0.08  # Of the width.
_CHARACTER = 0.3  # Of a row's width.
_ROSETTE = 0.36  # Its radius, of the medal's height. The rest are in such radii.
_RIBBON = [-0.3, 0.3, 0.3 + 1.8j, 1.55j, -0.3 + 1.8j]
_RIBBON_ANGLE, _FACE, _STAR, _MEDAL_LINE = 20, 0.72, 0.58, 0.03
_SHRINKS = 0.92


def draw(context: PageContext) -> DrawnPage:
    look, pupil = context.look.for_display(context.content), context.page.pupil
    plate = context.stage.shrunk(_AROUND * context.stage.width if look.theme else 2)

    def row(shares: tuple[float, float]) -> Box:
        return plate.inset_by_share(_SIDES, shares[0], _SIDES, 1 - shares[1])

    def words(style: str, text: str, shares: tuple[float, float]) -> list[Item]:
        return _within(text, style, row(shares), look).beside(row(shares), "centre")

    items = [] if look.theme and look.theme.frame.border else double_frame(plate, look)
    if characters_of(look):
        items += lettered(look.say("certificate"), row(_TITLE), look)
    else:
        items += words("certificate_title", look.say("certificate"), _TITLE)
    title = filler(pupil, set_apart)(context.book.titles.title)
    return DrawnPage(
        [
            *items,
            *words("certificate_words", look.say("certificate_to"), _TO),
            *words("certificate_name", look.name_of(pupil), _NAME),
            look.rule(row(_NAME), row(_NAME).bottom, look.ink, weight=1),
            *words("certificate_words", look.say("certificate_for"), _FOR),
            *words(
                "certificate_book",
                "\n".join(filter(None, [title, context.book.volume_name])),
                _BOOK,
            ),
            *_medal(row(_MEDAL), look),
            *_characters(row(_MEDAL), look),
            *_lines_to_fill_in(row(_SIGNED), look),
        ]
    )


def _within(text: str, style: str, box: Box, look: Look) -> Block:
    """On one line or two, and as small as that needs."""
    scale = 1.0
    while True:
        block = look.pen(style, scale=scale).fit(text, box.width, 2, "labels")
        if block.height <= box.height or block.pen.size <= look.smallest_type:
            return block
        scale *= _SHRINKS


def _medal(row: Box, look: Look) -> list[Item]:
    """In black ink, it is there to be coloured in."""
    paints, radius = paints_of(look), _ROSETTE * min(row.height, row.width / 2)
    centre, weight = complex(row.centre.real, row.top + radius), look.line(_MEDAL_LINE * radius)
    is_colored = look.theme and look.art_in_color
    ribbon, gold = (paints.band, paints.accent) if is_colored else (WHITE, WHITE)
    line = look.ink if look.theme else look.style.accent
    tails = [placed(polygon(_RIBBON), centre, radius, s * _RIBBON_ANGLE) for s in (-1, 1)]
    seal = placed(rosette(), centre, radius)
    badge = placed(rounded(star(5, 0.48), 0.06), centre, _STAR * radius)
    return [
        *(Drawing(Lines.of_area(tail), stroke=line, weight=weight, fill=ribbon) for tail in tails),
        Drawing(Lines.of_area(seal), stroke=line, weight=weight, fill=gold),
        Disc(centre, _FACE * radius, WHITE, line, weight),
        Drawing(Lines.of_area(badge), stroke=line, weight=weight, fill=gold),
    ]


def _characters(row: Box, look: Look) -> list[Item]:
    sides = row.inset_by_share(right=1 - _CHARACTER), row.inset_by_share(left=1 - _CHARACTER)
    pairs = zip(characters_of(look), sides, strict=False)
    return [item for name, side in pairs for item in character_row([name], side, look)]


def _lines_to_fill_in(row: Box, look: Look) -> list[Item]:
    other = (1 + _BETWEEN_LINES) / 2
    halves, items = (row.inset_by_share(right=other), row.inset_by_share(left=other)), list[Item]()
    for label, half in zip(("date", "signed"), halves, strict=True):
        words = look.pen("body").fit(look.say(label).rstrip(": \xa0"), half.width, 1, "labels")
        items.append(look.rule(half, half.bottom - words.height - 0.2 * look.em, look.ink))
        items += words.place(half.inset(top=half.height - words.height))
    return items
