"""Draws a solution that may double back or hop: side by side with itself, and with arrowheads."""

from cmath import phase
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cmp_to_key
from itertools import pairwise

import numpy as np

from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import SolutionLine, Walks, way_out
from mazeprint.drawing.walls import in_finer_units
from mazeprint.grids.grid import Passage, passage
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.network import doors_of
from mazeprint.support.geometry import Lines, unit

MOST_LANES = 3  # A corridor has space for no more.
# Shares of a way's width.
_LINES = {1: 0.24, 2: 0.18, 3: 0.14}  # By the number of lanes, like the next.
_LANE_PITCHES = {1: 0, 2: 0.38, 3: 0.26}
_ROUNDING = 0.3
_HEAD = 1.7, -0.9 + 1.3j, -0.9 - 1.3j, 1.7  # In weights of the line. It points along the x axis.
_HEAVIEST_LINE = 6  # Points.
_STEPS_TO_A_HEAD = 5
_MITRE_LIMIT = 0.08  # The larger, the less far a lane's corner may stick out.
_SAME_POINT = 0.01  # Cells.


class WalkLine(SolutionLine):
    """Gives each passing of a passage a lane of its own, and leaves a gap where the walk hops."""

    def weight(self, maze: FinishedMaze, frame: Frame, look: Look) -> float:
        """Return the weight of the line in points. The more lanes it needs, the thinner it is."""
        lanes = max(Counter(map(passage, maze.solution, maze.solution[1:])).values(), default=1)
        share = _LINES[min(MOST_LANES, lanes)] * _width_of_ways(maze)
        return look.line(min(_HEAVIEST_LINE, share * frame.scale))

    def draw(
        self, maze: FinishedMaze, walks: Walks, frame: Frame, color: Color, weight: float
    ) -> list[Item]:
        """Draw each walk as a line with arrowheads along it."""
        doors, width = doors_of(maze), _width_of_ways(maze)
        head = np.array(_HEAD) * weight / frame.scale
        lines, heads = [], []
        for walk in walks:
            offsets = [width * offset for offset in _lane_offsets(maze, walk, doors)]
            for steps in _between_hops(walk, doors):
                line, at_doors = _line_of(maze, walk, steps, offsets, doors)
                lines.append(line)
                for step in _steps_with_heads(walk, steps):
                    middle, heading = at_doors[step]
                    heads.append(middle + heading * head)
        drawings = (
            Drawing(Lines.of(lines), frame, color, weight, rounding=_ROUNDING * width),
            Drawing(Lines.of(heads), frame, fill=color),
        )
        return [in_finer_units(drawing) for drawing in drawings if len(drawing.lines)]


WALK_LINE = WalkLine()


def _width_of_ways(maze: FinishedMaze) -> float:
    return maze.roads.width if maze.roads else 1


def _between_hops(walk: Sequence[int], doors: Mapping[Passage, complex]) -> Iterator[range]:
    """Yield each run of steps that keeps to the passages. Step n leads from the walk's cell n."""
    hops = [n for n, pair in enumerate(pairwise(walk)) if passage(*pair) not in doors]
    for before, after in pairwise([-1, *hops, len(walk) - 1]):
        if steps := range(before + 1, after):
            yield steps


def _lane_offsets(
    maze: FinishedMaze, walk: Sequence[int], doors: Mapping[Passage, complex]
) -> list[float]:
    """Return how far to the right of the middle each step runs, as a share of the way's width."""
    passings, offsets = defaultdict[Passage, list[int]](list), [0.0] * len(walk)
    for step, pair in enumerate(pairwise(walk)):
        passings[passage(*pair)].append(step)
    points = maze.cells[list(walk)].tolist()

    def compare(first: int, second: int) -> int:
        """Return 1 if the first step lies right of the second, as seen along the earliest."""
        earliest = passings[passage(walk[first], walk[first + 1])][0]
        early, late = sorted((first, second))
        side = _side_of(walk, points, early, late)
        return side * (1 if first == early else -1) * (1 if walk[early] == walk[earliest] else -1)

    for pair, steps in passings.items():
        if pair in doors and len(steps) > 1:
            pitch = _LANE_PITCHES[min(MOST_LANES, len(steps))]
            pitch *= min(1, (MOST_LANES - 1) / (len(steps) - 1))
            for lane, step in enumerate(sorted(steps, key=cmp_to_key(compare))):
                offset = pitch * (lane - (len(steps) - 1) / 2)
                offsets[step] = offset if walk[step] == walk[steps[0]] else -offset
    return offsets


