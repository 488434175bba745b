"""Joins the segments of walls into lines."""

import numpy as np
import shapely

from mazeprint.support.geometry import Ints, Lines, Points, distinct_points, to_xy

_WALL_ERROR = 0.004  # Cells by which a simplified line may stray.
_NO_END = -1


def polylines(segments: Points, anchors: Points) -> Lines:
    """Segments joined up between junctions. A line also ends at an anchor: rounding a bend that
    lies on the outline would pull it away and open a gap.

    shapely's `line_merge` knows no anchors, and takes as long as it does to carve the maze.
    """
    if not len(segments):
        return Lines.of([])
    ends = segments.ravel()  # A segment's two ends have the numbers n and n ^ 1.
    points, places = distinct_points(np.concatenate([ends, anchors]))
    is_joint = np.bincount(places[: len(ends)], minlength=len(points)) == 2
    is_joint[places[len(ends) :]] = False
    passed, lengths = _walk(places[: len(ends)], is_joint)
    lines = shapely.linestrings(
        to_xy(ends[passed]), indices=np.repeat(np.arange(len(lengths)), lengths)
    )
    return Lines.of_strings(shapely.simplify(lines, _WALL_ERROR, preserve_topology=False))


def _walk(places: Ints, is_joint: np.ndarray) -> tuple[list[int], list[int]]:
    """The ends that the lines pass, line after line, and how many each line has."""
    by_place = np.argsort(places * len(places) + np.arange(len(places)))
    at_a_joint = is_joint[places[by_place]]
    pairs = by_place[at_a_joint].reshape(-1, 2)
    partners = np.full(len(places), _NO_END)
    partners[pairs] = pairs[:, ::-1]
    onward, is_drawn = partners.tolist(), [False] * (len(places) // 2)
    passed, lengths = list[int](), list[int]()
    # Only closed rings are left when the joints have their turn.
    for end in by_place[~at_a_joint].tolist() + pairs[:, 0].tolist():
        if not is_drawn[end // 2]:
            start = len(passed)
            passed.append(end)
            while end != _NO_END and not is_drawn[end // 2]:
                is_drawn[end // 2] = True
                passed.append(end ^ 1)
                end = onward[end ^ 1]
            lengths.append(len(passed) - start)
    return passed, lengths
