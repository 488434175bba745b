"""Takes the colour out of small type, for a press whose four inks may shift and blur it."""

from dataclasses import replace

import numpy as np

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import contrast
from mazeprint.drawing.items import WHITE, Disc, Drawing, DrawnPage, Item, TextLine

_LEAST_FOR_WHITE = 2  # A ratio of contrast with the ground.
_DECIMALS = 2  # Of a size. A PDF rounds it, so one a hair over the limit counts as on it.


def with_black_type(page: DrawnPage, largest: float) -> DrawnPage:
    """Return the page with its coloured type up to this size in black, or white on a dark ground.

    Type that was paler than its ground turns white, so none loses contrast.
    """
    if not (largest and page.in_color):
        return page
    items: list[Item] = []
    for item in page.items:
        if isinstance(item, TextLine) and _is_small_and_colored(item, largest):
            ground = _color_at(_middle_of(item), [*page.background, *page.scenery, *items])
            is_paler = contrast(item.color, BLACK) > contrast(ground, BLACK)
            # On nearly white paper a yellow may be the paler, and white would vanish.
            shows_in_white = contrast(WHITE, ground) >= _LEAST_FOR_WHITE
            item = replace(item, color=WHITE if is_paler and shows_in_white else BLACK)
        items.append(item)
    return replace(page, items=items)


def _is_small_and_colored(line: TextLine, largest: float) -> bool:
    return round(line.size, _DECIMALS) <= largest and len(set(line.color)) > 1


def _middle_of(line: TextLine) -> complex:
    half = complex(line.face.width(line.text, 1), -line.face.metrics.cap_height) * line.size / 2
    return line.at + (half * 1j if line.turned else half)


def _color_at(point: complex, items: list[Item]) -> Color:
    """Return the topmost fill at this point, or the paper's white."""
    for item in reversed(items):
        if isinstance(item, Disc) and item.fill and abs(point - item.centre) <= item.radius:
            return item.fill
        if isinstance(item, Drawing) and item.fill and _covers(item, point):
            return item.fill
    return WHITE


def _covers(drawing: Drawing, point: complex) -> bool:
    """Whether an odd number of its rings go round the point, since one in another is a hole."""
    own = (point - drawing.frame.origin) / drawing.frame.scale
    around = (ring - own for ring in drawing.lines)
    turns = (np.angle(np.roll(ring, -1) * ring.conj()).sum() for ring in around)
    return sum(bool(abs(turn) > np.pi) for turn in turns) % 2 == 1
