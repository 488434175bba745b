"""How a picture's colours print: as tints on which a pencil shows, or as ink and paper."""

from colorsys import hls_to_rgb, rgb_to_hls

from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import tint
from mazeprint.shapes.art.fields import DARK

_DARKEST, _LIGHTEST = 0.79, 0.93  # The luminance that black gets, and that white would.
_OFF_WHITE, _WOOL = 0.72, 0.9  # A colour that stands for white is only lightened, to the second.
_STRONGEST = 0.55
_SHADE = 0.42  # Luminance.
_VIVID, _ALMOST_INK = 0.55, 0.245  # A channel, and a luminance.
_SMALL_BLOT, _LARGEST_BLOT = 0.018, 0.11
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


def is_blot(color: Color, share: float, *, is_disc: bool = False) -> bool:
    """Whether line art fills a detail that takes this share of the picture's box. An eye, which is
    small or a disc, is filled if it is dark, and a tyre if it is nearly black. The rest is left for
    a child to colour."""
    if max(color) > _VIVID or share > _LARGEST_BLOT:
        return False
    return luminance(color) < (DARK if share < _SMALL_BLOT or is_disc else _ALMOST_INK)
