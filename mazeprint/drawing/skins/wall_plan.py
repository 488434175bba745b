"""Measures the walls of a maze for a skin: where they run, and what room there is beside them."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.skins.place import Place
from mazeprint.drawing.skins.wall_brush import Floats, stamped
from mazeprint.support.geometry import SNAP, Lines, Points, distinct_points, line_array, to_xy

_CORNER = 0.5  # Radians. A gentler bend is part of a curve.
_MOST_SITES_TRIED = 240
_MOST_LANDMARKS = 36
# The share of a narrow door that the walls beside it may take. Where nearly all doors are alike,
# the eye learns their width. Among wider ones, a narrow door looks shut.
_OF_AN_EVEN_DOOR = 0.64
_OF_AN_ODD_DOOR = 0.43
_NARROW_DOORS = 0.02  # The share of the doors that may be narrower still.
_SHIFTS = np.array([0, 1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
# In cells.
_SHIFT = 0.047
_LANDMARKS_APART = 2.9
_THINNEST = 0.03  # On a tiny maze, the edges alone would take up all of a wall.
_LEEWAY = 0.004
_LEAST_REACH = 0.115
_MOST_REACH_AT_ODD_DOORS = 0.15
MASONRY = 0.17  # The reach of a built wall, which leaves room for towers and the like.


class Stretches(NamedTuple):
    """Short pieces of line, each given by its two ends."""

    starts: Points
    stops: Points

    @property
    def middles(self) -> Points:
        return (self.starts + self.stops) / 2

    @property
    def lengths(self) -> Floats:
        return np.abs(self.stops - self.starts)

    @property
    def headings(self) -> Points:
        return (self.stops - self.starts) / np.maximum(self.lengths, 1e-9)

    def only(self, wanted: Any) -> "Stretches":
        return Stretches(self.starts[wanted], self.stops[wanted])


def cut_at_corners(lines: Lines) -> Lines:
    """Return the lines as runs that are straight or gently curved."""
    firsts = np.cumsum(lines.lengths) - lines.lengths
    steps = np.diff(lines.points)
    is_corner = np.zeros(len(lines.points), dtype=bool)
    is_corner[1:-1] = np.abs(np.angle(steps[1:] * steps[:-1].conj())) > _CORNER
    is_corner[firsts] = is_corner[firsts - 1] = False
    copies = 1 + is_corner
    is_first = is_corner.copy()
    is_first[firsts] = True
    starts = (np.cumsum(copies) - 1)[is_first]
    return Lines(np.repeat(lines.points, copies), np.diff(starts, append=copies.sum()))


def divided(runs: Lines, pitch: float) -> Stretches:
    """Divide each run into equal stretches, as near to this length as it allows."""
    along = np.append(0, np.cumsum(np.abs(np.diff(runs.points))))
    stops = np.cumsum(runs.lengths)
    first, length = along[stops - runs.lengths], along[stops - 1] - along[stops - runs.lengths]
    counts = np.maximum(1, np.rint(length / pitch)).astype(int)
    run = np.repeat(np.arange(len(counts)), counts)
    index = np.arange(len(run)) - (np.cumsum(counts) - counts)[run]
    ends = (first[run] + (index + end) * (length / counts)[run] for end in (0, 1))
    return Stretches(*(np.interp(end, along, runs.points) for end in ends))


def is_within(area: BaseGeometry, points: Points) -> Any:
    shapely.prepare(area)
    return shapely.contains_xy(area, points.real, points.imag)


def _widened(geometry: Any, times: float) -> Any:
    return shapely.transform(geometry, lambda xy: xy * (times, 1))


class Plan:
    """The walls of one maze, seen from above."""

    def __init__(self, place: Place, most_reach: float = 0.5) -> None:
        self.place, maze = place, place.maze
        self.lots = np.random.default_rng(place.lots.getrandbits(64))
        self.floor, self.ink = maze.silhouette.area(), maze.ink.area()
        parts = maze.outline, maze.walls, maze.ink
        self.lines = Lines(
            np.concatenate([part.points for part in parts]),
            np.concatenate([part.lengths for part in parts]),
        )
        self.runs = cut_at_corners(self.lines)
        # How far a wall reaches from its line, with its edge and without.
        self.reach = min(most_reach, (1 - place.skin.build.clear) / 2, self._reach_at_doors())
        self.half = max(_THINNEST, self.reach - place.edge_weight / place.frame.scale)

    def _reach_at_doors(self) -> float:
        """Return how far walls may reach, if the narrow doors are still to look open."""
        maze = self.place.maze
        doors = np.array([maze.door(a, b) for a, b in maze.passages.tolist()], dtype=complex)
        _, rooms = shapely.STRtree(self._strings).query_nearest(
            shapely.points(to_xy(doors)), return_distance=True, all_matches=False
        )
        if not len(rooms):
            return 0.5
        narrow, lower, upper = np.quantile(rooms, [_NARROW_DOORS, 0.25, 0.75]).tolist()
        # A triangle's doors are alike, but wider than the turn between two of them.
        if upper - lower < _LEEWAY and upper < 0.5 + _LEEWAY:
            return max(_LEAST_REACH, float(narrow) * _OF_AN_EVEN_DOOR)
        return float(np.clip(narrow * _OF_AN_ODD_DOOR, _LEAST_REACH, _MOST_REACH_AT_ODD_DOORS))

    @cached_property
    def _strings(self) -> Any:
        line_of_point = np.repeat(np.arange(len(self.lines)), self.lines.lengths)
        return shapely.linestrings(to_xy(self.lines.points), indices=line_of_point)

    @cached_property
    def length(self) -> float:
        return float(shapely.length(self._strings).sum())

    @cached_property
    def ends(self) -> Points:
        """Return the points at which walls end, meet or turn a corner."""
        stops = np.cumsum(self.runs.lengths)
        return distinct_points(self.runs.points[np.append(stops - self.runs.lengths, stops - 1)])[0]

    def is_an_end(self, points: Points) -> Any:
        return np.isin(np.round(points, 3), np.round(self.ends, 3))

    @cached_property
    def is_rectilinear(self) -> bool:
        """Whether all the walls are level or upright."""
        steps = np.delete(np.diff(self.lines.points), np.cumsum(self.lines.lengths)[:-1] - 1)
        return bool((np.minimum(np.abs(steps.real), np.abs(steps.imag)) < 2 * SNAP).all())

    def body(self, half: float, widening: float = 1) -> BaseGeometry:
        """Return the area within this distance of a wall, or so many times as far to the sides."""
        strings, ink = (_widened(part, 1 / widening) for part in (self._strings, self.ink))
        # To unite the lines' own bodies is several times quicker than to buffer them as one.
        if self.is_rectilinear:
            bodies = shapely.buffer(strings, half, cap_style="square", join_style="mitre")
        else:
            bodies = shapely.buffer(strings, half, quad_segs=2)
        body: BaseGeometry = _widened(shapely.union_all([*bodies, ink]), widening)
        return body

    def scattered(self, area: BaseGeometry, pitch: float, jitter: float = 0.35) -> Points:
        """Return points that lie about so far apart all over an area."""
        if area.is_empty:
            return np.empty(0, dtype=complex)
        left, top, right, bottom = area.bounds
        x, y = np.meshgrid(np.arange(left, right, pitch), np.arange(top, bottom, pitch * 0.87))
        x[::2] += pitch / 2
        points = (x + 1j * y).ravel() + jitter * pitch * self.wobbles(x.size)
        return np.asarray(points[is_within(area, points)])

    def wobbles(self, count: int) -> Points:
        """Return random points within a distance of 1."""
        return np.asarray(np.sqrt(self.lots.random(count)) * self.turns(count))

    def turns(self, count: int) -> Points:
        """Return random directions."""
        return np.asarray(np.exp(2j * np.pi * self.lots.random(count)))

    def in_the_open(self, points: Points, room: float) -> Points:
        """Return those of the points that have this much bare floor all round."""
        near = shapely.STRtree(self._strings).query(
            shapely.points(to_xy(points)), "dwithin", room + self.reach
        )
        points = np.delete(points, near[0])
        around = stamped(room * _SHIFTS, points)
        is_bare = is_within(self.floor, around).all(axis=1) & ~is_within(self.ink, points)
        return np.asarray(points[is_bare])

    def sites(self, outline: Any) -> Points:
        """Return well-spread places at the walls' corners where something with this outline would
        leave the ways their width. Those on the maze's own outline come first."""
        maze, nodes = self.place.maze, self.ends
        is_inner = is_within(self.floor.buffer(-self.reach), nodes)
        remoteness = np.round(np.abs(nodes - maze.box.centre), 2)
        rank = np.where(is_inner, self.lots.random(len(nodes)), -remoteness)
        nodes = nodes[np.argsort(rank, kind="stable")][:_MOST_SITES_TRIED]
        tried = stamped(_SHIFT * _SHIFTS, nodes).ravel()
        bounds = self.floor.buffer(maze.overhang + _LEEWAY, join_style="mitre")
        rows = stamped(outline, tried)
        fits = is_within(bounds.intersection(maze.box.shrunk(-_LEEWAY).polygon()), rows).all(axis=1)
        tried, clear = tried[fits], 0.5 - self.reach - _LEEWAY
        blocking = shapely.STRtree(self._ways()).query(line_array(rows[fits]), "dwithin", clear)
        left, apart = np.delete(tried, blocking[0]), np.sqrt(self.floor.area / _MOST_LANDMARKS)
        chosen = []
        while len(left):
            chosen.append(left[0])
            left = left[np.abs(left - left[0]) > max(_LANDMARKS_APART, apart)]
        return np.array(chosen, dtype=complex)

    def _ways(self) -> Any:
        """Return the middle lines of all the passages and gates."""
        maze = self.place.maze
        rows = [(maze.cells[a], maze.door(a, b), maze.cells[b]) for a, b in maze.passages.tolist()]
        gates = (gate for gate in maze.entrances + maze.exits if gate.opening)
        rows += [(maze.cells[gate.cell], gate.mouth, gate.mouth + gate.outward) for gate in gates]
        return line_array(np.array(rows))
