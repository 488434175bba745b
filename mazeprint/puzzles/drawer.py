"""How a puzzle's maze is drawn. A kind overrides the parts that it draws in another way."""

from collections.abc import Sequence
from typing import Any, ClassVar

from mazeprint.config.values import Color, luminance
from mazeprint.drawing.colors import field_tint, tint
from mazeprint.drawing.fills import draw_eye_highlights, draw_fills
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item, TextLine
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import text_as_outlines
from mazeprint.drawing.skins import draw_place
from mazeprint.drawing.skins.place import Place
from mazeprint.drawing.solution import ROUND_LINE, SolutionLine, draw_solution, key_wall_color
from mazeprint.drawing.walls import draw_walls, wall_weight
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.spec import Cell
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box, Lines

SOLVED = 0.55  # The strength of the colour that marks an example's way on a board.
_DARK_WALLS = 0.4  # Luminance. Paler walls get no tint under them.
_BACKING_STRENGTH = 0.85  # Of the theme's bright colours.
_WALL_ON_A_COVER = 0.14  # Of a corridor.
_LINE_ON_A_COVER = 0.45  # Of a corridor.
_LEAST_TYPE = 11  # Points. A board's cells are sized for this.
_LEAST_OF_ALL = 7  # Points. A board with smaller type is refused.
_LEAST_IN_A_KEY = 6  # Points.
_UNSEEN = 0.005  # Points.


