"""Fits a maze and its markers into an area. Pictures give way first, and then the maze."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, product
from typing import NamedTuple

from mazeprint.config.gates import CENTER
from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import HEAVIEST_WALL, frame_in
from mazeprint.maze.finished import FinishedMaze
from mazeprint.pages.puzzle.marker import GateSign, Marker, arrows_fit, center_marker, place_markers
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Refusal, Remedy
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


_LEAST_AREA = 30  # Points each way.
_STEP, _COARSE_STEP = 0.98, 0.93  # By which a maze is made smaller.
_SMALLEST = 0.6  # Of the scale that leaves a margin all round.


class _Style(NamedTuple):
    """How large the markers are."""

    zoom: float
    pictures: float
    far: bool = False  # Whether labels may stray from their arrows.


_IN_A_STORY = (_Style(1, 1.4), _Style(1, 1.2))
_GOOD = (_Style(1, 1), _Style(1, 0.85), _Style(1, 0.72), _Style(1, SMALL_PICTURES))
_PASSABLE = (
    _Style(0.85, SMALL_PICTURES),
    _Style(1, SMALL_PICTURES, far=True),
    _Style(0.85, SMALL_PICTURES, far=True),
    _Style(0.7, SMALL_PICTURES, far=True),
    _Style(0.55, SMALL_PICTURES, far=True),
)


class Fitted(NamedTuple):
    frame: Frame
    markers: list[Item]  # At the outline...
    center: list[Item]  # ...and at a gate in the middle.


def fit(
    puzzle: Puzzle,
    signs: Sequence[GateSign],
    area: Box,
    look: Look,
    *,
    corridor: float = 0,
    remedies: Sequence[Remedy] = (),
) -> Fitted:
    """The maze keeps this `corridor` if there is any way to. `remedies` would give more area."""
    maze, boxes = puzzle.maze, boxes_with_space(puzzle.order.spec, signs, area, look, remedies)
    small = [Marker(sign, look, area, SMALL_PICTURES) for sign in signs]
    most = frame_in(maze.box, with_no_margin(area, look)).scale
    scales = [max(frame_in(maze.box, box).scale, 0) for box, _ in boxes]
    # Mazes of one shape and size get the same scale, even where one's gates would allow more.
    usable = [s for s in scales if arrows_fit(maze, _centred(maze, s, area), small, area)]
    planned = min(most, max(corridor, *usable or scales))
    safe = max(scales[-1], _SMALLEST * planned)
    tries = _tries(planned, safe, min(corridor, most), most)
    if corridor and look.style.heading == "sheet":  # Smaller labels are then the last resort.
        tries = iter(sorted(tries, key=lambda each: each[1].zoom * look.em < look.easy_type))
    # The user's own pictures have had their pixels counted for the usual size.
    if look.theme and len(signs) == 2 and all(isinstance(sign.picture, str) for sign in signs):
        tries = chain(product([planned], _IN_A_STORY), tries)

    def frames_at(scale: float) -> list[Frame]:
        """To save its corridors, a maze with one marker at its side takes the other margin."""
        spare = (with_no_margin(area, look).width - maze.box.width * scale) / 2
        leans = (0, -spare, spare) if len(signs) == 2 and scale <= corridor else (0,)
        return [_centred(maze, scale, area, lean) for lean in leans]

    frames = ((frame, style) for scale, style in tries for frame in frames_at(scale))
    return _first_that_fits(maze, frames, signs, area, look, remedies)


def boxes_with_space(
    spec: MazeSpec, signs: Sequence[GateSign], area: Box, look: Look, remedies: Sequence[Remedy]
) -> list[MazeBox]:
    boxes = maze_boxes(spec, signs, area, look)
    if all(min(box.width, box.height) < _LEAST_AREA for box, _ in boxes):
        raise Refusal("per_page", "no room is left for the maze.", *remedies)
    return boxes


def fit_markers(
    maze: FinishedMaze, frame: Frame, signs: Sequence[GateSign], area: Box, look: Look
) -> Fitted:
    """Around a maze whose place is settled."""
    tries = ((frame, style) for style in _GOOD + _PASSABLE)
    return _first_that_fits(maze, tries, signs, area, look, ())


def _tries(
    planned: float, safe: float, corridor: float, most: float
) -> Iterator[tuple[float, _Style]]:
    """Scales and styles, best first."""
    lowest_good = min(planned, max(safe, corridor))
    yield from product(_down(planned, lowest_good, _STEP), _GOOD)
    yield from product(_down(planned, lowest_good, _COARSE_STEP), _PASSABLE)
    yield from product(_down(lowest_good, _SMALLEST * safe, _STEP)[1:], _GOOD[-1:] + _PASSABLE[-1:])
    # Many gates may need a longer rim more than they need a margin.
    yield from product(_down(most, planned, _STEP), _PASSABLE[-1:])


def _down(first: float, last: float, step: float) -> list[float]:
    scales = []
    while first > last:
        scales.append(first)
        first *= step
    return [*scales, last]


def _first_that_fits(
    maze: FinishedMaze,
    tries: Iterator[tuple[Frame, _Style]],
    signs: Sequence[GateSign],
    area: Box,
    look: Look,
    remedies: Sequence[Remedy],
) -> Fitted:
    @cache
    def markers_in(style: _Style) -> list[Marker]:
        return [Marker(sign, look.zoomed(style.zoom), area, style.pictures) for sign in signs]

    for frame, style in tries:
        markers = markers_in(style)
        if (items := place_markers(maze, frame, markers, area, far=style.far)) is not None:
            return Fitted(frame, items, center_marker(maze, frame, markers))
    key = "entrances" if len(maze.entrances) > len(maze.exits) else "exits"
    raise Refusal(key, "the labels do not fit around the maze.", *remedies, Remedy.FEWER_GATES)


def _centred(maze: FinishedMaze, scale: float, area: Box, lean: float = 0) -> Frame:
    return Frame(area.centre + lean - maze.box.centre * scale, scale)
