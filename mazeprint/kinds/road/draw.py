"""Small pictures on the free ground beside a road with no forks."""

from random import Random

from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in
from mazeprint.puzzles.drawer import Drawer
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box, as_shapely, deepest_circle

_PICTURES = "tree", "pine-tree", "tulip", "mushroom"
_SIDE = 0.075  # Of the maze's longer side. Those at the gates must stay the larger.
_CLEAR, _APART = 0.85, 2.1  # From the road and the rim, and from each other, in such sides.
_MOST = 12


class RoadDrawer(Drawer):
    """Draws the usual road, with small pictures beside it."""

    def draw_fills(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        return super().draw_fills(puzzle, frame, look) + _draw_roadside(puzzle, frame, look)


def _draw_roadside(puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
    """Only where the gates have library pictures to go with them, and the ground is no hatching."""
    maze, order = puzzle.maze, puzzle.order
    has_pictures = any(isinstance(picture, str) for picture in order.pictures)
    if not (maze.roads and has_pictures) or look.is_photocopied:
        return []
    names = look.theme.scenery.ground if look.theme else _PICTURES
    side, items = _SIDE * maze.box.longer_side, list[Item]()
    ground = maze.box.polygon().difference(maze.roads.surface.area())
    free: BaseGeometry = ground.buffer(-_CLEAR * side)
    first = Random(order.spec.seed).randrange(len(_PICTURES))
    for turn in range(first, first + _MOST):
        if free.is_empty or not names:
            break
        middle, _ = deepest_circle(free, side / 10)
        box = frame.box(Box.around(middle, side, side))
        items += picture_in(box, names[turn % len(names)], look)
        free = free.difference(as_shapely(middle).buffer(_APART * side))
    return items
