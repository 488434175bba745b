"""Calms a busy picture: its highlights and shadows lose their lines, and stay only as tints."""

from collections.abc import Iterable
from colorsys import rgb_to_hsv
from math import dist, sqrt

import shapely

from mazeprint.config.values import luminance
from mazeprint.shapes.art.artwork import Artwork, NoArt, Region
from mazeprint.support.geometry import polygons_of

_BUSY, _TOO_BUSY = 6, 14  # Among more lines, corridors are hard to see.
_SLIVER = 0.026  # A width, over the root of the picture's area.
_TWIN = 0.5  # Of the larger one's area.
# Distances between colours. Two areas of one colour are two because an outline ran between them.
_SAME_COLOR, _MOST_FOR_A_SHADOW, _MOST_FOR_A_HIGHLIGHT = 0.035, 0.3, 0.42
_SAME_HUE, _GREY, _WHITE = 0.06, 0.25, 0.85  # Of the colour wheel; a saturation; any channel.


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
    return is_one_hue or max(saturation, other_saturation) < _GREY or min(small.color) > _WHITE


def hand_over(touching: dict[int, set[int]], gone: int, heir: int) -> None:
    """The neighbours of a region become those of the one that it has joined."""
    for other in touching.pop(gone):
        touching[other].discard(gone)
        if other != heir:
            touching[other].add(heir)
            touching[heir].add(other)
