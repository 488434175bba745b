"""Cuts a tiling to a shape's outline, which gives a walled grid."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.connectors import Letters, nearest_letters, with_connectors
from mazeprint.grids.doors import (
    clear_of_doors,
    door_tables,
    find_doors,
    find_gaps,
    open_to_the_outside,
)
from mazeprint.grids.grid import GridNeeds, TooThin, WalledGrid, central_hole
from mazeprint.grids.mesh import (
    Mesh,
    merges_for_center_cell,
    merges_into_neighbours,
    sealed_pockets,
    without_slivers,
)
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


def cut_grid(
    outline: BaseGeometry, tiling: Tiling, needs: GridNeeds, letters: Letters
) -> WalledGrid:
    """Return the grid of a tiling cut to this outline, with thin parts as ink. Raise TooThin."""
    body = _wide_part(outline)
    if body.area < max(_LEAST_BODY_AREA, outline.area / 2):
        raise TooThin
    mesh = without_slivers(Mesh.cut(body, tiling(body)))
    goal = None
    if needs.center_gate and (hole := central_hole(shapely.coverage_union_all(mesh.cells))):
        mesh = Mesh.of([*mesh.cells, hole])
        body, outline = (area.union(hole.buffer(_HAIR)) for area in (body, outline))
        goal = complex(mesh.circles[0][-1])
    elif needs.center_gate:
        mesh = mesh.merged(merges_for_center_cell(mesh, outline))
    doors, parts = find_doors(mesh)
    if strays := merges_into_neighbours(mesh, [part[0] for part in parts if len(part) == 1]):
        mesh = mesh.merged(strays)
        doors, parts = find_doors(mesh)
    if len(worth := _worth_joining(mesh, parts, outline)) > 1:
        mesh, connectors = with_connectors(
            mesh, worth, 2 if needs.second_connectors else 1, letters
        )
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

    centres = mesh.circles[0].tolist()
    neighbours, in_door, middles = door_tables(mesh, doors)
    solid = _solid(ink + clear_of_doors(sealed_pockets(mesh), mesh, doors))
    return WalledGrid(
        centres=centres,
        neighbours=neighbours,
        openings=open_to_the_outside(find_gaps(mesh), outline, solid),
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


def _wide_part(outline: BaseGeometry) -> BaseGeometry:
    """Return the outline without its parts that are too thin for a corridor."""
    reachable = outline.buffer(-_NECK).buffer(_NECK + _ARC_ERROR)
    thin = [part for part in polygons_of(outline.difference(reachable)) if part.area > _CORNER]
    body = outline.difference(shapely.union_all(thin).buffer(_HAIR)) if thin else outline
    return shapely.MultiPolygon(
        [part for part in polygons_of(body) if part.area > _LEAST_PART_AREA]
    )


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
    return shapely.MultiPolygon(
        [part for part in polygons_of(ink) if part.area > _LEAST_INK_AREA]
    ).simplify(_HAIR)
