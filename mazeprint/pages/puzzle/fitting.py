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
from mazeprint.pages.puzzle.marker import GateSign, Marker, arrows_fit, inner_markers, place_markers
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import RECTANGLE
from mazeprint.support.errors import Refusal, Remedy
from mazeprint.support.geometry import Box

_SMALL_PICTURES = 0.6  # Of their full size: the least that they get while the maze can give way.
_TINY_PICTURES = 0.3  # Only where the corridors would otherwise be too narrow.
_THEME_PICTURES = 0.85  # The same in a theme, where they tell the story.
_OUTLINE_OVERHANG = 0.7  # Of its weight: half, and a corner's point.
_MOST_FOR_OVERHANG = 0.05  # Of the area.
_OFF_THE_WORDS = 0.7  # Ems between a maze and the heading above it.
_ABOVE_AND_BELOW = {"top", "bottom", CENTER}
_AT_THE_SIDES = {"left", "right", CENTER}
_LEAST_AREA = 30  # Points each way.
_LEAST_MAZE = 10  # Points along its longer side.
_NO_SPACE = "no room is left for the maze."
_STEP = 0.98  # The factor by which a maze is made smaller, as is the next.
_COARSE_STEP = 0.93
_SMALLEST = 0.6  # Of the scale that leaves a margin all round.


class _MarkerStyle(NamedTuple):
    zoom: float
    pictures: float  # The share of their full size.
    far: bool = False  # Whether labels may stray from their arrows.


_IN_A_STORY = (_MarkerStyle(1, 1.4), _MarkerStyle(1, 1.2))
_GOOD = (
    _MarkerStyle(1, 1),
    _MarkerStyle(1, 0.85),
    _MarkerStyle(1, 0.72),
    _MarkerStyle(1, _SMALL_PICTURES),
)
_PASSABLE = (
    _MarkerStyle(0.85, _SMALL_PICTURES),
    _MarkerStyle(1, _SMALL_PICTURES, far=True),
    _MarkerStyle(0.85, _SMALL_PICTURES, far=True),
    _MarkerStyle(0.7, _SMALL_PICTURES, far=True),
    _MarkerStyle(0.55, _SMALL_PICTURES, far=True),
)
_CRAMPED = tuple(_MarkerStyle(zoom, _TINY_PICTURES, far=True) for zoom in (1, 0.7))


class MazeBox(NamedTuple):
    """A part of the area that the maze may fill."""

    box: Box
    gates_at_sides: bool | None  # Where it leaves a margin. None: all round.


class Fitted(NamedTuple):
    frame: Frame
    markers: list[Item]  # At the outline...
    center: list[Item]  # ...and at a gate in the middle.
    is_cramped: bool = False  # Whether their pictures had to be tiny.


def maze_boxes(spec: MazeSpec, signs: Sequence[GateSign], area: Box, look: Look) -> list[MazeBox]:
    """Return the boxes that a maze may fill, one for each way to leave margins for its markers. The
    last leaves a margin all round. None depends on the finished maze."""
    places, is_rectangle = spec.entrances + spec.exits, spec.source == RECTANGLE
    return _boxes(places, tuple(signs), area, look, is_rectangle, bool(spec.source.tiles))


@lru_cache(maxsize=64)  # A section's mazes mostly have the same gates in the same area.
def _boxes(
    places: tuple[str | None, ...],
    signs: tuple[GateSign, ...],
    area: Box,
    look: Look,
    is_rectangle: bool,
    is_tile_file: bool,
) -> list[MazeBox]:
    """Return the area less a margin for the markers: above and below, at the sides, all round."""
    is_pair = len(signs) == 2
    # Any other shape has free corners, in which a picture can take its full size.
    pictures = 1 if is_pair and is_rectangle else _SMALL_PICTURES
    if is_pair and look.theme:
        pictures = _THEME_PICTURES
    markers = [Marker(sign, look, area, pictures) for sign in signs]
    spaces = [marker.least_space if is_pair else marker.space for marker in markers]
    wide, high = (max(space[axis] for space in spaces) + 1 for axis in (0, 1))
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
    """Return the most that a maze could fill, were all its markers in its free corners."""
    return area.shrunk(_overhang(area, look))


def _overhang(area: Box, look: Look) -> float:
    """Return how far the maze's outline may stick out of its box, in points."""
    weight = (look.style.wall or HEAVIEST_WALL) * look.style.outline
    return min(weight * _OUTLINE_OVERHANG, _MOST_FOR_OVERHANG * min(area.width, area.height))


