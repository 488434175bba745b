"""The paints of terraces by their roles, in grey and in pure black and white."""

from enum import IntEnum, auto

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.items import WHITE


class Paint(IntEnum):
    """What a colour is for. Each look has its own colour for each. An integer is quick to hash."""

    TOP = auto()
    RISER = auto()
    INK = auto()
    PALE = auto()  # This and the next three are a wall's tones, from the lightest.
    LIT = auto()
    SHADE = auto()
    DEEP = auto()
    OPENING = auto()
    GLOW = auto()
    ACCENT = auto()
    ACCENT_SHADE = auto()
    LEAF = auto()
    LEAF_SHADE = auto()
    GROUND = auto()
    ROCK = auto()
    ROCK_SHADE = auto()


Palette = dict[Paint, Color]

_LIGHTNESS = {
    Paint.TOP: 1.0,
    Paint.RISER: 0.8,
    Paint.INK: 0.0,
    Paint.PALE: 0.84,
    Paint.LIT: 0.66,
    Paint.SHADE: 0.47,
    Paint.DEEP: 0.33,
    Paint.OPENING: 0.16,
    Paint.GLOW: 1.0,
    Paint.ACCENT: 0.38,
    Paint.ACCENT_SHADE: 0.26,
    Paint.LEAF: 0.6,
    Paint.LEAF_SHADE: 0.42,
    Paint.GROUND: 0.82,
    Paint.ROCK: 0.68,
    Paint.ROCK_SHADE: 0.5,
}
_SOLID = Paint.INK, Paint.OPENING, Paint.ACCENT_SHADE, Paint.LEAF_SHADE, Paint.ROCK_SHADE

GREYS: Palette = {paint: (share, share, share) for paint, share in _LIGHTNESS.items()}
BLACK_AND_WHITE: Palette = {paint: BLACK if paint in _SOLID else WHITE for paint in Paint}


def palette(**colors: str) -> Palette:
    """Return a palette from six hexadecimal digits for each paint, under its name."""
    parts = {paint: bytes.fromhex(colors[paint.name.lower()]) for paint in Paint}
    return {paint: (r / 255, g / 255, b / 255) for paint, (r, g, b) in parts.items()}
