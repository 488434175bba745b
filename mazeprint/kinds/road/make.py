"""Makes one smooth road with no forks. It is measured like any maze, but need meet no floor.

Its line starts as a short way through a lattice, grows a loop wherever two places beside it are
free, and is then rounded and bent a little, so that no lattice shows.
"""

import cmath
import math
from itertools import pairwise
from random import Random

import numpy as np

from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.puzzles.spec import Maker, MazeSpec, ScoredMaze, Space
from mazeprint.score.metrics import Metrics, share_of_words
from mazeprint.score.shortest import measure_own
from mazeprint.support.geometry import Box, Lines, Points, pair_array, snapped

# A road is 0.7 of a cell wide.
_ACROSS = 6.8, 13.5  # Cells, for beginner and expert: the side of a square as large as its box.
_RADII = 1.1, 0.55  # Cells, for beginner and expert.
_WIDEST_BEND = 0.16  # Of the box. In a small one, wider bends would leave only one line to take.
_LEAST_ACROSS = 4.5  # Cells.
_NARROWEST = 3.2  # Cells, along the box's shorter side.
_LONGEST = 2.2  # One side of the box over the other.
_NO_PAGE = Space(_ACROSS[1], _ACROSS[1])

_OFF_THE_SIDES = 0.8  # Cells.
_LEAST_GAP = 1.08  # Cells between two stretches of the line.
_PROBE = 0.25  # Cells between the points at which a line is tested.
_SAMPLES = 12  # Between two places of the lattice.
_TO_THE_RIM = 0.62  # Lattice steps at the top and the bottom, where the line must turn to leave.
_SWAY = 0.15  # Lattice steps by which a wave shifts the line.
_SWAY_LENGTHS = 4.5, 7  # Lattice steps from crest to crest.
_ROUNDINGS = 0.3, 0.5  # Lattice steps.
_WAVES = 3
_DRAFTS = 240
_NEARLY_AS_LONG = 0.72  # The longest alone would be much the same on every page.
_WIDTHS = 0.45, 1.2  # Of the box, and at most all of it. A slim line can wave more often.
_NARROWING = 0.93


class RoadMaker(Maker[bool]):
    """Winds one road through a box that suits the page."""

    key = "road"

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Make a maze that is one winding line of cells, from one side of its box to the other."""
        (box, radius), rng = _box_and_radius(spec), Random(spec.seed)
        if spec.gates_at_sides:
            line = 1j * _winding_line(box.height, box.width, radius, rng).conj()
        else:
            line = _winding_line(box.width, box.height, radius, rng)
        ahead, cells = 1 if spec.gates_at_sides else 1j, np.round(line[1:-1], 3)
        maze = FinishedMaze(
            cells=cells,
            passages=pair_array(pairwise(range(len(cells)))),
            entrances=(_gate_at(0, line[0], -ahead),),
            exits=(_gate_at(len(cells) - 1, line[-1], ahead),),
            routes=(tuple(range(len(cells))),),
            silhouette=Lines.of_area(box.polygon()),
            ink=Lines.of([]),
        )
        return ScoredMaze(maze, _road_metrics(maze))

    def likely_box(self, spec: MazeSpec) -> Box:
        """Return the box that the road will wind through, in cells."""
        return _box_and_radius(spec)[0]


def _box_and_radius(spec: MazeSpec) -> tuple[Box, float]:
    """Choose the road's box and its tightest bend, in cells, to suit the level and the page."""
    space = spec.space or _NO_PAGE
    share = min(1, max(0, share_of_words(spec.difficulty.value)))
    proportions = min(_LONGEST, max(1 / _LONGEST, space.columns / space.rows))
    stretch = math.sqrt(proportions)
    held = min(space.columns / stretch, space.rows * stretch)
    # The fewer cells the box has, the wider the road is printed.
    finest = min(held, _ACROSS[1])
    coarsest = min(finest, max(_LEAST_ACROSS, finest * _ACROSS[0] / _ACROSS[1]))
    across = max(_between(coarsest, finest, share), _NARROWEST * max(stretch, 1 / stretch))
    width, height = (math.floor(100 * side) / 100 for side in (across * stretch, across / stretch))
    return Box(0, 0, width, height), min(_between(*_RADII, share), _WIDEST_BEND * across)


def _between(first: float, last: float, share: float) -> float:
    """Return the value at this share of the way from `first` to `last`, by equal ratios."""
    return first * math.pow(last / first, share)


def _gate_at(cell: int, mouth: complex, outward: complex) -> Gate:
    """Return a gate one cell wide, around the point where the road meets its box."""
    left, right = (snapped(complex(mouth + side * outward)) for side in (-0.5j, 0.5j))
    return Gate(cell, (left, right), complex(outward), solves=True)


