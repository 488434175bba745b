"""A shape's picture, traced once, and divided for a maze of some size."""

from collections.abc import Iterator
from functools import cache, lru_cache

from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.shapes.art import library
from mazeprint.shapes.art.artwork import BROAD_LINE, USUAL_LINE, Artwork, NoArt, Region, artwork_of
from mazeprint.shapes.art.fields import Dissection, dissect
from mazeprint.shapes.art.shading import calmed
from mazeprint.shapes.images import open_image
from mazeprint.shapes.shape import Shape
from mazeprint.shapes.trace import filled, without_specks
from mazeprint.support.cached import cached
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.geometry import Box, polygons_of

KIDS_SIDE = 14  # Cells of 12 mm across Letter or A4.
MAX_COARSEST = 40  # Cells along a picture that needs the most to hold a maze.
_MAZE_PIXELS, _GATE_PIXELS = 512, 256  # Along the figure, when it is traced.
_OWN_PIXELS = 1200  # A user's figure may fill only part of its file.
_MARGIN = 1.14  # A library picture's box, as a multiple of its figure.
_SIDES = 11, KIDS_SIDE, 18, 22, 27, 33, MAX_COARSEST
_LEAST_COVER, _LEAST_SHORE = 0.6, 0.2
_LEAST_BULK, _BOLD_BULK = 0.15, 0.35  # A maze in a mere stick is one long pipe.
_MOSTLY_ONE_PART = 0.7
_BETTER_BY = 0.08  # Broad lines are thinned only for a clear gain.
_SLIT = 4  # Pixels that are closed in an outline.
_LEAST_ISLAND, _LEAST_HOLE = 0.08, 0.03  # Shares of its area.


@lru_cache(maxsize=256)
@cached(Artwork, Region)
def gate_artwork(name: str) -> Artwork:
    return artwork_of(library.drawn(name, round(_GATE_PIXELS * _MARGIN)), _GATE_PIXELS, 0)


def plain_outline(name: str) -> BaseGeometry:
    """A library picture as a silhouette, without its sparks, drops and other loose bits."""
    closed = artwork(Shape("art", name)).silhouette.buffer(_SLIT).buffer(-_SLIT)
    islands = without_specks(filled(closed), _LEAST_ISLAND)
    return islands.intersection(without_specks(closed, _LEAST_HOLE)).simplify(0.3)


def artwork(shape: Shape, widest_line: float = USUAL_LINE) -> Artwork:
    if isinstance(found := _traced(shape, widest_line), MazeprintError):
        raise found
    return found


@lru_cache(maxsize=128)
@cached(Artwork, Region)
def _traced(shape: Shape, widest_line: float) -> Artwork | MazeprintError:
    if shape.picture is None:
        image = library.drawn(shape.value, round(_MAZE_PIXELS * _MARGIN))
        return artwork_of(image, _MAZE_PIXELS, widest_line)
    try:
        image = open_image(shape.picture.path, _OWN_PIXELS)
        return calmed(artwork_of(image, _MAZE_PIXELS, widest_line))
    except NoArt as cause:
        return MazeprintError(Problem(str(cause), str(shape.path)))
    finally:
        shape.picture.require_unchanged()


def dissections(shape: Shape, size: Size) -> Iterator[Dissection]:
    """Centred in a box of this size. First the truest to the picture, then simpler ones."""
    usual = _dissection(shape, size, USUAL_LINE, False)
    if usual.is_good:
        yield usual
    broad = _dissection(shape, size, BROAD_LINE, False)
    if broad.is_good or broad.cover > usual.cover + _BETTER_BY:
        yield broad
    if not usual.is_good:
        yield usual
    yield _dissection(shape, size, BROAD_LINE, True)


@lru_cache(maxsize=32)
def _dissection(shape: Shape, size: Size, widest_line: float, simplest: bool) -> Dissection:
    picture = artwork(shape, widest_line)
    box = Box(*picture.silhouette.bounds)
    scale = min(size.columns / box.width, size.rows / box.height)
    return dissect(picture, scale, complex(*size) / 2 - scale * box.centre, simplest=simplest)


@cache
@cached()
def coarsest(shape: Shape) -> int:
    """The fewest cells along its longer side at which the picture is likely to hold a maze."""
    # Some of the library's would hold one sooner, but would no longer look like themselves.
    is_fine = shape.form == "art" and library.entries()[shape.value].use != "kids"
    if _bulk(artwork(shape).silhouette) < _LEAST_BULK:
        raise no_room(shape)
    for side in (side for side in _SIDES if side > KIDS_SIDE or not is_fine):
        picture = next(dissections(shape, Size(side, side)))
        if picture.cover >= _LEAST_COVER and picture.shore >= _LEAST_SHORE:
            return side
    raise no_room(shape)


def _bulk(figure: BaseGeometry) -> float:
    """The share that it fills of the square around it."""
    return float(figure.area / Box(*figure.bounds).longer_side ** 2)


def no_room(shape: Shape) -> MazeprintError:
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
