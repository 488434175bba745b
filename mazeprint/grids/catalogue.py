"""A shape, a grid's name and a size to a grid, made once for each process."""

from functools import lru_cache
from itertools import permutations
from pathlib import Path

from mazeprint.config.section import Shape
from mazeprint.config.values import Size
from mazeprint.grids.blocked import blocked_grid
from mazeprint.grids.cut import TooThin, cut_grid
from mazeprint.grids.grid import Grid, GridNeeds
from mazeprint.grids.raster import joined, rasterise
from mazeprint.grids.rectangle import rectangle_grid
from mazeprint.grids.tilings import TILINGS
from mazeprint.shapes.outline import RECTANGLE, fitted
from mazeprint.shapes.tiles import WAY, read_tiles
from mazeprint.support.errors import Refusal

TILES = "tiles"
GRID_NAMES = (*TILINGS, TILES)
MAX_CUT_CELLS = 90_000
_FEWEST_CELLS = 4


def workable_size(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Size:
    """This size, or the next one up at which the shape holds a maze."""
    while True:
        try:
            grid_for(shape, name, size, needs)
            return size
        except TooThin:
            size = Size(*(side + 1 + side // 5 for side in size))
        if size.columns * size.rows > MAX_CUT_CELLS:
            raise Refusal("shape", f"{shape} is too thin for corridors. Use a bolder shape.")


@lru_cache(maxsize=96)
def grid_of_file(path: str) -> Grid:
    tiles = read_tiles(Path(path))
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


@lru_cache(maxsize=96)
def grid_for(shape: Shape, name: str, size: Size, needs: GridNeeds) -> Grid:
    """Raises TooThin if the shape holds no maze at this size."""
    grid: Grid
    if name == TILES:
        inside = Size(size.columns - 2, size.rows - 2)
        if min(inside) < 2:
            raise TooThin
        tiles, parts = joined(rasterise(outline := fitted(shape, inside), inside))
        grid = blocked_grid(tiles, parts)
        if len(grid.centres) < outline.area / 2 or (
            needs.room and len(grid.rim) == len(grid.centres)
        ):
            raise TooThin
    elif name == "square" and shape == RECTANGLE and not needs.room:
        grid = rectangle_grid(size)
    else:
        grid = cut_grid(fitted(shape, size), TILINGS[name], needs)
    has_cycle = sum(map(len, grid.neighbours)) >= 2 * len(grid.centres)
    if len(grid.centres) < _FEWEST_CELLS or not has_cycle or len(grid.openings) < 2:
        raise TooThin
    return grid