def _road_metrics(maze: FinishedMaze) -> Metrics:
    """Measure a road as a maze, with its detour taken against the straight distance."""
    direct = float(abs(maze.cells[-1] - maze.cells[0])) + 1
    return measure_own(maze)._replace(detour=len(maze.cells) / direct)


def _winding_line(width: float, height: float, radius: float, rng: Random) -> Points:
    """Return a line from a box's top to its bottom: its ends, and a point for each cell between.

    It is among the longest of many lines that have no bend tighter than this radius.
    """
    drafts, share = list[Points](), 1.0
    while not drafts:
        for _ in range(_DRAFTS):
            own = width * share * min(1, rng.uniform(*_WIDTHS))
            line = _random_line(own, height, radius, rng) + (width - own) * rng.uniform(0.2, 0.8)
            if _is_easy_to_follow(line, radius):
                drafts.append(line)
        share *= _NARROWING  # A line that keeps nearer the middle bends less.
    longest = max(map(_length, drafts))
    # The plainest form is by far the commonest, so each form counts once.
    forms = {_headings(line): line for line in drafts if _length(line) > _NEARLY_AS_LONG * longest}
    line = rng.choice(list(forms.values()))
    count = round(_length(line))
    return _points_along(line, np.array([0, *(np.arange(count) + 0.5) / count, 1]))


def _random_line(width: float, height: float, radius: float, rng: Random) -> Points:
    """Return one random, smooth line from the top of a box to its bottom, not yet tested."""
    pitch = _LEAST_GAP / 2 + 2 * radius
    across = max(0, width - 2 * _OFF_THE_SIDES)
    columns = max(2, int(across / pitch + rng.uniform(0.7, 1.3)))
    rows = max(2, int(height / pitch + rng.uniform(-0.3, 1.7)))
    way = _with_loops(_short_way(columns, rows, rng), columns, rows, rng)
    line = _points_along(np.array(way), np.linspace(0, 1, _SAMPLES * (len(way) - 1) + 1))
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


def _is_easy_to_follow(line: Points, radius: float) -> bool:
    """Whether a line has no bend tighter than this radius, and never comes close to itself."""
    # It leaves the box squarely, so the turn that this takes is counted too.
    line = np.concatenate([[line[0] - 1j], line, [line[-1] + 1j]])
    probes = _points_along(line, np.linspace(0, 1, round(_length(line) / _PROBE)))
    chords = probes[3:] - probes[:-3]
    if np.abs(np.angle(chords[3:] / chords[:-3])).max() > 3 * _PROBE / radius:
        return False
    far_along = np.triu_indices(len(probes), round(2 / _PROBE))
    return bool(np.abs(probes[:, None] - probes)[far_along].min(initial=np.inf) > _LEAST_GAP)


def _headings(line: Points) -> tuple[int, ...]:
    """Return the direction, from 0 to 3, in which each sixth of a line mainly runs."""
    headings = np.angle(np.diff(_points_along(line, np.linspace(0, 1, 7))))
    return tuple(np.rint(headings / (math.pi / 2)).astype(int) % 4)


def _short_way(columns: int, rows: int, rng: Random) -> list[complex]:
    """Return a random way with no detours, from a lattice's top row to its bottom row."""
    first, last = rng.randrange(columns), rng.randrange(columns)
    steps = [1 if last > first else -1] * abs(last - first) + [1j] * (rows - 1)
    return list(np.cumsum([first, *rng.sample(steps, len(steps))]).tolist())


def _with_loops(way: list[complex], columns: int, rows: int, rng: Random) -> list[complex]:
    """Lengthen a way through a lattice with random detours, until no more fit."""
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
    """Bend a line with a few random waves, so that its lattice does not show."""
    for _ in range(_WAVES):
        heading = cmath.rect(1, rng.uniform(0, math.tau))
        phases = math.tau * ((line / heading).real / rng.uniform(*_SWAY_LENGTHS) + rng.random())
        # Each wave shifts the points along its own crests, which leaves every area as large.
        line = line + 1j * heading * _SWAY * np.sin(phases)
    return line


def _smoothed(line: Points, spread: float) -> Points:
    """Round a line's corners with a Gaussian blur, whose spread counts points."""
    reach = math.ceil(3 * spread)
    weights = np.exp(-((np.arange(-reach, reach + 1) / spread) ** 2) / 2)
    return np.asarray(np.convolve(np.pad(line, reach, "edge"), weights / weights.sum(), "valid"))


def _length(line: Points) -> float:
    return float(np.abs(np.diff(line)).sum())


def _points_along(line: Points, shares: np.ndarray) -> Points:
    passed = np.append(0, np.cumsum(np.abs(np.diff(line))))
    return np.asarray(np.interp(shares * passed[-1], passed, line))
