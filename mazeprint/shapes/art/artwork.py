"""Traces a picture to flat regions of colour. The library's were traced beforehand."""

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
from mazeprint.shapes.art.patchwork import Patchwork, thin_outlines, trace_areas
from mazeprint.shapes.art.traces import PackedRegions, maze_trace, picture_trace
from mazeprint.shapes.figures import CUT_OUT, Pixels, edge_of, share_near_color
from mazeprint.shapes.images import on_white, open_image
from mazeprint.shapes.shape import Shape
from mazeprint.support.bitmaps import Mask, bounds_of, grown
from mazeprint.support.cache import cached
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import points_of, polygons_of

USUAL_LINE = 0.055  # Of the picture's side: the widest line that is taken for an outline.
BROAD_LINE = 0.095  # The same, on a second try.
MAZE_PIXELS = 512  # Along the figure, when it is traced for a maze.
_OWN_PIXELS = 1200  # A user's figure may fill only part of its file.

_MOST_REGIONS = 400
_MARGIN = 6  # Pixels.
_LEAST_SIDE = 24  # Pixels of the figure.
_UNLIKE_BACKGROUND = 0.08  # In any channel.
_PLAIN_EDGE = 0.85  # Of the picture's edge.
_WHITE_EDGE = 0.15  # Of the picture's edge.
_WHITE_PAPER = 0.93  # In every channel.
_FLECK = 0.002  # Of all pixels.
_MOSTLY_HOLES = 1.3  # Times the painted area.
_LEAST_EVEN = 0.55  # Of the figure. A photograph has texture nearly everywhere.
_SMOOTHING = 2  # Rounds.
_SMOOTHING_FOR_OUTLINES = 14  # Rounds.
_MOST_SMOOTHING = 40  # Rounds.
_INSTEAD = 'Use flat clip art on white, or see "mazeprint list art".'

_BUSY = 6  # As `_busyness` measures. Among more lines, corridors are hard to see.
_TOO_BUSY = 14
_SLIVER = 0.026  # A width, over the root of the picture's area.
_TWIN = 0.5  # Of the larger one's area.
SAME_COLOR = 0.035  # A distance between colours. Areas so alike are two because of an outline.
_MOST_FOR_A_SHADOW = 0.3  # A distance between colours.
_MOST_FOR_A_HIGHLIGHT = 0.42  # A distance between colours.
_SAME_HUE = 0.06  # Of the colour wheel.
_GREY = 0.25  # A saturation.
_NEARLY_WHITE = 0.85  # In every channel.


class NoArt(Exception):
    """Says why a picture cannot become a maze, and what to use instead."""


class Region(NamedTuple):
    area: shapely.Polygon
    color: Color


@dataclass(frozen=True, eq=False)
class Artwork:
    """A picture as regions of colour that do not overlap, and share their borders exactly."""

    regions: tuple[Region, ...]
    shades: tuple[Region, ...] = ()  # Each lies within a region, and has no line around it.

    @cached_property
    def silhouette(self) -> BaseGeometry:
        return shapely.coverage_union_all([region.area for region in self.regions])

    @cached_property
    def enclosed(self) -> set[int]:
        """Return the numbers of the regions that touch no edge of the picture, such as a nose."""
        edge = self.silhouette.boundary
        return {n for n, region in enumerate(self.regions) if not region.area.intersects(edge)}

    @cached_property
    def neighbours(self) -> list[list[int]]:
        owners: dict[frozenset[complex], int] = {}
        found: list[set[int]] = [set() for _ in self.regions]
        for number, region in enumerate(self.regions):
            for ring in region.area.exterior, *region.area.interiors:
                for ends in pairwise(points_of(ring).tolist()):
                    if (other := owners.setdefault(frozenset(ends), number)) != number:
                        found[number].add(other)
                        found[other].add(number)
        return list(map(sorted, found))


def artwork(shape: Shape, widest_line: float = USUAL_LINE) -> Artwork:
    """Return a shape's picture as regions of colour, or raise an error if it is unsuitable."""
    if shape.picture is None:
        return _library_artwork(shape.value, widest_line)
    if isinstance(found := _traced(shape, widest_line), MazeprintError):
        raise found
    return found


