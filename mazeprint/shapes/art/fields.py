"""Decides which regions of a picture hold corridors at a given size. Lengths are in cells."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from math import dist

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color, Size, luminance
from mazeprint.shapes.art.artwork import (
    BROAD_LINE,
    SAME_COLOR,
    USUAL_LINE,
    Artwork,
    Region,
    artwork,
    hand_over,
)
from mazeprint.shapes.art.traces import Capacity, maze_trace
from mazeprint.shapes.shape import Shape
from mazeprint.support.cache import cached
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import Box, polygons_of

DARK = 0.33  # Luminance.
KIDS_SIDE = 14  # Cells of 12 mm across Letter or A4.
MAX_COARSEST = 40  # Cells along a picture that needs the most to hold a maze.
SIDES = 11, KIDS_SIDE, 18, 22, 27, 33, MAX_COARSEST  # Cells: the sizes that are tried.
_HALF_A_CORRIDOR = 0.42  # Cells.
_ROUGHLY = 0.04  # Cells: how exactly a region is measured.
_FEWEST_CELLS = 5
_LEAST_DEPTH = 0.72  # Cells. With less, a field would be a single pipe.
_MORE_FOR_A_FEATURE = 1.95  # Times the least field, for each sign of one.
_LEAST_FIELD = 0.038  # Of the picture.
_GOOD_COVERAGE = 0.66  # Of the picture.
_LEAST_COVERAGE = 0.6  # Of the picture.
_BETTER_BY = 0.08  # Of the picture. Broad lines are thinned only for a clear gain.
_GOOD_REACH = 0.3  # Of its outline.
_LEAST_REACH = 0.2  # Of its outline.
_WITH_ITS_HOLE = 1.12  # Times a piece's own area. More makes it a ring.
_IN_NEED = 0.45  # Of the least area of a field, where the maze would be too small.
_MOST_PIECES = 60
_MERE_SHADING = 0.07  # A distance between colours, whose channels run from 0 to 1.
_MOST_CONTRAST = 0.42  # A distance between colours.
_OF_A_LINE = 0.3  # The distance that counts between two areas of one colour.
_FLECK = 0.0012  # A share of the picture, such as a JPEG leaves.
_OF_A_FLECK = 0.25  # The share of its contrast that counts.
_SPECK = 0.03  # Cells of area.
_LEAST_BULK = 0.15  # Of the square around a figure. A maze in a mere stick is one long pipe.
_BOLD_BULK = 0.35  # Of that square.
_MOSTLY_ONE_PART = 0.7  # Of the picture.


@dataclass(frozen=True, eq=False)
class Piece:
    """A region at this size: a field, through which the maze runs, or else a detail."""

    area: shapely.Polygon
    color: Color
    whole: float  # The area against which it counts as small.
    is_enclosed: bool  # Whether it lies wholly within the picture, as a nose or a window does.

    @cached_property
    def wide(self) -> BaseGeometry:
        """Return the part of the piece that is wide enough for a corridor."""
        core = self.area.simplify(_ROUGHLY).buffer(-_HALF_A_CORRIDOR, quad_segs=3)
        return core.buffer(_HALF_A_CORRIDOR, quad_segs=3)

    @cached_property
    def is_field(self) -> bool:
        """Whether the piece is large and deep enough for the maze to run through it."""
        # What is dark, enclosed or a ring must be larger: as a rule it is an eye or a wheel.
        is_ring = shapely.Polygon(self.area.exterior).area > _WITH_ITS_HOLE * self.area.area
        signs = (luminance(self.color) < DARK) + self.is_enclosed + is_ring
        least = _LEAST_FIELD * _MORE_FOR_A_FEATURE**signs
        if self.area.area < max(_FEWEST_CELLS, least * self.whole):
            return False
        is_deep = not self.wide.buffer(-_LEAST_DEPTH, quad_segs=2).is_empty
        return is_deep and self.wide.area > _FEWEST_CELLS

    def joined_by(self, other: "Piece") -> "Piece":
        """Return this piece, in its own colour, grown by the area of a neighbour."""
        (area,) = polygons_of(shapely.coverage_union_all([self.area, other.area]))
        return replace(self, area=area, is_enclosed=self.is_enclosed and other.is_enclosed)


@dataclass(frozen=True, eq=False)
class Dissection:
    """A picture at one size, divided into fields and details."""

    pieces: list[Piece]
    silhouette: BaseGeometry
    shades: list[Region]

    @cached_property
    def coverage(self) -> float:
        """Estimate the share of the picture that the maze will cover."""
        reached = (p.wide.area for p in self.fields if self.largest_part.intersects(p.wide))
        return sum(reached) / self.silhouette.area

    @cached_property
    def largest_part(self) -> shapely.Polygon:
        """Return the largest of the picture's separate parts, which is the one that gets a maze."""
        return max(polygons_of(self.silhouette), key=lambda part: part.area)

    @cached_property
    def outline_reached(self) -> float:
        """Return the share of the picture's outline that a field reaches, where a gate can go."""
        points = shapely.line_interpolate_point(
            self.largest_part.exterior, np.arange(60) / 60, normalized=True
        )
        wide = np.array([piece.wide for piece in self.fields], dtype=object)
        return float(np.any(shapely.dwithin(wide[:, None], points, 3 * _ROUGHLY), axis=0).mean())

    @property
    def fields(self) -> list[Piece]:
        """Return the pieces through which the maze runs."""
        return [piece for piece in self.pieces if piece.is_field]

    @property
    def is_good(self) -> bool:
        """Whether the maze will cover enough of the picture, and reach enough of its outline."""
        return self.coverage >= _GOOD_COVERAGE and self.outline_reached >= _GOOD_REACH


