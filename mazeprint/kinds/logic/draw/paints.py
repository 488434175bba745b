"""The colours of a logic maze: in colour, in greys, and in pure black and white."""

from typing import NamedTuple, Self

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import dark_shade_of, tint
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.look import Look

_PALEST_INK = 0.4  # Luminance. A paler one is darkened, to be seen against the ground.
_LAWN = (0.8, 0.91, 0.68)
_LEAVES = (0.42, 0.72, 0.38)
_ASPHALT = (0.87, 0.88, 0.9)
_GOLD = (1.0, 0.83, 0.25)
_ROOFS = (0.91, 0.45, 0.36), (0.4, 0.62, 0.84), (0.96, 0.7, 0.3)
_SIGNS = (0.9, 0.24, 0.25), (1.0, 0.8, 0.15), (0.2, 0.52, 0.88)
_PALE_GOLD = 0.16  # The strength of a tint, as are the next two.
_THEMES_GOLD = 0.8
_SIGNS_IN_A_KEY = 0.4


def grey(strength: float) -> Color:
    return tint(BLACK, strength)


class Paints(NamedTuple):
    """What each part of a logic maze is drawn in."""

    ink: Color
    ground: Color = WHITE  # Between streets and paths.
    street: Color = WHITE
    dashes: Color = BLACK  # Along a street's middle.
    square: Color = WHITE  # Every other one of `jumps`.
    ends: Color = WHITE  # Its first square and its last.
    leaves: Color = WHITE
    roofs: tuple[Color, ...] = (WHITE,)
    signs: tuple[Color, ...] = (BLACK, WHITE, WHITE)  # For the circle, triangle and square.

    @classmethod
    def of_a_puzzle(cls, look: Look, ink: Color | None = None) -> Self:
        """Return the paints for a puzzle's own page, or with this ink for a cover."""
        ink = ink or look.style.color
        ink = dark_shade_of(ink) if luminance(ink) > _PALEST_INK else ink
        if look.is_photocopied:
            return cls(ink)
        if not look.art_in_color:
            roofs, signs = (grey(0.45), grey(0.25)), (BLACK, WHITE, grey(0.4))
            return cls(
                ink, grey(0.13), WHITE, grey(0.4), grey(0.07), grey(0.2), grey(0.3), roofs, signs
            )
        gold = tint(look.theme.palette.accent, _THEMES_GOLD) if look.theme else _GOLD
        pale = tint(gold, _PALE_GOLD)
        return cls(ink, _LAWN, _ASPHALT, WHITE, pale, gold, _LEAVES, _ROOFS, _SIGNS)

    @classmethod
    def of_a_key(cls, look: Look, ink: Color) -> Self:
        """Return pale paints, among which a solution stands out."""
        if look.is_photocopied:
            return cls(ink, signs=(WHITE, WHITE, WHITE))
        signs = tuple(tint(color, _SIGNS_IN_A_KEY) for color in cls.of_a_puzzle(look).signs)
        return cls(ink, grey(0.09), signs=signs)