@lru_cache(maxsize=128)
@cached(Artwork, Region)
def _traced(shape: Shape, widest_line: float) -> Artwork | MazeprintError:
    """Trace the user's own picture. An error is returned, not raised, so that it is cached too."""
    assert shape.picture
    try:
        image = open_image(shape.picture.path, _OWN_PIXELS)
        return calmed(artwork_of(image, MAZE_PIXELS, widest_line))
    except NoArt as cause:
        return MazeprintError(Problem(str(cause), str(shape.path)))
    finally:
        shape.picture.require_unchanged()


@lru_cache(maxsize=128)
def _library_artwork(name: str, widest_line: float) -> Artwork:
    return _unpacked(maze_trace(name).regions[widest_line])


@lru_cache(maxsize=256)
def gate_artwork(name: str) -> Artwork:
    """Return a library picture at the small size for a gate, with its outlines kept."""
    return _unpacked(picture_trace(name).at_gate)


def _unpacked(regions: PackedRegions) -> Artwork:
    return Artwork(tuple(Region(area, color) for area, color in regions.unpacked()))


def artwork_of(image: Image.Image, side: int, widest_line: float = USUAL_LINE) -> Artwork:
    """Trace an image to regions of colour, with `side` pixels along the figure, or raise NoArt."""
    pixels, background, zoom = cropped(image, side)
    patchwork = Patchwork.of(pixels)
    figure = is_foreground(patchwork.pure, background)
    is_even = np.count_nonzero(patchwork.is_even & figure) >= _LEAST_EVEN * np.count_nonzero(figure)
    is_line_art = np.count_nonzero(figure) < figure.size / 5
    if not (is_even or is_line_art):
        raise NoArt(f"looks like a photograph, or is finely textured. {_INSTEAD}")
    if patchwork.areas.max() > _MOST_REGIONS:
        raise NoArt(f"has more than {_MOST_REGIONS} patches of colour. {_INSTEAD}")
    _settle_holes(patchwork)
    _drop_fringe(patchwork, background)
    is_outlined = thin_outlines(patchwork, widest_line)
    # A small picture's steps are as large as it is zoomed.
    smoothing = max(_SMOOTHING_FOR_OUTLINES if is_outlined else _SMOOTHING, round(2 * zoom**2))
    colors = patchwork.colors()
    regions = tuple(
        Region(face, _rounded_rgb(colors[number]))
        for number, face in trace_areas(patchwork, min(smoothing, _MOST_SMOOTHING))
        if number != patchwork.areas[0, 0]
    )
    if not regions:
        raise NoArt(f"is too faint: no shape stands out from its background. {_INSTEAD}")
    return Artwork(regions)


def _settle_holes(patchwork: Patchwork) -> None:
    """Make transparent holes background, unless the picture is only lines that go round them."""
    colors, sizes, outside = patchwork.colors(), patchwork.pixel_counts(), patchwork.areas[0, 0]
    is_painted = colors[:, 3] > 0.5
    is_hole = ~is_painted & (np.arange(len(sizes)) != outside)
    if sizes[is_hole].sum() < _MOSTLY_HOLES * sizes[is_painted].sum():
        patchwork.areas[is_hole[patchwork.areas]] = outside


def _drop_fringe(patchwork: Patchwork, background: Pixels) -> None:
    """Make background of the pale flecks that a JPEG leaves around the figure."""
    areas = patchwork.areas
    is_small = patchwork.pixel_counts() < _FLECK * areas.size
    is_fleck = ~is_foreground(patchwork.colors(), background) & is_small
    beside = np.unique(areas[grown(areas == areas[0, 0], 1)])
    areas[np.isin(areas, beside[is_fleck[beside]])] = areas[0, 0]