def fit(
    puzzle: Puzzle,
    signs: Sequence[GateSign],
    area: Box,
    look: Look,
    *,
    corridor: float = 0,
    remedies: Sequence[Remedy] = (),
) -> Fitted:
    """Scale and place the maze in the area, and draw its markers around it. It keeps this
    `corridor` if there is any way to. A refusal offers the `remedies`."""
    maze, boxes = puzzle.maze, boxes_with_space(puzzle.order.spec, signs, area, look, remedies)
    small = [Marker(sign, look, area, _SMALL_PICTURES) for sign in signs]
    most = frame_in(maze.box, with_no_margin(area, look)).scale
    scales = [max(frame_in(maze.box, box).scale, 0) for box, _ in boxes]
    # Mazes of one shape and size get the same scale, even where one's gates would allow more.
    usable = [s for s in scales if arrows_fit(maze, _centred(maze, s, area), small, area)]
    planned = min(most, max(corridor, *usable or scales))
    # The one box that has space may not suit its gates.
    if planned * maze.box.longer_side < _LEAST_MAZE:
        raise Refusal("per_page", _NO_SPACE, *remedies)
    is_ours = bool(look.theme and puzzle.order.spec.space)  # Its size, and its pictures.
    safe = max(scales[-1], _SMALLEST * planned)
    tries = _tries(planned, safe, min(corridor, most), most, may_cramp=is_ours)
    if corridor and look.style.heading == "sheet":  # Smaller labels are then the last resort.
        tries = iter(sorted(tries, key=lambda each: each[1].zoom * look.em < look.easy_type))
    # The user's own pictures have had their pixels counted for the usual size.
    if look.theme and len(signs) == 2 and all(isinstance(sign.picture, str) for sign in signs):
        tries = chain(product([planned], _IN_A_STORY), tries)

    def frames_at(scale: float, style: _MarkerStyle) -> list[Frame]:
        """Return the places to try at this scale: centred, and if it is tight, off to a side."""
        whole = with_no_margin(area, look)
        across = (whole.width - maze.box.width * scale) / 2
        down = (whole.height - maze.box.height * scale) / 2
        is_tight = len(signs) == 2 and scale <= corridor
        leans: list[complex] = [0, -across, across] if is_tight else [0]
        if style in _CRAMPED:
            leans += [1j * down * share for share in (0.5, -0.5, 1, -1)]
        return [_centred(maze, scale, area, lean) for lean in leans]

    frames = ((frame, style) for scale, style in tries for frame in frames_at(scale, style))
    return _first_that_fits(maze, frames, signs, area, look, remedies)


def boxes_with_space(
    spec: MazeSpec, signs: Sequence[GateSign], area: Box, look: Look, remedies: Sequence[Remedy]
) -> list[MazeBox]:
    """Return the boxes that the maze may fill, or refuse if all of them are too small."""
    boxes = maze_boxes(spec, signs, area, look)
    if all(min(box.width, box.height) < _LEAST_AREA for box, _ in boxes):
        raise Refusal("per_page", _NO_SPACE, *remedies)
    return boxes


def fit_markers(
    maze: FinishedMaze, frame: Frame, signs: Sequence[GateSign], area: Box, look: Look
) -> Fitted:
    """Draw the markers around a maze whose place and scale are settled."""
    tries = ((frame, style) for style in _GOOD + _PASSABLE)
    return _first_that_fits(maze, tries, signs, area, look, ())


def _tries(
    planned: float, safe: float, corridor: float, most: float, *, may_cramp: bool
) -> Iterator[tuple[float, _MarkerStyle]]:
    """Yield pairs of a maze's scale and a style of markers to try, best first."""
    lowest_good = min(planned, max(safe, corridor))
    yield from product(_scales_down(planned, lowest_good, _STEP), _GOOD)
    yield from product(_scales_down(planned, lowest_good, _COARSE_STEP), _PASSABLE)
    if may_cramp and lowest_good == corridor:
        yield from product([corridor], _CRAMPED)
    last_resorts = _GOOD[-1], _PASSABLE[-1]
    yield from product(_scales_down(lowest_good, _SMALLEST * safe, _STEP)[1:], last_resorts)
    # Many gates may need a longer rim more than they need a margin.
    yield from product(_scales_down(most, planned, _STEP), _PASSABLE[-1:])


def _scales_down(first: float, last: float, step: float) -> list[float]:
    """Return scales from the first down to the last, each `step` times the one before."""
    assert last > 0  # Or it would never be reached.
    scales = []
    while first > last:
        scales.append(first)
        first *= step
    return [*scales, last]


def _first_that_fits(
    maze: FinishedMaze,
    tries: Iterator[tuple[Frame, _MarkerStyle]],
    signs: Sequence[GateSign],
    area: Box,
    look: Look,
    remedies: Sequence[Remedy],
) -> Fitted:
    """Return the first placing of the maze around which its markers fit, or refuse."""

    @cache
    def markers_in_style(style: _MarkerStyle) -> list[Marker]:
        return [Marker(sign, look.zoomed(style.zoom), area, style.pictures) for sign in signs]

    for frame, style in tries:
        markers = markers_in_style(style)
        if (items := place_markers(maze, frame, markers, area, far=style.far)) is not None:
            return Fitted(frame, items, inner_markers(maze, frame, markers), style in _CRAMPED)
    key = "entrances" if len(maze.entrances) > len(maze.exits) else "exits"
    raise Refusal(key, "the labels do not fit around the maze.", *remedies, Remedy.FEWER_GATES)


def _centred(maze: FinishedMaze, scale: float, area: Box, lean: complex = 0) -> Frame:
    """Return the frame that centres the maze in the area at this scale, moved by `lean`."""
    return Frame(area.centre + lean - maze.box.centre * scale, scale)
