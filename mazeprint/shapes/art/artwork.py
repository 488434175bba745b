"""A picture as flat regions of colour: one form for the library and for the user's own."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.shapes.art.borders import traced
from mazeprint.shapes.art.patchwork import Patchwork
from mazeprint.shapes.art.strokes import thin_outlines
from mazeprint.shapes.images import on_white
from mazeprint.shapes.tones import CUT_OUT, Pixels, edge_of, share_like
from mazeprint.support.bitmaps import Mask, grown
from mazeprint.support.geometry import to_points

MAX_REGIONS = 400
USUAL_LINE, BROAD_LINE = 0.055, 0.095  # The widest outlines, as shares of the picture's side.
_MARGIN = 6  # Pixels.
_LEAST_SIDE = 24  # Pixels of the figure.
_UNLIKE_BACKGROUND = 0.08
_PLAIN_EDGE, _WHITE_EDGE, _WHITE = 0.85, 0.15, 0.93
_FLECK = 0.002  # Of all pixels.
_MOSTLY_HOLES = 1.3  # Times the painted area.
_LEAST_EVEN = 0.55  # Of the figure. A photograph has texture nearly everywhere.
_SMOOTHING, _SMOOTHING_FOR_OUTLINES, _MOST_SMOOTHING = 2, 14, 40
_INSTEAD = 'Use flat clip art on white, or see "mazeprint list art".'


class NoArt(Exception):
    """Says why a picture cannot become a maze, and what to use instead."""


class Region(NamedTuple):
    area: shapely.Polygon
    color: Color


@dataclass(frozen=True, eq=False)
class Artwork:
    """Regions do not overlap, and neighbours share their borders exactly."""

    regions: tuple[Region, ...]
    shades: tuple[Region, ...] = ()  # Each lies within a region, and has no line around it.

    @cached_property
    def silhouette(self) -> BaseGeometry:
        return shapely.coverage_union_all([region.area for region in self.regions])

    @cached_property
    def enclosed(self) -> set[int]:
        """The regions that lie wholly within the picture, as a nose or a window does."""
        edge = self.silhouette.boundary
        return {n for n, region in enumerate(self.regions) if not region.area.intersects(edge)}

    @cached_property
    def neighbours(self) -> list[list[int]]:
        """For each region, those with which it shares a stretch of border."""
        owners: dict[frozenset[complex], int] = {}
        found: list[set[int]] = [set() for _ in self.regions]
        for number, region in enumerate(self.regions):
            for ring in region.area.exterior, *region.area.interiors:
                for ends in pairwise(to_points(ring.coords).tolist()):
                    if (other := owners.setdefault(frozenset(ends), number)) != number:
                        found[number].add(other)
                        found[other].add(number)
        return list(map(sorted, found))


def artwork_of(image: Image.Image, side: int, widest_line: float = USUAL_LINE) -> Artwork:
    """Traced with `side` pixels along the figure. Raises NoArt."""
    pixels, background, zoom = cropped(image, side)
    patchwork = Patchwork.of(pixels)
    figure = differs(patchwork.pure, background)
    if np.count_nonzero(patchwork.is_even & figure) < _LEAST_EVEN * np.count_nonzero(figure):
        is_line_art = np.count_nonzero(figure) < figure.size / 5
        if not is_line_art:
            raise NoArt(f"looks like a photograph, or is finely textured. {_INSTEAD}")
    if patchwork.areas.max() > MAX_REGIONS:
        raise NoArt(f"has more than {MAX_REGIONS} patches of colour. {_INSTEAD}")
    _settle_holes(patchwork)
    _drop_fringe(patchwork, background)
    is_outlined = thin_outlines(patchwork, widest_line)
    # A small picture's steps are as large as it is zoomed.
    smoothing = max(_SMOOTHING_FOR_OUTLINES if is_outlined else _SMOOTHING, round(2 * zoom**2))
    colors = patchwork.colors()
    regions = tuple(
        Region(face, _color(colors[number]))
        for number, face in traced(patchwork, min(smoothing, _MOST_SMOOTHING))
        if number != patchwork.areas[0, 0]
    )
    if not regions:
        raise NoArt(f"is too faint: no shape stands out from its background. {_INSTEAD}")
    return Artwork(regions)


def _settle_holes(patchwork: Patchwork) -> None:
    """What is transparent is background, unless the picture is only lines that go round it."""
    colors, sizes, outside = patchwork.colors(), patchwork.sizes(), patchwork.areas[0, 0]
    is_painted = colors[:, 3] > 0.5
    is_hole = ~is_painted & (np.arange(len(sizes)) != outside)
    if sizes[is_hole].sum() < _MOSTLY_HOLES * sizes[is_painted].sum():
        patchwork.areas[is_hole[patchwork.areas]] = outside


def _drop_fringe(patchwork: Patchwork, background: Pixels) -> None:
    """A JPEG leaves pale flecks around the figure."""
    areas = patchwork.areas
    is_fleck = ~differs(patchwork.colors(), background) & (patchwork.sizes() < _FLECK * areas.size)
    beside = np.unique(areas[grown(areas == areas[0, 0], 1)])
    areas[np.isin(areas, beside[is_fleck[beside]])] = areas[0, 0]


def cropped(image: Image.Image, side: int) -> tuple[Pixels, Pixels, float]:
    """The figure at this size with a margin, the background, and by how much it was zoomed."""
    bands = [*on_white(image).split()[:3], image.getchannel("A")]
    seen = Image.merge("CMYK", bands)  # Any four channels. RGBA would be resized by its alpha.
    background = _background(np.asarray(seen))
    if not background[3]:
        figure = np.asarray(bands[3]) > 255 * _UNLIKE_BACKGROUND
    else:
        figure = differs(np.asarray(seen, dtype=np.float32) / 255, background)
    box = Image.fromarray(figure).getbbox()
    if box is None or (longest := max(box[2] - box[0], box[3] - box[1])) < _LEAST_SIDE:
        raise NoArt(f"is blank, or too small to trace. {_INSTEAD}")
    zoom = side / longest
    size = (max(1, round(zoom * (box[2] - box[0]))), max(1, round(zoom * (box[3] - box[1]))))
    small = seen.crop(box).resize(size, Image.Resampling.BILINEAR)
    pixels = np.empty((size[1] + 2 * _MARGIN, size[0] + 2 * _MARGIN, 4), dtype=np.float32)
    pixels[:] = background
    pixels[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = np.asarray(small, dtype=np.float32) / 255
    return pixels, background, zoom


def _background(channels: np.ndarray) -> Pixels:
    if (channels[..., 3] < 128).mean() > CUT_OUT:
        return np.array([1, 1, 1, 0], dtype=np.float32)
    edge = edge_of(channels).astype(np.float32) / 255
    is_white = edge[:, :3].min(axis=1) > _WHITE
    if is_white.mean() > _WHITE_EDGE:
        return np.asarray(np.median(edge[is_white], axis=0))
    if share_like(edge, usual := np.median(edge, axis=0)) > _PLAIN_EDGE:
        return np.asarray(usual)
    raise NoArt(f"looks like a photograph or a scene: it has no plain background. {_INSTEAD}")


def differs(colors: Pixels, background: Pixels) -> Mask:
    if not background[3]:
        return colors[..., 3] > 0.5
    unlike = [np.abs(colors[..., n] - background[n]) > _UNLIKE_BACKGROUND for n in range(3)]
    return np.asarray(np.logical_or.reduce(unlike))


def _color(channels: Pixels) -> Color:
    red, green, blue = (round(float(part), 3) for part in channels[:3])
    return red, green, blue
