"""A walled maze to the same maze in roads."""

from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.maze.finished import FinishedMaze, Gate, Roads
from mazeprint.maze.roads.crossings import bridges_of, with_cells_at_crossings, with_square_corners
from mazeprint.maze.roads.ground import ground_of
from mazeprint.maze.roads.network import Network
from mazeprint.maze.roads.spacing import PITCH, Spacer
from mazeprint.support.geometry import (
    Circle,
    Lines,
    Points,
    as_shapely,
    line_array,
    to_points,
    to_xy,
)

# In cells. A road is measured from the middle of one edge to the middle of the other.
_WIDEST, _WIDEST_IN_A_WEAVE = 0.7, 0.6
_PLAZA = 0.9  # The radius of the round place at a gate in the center, if there is room.
_FARTHEST_BULGE, _PAST_A_MOUTH = 0.25, 0.04
_EDGE_ERROR, _FILL_ERROR, _HAIR = 0.001, 0.012, 0.01
_ROAD_SHARE = 0.77  # Of the distance between the nearest two. The rest is verge.
_FILLET = 0.45  # Of that verge. From a half up, rounding the forks would join roads.
_STEPS_A_HALF, _STEPS_A_QUARTER_CIRCLE = 8, 10


def paved(maze: FinishedMaze) -> FinishedMaze:
    """The cells keep their numbers, and each moves to the middle of its road."""
    maze, twins = with_cells_at_crossings(maze)
    silhouette = maze.silhouette.area()
    body = maze.art.body.area() if maze.art else silhouette.difference(maze.ink.area())
    gates = maze.entrances + maze.exits
    plazas = {g.cell: max(_PLAZA, *maze.clearances([g.cell])) for g in gates if not g.opening}
    network = Network.of(maze, np.array([_mouth(g, silhouette) for g in gates if g.opening]))
    spacer = Spacer(network, len(maze.cells), twins)
    doors = np.array([maze.door(*passage) for passage in maze.passages.tolist()])
    kept_free = {cell: radius + PITCH - _WIDEST / 2 for cell, radius in plazas.items()}
    cells, doors = spacer.spread(maze.cells, doors, body, kept_free)
    curves = network.curves(cells, doors, _STEPS_A_HALF)
    cells[network.cell_of] = curves[:, -1]

    pitch = spacer.tightest(curves)
    width = min(_WIDEST_IN_A_WEAVE if len(twins) else _WIDEST, _ROAD_SHARE * pitch)
    verge = pitch - width
    discs = []
    for cell, radius in plazas.items():
        nearest = np.abs(curves[network.halves_clear_of(cell)] - cells[cell]).min()
        discs.append((cells[cell], min(radius, nearest - width / 2 - verge)))
    surface = _surface(network, curves, discs, width, _FILLET * verge)
    surface = with_square_corners(surface, network, curves, twins, width)
    across = 1j * network.outward * width / 2
    openings = np.stack([network.mouths - across, network.mouths + across], axis=1)
    ends = iter(openings.tolist())
    moved = [replace(g, opening=tuple(next(ends))) if g.opening else g for g in gates]
    return replace(
        maze,
        cells=cells,
        entrances=tuple(moved[: len(maze.entrances)]),
        exits=tuple(moved[len(maze.entrances) :]),
        ink=Lines.of([]),
        walls=_edges(surface, openings),
        outline=Lines.of([]),
        doors={},
        roads=Roads(
            width=width,
            surface=_fill(surface, openings),
            ground=ground_of(maze.silhouette, network, curves, width),
            halves=curves,
            bridges=bridges_of(network, curves, twins),
        ),
    )


def _mouth(gate: Gate, silhouette: BaseGeometry) -> complex:
    """Just past the ground, which bulges beyond the gap where the outline is curved."""
    middle, outward = gate.mouth, gate.outward / abs(gate.outward)
    ahead = shapely.LineString(to_xy([middle, middle + outward * _FARTHEST_BULGE]))
    bulge = silhouette.intersection(ahead.buffer(_WIDEST / 2, cap_style="flat"))
    reaches = ((to_points(shapely.get_coordinates(bulge)) - middle) / outward).real
    return complex(middle + outward * reaches.max(initial=0))


def _surface(
    network: Network,
    curves: Points,
    discs: list[Circle],
    width: float,
    fillet: float,
) -> BaseGeometry:
    """Laid too wide and then pared, which rounds the corners of every fork."""
    parts = _widened(network, curves, width / 2 + fillet, past_mouths=fillet)
    parts += [as_shapely(at).buffer(radius + fillet) for at, radius in discs]
    return shapely.union_all(parts).buffer(-fillet, quad_segs=_STEPS_A_QUARTER_CIRCLE)


def _widened(
    network: Network, curves: Points, reach: float, past_mouths: float
) -> list[BaseGeometry]:
    """Round at a dead end, and cut square at a mouth."""
    inner, gates = np.split(curves, [network.first_gate])
    stretches = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(line_array(inner))))
    beyond = network.mouths + network.outward * past_mouths
    stubs = line_array(np.column_stack([beyond, gates]))
    return [
        *shapely.buffer(stretches, reach, quad_segs=_STEPS_A_QUARTER_CIRCLE),
        *shapely.buffer(stubs, reach, quad_segs=_STEPS_A_QUARTER_CIRCLE, cap_style="flat"),
    ]


def _fill(surface: BaseGeometry, openings: Points) -> Lines:
    """Rough, since the edges hide its border. It leaves no hairline of ground across a mouth."""
    lips = shapely.buffer(line_array(openings), _PAST_A_MOUTH, cap_style="flat")
    rough = surface.simplify(_FILL_ERROR, preserve_topology=False)
    return Lines.of_area(rough.union(shapely.union_all(lips)))


def _edges(surface: BaseGeometry, openings: Points) -> Lines:
    gaps = shapely.union_all(shapely.buffer(line_array(openings), _HAIR))
    edges = shapely.get_parts(shapely.line_merge(surface.boundary.difference(gaps)))
    return Lines.of_strings(shapely.simplify(edges, _EDGE_ERROR, preserve_topology=False))
