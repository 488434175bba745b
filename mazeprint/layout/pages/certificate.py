"""A certificate in a frame: whom it goes to, what for, a medal, and lines for a date and a name."""

from mazeprint.config.personal import filler
from mazeprint.layout.decor.forms import placed, polygon, rosette, rounded, star
from mazeprint.layout.decor.paints import paints_of
from mazeprint.layout.items import WHITE, Disc, Drawing, DrawnPage, Item
from mazeprint.layout.pages.context import PageContext
from mazeprint.layout.pages.display import character_row, characters_of, double_frame, lettered
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block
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
    theme, pupil = context.theme.for_display(context.content), context.page.pupil
    plate = context.stage.shrunk(_AROUND * context.stage.width if theme.decor else 2)

    def row(shares: tuple[float, float]) -> Box:
        return plate.inset_by_share(_SIDES, shares[0], _SIDES, 1 - shares[1])

    def words(style: str, text: str, shares: tuple[float, float]) -> list[Item]:
        return _within(text, style, row(shares), theme).beside(row(shares), "centre")

    items = [] if theme.decor and theme.decor.frame.border else double_frame(plate, theme)
    if characters_of(theme):
        items += lettered(theme.say("certificate"), row(_TITLE), theme)
    else:
        items += words("certificate_title", theme.say("certificate"), _TITLE)
    title = filler(pupil, set_apart)(context.book.titles.title)
    return DrawnPage(
        [
            *items,
            *words("certificate_words", theme.say("certificate_to"), _TO),
            *words("certificate_name", theme.name_of(pupil), _NAME),
            theme.rule(row(_NAME), row(_NAME).bottom, theme.ink, weight=1),
            *words("certificate_words", theme.say("certificate_for"), _FOR),
            *words(
                "certificate_book",
                "\n".join(filter(None, [title, context.book.volume_name])),
                _BOOK,
            ),
            *_medal(row(_MEDAL), theme),
            *_characters(row(_MEDAL), theme),
            *_lines_to_fill_in(row(_SIGNED), theme),
        ]
    )


def _within(text: str, style: str, box: Box, theme: Theme) -> Block:
    """On one line or two, and as small as that needs."""
    scale = 1.0
    while True:
        block = theme.pen(style, scale=scale).fit(text, box.width, 2, "labels")
        if block.height <= box.height or block.pen.size <= theme.smallest_type:
            return block
        scale *= _SHRINKS


def _medal(row: Box, theme: Theme) -> list[Item]:
    """In black ink, it is there to be coloured in."""
    paints, radius = paints_of(theme), _ROSETTE * min(row.height, row.width / 2)
    centre, weight = complex(row.centre.real, row.top + radius), theme.line(_MEDAL_LINE * radius)
    is_colored = theme.decor and theme.art_in_color
    ribbon, gold = (paints.band, paints.accent) if is_colored else (WHITE, WHITE)
    line = theme.ink if theme.decor else theme.style.accent
    tails = [placed(polygon(_RIBBON), centre, radius, s * _RIBBON_ANGLE) for s in (-1, 1)]
    seal = placed(rosette(), centre, radius)
    badge = placed(rounded(star(5, 0.48), 0.06), centre, _STAR * radius)
    return [
        *(Drawing(Lines.of_area(tail), stroke=line, weight=weight, fill=ribbon) for tail in tails),
        Drawing(Lines.of_area(seal), stroke=line, weight=weight, fill=gold),
        Disc(centre, _FACE * radius, WHITE, line, weight),
        Drawing(Lines.of_area(badge), stroke=line, weight=weight, fill=gold),
    ]


def _characters(row: Box, theme: Theme) -> list[Item]:
    sides = row.inset_by_share(right=1 - _CHARACTER), row.inset_by_share(left=1 - _CHARACTER)
    pairs = zip(characters_of(theme), sides, strict=False)
    return [item for name, side in pairs for item in character_row([name], side, theme)]


def _lines_to_fill_in(row: Box, theme: Theme) -> list[Item]:
    other = (1 + _BETWEEN_LINES) / 2
    halves, items = (row.inset_by_share(right=other), row.inset_by_share(left=other)), list[Item]()
    for label, half in zip(("date", "signed"), halves, strict=True):
        words = theme.pen("body").fit(theme.say(label).rstrip(": \xa0"), half.width, 1, "labels")
        items.append(theme.rule(half, half.bottom - words.height - 0.2 * theme.em, theme.ink))
        items += words.place(half.inset(top=half.height - words.height))
    return items
