"""Mixes colours, and picks those that can be read on a ground."""

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE

READABLE, READABLE_IF_LARGE = 4.5, 3.0  # WCAG 2's least ratios of contrast.
_WCAG_WEIGHTS = 0.2126, 0.7152, 0.0722
_STEP = 0.04


def mixed(color: Color, other: Color, share: float) -> Color:
    """With this share of the other."""
    red, green, blue = (round(a + share * (b - a), 3) for a, b in zip(color, other, strict=True))
    return red, green, blue


def contrast(first: Color, second: Color) -> float:
    """From 1 to 21, as WCAG 2 defines it."""
    darker, lighter = sorted([_relative_luminance(first), _relative_luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(ground: Color, *choices: Color, least: float = READABLE) -> Color:
    """The first choice that stands out enough, or else black or white."""
    surest = max(BLACK, WHITE, key=lambda color: contrast(color, ground))
    return next((color for color in choices if contrast(color, ground) >= least), surest)


def deepened_for(color: Color, ground: Color) -> Color:
    """Made darker until it can be read on this pale ground."""
    while contrast(color, ground) < READABLE and max(color) > _STEP:
        color = mixed(color, BLACK, _STEP)
    return color


def lightened_for(color: Color, ground: Color) -> Color:
    """Made paler until large letters of it show on this dark ground."""
    while contrast(color, ground) < READABLE_IF_LARGE and min(color) < 1 - _STEP:
        color = mixed(color, WHITE, _STEP)
    return color


def _relative_luminance(color: Color) -> float:
    """WCAG's measure of light; not `luminance`, which is the grey that a colour prints as."""
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color)
    return float(sum(share * part for share, part in zip(_WCAG_WEIGHTS, linear, strict=True)))


def tint(color: Color, strength: float) -> Color:
    """Mixed with white: 1 is the colour itself."""
    red, green, blue = (round(1 - strength * (1 - part), 3) for part in color)
    return red, green, blue
