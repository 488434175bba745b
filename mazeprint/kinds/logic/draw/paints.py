"""The colours of a logic maze: in colour, in greys, and in pure black and white."""

from typing import NamedTuple, Self

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import blend, dark_shade_of, grey, tint
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.look import Look

_PALEST_INK = 0.4  # Luminance. A paler one is darkened, to be seen against the ground.
_PALEST_GARDEN = 0.92  # Luminance. White paths would be lost in a paler one.
_GRASS = 0.35  # The share of ink in a theme's.
_TRAIL = (0.89, 0.85, 0.76)
_LAWN = (0.75, 0.89, 0.61)
_LEAVES = (0.36, 0.67, 0.33)
_ASPHALT = (0.87, 0.88, 0.9)
_GOLD = (1.0, 0.83, 0.25)
_ROOFS = (0.91, 0.45, 0.36), (0.4, 0.62, 0.84), (0.96, 0.7, 0.3)
_SIGNS = (0.9, 0.24, 0.25), (1.0, 0.8, 0.15), (0.2, 0.52, 0.88)
_PALE_GOLD = 0.16  # The strength of a tint, as are the next two.
_THEMES_GOLD = 0.8
_SIGNS_IN_A_KEY = 0.4


class Paints(NamedTuple):
    """What each part of a logic maze is drawn in."""

    ink: Color
    ground: Color = WHITE  # Between streets.
    garden: Color = WHITE  # Between paths.
    grass: Color = BLACK
    trail: Color = BLACK  # Along a path's middle.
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
            return cls(
                ink,
                ground=grey(0.13),
                garden=grey(0.2),
                grass=grey(0.5),
                trail=grey(0.2),
                dashes=grey(0.4),
                square=grey(0.07),
                ends=grey(0.2),
                leaves=grey(0.3),
                roofs=(grey(0.45), grey(0.25)),
                signs=(BLACK, WHITE, grey(0.45)),
            )
        gold, garden = _GOLD, _LAWN
        if look.theme:
            palette = look.theme.palette
            gold = tint(palette.accent, _THEMES_GOLD)
            garden = palette.ground if luminance(palette.ground) < _PALEST_GARDEN else _LAWN
        return cls(
            ink,
            ground=garden,
            garden=garden,
            grass=_LEAVES if garden == _LAWN else blend(garden, ink, _GRASS),
            trail=_TRAIL,
            street=_ASPHALT,
            dashes=WHITE,
            square=tint(gold, _PALE_GOLD),
            ends=gold,
            leaves=_LEAVES,
            roofs=_ROOFS,
            signs=_SIGNS,
        )

    @classmethod
    def of_a_key(cls, look: Look, ink: Color) -> Self:
        """Return pale paints, among which a solution stands out."""
        if look.is_photocopied:
            return cls(ink, signs=(WHITE, WHITE, WHITE))
        signs = tuple(tint(color, _SIGNS_IN_A_KEY) for color in cls.of_a_puzzle(look).signs)
        return cls(ink, grey(0.09), signs=signs)
