"""Colours and pictures in the form that a printer takes."""

from dataclasses import dataclass
from functools import cache, lru_cache
from operator import mul

import numpy as np
from PIL import Image, ImageCms

from mazeprint.config.values import USUAL_GREYS, Color
from mazeprint.support.files import bundled
from mazeprint.user_pdfs.page import Weights

PRESS_PROFILE = bundled("profiles", "FOGRA39L_coated.icc")
_INK_MARGIN = 0.005  # So that rounding cannot take a colour over the limit.
ROWS_AT_ONCE = 256  # Of a picture, to spare memory.


@dataclass(frozen=True)
class Inks:
    """What a printer can print: colour or grey, how much ink in all, and how pale a grey."""

    color: bool = True
    total_ink: float | None = None  # If given, colours are CMYK and add up to no more than this.
    faintest: float = 0.0  # The least share of black in any grey but white.
    greys: Weights = USUAL_GREYS

    def mix(self, color: Color) -> tuple[float, ...]:
        """Return a colour as it is printed: one part for grey, three for RGB, or four for CMYK."""
        if not self.color or len(set(color)) == 1:  # A printer would mix RGB black from four inks.
            grey = round(sum(map(mul, self.greys, color)), 3)
            return (grey if grey == 1 else min(grey, 1 - self.faintest),)
        return _as_cmyk(color, self.total_ink) if self.total_ink else color

    def remix(self, parts: tuple[float, ...]) -> tuple[float, ...]:
        """Return a grey, RGB or CMYK colour as it is printed. A colour book keeps CMYK as it is."""
        if len(parts) == 4:
            if self.color and any(parts[:3]):
                return parts
            parts = tuple((1 - part) * (1 - parts[3]) for part in parts[:3])
        red, green, blue = parts * 3 if len(parts) == 1 else parts
        return tuple(round(part, 3) for part in self.mix((red, green, blue)))

    def flatten(self, image: Image.Image, paper: Color) -> Image.Image:
        """Lay a transparent picture on the paper's colour, and convert it to these inks."""
        if image.getchannel("A").getextrema() == (255, 255):
            return self.convert(image)
        under = Image.new("RGBA", image.size, _as_8_bit_color(paper))
        return self.convert(Image.alpha_composite(under, image))

    def convert(self, image: Image.Image) -> Image.Image:
        """Convert an opaque picture to these inks: grey, RGB or CMYK."""
        if not self.color and self.greys == USUAL_GREYS:
            return image.convert("L")
        rgb = image.convert("RGB")
        if not self.color:
            return rgb.convert("L", (*self.greys, 0))
        return _as_ink_limited_cmyk(rgb, self.total_ink) if self.total_ink else rgb


def _as_8_bit_color(color: Color) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in color)


@lru_cache(maxsize=1024)
def _as_cmyk(color: Color, total_ink: float) -> tuple[float, ...]:
    pixel = _as_ink_limited_cmyk(Image.new("RGB", (1, 1), _as_8_bit_color(color)), total_ink)
    return tuple(part / 255 for part in pixel.tobytes())


def _as_ink_limited_cmyk(rgb: Image.Image, total_ink: float) -> Image.Image:
    inks = np.array(_srgb_to_press_transform().apply(rgb))
    for top in range(0, len(inks), ROWS_AT_ONCE):
        rows = inks[top : top + ROWS_AT_ONCE]
        is_heavy = rows.sum(axis=-1) > 255 * (total_ink - _INK_MARGIN)
        rows[is_heavy] = 255 * _lighter(rows[is_heavy] / 255, total_ink - _INK_MARGIN)
    return Image.frombytes("CMYK", rgb.size, inks.tobytes())


def _lighter(inks: np.ndarray, most: float) -> np.ndarray:
    """Bring CMYK pixels down to `most` ink, which the profile exceeds. Black replaces the grey that
    the other three make together, and what is still too much comes off them evenly."""
    colors, black = inks[:, :3], inks[:, 3:]
    excess = inks.sum(axis=1, keepdims=True) - most
    grey = np.minimum(excess / (2 + black), colors.min(axis=1, keepdims=True))
    colors, black = colors - grey, black + grey * (1 - black)
    used = np.maximum(colors.sum(axis=1, keepdims=True), 1e-6)
    return np.hstack([colors * np.clip((most - black) / used, 0, 1), black])


@cache
def _srgb_to_press_transform() -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        str(PRESS_PROFILE),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
