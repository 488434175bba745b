"""Cuts a tiling with the true outline."""

import math
from collections import defaultdict

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.bridges import bridged
from mazeprint.grids.doors import find_doors, find_gaps
from mazeprint.grids.gate_sites import facing_out
from mazeprint.grids.grid import OUTSIDE, GridNeeds, central_hole, middle_of
from mazeprint.grids.letters import Letters, nearest_letters
from mazeprint.grids.mesh import ROOMY, Mesh
from mazeprint.grids.tilings import Tiling
from mazeprint.grids.walled import WalledGrid
from mazeprint.support.geometry import polygons_of

_NECK = 0.36  # Half the width of the thinnest part that takes a corridor.
_SEALED_NECK = 0.13  # Half its width: less than the way to any door has.
_ARC_ERROR, _BRIDGE_OVERLAP = 0.02, 0.002  # Cells.
_CLOSE_CRACKS, _WEAR_AWAY, _GROW_BACK = 0.004, -0.014, 0.01  # Steps that add up to nothing.
_CORNER = 0.25  # A thin piece of less area than this is only a corner.
_MERGE_ROUNDS = 6
_WORTH_A_CORRIDOR, _FEWEST_TO_JOIN = 0.12, 8  # A share of all cells, and a count.
_LEAST_BODY, _LEAST_PART, _LEAST_INK = 3, 0.5, 0.02  # Areas.
# The room for a gate at the center, in cells.
_LEAST_MAZE_FOR_A_ROOM, _CELLS_TO_ONE_OF_ROOM = 45, 70
_SMALLEST_ROOM, _LARGEST_ROOM, _MOST_CELLS_AN_AREA = 3.5, 60, 1.9
_HAIR = 0.005  # Cells: too little to see, but enough to make two areas overlap.
_FOR_WRONG_SIZE = 6  # Weighs a room's size against its roundness.


class TooThin(Exception):
    """Too little of the shape is wide enough for corridors at this size."""


def cut_grid(
    outline: BaseGeometry, tiling: Tiling, needs: GridNeeds, letters: Letters
) -> WalledGrid:
    body = _wide_part(outline)
    if body.area < max(_LEAST_BODY, outline.area / 2):
        raise TooThin
    mesh = _without_slivers(Mesh.cut(body, tiling(body)))
    goal = None
    if needs.room and (hole := central_hole(shapely.coverage_union_all(mesh.cells))):
        mesh = Mesh.of([*mesh.cells, hole])
        body, outline = (area.union(hole.buffer(_HAIR)) for area in (body, outline))
        goal = complex(mesh.circles[0][-1])
    elif needs.room:
        mesh = mesh.merged(_room(mesh, outline))
    doors, parts = find_doors(mesh)
    if strays := _into_neighbours(mesh, [part[0] for part in parts if len(part) == 1]):
        mesh = mesh.merged(strays)
        doors, parts = find_doors(mesh)
    if len(worth := _worth_joining(mesh, parts, outline)) > 1:
        mesh, bridges = bridged(mesh, worth, 2 if needs.second_bridges else 1, letters)
        body, outline = (
            body.union(bridges),
            outline.union(bridges.buffer(_BRIDGE_OVERLAP, quad_segs=1)),
        )
        doors, parts = find_doors(mesh)
    ink = [outline.difference(body)]
    if len(parts) > 1:
        ink += [mesh.cells[cell] for part in parts[1:] for cell in part]
        mesh = Mesh.of(mesh.cells[parts[0]])
        doors, _ = find_doors(mesh)
    if shapely.area(mesh.cells).sum() < outline.area / 2:
        raise TooThin

    centres = mesh.circles[0].tolist()
    neighbours: list[list[int]] = [[] for _ in centres]
    in_door = np.zeros(len(mesh.ends), dtype=bool)
    middles = {}
    for (first, second), segments, middle, _ in doors:
        neighbours[first].append(second)
        neighbours[second].append(first)
        in_door[segments] = True
        if abs(middle - (centres[first] + centres[second]) / 2) > 0.01:
            middles[min(first, second), max(first, second)] = middle
    solid = _solid(ink + _pockets(mesh))
    return WalledGrid(
        centres=centres,
        neighbours=list(map(tuple, neighbours)),
        openings=facing_out(find_gaps(mesh), outline, solid),
        rim=frozenset(mesh.sides[mesh.sides[:, 1] == OUTSIDE, 0].tolist()),
        silhouette=outline,
        letters=nearest_letters(centres, letters),
        goal=goal,
        ends=mesh.ends,
        sides=mesh.sides,
        in_door=in_door,
        doors=middles,
        ink=solid,
    )


