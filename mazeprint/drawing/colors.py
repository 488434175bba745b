"""Mixes colours, and picks those that can be read on a ground."""

from colorsys import hls_to_rgb, rgb_to_hls

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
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


_DARKEST, _LIGHTEST = 0.79, 0.93  # The luminance that black gets, and that white would.
_OFF_WHITE, _WOOL = 0.72, 0.9  # A colour that stands for white is only lightened, to the second.
_STRONGEST = 0.55
_SHADE = 0.42  # Luminance.
_LEAST_CHROMA = 0.06  # Below this a colour is a grey, and has no hue to keep.
_MUTED, _NEARLY_BLACK = 0.16, 0.33  # A chroma, and a luminance.
_GREENS, _BLUES, _GREEN_SATURATION = (0.22, 0.5), (0.6, 0.8), 0.62
_BROWNS, _BRIGHT, _TAN = (0.015, 0.08), 0.75, (0.075, 0.66)
_GREY_HUE, _GREY_SATURATION = 0.62, 0.35  # A cool grey looks cleaner than a plain one.
_MUTED_SATURATION, _LEAST_SATURATION = 0.55, 0.8


def field_tint(color: Color) -> Color:
    """Keeps the hue, and which of two colours is the darker. Brown turns to tan, not mud."""
    wanted = _DARKEST + (_LIGHTEST - _DARKEST) * luminance(color) ** 2
    if luminance(color) >= wanted and min(color) >= 1 - _STRONGEST:
        return color
    hue, _, saturation = rgb_to_hls(*color)
    chroma = max(color) - min(color)
    if luminance(color) > _OFF_WHITE and chroma < _MUTED:
        return tint(color, min(1, (1 - _WOOL) / (1 - luminance(color))))
    if chroma < _LEAST_CHROMA:
        hue, saturation = _GREY_HUE, _GREY_SATURATION
    elif luminance(color) < _NEARLY_BLACK and _BLUES[0] < hue < _BLUES[1]:
        saturation = _GREY_SATURATION  # Artists draw black in a deep blue or purple.
    elif _BROWNS[0] < hue < _BROWNS[1] and max(color) < _BRIGHT:
        hue, saturation = _TAN  # In its own hue, it would be pink.
    elif _GREENS[0] < hue < _GREENS[1]:
        saturation = _GREEN_SATURATION  # Pure, it would be neon.
    else:
        saturation = max(saturation, _MUTED_SATURATION if chroma < _MUTED else _LEAST_SATURATION)
    # From half lightness up, a colour is the same as its purest form mixed with white.
    purest = hls_to_rgb(hue, 0.5, saturation)
    strength = min(_STRONGEST, (1 - wanted) / (1 - luminance(purest)))
    return tint(purest, strength)


def shade_of(color: Color) -> Color:
    """A darker colour of the same hue, for marks on this one."""
    hue, _, saturation = rgb_to_hls(*color)
    purest = hls_to_rgb(hue, 0.5, saturation)
    red, green, blue = (round(part * min(1, _SHADE / luminance(purest)), 3) for part in purest)
    return red, green, blue
