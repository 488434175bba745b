"""Segments of wall to lines."""

from itertools import pairwise

import numpy as np
import pytest
import shapely

from mazeprint.maze.polylines import polylines
from mazeprint.support.geometry import multiline, to_xy


def lines_of(corners, anchors=()):
    segments = np.array([corners[:-1], corners[1:]], dtype=complex).T
    return [line.tolist() for line in polylines(segments, np.array(anchors, dtype=complex))]


def test_a_line_keeps_its_bends_and_ends_at_an_anchor():
    assert lines_of([0, 1, 2, 2 + 1j]) == [[0, 2, 2 + 1j]]
    assert lines_of([0, 1, 2, 2 + 1j], anchors=[2, 9]) == [[0, 2], [2, 2 + 1j]]
    assert lines_of([0]) == []


def test_a_ring_is_one_closed_line():
    assert lines_of([0, 1, 1 + 1j, 1j, 0]) == [[0, 1, 1 + 1j, 1j, 0]]


@pytest.mark.parametrize("sides", [3, 8, 16, 33])
def test_a_ring_of_any_length_is_traced_beside_an_open_line(sides):
    ring = np.round(5 * np.exp(2j * np.pi * np.arange(sides + 1) / sides), 3)
    segments = np.array([*pairwise(ring), (20, 21)])
    line, closed = polylines(segments, np.empty(0, complex))
    assert line.tolist() == [20, 21]
    assert len(closed) == sides + 1 and closed[0] == closed[-1] and set(closed) == set(ring)


def test_a_bend_too_slight_to_see_is_dropped():
    assert lines_of([0, 1 + 0.002j, 2, 2 + 1j]) == [[0, 2, 2 + 1j]]


@pytest.mark.parametrize("share", [0.2, 0.5, 0.8])
def test_the_lines_are_those_that_shapely_merges(share):
    corners = (np.arange(12) + 1j * np.arange(12)[:, None]).ravel()
    every = np.array([(corner, corner + step) for corner in corners for step in (1, 1j)])
    segments = every[np.random.default_rng(1).random(len(every)) < share]
    ours = [shapely.LineString(to_xy(line)) for line in polylines(segments, np.empty(0, complex))]
    theirs = shapely.get_parts(shapely.line_merge(multiline(segments)))
    assert len(ours) == len(theirs)
    assert all(shapely.equals(line, theirs).sum() == 1 for line in ours)
