"""Tells a picture's figure from its background."""

import numpy as np

from mazeprint.shapes.line_drawings import NoOutline
from mazeprint.shapes.paper import drawn_on_paper, on_a_card, on_a_gradient, solid_on_paper
from mazeprint.shapes.tones import (
    CUT_OUT,
    LEAST_CONTRAST,
    Pixels,
    count_pieces,
    edge_of,
    is_flat,
    is_sharp,
    is_simple,
    share_like,
    unlike,
)

_PAPER_WHITE, _PURE_WHITE = 0.85, 0.96  # In every channel.
# Shares of the picture's edge.
_PLAIN = 0.995  # One colour.
_MOSTLY_PLAIN = 0.85
_MUCH_WHITE = 0.25  # Pure white, as around clip art of any kind.
_SOME_WHITE = 0.04  # Enough in flat art.
_NEAR = 8  # Pixels from the edge, that count as touching it.
_MOST_TOUCHES = 12  # Along one side. More are a pattern, such as a chequered background.
_RECTANGULAR = 0.9  # Of its box.
_SCATTERED_PIECES, _SCATTERED_INK = 80, 0.1  # So many that cover so little are only blots.
_NO_OUTLINE = (
    "has no clear shape: no outline was found. Use a bold shape or a closed line drawing on a "
    "plain background, or cut the subject out first."
)


def figure_in(pixels: Pixels) -> Pixels:
    """0 on the background, and over a half on the figure. Raises NoOutline."""
    colors, alpha = pixels[..., :3], pixels[..., 3]
    is_clear = alpha < 0.5
    if is_clear.mean() > CUT_OUT:
        figure = alpha / max(float(alpha.max()), LEAST_CONTRAST)
    else:
        background = np.median(edge_of(colors, ~is_clear), axis=0)
        colors = np.where(is_clear[..., None], background, colors)
        figure = _in_opaque(colors)
    if (on_card := on_a_card(colors, figure > 0.5)) is not None:
        figure = on_card
    has_little_ink = (figure > 0.5).mean() < _SCATTERED_INK
    is_scattered = has_little_ink and count_pieces(figure) > _SCATTERED_PIECES
    if is_scattered or not is_simple(figure):
        raise NoOutline(_NO_OUTLINE)
    return figure


def _in_opaque(colors: Pixels) -> Pixels:
    """Tries each kind of background, from the surest."""
    near = np.r_[0:3, -3:0] if min(colors.shape[:2]) >= 3 else np.r_[0]
    corners = np.median(colors[np.ix_(near, near)].reshape(-1, 3), axis=0)
    plain, figure = share_like(edge_of(colors), corners), unlike(colors, corners)
    if plain >= _PLAIN and is_sharp(colors, figure):
        return figure

    # A tight crop. A shadow never reaches all four sides and leaves clean white between.
    cropped = _not_white(colors)
    if (
        cropped is not None
        and plain < _PLAIN
        and all(0 < n < _MOST_TOUCHES for n in _touches(cropped))
    ):
        return cropped

    for find in drawn_on_paper, solid_on_paper, on_a_gradient:
        if (found := find(colors)) is not None:
            return found

    # No shadow was found, so what touches the edge or is blurred is the figure itself.
    if cropped is not None and is_sharp(colors, cropped):
        return cropped
    is_clear = is_sharp(colors, figure) and (plain >= _MOSTLY_PLAIN or is_flat(colors))
    if is_clear or (corners.max() > _PAPER_WHITE and plain >= _MOSTLY_PLAIN):
        return figure
    raise NoOutline(_NO_OUTLINE)


def _not_white(colors: Pixels) -> Pixels | None:
    """If white is the background, though the figure may take the corners and most of the edge."""
    edge = edge_of(colors)
    white = edge[edge.min(axis=1) > _PAPER_WHITE]
    is_clean = (edge.min(axis=1) > _PURE_WHITE).mean() > _MUCH_WHITE
    if not (is_clean or (len(white) > _SOME_WHITE * len(edge) and is_flat(colors))):
        return None
    dark = unlike(colors, np.median(white, axis=0))
    return None if _is_white_on_dark(dark) else dark


def _is_white_on_dark(dark: Pixels) -> bool:
    """One white piece that parts the dark, or that stands on the bottom and is no mere notch."""
    white = 1 - dark
    if count_pieces(white) != 1:
        return False
    touches, is_white = _touches(white), white > 0.5
    if all(touches):
        return count_pieces(dark) > 1
    top, _, left, right = touches
    box = is_white.any(axis=0).sum() * is_white.any(axis=1).sum()
    return bool(not (top or left or right) and is_white.sum() < _RECTANGULAR * box)


def _touches(figure: Pixels) -> list[int]:
    """For the top, bottom, left and right, the number of places in which the figure meets it."""
    strips = figure[:_NEAR], figure[-_NEAR:], figure.T[:_NEAR], figure.T[-_NEAR:]
    sides = ((strip > 0.5).any(axis=0) for strip in strips)
    return [int(np.count_nonzero(np.diff(side, prepend=False) & side)) for side in sides]
