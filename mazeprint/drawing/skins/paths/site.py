"""The plan of a place: its ground, and its ways, which run out through the ground's rim."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing
from mazeprint.drawing.skins.paths.brush import Brush, Floats
from mazeprint.drawing.skins.paths.runs import DeadEnds, Runs, dead_ends
from mazeprint.maze.finished import FinishedMaze, Roads
from mazeprint.support.geometry import (
    Lines,
    Points,
    line_array,
    point_array,
    points_of,
    to_points,
    to_xy,
    unit,
)

# In cells.
_BESIDE_A_GATE = 0.2  # The ground on either side of its way.
_BEFORE_A_GATE = 1.2  # This is kept free for its arrow.
_MARGIN = 0.03
_HAIR = 0.004
_WIDEST_CHAMBER = 0.42  # A radius.
_LEAST_SWELLING = 0.04
_BESIDE_A_CHAMBER = 0.19  # The ground between it and the next way.
_PAST_A_DOOR = 0.05  # The ground that must stay beside the door to a chamber.
_SQUARE_END = 0.2  # Beyond a dead end's middle.
_WOBBLE = 0.028
_WOBBLE_STEP = 0.09
_WAVELENGTHS = 0.62, 0.83, 1.07, 1.45
_CALM = 0.55  # Within this of a bridge or a gate, an edge does not wobble...
_CALMING = 0.3  # ...and over this it begins to.
# In points.
_LIP = 0.5  # The floor runs on so far past the ground's outline, to hide it.
_ERROR = 0.07  # Of an edge.
_ROUGH_ERROR = 0.22  # Of what an edge hides, or of a band with no outline.
_LEAST_WOBBLE_STEP = 2.6
_LEAST_SHAPED_CELL = 19  # In a smaller cell, chambers and wobbles would not be seen.
_EACH_WAVE = 0.6  # Of the wobble.
_WAVE_TILT = 0.15  # Of half a turn, at most.
# Counts of cells. More would make a page's file too large.
_MOST_SHAPED_CELLS = 900
_MOST_CELLS_WITH_FINERY = 400


@dataclass(frozen=True, eq=False)
class Site:
    """The ground of one place, and the ways on it."""

    brush: Brush
    ways: BaseGeometry
    rim: float  # How far the ground reaches beyond the maze's outline.

    @classmethod
    def of(cls, brush: Brush, headroom: float = 0) -> Self:
        """Return the maze's roads, led on to a rim that leaves `headroom` within its box."""
        maze = brush.place.maze
        lip = brush.edge / 2 + _LIP * brush.point
        rim = maze.overhang - max(lip, headroom)
        mouths, outward = _gates_of(maze)
        lines = [shapely.LineString(to_xy(line)) for line in maze.walls]
        loose = np.array(
            [line[end] for line in maze.walls if line[0] != line[-1] for end in (0, -1)]
        )
        for mouth, out in zip(mouths, outward, strict=True):
            across = 1j * out * _roads_of(maze).width / 2
            a, b = (loose[np.abs(loose - mouth - side).argmin()] for side in (across, -across))
            beyond = mouth + out * (rim + lip)
            lines.append(shapely.LineString(to_xy([a, beyond + across, beyond - across, b])))
        ways = shapely.build_area(shapely.multilinestrings(lines))
        return cls(brush, ways if ways.is_valid else ways.buffer(0), rim)

    @property
    def maze(self) -> FinishedMaze:
        return self.brush.place.maze

    @property
    def roads(self) -> Roads:
        return _roads_of(self.maze)

    @property
    def half(self) -> float:
        """Return half of a way's width."""
        return self.roads.width / 2

    @property
    def is_roomy(self) -> bool:
        """Whether the cells are large and few enough for edges to be given a shape."""
        is_large = self.brush.place.frame.scale >= _LEAST_SHAPED_CELL
        return is_large and len(self.maze.cells) <= _MOST_SHAPED_CELLS

    @property
    def takes_finery(self) -> bool:
        """Whether the ways are short enough for the file to bear more lines along all of them."""
        return self.is_roomy and len(self.maze.cells) <= _MOST_CELLS_WITH_FINERY

    @cached_property
    def gates(self) -> tuple[Points, Points]:
        """Return where each gate's way meets the rim, and its direction outward."""
        mouths, outward = _gates_of(self.maze)
        return mouths + outward * self.rim, outward

    @cached_property
    def ends(self) -> DeadEnds:
        return dead_ends(self.maze)

    @cached_property
    def dice(self) -> np.random.Generator:
        """Return lots that are drawn many at a time."""
        return np.random.default_rng(self.brush.place.lots.getrandbits(64))

    @cached_property
    def ground(self) -> BaseGeometry:
        """Return the ground, which ends square with each gate's way."""
        reach = self.half + _BESIDE_A_GATE
        porches = self._at_gates(-self.rim - reach, 0, reach)
        within = self.roads.ground.area().union(self.maze.silhouette.area())
        ground = within.buffer(self.rim, quad_segs=6).union(porches)
        ground = ground.buffer(_BESIDE_A_GATE, quad_segs=4).buffer(-_BESIDE_A_GATE, quad_segs=4)
        aprons = self._at_gates(_HAIR, _BEFORE_A_GATE, reach)
        ground = ground.difference(aprons.difference(within))
        ground = ground.buffer(-_BESIDE_A_GATE).buffer(_BESIDE_A_GATE, quad_segs=5)
        return ground.intersection(self.maze.box.polygon()).simplify(_ERROR * self.brush.point)

    def _at_gates(self, start: float, stop: float, reach: float) -> BaseGeometry:
        """Return a strip along each gate's way, between two distances beyond the rim."""
        return shapely.union_all(_strips(*self.gates, start, stop, reach))

    def beyond_the_gates(self) -> BaseGeometry:
        """Return the area into which the ways would run on."""
        return self._at_gates(-_MARGIN, self.half, self.half - _HAIR)

    def runs(self, short_by: float, short_of_the_rim: float = 0, *, to_decks: bool = False) -> Runs:
        return Runs.of_ways(self.maze, short_by, self.rim - short_of_the_rim, to_decks=to_decks)

    def doorways(self) -> Points:
        """Return a short row of points along each passage, where no cell's sign can stand."""
        halves = self.roads.halves[: self.maze.passages.size]
        return np.hstack([halves[::2, 2::-1], halves[1::2, 1:3]])

    def chambers(self) -> Floats:
        """Return the radius of the chamber for which each dead end has space."""
        hubs, _, own = self.ends
        radii = np.full(len(hubs), self.half)
        if not (self.is_roomy and len(hubs)):
            return radii
        halves = self.roads.halves
        far = np.abs(halves[None, :, ::2] - hubs[:, None, None]).min(axis=2)
        far[np.arange(len(own)), own] = far[np.arange(len(own)), own ^ 1] = np.inf
        apart = np.abs(hubs - hubs[:, None]) + np.diag(np.full(len(hubs), np.inf))
        limits = [
            far.min(axis=1) - self.half - _BESIDE_A_CHAMBER,
            (apart.min(axis=1) - _BESIDE_A_CHAMBER) / 2,
            np.hypot(np.abs(halves[own, 0] - hubs), self.half) - _PAST_A_DOOR,
            shapely.distance(self.ground.boundary, point_array(hubs)) - _BESIDE_A_CHAMBER,
        ]
        room = np.minimum(_WIDEST_CHAMBER, np.min(limits, axis=0))
        for gate in self.maze.entrances + self.maze.exits:
            if not gate.opening:  # Its round place is wider than a way.
                room[np.abs(hubs - self.maze.cells[gate.cell]) < 2] = 0
        return np.where(room > self.half + _LEAST_SWELLING, room, radii)

    def with_chambers(self, radii: Floats) -> Self:
        swells = radii > self.half
        if not swells.any():
            return self
        hubs, radii = self.ends.hubs[swells], radii[swells]
        discs = shapely.buffer(point_array(hubs), radii, quad_segs=8)
        # Each tapers into its way, like a drop.
        necks = self.roads.halves[self.ends.halves[swells], 2]
        both = np.stack([discs, shapely.buffer(point_array(necks), self.half - _HAIR)], axis=1)
        drops = shapely.convex_hull(shapely.geometrycollections(both))
        return replace(self, ways=self.ways.union(shapely.union_all(drops)))

    def with_square_ends(self) -> Self:
        hubs, ahead, _ = self.ends
        if not (self.is_roomy and len(hubs)):
            return self
        caps = _strips(hubs, ahead, self.end_length, self.half + _MARGIN, self.half)
        boxes = _strips(hubs, ahead, 0, self.end_length + _HAIR, self.half - _HAIR / 2)
        ways = self.ways.difference(shapely.union_all(caps)).union(shapely.union_all(boxes))
        return replace(self, ways=ways)

    @property
    def end_length(self) -> float:
        """Return how far a way runs on past a dead end's middle, once its end is square."""
        return _SQUARE_END if self.is_roomy and not self.brush.place.has_signs else self.half

    def wobbled(self) -> Self:
        """Return the site with edges that waver a little, as natural ones do."""
        if not self.is_roomy:
            return self
        waves = np.exp(2j * np.pi * self.dice.random((2, len(_WAVELENGTHS))))
        calm = np.array([*self.gates[0], *(bridge.middle for bridge in self.roads.bridges)])

        def moved(xy: Any) -> Any:
            points, shift = to_points(xy), np.zeros(len(xy), dtype=complex)
            for turn, (length, (tilt, phase)) in enumerate(zip(_WAVELENGTHS, waves.T, strict=True)):
                along = 1j ** (turn % 2) * np.exp(1j * _WAVE_TILT * np.angle(tilt))
                swing = np.sin((points / along).real * 2 * np.pi / length + np.angle(phase))
                shift += 1j * along * swing * _WOBBLE * _EACH_WAVE
            shift *= np.minimum(1, _WOBBLE / np.maximum(np.abs(shift), _HAIR))
            nearest = np.full(len(points), np.inf)
            for point in calm:
                nearest = np.minimum(nearest, np.abs(points - point))
            return to_xy(points + shift * np.clip((nearest - _CALM) / _CALMING, 0, 1))

        step = max(_WOBBLE_STEP, _LEAST_WOBBLE_STEP * self.brush.point)
        plain = self.ways.simplify(_ERROR * self.brush.point, preserve_topology=False)
        return replace(self, ways=shapely.transform(shapely.segmentize(plain, step), moved))

    def edges(self, short_by: float = 0, error: float = _ERROR) -> Lines:
        """Return the lines along the ways, which stop this far short of the rim at each gate."""
        rings = shapely.simplify(self._outline, error * self.brush.point, preserve_topology=False)
        cuts = self._at_gates(-short_by, self.half, self.half + _MARGIN)
        parts = shapely.get_parts(shapely.difference(rings, cuts))
        return Lines.of_strings(parts[shapely.length(parts) > 0])

    @cached_property
    def _outline(self) -> Any:
        return shapely.get_parts(self.ways.boundary)

    @cached_property
    def rough(self) -> Lines:
        """Return rings around the ways, with few points."""
        error = min(_ROUGH_ERROR * self.brush.point, self.brush.edge / 2)
        return Lines.of_strings(shapely.simplify(self._outline, error, preserve_topology=False))

    def draw_floor(self, color: Color | None = None) -> Drawing:
        return self.brush.fill(self.rough, color or self.brush.floor)

    def draw_edges(self) -> Drawing:
        return self.brush.stroke(self.edges(), self.brush.place.edge_color, self.brush.edge)

    def draw_band(self, color: Color, width: float, line: Color | None = None) -> list[Drawing]:
        """Draw a band along the ways, perhaps with a fine line outside it, to lie under them."""
        brush = self.brush
        edges = self.edges(width, _ERROR if line else _ROUGH_ERROR)
        outer = [brush.stroke(edges, line, 2 * (width + brush.fine))] if line else []
        return [*outer, brush.stroke(edges, color, 2 * width)]

    def nearest_middles(self, points: Points) -> Points:
        """Return the point of a way's middle line that is nearest to each of these."""
        lines = line_array(self.roads.halves)
        nearest = lines[shapely.STRtree(lines).nearest(point_array(points))]
        return points_of(shapely.shortest_line(nearest, point_array(points)))[::2]


def _roads_of(maze: FinishedMaze) -> Roads:
    assert maze.roads
    return maze.roads


def _gates_of(maze: FinishedMaze) -> tuple[Points, Points]:
    gates = [gate for gate in maze.entrances + maze.exits if gate.opening]
    mouths = np.array([gate.mouth for gate in gates], dtype=complex)
    return mouths, np.array([unit(gate.outward) for gate in gates], dtype=complex)


def _strips(origins: Points, ahead: Points, start: float, stop: float, reach: float) -> Any:
    """Return a rectangle for each origin, between two distances ahead and `reach` to each side."""
    side = 1j * reach
    corners = np.array([start - side, stop - side, stop + side, start + side])
    return shapely.polygons(to_xy(origins[:, None] + ahead[:, None] * corners))
