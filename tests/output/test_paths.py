"""Lines to path text."""

import pytest

from mazeprint.output.paths import Syntax, path_text, path_texts
from mazeprint.support.geometry import Lines

SVG = Syntax("M%d %d", "L%d %d", "C%d %d %d %d %d %d")
PDF = Syntax("%d %d m\n", "%d %d l ", "%d %d %d %d %d %d c ")
CORNER = Lines.of([[0, 1, 1 + 1j]])


def test_a_corner_is_cut_back_and_joined_by_a_curve():
    assert path_text(CORNER, 0, SVG, 100) == "M0 0L100 0L100 100"
    assert path_text(CORNER, 0.2, SVG, 100) == "M0 0L80 0C91 0 100 9 100 20L100 100"
    assert path_text(CORNER, 0.2, PDF, 100) == "0 0 m\n80 0 l 91 0 100 9 100 20 c 100 100 l "


@pytest.mark.parametrize("number", [0, 7, 999, 1000, 1005, 20_030, 1_000_000, 1_002_003_004])
def test_a_number_is_spelled_as_python_spells_it(number):
    lines = Lines.of([[complex(number, -number), 1 - 1j]])
    assert path_text(lines, 0, SVG, 1) == f"M{number} {-number}L1 -1"


def test_paths_written_together_are_as_they_would_be_alone():
    two = Lines.of([[5, 6j], [-30, 2, 4j, 0]])
    paths = [(CORNER, 0.2), (Lines.of([]), 0.2), (two, 0), (two, 0.4), (CORNER, 0)]
    assert path_texts(paths, PDF, 100) == [path_text(*path, PDF, 100) for path in paths]
    assert path_texts([], PDF, 100) == []