def _side_of(walk: Sequence[int], points: Sequence[complex], early: int, late: int) -> int:
    """Return 1 if a step should run to the right of a later one through the same passage, or -1.

    Both are followed until they part, so that they need not cross there.
    """
    sense = 1 if walk[early] == walk[late] else -1
    for ahead in 1, -1:
        own = early + (ahead > 0)
        other = late + (ahead * sense > 0)
        while own != other and 0 < min(own, other) <= max(own, other) < len(walk) - 1:
            onward = own + ahead, other + ahead * sense
            if walk[onward[0]] != walk[onward[1]]:
                heading = (points[own] - points[own - ahead]).conjugate()
                turns = [phase((points[index] - points[own]) * heading) for index in onward]
                return ahead if turns[0] > turns[1] else -ahead
            own, other = onward
    return 1


def _line_of(
    maze: FinishedMaze,
    walk: Sequence[int],
    steps: range,
    offsets: Sequence[float],
    doors: Mapping[Passage, complex],
) -> tuple[list[complex], dict[int, tuple[complex, complex]]]:
    """Return the points of a run of steps, and where each passes its door, with its heading."""
    points, lanes, at_doors = [complex(maze.cells[walk[steps[0]]])], list[float](), {}
    for step in steps:
        door, cell = doors[passage(walk[step], walk[step + 1])], complex(maze.cells[walk[step + 1]])
        heading = unit(cell - points[-1])
        at_doors[step] = door + 1j * heading * offsets[step], heading
        for point in door, cell:
            if abs(point - points[-1]) > _SAME_POINT:
                points.append(point)
                lanes.append(offsets[step])
    before = way_out(maze.entrances, walk[0])[::-1] if steps[0] == 0 else []
    after = way_out(maze.exits, walk[-1]) if steps[-1] == len(walk) - 2 else []
    lanes = [0] * len(before) + lanes + [0] * len(after)
    return _shifted([*before, *points, *after], lanes), at_doors


def _shifted(points: Sequence[complex], offsets: Sequence[float]) -> list[complex]:
    """Return the line through these points, with each of its pieces moved so far to the right."""
    rights = [1j * unit(end - start) for start, end in pairwise(points)]
    line = [points[0] + rights[0] * offsets[0]]
    for point, normals, wanted in zip(
        points[1:], pairwise(rights), pairwise(offsets), strict=False
    ):
        shifts = [normal * offset for normal, offset in zip(normals, wanted, strict=True)]
        if abs(sum(normals)) < _SAME_POINT:  # It turns round.
            line += [point + shift for shift in shifts]
            continue
        # The corner that lies nearest to both lanes. It is held back where they are near parallel.
        corner, sides = sum(shifts) / 2, np.array([[n.real, n.imag] for n in normals])
        missed = np.array(wanted) - sides @ (corner.real, corner.imag)
        more = np.linalg.solve(sides.T @ sides + _MITRE_LIMIT * np.eye(2), sides.T @ missed)
        line.append(point + corner + complex(*more))
    return [*line, points[-1] + rights[-1] * offsets[-1]]


def _steps_with_heads(walk: Sequence[int], steps: range) -> Iterator[int]:
    """Yield the steps of a run that get an arrowhead: every few, and never two side by side."""
    passings = Counter(map(passage, walk, walk[1:]))
    taken, since = set[Passage](), _STEPS_TO_A_HEAD - 2
    for step in steps:
        pair = passage(walk[step], walk[step + 1])
        since += 1 if passings[pair] == 1 else 2
        if since >= _STEPS_TO_A_HEAD and pair not in taken:
            taken.add(pair)
            since = 0
            yield step
