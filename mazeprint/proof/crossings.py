"""What a woven maze must also meet: each crossing is plainly a bridge."""

from collections.abc import Iterator

import numpy as np

from mazeprint.proof.claims import ClaimedCrossing, Point
from mazeprint.proof.pixels import around, commonest
from mazeprint.proof.scan import Scan
from mazeprint.support.bitmaps import Areas, Mask, label, leaders

_NEAR = 0.04  # Cells each way from a point...
NEAR_A_LINE = 0.12  # ...and for a key's line, which may be thin, and has begun to bend there.
_FURTHER_OUT = 1.5  # Times as far from the middle.
_AROUND = 0.95  # Cells. Within this, no way leads from one of the two roads to the other.
_REDRAW = "Build again; if it stays, use thinner walls."


def crossing_faults(scan: Scan) -> Iterator[tuple[str, str]]:
    for crossing in scan.puzzle.crossings:
        if fault := _fault(scan, crossing):
            yield fault


def _fault(scan: Scan, crossing: ClaimedCrossing) -> tuple[str, str] | None:
    x, y = scan.pixel(crossing.middle)
    rows, columns = around((x, y), _AROUND * scan.cell)
    paper = scan.paper[rows, columns].copy()
    down, across = np.indices(paper.shape)
    # A diamond leaves out the corners, where the next roads run.
    paper &= abs(across + columns.start - x) + abs(down + rows.start - y) < _AROUND * scan.cell
    areas = label(paper)

    def area_at(point: Point) -> int:
        across, down = scan.pixel(point)
        at = across - columns.start, down - rows.start
        return commonest(areas[around(at, _NEAR * scan.cell)])

    def beyond(point: Point) -> Point:
        (x0, y0), (x1, y1) = crossing.middle, point
        return x0 + (x1 - x0) * _FURTHER_OUT, y0 + (y1 - y0) * _FURTHER_OUT

    deck = area_at(crossing.middle)
    if not deck or any(area_at(beyond(end)) != deck for end in crossing.over):
        return "shut bridge", f"the way over a crossing is not open. {_REDRAW}"
    if deck in map(area_at, crossing.under):
        return "crossroads", f"a bridge lacks a side, so its two ways meet. {_REDRAW}"
    if any(not area_at(end) or area_at(end) != area_at(beyond(end)) for end in crossing.under):
        return "shut bridge", f"the way under a crossing does not reach it. {_REDRAW}"
    return None


def joined_under(scan: Scan, areas: Areas, reach: float = _NEAR) -> tuple[Areas, bool]:
    """With one number for the areas on both sides of each bridge; and whether that made a loop."""
    pairs = [[scan.label_at(areas, end, reach) for end in c.under] for c in scan.puzzle.crossings]
    if not (pairs := list(filter(all, pairs))):
        return areas, False
    leader = leaders(int(areas.max()) + 1, *np.array(pairs).T)
    merged = np.count_nonzero(leader != np.arange(len(leader)))
    return leader[areas], bool(merged < len(pairs))


def keeps_under(scan: Scan, line: Mask) -> bool:
    """Whether the key's line lies on a bridge only where it goes over it."""

    def is_at(point: Point) -> bool:
        return bool(line[around(scan.pixel(point), NEAR_A_LINE * scan.cell)].any())

    return all(all(map(is_at, c.over)) for c in scan.puzzle.crossings if is_at(c.middle))
