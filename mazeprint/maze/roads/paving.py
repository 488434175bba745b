"""A walled maze to the same maze in roads."""

from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.maze.finished import FinishedMaze, Gate, Roads
from mazeprint.maze.roads.network import Network
from mazeprint.maze.roads.spacing import Spacer
from mazeprint.support.geometry import Lines, Points, line_array, to_points, to_xy

# In cells. A road is measured from the middle of one edge to the middle of the other.
_WIDEST = 0.7
_VERGE_BESIDE = 0.12  # The ground reaches this far past a road, even beyond the silhouette.
_GROUND_ROUNDING, _FARTHEST_BULGE = 0.3, 0.25
_EDGE_ERROR, _FILL_ERROR, _HAIR = 0.001, 0.012, 0.01
_ROAD_SHARE = 0.77  # Of the distance between the nearest two. The rest is verge.
_FILLET = 0.45  # Of that verge. From a half up, rounding the forks would join roads.
_STEPS_A_HALF, _STEPS_A_QUARTER_CIRCLE = 6, 6


def paved(maze: FinishedMaze) -> FinishedMaze:
    """The cells keep their numbers, and each moves to the middle of its road."""
    silhouette = maze.silhouette.area()
    body = maze.art.body.area() if maze.art else silhouette.difference(maze.ink.area())
    gates = maze.entrances + maze.exits
    plazas = [gate.cell for gate in gates if not gate.opening]
    network = Network.of(maze, np.array([_mouth(g, silhouette) for g in gates if g.opening]))
    spacer = Spacer(network, len(maze.cells))
    doors = np.array([maze.door(*passage) for passage in maze.passages.tolist()])
    cells, doors = spacer.spread(maze.cells, doors, body, plazas)
    curves = network.curves(cells, doors, _STEPS_A_HALF)
    cells[network.cell_of] = curves[:, -1]

    pitch = spacer.tightest(curves)
    width = min(_WIDEST, _ROAD_SHARE * pitch)
    verge = pitch - width
    discs = [(cells[cell], _plaza(cell, maze, network, curves, width, verge)) for cell in plazas]
    surface = _surface(network, curves, discs, width, _FILLET * verge)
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
            surface=Lines.of_area(shapely.simplify(surface, _FILL_ERROR, preserve_topology=False)),
            ground=Lines.of_area(_ground(silhouette, network, curves, width)),
            halves=curves,
        ),
    )


def _mouth(gate: Gate, silhouette: BaseGeometry) -> complex:
    """Just past the ground, which bulges beyond the gap where the outline is curved."""
    assert gate.opening
    middle, outward = sum(gate.opening) / 2, gate.outward / abs(gate.outward)
    ahead = shapely.LineString(to_xy([middle, middle + outward * _FARTHEST_BULGE]))
    bulge = silhouette.intersection(ahead.buffer(_WIDEST / 2, cap_style="flat"))
    reaches = ((to_points(shapely.get_coordinates(bulge)) - middle) / outward).real
    return complex(middle + outward * reaches.max(initial=0))


def _plaza(
    cell: int, maze: FinishedMaze, network: Network, curves: Points, width: float, verge: float
) -> float:
    """The radius of the round place at a gate in the center."""
    own = np.flatnonzero(network.cell_of[: network.first_gate] == cell)
    others = np.delete(curves, np.append(own, own ^ 1), axis=0)
    free = np.abs(others - maze.cells[cell]).min() - width / 2 - verge
    return float(max(width / 2, min(free, maze.clearances([cell])[0] + verge)))


def _surface(
    network: Network,
    curves: Points,
    discs: list[tuple[complex, float]],
    width: float,
    fillet: float,
) -> BaseGeometry:
    """Laid too wide and then pared, which rounds the corners of every fork."""
    parts = _widened(network, curves, width / 2 + fillet, past_mouths=fillet)
    parts += [shapely.Point(at.real, at.imag).buffer(radius + fillet) for at, radius in discs]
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


def _edges(surface: BaseGeometry, openings: Points) -> Lines:
    gaps = shapely.union_all(shapely.buffer(line_array(openings), _HAIR))
    edges = shapely.get_parts(shapely.line_merge(surface.boundary.difference(gaps)))
    return Lines.of_strings(shapely.simplify(edges, _EDGE_ERROR, preserve_topology=False))


def _ground(
    silhouette: BaseGeometry, network: Network, curves: Points, width: float
) -> BaseGeometry:
    """The silhouette, swollen wherever a road runs too near its rim."""
    reach, rim = width / 2 + _VERGE_BESIDE, silhouette.boundary
    shapely.prepare(rim)
    inner = line_array(curves[: network.first_gate])
    near = inner[shapely.dwithin(rim, inner, reach - _HAIR)]
    beyond = network.mouths - network.outward * _HAIR
    stubs = line_array(np.column_stack([beyond, curves[network.first_gate :, 1:]]))
    swellings = [*shapely.buffer(near, reach), *shapely.buffer(stubs, reach, cap_style="flat")]
    if silhouette.equals(silhouette.envelope):
        silhouette = silhouette.buffer(-_GROUND_ROUNDING).buffer(_GROUND_ROUNDING)
    return shapely.union_all([silhouette, *swellings]).simplify(_EDGE_ERROR)
