"""What a hidden picture, a photo and a single road must also meet, judged from their pixels."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from mazeprint.check.board import Faults
from mazeprint.config.values import POINTS_PER
from mazeprint.proof.pixels import has_another_piece_over, lightness_of
from mazeprint.proof.scan import Scan
from mazeprint.support.bitmaps import Mask, grown, label, shrunk

# Of the picture; and of the rest, where lines join its parts and lead to the gates.
_LEAST_SHADED, _MOST_ASTRAY = 0.9, 0.25
_LEAST_LIKENESS = 0.6  # A correlation...
_COMPARED_AT = 12, 12  # ...of so many patches, each of several cells.
_LEAST_OF_A_PATCH = 0.2
_HALF_A_PEN = 0.4 * POINTS_PER["mm"]
_CUT_OFF = 0.5  # Of a cell's area. Less behind a narrow place is only a nook.
_LEAST_OF_A_ROAD, _BESIDE_A_ROAD = 0.6, 1.5  # Of its claimed width.


def _hidden_picture_faults(scan: Scan, ways: Mask) -> Faults:
    """Solves the printed maze, and lays its solution over the picture."""
    picture = np.array([[sign == "#" for sign in row] for row in scan.puzzle.picture or ["."]])
    picture = picture.repeat(2, axis=0).repeat(2, axis=1)
    rows, columns = picture.shape
    left, bottom, right, top = scan.puzzle.puzzle.box
    (x0, y0), (x1, y1) = scan.pixel((left, top)), scan.pixel((right, bottom))
    # A sample in each cell and each door. Those at the corners would all be wall.
    down, across = np.linspace(y0, y1, 2 * rows + 1), np.linspace(x0, x1, 2 * columns + 1)
    is_open = ways.take(np.rint(down).astype(int), 0, mode="clip")
    is_open = is_open.take(np.rint(across).astype(int), 1, mode="clip")
    is_open[::2, ::2] = is_open[[0, -1]] = is_open[:, [0, -1]] = False
    gates = np.zeros_like(is_open)
    for x, y in (scan.pixel(gate.inside) for gate in scan.puzzle.gates):
        gates[np.abs(down - y).argmin(), np.abs(across - x).argmin()] = True
    solution = _without_dead_ends(is_open, gates)[1::2, 1::2]
    if solution[picture].sum() < _LEAST_SHADED * picture.sum() or (
        solution[~picture].sum() > _MOST_ASTRAY * (~picture).sum()
    ):
        yield "wrong picture", "its solution does not draw the hidden picture. Build again."


def _without_dead_ends(is_open: Mask, kept: Mask) -> Mask:
    while True:
        edged = np.pad(is_open, 1).astype(int)
        beside = edged[:-2, 1:-1] + edged[2:, 1:-1] + edged[1:-1, :-2] + edged[1:-1, 2:]
        if not (tips := is_open & (beside < 2) & ~kept).any():
            return is_open
        is_open = is_open & ~tips


def _photo_faults(scan: Scan, ways: Mask) -> Faults:
    if not _passes(scan, ways, _HALF_A_PEN * scan.zoom):
        yield "narrow corridor", 'a pen does not fit everywhere. Use a wider "corridor".'
    claimed = np.array(scan.puzzle.photo.darkness if scan.puzzle.photo else [[0]], dtype=float)
    left, bottom, right, top = scan.puzzle.puzzle.box
    corners = [*scan.pixel((left, top)), *scan.pixel((right, bottom))]
    box = tuple(np.clip(corners, 0, scan.size * 2))

    inside = shrunk(scan.within, round(scan.cell / 3))
    shares, light = _patches(inside, box), _patches(lightness_of(scan.colors) * inside, box)
    counted = shares > _LEAST_OF_A_PATCH
    printed = -light[counted] / shares[counted]
    if _correlation(printed, _patches(claimed)[counted]) < _LEAST_LIKENESS:
        yield "lost photo", "its walls do not show the photo. Build again."


def _patches(pixels: np.ndarray, box: Any = None) -> np.ndarray:
    image = Image.fromarray(pixels.astype(np.float32))
    return np.asarray(image.resize(_COMPARED_AT, Image.Resampling.BOX, box))


def _correlation(first: np.ndarray, second: np.ndarray) -> float:
    both_vary = first.size and np.ptp(first) and np.ptp(second)
    return float(np.corrcoef(first, second)[0, 1]) if both_vary else 0


def _road_faults(scan: Scan, ways: Mask) -> Faults:
    roads = scan.puzzle.roads
    width = (roads.width_mm if roads else 0) * POINTS_PER["mm"] * scan.zoom
    image = Image.new("1", scan.size)
    ImageDraw.Draw(image).line(list(map(scan.pixel, roads.middle if roads else [])), 1)
    if (ways & ~grown(np.asarray(image), round(_BESIDE_A_ROAD * width / 2))).any():
        yield "fork", "a way branches off the road. Build again."
    if not _passes(scan, ways, _LEAST_OF_A_ROAD * width / 2):
        yield "narrow road", "it is not its full width everywhere. Build again."


def _passes(scan: Scan, ways: Mask, radius: float) -> bool:
    """Whether a pen of so many pixels gets from the gates to every part of the ways."""
    cores = label(shrunk(ways, max(1, int(radius))))
    reached = [scan.label_at(cores, gate.inside) for gate in scan.puzzle.gates]
    true_ones = {at for at, gate in zip(reached, scan.puzzle.gates, strict=True) if gate.solves}
    is_cut_off = has_another_piece_over(cores, reached, _CUT_OFF * scan.cell**2)
    return len(true_ones) == 1 and 0 not in reached and not is_cut_off


FAULTS_OF_A_KIND: dict[str, Callable[[Scan, Mask], Faults]] = {
    "reveal": _hidden_picture_faults,
    "photo": _photo_faults,
    "road": _road_faults,
}
