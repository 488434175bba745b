"""A picture as flat regions of colour: one form for the library and for the user's own."""

from collections.abc import Iterable
from colorsys import rgb_to_hsv
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist, sqrt
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, luminance
from mazeprint.shapes.art import library
from mazeprint.shapes.art.patchwork import Patchwork, thin_outlines, traced
from mazeprint.shapes.figures import CUT_OUT, Pixels, edge_of, share_like
from mazeprint.shapes.images import on_white, open_image
from mazeprint.shapes.shape import Shape
from mazeprint.shapes.tracing import filled, without_specks
from mazeprint.support.bitmaps import Mask, grown
from mazeprint.support.cached import cached
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import polygons_of, to_points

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
_BUSY, _TOO_BUSY = 6, 14  # Among more lines, corridors are hard to see.
_SLIVER = 0.026  # A width, over the root of the picture's area.
_TWIN = 0.5  # Of the larger one's area.
# Distances between colours. Two areas of one colour are two because an outline ran between them.
_SAME_COLOR, _MOST_FOR_A_SHADOW, _MOST_FOR_A_HIGHLIGHT = 0.035, 0.3, 0.42
_SAME_HUE, _GREY, _NEARLY_WHITE = (
    0.06,
    0.25,
    0.85,
)  # Of the colour wheel; a saturation; any channel.
_MAZE_PIXELS, _GATE_PIXELS = 512, 256  # Along the figure, when it is traced.
_OWN_PIXELS = 1200  # A user's figure may fill only part of its file.
_LIBRARY_BOX = 1.14  # A library picture's box, as a multiple of its figure.
_SLIT = 4  # Pixels that are closed in an outline.
_LEAST_ISLAND, _LEAST_HOLE = 0.08, 0.03  # Shares of its area.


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


def artwork(shape: Shape, widest_line: float = USUAL_LINE) -> Artwork:
    if isinstance(found := _traced(shape, widest_line), MazeprintError):
        raise found
    return found


@lru_cache(maxsize=128)
@cached(Artwork, Region)
def _traced(shape: Shape, widest_line: float) -> Artwork | MazeprintError:
    if shape.picture is None:
        image = library.drawn(shape.value, round(_MAZE_PIXELS * _LIBRARY_BOX))
        return artwork_of(image, _MAZE_PIXELS, widest_line)
    try:
        image = open_image(shape.picture.path, _OWN_PIXELS)
        return calmed(artwork_of(image, _MAZE_PIXELS, widest_line))
    except NoArt as cause:
        return MazeprintError(Problem(str(cause), str(shape.path)))
    finally:
        shape.picture.require_unchanged()


@lru_cache(maxsize=256)
@cached(Artwork, Region)
def gate_artwork(name: str) -> Artwork:
    return artwork_of(library.drawn(name, round(_GATE_PIXELS * _LIBRARY_BOX)), _GATE_PIXELS, 0)


def plain_outline(name: str) -> BaseGeometry:
    """A library picture as a silhouette, without its sparks, drops and other loose bits."""
    closed = artwork(Shape("art", name)).silhouette.buffer(_SLIT).buffer(-_SLIT)
    islands = without_specks(filled(closed), _LEAST_ISLAND)
    return islands.intersection(without_specks(closed, _LEAST_HOLE)).simplify(0.3)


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


def calmed(artwork: Artwork) -> Artwork:
    """Like colours are joined, the most alike first, until it is no longer busy. Raises NoArt."""
    regions = dict(enumerate(artwork.regions))
    touching = {n: set(others) for n, others in enumerate(artwork.neighbours)}
    marks = {number for number in regions if _is_a_mark(number, artwork)}
    shades: list[Region] = []
    while True:
        is_busy = _busyness(regions.values(), artwork) > _BUSY
        pairs = [
            (dist(own.color, regions[large].color), small, large)
            for small, own in regions.items()
            if is_busy
            or (small not in marks and _is_a_sliver(own, artwork))
            or any(_are_twins(own, shade) for shade in shades)
            for large in touching[small]
            if own.area.area < regions[large].area.area and _is_a_shade(own, regions[large])
        ]
        if not pairs:
            break
        _, small, large = min(pairs)
        both = [regions.pop(small).area, regions[large].area]
        (area,) = polygons_of(shapely.coverage_union_all(both))
        regions[large] = Region(area, regions[large].color)
        shades.append(artwork.regions[small])
        hand_over(touching, small, large)
    if _busyness(regions.values(), artwork) > _TOO_BUSY:
        raise NoArt(
            "is too busy: corridors would be lost among its lines. "
            'Use one bold figure with large plain areas, or see "mazeprint list art".'
        )
    return Artwork(tuple(regions.values()), tuple(shades))


def _busyness(regions: Iterable[Region], whole: Artwork) -> float:
    """The length of the lines between them, over the root of their area."""
    between = (sum(region.area.length for region in regions) - whole.silhouette.length) / 2
    return between / sqrt(whole.silhouette.area)


def _is_a_sliver(region: Region, whole: Artwork) -> bool:
    """Such as the bands into which a steep gradient is traced."""
    return 2 * region.area.area / region.area.length < _SLIVER * sqrt(whole.silhouette.area)


def _is_a_mark(number: int, whole: Artwork) -> bool:
    """Darker than the one region that lies all round it, as a mouth is. That is no gradient."""
    own, others = whole.regions[number], whole.neighbours[number]
    if len(others) != 1 or number not in whole.enclosed:
        return False
    return luminance(own.color) < luminance(whole.regions[others[0]].color)


def _are_twins(one: Region, other: Region) -> bool:
    """Both ears lose their line, or neither."""
    smaller, larger = sorted((one.area.area, other.area.area))
    return dist(one.color, other.color) < _SAME_COLOR and smaller > _TWIN * larger


def _is_a_shade(small: Region, large: Region) -> bool:
    is_lighter = luminance(small.color) > luminance(large.color)
    most = _MOST_FOR_A_HIGHLIGHT if is_lighter else _MOST_FOR_A_SHADOW
    if not _SAME_COLOR < dist(small.color, large.color) < most:
        return False
    (hue, saturation, _), (other, other_saturation, _) = (
        rgb_to_hsv(*r.color) for r in (small, large)
    )
    is_one_hue = abs((hue - other + 0.5) % 1 - 0.5) < _SAME_HUE
    return (
        is_one_hue or max(saturation, other_saturation) < _GREY or min(small.color) > _NEARLY_WHITE
    )


def hand_over(touching: dict[int, set[int]], gone: int, heir: int) -> None:
    """The neighbours of a region become those of the one that it has joined."""
    for other in touching.pop(gone):
        touching[other].discard(gone)
        if other != heir:
            touching[other].add(heir)
            touching[heir].add(other)
