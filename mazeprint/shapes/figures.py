"""Tells a picture's figure from its background.

A figure is a bitmap that is 0 on the background, and over a half on the subject.
"""

import math
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazeprint.shapes.tracing import NoOutline, enclosed, trace, without_holes, without_specks
from mazeprint.support.bitmaps import border_mask
from mazeprint.support.geometry import polygons_of

Pixels = NDArray[np.floating]  # Rows and columns, perhaps with channels, from 0 to 1.

CUT_OUT = 0.02  # With this share transparent, the figure is whatever is not.
_LEAST_CONTRAST = 0.1  # Between two colours that count as different.
_PAPER_WHITE = 0.85  # In every channel.
_PURE_WHITE = 0.96  # In every channel.
_PLAIN = 0.995  # Of the picture's edge, in one colour.
_MOSTLY_PLAIN = 0.85  # Of the edge.
_MUCH_WHITE = 0.25  # Of the edge, in pure white, as around clip art of any kind.
_SOME_WHITE = 0.04  # Of the edge. It is enough in flat art.
_NEAR = 8  # Pixels from the edge, that count as touching it.
_MOST_TOUCHES = 12  # Along one side. More are a pattern, such as a chequered background.
_RECTANGULAR = 0.9  # Of its box.
_SCATTERED_PIECES = 80  # More pieces than this are only blots...
_SCATTERED_INK = 0.1  # ...if they cover less than this share of the picture.
_NO_OUTLINE = (
    "has no clear shape: no outline was found. Use a bold shape or a closed line drawing on a "
    "plain background, or cut the subject out first."
)

_PALE_CARD = 0.7  # In every channel.
_CARD = 0.85  # A card fills this share of its box...
_LEAST_CARD = 0.3  # ...and this share of the picture.
_CARD_RIM = 0.03  # Of the longer side. The rim is blank.
_LEAST_ON_A_CARD = 0.03  # Of its area.
_DIMMEST_PAPER = 0.55  # Its tone where it is lit.
_DARKEST_SHADOW = 0.2
_DARKER_THAN_SHADOW = 0.36  # Of the paper's light.
_MOST_TINT = 0.3  # Between the channels of paper.
_MOSTLY_PAPER = 0.9  # Of a drawing's pixels.
_WIDEST_STROKE = 0.05  # Of the longer side.
_LEAST_DRAWING = 0.05  # Of the picture's area.
_STROKES_ON_EDGE = 0.04  # Of the picture's edge, at most.
_SOLID_ON_EDGE = 0.005  # Of the picture's edge, at most.
_FEW_PIECES = 5

_PALER_MARKS = 30  # A percentile of contrast.
_MOST_EDGES = 30_000  # Changes from figure to background along the rows. More are a texture.
_MAIN_COLORS = 8
_FLAT = 0.9  # In flat art, the main colours make up this share.
_ACROSS_AN_EDGE = 3  # Pixels each way, within which a sharp edge changes colour.
_MOST_FADING = 0.15  # Of a sharp figure's outline.


def figure_in(pixels: Pixels) -> Pixels:
    """Return a bitmap that is over a half on a picture's subject, or raise NoOutline."""
    colors, alpha = pixels[..., :3], pixels[..., 3]
    is_clear = alpha < 0.5
    if is_clear.mean() > CUT_OUT:
        figure = alpha / max(float(alpha.max()), _LEAST_CONTRAST)
    else:
        background = np.median(edge_of(colors, ~is_clear), axis=0)
        colors = np.where(is_clear[..., None], background, colors)
        figure = _figure_in_opaque(colors)
    if (on_card := _figure_on_a_card(colors, figure > 0.5)) is not None:
        figure = on_card
    has_little_ink = (figure > 0.5).mean() < _SCATTERED_INK
    is_scattered = has_little_ink and _count_pieces(figure) > _SCATTERED_PIECES
    if is_scattered or not _is_simple(figure):
        raise NoOutline(_NO_OUTLINE)
    return figure


def _figure_in_opaque(colors: Pixels) -> Pixels:
    """Find the figure in an opaque picture by trying each sort of background, the surest first."""
    near = np.r_[0:3, -3:0] if min(colors.shape[:2]) >= 3 else np.r_[0]
    corners = np.median(colors[np.ix_(near, near)].reshape(-1, 3), axis=0)
    plain, figure = share_near_color(edge_of(colors), corners), _figure_against(colors, corners)
    if plain >= _PLAIN and _is_sharp(colors, figure):
        return figure

    # A tight crop. A shadow never reaches all four sides and leaves clean white between.
    cropped = _figure_on_white(colors)
    if (
        cropped is not None
        and plain < _PLAIN
        and all(0 < n < _MOST_TOUCHES for n in _touches(cropped))
    ):
        return cropped

    for find in _strokes_on_paper, _solid_on_paper, _figure_on_a_gradient:
        if (found := find(colors)) is not None:
            return found

    # No shadow was found, so what touches the edge or is blurred is the figure itself.
    if cropped is not None and _is_sharp(colors, cropped):
        return cropped
    is_clear = _is_sharp(colors, figure) and (plain >= _MOSTLY_PLAIN or _is_flat(colors))
    if is_clear or (corners.max() > _PAPER_WHITE and plain >= _MOSTLY_PLAIN):
        return figure
    raise NoOutline(_NO_OUTLINE)


