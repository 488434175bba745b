"""Draws terraces from the back to the front, and their tops last, so that nothing hides those."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mazeprint.config.values import Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import SolutionLine, Walks, key_wall_color
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.terraces.draw.brush import Brush
from mazeprint.kinds.terraces.draw.forms import Ring, closed
from mazeprint.kinds.terraces.draw.gates import (
    draw_dot_and_star,
    draw_flag,
    draw_mat,
    flag_for,
    in_gate_colors,
)
from mazeprint.kinds.terraces.draw.looks import LOOKS
from mazeprint.kinds.terraces.draw.paints import BLACK_AND_WHITE, GREYS, Paint
from mazeprint.kinds.terraces.draw.scenery import draw_ground, scenery_by_row
from mazeprint.kinds.terraces.draw.walls import (
    Wall,
    draw_faces,
    draw_in_accent,
    draw_walls,
    walls_by_row,
)
from mazeprint.kinds.terraces.stored import Terraces
from mazeprint.kinds.terraces.walkways import Walkways
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import Drawer, first_quarter
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Lines

# Of a corridor.
_LINE = 0.42
_ROUNDING = 0.3
_ROOM_FOR_STEP_LINES = 0.04  # With a heavier line, two to a step would fill the treads.
_HEAVIEST_LINE = 9  # Points.
_SOLIDS_KEPT = 16  # For their keys. The densest takes about a megabyte.
_IN_A_KEY = {Paint.GROUND: 0.9, Paint.LIT: 0.85, Paint.SHADE: 0.77, Paint.RISER: 0.8}  # Greys.


class _AlongTheWalkways(SolutionLine):
    """Draws a solution along the middle of its walkways, and up and down its stairs."""

    def weight(self, maze: FinishedMaze, frame: Frame, look: Look) -> float:
        return look.line(min(_LINE * frame.scale, max(_HEAVIEST_LINE, _LINE * frame.scale / 2)))

    def draw(
        self, maze: FinishedMaze, walks: Walks, frame: Frame, color: Color, weight: float
    ) -> list[Item]:
        lines = Lines.of(map(Walkways.of(maze).middle_line, walks))
        return [in_finer_units(Drawing(lines, frame, color, weight, rounding=_ROUNDING))]


class TerracesDrawer(Drawer):
    """Draws terraces in the look that their task names."""

    line = _AlongTheWalkways()
    has_walls = False
    share_in_a_key = 0.38

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        """Draw the ground, then each row's scenery and walls, and then the tops."""
        maze, architecture = puzzle.maze, LOOKS[str(puzzle.order.task.extra)]()
        terraces, solid = Terraces.of(maze), _solid(maze)
        in_black = BLACK_AND_WHITE if look.is_photocopied else GREYS
        brush = Brush(frame, look, architecture.palette if look.art_in_color else in_black)
        rng = Random(maze.fingerprint())  # A locked maze keeps its ornaments, whatever its seed.
        flag, walls = flag_for(puzzle, solid.outline, brush), solid.walls
        scenery = scenery_by_row(terraces, architecture, brush, rng, flag.cloth if flag else [])
        items = draw_ground(terraces, brush) + draw_mat(maze, brush)
        gates = {maze.solution[end]: in_gate_colors(brush, end == 0) for end in (0, -1)}
        for row in sorted({*scenery, *walls}, reverse=True):
            items += scenery.get(row, [])
            own = walls.get(row, [])
            items += draw_walls(own, terraces.gap, architecture, brush, rng)
            for cell, colors in gates.items():
                accents = colors if look.art_in_color else brush
                items += draw_in_accent([w for w in own if w.landing == cell], accents)
        items += draw_flag(flag, brush) if flag else []
        items += _draw_tops(solid, brush)
        return [*items, *line, *draw_dot_and_star(maze, brush)]

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the solution on white walkways, over bare, pale walls unless it is photocopied."""
        maze, solid = puzzle.maze, _solid(puzzle.maze)
        pale = {paint: (grey, grey, grey) for paint, grey in _IN_A_KEY.items()}
        palette = BLACK_AND_WHITE if look.is_photocopied else GREYS | pale
        brush = Brush(frame, look, palette | {Paint.INK: key_wall_color(maze, look)})
        items: list[Item] = []
        if not brush.is_hatched:
            items += brush.draw((ring.tolist() for ring in self.paper(maze)), Paint.GROUND)
            for _, walls in sorted(solid.walls.items(), reverse=True):
                items += draw_faces(walls, brush)
        items += _draw_tops(solid, brush, is_key=True)
        return items + self.draw_solution_in_key(puzzle, frame, look)

    def draw_walls(
        self, maze: FinishedMaze, frame: Frame, look: Look, weight: float, ink: Color | None = None
    ) -> list[Item]:
        """Draw the tops alone in one colour, with their risers left open, for a quiet cover."""
        walkways, brush = Walkways.of(maze), Brush(frame, look, {Paint.TOP: ink or look.ink})
        return brush.draw([walkways.outline(), *map(closed, walkways.risers())], Paint.TOP)

    def paper(self, maze: FinishedMaze) -> Lines:
        """Return only the ground. All else is painted, and white would show around the towers."""
        return Lines.of([[complex(*xy) for xy in Terraces.of(maze).ground]])

    def draw_on_cover(
        self, puzzle: Puzzle, frame: Frame, look: Look, ink: Color, begun: Color | None
    ) -> list[Item]:
        """Draw the terraces in their own colours, with the first quarter of the way in `begun`."""
        maze = puzzle.maze
        start, weight = first_quarter(maze), look.line(_LINE * frame.scale)
        line = self.line.draw(maze, [start], frame, begun, weight) if begun else []
        return self.draw(puzzle, frame, look, line)


class _Solid(NamedTuple):
    """The forms that a maze's page and its key both draw."""

    walls: dict[int, list[Wall]]  # By row.
    outline: Ring
    risers: list[Ring]


@lru_cache(maxsize=_SOLIDS_KEPT)
def _solid(maze: FinishedMaze) -> _Solid:
    """Work out a maze's forms. A start in front lies on the ground, and has no walls."""
    walkways, start = Walkways.of(maze), maze.entrances[0]
    walls = walls_by_row(walkways, start.cell if start.outward.imag else None)
    return _Solid(walls, walkways.outline(), list(walkways.risers()))


def _draw_tops(solid: _Solid, brush: Brush, *, is_key: bool = False) -> list[Item]:
    """Draw the landings and walkways as one light area, with the steps of its stairs."""
    outline, risers = [solid.outline], solid.risers
    has_room = brush.fine < _ROOM_FOR_STEP_LINES * brush.frame.scale
    lines: list[Ring] = []
    if brush.is_hatched:
        lines = [riser[2:] for riser in risers] + [riser[:2] for riser in risers if has_room]
    elif has_room or not is_key:
        down = 0.5j * brush.fine / brush.frame.scale  # Onto the riser, so no tread is narrowed.
        lines = [[riser[2] + down, riser[3] + down] for riser in risers]
    return [
        *brush.draw(outline, Paint.TOP),
        *brush.draw(map(closed, risers), Paint.RISER),
        *brush.draw(lines, None, Paint.INK),
        *brush.draw(outline, None, Paint.INK, brush.edge),
    ]
