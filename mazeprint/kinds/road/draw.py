"""Draws small pictures on the free ground beside a road with no forks."""

from random import Random

from shapely.geometry.base import BaseGeometry

from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.pictures import picture_in
from mazeprint.puzzles.drawer import Drawer
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.geometry import Box, largest_inner_circle, shapely_point

_PICTURES = "tree", "pine-tree", "tulip", "mushroom"
_SIDE = 0.075  # Of the maze's longer side. Those at the gates must stay the larger.
_CLEAR = 0.85  # From the road and the rim, in sides of a picture.
_APART = 2.1  # From each other, in sides of a picture.
_MOST_PICTURES = 12


class RoadDrawer(Drawer):
    def draw_fills(self, puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
        """Draw the usual fills, and small pictures such as trees in the widest free places."""
        items = super().draw_fills(puzzle, frame, look)
        maze, order = puzzle.maze, puzzle.order
        has_pictures = any(isinstance(picture, str) for picture in order.pictures)
        # They go with the library's pictures at the gates, and not on a photocopy's hatching.
        if not (maze.roads and has_pictures) or look.is_photocopied:
            return items
        names = look.theme.scenery.ground if look.theme else _PICTURES
        side = _SIDE * maze.box.longer_side
        ground = maze.box.polygon().difference(maze.roads.surface.area())
        free: BaseGeometry = ground.buffer(-_CLEAR * side)
        first = Random(order.spec.seed).randrange(len(_PICTURES))
        for turn in range(first, first + _MOST_PICTURES):
            if free.is_empty or not names:
                break
            middle, _ = largest_inner_circle(free, side / 10)
            box = frame.box(Box.around(middle, side, side))
            items += picture_in(box, names[turn % len(names)], look)
            free = free.difference(shapely_point(middle).buffer(_APART * side))
        return items