def _wide_part(outline: BaseGeometry) -> BaseGeometry:
    """The outline without its parts that are too thin for a corridor."""
    reachable = outline.buffer(-_NECK).buffer(_NECK + _ARC_ERROR)
    thin = [part for part in polygons_of(outline.difference(reachable)) if part.area > _CORNER]
    body = outline.difference(shapely.union_all(thin).buffer(_HAIR)) if thin else outline
    return shapely.MultiPolygon([part for part in polygons_of(body) if part.area > _LEAST_PART])


def _worth_joining(mesh: Mesh, parts: list[list[int]], outline: BaseGeometry) -> list[list[int]]:
    """The largest part on each island of the outline, and any other of some size: a paw at the
    end of a thin leg looks better as ink than at the end of a corridor."""
    islands, seen, worth = polygons_of(outline), set(), []
    for part in parts:
        island = int(
            np.argmin(shapely.distance(islands, mesh.cells[part[0]].representative_point()))
        )
        if island not in seen or len(part) >= max(
            _FEWEST_TO_JOIN, _WORTH_A_CORRIDOR * len(mesh.cells)
        ):
            worth.append(part)
        seen.add(island)
    return worth


def _room(mesh: Mesh, outline: BaseGeometry) -> list[tuple[int, int]]:
    """The cells around the middle that together make the neatest room of about the right size."""
    wanted = 1.0
    if outline.area > _LEAST_MAZE_FOR_A_ROOM:
        wanted = max(_SMALLEST_ROOM, outline.area / _CELLS_TO_ONE_OF_ROOM)
    near = np.argsort(np.abs(mesh.circles[0] - middle_of(outline)), kind="stable").tolist()

    def fault(count: int) -> float:
        room = shapely.coverage_union_all(mesh.cells[near[:count]])
        if not isinstance(room, shapely.Polygon) or room.interiors:
            return math.inf
        return room.length**2 / room.area + _FOR_WRONG_SIZE * abs(math.log(room.area / wanted))

    most = min(len(near), round(min(wanted, _LARGEST_ROOM) * _MOST_CELLS_AN_AREA))
    return [(near[0], cell) for cell in near[1 : min(range(1, most + 1), key=fault)]]


def _without_slivers(mesh: Mesh) -> Mesh:
    for _ in range(_MERGE_ROUNDS):
        pairs = _into_neighbours(mesh, np.flatnonzero(mesh.circles[1] < ROOMY).tolist())
        if not pairs:
            break
        mesh = mesh.merged(pairs)
    return mesh


def _into_neighbours(mesh: Mesh, cells: list[int]) -> list[tuple[int, int]]:
    """For each cell, the neighbour with which it makes the most compact room."""
    shared: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    wanted = np.isin(mesh.sides, cells).any(axis=1) & (mesh.sides[:, 1] != OUTSIDE)
    lengths = np.abs(mesh.ends[wanted, 1] - mesh.ends[wanted, 0]).tolist()
    for (first, second), length in zip(mesh.sides[wanted].tolist(), lengths, strict=True):
        shared[first][second] += length
        shared[second][first] += length
    area = shapely.area(mesh.cells).tolist()
    pairs, grown = [], set()
    for cell in sorted(cells, key=area.__getitem__):
        # One that has just taken in a smaller sliver may be roomy now: judge it next round.
        if cell in shared and cell not in grown:
            walls = shared[cell]
            other = max(walls, key=lambda n: round(walls[n] / (2 + area[n]), 3))
            area[other] += area[cell]
            grown.add(other)
            pairs.append((cell, other))
    return pairs


def _pockets(mesh: Mesh) -> list[BaseGeometry]:
    """Parts of cells that lie behind a neck so narrow that the walls' own width could seal it."""
    rim = np.unique(mesh.sides[mesh.sides[:, 1] == OUTSIDE, 0])
    cores = shapely.buffer(mesh.cells[rim], -_SEALED_NECK)
    pockets: list[BaseGeometry] = []
    for n in np.flatnonzero(shapely.get_num_geometries(cores) > 1):
        centre = mesh.circles[0][rim[n]]
        main, *cut_off = sorted(
            polygons_of(cores[n]), key=shapely.Point(centre.real, centre.imag).distance
        )
        rest = polygons_of(mesh.cells[rim[n]].difference(main.buffer(_SEALED_NECK + _ARC_ERROR)))
        pockets += [part for part in rest if shapely.intersects(part, cut_off).any()]
    return pockets


def _solid(pieces: list[BaseGeometry]) -> BaseGeometry:
    """The pieces as one area, without the hairlines left by subtraction: one could shut a gate."""
    ink = shapely.union_all(pieces).buffer(_CLOSE_CRACKS).buffer(_WEAR_AWAY)
    ink = ink.buffer(_GROW_BACK, join_style="mitre")
    return shapely.MultiPolygon(
        [part for part in polygons_of(ink) if part.area > _LEAST_INK]
    ).simplify(_HAIR)
