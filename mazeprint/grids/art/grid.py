"""Builds the grid of an illustrated maze."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from mazeprint.grids.art.cells import cells_of, pieces_of, with_plaza
from mazeprint.grids.art.linework import Linework, linework_of
from mazeprint.grids.art.ways import GATE_WIDTH, MARGIN, Crossing, find_ways
from mazeprint.grids.cut import TooThin
from mazeprint.grids.doors import find_gaps, linked
from mazeprint.grids.gate_sites import facing_out, off_the_tips
from mazeprint.grids.grid import GridNeeds
from mazeprint.grids.merging import into_neighbours
from mazeprint.grids.mesh import Mesh
from mazeprint.grids.tilings import TILINGS
from mazeprint.grids.walled import WalledGrid
from mazeprint.shapes.art.fields import Dissection
from mazeprint.support.geometry import point_array

LEAST_COVER = 0.53  # Of the picture. A little over half, since bold lines take their share.
_FEWEST_OPENINGS = 6
_MOST_ROUNDS = 4


@dataclass(frozen=True, eq=False, kw_only=True)
class ArtGrid(WalledGrid):
    name: str  # Of its tiling.
    linework: Linework
    is_bold: NDArray[np.bool_]  # For each segment of wall.
    crossings: list[Crossing]


def art_grid(picture: Dissection, name: str, needs: GridNeeds, *, in_step: bool = False) -> ArtGrid:
    if picture.cover < LEAST_COVER:
        raise TooThin
    mesh, goal = cells_of(picture, TILINGS[name], in_step=in_step), None
    for round_ in range(_MOST_ROUNDS):
        owners = pieces_of(picture.fields, mesh)
        ways = find_ways(mesh, owners, picture)
        strays = [cell for part in ways.parts[1:] if len(part) <= 2 for cell in part]
        if round_ == 0 and (pairs := into_neighbours(mesh, strays, owners)):
            mesh = mesh.merged(pairs)
        elif len(ways.parts) > 1:
            mesh = Mesh.of(mesh.cells[ways.parts[0]])
        elif needs.plaza and goal is None:
            mesh, goal = with_plaza(mesh, picture)
        else:
            break
    else:
        raise TooThin
    body = shapely.coverage_union_all(mesh.cells)
    if body.area < LEAST_COVER * picture.silhouette.area:
        raise TooThin

    in_seams = [*ways.through_seams, *(crossing.door for crossing in ways.crossings)]
    neighbours, in_door, middles = linked(mesh, ways.within + in_seams)
    linework, is_bold = linework_of(picture, mesh, body)
    gaps = find_gaps(mesh, GATE_WIDTH, MARGIN)
    on_edge = picture.silhouette.boundary
    shapely.prepare(on_edge)
    gaps = [gap for gap in gaps if _lies_on(on_edge, mesh.ends[list(gap.segments)])]
    openings = facing_out(gaps, picture.silhouette, shapely.Polygon()) if gaps else []
    if len(openings) < _FEWEST_OPENINGS:
        raise TooThin
    return ArtGrid(
        centres=mesh.circles[0].tolist(),
        neighbours=neighbours,
        openings=off_the_tips(openings, picture.silhouette),
        rim=frozenset(mesh.rim_cells.tolist()),
        silhouette=picture.silhouette,
        goal=goal,
        seam_doors=[(min(door.cells), max(door.cells)) for door in in_seams],
        ends=mesh.ends,
        sides=mesh.sides,
        in_door=in_door,
        doors=middles,
        ink=shapely.Polygon(),
        name=name,
        linework=linework,
        is_bold=is_bold,
        crossings=ways.crossings,
    )


def _lies_on(line: shapely.Geometry, segments: np.ndarray) -> bool:
    return bool(np.all(shapely.dwithin(line, point_array(segments.ravel()), 0.01)))
