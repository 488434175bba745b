"""Makes the grid for a shape, a grid's name and a size, and keeps it for the next maze."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import permutations

from shapely import affinity

from mazeprint.config.values import MAX_CELLS, Size
from mazeprint.grids.art_grid import ArtGrid, ColoredArea, Linework, best_art_grid
from mazeprint.grids.art_mesh import DetailCorridor
from mazeprint.grids.blocked import BlockedGrid, blocked_grid, rasterise, with_pieces_joined
from mazeprint.grids.connectors import nearest_letters
from mazeprint.grids.cut import cut_grid, rectangle_grid
from mazeprint.grids.doors import Door
from mazeprint.grids.grid import Grid, GridNeeds, Opening, TooThin, WalledGrid, central_hole
from mazeprint.grids.tilings import TILINGS, UNTIDY_TILINGS
from mazeprint.shapes.art.fields import MAX_COARSEST, no_space_error
from mazeprint.shapes.outline import fitted, fitted_letters
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.shapes.tiles import WAY, Tiles
from mazeprint.support.cache import cached
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import largest_inner_circle, shapely_point

SQUARE = "square"
TILES = "tiles"
SUITED = "suited"  # For art with no grid named. It is no name that a config can give.
MAX_CUT_CELLS = 90_000
_MOST_IN_A_BOX = 2 * MAX_CUT_CELLS  # A shape that has all the cells allowed fills about half.
_FEWEST_CELLS = 4
_GROWS_BY_ONE_IN = 5  # A size that is too thin grows by one part in so many.
_ISLAND = 2.1  # Tiles: a radius that holds three by three of them, wherever they lie.
_TILE_BORDER = 2  # Tiles that the border takes from each side's count: one at either end.


@dataclass(frozen=True)
class GridType:
    """What a name under `grid` stands for."""

    make: Callable[[Shape, Size, GridNeeds], Grid]
    is_blocked: bool = WalledGrid.is_blocked
    pitch: int = WalledGrid.pitch
    border: int = 0  # The part of a size's columns, and of its rows, that holds no cells.


def _walled_grid(name: str, shape: Shape, size: Size, needs: GridNeeds) -> Grid:
    """Return the named tiling cut to the shape, or to its picture if it is art. Raise TooThin."""
    if shape.is_art:
        return best_art_grid(name, shape, size, needs)
    letters = fitted_letters(shape, size) if needs.letters_in_order else []
    try:
        return _checked(cut_grid(fitted(shape, size), TILINGS[name], needs, letters))
    except TooThin:
        if name not in UNTIDY_TILINGS:
            raise
    return cut_grid(fitted(shape, size), UNTIDY_TILINGS[name], needs, letters)


def _tiles_grid(shape: Shape, size: Size, needs: GridNeeds) -> Grid:
    """Return the shape as a blocked grid of this size, border included. Raise TooThin."""
    inside = Size(size.columns - _TILE_BORDER, size.rows - _TILE_BORDER)
    if min(inside) < 2:
        raise TooThin
    outline = fitted(shape, inside)
    goal = None
    if needs.center_gate and (hole := central_hole(outline)):
        # A way is never wider than a tile, so the goal gets an island, which is then joined up.
        goal, _ = largest_inner_circle(hole, 0.1)
        outline = outline.union(shapely_point(goal).buffer(_ISLAND))
    tiles, shift = rasterise(outline, inside)
    letters = fitted_letters(shape, inside) if needs.letters_in_order else []
    letters = [affinity.translate(letter, *shift) for letter in letters]
    grid = blocked_grid(*with_pieces_joined(tiles, letters))
    has_no_middle = len(grid.boundary_cells) == len(grid.centres)
    if len(grid.centres) < outline.area / 2 or (needs.center_gate and has_no_middle):
        raise TooThin
    goal = None if goal is None else goal + complex(*shift)
    return replace(grid, letters=nearest_letters(grid.centres, letters), goal=goal)


GRID_TYPES = {
    **{name: GridType(partial(_walled_grid, name)) for name in TILINGS},
    TILES: GridType(_tiles_grid, BlockedGrid.is_blocked, BlockedGrid.pitch, _TILE_BORDER),
}
GRID_NAMES = tuple(GRID_TYPES)
GRID_TYPES[SUITED] = GridType(partial(best_art_grid, None))


@lru_cache(maxsize=96)
def grid_for(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Grid:
    """Return the named grid for a shape and size. Raise TooThin if that holds no maze."""
    if name == SQUARE and shape == RECTANGLE and not needs.center_gate:
        return _checked(rectangle_grid(size))  # Quicker to make than to read from the cache.
    if grid := _grid_unless_thin(shape, name, size, needs):
        return grid
    raise TooThin


@cached(
    WalledGrid, BlockedGrid, ArtGrid, Opening, Tiles, Linework, ColoredArea, DetailCorridor, Door
)
def _grid_unless_thin(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Grid | None:
    """Return the grid, or None if the shape is too thin at this size. To find that out takes as
    long as to cut a grid, and the cache keeps no errors."""
    try:
        return _checked(GRID_TYPES[name].make(shape, size, needs))
    except TooThin:
        return None


def _checked(grid: Grid) -> Grid:
    """Return the grid if it has the cells, cycle and openings for a maze, or raise TooThin."""
    has_cycle = sum(map(len, grid.neighbours)) >= 2 * len(grid.centres)
    if len(grid.centres) < _FEWEST_CELLS or not has_cycle or len(grid.openings) < 2:
        raise TooThin
    return grid


def workable_size(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Size:
    """Return this size, or the next one up at which the shape holds a maze."""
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
    """Return the grid of a tile file that is an outline to be carved, with the file's gates."""
    if ways := tiles.find(WAY):
        message = 'an outline has no ways. Fill it with W, or print it as it is with "file:".'
        raise tiles.error(message, ways[0])
    grid = blocked_grid(tiles)
    for first, second in permutations(grid.entrances + grid.exits, 2):
        if second.cell in (first.cell, *grid.touching[first.cell], *first.barred):
            message = "this gate's way would touch another's. Move them apart."
            raise tiles.error(message, second.tile)
    return grid