def _figure_on_white(colors: Pixels) -> Pixels | None:
    """Return all that is not white if the background is white, even in a tight crop; else None."""
    edge = edge_of(colors)
    white = edge[edge.min(axis=1) > _PAPER_WHITE]
    is_clean = (edge.min(axis=1) > _PURE_WHITE).mean() > _MUCH_WHITE
    if not (is_clean or (len(white) > _SOME_WHITE * len(edge) and _is_flat(colors))):
        return None
    dark = _figure_against(colors, np.median(white, axis=0))
    return None if _is_white_on_dark(dark) else dark


def _is_white_on_dark(dark: Pixels) -> bool:
    """Whether the white is the figure: one piece that parts the dark, or stands on the bottom."""
    white = 1 - dark
    if _count_pieces(white) != 1:
        return False
    touches, is_white = _touches(white), white > 0.5
    if all(touches):
        return _count_pieces(dark) > 1
    top, _, left, right = touches  # White that is nearly a rectangle is a mere notch.
    box = is_white.any(axis=0).sum() * is_white.any(axis=1).sum()
    return bool(not (top or left or right) and is_white.sum() < _RECTANGULAR * box)


def _touches(figure: Pixels) -> list[int]:
    """Count the places where the figure meets the top, the bottom, the left and the right."""
    strips = figure[:_NEAR], figure[-_NEAR:], figure.T[:_NEAR], figure.T[-_NEAR:]
    sides = ((strip > 0.5).any(axis=0) for strip in strips)
    return [int(np.count_nonzero(np.diff(side, prepend=False) & side)) for side in sides]


def _figure_on_a_card(colors: Pixels, is_figure: NDArray[np.bool_]) -> Pixels | None:
    """Return the figure on a white card or sheet of paper, if `is_figure` is only such a card."""
    if not is_figure.any() or np.median(colors[is_figure].min(axis=1)) <= _PALE_CARD:
        return None
    across, down = (_between_ends(is_figure, axis) for axis in (0, 1))
    card = across & down
    fills_its_box = card.sum() >= _CARD * card.any(axis=0).sum() * card.any(axis=1).sum()
    if not fills_its_box or card.mean() < _LEAST_CARD:
        return None
    inner = _local_extreme(card.astype(np.float32), _CARD_RIM, np.min, pad="constant") > 0
    rim = colors[card & ~inner]
    if not inner.any() or np.median(rim.min(axis=1)) <= _PALE_CARD:
        return None
    paper = np.median(rim, axis=0)
    figure = _figure_against(np.where(inner[..., None], colors, paper), paper)
    least_area = _LEAST_ON_A_CARD * card.sum()
    is_enough = _is_simple(figure) and without_holes(trace(figure)).area > least_area
    # What runs off the card is part of it, as an envelope's flap is.
    margin = inner & (_local_extreme(inner.astype(np.float32), 0, np.min, pad="constant") == 0)
    return figure if is_enough and (figure[margin] > 0.5).mean() < _STROKES_ON_EDGE else None


def _strokes_on_paper(colors: Pixels) -> Pixels | None:
    """Find pen strokes on unevenly lit paper, or None. Strokes are narrow, and shadows wide."""
    tones = colors.min(axis=2)
    paper = _local_extreme(_local_extreme(tones, _WIDEST_STROKE, np.max), _WIDEST_STROKE, np.min)
    is_paper = (paper > _DARKEST_SHADOW) & (np.ptp(colors, axis=2) < _MOST_TINT)
    if is_paper.mean() < _MOSTLY_PAPER or np.percentile(paper, 90) < _DIMMEST_PAPER:
        return None
    darkness = 1 - tones / np.maximum(paper, _DARKEST_SHADOW)
    strokes = _figure_from_contrast(darkness - np.median(darkness))
    if not _is_simple(strokes) or (edge_of(strokes) > 0.5).mean() > _STROKES_ON_EDGE:
        return None
    lines = without_specks(trace(strokes))
    try:
        largest = max((part.area for part in polygons_of(enclosed(lines))), default=0)
    except NoOutline:
        return None
    return strokes if largest > max(_LEAST_DRAWING * tones.size, 2 * lines.area) else None


