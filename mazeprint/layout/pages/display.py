"""What a title page and the like are adorned with: lettering, characters and a frame."""

from collections.abc import Sequence

from mazeprint.layout.decor.lettering import outlined, poster_lines
from mazeprint.layout.decor.paints import paints_of
from mazeprint.layout.items import WHITE, Drawing, Item
from mazeprint.layout.maze.pictures import picture_in
from mazeprint.layout.theme import Theme
from mazeprint.support.geometry import Box, Lines

_LARGEST = 0.24  # Type, as a share of the width.
_CHARACTER_FILL = 0.82  # Of its share of a row.
_FRAMES = (0, 3), (7, 1)  # Each one's inset and weight, in points.
_ROUNDING = 22  # Points.


def characters_of(theme: Theme) -> tuple[str, ...]:
    """A theme that has some is a playful one."""
    return theme.decor.cover.characters if theme.decor else ()


def lettered(text: str, box: Box, theme: Theme) -> list[Item]:
    """Bright letters in an outline; in black ink, white ones to colour in."""
    paints, lines = paints_of(theme), poster_lines(text, box, theme, largest=box.width * _LARGEST)
    return outlined(lines, (WHITE,) if paints.outline else paints.bright, paints.dark)


def character_row(names: Sequence[str], row: Box, theme: Theme) -> list[Item]:
    step, items = row.width / len(names), list[Item]()
    side = min(row.height, _CHARACTER_FILL * step)
    for n, name in enumerate(names):
        centre = complex(row.left + (n + 0.5) * step, row.centre.imag)
        items += picture_in(Box.around(centre, side, side), name, theme)
    return items


def double_frame(plate: Box, theme: Theme) -> list[Item]:
    return [
        Drawing(
            Lines.of_area(plate.shrunk(inset).polygon()),
            stroke=theme.style.accent,
            weight=theme.line(weight),
            fill=WHITE if theme.decor else None,
            rounding=_ROUNDING - inset,
        )
        for inset, weight in _FRAMES
    ]
