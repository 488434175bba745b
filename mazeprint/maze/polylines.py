"""Joins pieces of wall into the lines that draw them."""

import numpy as np
import shapely

from mazeprint.support.bitmaps import Mask
from mazeprint.support.geometry import Ints, Lines, Points, distinct_points, to_points, to_xy

_WALL_ERROR = 0.004  # Cells by which a simplified wall may stray.
_CLEAR_CORNER = 2 * _WALL_ERROR  # No simplifying can drop a point that stands out so far.
_NO_BEND = 1e-9  # Cells.
_NO_END = -1


def polylines(segments: Points, anchors: Points) -> Lines:
    """Join segments into lines that end at junctions and at anchors."""
    # Anchors lie on the outline, where rounding a bend would pull it away and open a gap. shapely's
    # `line_merge` knows no anchors, and takes as long as it does to carve the maze.
    if not len(segments):
        return Lines.of([])
    ends = segments.ravel()  # A segment's two ends have the numbers n and n ^ 1.
    points, places = distinct_points(np.concatenate([ends, anchors]))
    is_joint = np.bincount(places[: len(ends)], minlength=len(points)) == 2
    is_joint[places[len(ends) :]] = False
    passed, lengths = _trace_lines(places[: len(ends)], is_joint)
    return _simplified(ends[passed], lengths)


def _trace_lines(places: Ints, is_joint: Mask) -> tuple[Ints, Ints]:
    """Return the segment ends that the lines pass, line after line, and the count for each."""
    ends, at_a_joint = np.arange(len(places)), is_joint[places]
    # A line starts at whichever of its ends ranks first. Joints rank last, and start only rings.
    by_rank = np.argsort((at_a_joint * len(is_joint) + places) * len(ends) + ends)
    ranks = np.empty_like(ends)
    ranks[by_rank] = ends
    pairs = by_rank[np.count_nonzero(~at_a_joint) :].reshape(-1, 2)
    partners = np.full(len(ends), _NO_END)
    partners[pairs] = pairs[:, ::-1]
    far_ends, steps, least = _follow(partners, ranks)
    if (on_a_ring := partners[far_ends] != _NO_END).any():
        partners[on_a_ring & (least == ranks)] = _NO_END
        far_ends, steps, _ = _follow(partners, ranks)

    # Each segment is entered by one of its ends, and adds the other to its line.
    entered = np.flatnonzero(ranks[far_ends[ends ^ 1]] < ranks[far_ends])
    starts = by_rank[(partners[by_rank] == _NO_END) & (ends < ranks[far_ends[by_rank]])]
    lengths = steps[starts] + 2
    offsets = np.empty_like(ends)
    offsets[starts] = np.cumsum(lengths) - lengths
    passed = np.empty(lengths.sum(), dtype=np.int64)
    passed[offsets[starts]] = starts
    passed[offsets[far_ends[entered ^ 1]] + steps[entered ^ 1] + 1] = entered ^ 1
    return passed, lengths


def _follow(partners: Ints, ranks: Ints) -> tuple[Ints, Ints, Ints]:
    """Enter each segment by each end, and go on through the joints. Return the end at which that
    stops, the joints passed, and the least rank entered. On a ring, only the last has a meaning."""
    ends = np.arange(len(partners))
    is_last = partners[ends ^ 1] == _NO_END
    onward = np.where(is_last, ends, partners[ends ^ 1])
    steps, least = (~is_last).astype(np.int64), ranks
    for _ in range(len(ends).bit_length()):  # Each round doubles the stride.
        if is_last[onward].all():
            break
        steps, least = steps + steps[onward], np.minimum(least, least[onward])
        onward = onward[onward]
    return onward ^ 1, steps, least


def _simplified(points: Points, lengths: Ints) -> Lines:
    """Return these lines without the points that make no visible difference."""
    firsts = np.cumsum(lengths) - lengths
    is_inner = np.ones(len(points), dtype=bool)
    is_inner[firsts] = is_inner[firsts - 1] = False
    inner = np.flatnonzero(is_inner)
    incoming, outgoing = points[inner] - points[inner - 1], points[inner + 1] - points[inner]
    turns, chords = outgoing * incoming.conj(), np.abs(incoming + outgoing)
    is_straight = (np.abs(turns.imag) <= _NO_BEND * chords) & (turns.real > 0)
    is_corner = np.abs(turns.imag) > _CLEAR_CORNER * chords
    if (is_straight | is_corner).all():  # Only curves need shapely, which is slow on many lines.
        is_kept = np.ones(len(points), dtype=bool)
        is_kept[inner[is_straight]] = False
        rounded = to_points(np.round(to_xy(points[is_kept]), 3))
        return Lines(rounded, np.add.reduceat(is_kept, firsts, dtype=np.int64))
    line_of_point = np.repeat(np.arange(len(lengths)), lengths)
    lines = shapely.linestrings(to_xy(points), indices=line_of_point)
    return Lines.of_strings(shapely.simplify(lines, _WALL_ERROR, preserve_topology=False))
