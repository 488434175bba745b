"""Cuts a tiling with the true outline."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.connectors import Letters, bridged, nearest_letters
from mazeprint.grids.doors import clear_of_doors, facing_out, find_doors, find_gaps, linked
from mazeprint.grids.grid import GridNeeds, TooThin, WalledGrid, central_hole
from mazeprint.grids.mesh import Mesh, into_a_plaza, into_neighbours, pockets_in, without_slivers
from mazeprint.grids.tilings import Tiling
from mazeprint.support.geometry import polygons_of

_NECK = 0.36  # Half the width of the thinnest part that takes a corridor.
_ARC_ERROR, _BRIDGE_OVERLAP = 0.02, 0.002  # Cells.
_CLOSE_CRACKS, _WEAR_AWAY, _GROW_BACK = 0.004, -0.014, 0.01  # Steps that add up to nothing.
_CORNER = 0.25  # A thin piece of less area than this is only a corner.
_WORTH_A_CORRIDOR, _FEWEST_TO_JOIN = 0.12, 8  # A share of all cells, and a count.
_LEAST_BODY, _LEAST_PART, _LEAST_INK = 3, 0.5, 0.02  # Areas.
_HAIR = 0.005  # Cells: too little to see, but enough to make two areas overlap.


def cut_grid(
    outline: BaseGeometry, tiling: Tiling, needs: GridNeeds, letters: Letters
) -> WalledGrid:
    body = _wide_part(outline)
    if body.area < max(_LEAST_BODY, outline.area / 2):
        raise TooThin
    mesh = without_slivers(Mesh.cut(body, tiling(body)))
    goal = None
    if needs.plaza and (hole := central_hole(shapely.coverage_union_all(mesh.cells))):
        mesh = Mesh.of([*mesh.cells, hole])
        body, outline = (area.union(hole.buffer(_HAIR)) for area in (body, outline))
        goal = complex(mesh.circles[0][-1])
    elif needs.plaza:
        mesh = mesh.merged(into_a_plaza(mesh, outline))
    doors, parts = find_doors(mesh)
    if strays := into_neighbours(mesh, [part[0] for part in parts if len(part) == 1]):
        mesh = mesh.merged(strays)
        doors, parts = find_doors(mesh)
    if len(worth := _worth_joining(mesh, parts, outline)) > 1:
        mesh, bridges = bridged(mesh, worth, 2 if needs.second_bridges else 1, letters)
        body = body.union(bridges)
        outline = outline.union(bridges.buffer(_BRIDGE_OVERLAP, quad_segs=1))
        doors, parts = find_doors(mesh)
    ink = [outline.difference(body)]
    if len(parts) > 1:
        ink += [mesh.cells[cell] for part in parts[1:] for cell in part]
        mesh = Mesh.of(mesh.cells[parts[0]])
        doors, _ = find_doors(mesh)
    if shapely.area(mesh.cells).sum() < outline.area / 2:
        raise TooThin

    centres = mesh.circles[0].tolist()
    neighbours, in_door, middles = linked(mesh, doors)
    solid = _solid(ink + clear_of_doors(pockets_in(mesh), mesh, doors))
    return WalledGrid(
        centres=centres,
        neighbours=neighbours,
        openings=facing_out(find_gaps(mesh), outline, solid),
        rim=frozenset(mesh.rim_cells.tolist()),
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
    least = max(_FEWEST_TO_JOIN, _WORTH_A_CORRIDOR * len(mesh.cells))
    for part in parts:
        inside = mesh.cells[part[0]].representative_point()
        island = int(np.argmin(shapely.distance(islands, inside)))
        if island not in seen or len(part) >= least:
            worth.append(part)
        seen.add(island)
    return worth


def _solid(pieces: list[BaseGeometry]) -> BaseGeometry:
    """The pieces as one area, without the hairlines left by subtraction: one could shut a gate."""
    ink = shapely.union_all(pieces).buffer(_CLOSE_CRACKS).buffer(_WEAR_AWAY)
    ink = ink.buffer(_GROW_BACK, join_style="mitre")
    return shapely.MultiPolygon(
        [part for part in polygons_of(ink) if part.area > _LEAST_INK]
    ).simplify(_HAIR)
