"""What the drawing of a skin is given, and what it gives back.

`check` reads a place as a reader does, slightly blurred. So whatever bounds a way has an unbroken
line of `edge_weight`, and whatever lies on a way is pale, or no heavier than `fine_weight`.
"""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from mazeprint.config.design import BLACK
from mazeprint.config.skin import Skin
from mazeprint.config.values import Color
from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.maze.finished import FinishedMaze

# In cells.
_EDGE = 0.052
_FINE_LINE = 0.016
_HEAVIEST_FINE_LINE = 0.026


class Layers(NamedTuple):
    """A drawn place, in two parts: what lies under a pencil's line, and what stands over it."""

    under: list[Item]
    over: list[Item]


@dataclass(frozen=True)
class Place:
    """One maze to be drawn in a skin."""

    maze: FinishedMaze
    frame: Frame
    look: Look
    skin: Skin
    has_signs: bool  # If so, nothing on the page may be taken for one of them.
    at_the_gates: frozenset[object]  # Pictures, which must not stand anywhere else.

    @cached_property
    def lots(self) -> Random:
        """Return lots for the scenery, which are the same wherever this maze is drawn."""
        return Random(self.maze.fingerprint())

    @property
    def in_color(self) -> bool:
        return self.look.art_in_color

    @property
    def edge_color(self) -> Color:
        return self.skin.colors.edge if self.in_color else BLACK

    @property
    def edge_weight(self) -> float:
        """Return the least weight, in points, of a line that bounds a way."""
        return self.look.line(_EDGE * self.frame.scale)

    @property
    def fine_weight(self) -> float:
        """Return the weight, in points, of the lines in a texture."""
        return self.look.line(_FINE_LINE * self.frame.scale)

    @property
    def takes_fine_lines(self) -> bool:
        """Whether the thinnest line that prints is fine enough to lie on a way, in full ink."""
        return self.fine_weight <= _HEAVIEST_FINE_LINE * self.frame.scale

    @property
    def finds(self) -> list[str]:
        """Return the pictures that may lie in dead ends."""
        return [] if self.has_signs else [p for p in self.skin.finds if p not in self.at_the_gates]