class Drawer:
    """Draws a maze as walls or roads. Its gates' markers and its cells' signs are the page's."""

    line: ClassVar[SolutionLine] = ROUND_LINE
    has_walls: ClassVar[bool] = True  # If not, the usual rules of a maze do not hold for it.
    marks_a_center_gate: ClassVar[bool] = True  # False if it draws such a gate itself.
    fills_any_area: ClassVar[bool] = False  # If so, a question stands above it, and never beside.
    shows_a_picture: ClassVar[bool] = False  # If so, a cover draws no line through it.
    is_clear_when_small: ClassVar[bool] = True  # If not, a cover prefers other mazes.
    share_in_a_key: ClassVar[float] = 0.5  # Of its least corridor, at which a key can be read.

    def draw(self, puzzle: Puzzle, frame: Frame, look: Look, line: Sequence[Item]) -> list[Item]:
        """Draw the maze for its page. `line` is empty, or the drawn solution of an example."""
        maze = puzzle.maze
        if place := place_of(puzzle, frame, look):
            return draw_place(place, line)
        return [
            *draw_backing(maze, frame, look, backing_color(puzzle, look)),
            *self.draw_fills(puzzle, frame, look),
            *line,
            *self.draw_walls(maze, frame, look, wall_weight(look, frame.scale)),
            *draw_eye_highlights(maze, frame, look),
        ]

    def draw_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the maze for the key: its solution, among plain grey walls."""
        maze = puzzle.maze
        weight, color = wall_weight(look, frame.scale, is_key=True), key_wall_color(maze, look)
        return [
            *draw_backing(maze, frame, look),
            *draw_fills(maze, frame, look, color, is_key=True),
            *self.draw_solution_in_key(puzzle, frame, look),
            *draw_walls(maze, frame, look, weight, color),
        ]

    def draw_solution_in_key(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw what lies between a key's fills and its walls."""
        return draw_solution(puzzle.maze, frame, look, look.key_shows, line=self.line)

    def draw_solution(
        self, puzzle: Puzzle, frame: Frame, look: Look, show: Sequence[str], color: Color
    ) -> list[Item]:
        """Draw the solution that `draw` takes as its `line`, with the marks that `show` names."""
        return draw_solution(puzzle.maze, frame, look, show, color, self.line)

    def draw_on_cover(
        self, puzzle: Puzzle, frame: Frame, look: Look, ink: Color, begun: Color | None
    ) -> list[Item]:
        """Draw the maze for a cover, with the first quarter of its solution in `begun`."""
        maze, items = puzzle.maze, list[Item]()
        if begun and not self.shows_a_picture:
            start = first_quarter(maze)
            weight = look.line(_LINE_ON_A_COVER * frame.scale)
            items += self.line.draw(maze, [start], frame, begun, weight)
        if place := place_of(puzzle, frame, look):
            return draw_place(place, items)
        items = draw_fills(maze, frame, look, ink) + items
        items += self.draw_walls(maze, frame, look, look.line(_WALL_ON_A_COVER * frame.scale), ink)
        return items + draw_eye_highlights(maze, frame, look)

    def paper(self, maze: FinishedMaze) -> Lines:
        """Return the rings that are filled with white under a maze that is cut out of its page."""
        return maze.silhouette

    def draw_sign(self, sign: Any, box: Box, look: Look) -> list[Item]:
        """Draw one of the signs of `Task.legend`, as large as fits in a square box."""
        raise NotImplementedError

    def least_corridor(self, order: Order) -> float:
        """Return the corridor, in points, below which the puzzle is refused."""
        return order.task.least_corridor / order.narrowing

    def letter_size(self, order: Order) -> float:
        """Return the size of the letters that it sets in the maze, as a share of a corridor."""
        return 0

    def picture_share(self, order: Order) -> float:
        """Return the side of the pictures that it prints in the maze, as a share of a corridor."""
        return 0

    def draw_fills(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw what lies under the walls on the puzzle's own page."""
        return draw_fills(puzzle.maze, frame, look, look.style.color)

    def draw_walls(
        self, maze: FinishedMaze, frame: Frame, look: Look, weight: float, ink: Color | None = None
    ) -> list[Item]:
        """Draw the walls, or the edges of the roads, for the puzzle's page or a cover."""
        return draw_walls(maze, frame, look, weight, ink)


class Board(Drawer):
    """Draws a puzzle whose cells hold words. Override its sizes, `draw` and `draw_key`."""

    has_walls = False
    marks_a_center_gate = False
    sized_by: ClassVar[str] = ""  # What a warning calls its words, if only they set its size.

    def least_cell(self, order: Order, look: Look) -> Cell:
        """Return the least that one cell must measure to hold its words."""
        raise NotImplementedError

    def best_cell(self, order: Order, ems: complex, look: Look) -> Cell | None:
        """Return the shape of cell that best fills this width and height, if there is a choice."""
        return None

    def type_size(self, puzzle: Puzzle, scale: float, look: Look) -> float:
        """Return the size of the type in the cells, when they are `scale` points high."""
        raise NotImplementedError

    def draw_on_cover(
        self, puzzle: Puzzle, frame: Frame, look: Look, ink: Color, begun: Color | None
    ) -> list[Item]:
        """Draw the board unsolved, with its words as outlines, which may be small and tilted."""
        drawn = self.draw(puzzle, frame, look, ())
        return [text_as_outlines(item) if isinstance(item, TextLine) else item for item in drawn]

    def require_legible(self, puzzle: Puzzle, scale: float, look: Look) -> None:
        """Raise Refusal if cells of `scale` points leave the type too small to print."""
        size = self.type_size(puzzle, scale, look)
        least = max(min(_LEAST_OF_ALL, look.smallest_type), look.printer.type)
        if look.wrote("smallest_text"):
            least = look.smallest_type
        if size < least - _UNSEEN:
            message = f"there is only room for type of {size:.1f}pt, not {least:g}pt."
            fewer = Remedy.SMALLER_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.PLAINER_MAZE
            raise Refusal(puzzle.order.kind, message, *fewer, Remedy.LARGER_PAGE)


def first_quarter(maze: FinishedMaze) -> Sequence[int]:
    """Return the part of the solution that a cover shows."""
    return maze.solution[: 2 + len(maze.solution) // 4]


def place_of(puzzle: Puzzle, frame: Frame, look: Look) -> Place | None:
    """Return the puzzle as a place to draw, if it has a skin."""
    order = puzzle.order
    if not order.skin:
        return None
    has_signs = bool(order.task.legend or order.task.signs)
    return Place(puzzle.maze, frame, look, order.skin.skin, has_signs, frozenset(order.pictures))


def board_of(order: Order) -> Board | None:
    """Return the order's drawer, if that draws a board and not walls."""
    return order.drawer if isinstance(order.drawer, Board) else None


def least_type(look: Look) -> float:
    """Return the type size that a board's cells are made for. A smaller one gets a warning."""
    return max(look.smallest_type, min(_LEAST_TYPE, look.em))


def is_legible_in_a_key(size: float, look: Look) -> bool:
    """Whether a key may print a board's words at this size. It leaves out smaller ones."""
    return size >= max(_LEAST_IN_A_KEY, look.smallest_type)


def backing_color(puzzle: Puzzle, look: Look) -> Color:
    """Return the colour under a maze. A shape gets a bright one, to stand among the pictures."""
    maze, tints = puzzle.maze, backing_tints(look, _BACKING_STRENGTH)
    if skin := puzzle.order.skin:
        return skin.skin.colors.floor if look.art_in_color else WHITE
    is_plain = puzzle.order.spec.source == RECTANGLE or maze.art or maze.roads or maze.is_blocked
    if is_plain or not tints or luminance(look.style.color) > _DARK_WALLS:
        return WHITE
    return tints[puzzle.order.number % len(tints)]


def backing_tints(look: Look, strength: float) -> list[Color]:
    """Return the theme's bright colours, pale enough for a pencil. Black ink has none."""
    bright = look.theme.palette.bright if look.theme and look.art_in_color else ()
    return [tint(field_tint(color), strength) for color in bright if color != WHITE]


def draw_backing(maze: FinishedMaze, frame: Frame, look: Look, color: Color = WHITE) -> list[Item]:
    """Fill the maze's outline with a colour, unless the paper or its own ground will do."""
    if color == look.paper or maze.art or maze.roads:
        return []
    return [Drawing(maze.silhouette, frame, fill=color)]
