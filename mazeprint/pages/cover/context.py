"""What a cover's layout is given to draw with: its panels, its colours and its choice of mazes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mazeprint.config.book import Book, CoverMazes
from mazeprint.config.design import BLACK
from mazeprint.config.theme import Palette
from mazeprint.config.values import Color
from mazeprint.drawing.colors import READABLE_IF_LARGE, readable_on
from mazeprint.drawing.items import WHITE, Item
from mazeprint.drawing.look import Look
from mazeprint.maze.finished import FinishedMaze
from mazeprint.pages.cover.sheet import Panels, fill_box
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.theme.paints import Paints
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.geometry import Box

_SAFER = 6  # Points beyond the printer's safe margin.
_UNITS_ACROSS = 612  # The front's width, or as much of it as a squat one can use.
_SQUAT = 0.86  # Of its height.
# For a book with no theme.
_NAVY = (0.09, 0.2, 0.38)
_GRASS = (0.55, 0.8, 0.35)
_BRIGHT = (
    (1.0, 0.82, 0.25),
    (1.0, 0.54, 0.3),
    (1.0, 0.44, 0.61),
    (0.5, 0.88, 0.48),
    (0.5, 0.85, 1.0),
)

# The choice of mazes.
_ON_THE_BACK = 3
_BEST_CELLS = 330  # Enough to look like a challenge, and few enough to read as a thumbnail.
_FOR_BLOCKS = 2  # Points of dullness, as are the rest.
_FOR_A_RECTANGLE = 1
_FOR_EMPTY_SPACE = 2
_FOR_A_FINE_PICTURE = 2
_OFF_FOR_ART = 2


@dataclass(frozen=True)
class CoverContext:
    page_context: PageContext
    look: Look  # Zoomed to the front.
    panels: Panels
    pattern: FinishedMaze  # Its walls can fill a background.

    @property
    def book(self) -> Book:
        return self.page_context.book

    @property
    def safe(self) -> float:
        """Return how many points words must keep from the trimmed edge."""
        return self.book.printer.cover.safe + _SAFER

    @property
    def unit(self) -> float:
        """Return the points in a unit, which grows with the cover. On Letter it is one."""
        front = self.panels.front
        return min(front.width, _SQUAT * front.height) / _UNITS_ACROSS

    @cached_property
    def color(self) -> Color:
        theme, accent = self.look.theme, self.look.style.accent
        themed = theme and (theme.cover.color or theme.palette.main)
        return self.book.config.cover.color or themed or (accent if accent != BLACK else _NAVY)

    @cached_property
    def paints(self) -> Paints:
        """Return the cover's palette: the theme's, or a bright one for a book with no theme."""
        palette = self.look.theme.palette if self.look.theme else Palette.model_construct()
        ground = palette.ground if self.look.theme else _GRASS
        return Paints(self.color, ground, palette.dark, palette.accent, palette.bright or _BRIGHT)

    @property
    def text_color(self) -> Color:
        return readable_on(self.color, WHITE, self.paints.dark, least=READABLE_IF_LARGE)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle for the front, and then those for the back."""
        return puzzles_for_cover(self.page_context.puzzles, self.book)

    def inside(self, panel: Box, margin: float) -> Box:
        """Return a panel less a margin of so many units, or the printer's if that is wider."""
        return panel.shrunk(max(self.safe, margin * self.unit))

    def plain_background(self) -> list[Item]:
        return [fill_box(self.panels.sheet.shrunk(-1), self.color)]


def puzzles_for_cover(puzzles: Sequence[Puzzle], book: Book) -> list[Puzzle]:
    """Return the front's puzzle and then the back's, keeping a locked cover's where possible."""
    wanted, locked = book.config.cover.maze, book.locked_cover
    by_seed = {puzzle.order.stored_seed: puzzle for puzzle in puzzles}
    seeds = locked.seeds if locked.maze == wanted else ()
    best = _best_puzzles(puzzles, wanted or _best_story(puzzles))
    others = (puzzle for puzzle in best if puzzle.order.stored_seed not in seeds)
    chosen = [by_seed.get(seed) or next(others, None) for seed in seeds]
    return [*filter(None, chosen), *others][: len(best)]


def cover_mazes(puzzles: Sequence[Puzzle], book: Book) -> CoverMazes:
    """Return the cover's choice of mazes in the form that a lock stores."""
    seeds = (puzzle.order.stored_seed for puzzle in puzzles_for_cover(puzzles, book))
    return CoverMazes(book.config.cover.maze, tuple(seeds))


def _best_story(puzzles: Sequence[Puzzle]) -> int | None:
    """Return the number of the maze whose picture was dealt for the cover, or else of the first
    maze if that is a theme's picture."""
    orders = sorted((puzzle.order for puzzle in puzzles), key=Order.lasting_rank)
    first = orders[0].number if orders[0].has_story_shape and orders[0].spec.shape.is_art else None
    return next((order.number for order in orders if order.is_for_cover), first)


def _best_puzzles(puzzles: Sequence[Puzzle], wanted: int | None) -> list[Puzzle]:
    """Choose the puzzle for the front, and then up to three in varied shapes for the back.

    The front's is the one numbered `wanted`, or else the least dull.
    """
    puzzles = sorted(puzzles, key=lambda puzzle: puzzle.order.lasting_rank())
    best, *others = sorted(puzzles, key=lambda p: (p.order.number != wanted, _dullness(p)))
    best_of_shape = {puzzle.order.spec.shape: puzzle for puzzle in reversed(others)}
    chosen = [*sorted(best_of_shape.values(), key=_dullness), *others]
    if best.order.has_story_shape:  # A theme's pages vary, and its back should show that.
        of_each_sort = {(p.order.ways, bool(p.scored.maze.art)): p for p in reversed(chosen)}
        chosen = [*sorted(of_each_sort.values(), key=_dullness), *chosen]
    return [best, *{puzzle.scored.maze: puzzle for puzzle in chosen}.values()][: 1 + _ON_THE_BACK]


def _dullness(puzzle: Puzzle) -> float:
    """Rate how poorly a puzzle would look on a cover. Lower is better."""
    maze, cells = puzzle.scored.maze, len(puzzle.scored.maze.cells)
    dullness: float = _FOR_BLOCKS if maze.is_blocked else 0
    if puzzle.order.spec.shape == RECTANGLE:
        dullness += _FOR_A_RECTANGLE * (2 if puzzle.order.has_story_shape else 1)
    if maze.art:
        dullness -= _OFF_FOR_ART
    if not puzzle.order.drawer.is_clear_when_small:
        dullness += _FOR_A_FINE_PICTURE
    dullness += _FOR_EMPTY_SPACE * (1 - cells / maze.box.longer_side**2)
    return dullness + abs(math.log(cells / _BEST_CELLS))
