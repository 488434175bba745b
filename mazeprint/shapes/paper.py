"""Finds a figure on a background that is not one plain colour. Each way gives None if it fails."""

import numpy as np
from numpy.typing import NDArray

from mazeprint.shapes.line_drawings import NoOutline, enclosed
from mazeprint.shapes.tones import (
    LEAST_CONTRAST,
    Pixels,
    count_pieces,
    edge_of,
    extreme,
    is_sharp,
    is_simple,
    marks,
    unlike,
)
from mazeprint.shapes.trace import filled, trace, without_specks
from mazeprint.support.geometry import polygons_of

_PALE_CARD = 0.7  # In every channel.
_CARD = 0.85  # A card fills this share of its box...
_LEAST_CARD = 0.3  # ...and this share of the picture.
_CARD_RIM = 0.03  # Of the longer side. The rim is blank.
_LEAST_ON_A_CARD = 0.03  # Of its area.

_DIMMEST_PAPER = 0.55  # Where it is lit.
_DARKEST_SHADOW = 0.2
_DARKER_THAN_SHADOW = 0.36  # Of the paper's light.
_MOST_TINT = 0.3  # Between the channels of paper.
_MOSTLY_PAPER = 0.9  # Of a drawing's pixels.
_WIDEST_STROKE = 0.05  # Of the longer side.
_LEAST_DRAWING = 0.05  # Of the picture's area.
_STROKES_ON_EDGE, _SOLID_ON_EDGE = 0.04, 0.005  # At most, of the picture's edge.
_FEW_PIECES = 5


def on_a_card(colors: Pixels, is_figure: NDArray[np.bool_]) -> Pixels | None:
    """If what was found is only a white card or a sheet of paper, the figure that is on it."""
    if not is_figure.any() or np.median(colors[is_figure].min(axis=1)) <= _PALE_CARD:
        return None
    across, down = (_between_ends(is_figure, axis) for axis in (0, 1))
    card = across & down
    if (
        card.sum() < _CARD * card.any(axis=0).sum() * card.any(axis=1).sum()
        or card.mean() < _LEAST_CARD
    ):
        return None
    inner = extreme(card.astype(np.float32), _CARD_RIM, np.min, pad="constant") > 0
    rim = colors[card & ~inner]
    if not inner.any() or np.median(rim.min(axis=1)) <= _PALE_CARD:
        return None
    figure = unlike(np.where(inner[..., None], colors, paper := np.median(rim, axis=0)), paper)
    is_enough = is_simple(figure) and filled(trace(figure)).area > _LEAST_ON_A_CARD * card.sum()
    # What runs off the card is part of it, as an envelope's flap is.
    margin = inner & (extreme(inner.astype(np.float32), 0, np.min, pad="constant") == 0)
    return figure if is_enough and (figure[margin] > 0.5).mean() < _STROKES_ON_EDGE else None


def drawn_on_paper(colors: Pixels) -> Pixels | None:
    """Pen strokes on unevenly lit paper. They are narrow, and shadows are wide."""
    tones = colors.min(axis=2)
    paper = extreme(extreme(tones, _WIDEST_STROKE, np.max), _WIDEST_STROKE, np.min)
    is_paper = (paper > _DARKEST_SHADOW) & (np.ptp(colors, axis=2) < _MOST_TINT)
    if is_paper.mean() < _MOSTLY_PAPER or np.percentile(paper, 90) < _DIMMEST_PAPER:
        return None
    darkness = 1 - tones / np.maximum(paper, _DARKEST_SHADOW)
    strokes = marks(darkness - np.median(darkness))
    if not is_simple(strokes) or (edge_of(strokes) > 0.5).mean() > _STROKES_ON_EDGE:
        return None
    lines = without_specks(trace(strokes))
    try:
        largest = max((part.area for part in polygons_of(enclosed(lines))), default=0)
    except NoOutline:
        return None
    return strokes if largest > max(_LEAST_DRAWING * tones.size, 2 * lines.area) else None


def solid_on_paper(colors: Pixels) -> Pixels | None:
    """Whatever is darker than a shadow, or of another hue than the paper."""
    edge = edge_of(colors)
    paper = np.percentile(edge, 90, axis=0)
    if paper.min() < _DIMMEST_PAPER:
        return None
    light = (colors / paper).mean(axis=2)
    hue = np.abs(colors - light[..., None] * paper).max(axis=2)
    figure = np.maximum(_DARKER_THAN_SHADOW - light + 0.5, hue / LEAST_CONTRAST / 2).clip(0, 1)
    return figure if _stands_alone(colors, figure) else None


def on_a_gradient(colors: Pixels) -> Pixels | None:
    """Against the smooth background that best fits the edge."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in colors.shape[:2]), indexing="ij")
    terms = np.stack([np.ones_like(x), x, y, x * y, x * x - y * y], axis=-1)
    shading = terms @ np.linalg.lstsq(edge_of(terms), edge_of(colors), rcond=None)[0]
    figure = unlike(colors, shading)
    return figure if _stands_alone(colors, figure) else None


def _stands_alone(colors: Pixels, figure: Pixels) -> bool:
    """Large, clear of the edge, and with an outline that is sharp all round."""
    is_figure = figure > 0.5
    if (edge_of(figure) > 0.5).mean() >= _SOLID_ON_EDGE or is_figure.mean() <= _LEAST_DRAWING:
        return False
    return count_pieces(figure) <= _FEW_PIECES and is_sharp(colors, figure)


def _between_ends(mask: NDArray[np.bool_], axis: int) -> NDArray[np.bool_]:
    after_first = np.logical_or.accumulate(mask, axis)
    before_last = np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis)
    return np.asarray(after_first & before_last)
