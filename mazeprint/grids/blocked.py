"""The tiles grid, whose walls are whole blocks: from an outline to tiles, and tiles to a grid."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import ClassVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.grids.connectors import Letters, links_in_reading_order
from mazeprint.grids.doors import openings_with_label_space
from mazeprint.grids.grid import Grid, Opening
from mazeprint.shapes.tiles import (
    AROUND,
    BORDER,
    EXIT,
    SIDES,
    START,
    WALL,
    Spot,
    Tiles,
    beside,
    pieces,
)
from mazeprint.support.bitmaps import bounds_of
from mazeprint.support.geometry import Ints, Points, snapped

# All are in tiles.
_GAP_DEPTH = 0.2  # From the middle of a gate's tile outward to its gap.
_WORTH_A_CORRIDOR = 4  # The least piece that is joined to the others.
_BEND_COST = 3  # For each tile of a line's shorter leg: a straight one is neater.
_LEEWAY = 0.1  # How far a tile's middle may lie outside the outline.


@dataclass(frozen=True, eq=False, kw_only=True)
class BlockedGrid(Grid):
    """A cell is either a way or a block. A wall runs from the middle of a block to the next."""

    is_blocked: ClassVar[bool] = True
    pitch: ClassVar[int] = 2

    tiles: Tiles
    spots: list[Spot]  # Each cell's place in the array.

    def opening_at_center(self) -> Opening:
        return Opening(self.middle, tile=self.spots[self.middle])

    def possible_walls(self) -> Points:
        """Return the ends of a line between the middles of each two inked tiles side by side."""
        return np.asarray(self._wall_spots @ [1, 1j] + tile_centre((0, 0)))

    def standing_walls(self, passages: Ints) -> NDArray[np.bool_]:
        carved = np.zeros((self.tiles.width, len(self.tiles.rows)), dtype=bool)
        carved[tuple(self._cell_spots[passages.ravel()].T)] = True
        return np.asarray(~carved[tuple(self._wall_spots.T)].any(axis=0))

    @cached_property
    def _cell_spots(self) -> Ints:
        return np.array(self.spots)

    @cached_property
    def _wall_spots(self) -> Ints:
        """Return every pair of inked tiles that lie side by side."""
        ink = inked_spots(self.tiles)
        pairs = [(spot, other) for spot in sorted(ink) for other in beside(spot, ((1, 0), (0, 1)))]
        return np.array([pair for pair in pairs if pair[1] in ink])


def blocked_grid(tiles: Tiles, parts: Collection[list[Spot]] = ()) -> BlockedGrid:
    """Return the grid of the largest piece of wall tiles. Those at the array's edge are border."""
    gates = tiles.find(START + EXIT)
    inner = [spot for spot in gates if is_inner_gate(tiles, spot)]
    free = {spot for spot in tiles.find(WALL) if not tiles.on_edge(spot)}.union(inner)
    spots = max(pieces(free) or [[]], key=len)
    spots.sort()
    index = {spot: cell for cell, spot in enumerate(spots)}
    ink = inked_spots(tiles)

    def cells_around(spot: Spot, steps: tuple[Spot, ...]) -> tuple[int, ...]:
        return tuple(index[other] for other in beside(spot, steps) if other in index)

    def opening(gate: Spot, step: Spot) -> Opening:
        """Return the opening for a gate on this tile, which `step` leads out through."""
        cell = index[gate[0] - step[0], gate[1] - step[1]]
        touched = {c for spot in blank_tiles(ink, gate, step) for c in cells_around(spot, AROUND)}
        barred = tuple(sorted(touched - {cell, *neighbours[cell]}))
        return Opening(cell, gap(gate, step), complex(*step), tile=gate, barred=barred)

    def fixed_opening(gate: Spot) -> Opening:
        """Return the opening for a gate that the tile file has placed."""
        if gate in index:
            return Opening(index[gate], tile=gate)
        if step := outward_step(tiles, ink, gate, index):
            return opening(gate, step)
        raise tiles.error("this gate is not beside the shape. Move it next to a W.", gate)

    neighbours = [cells_around(spot, SIDES) for spot in spots]
    touching = [cells_around(spot, AROUND) for spot in spots]
    boundary_cells = [cell for cell, near in enumerate(touching) if len(near) < len(AROUND)]
    openings = [
        opening(gate, step)
        for cell in boundary_cells
        for gate, step in zip(beside(spots[cell]), SIDES, strict=True)
        if tiles[gate] == BORDER and _opens_outside(tiles, ink, gate, step)
    ]
    silhouette = tile_union(ink | set(gates))
    return BlockedGrid(
        centres=[tile_centre(spot) for spot in spots],
        neighbours=neighbours,
        openings=openings_with_label_space(openings, silhouette),
        boundary_cells=frozenset(boundary_cells),
        silhouette=silhouette,
        touching=touching,
        tiles=tiles,
        spots=spots,
        entrances=tuple(map(fixed_opening, tiles.find(START))),
        exits=tuple(map(fixed_opening, tiles.find(EXIT))),
        parts=[[index[spot] for spot in part] for part in parts],
    )


def tile_centre(spot: Spot) -> complex:
    return complex(spot[0] + 0.5, spot[1] + 0.5)