def cropped(image: Image.Image, side: int) -> tuple[Pixels, Pixels, float]:
    """Return the figure at `side` pixels with a margin, the background colour and the zoom."""
    bands = [*on_white(image).split()[:3], image.getchannel("A")]
    seen = Image.merge("CMYK", bands)  # Any four channels. RGBA would be resized by its alpha.
    background = _background(np.asarray(seen))
    if not background[3]:
        figure = np.asarray(bands[3]) > 255 * _UNLIKE_BACKGROUND
    else:
        figure = is_foreground(np.asarray(seen, dtype=np.float32) / 255, background)
    box = bounds_of(figure)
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
    """Return the colour of a picture's plain or transparent background, or raise NoArt."""
    if (channels[..., 3] < 128).mean() > CUT_OUT:
        return np.array([1, 1, 1, 0], dtype=np.float32)
    edge = edge_of(channels).astype(np.float32) / 255
    is_white = edge[:, :3].min(axis=1) > _WHITE_PAPER
    if is_white.mean() > _WHITE_EDGE:
        return np.asarray(np.median(edge[is_white], axis=0))
    if share_near_color(edge, usual := np.median(edge, axis=0)) > _PLAIN_EDGE:
        return np.asarray(usual)
    raise NoArt(f"looks like a photograph or a scene: it has no plain background. {_INSTEAD}")


def is_foreground(colors: Pixels, background: Pixels) -> Mask:
    if not background[3]:
        return colors[..., 3] > 0.5
    unlike = [np.abs(colors[..., n] - background[n]) > _UNLIKE_BACKGROUND for n in range(3)]
    return np.asarray(np.logical_or.reduce(unlike))


def _rounded_rgb(channels: Pixels) -> Color:
    red, green, blue = (round(float(part), 3) for part in channels[:3])
    return red, green, blue


def calmed(artwork: Artwork) -> Artwork:
    """Simplify a busy picture by turning highlights and shadows into tints with no line around
    them, the most alike first. Raise NoArt if it is still too busy."""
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
            if own.area.area < regions[large].area.area and _is_shade_of_color(own, regions[large])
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
    """Return the length of the lines between the regions, over the root of the picture's area."""
    between = (sum(region.area.length for region in regions) - whole.silhouette.length) / 2
    return between / sqrt(whole.silhouette.area)


def _is_a_sliver(region: Region, whole: Artwork) -> bool:
    return 2 * region.area.area / region.area.length < _SLIVER * sqrt(whole.silhouette.area)


def _is_a_mark(number: int, whole: Artwork) -> bool:
    """Whether a region is darker than the one region all round it, as a mouth is."""
    own, others = whole.regions[number], whole.neighbours[number]
    if len(others) != 1 or number not in whole.enclosed:
        return False
    return luminance(own.color) < luminance(whole.regions[others[0]].color)


def _are_twins(one: Region, other: Region) -> bool:
    """Whether two regions match in colour and size, as ears do, and must be treated alike."""
    smaller, larger = sorted((one.area.area, other.area.area))
    return dist(one.color, other.color) < SAME_COLOR and smaller > _TWIN * larger


def _is_shade_of_color(small: Region, large: Region) -> bool:
    is_lighter = luminance(small.color) > luminance(large.color)
    most = _MOST_FOR_A_HIGHLIGHT if is_lighter else _MOST_FOR_A_SHADOW
    if not SAME_COLOR < dist(small.color, large.color) < most:
        return False
    hue, saturation, _ = rgb_to_hsv(*small.color)
    other_hue, other_saturation, _ = rgb_to_hsv(*large.color)
    is_one_hue = abs((hue - other_hue + 0.5) % 1 - 0.5) < _SAME_HUE
    are_grey = max(saturation, other_saturation) < _GREY
    return is_one_hue or are_grey or min(small.color) > _NEARLY_WHITE


def hand_over(touching: dict[int, set[int]], gone: int, heir: int) -> None:
    """Remove a region from the table of which regions touch, and give its neighbours to `heir`."""
    for other in touching.pop(gone):
        touching[other].discard(gone)
        if other != heir:
            touching[other].add(heir)
            touching[heir].add(other)
