"""What a title page and the like are adorned with: lettering, characters and a frame."""

from collections.abc import Sequence

from mazeprint.drawing.items import WHITE, Drawing, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in
from mazeprint.pages.theme.lettering import outlined, poster_lines
from mazeprint.pages.theme.paints import paints_of
from mazeprint.support.geometry import Box, Lines

_LARGEST = 0.24  # Type, as a share of the width.
_CHARACTER_FILL = 0.82  # Of its share of a row.
_FRAMES = (0, 3), (7, 1)  # Each one's inset and weight, in points.
_ROUNDING = 22  # Points.


def characters_of(look: Look) -> tuple[str, ...]:
    """A theme that has some is a playful one."""
    return look.theme.cover.characters if look.theme else ()


def lettered(text: str, box: Box, look: Look) -> list[Item]:
    """Bright letters in an outline; in black ink, white ones to colour in."""
    paints, lines = paints_of(look), poster_lines(text, box, look, largest=box.width * _LARGEST)
    return outlined(lines, (WHITE,) if paints.outline else paints.bright, paints.dark)


def character_row(names: Sequence[str], row: Box, look: Look) -> list[Item]:
    step, items = row.width / len(names), list[Item]()
    side = min(row.height, _CHARACTER_FILL * step)
    for n, name in enumerate(names):
        centre = complex(row.left + (n + 0.5) * step, row.centre.imag)
        items += picture_in(Box.around(centre, side, side), name, look)
    return items


def double_frame(plate: Box, look: Look) -> list[Item]:
    return [
        Drawing(
            Lines.of_area(plate.shrunk(inset).polygon()),
            stroke=look.style.accent,
            weight=look.line(weight),
            fill=WHITE if look.theme else None,
            rounding=_ROUNDING - inset,
        )
        for inset, weight in _FRAMES
    ]
