"""A walled maze to the same maze in roads."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.graph import passage
from mazeprint.maze.finished import Bridge, FinishedMaze, Gate, Roads
from mazeprint.maze.roads.network import Network, directions
from mazeprint.maze.roads.spacing import PITCH, Spacer
from mazeprint.support.geometry import (
    Circle,
    Ints,
    Lines,
    Points,
    as_shapely,
    line_array,
    point_array,
    to_points,
    to_xy,
    unit,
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


# In cells.
_VERGE = 0.1  # The ground reaches this far past a road, even beyond the silhouette.
_CORNER_CUTS = 0.25, 0.1, 0.04  # One after another, they turn a corner into a curve.
_GROUND_ERROR = 0.002
_MOST_OF_A_SIDE = 0.25


def ground_of(silhouette: Lines, network: Network, curves: Points, width: float) -> Lines:
    """The silhouette, with soft corners, and swollen wherever a road runs too near its rim."""
    area, reach = Lines.of(map(_softened, silhouette)).area(), width / 2 + _VERGE
    rim, halves = area.boundary, line_array(curves)
    shapely.prepare(rim)
    near = halves[shapely.dwithin(rim, halves, reach - _HAIR)]
    swellings = shapely.union_all(shapely.buffer(near, reach))
    ground = area.union(swellings.difference(_past_the_mouths(network, reach + _HAIR)))
    return Lines.of_area(ground.simplify(_GROUND_ERROR))


def _past_the_mouths(network: Network, reach: float) -> BaseGeometry:
    ways_out = np.stack([network.mouths, network.mouths + network.outward * reach], axis=1)
    return shapely.union_all(shapely.buffer(line_array(ways_out), reach, cap_style="flat"))


def _softened(ring: Points) -> Points:
    corners = ring[1:-1]  # A ring starts and ends in mid-edge.
    for most in _CORNER_CUTS:
        sides = np.roll(corners, -1) - corners
        cuts = directions(sides) * np.minimum(most, _MOST_OF_A_SIDE * np.abs(sides))
        corners = np.stack([corners + cuts, corners + sides - cuts], axis=1).ravel()
    return corners


_PAST_A_CORNER = 0.2  # Cells, within which its rounding lies.
_CORNER_OVERLAP = 0.002


def with_cells_at_crossings(maze: FinishedMaze) -> tuple[FinishedMaze, Ints]:
    """Each crossing gets two cells in one place, so that both roads run straight through it.

    Also returns these cells: for each crossing, the upper one and the lower.
    """
    if not len(maze.under):
        return maze, np.empty((0, 2), dtype=np.int64)
    passages = [(a, b) for a, b in maze.passages.tolist()]
    lower = [(a, b) for a, b in maze.under.tolist()]
    upper_at = {maze.door(*pair): pair for pair in set(passages) - set(lower)}
    long = [pair for under in lower for pair in (upper_at[maze.door(*under)], under)]
    between = {pair: len(maze.cells) + n for n, pair in enumerate(long)}

    def through(cells: tuple[int, ...]) -> tuple[int, ...]:
        passed = [cells[0]]
        for step in pairwise(cells):
            added = between.get(passage(*step))
            passed += [step[1]] if added is None else [added, step[1]]
        return tuple(passed)

    filled = replace(
        maze,
        cells=np.append(maze.cells, [maze.door(*pair) for pair in long]),
        passages=np.array([step for pair in passages for step in pairwise(through(pair))]),
        routes=tuple(map(through, maze.routes)),
    )
    return filled, np.array(list(between.values())).reshape(-1, 2)


def with_square_corners(
    surface: BaseGeometry, network: Network, curves: Points, twins: Ints, width: float
) -> BaseGeometry:
    """A fork has round corners, so a crossing must not."""
    if not len(twins):
        return surface
    halves = np.flatnonzero(np.isin(network.cell_of, twins))
    own = np.append(halves, halves ^ 1)
    roads = shapely.union_all(shapely.buffer(line_array(curves[own]), width / 2))
    # A diamond takes in the four corners, and stops short of the forks next door.
    middles = point_array(curves[halves, -1])
    around = shapely.union_all(shapely.buffer(middles, width + _PAST_A_CORNER, quad_segs=1))
    return surface.difference(around.difference(roads.buffer(_CORNER_OVERLAP)))


def bridges_of(network: Network, curves: Points, twins: Ints) -> tuple[Bridge, ...]:
    def line_through(cell: int) -> Points:
        before, after = curves[network.cell_of == cell]
        return np.append(before, after[-2::-1])

    bridges = []
    for upper, lower in twins.tolist():
        over, under = line_through(upper), line_through(lower)
        meeting = shapely.shortest_line(*line_array(np.array([over, under])))
        middle = complex(to_points(shapely.get_coordinates(meeting))[0])
        bridges.append(Bridge(upper, middle, _heading(over), _heading(under)))
    return tuple(bridges)


def _heading(line: Points) -> complex:
    return complex(unit(line[-1] - line[0]))
