"""One wide road with no forks."""

from itertools import pairwise

import pytest
from support import assert_sound
from support.overprint import BLACK, WHITE, Overprint


def test_a_ramp_runs_from_a_wide_gentle_curve_to_narrow_hairpins(build):
    built = build({"road": True, "count": 5, "difficulty": {"from": "beginner", "to": "expert"}})
    widths = [puzzle["roads"]["width_mm"] for puzzle in built.puzzles]
    lengths = [puzzle["cells"] for puzzle in built.puzzles]
    assert widths == sorted(widths, reverse=True) and widths[0] > 16 and widths[-1] > 8
    assert lengths == sorted(lengths) and lengths[-1] > 4 * lengths[0]
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        assert maze["passages"] == list(map(list, pairwise(maze["solution"])))
        assert (puzzle["kind"], puzzle["floors"]) == ("road", "exempt")
    assert built.report["warnings"] == []
    assert_sound(built)


@pytest.mark.parametrize(
    "settings",
    [{"template": "worksheet", "page": "a5"}, {"template": "kids", "theme": "farm"}],
)
def test_small_and_wide_slots_hold_one(build, settings):
    sections = ({"road": True, "count": n, "per_page": n, "difficulty": "hard"} for n in (2, 6))
    assert build(*sections, front=[], **settings).findings == []


def test_the_check_catches_a_fork_and_a_narrow_place(build, here):
    built = build({"road": True, "difficulty": "beginner", "pictures": "none"}, front=[])
    forked, narrowed = Overprint(built), Overprint(built)
    middle = forked.puzzle["roads"]["middle"]
    verges = map(forked.in_cells, forked.puzzle["roads"]["verge_points"][3:5])
    between = sum(verges) / 2  # There, the check looks for no gap in the edge.
    at, ahead = sorted(map(forked.in_cells, middle), key=lambda point: abs(point - between))[:2]
    aside = 1j * (ahead - at) / abs(ahead - at)
    forked.stroke(at + 0.33 * aside, at + 0.9 * aside, BLACK, 0.3)
    forked.stroke(at, at + 0.8 * aside, WHITE, 0.15)
    assert "fork" in forked.findings(here)
    narrowed.stroke(at + 0.02 * aside, at + 0.35 * aside, BLACK, 0.3)
    assert "narrow road" in narrowed.findings(here)


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"size": 9, "shape": "cat"}, 'Remove "shape", "size"'),
        ({"difficulty": 20}, '"road" takes a level'),
        ({"quiz": {"plus": 1}}, '"quiz" and "road" do not work together'),
        ({"style": {"ways": "walls"}}, '"road" is always drawn with paths'),
    ],
)
def test_what_a_road_cannot_have_is_refused_by_name(refusal, section, words):
    assert words in refusal({"road": True, **section})
