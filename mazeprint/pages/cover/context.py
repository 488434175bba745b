"""What a cover's layout is given to draw with."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from mazeprint.config.book import Book
from mazeprint.config.design import BLACK
from mazeprint.config.theme import Palette
from mazeprint.config.values import Color
from mazeprint.drawing.colors import READABLE_IF_LARGE, readable_on
from mazeprint.drawing.items import WHITE, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.rows_and_columns import filled
from mazeprint.maze.finished import FinishedMaze
from mazeprint.pages.cover.choice import puzzles_for_cover
from mazeprint.pages.cover.sheet import Panels
from mazeprint.pages.roles.context import PageContext
from mazeprint.pages.theme.paints import Paints
from mazeprint.puzzles.puzzle import Puzzle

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


@dataclass(frozen=True)
class CoverContext:
    """The book, the panels and the colours that a cover is drawn from."""

    page_context: PageContext
    look: Look  # Zoomed to the front.
    panels: Panels
    pattern: FinishedMaze  # Its walls can fill a background.

    @property
    def book(self) -> Book:
        return self.look.book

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
        """Return the colour of the cover's background."""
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
        """Return a readable colour for type that stands on the background."""
        return readable_on(self.color, WHITE, self.paints.dark, least=READABLE_IF_LARGE)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle for the front, and then those for the back."""
        return puzzles_for_cover(self.page_context.puzzles, self.book)

    def chance(self, purpose: str) -> Random:
        """Return random numbers that are the same in every build, for this purpose."""
        return Random(f"cover {purpose}")

    def plain_background(self) -> list[Item]:
        """Fill the whole sheet with the background's colour."""
        return [filled(self.panels.sheet.shrunk(-1), self.color)]
