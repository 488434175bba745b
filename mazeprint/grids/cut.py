"""Makes walled grids: a plain rectangle, or a tiling that is cut to a shape's outline."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.grids.connectors import Letters, nearest_letters, with_connectors
from mazeprint.grids.doors import clear_of_doors, door_tables, facing_out, find_doors, find_gaps
from mazeprint.grids.grid import OUTSIDE, GridNeeds, Opening, TooThin, WalledGrid, central_hole
from mazeprint.grids.mesh import Mesh, center_merges, neighbour_merges, pockets_in, without_slivers
from mazeprint.grids.tilings import Tiling
from mazeprint.support.geometry import polygons_of

# Lengths and areas are in cells.
_NECK = 0.36  # Half the width of the thinnest part that takes a corridor.
_ARC_ERROR = 0.02
_CONNECTOR_OVERLAP = 0.002
_HAIR = 0.005  # Too little to see, but enough to make two areas overlap.
_CLOSE_CRACKS = 0.004  # This buffer and the next two add up to nothing.
_WEAR_AWAY = -0.014
_GROW_BACK = 0.01
_CORNER = 0.25  # A thin piece of less area than this is only a corner.
_LEAST_BODY_AREA = 3
_LEAST_PART_AREA = 0.5
_LEAST_INK_AREA = 0.02
_WORTH_A_CORRIDOR = 0.12  # A share of all cells.
_FEWEST_TO_JOIN = 8  # Cells in a part.


def rectangle_grid(size: Size) -> WalledGrid:
    """Return a rectangle of square cells, which needs no cutting to an outline."""
    columns, rows = size
    cell = np.pad(np.arange(columns * rows).reshape(rows, columns), 1, constant_values=OUTSIDE)
    corner = np.arange(columns + 1) + 1j * np.arange(rows + 1)[:, None]
    level = np.stack([corner[:, :-1], corner[:, 1:]], axis=-1).reshape(-1, 2)
    upright = np.stack([corner[:-1], corner[1:]], axis=-1).reshape(-1, 2)
    ends = np.concatenate([level, upright])
    above_and_below = np.stack([cell[:-1, 1:-1], cell[1:, 1:-1]], axis=-1).reshape(-1, 2)
    left_and_right = np.stack([cell[1:-1, :-1], cell[1:-1, 1:]], axis=-1).reshape(-1, 2)
    sides = np.sort(np.concatenate([above_and_below, left_and_right]))[:, ::-1]
    centres = (corner[:-1, :-1] + 0.5 + 0.5j).ravel().tolist()

    around = np.stack([cell[:-2, 1:-1], cell[1:-1, 2:], cell[2:, 1:-1], cell[1:-1, :-2]], axis=-1)
    neighbours = list(map(tuple, around.reshape(-1, 4).tolist()))
    openings = []
    for segment in np.flatnonzero(sides[:, 1] == OUTSIDE).tolist():
        inner = int(sides[segment, 0])
        start, end = ends[segment].tolist()
        openings.append(Opening(inner, (start, end), start + end - 2 * centres[inner], (segment,)))
        neighbours[inner] = tuple(other for other in neighbours[inner] if other != OUTSIDE)
    return WalledGrid(
        centres=centres,
        neighbours=neighbours,
        openings=openings,
        boundary_cells=frozenset(opening.cell for opening in openings),
        silhouette=shapely.box(0, 0, columns, rows),
        ends=ends,
        sides=sides,
        in_door=sides[:, 1] != OUTSIDE,
        doors={},
        ink=shapely.Polygon(),
    )


def cut_grid(
    outline: BaseGeometry, tiling: Tiling, needs: GridNeeds, letters: Letters
) -> WalledGrid:
    """Return the grid of a tiling cut to this outline, with thin parts as ink. Raise TooThin."""
    body = _without_thin_parts(outline)
    if body.area < max(_LEAST_BODY_AREA, outline.area / 2):
        raise TooThin
    mesh = without_slivers(Mesh.cut_by_lines(body, tiling(body)))
    goal = None
    if needs.center_gate and (hole := central_hole(shapely.coverage_union_all(mesh.cells))):
        mesh = Mesh.of([*mesh.cells, hole])
        body, outline = (area.union(hole.buffer(_HAIR)) for area in (body, outline))
        goal = complex(mesh.inner_circles[0][-1])
    elif needs.center_gate:
        mesh = mesh.with_cells_merged(center_merges(mesh, outline))
    doors, parts = find_doors(mesh)
    if strays := neighbour_merges(mesh, [part[0] for part in parts if len(part) == 1]):
        mesh = mesh.with_cells_merged(strays)
        doors, parts = find_doors(mesh)
    if len(worth := _worth_joining(mesh, parts, outline)) > 1:
        sets = 2 if needs.second_connectors else 1
        mesh, connectors = with_connectors(mesh, worth, sets, letters)
        body = body.union(connectors)
        outline = outline.union(connectors.buffer(_CONNECTOR_OVERLAP, quad_segs=1))
        doors, parts = find_doors(mesh)
    ink = [outline.difference(body)]
    if len(parts) > 1:
        ink += [mesh.cells[cell] for part in parts[1:] for cell in part]
        mesh = Mesh.of(mesh.cells[parts[0]])
        doors, _ = find_doors(mesh)
    if shapely.area(mesh.cells).sum() < outline.area / 2:
        raise TooThin

    centres = mesh.inner_circles[0].tolist()
    neighbours, in_door, middles = door_tables(mesh, doors)
    solid = _solid(ink + clear_of_doors(pockets_in(mesh), mesh, doors))
    return WalledGrid(
        centres=centres,
        neighbours=neighbours,
        openings=facing_out(find_gaps(mesh), outline, solid),
        boundary_cells=frozenset(mesh.boundary_cells.tolist()),
        silhouette=outline,
        letters=nearest_letters(centres, letters),
        goal=goal,
        ends=mesh.ends,
        sides=mesh.sides,
        in_door=in_door,
        doors=middles,
        ink=solid,
    )


def _without_thin_parts(outline: BaseGeometry) -> BaseGeometry:
    reachable = outline.buffer(-_NECK).buffer(_NECK + _ARC_ERROR)
    thin = [part for part in polygons_of(outline.difference(reachable)) if part.area > _CORNER]
    body = outline.difference(shapely.union_all(thin).buffer(_HAIR)) if thin else outline
    return _parts_larger_than(_LEAST_PART_AREA, body)


def _worth_joining(mesh: Mesh, parts: list[list[int]], outline: BaseGeometry) -> list[list[int]]:
    """Return the parts to connect: the largest on each island, and any other of some size. A paw at
    the end of a thin leg looks better as ink than at the end of a corridor."""
    islands, seen, worth = polygons_of(outline), set(), []
    least = max(_FEWEST_TO_JOIN, _WORTH_A_CORRIDOR * len(mesh.cells))
    for part in parts:
        inside = mesh.cells[part[0]].representative_point()
        island = int(np.argmin(shapely.distance(islands, inside)))
        if island not in seen or len(part) >= least:
            worth.append(part)
        seen.add(island)
    return worth


def _solid(pieces: list[BaseGeometry]) -> BaseGeometry:
    """Unite the pieces, without the hairlines left by subtraction: one could shut a gate."""
    ink = shapely.union_all(pieces).buffer(_CLOSE_CRACKS).buffer(_WEAR_AWAY)
    ink = ink.buffer(_GROW_BACK, join_style="mitre")
    return _parts_larger_than(_LEAST_INK_AREA, ink).simplify(_HAIR)


def _parts_larger_than(area: float, whole: BaseGeometry) -> BaseGeometry:
    return shapely.MultiPolygon([part for part in polygons_of(whole) if part.area > area])
