"""Makes one smooth road with no forks. It is measured like any maze, but need meet no floor.

Its line starts as a short way through a lattice, grows a loop wherever two places beside it are
free, and is then rounded and bent a little, so that no lattice shows.
"""

import cmath
import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from mazeprint.grids.grid import Opening
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.gates import Gates
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze, Space
from mazeprint.score.metrics import Metrics, share_of_words
from mazeprint.score.shortest import bare_grid, measure_shortest
from mazeprint.support.geometry import Box, Lines, Points, pair_array, snapped

# In cells, of which the road is 0.7 wide. Each pair runs from beginner to expert.
_ACROSS = 6.8, 13.5  # The side of a square as large as its box.
_RADII = 1.1, 0.55
_WIDEST_BEND = 0.16  # Of the box. In a small one, wider bends would leave only one line to take.
_LEAST_ACROSS, _NARROWEST, _LONGEST = 4.5, 3.2, 2.2  # The last is one side over the other.
_NO_PAGE = Space(_ACROSS[1], _ACROSS[1])

# In cells, of which a road is a little less than one wide.
_OFF_THE_SIDES, _LEAST_GAP, _PROBE = 0.8, 1.08, 0.25
_SAMPLES = 12  # Between two places of the lattice.
# In steps of the lattice.
_TO_THE_RIM = 0.62  # At the top and the bottom, where the line must turn to leave.
_SWAY, _SWAY_LENGTHS = 0.15, (4.5, 7)  # How far, and over what distance.
_ROUNDINGS = 0.3, 0.5
_WAVES, _DRAFTS = 3, 240
_NEARLY_AS_LONG = 0.72  # The longest alone would be much the same on every page.
_WIDTHS = 0.45, 1.2  # Of the box, and at most all of it. A slim line can wave more often.
_NARROWING = 0.93


class _RoadPlan(NamedTuple):
    width: float
    height: float
    radius: float  # Of the tightest bend.

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


def _road_plan(spec: MazeSpec) -> _RoadPlan:
    """The box has the room's proportions. The fewer its cells, the wider the road is printed."""
    space = spec.space or _NO_PAGE
    share = min(1, max(0, share_of_words(spec.difficulty.value)))
    proportions = min(_LONGEST, max(1 / _LONGEST, space.columns / space.rows))
    stretch = math.sqrt(proportions)
    held = min(space.columns / stretch, space.rows * stretch)
    finest = min(held, _ACROSS[1])
    coarsest = min(finest, max(_LEAST_ACROSS, finest * _ACROSS[0] / _ACROSS[1]))
    across = max(_between(coarsest, finest, share), _NARROWEST * max(stretch, 1 / stretch))
    width, height = (math.floor(100 * side) / 100 for side in (across * stretch, across / stretch))
    return _RoadPlan(width, height, min(_between(*_RADII, share), _WIDEST_BEND * across))


def _between(first: float, last: float, share: float) -> float:
    return first * math.pow(last / first, share)


class RoadMaker(Maker[bool]):
    """Winds one road through a box that suits the page."""

    key = "road"

    def make(self, spec: MazeSpec) -> ScoredMaze:
        (width, height, radius), rng = _road_plan(spec), Random(spec.seed)
        if spec.gates_at_sides:
            line = 1j * meander(height, width, radius, rng).conj()
        else:
            line = meander(width, height, radius, rng)
        ahead, cells = 1 if spec.gates_at_sides else 1j, np.round(line[1:-1], 3)
        maze = FinishedMaze(
            cells=cells,
            passages=pair_array(pairwise(range(len(cells)))),
            entrances=(_gate(0, line[0], -ahead),),
            exits=(_gate(len(cells) - 1, line[-1], ahead),),
            routes=(tuple(range(len(cells))),),
            silhouette=Lines.of_area(shapely.box(0, 0, width, height)),
            ink=Lines.of([]),
        )
        return ScoredMaze(maze, _metrics(maze))

    def likely_box(self, spec: MazeSpec) -> Box:
        return _road_plan(spec).box


def _gate(cell: int, mouth: complex, outward: complex) -> Gate:
    left, right = (snapped(complex(mouth + side * outward)) for side in (-0.5j, 0.5j))
    return Gate(cell, (left, right), complex(outward), solves=True)


def _metrics(maze: FinishedMaze) -> Metrics:
    count, graph = len(maze.cells), maze.graph()
    gates = Gates.of_one_pair(Opening(0), Opening(count - 1))
    direct = float(abs(maze.cells[-1] - maze.cells[0])) + 1
    return measure_shortest(bare_grid(maze, graph), gates, graph)._replace(detour=count / direct)


