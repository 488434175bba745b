"""Fits a maze and its markers into an area. Pictures give way first, and then the maze."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, product
from typing import NamedTuple

from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import frame_in
from mazeprint.maze.finished import FinishedMaze
from mazeprint.pages.puzzle.gate_signs import GateSign
from mazeprint.pages.puzzle.margins import SMALL_PICTURES, MazeBox, maze_boxes, with_no_margin
from mazeprint.pages.puzzle.marker import Marker
from mazeprint.pages.puzzle.marker_placement import arrows_fit, center_marker, place_markers
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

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
