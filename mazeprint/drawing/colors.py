"""Mixes colours: to be read on a background, or to be pale enough for a pencil to show."""

from colorsys import hls_to_rgb, rgb_to_hls

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.items import WHITE

_READABLE = 4.5  # WCAG 2's least ratio of contrast.
READABLE_IF_LARGE = 3.0  # The same, for large type.
_WCAG_WEIGHTS = 0.2126, 0.7152, 0.0722
_MIXING_STEP = 0.04
_STRONGEST_TINT = 0.55  # Of the pure colour.
# Luminances.
_DARKEST_TINT = 0.79  # What black becomes.
_LIGHTEST_TINT = 0.93  # What white would become.
_OFF_WHITE = 0.72  # A muted colour above this stands for white, and is only lightened...
_OFF_WHITE_TINT = 0.9  # ...to this.
_SHADE = 0.42
_NEARLY_BLACK = 0.33
# Chromas: how far apart a colour's channels lie.
_LEAST_CHROMA = 0.06  # Below this a colour is a grey, and has no hue to keep.
_MUTED = 0.16
# Hues and saturations, from 0 to 1.
_GREENS = 0.22, 0.5
_BLUES = 0.6, 0.8
_BROWNS = 0.015, 0.08
_BRIGHT = 0.75  # With a channel above this, such a hue is orange and not brown.
_TAN = 0.075, 0.66  # A hue and a saturation.
_GREY_HUE = 0.62  # A cool grey looks cleaner than a plain one.
_GREY_SATURATION = 0.35
_GREEN_SATURATION = 0.62
_MUTED_SATURATION = 0.55
_LEAST_SATURATION = 0.8


def blend(color: Color, other: Color, share: float) -> Color:
    red, green, blue = (round(a + share * (b - a), 3) for a, b in zip(color, other, strict=True))
    return red, green, blue


def tint(color: Color, strength: float) -> Color:
    """Return the colour mixed with white. A strength of 1 gives the colour, and 0 white."""
    red, green, blue = (round(1 - strength * (1 - part), 3) for part in color)
    return red, green, blue


def grey(strength: float) -> Color:
    """Return this share of black."""
    return tint((0.0, 0.0, 0.0), strength)


def contrast(first: Color, second: Color) -> float:
    """Return the ratio of contrast between two colours, from 1 to 21, as WCAG 2 defines it."""
    darker, lighter = sorted([_relative_luminance(first), _relative_luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(background: Color, *choices: Color, least: float = _READABLE) -> Color:
    """Return the first choice that stands out on the background, or else black or white."""
    surest = max(BLACK, WHITE, key=lambda color: contrast(color, background))
    return next((color for color in choices if contrast(color, background) >= least), surest)


def dark_enough_on(color: Color, background: Color) -> Color:
    while contrast(color, background) < _READABLE and max(color) > _MIXING_STEP:
        color = blend(color, BLACK, _MIXING_STEP)
    return color


def lightened_for(color: Color, background: Color) -> Color:
    """Lighten the colour until large letters of it show on this dark background."""
    while contrast(color, background) < READABLE_IF_LARGE and min(color) < 1 - _MIXING_STEP:
        color = blend(color, WHITE, _MIXING_STEP)
    return color


def _relative_luminance(color: Color) -> float:
    """Return WCAG's measure of a colour's light. `luminance` is the grey that it prints as."""
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color)
    return float(sum(share * part for share, part in zip(_WCAG_WEIGHTS, linear, strict=True)))


def field_tint(color: Color) -> Color:
    """Return a tint of a picture's colour that is pale enough for a pencil to show on it. It keeps
    the hue, and which of two colours is the darker."""
    wanted = _DARKEST_TINT + (_LIGHTEST_TINT - _DARKEST_TINT) * luminance(color) ** 2
    if luminance(color) >= wanted and min(color) >= 1 - _STRONGEST_TINT:
        return color
    hue, _, saturation = rgb_to_hls(*color)
    chroma = max(color) - min(color)
    if luminance(color) > _OFF_WHITE and chroma < _MUTED:
        return tint(color, min(1, (1 - _OFF_WHITE_TINT) / (1 - luminance(color))))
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
    strength = min(_STRONGEST_TINT, (1 - wanted) / (1 - luminance(purest)))
    return tint(purest, strength)


def dark_shade_of(color: Color) -> Color:
    hue, _, saturation = rgb_to_hls(*color)
    purest = hls_to_rgb(hue, 0.5, saturation)
    red, green, blue = (round(part * min(1, _SHADE / luminance(purest)), 3) for part in purest)
    return red, green, blue
