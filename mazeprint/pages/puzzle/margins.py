"""How much of its area a maze leaves to its markers. This is known before the maze is made."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mazeprint.config.gates import CENTER
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import HEAVIEST_WALL
from mazeprint.pages.puzzle.gate_signs import GateSign
from mazeprint.pages.puzzle.marker import Marker
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.geometry import Box

SMALL_PICTURES = 0.6  # Of their full size: the least that they get while the maze can give way.
_CHARACTERS = 0.85  # The same in a theme, where they tell the story.
_OUTLINE_OVERHANG = 0.7  # Of its weight: half, and a corner's point.
_MOST_FOR_OVERHANG = 0.05  # Of the area.
_OFF_THE_WORDS = 0.7  # Ems between a maze and the heading above it.
_ABOVE_AND_BELOW, _AT_THE_SIDES = {"top", "bottom", CENTER}, {"left", "right", CENTER}


class MazeBox(NamedTuple):
    """A part of the area that the maze may fill."""

    box: Box
    gates_at_sides: bool | None  # Where it leaves a margin. None: all round.


def maze_boxes(spec: MazeSpec, signs: Sequence[GateSign], area: Box, look: Look) -> list[MazeBox]:
    """The choices that this maze's gates leave. The last has room for them wherever they fall."""
    places, is_rectangle = spec.entrances + spec.exits, spec.source == RECTANGLE
    return list(_boxes(places, tuple(signs), area, look, is_rectangle, bool(spec.source.tiles)))


@lru_cache(maxsize=64)  # A section's mazes mostly have the same gates in the same area.
def _boxes(
    places: tuple[str | None, ...],
    signs: tuple[GateSign, ...],
    area: Box,
    look: Look,
    is_rectangle: bool,
    is_tile_file: bool,
) -> list[MazeBox]:
    is_pair = len(signs) == 2
    # Any other shape has free corners, in which a picture can take its full size.
    pictures = 1 if is_pair and is_rectangle else SMALL_PICTURES
    if is_pair and look.theme:
        pictures = _CHARACTERS
    markers = [Marker(sign, look, area, pictures) for sign in signs]
    rooms = [marker.least_space if is_pair else marker.space for marker in markers]
    wide, high = (max(space[axis] for space in rooms) + 1 for axis in (0, 1))
    edge = _overhang(area, look)
    off_words = max(edge, min(_OFF_THE_WORDS * look.em, _MOST_FOR_OVERHANG * area.height))
    wide, high = max(wide, edge), max(high, off_words)
    # A single pair's gates go where they are told, and a tile file's may be anywhere.
    fixed = set(places) - {None} if is_pair else set(places)
    boxes = []
    if fixed <= _ABOVE_AND_BELOW or is_tile_file:
        boxes.append(MazeBox(area.inset(edge, high, edge, high), gates_at_sides=False))
    if fixed <= _AT_THE_SIDES or is_tile_file:
        boxes.append(MazeBox(area.inset(wide, off_words, wide, off_words), gates_at_sides=True))
    return [*boxes, MazeBox(area.inset(wide, high, wide, high), gates_at_sides=None)]


def with_no_margin(area: Box, look: Look) -> Box:
    """The most that a maze could fill, were all its markers in its free corners."""
    return area.shrunk(_overhang(area, look))


def ample_margin(signs: Sequence[GateSign], area: Box, look: Look) -> float:
    """One in which every marker fits at its full size."""
    return max(max(Marker(sign, look, area).space) for sign in signs) + 1


def _overhang(area: Box, look: Look) -> float:
    weight = (look.style.wall or HEAVIEST_WALL) * look.style.outline
    return min(weight * _OUTLINE_OVERHANG, _MOST_FOR_OVERHANG * min(area.width, area.height))
