"""Draws terraces from the back to the front, and their tops last, so that nothing hides those."""

from collections.abc import Sequence
from random import Random

from mazeprint.config.values import Color
from mazeprint.drawing.items import Disc, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import star_in_box
from mazeprint.drawing.solution import SolutionLine, Walks, key_wall_color
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.terraces.draw.brush import Brush
from mazeprint.kinds.terraces.draw.forms import closed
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
from mazeprint.kinds.terraces.lattice import CORNERS
from mazeprint.kinds.terraces.stored import Terraces
from mazeprint.kinds.terraces.walkways import Walkways
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.drawer import Drawer
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box, Lines

# Of a corridor.
_LINE = 0.42
_ROUNDING = 0.3
_START_DOT = 0.25  # A radius.
_FINISH_STAR = 0.55
_ROOM_FOR_STEP_LINES = 0.04  # A heavier line would fill the treads.
_MAT = 0.7  # Of a landing, for each corridor of plinth.
_HEAVIEST_LINE = 9  # Points.
_START_GREEN = 0.1, 0.6, 0.3
_FINISH_RED = 0.86, 0.16, 0.2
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
        terraces, walkways = Terraces.of(maze), Walkways.of(maze)
        in_black = BLACK_AND_WHITE if look.is_photocopied else GREYS
        brush = Brush(frame, look, architecture.palette if look.art_in_color else in_black)
        rng = Random(maze.fingerprint())  # A locked maze keeps its ornaments, whatever its seed.
        scenery, walls = scenery_by_row(terraces, architecture, brush, rng), _walls(maze, walkways)
        items = draw_ground(terraces, brush) + _draw_mat(maze, brush)
        gates = maze.solution[0], maze.solution[-1]
        for row in sorted({*scenery, *walls}, reverse=True):
            items += scenery.get(row, [])
            own = walls.get(row, [])
            items += draw_walls(own, terraces.gap, architecture, brush, rng)
            items += draw_in_accent([w for w in own if w.landing in gates], brush)
        return [*items, *_draw_tops(walkways, brush), *line, *_draw_gates(maze, brush)]

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the solution on white walkways, over bare, pale walls unless it is photocopied."""
        maze, walkways = puzzle.maze, Walkways.of(puzzle.maze)
        pale = {paint: (grey, grey, grey) for paint, grey in _IN_A_KEY.items()}
        palette = BLACK_AND_WHITE if look.is_photocopied else GREYS | pale
        brush = Brush(frame, look, palette | {Paint.INK: key_wall_color(maze, look)})
        items: list[Item] = []
        if not brush.is_hatched:
            items += brush.draw((ring.tolist() for ring in self.paper(maze)), Paint.GROUND)
            for _, walls in sorted(_walls(maze, walkways).items(), reverse=True):
                items += draw_faces(walls, brush)
        items += _draw_tops(walkways, brush)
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
        start, weight = maze.solution[: 2 + len(maze.solution) // 4], look.line(_LINE * frame.scale)
        line = self.line.draw(maze, [start], frame, begun, weight) if begun else []
        return self.draw(puzzle, frame, look, line)


def _walls(maze: FinishedMaze, walkways: Walkways) -> dict[int, list[Wall]]:
    """Return each row's walls. A start in front lies on the ground, and has none."""
    start = maze.entrances[0]
    return walls_by_row(walkways, start.cell if start.outward.imag else None)


def _draw_mat(maze: FinishedMaze, brush: Brush) -> list[Item]:
    """Draw a bright border round a start that lies on the ground. It grows as the plinth does."""
    start, size = maze.entrances[0], 1 + _MAT * Terraces.of(maze).plinth
    ring = closed([complex(maze.cells[start.cell]) + size * corner for corner in CORNERS])
    return brush.draw([ring] if start.outward.imag else [], Paint.ACCENT, Paint.INK)


def _draw_tops(walkways: Walkways, brush: Brush) -> list[Item]:
    """Draw the landings and walkways as one light area, with the steps of its stairs."""
    outline, risers = [walkways.outline()], list(walkways.risers())
    has_room = brush.fine < _ROOM_FOR_STEP_LINES * brush.frame.scale
    lines = [riser[2:] for riser in risers] if has_room or brush.is_hatched else []
    if brush.is_hatched and has_room:
        lines += [riser[:2] for riser in risers]
    return [
        *brush.draw(outline, Paint.TOP),
        *brush.draw(map(closed, risers), Paint.RISER),
        *brush.draw(lines, None, Paint.INK),
        *brush.draw(outline, None, Paint.INK, brush.edge),
    ]


def _draw_gates(maze: FinishedMaze, brush: Brush) -> list[Item]:
    """Draw a dot on the landing at the start, and a star on that at the finish."""
    frame, ink = brush.frame, brush.palette[Paint.INK]
    start, finish = (frame.point(complex(maze.cells[maze.solution[end]])) for end in (0, -1))
    green, red = (_START_GREEN, _FINISH_RED) if brush.look.art_in_color else (ink, ink)
    side = _FINISH_STAR * frame.scale
    star = star_in_box(Box.around(finish, side, side), red)
    return [Disc(start, _START_DOT * frame.scale, green), star]