def _solid_on_paper(colors: Pixels) -> Pixels | None:
    """Find a solid figure, darker than a shadow or of another hue than the paper, or None."""
    edge = edge_of(colors)
    paper = np.percentile(edge, 90, axis=0)
    if paper.min() < _DIMMEST_PAPER:
        return None
    light = (colors / paper).mean(axis=2)
    hue = np.abs(colors - light[..., None] * paper).max(axis=2)
    figure = np.maximum(_DARKER_THAN_SHADOW - light + 0.5, hue / _LEAST_CONTRAST / 2).clip(0, 1)
    return figure if _stands_alone(colors, figure) else None


def _figure_on_a_gradient(colors: Pixels) -> Pixels | None:
    """Find a figure against the smooth gradient that best fits the picture's edge, or None."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in colors.shape[:2]), indexing="ij")
    terms = np.stack([np.ones_like(x), x, y, x * y, x * x - y * y], axis=-1)
    shading = terms @ np.linalg.lstsq(edge_of(terms), edge_of(colors), rcond=None)[0]
    figure = _figure_against(colors, shading)
    return figure if _stands_alone(colors, figure) else None


def _stands_alone(colors: Pixels, figure: Pixels) -> bool:
    """Whether a figure is large, clear of the edge, in few pieces, and sharp all round."""
    is_figure = figure > 0.5
    if (edge_of(figure) > 0.5).mean() >= _SOLID_ON_EDGE or is_figure.mean() <= _LEAST_DRAWING:
        return False
    return _count_pieces(figure) <= _FEW_PIECES and _is_sharp(colors, figure)


def _between_ends(mask: NDArray[np.bool_], axis: int) -> NDArray[np.bool_]:
    """Return the pixels from the first set one to the last, in each line along the axis."""
    after_first = np.logical_or.accumulate(mask, axis)
    before_last = np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis)
    return np.asarray(after_first & before_last)


def _figure_against(colors: Pixels, background: Pixels) -> Pixels:
    """Return a bitmap that is over a half where the colours differ clearly from the background."""
    return _figure_from_contrast(np.abs(colors - background).max(axis=2))


def _figure_from_contrast(contrast: Pixels) -> Pixels:
    """Scale each pixel's contrast to between 0 and 1, so that clear marks are over a half."""
    marked = contrast[contrast > _LEAST_CONTRAST]
    if not marked.size:
        return np.zeros_like(contrast)
    # Half of the paler marks' contrast, so that a yellow shape with black eyes is kept whole.
    threshold = max(_LEAST_CONTRAST, float(np.percentile(marked, _PALER_MARKS)) / 2)
    return np.asarray(np.clip(contrast / (2 * threshold), 0, 1), dtype=np.float32)


def edge_of(pixels: Pixels, where: NDArray[np.bool_] | None = None) -> Pixels:
    """Return the pixels on a picture's four edges: only those in `where`, if it has any of them."""
    on_edge = border_mask(pixels)
    if where is not None and (on_edge & where).any():
        on_edge &= where
    return pixels[on_edge]


def share_near_color(colors: Pixels, other: Pixels) -> float:
    return float((np.abs(colors - other).max(axis=1) <= _LEAST_CONTRAST).mean())


def _is_simple(figure: Pixels) -> bool:
    """Whether a figure has few enough edges to be a shape, and not a texture."""
    return bool(np.count_nonzero(np.diff(figure > 0.5)) <= _MOST_EDGES)


def _is_flat(colors: Pixels) -> bool:
    """Whether a few colours make up nearly all of a picture, as in clip art and no photo."""
    shades = np.round(colors * 15).astype(int) @ [256, 16, 1]
    return bool(np.sort(np.bincount(shades.ravel()))[-_MAIN_COLORS:].sum() > _FLAT * shades.size)


def _is_sharp(colors: Pixels, figure: Pixels) -> bool:
    """Whether the colour changes abruptly along most of a figure's outline. A shadow fades."""
    rows, columns = np.nonzero(np.diff(figure > 0.5))
    padded = np.pad(colors, [(_ACROSS_AN_EDGE,) * 2] * 2 + [(0, 0)], "edge")
    reach = _ACROSS_AN_EDGE * np.array([(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)])
    around = [padded[rows + down, columns + across] for down, across in reach]
    rises = np.ptp(around, axis=0).max(axis=1)
    return not rises.size or bool((rises < _LEAST_CONTRAST).mean() < _MOST_FADING)


def _count_pieces(figure: Pixels) -> float:
    """Count a figure's separate pieces. A texture gives infinity, since it is too slow to trace."""
    return len(polygons_of(without_specks(trace(figure)))) if _is_simple(figure) else math.inf


def _local_extreme(tones: Pixels, share: float, pick: Any, pad: Any = "edge") -> Pixels:
    """Return the lightest or darkest tone in a square around each pixel, `share` wide."""
    reach = max(1, round(share * max(tones.shape) / 2))
    tones = np.pad(tones, reach, pad)
    for axis in 0, 1:
        tones = pick(sliding_window_view(tones, 2 * reach + 1, axis), axis=-1)
    return tones
