"""Draws a maze's solution, and the marks that `show` asks for."""

from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.layout.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.layout.theme import Theme, tint
from mazeprint.maze.finished import FinishedMaze
from mazeprint.support.geometry import Lines

ROUTE_ROUNDING = 0.5


def line_weight(maze: FinishedMaze, frame: Frame, theme: Theme) -> float:
    most = max(9, 0.17 * frame.scale)
    return theme.line(
        min(most, frame.scale * 0.55, 1 + frame.scale * (0.45 if maze.is_blocked else 0.26))
    )


def key_wall_color(maze: FinishedMaze, theme: Theme) -> Color:
    """In a key the walls step back to grey, so that the line reads at a glance without colour."""
    if luminance(theme.solution_color) > 0.42:
        return BLACK  # A pale line needs the opposite.
    return tint(BLACK, 0.3 if maze.is_blocked else 0.44)


def draw_solution(
    maze: FinishedMaze,
    frame: Frame,
    theme: Theme,
    show: Collection[str] = (),
    color: Color | None = None,
) -> list[Item]:
    """Goes under the walls: were the line ever to cross one, the break would show."""
    color = color or theme.solution_color
    weight = line_weight(maze, frame, theme)
    on_route = np.zeros(len(maze.cells), dtype=bool)
    on_route[np.concatenate(maze.routes)] = True
    items = _dead_ends(maze, frame, theme, on_route, weight) if "dead-ends" in show else []
    lines = Lines.of(route_line(maze, route) for route in maze.routes)
    items.append(Drawing(lines, frame, color, weight, rounding=ROUTE_ROUNDING))
    if "splits" in show:
        for point in maze.cells[on_route & (maze.degrees() >= 3)].tolist():
            items.append(Disc(frame.point(point), min(weight * 0.9, frame.scale * 0.38), color))
            items.append(Disc(frame.point(point), min(weight * 0.4, frame.scale * 0.15), WHITE))
    return items


def route_line(maze: FinishedMaze, route: Sequence[int]) -> list[complex]:
    """From just outside one gate to the other, by the middle of each cell and door."""
    centres = maze.cells[list(route)].tolist()
    points = centres[:1]
    for (first, second), centre in zip(pairwise(route), centres[1:], strict=True):
        if (min(first, second), max(first, second)) in maze.doors:
            points.append(maze.door(first, second))
        points.append(centre)
    for gates, cell in (maze.exits, route[-1]), (maze.entrances, route[0]):
        gate = next((gate for gate in gates if gate.cell == cell), None)
        if gate and gate.opening:
            middle = sum(gate.opening) / 2
            points += [middle, middle + gate.outward * 0.1]
        points.reverse()
    steps = np.diff(points)
    bends = np.abs(np.angle(steps[1:] * steps[:-1].conj())) > 0.01
    return list(np.array(points)[[True, *bends, True]]) if len(steps) else points * 2


def _dead_ends(
    maze: FinishedMaze, frame: Frame, theme: Theme, on_route: np.ndarray, weight: float
) -> list[Item]:
    """A fine line down every way off the solution, and a dot where it ends."""
    grey, cells = tint(BLACK, 0.68), maze.cells
    ways = maze.passages[~on_route[maze.passages].all(axis=1)].tolist()
    lines = Lines.of([cells[a], maze.door(a, b), cells[b]] for a, b in ways)
    items: list[Item] = [Drawing(lines, frame, grey, theme.line(weight * 0.12))] if ways else []
    tips = cells[maze.degrees() == 1].tolist()
    return items + [Disc(frame.point(tip), weight * 0.36, grey) for tip in tips]
