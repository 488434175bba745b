"""Tells a picture's figure from its background."""

import math
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazeprint.shapes.line_drawings import NoOutline, enclosed
from mazeprint.shapes.trace import filled, trace, without_specks
from mazeprint.support.geometry import polygons_of

Pixels = NDArray[np.floating]  # Rows and columns, perhaps with channels, from 0 to 1.

_LEAST_CONTRAST = 0.1
_PALER_MARKS = 30  # A percentile of contrast.
_CUT_OUT = 0.02  # With this share transparent, the figure is whatever is not.
_PAPER_WHITE, _PURE_WHITE = 0.85, 0.96  # In every channel.
_MOST_EDGES = 30_000  # Pixels along the rows.
# Shares of the picture's edge.
_PLAIN, _MOSTLY_PLAIN, _MUCH, _SOME = 0.995, 0.85, 0.25, 0.04
_NEAR = 8  # Pixels from the edge.
# A card fills this share of its box. Its rim is this share of its side; its figure, of its area.
_CARD, _CARD_RIM, _LEAST_ON_A_CARD = 0.85, 0.03, 0.03
_LEAST_CARD = 0.3  # Of the picture.
_MAIN_COLORS, _FLAT = 8, 0.9  # In flat art, so few colours make up this share.
_WIDEST_STROKE = 0.05  # Of the longer side.
_DIMMEST_PAPER, _PALE_CARD, _DARKER_THAN_SHADOW = 0.55, 0.7, 0.36
_DARKEST_SHADOW, _MOST_TINT, _MOSTLY_PAPER = 0.2, 0.3, 0.9
_LEAST_DRAWING = 0.05  # Of the picture's area.
_ACROSS_AN_EDGE, _MOST_FADING = 3, 0.15  # Pixels each way; and a share of the outline.
_FEW_PIECES, _MOST_PIECES = 5, 80
_NO_OUTLINE = (
    "has no clear shape: no outline was found. Use a bold shape or a closed line drawing on a "
    "plain background, or cut the subject out first."
)


def figure_in(pixels: Pixels) -> Pixels:
    """0 on the background, and over a half on the figure. Raises NoOutline."""
    colors, alpha = pixels[..., :3], pixels[..., 3]
    is_clear = alpha < 0.5
    if is_clear.mean() > _CUT_OUT:
        figure = alpha / max(float(alpha.max()), _LEAST_CONTRAST)
    else:
        colors = np.where(is_clear[..., None], np.median(_edge(colors, ~is_clear), axis=0), colors)
        figure = _in_opaque(colors)
    on_card = _on_a_card(colors, figure > 0.5)
    figure = figure if on_card is None else on_card
    if _pieces(figure) > _MOST_PIECES:
        raise NoOutline(_NO_OUTLINE)
    return figure


def _in_opaque(colors: Pixels) -> Pixels:
    """Tries each kind of background, from the plainest."""
    edge = _edge(colors)
    near = np.r_[0:3, -3:0] if min(colors.shape[:2]) >= 3 else np.r_[0]
    corners = np.median(colors[np.ix_(near, near)].reshape(-1, 3), axis=0)
    plain, figure = _share_like(edge, corners), _unlike(colors, corners)
    if plain >= _PLAIN and _is_sharp(colors, figure):
        return figure
    cropped = _cropped_on_white(colors)
    if cropped is not None and _touches_all_sides(cropped) and plain < _PLAIN:
        return cropped
    for find in _drawn_on_paper, _solid_on_paper, _on_a_gradient:
        if (found := find(colors)) is not None:
            return found
    if cropped is not None and _is_sharp(colors, cropped):
        return cropped
    is_clear = _is_sharp(colors, figure) and (plain >= _MOSTLY_PLAIN or _is_flat(colors))
    if is_clear or (corners.min() > _PAPER_WHITE and plain >= _MOSTLY_PLAIN):
        return figure
    raise NoOutline(_NO_OUTLINE)


def _cropped_on_white(colors: Pixels) -> Pixels | None:
    """A figure that is cropped tightly may take the corners, and most of the edge."""
    edge = _edge(colors)
    white = edge[edge.min(axis=1) > _PAPER_WHITE]
    is_clean = (edge.min(axis=1) > _PURE_WHITE).mean() > _MUCH
    if not (is_clean or (len(white) > _SOME * len(edge) and _is_flat(colors))):
        return None
    dark = _unlike(colors, np.median(white, axis=0))
    is_white_on_dark = _touches_all_sides(1 - dark) and _pieces(1 - dark) == 1 < _pieces(dark)
    return None if is_white_on_dark else dark


def _touches_all_sides(figure: Pixels) -> bool:
    sides = figure[:_NEAR], figure[-_NEAR:], figure[:, :_NEAR], figure[:, -_NEAR:]
    return all((side > 0.5).any() for side in sides)


def _unlike(colors: Pixels, background: Pixels) -> Pixels:
    return _marks(np.abs(colors - background).max(axis=2))


def _marks(contrast: Pixels) -> Pixels:
    marked = contrast[contrast > _LEAST_CONTRAST]
    if not marked.size:
        return np.zeros_like(contrast)
    # Half of the paler marks' contrast, so that a yellow shape with black eyes is kept whole.
    threshold = max(_LEAST_CONTRAST, float(np.percentile(marked, _PALER_MARKS)) / 2)
    return np.asarray(np.clip(contrast / (2 * threshold), 0, 1), dtype=np.float32)


