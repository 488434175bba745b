"""The glint that a theme puts in a picture's eyes."""

import math

from mazeprint.drawing.blots import is_inked
from mazeprint.drawing.items import WHITE, Disc, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.maze.finished import FinishedMaze, Illustration
from mazeprint.support.geometry import Box, Circle, deepest_circle

_EYE_SHARES = 0.0004, 0.012  # Of the picture's box.
_ROUND_EYE = 0.5  # The share of it that its largest circle covers.
_GLINT_RADIUS, _GLINT_AT = 0.36, 0.25 - 0.36j  # Of that circle's radius.
_EYES_AND_A_NOSE = 3


def draw_glints(maze: FinishedMaze, frame: Frame, look: Look) -> list[Item]:
    """Without one, an eye as large as this is a dead blot."""
    if not (look.theme and maze.art):
        return []
    return [
        Disc(frame.point(centre + _GLINT_AT * radius), _GLINT_RADIUS * radius * frame.scale, WHITE)
        for centre, radius in eyes_among(_round_blots(maze.art, maze.box))
    ]


def eyes_among(blots: list[Circle]) -> list[Circle]:
    """Many blots are seeds or spots, unless the highest row is a pair."""
    if len(blots) <= _EYES_AND_A_NOSE:
        return blots
    highest, size = min(blots, key=lambda blot: blot[0].imag)
    row = [(centre, radius) for centre, radius in blots if centre.imag - highest.imag < size / 2]
    return row if len(row) == 2 else []


def _round_blots(art: Illustration, box: Box) -> list[Circle]:
    blots = []
    for area in (patch.rings.area() for patch in art.patches if is_inked(patch, box)):
        if _is_eye_sized(area.area, box):
            centre, radius = deepest_circle(area, 0.01)
            if math.pi * radius**2 > _ROUND_EYE * area.area:
                blots.append((centre, radius))
    return blots


def _is_eye_sized(area: float, whole: Box) -> bool:
    least, most = _EYE_SHARES
    return least < area / (whole.width * whole.height) < most
