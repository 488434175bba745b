"""Turns a walled maze into the same maze in roads: their surface, edges, bridges and ground."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.grids.grid import passage
from mazeprint.maze.finished import Bridge, FinishedMaze, Gate, Roads
from mazeprint.maze.roads.network import Network, directions
from mazeprint.maze.roads.spacing import PITCH, Spacer
from mazeprint.support import geometry
from mazeprint.support.geometry import Circle, Ints, Lines, Points

# Lengths are in cells. A road is measured from the middle of one edge to the middle of the other.
_WIDEST = 0.7
_WIDEST_WITH_CROSSINGS = 0.6
_ROAD_SHARE = 0.77  # Of the distance between the nearest two roads. The rest is verge.
_FILLET = 0.45  # Of that verge. From a half up, rounding the junctions would join roads.
_CENTER = 0.9  # The radius of the round place at a gate in the center, if there is space.
_FARTHEST_BULGE = 0.25  # Of the ground, beyond a gate's gap.
_PAST_A_MOUTH = 0.04
_PAST_A_CORNER = 0.2  # A corner's rounding lies within this.
_VERGE = 0.1  # The ground reaches this far past a road, even beyond the silhouette.
_CORNER_CUTS = 0.25, 0.1, 0.04  # One after another, they turn a corner of the ground into a curve.
_MOST_OF_A_SIDE = 0.25  # The share of a side that one such cut may take.
_EDGE_ERROR = 0.001
_FILL_ERROR = 0.012
_GROUND_ERROR = 0.002
_HAIR = 0.01
_CORNER_OVERLAP = 0.002
_STEPS_A_HALF = 8
_STEPS_A_QUARTER_CIRCLE = 10


def paved(maze: FinishedMaze, widest: float = _WIDEST) -> FinishedMaze:
    """Return a walled maze redrawn as roads. Cells keep their numbers, and move to mid-road."""
    maze, stacked = _with_cells_at_crossings(maze)
    silhouette = maze.silhouette.area()
    body = maze.art.body.area() if maze.art else silhouette.difference(maze.ink.area())
    gates = maze.entrances + maze.exits
    centers = {g.cell: max(_CENTER, *maze.clearances([g.cell])) for g in gates if not g.opening}
    network = Network.of(maze, np.array([_mouth(g, silhouette) for g in gates if g.opening]))
    spacer = Spacer(network, len(maze.cells), stacked)
    doors = np.array([maze.door(*passage) for passage in maze.passages.tolist()])
    kept_free = {cell: radius + PITCH - _WIDEST / 2 for cell, radius in centers.items()}
    cells, doors = spacer.spread(maze.cells, doors, body, kept_free)
    curves = network.curves(cells, doors, _STEPS_A_HALF)
    cells[network.cell_of] = curves[:, -1]

    pitch = spacer.tightest(curves)
    width = min(_WIDEST_WITH_CROSSINGS if len(stacked) else _WIDEST, widest, _ROAD_SHARE * pitch)
    verge = pitch - width
    discs = []
    for cell, radius in centers.items():
        nearest = np.abs(curves[network.halves_clear_of(cell)] - cells[cell]).min()
        discs.append((cells[cell], min(radius, nearest - width / 2 - verge)))
    surface = _surface(network, curves, discs, width, _FILLET * verge)
    surface = _with_square_corners(surface, network, curves, stacked, width)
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
            ground=_ground_of(maze.silhouette, network, curves, width),
            halves=curves,
            bridges=_bridges_of(network, curves, stacked),
        ),
    )


def _mouth(gate: Gate, silhouette: BaseGeometry) -> complex:
    """Return where a gate's road ends: past any bulge of a curved outline beyond its gap."""
    middle, outward = gate.mouth, geometry.unit(gate.outward)
    ahead = shapely.LineString(geometry.to_xy([middle, middle + outward * _FARTHEST_BULGE]))
    bulge = silhouette.intersection(ahead.buffer(_WIDEST / 2, cap_style="flat"))
    reaches = ((geometry.points_of(bulge) - middle) / outward).real
    return complex(middle + outward * reaches.max(initial=0))


def _surface(
    network: Network, curves: Points, discs: list[Circle], width: float, fillet: float
) -> BaseGeometry:
    """Return the area of all roads, laid too wide and then pared to round every junction."""
    inner, gates = np.split(curves, [network.first_gate])
    stretches = shapely.get_parts(shapely.line_merge(geometry.multiline(inner)))
    stubs = geometry.line_array(np.column_stack([network.mouths + network.outward * fillet, gates]))
    reach = width / 2 + fillet
    parts = [  # A road ends round at a dead end, and square at a gate.
        *shapely.buffer(stretches, reach, quad_segs=_STEPS_A_QUARTER_CIRCLE),
        *shapely.buffer(stubs, reach, quad_segs=_STEPS_A_QUARTER_CIRCLE, cap_style="flat"),
        *(geometry.shapely_point(at).buffer(radius + fillet) for at, radius in discs),
    ]
    return shapely.union_all(parts).buffer(-fillet, quad_segs=_STEPS_A_QUARTER_CIRCLE)


