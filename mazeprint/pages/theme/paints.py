"""A theme's palette as the colours of a page's parts: in colour, in black, or for a photocopier."""

from dataclasses import dataclass

from mazeprint.config.design import BLACK
from mazeprint.config.theme import Palette
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import READABLE_IF_LARGE, blend, readable_on, tint
from mazeprint.drawing.items import WHITE
from mazeprint.drawing.look import Look
from mazeprint.pages.theme.forms import Layer

_NIGHT = 0.24  # The luminance below which a band stays dark in black ink.
_ECHO = 0.45  # A tint of the body's colour.
_SHADE = 0.2  # The share of the dark colour in it.
_NIGHT_GREY = tint(BLACK, 0.86)
_DAY_GREY = tint(BLACK, 0.13)
_GROUND_GREY = tint(BLACK, 0.1)
_MIDDLE_GREY = tint(BLACK, 0.4)


@dataclass(frozen=True)
class Paints:
    """The colours in which a theme's parts are printed."""

    band: Color
    ground: Color
    dark: Color
    accent: Color
    bright: tuple[Color, ...]
    outline: Color | None = None  # In black ink, a line does the work of a colour.
    is_line_art: bool = False

    def of(self, layer: Layer, body: Color) -> Color:
        """Return the colour of a layer, in an edge or border whose main colour is `body`."""
        if self.is_line_art:
            return WHITE
        return {
            "body": body,
            "echo": WHITE if self.outline else tint(body, _ECHO),
            "shade": blend(body, self.dark, _SHADE),
            "light": WHITE,
            "dark": self.dark,
            "accent": self.accent,
            "bright": self.bright[layer.turn % len(self.bright)],
        }[layer.paint]

    def on(self, ground: Color, *, is_large: bool = False) -> Color:
        """Return a colour for type on this ground: white if that can be read, else a dark one."""
        if is_large:
            return readable_on(ground, WHITE, self.dark, least=READABLE_IF_LARGE)
        return readable_on(ground, WHITE, self.dark)


def paints_of(look: Look) -> Paints:
    """Return the theme's colours as they print: in colour, in greys, or as line art."""
    palette = look.theme.palette if look.theme else Palette.model_construct()
    if look.art_in_color:
        bright = palette.bright or (palette.accent,)
        return Paints(palette.main, palette.ground, palette.dark, palette.accent, bright)
    if look.is_photocopied:
        return Paints(WHITE, WHITE, BLACK, WHITE, (WHITE,), BLACK, is_line_art=True)
    band = _NIGHT_GREY if luminance(palette.main) < _NIGHT else _DAY_GREY
    return Paints(band, _GROUND_GREY, BLACK, _MIDDLE_GREY, (WHITE, _MIDDLE_GREY), BLACK)
