"""The colour that a theme lays under a maze."""

from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.tints import field_tint
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.shapes.shape import RECTANGLE

_DARK_WALLS = 0.4  # Luminance.
_FLOOR_STRENGTH = 0.85


def floor_color(puzzle: Puzzle, look: Look) -> Color:
    """A shape takes a bright colour, so that it is no blank among the theme's pictures."""
    maze, tints = puzzle.maze, floor_tints(look, _FLOOR_STRENGTH)
    is_plain = puzzle.order.spec.source == RECTANGLE or maze.art or maze.roads or maze.is_blocked
    if is_plain or not tints or luminance(look.style.color) > _DARK_WALLS:
        return WHITE
    return tints[puzzle.order.number % len(tints)]


def floor_tints(look: Look, strength: float) -> list[Color]:
    """The theme's bright colours, pale enough for a pencil. There are none in black ink."""
    bright = look.theme.palette.bright if look.theme and look.art_in_color else ()
    return [tint(field_tint(color), strength) for color in bright if color != WHITE]


def draw_floor(maze: FinishedMaze, frame: Frame, look: Look, color: Color = WHITE) -> list[Item]:
    if color == look.paper or maze.art or maze.roads:
        return []
    return [Drawing(maze.silhouette, frame, fill=color)]