def _fill(surface: BaseGeometry, openings: Points) -> Lines:
    """Return rings for painting the roads, a little past each gate so that no hairline of ground
    shows there. They are rough, since the edges hide their border."""
    lips = shapely.buffer(geometry.line_array(openings), _PAST_A_MOUTH, cap_style="flat")
    rough = surface.simplify(_FILL_ERROR, preserve_topology=False)
    return Lines.of_area(rough.union(shapely.union_all(lips)))


def _edges(surface: BaseGeometry, openings: Points) -> Lines:
    """Return the lines along the sides of the roads, left open at the gates."""
    gaps = shapely.union_all(shapely.buffer(geometry.line_array(openings), _HAIR))
    edges = shapely.get_parts(shapely.line_merge(surface.boundary.difference(gaps)))
    return Lines.of_strings(shapely.simplify(edges, _EDGE_ERROR, preserve_topology=False))


def _ground_of(silhouette: Lines, network: Network, curves: Points, width: float) -> Lines:
    """Return the area that the roads lie on: the silhouette, softened and swollen around them."""
    area, reach = Lines.of(map(_with_round_corners, silhouette)).area(), width / 2 + _VERGE
    outline, halves = area.boundary, geometry.line_array(curves)
    shapely.prepare(outline)
    near = halves[shapely.dwithin(outline, halves, reach - _HAIR)]
    swellings = shapely.union_all(shapely.buffer(near, reach))
    ground = area.union(swellings.difference(_past_the_mouths(network, reach + _HAIR)))
    return Lines.of_area(ground.simplify(_GROUND_ERROR))


def _past_the_mouths(network: Network, reach: float) -> BaseGeometry:
    """Return the area just outside each gate, into which the ground must not swell."""
    ways_out = np.stack([network.mouths, network.mouths + network.outward * reach], axis=1)
    return shapely.union_all(shapely.buffer(geometry.line_array(ways_out), reach, cap_style="flat"))


def _with_round_corners(ring: Points) -> Points:
    corners = ring[1:-1]  # A ring starts and ends in mid-edge.
    for most in _CORNER_CUTS:
        sides = np.roll(corners, -1) - corners
        cuts = directions(sides) * np.minimum(most, _MOST_OF_A_SIDE * np.abs(sides))
        corners = np.stack([corners + cuts, corners + sides - cuts], axis=1).ravel()
    return corners


def _with_cells_at_crossings(maze: FinishedMaze) -> tuple[FinishedMaze, Ints]:
    """Return the maze with two cells added at each crossing, so that both roads run straight
    through it, and those cells: for each crossing, the upper one and the lower."""
    if not len(maze.under):
        return maze, np.empty((0, 2), dtype=np.int64)
    passages = [(a, b) for a, b in maze.passages.tolist()]
    lower = [(a, b) for a, b in maze.under.tolist()]
    upper_at = {maze.door(*pair): pair for pair in set(passages) - set(lower)}
    long = [pair for under in lower for pair in (upper_at[maze.door(*under)], under)]
    between = {pair: len(maze.cells) + n for n, pair in enumerate(long)}

    def through(cells: tuple[int, ...]) -> tuple[int, ...]:
        """Return a route with the added cell put in wherever it passes a crossing."""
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


def _with_square_corners(
    surface: BaseGeometry, network: Network, curves: Points, stacked: Ints, width: float
) -> BaseGeometry:
    """Return the roads' area with square corners at crossings, since round ones mean a junction."""
    if not len(stacked):
        return surface
    halves = np.flatnonzero(np.isin(network.cell_of, stacked))
    own = np.append(halves, halves ^ 1)
    roads = shapely.union_all(shapely.buffer(geometry.line_array(curves[own]), width / 2))
    # A diamond takes in the four corners, and stops short of the junctions next door.
    middles = geometry.point_array(curves[halves, -1])
    around = shapely.union_all(shapely.buffer(middles, width + _PAST_A_CORNER, quad_segs=1))
    return surface.difference(around.difference(roads.buffer(_CORNER_OVERLAP)))


def _bridges_of(network: Network, curves: Points, stacked: Ints) -> tuple[Bridge, ...]:
    """Return where the two roads of each crossing meet, and the direction of each."""

    def middle_line_through(cell: int) -> Points:
        before, after = curves[network.cell_of == cell]
        return np.append(before, after[-2::-1])

    bridges = []
    for upper, lower in stacked.tolist():
        over, under = middle_line_through(upper), middle_line_through(lower)
        meeting = shapely.shortest_line(*geometry.line_array(np.array([over, under])))
        middle = complex(geometry.points_of(meeting)[0])
        headings = (complex(geometry.unit(line[-1] - line[0])) for line in (over, under))
        bridges.append(Bridge(upper, middle, *headings))
    return tuple(bridges)
