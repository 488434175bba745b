"""Colours and pictures in the form that a printer takes."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from mazeprint.config.book import Book
from mazeprint.config.values import Color, luminance

_INK_MARGIN = 0.005  # So that rounding cannot take a colour over the limit.


@dataclass(frozen=True)
class Inks:
    color: bool = True
    total_ink: float | None = None  # If given, colours are CMYK and add up to no more than this.
    faintest: float = 0.0

    @classmethod
    def of(cls, book: Book) -> "Inks":
        return cls(book.in_color, book.printer.total_ink, book.printer.grey)

    def mix(self, color: Color) -> tuple[float, ...]:
        """One part for grey, three for RGB, four for CMYK.

        Greys go in as greys: a printer would mix RGB black from four inks.
        """
        if not self.color or len(set(color)) == 1:
            grey = round(luminance(color), 3)
            return (grey if grey == 1 else min(grey, 1 - self.faintest),)
        return tuple(self._cmyk(np.array(color)).tolist()) if self.total_ink else color

    def flatten(self, image: Image.Image, paper: Color) -> Image.Image:
        under = Image.new("RGBA", image.size, tuple(round(255 * part) for part in paper))
        flat = Image.alpha_composite(under, image).convert("RGB" if self.color else "L")
        if not (self.color and self.total_ink):
            return flat
        inks = self._cmyk(np.asarray(flat, dtype=np.float32) / 255)
        return Image.frombytes("CMYK", flat.size, (inks * 255).astype(np.uint8).tobytes())

    def _cmyk(self, rgb: np.ndarray) -> np.ndarray:
        """By the plain formula, with no colour profile."""
        assert self.total_ink
        light = rgb.max(axis=-1, keepdims=True)
        colors, black = (light - rgb) / np.maximum(light, 1e-6), 1 - light
        used = np.maximum(colors.sum(axis=-1, keepdims=True), 1e-6)
        colors *= np.clip((self.total_ink - _INK_MARGIN - black) / used, 0, 1)
        return np.concatenate([colors, black], axis=-1)
