"""Draws a maze's solution, and the marks that `show` asks for."""

from collections.abc import Collection, Sequence

import numpy as np

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Disc, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import draw_decks, in_finer_units, lines_over_bridges
from mazeprint.grids.grid import passage
from mazeprint.maze.finished import FinishedMaze, Gate
from mazeprint.maze.roads.network import line_along, lines_of_passages
from mazeprint.support.geometry import Lines, Points

_ROUTE_ROUNDING = 0.5  # Of a corridor, as are the next five.
_LINE_AMONG_WALLS = 0.26
_LINE_AMONG_BLOCKS = 0.45
_WIDEST_LINE = 0.55
_LINE_ON_A_POSTER = 0.17
_PAST_THE_GATE = 0.1
_WIDEST_ON_A_ROAD = 0.7  # Of its width.
_HEAVY_LINE = 9  # Points. Only on a poster is the line heavier.
_STRAIGHT = 0.01  # Radians.
_PALE = 0.42  # The luminance above which a line needs black walls to stand out.
_PALEST_THIN_LINE = 0.6  # A luminance too.
_DARK_GREY = tint(BLACK, 0.65)
_WALL_GREY = tint(BLACK, 0.44)
_BLOCK_GREY = tint(BLACK, 0.3)
_DEAD_END_GREY = tint(BLACK, 0.68)
_DEAD_END_LINE = 0.12  # Of the solution's weight, as is the next.
_DEAD_END_DOT = 0.36
_SPLIT_DISC = 0.9, 0.38  # A radius: the lesser of these shares of the line and of a corridor.
_SPLIT_HOLE = 0.4, 0.15  # The same, for the hole that makes the disc a ring.

Walks = Sequence[Sequence[int]]  # Each lists its cells, and may pass one twice.


class SolutionLine:
    """Draws a solution as a rounded line along the middle of its way."""

    def weight(self, maze: FinishedMaze, frame: Frame, look: Look) -> float:
        """Return the weight of the line, in points."""
        corridor = frame.scale
        usual = 1 + corridor * (_LINE_AMONG_BLOCKS if maze.is_blocked else _LINE_AMONG_WALLS)
        most = min(max(_HEAVY_LINE, _LINE_ON_A_POSTER * corridor), corridor * _WIDEST_LINE)
        if maze.roads:
            most = min(most, corridor * maze.roads.width * _WIDEST_ON_A_ROAD)
        return look.line(min(usual, most))

    def draw(
        self, maze: FinishedMaze, walks: Walks, frame: Frame, color: Color, weight: float
    ) -> list[Item]:
        lines = Lines.of(route_line(maze, walk) for walk in walks)
        if not maze.roads:
            return [Drawing(lines, frame, color, weight, rounding=_ROUTE_ROUNDING)]
        along = in_finer_units(Drawing(lines, frame, color, weight))
        items = [along, *draw_decks(maze.roads, frame)]
        passed = {cell for walk in walks for cell in walk}
        if crossed := [bridge for bridge in maze.roads.bridges if bridge.upper in passed]:
            over = lines_over_bridges(crossed, maze.roads)
            items.append(in_finer_units(Drawing(over, frame, color, weight)))
        return items


ROUND_LINE = SolutionLine()


def key_wall_color(maze: FinishedMaze, look: Look) -> Color:
    """Return the colour of walls in a key: grey, so that a dark line stands out, or black."""
    if luminance(look.solution_color) > _PALE:
        return BLACK
    return _BLOCK_GREY if maze.is_blocked else _WALL_GREY


def for_a_thin_line(color: Color, look: Look) -> Color:
    """Return this colour, or a darker one if a thin line of it would be lost on white."""
    if luminance(color) <= _PALEST_THIN_LINE:
        return color
    return look.solution_color if look.art_in_color else _DARK_GREY