def dissect(
    artwork: Artwork, scale: float, origin: complex = 0j, *, simplest: bool = False
) -> Dissection:
    """Scale a picture and divide it into fields and details. Shades of one colour are joined, the
    most alike first, until the maze has space; with `simplest`, all are."""

    def scaled_and_moved(area: BaseGeometry) -> BaseGeometry:
        return shapely.transform(area, lambda xy: xy * scale + (origin.real, origin.imag))

    is_in_need = False
    silhouette = scaled_and_moved(artwork.silhouette)
    pieces = {
        n: Piece(
            polygons_of(scaled_and_moved(area))[0], color, silhouette.area, n in artwork.enclosed
        )
        for n, (area, color) in enumerate(artwork.regions)
    }
    shades = [
        Region(polygons_of(scaled_and_moved(area))[0], color) for area, color in artwork.shades
    ]
    touching = {n: set(others) for n, others in enumerate(artwork.neighbours)}
    while True:
        dissection = Dissection(list(pieces.values()), silhouette, shades)
        pairs = [
            (_loss(pieces[small], pieces[large]), small, large)
            for small in pieces
            for large in touching[small]
            if (pieces[small].area.area, small) < (pieces[large].area.area, large)
        ]
        loss, small, large = min(pairs, default=(np.inf, 0, 0))
        is_cluttered = loss < _MERE_SHADING or len(pieces) > _MOST_PIECES
        is_cluttered &= loss <= _MOST_CONTRAST
        if not (is_cluttered or simplest) and dissection.is_good:
            return dissection
        if not (is_cluttered or is_in_need):
            pieces = {n: replace(p, whole=_IN_NEED * p.whole) for n, p in pieces.items()}
            is_in_need = True
            continue
        if loss > _MOST_CONTRAST:
            return dissection
        pieces[large] = pieces[large].joined_by(pieces.pop(small))
        hand_over(touching, small, large)


def _loss(small: Piece, large: Piece) -> float:
    """Return how much the picture would lose if the small piece took the large one's colour."""
    if small.area.area < _SPECK:
        return 0
    contrast = dist(small.color, large.color)
    if small.is_field and large.is_field:
        return np.inf  # The maze gains nothing.
    if small.area.area < _FLECK * small.whole:
        return contrast * _OF_A_FLECK
    # Two areas of one colour are two only because an outline ran between them.
    return _OF_A_LINE if contrast < SAME_COLOR else contrast


def dissections(shape: Shape, size: Size) -> Iterator[Dissection]:
    """Yield ways to divide a shape's picture at this size: the truest first, then simpler ones."""
    return _dissections(partial(artwork, shape), size)


def _dissections(traced: Callable[[float], Artwork], size: Size) -> Iterator[Dissection]:
    usual = _dissection(traced(USUAL_LINE), size, False)
    if usual.is_good:
        yield usual
    broad = _dissection(traced(BROAD_LINE), size, False)
    if broad.is_good or broad.coverage > usual.coverage + _BETTER_BY:
        yield broad
    if not usual.is_good:
        yield usual
    yield _dissection(traced(BROAD_LINE), size, True)


@lru_cache(maxsize=32)
def _dissection(picture: Artwork, size: Size, simplest: bool) -> Dissection:
    """Fit a picture in a box of this size, and divide it into fields and details."""
    box = Box(*picture.silhouette.bounds)
    scale = min(size.columns / box.width, size.rows / box.height)
    return dissect(picture, scale, complex(*size) / 2 - scale * box.centre, simplest=simplest)


def coarsest(shape: Shape) -> int:
    """Return the fewest cells along its longer side at which a picture should hold a maze."""
    return _capacity(shape).coarsest


def coverage(shape: Shape) -> float:
    """Return the share of a picture's silhouette that a maze is likely to cover."""
    return _capacity(shape).coverage


def _capacity(shape: Shape) -> Capacity:
    return _own_capacity(shape) if shape.picture else maze_trace(shape.value).capacity


@cache
@cached(Capacity)
def _own_capacity(shape: Shape) -> Capacity:
    if (capacity := capacity_of(partial(artwork, shape), SIDES)) is None:
        raise no_space_error(shape)
    return capacity


def capacity_of(traced: Callable[[float], Artwork], sides: Iterable[int]) -> Capacity | None:
    """Measure a picture at the first of these sides at which it holds a maze, if there is one.
    `traced` gives the picture for the widest line that is taken for an outline."""
    if _bulk(traced(USUAL_LINE).silhouette) < _LEAST_BULK:
        return None
    for side in sides:
        picture = next(_dissections(traced, Size(side, side)))
        if picture.coverage >= _LEAST_COVERAGE and picture.outline_reached >= _LEAST_REACH:
            return Capacity(side, float(picture.coverage))
    return None


def _bulk(figure: BaseGeometry) -> float:
    """Return the share that a figure fills of the square around it."""
    return float(figure.area / Box(*figure.bounds).longer_side ** 2)


def no_space_error(shape: Shape) -> MazeprintError:
    """Return the error that says why a picture is too thin or divided to hold corridors."""
    whole = artwork(shape).silhouette
    largest = max(polygons_of(whole), key=lambda part: part.area)
    message = (
        "has no room for corridors: it is too thin or too finely divided. If it is a line drawing, "
        'close every gap in its outline. Or use a bolder picture: see "mazeprint list art".'
    )
    if largest.area < _MOSTLY_ONE_PART * whole.area and _bulk(largest) > _BOLD_BULK:
        message = (
            "has no room for corridors: its parts are apart or barely touch, and a maze keeps to "
            'one. Crop it to its boldest part, or see "mazeprint list art".'
        )
    return MazeprintError(Problem(message, str(shape.path or shape)))
