"""A shape, a grid's name and a size to a grid, made once for each process."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import permutations

from shapely import affinity

from mazeprint.config.values import MAX_CELLS, Size
from mazeprint.grids.art_grid import ArtGrid, Linework, Part, best_art_grid
from mazeprint.grids.art_mesh import Crossing
from mazeprint.grids.blocked import BlockedGrid, blocked_grid, joined, rasterise
from mazeprint.grids.connectors import nearest_letters
from mazeprint.grids.cut import cut_grid
from mazeprint.grids.doors import Door
from mazeprint.grids.grid import (
    Grid,
    GridNeeds,
    Opening,
    TooThin,
    WalledGrid,
    central_hole,
    rectangle_grid,
)
from mazeprint.grids.tilings import TILINGS, UNTIDY_TILINGS
from mazeprint.shapes.art.fields import MAX_COARSEST, no_space_error
from mazeprint.shapes.outline import fitted, fitted_letters
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.shapes.tiles import WAY, Tiles
from mazeprint.support.cached import cached
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import as_shapely, deepest_circle

SQUARE, TILES = "square", "tiles"
SUITED = "suited"  # For art with no grid named. It is no name that a config can give.
MAX_CUT_CELLS = 90_000
_MOST_IN_A_BOX = 2 * MAX_CUT_CELLS  # A shape that has all the cells allowed fills about half.
_FEWEST_CELLS = 4
_GROWS_BY_ONE_IN = 5  # A size that is too thin.
_ISLAND = 2.1  # Tiles: a radius that holds three by three of them, wherever they lie.
_TILE_BORDER = 2  # Tiles that the border takes from each side's count: one at either end.


@dataclass(frozen=True)
class GridType:
    """What a name under `grid` stands for."""

    make: Callable[[Shape, Size, GridNeeds], Grid]
    is_blocked: bool = WalledGrid.is_blocked
    pitch: int = WalledGrid.pitch
    border: int = 0  # The part of a size's columns, and of its rows, that holds no cells.


def _cut(name: str, shape: Shape, size: Size, needs: GridNeeds) -> Grid:
    if shape.is_art:
        return best_art_grid(name, shape, size, needs)
    letters = fitted_letters(shape, size) if needs.in_turn else []
    try:
        return _with_a_maze(cut_grid(fitted(shape, size), TILINGS[name], needs, letters))
    except TooThin:
        if name not in UNTIDY_TILINGS:
            raise
    return cut_grid(fitted(shape, size), UNTIDY_TILINGS[name], needs, letters)


def _tiled(shape: Shape, size: Size, needs: GridNeeds) -> Grid:
    inside = Size(size.columns - _TILE_BORDER, size.rows - _TILE_BORDER)
    if min(inside) < 2:
        raise TooThin
    outline = fitted(shape, inside)
    goal = None
    if needs.plaza and (hole := central_hole(outline)):
        # A way is never wider than a tile, so the goal gets an island, which `joined` links up.
        goal, _ = deepest_circle(hole, 0.1)
        outline = outline.union(as_shapely(goal).buffer(_ISLAND))
    tiles, shift = rasterise(outline, inside)
    letters = fitted_letters(shape, inside) if needs.in_turn else []
    letters = [affinity.translate(letter, *shift) for letter in letters]
    grid = blocked_grid(*joined(tiles, letters))
    has_no_middle = len(grid.rim) == len(grid.centres)
    if len(grid.centres) < outline.area / 2 or (needs.plaza and has_no_middle):
        raise TooThin
    goal = None if goal is None else goal + complex(*shift)
    return replace(grid, letters=nearest_letters(grid.centres, letters), goal=goal)


GRID_TYPES = {
    **{name: GridType(partial(_cut, name)) for name in TILINGS},
    TILES: GridType(_tiled, BlockedGrid.is_blocked, BlockedGrid.pitch, _TILE_BORDER),
}
GRID_NAMES = tuple(GRID_TYPES)
GRID_TYPES[SUITED] = GridType(partial(best_art_grid, None))


@lru_cache(maxsize=96)
def grid_for(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Grid:
    """Raises TooThin if the shape holds no maze at this size."""
    if name == SQUARE and shape == RECTANGLE and not needs.plaza:
        return _with_a_maze(rectangle_grid(size))  # Quicker to make than to read from the cache.
    if grid := _grid_unless_thin(shape, name, size, needs):
        return grid
    raise TooThin


@cached(WalledGrid, BlockedGrid, ArtGrid, Opening, Tiles, Linework, Part, Crossing, Door)
def _grid_unless_thin(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Grid | None:
    """To find a shape too thin takes as long as to cut it, and the cache keeps no errors."""
    try:
        return _with_a_maze(GRID_TYPES[name].make(shape, size, needs))
    except TooThin:
        return None


def _with_a_maze(grid: Grid) -> Grid:
    has_cycle = sum(map(len, grid.neighbours)) >= 2 * len(grid.centres)
    if len(grid.centres) < _FEWEST_CELLS or not has_cycle or len(grid.openings) < 2:
        raise TooThin
    return grid


def workable_size(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Size:
    """This size, or the next one up at which the shape holds a maze."""
    # The whole box is cut, however little of it the shape covers.
    most = MAX_CELLS if shape == RECTANGLE else _MOST_IN_A_BOX
    while size.columns * size.rows <= most:
        try:
            grid_for(shape, name, size, needs)
            return size
        except TooThin:
            if shape.is_art and max(size) > MAX_COARSEST:
                raise no_space_error(shape) from None
            size, most = Size(*(n + 1 + n // _GROWS_BY_ONE_IN for n in size)), MAX_CUT_CELLS
    message = (
        f"{shape} is too thin for corridors: it would need a grid of {size}, and the limit is "
        f"{MAX_CUT_CELLS:,} cells."
    )
    raise Refusal("shape", message, Remedy.PLAINER_MAZE)


@lru_cache(maxsize=96)
def grid_of_tiles(tiles: Tiles) -> Grid:
    """Of a tile file that is an outline, with its gates."""
    if ways := tiles.find(WAY):
        message = 'an outline has no ways. Fill it with W, or print it as it is with "file:".'
        raise tiles.error(message, ways[0])
    grid = blocked_grid(tiles)
    for first, second in permutations(grid.entrances + grid.exits, 2):
        if second.cell in (first.cell, *grid.touching[first.cell], *first.barred):
            raise tiles.error(
                "this gate's way would touch another's. Move them apart.", second.tile
            )
    return grid
