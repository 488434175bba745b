"""A bitmap to an outline. Pictures and icons are drawn as bitmaps and traced."""

from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from shapely.geometry.base import BaseGeometry

from mazeprint.support.geometry import polygons_of

_PICTURE_ERROR, _ICON_ERROR = 0.4, 0.25  # Pixels by which a simplified outline may stray.
_JOINS_DIAGONALS = 0.45  # At a half, a line one pixel wide would fall into pieces.
_SPECK = 0.002  # Of the whole area.


def trace(
    coverage: NDArray[np.floating],
    tolerance: float = _PICTURE_ERROR,
    level: float = _JOINS_DIAGONALS,
) -> BaseGeometry:
    """The area where coverage is over the level, in pixels."""
    from contourpy import contour_generator

    points, offsets, *_ = contour_generator(z=np.pad(coverage, 1), fill_type="OuterOffset").filled(
        level, 9
    )
    parts = []
    for xy, starts in zip(points, offsets, strict=True):
        shell, *holes = np.split(np.asarray(xy) - 0.5, np.asarray(starts)[1:-1])
        if len(shell) > 3:
            polygon = shapely.Polygon(shell, [hole for hole in holes if len(hole) > 3])
            parts += polygons_of(shapely.make_valid(polygon.simplify(tolerance)))
    return shapely.union_all(parts)


def without_specks(area: BaseGeometry, share: float = _SPECK) -> BaseGeometry:
    least = share * filled(area).area
    return shapely.MultiPolygon(
        [
            shapely.Polygon(
                part.exterior, [h for h in part.interiors if shapely.Polygon(h).area > least]
            )
            for part in polygons_of(area)
            if part.area > least
        ]
    )


def filled(area: BaseGeometry) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(part.exterior) for part in polygons_of(area)])


def trace_icon(character: str, font: Path, size: int) -> BaseGeometry:
    """With the left end of the baseline at the origin."""
    face = ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(image).text((-left, -top), character, 255, face, "ls")
    return shapely.transform(
        trace(np.asarray(image) / 255, _ICON_ERROR, level=0.5),
        lambda xy: xy + np.array([left, top]),
    )