def gap(gate: Spot, step: Spot) -> tuple[complex, complex]:
    """Return the ends of a line across a gate's tile, just inside the soft corners beside it."""
    outward = complex(*step)
    start, end = outward * (_GAP_DEPTH - 0.5j), outward * (_GAP_DEPTH + 0.5j)
    return snapped(tile_centre(gate) + start), snapped(tile_centre(gate) + end)


def inked_spots(tiles: Tiles) -> set[Spot]:
    """Return the tiles of the shape, and the border tiles that touch it."""
    plain = np.array([list(row) for row in tiles.rows])
    shape = np.pad(~np.isin(plain, [BORDER, START, EXIT]), 1)
    near = np.lib.stride_tricks.sliding_window_view(shape, (3, 3)).any(axis=(2, 3))
    rows, columns = np.nonzero(near)
    return set(zip(columns.tolist(), rows.tolist(), strict=True))


def is_inner_gate(tiles: Tiles, gate: Spot) -> bool:
    return all(tiles[spot] != BORDER for spot in beside(gate))


def outward_step(tiles: Tiles, ink: set[Spot], gate: Spot, cells: Collection[Spot]) -> Spot | None:
    """Return the step from one of these cells through the gate that is soonest in the open."""
    ways = [
        (len(blank_tiles(ink, gate, (dx, dy))), (dx, dy))
        for dx, dy in SIDES
        if (gate[0] - dx, gate[1] - dy) in cells
        and all(tiles[spot] == BORDER for spot in blank_tiles(ink, gate, (dx, dy))[1:])
    ]
    return min(ways)[1] if ways else None


def blank_tiles(ink: set[Spot], gate: Spot, step: Spot) -> list[Spot]:
    """Return the tiles to leave blank so that a gate is open: its own, and inked ones beyond."""
    spots = [gate]
    while (ahead := (spots[-1][0] + step[0], spots[-1][1] + step[1])) in ink:
        spots.append(ahead)
    return spots


def tile_union(spots: Collection[Spot]) -> BaseGeometry:
    strips = []
    in_rows = sorted((y, x) for x, y in spots)
    for _, run in groupby(enumerate(in_rows), lambda item: (item[1][0], item[1][1] - item[0])):
        (y, x), *rest = (spot for _, spot in run)
        strips.append(shapely.box(x, y, x + 1 + len(rest), y + 1))
    return shapely.union_all(strips).simplify(0)


def _opens_outside(tiles: Tiles, ink: set[Spot], gate: Spot, step: Spot) -> bool:
    """Whether a gate here would pass at most two border tiles, and then have a clear view out."""
    blank = blank_tiles(ink, gate, step)
    if len(blank) > 2 or tiles[blank[-1]] != BORDER:
        return False
    x, y = blank[-1]
    reach = max(tiles.width, len(tiles.rows))
    return not any((x + n * step[0], y + n * step[1]) in ink for n in range(1, reach))


def rasterise(outline: BaseGeometry, size: Size) -> tuple[Tiles, Spot]:
    """Return the outline as wall tiles inside a border one tile wide, and how far that moved it."""
    x, y = np.meshgrid(np.arange(size.columns) + 0.5, np.arange(size.rows) + 0.5)
    filled = np.asarray(shapely.contains_xy(outline.buffer(_LEEWAY), x, y))
    left, top, right, bottom = bounds_of(filled) or (0, 0, size.columns, size.rows)
    filled = filled[top:bottom, left:right]
    tiles = Tiles(tuple(map("".join, np.where(np.pad(filled, 1), WALL, BORDER))))
    return tiles, (1 - left, 1 - top)


def with_pieces_joined(tiles: Tiles, letters: Letters) -> tuple[Tiles, list[list[Spot]]]:
    """Return the array with its separate pieces joined by lines of tiles, and those pieces."""
    parts = [part for part in pieces(tiles.find(WALL)) if len(part) >= _WORTH_A_CORRIDOR]
    if len(parts) < 2:
        return tiles, []
    borders = [
        np.array([s for s in part if BORDER in map(tiles.__getitem__, beside(s))]) for part in parts
    ]
    if links := links_in_reading_order([list(map(tile_centre, part)) for part in parts], letters):
        lines = [_shortest_line(borders[first], borders[second])[1] for first, second in links]
    else:
        lines = _joining_lines(borders)
    return tiles.with_changes({spot: WALL for line in lines for spot in line}), parts


def _joining_lines(borders: list[Ints]) -> list[list[Spot]]:
    """Return lines of tiles that join the borders of all the pieces, the nearest first."""
    whole, lines = borders.pop(), []
    while borders:
        options = [_shortest_line(whole, border) for border in borders]
        nearest = min(range(len(borders)), key=lambda n: options[n][0])
        lines.append(options[nearest][1])
        whole = np.concatenate([whole, borders.pop(nearest)])
    return lines


def _shortest_line(first: Ints, second: Ints) -> tuple[int, list[Spot]]:
    """Return the cost and the tiles of the best straight or L-shaped line between two borders."""
    steps = np.abs(first[:, None] - second)
    costs = steps.sum(axis=2) + _BEND_COST * steps.min(axis=2)
    shortest = np.argwhere(costs == costs.min())
    start, end = shortest[len(shortest) // 2]
    (x0, y0), (x1, y1) = first[start].tolist(), second[end].tolist()
    across = [(x, y0) for x in range(min(x0, x1), max(x0, x1) + 1)]
    return int(costs.min()), across + [(x1, y) for y in range(min(y0, y1), max(y0, y1) + 1)]