def draw_solution(
    maze: FinishedMaze,
    frame: Frame,
    look: Look,
    show: Collection[str] = (),
    color: Color | None = None,
    line: SolutionLine = ROUND_LINE,
) -> list[Item]:
    """Draw the solution's line, and the dead ends and splits if `show` names them. It goes under
    the walls: were the line ever to cross one, the break would show."""
    color = color or look.solution_color
    weight = line.weight(maze, frame, look)
    on_route = np.zeros(len(maze.cells), dtype=bool)
    on_route[np.concatenate(maze.routes)] = True
    marks = min(weight, _WIDEST_LINE * frame.scale)
    items = _draw_dead_ends(maze, frame, look, on_route, marks) if "dead-ends" in show else []
    items += line.draw(maze, maze.routes, frame, color, weight)
    if "dead-ends" in show and maze.roads:
        astray = [bridge for bridge in maze.roads.bridges if not on_route[bridge.upper]]
        if astray:
            over = lines_over_bridges(astray, maze.roads)
            items.append(_dead_end_lines(over, frame, look, weight))
    if "splits" in show:
        for point in maze.cells[on_route & (maze.degrees() >= 3)].tolist():
            for (of_line, of_corridor), fill in (_SPLIT_DISC, color), (_SPLIT_HOLE, WHITE):
                radius = min(weight * of_line, frame.scale * of_corridor)
                items.append(Disc(frame.point(point), radius, fill))
    return items


def route_line(maze: FinishedMaze, route: Sequence[int]) -> list[complex]:
    """Return the points of a line along the route, from just outside one gate to the other."""
    before, after = way_out(maze.entrances, route[0]), way_out(maze.exits, route[-1])
    if maze.roads:
        return before[1:] + line_along(maze, route) + after[1:]
    points = np.concatenate([before[::-1], _between_walls(maze, route), after])
    # A door that turns a corner has its middle at the cell's own. Twice, it would be no bend.
    points = points[np.append(True, np.diff(points) != 0)]
    steps = np.diff(points)
    bends = np.abs(np.angle(steps[1:] * steps[:-1].conj())) > _STRAIGHT
    kept = points[np.concatenate([[True], bends, [True]])] if len(steps) else points.repeat(2)
    return list(kept.tolist())


def _between_walls(maze: FinishedMaze, route: Sequence[int]) -> Points:
    """Return the middle of each cell along the route, and of each door that is not halfway."""
    centres: Points = maze.cells[list(route)]
    if not maze.doors:
        return centres
    doors = {
        index: maze.doors[pair]
        for index, pair in enumerate(map(passage, route, route[1:]), 1)
        if pair in maze.doors
    }
    return np.insert(centres, list(doors), list(doors.values()))


def way_out(gates: Sequence[Gate], cell: int) -> list[complex]:
    """Return two points that lead out through this cell's gate, or none if it has none."""
    gate = next((gate for gate in gates if gate.cell == cell), None)
    if gate is None or gate.opening is None:
        return []
    return [gate.mouth, gate.mouth + gate.outward * _PAST_THE_GATE]


def _dead_end_lines(lines: Lines, frame: Frame, look: Look, weight: float) -> Item:
    """Return these lines drawn in the fine grey that marks dead ends."""
    return Drawing(lines, frame, _DEAD_END_GREY, look.line(weight * _DEAD_END_LINE))


def _draw_dead_ends(
    maze: FinishedMaze, frame: Frame, look: Look, on_route: np.ndarray, weight: float
) -> list[Item]:
    """Draw a fine line down every way off the solution, and a dot where it ends."""
    cells = maze.cells
    is_astray = np.asarray(~on_route[maze.passages].all(axis=1))
    ways = maze.passages[is_astray].tolist()
    if maze.roads:
        lines = lines_of_passages(maze, is_astray)
    else:
        lines = Lines.of([cells[a], maze.door(a, b), cells[b]] for a, b in ways)
    items = [_dead_end_lines(lines, frame, look, weight)] if ways else []
    tips = cells[maze.degrees() == 1].tolist()
    return items + [Disc(frame.point(tip), weight * _DEAD_END_DOT, _DEAD_END_GREY) for tip in tips]