def _on_a_card(colors: Pixels, is_figure: NDArray[np.bool_]) -> Pixels | None:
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
    inner = _extreme(card.astype(np.float32), _CARD_RIM, np.min, pad="constant") > 0
    rim = colors[card & ~inner]
    if not inner.any() or np.median(rim.min(axis=1)) <= _PALE_CARD:
        return None
    figure = _unlike(np.where(inner[..., None], colors, paper := np.median(rim, axis=0)), paper)
    is_enough = _is_simple(figure) and filled(trace(figure)).area > _LEAST_ON_A_CARD * card.sum()
    return figure if is_enough else None


def _drawn_on_paper(colors: Pixels) -> Pixels | None:
    """Pen strokes on unevenly lit paper. They are narrow, and shadows are wide."""
    tones = colors.min(axis=2)
    paper = _extreme(_extreme(tones, _WIDEST_STROKE, np.max), _WIDEST_STROKE, np.min)
    is_paper = (paper > _DARKEST_SHADOW) & (np.ptp(colors, axis=2) < _MOST_TINT)
    if is_paper.mean() < _MOSTLY_PAPER or np.percentile(paper, 90) < _DIMMEST_PAPER:
        return None
    darkness = 1 - tones / np.maximum(paper, _DARKEST_SHADOW)
    strokes = _marks(darkness - np.median(darkness))
    if not _is_simple(strokes) or (_edge(strokes) > 0.5).mean() > _SOME:
        return None
    lines = without_specks(trace(strokes))
    try:
        largest = max((part.area for part in polygons_of(enclosed(lines))), default=0)
    except NoOutline:
        return None
    return strokes if largest > max(_LEAST_DRAWING * tones.size, 2 * lines.area) else None


def _solid_on_paper(colors: Pixels) -> Pixels | None:
    """Whatever is darker than a shadow, or of another hue than the paper."""
    edge = _edge(colors)
    paper = np.percentile(edge, 90, axis=0)
    if paper.min() < _DIMMEST_PAPER:
        return None
    light = (colors / paper).mean(axis=2)
    hue = np.abs(colors - light[..., None] * paper).max(axis=2)
    figure = np.maximum(_DARKER_THAN_SHADOW - light + 0.5, hue / _LEAST_CONTRAST / 2).clip(0, 1)
    return figure if _stands_alone(colors, figure) else None


def _on_a_gradient(colors: Pixels) -> Pixels | None:
    """Against the smooth background that best fits the edge."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in colors.shape[:2]), indexing="ij")
    terms = np.stack([np.ones_like(x), x, y, x * y, x * x - y * y], axis=-1)
    shading = terms @ np.linalg.lstsq(_edge(terms), _edge(colors), rcond=None)[0]
    figure = _unlike(colors, shading)
    return figure if _stands_alone(colors, figure) else None


def _stands_alone(colors: Pixels, figure: Pixels) -> bool:
    """Large, clear of the edge, and with an outline that is sharp all round."""
    is_inside = (_edge(figure) > 0.5).mean() < 1 - _PLAIN and (figure > 0.5).mean() > _LEAST_DRAWING
    return bool(is_inside and _pieces(figure) <= _FEW_PIECES and _is_sharp(colors, figure))


def _edge(pixels: Pixels, where: NDArray[np.bool_] | None = None) -> Pixels:
    on_edge = np.ones(pixels.shape[:2], dtype=bool)
    on_edge[1:-1, 1:-1] = False
    if where is not None and (on_edge & where).any():
        on_edge &= where
    return pixels[on_edge]


def _share_like(colors: Pixels, other: Pixels) -> float:
    return float((np.abs(colors - other).max(axis=1) <= _LEAST_CONTRAST).mean())


def _is_simple(figure: Pixels) -> bool:
    return bool(np.count_nonzero(np.diff(figure > 0.5)) <= _MOST_EDGES)


def _is_flat(colors: Pixels) -> bool:
    """As clip art is, and a photograph is not."""
    shades = np.round(colors * 15).astype(int) @ [256, 16, 1]
    return bool(np.sort(np.bincount(shades.ravel()))[-_MAIN_COLORS:].sum() > _FLAT * shades.size)


def _is_sharp(colors: Pixels, figure: Pixels) -> bool:
    """A shadow fades away, where a figure ends."""
    rows, columns = np.nonzero(np.diff(figure > 0.5))
    padded = np.pad(colors, [(_ACROSS_AN_EDGE,) * 2] * 2 + [(0, 0)], "edge")
    reach = _ACROSS_AN_EDGE * np.array([(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)])
    around = [padded[rows + down, columns + across] for down, across in reach]
    rises = np.ptp(around, axis=0).max(axis=1)
    return not rises.size or bool((rises < _LEAST_CONTRAST).mean() < _MOST_FADING)


def _pieces(figure: Pixels) -> float:
    return len(polygons_of(without_specks(trace(figure)))) if _is_simple(figure) else math.inf


def _between_ends(mask: NDArray[np.bool_], axis: int) -> NDArray[np.bool_]:
    after_first = np.logical_or.accumulate(mask, axis)
    before_last = np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis)
    return np.asarray(after_first & before_last)


def _extreme(tones: Pixels, share: float, pick: Any, pad: Any = "edge") -> Pixels:
    """The lightest or darkest tone in a square around each pixel."""
    reach = max(1, round(share * max(tones.shape) / 2))
    tones = np.pad(tones, reach, pad)
    for axis in 0, 1:
        tones = pick(sliding_window_view(tones, 2 * reach + 1, axis), axis=-1)
    return tones