def meander(width: float, height: float, radius: float, rng: Random) -> Points:
    """Its two ends, and between them the middle of each cell's length of it.

    It is among the longest of many lines that have no bend tighter than this radius.
    """
    drafts, share = list[Points](), 1.0
    while not drafts:
        for _ in range(_DRAFTS):
            own = width * share * min(1, rng.uniform(*_WIDTHS))
            line = _draft(own, height, radius, rng) + (width - own) * rng.uniform(0.2, 0.8)
            if _has_room(line, radius):
                drafts.append(line)
        share *= _NARROWING  # A line that keeps nearer the middle bends less.
    longest = max(map(_length, drafts))
    # The plainest form is by far the commonest, so each form counts once.
    forms = {_form(line): line for line in drafts if _length(line) > _NEARLY_AS_LONG * longest}
    line = rng.choice(list(forms.values()))
    count = round(_length(line))
    return _along(line, np.array([0, *(np.arange(count) + 0.5) / count, 1]))


def _draft(width: float, height: float, radius: float, rng: Random) -> Points:
    pitch = _LEAST_GAP / 2 + 2 * radius
    across = max(0, width - 2 * _OFF_THE_SIDES)
    columns = max(2, int(across / pitch + rng.uniform(0.7, 1.3)))
    rows = max(2, int(height / pitch + rng.uniform(-0.3, 1.7)))
    way = _with_loops(_short_way(columns, rows, rng), columns, rows, rng)
    line = _along(np.array(way), np.linspace(0, 1, _SAMPLES * (len(way) - 1) + 1))
    # The ends run on for a while, or the smoothing would turn them.
    beyond = 1j * np.arange(1, 3 * _SAMPLES) / _SAMPLES
    line = np.concatenate([line[0] - beyond[::-1], line, line[-1] + beyond])
    line = _smoothed(_swayed(line, rng), rng.uniform(*_ROUNDINGS) * _SAMPLES)
    inner = line[len(beyond) : -len(beyond)].imag
    y = (line.imag - inner.min() + _TO_THE_RIM) * height / (np.ptp(inner) + 2 * _TO_THE_RIM)
    is_inside = (y > 0) & (y < height)
    x, y = line.real[is_inside], y[is_inside]
    y[[0, -1]] = 0, height
    return np.asarray((width - across) / 2 + (x - x.min()) * across / np.ptp(x) + 1j * y)


def _has_room(line: Points, radius: float) -> bool:
    """It leaves the box squarely, so the turn that this takes is counted too."""
    line = np.concatenate([[line[0] - 1j], line, [line[-1] + 1j]])
    probes = _along(line, np.linspace(0, 1, round(_length(line) / _PROBE)))
    chords = probes[3:] - probes[:-3]
    if np.abs(np.angle(chords[3:] / chords[:-3])).max() > 3 * _PROBE / radius:
        return False
    strangers = np.triu_indices(len(probes), round(2 / _PROBE))
    return bool(np.abs(probes[:, None] - probes)[strangers].min(initial=np.inf) > _LEAST_GAP)


def _form(line: Points) -> tuple[int, ...]:
    """Whether it heads left, right, up or down in each sixth of its length."""
    headings = np.angle(np.diff(_along(line, np.linspace(0, 1, 7))))
    return tuple(np.rint(headings / (math.pi / 2)).astype(int) % 4)


def _short_way(columns: int, rows: int, rng: Random) -> list[complex]:
    first, last = rng.randrange(columns), rng.randrange(columns)
    steps = [1 if last > first else -1] * abs(last - first) + [1j] * (rows - 1)
    return list(np.cumsum([first, *rng.sample(steps, len(steps))]).tolist())


def _with_loops(way: list[complex], columns: int, rows: int, rng: Random) -> list[complex]:
    free = {complex(x, y) for x in range(columns) for y in range(rows)} - set(way)
    while loops := [
        (place, (a + aside, b + aside))
        for place, (a, b) in enumerate(pairwise(way), 1)
        for aside in ((b - a) * 1j, (a - b) * 1j)
        if a + aside in free and b + aside in free
    ]:
        place, loop = rng.choice(loops)
        way[place:place] = loop
        free.difference_update(loop)
    return way


def _swayed(line: Points, rng: Random) -> Points:
    """Each wave shifts the points along its own crests, which leaves every area as large."""
    for _ in range(_WAVES):
        heading = cmath.rect(1, rng.uniform(0, math.tau))
        phases = math.tau * ((line / heading).real / rng.uniform(*_SWAY_LENGTHS) + rng.random())
        line = line + 1j * heading * _SWAY * np.sin(phases)
    return line


def _smoothed(line: Points, spread: float) -> Points:
    reach = math.ceil(3 * spread)
    weights = np.exp(-((np.arange(-reach, reach + 1) / spread) ** 2) / 2)
    return np.asarray(np.convolve(np.pad(line, reach, "edge"), weights / weights.sum(), "valid"))


def _length(line: Points) -> float:
    return float(np.abs(np.diff(line)).sum())


def _along(line: Points, shares: np.ndarray) -> Points:
    passed = np.append(0, np.cumsum(np.abs(np.diff(line))))
    return np.asarray(np.interp(shares * passed[-1], passed, line))
