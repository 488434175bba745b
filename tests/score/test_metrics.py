"""The scorer against the model as docs/difficulty.md states it, written out the slow way."""

import cmath
import math

import pytest
from support.model import measure
from support.rules import graph

from mazeprint.score.scale import USUAL_SCALE


def assert_other_metrics(metrics, maze, expected):
    cells, route, gates = len(maze["cells"]), maze["solution"], maze["entrances"] + maze["exits"]
    at = [complex(*maze["cells"][cell]) for cell in route]
    turns = [
        abs(cmath.phase((c - b) / (b - a))) for a, b, c in zip(at, at[1:], at[2:], strict=False)
    ]
    tips = [cell for cell, links in enumerate(graph(maze)) if len(links) == 1 and cell not in gates]
    regions = expected["regions"]
    exact = {
        "solution_share": len(route) / cells,
        "turns": sum(turn > math.pi / 6 for turn in turns),
        "dead_ends": len(tips),
        "effort_ratio": expected["effort"] / expected["tracing"],
        "misdirection": expected["leaning"] / expected["tracing"],
        "largest_branch": expected["largest"] / cells,
        "decoy_share": min((n * (len(regions) + 1) / cells for n, _ in regions), default=1),
    }
    assert {name: metrics[name] for name in exact} == pytest.approx(exact, abs=0.001)
    reach = min((share for _, share in regions), default=1)
    assert metrics["decoy_reach"] == pytest.approx(reach, abs=0.021)


@pytest.mark.parametrize(
    "section",
    [
        {"size": "12x15"},
        {"size": 18, "shape": "heart", "entrances": 3, "exits": 2, "difficulty": "expert"},
        {"size": 25, "grid": "tiles", "exits": 2},
    ],
)
def test_the_report_agrees_with_the_model(build, section):
    built = build({**section, "count": 3})
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        expected = measure(maze)
        assert puzzle["metrics"]["effort"] == pytest.approx(expected["effort"], abs=0.001)
        assert puzzle["metrics"]["decisions"] == expected["decisions"]
        assert puzzle["metrics"]["solution_length"] == len(maze["solution"])
        assert_other_metrics(puzzle["metrics"], maze, expected)
        score = 100 / 7 * math.log2(puzzle["metrics"]["effort"] / 20)
        assert puzzle["score"] == pytest.approx(max(0, score), abs=0.01)


def test_a_maze_small_enough_to_score_on_paper(build, here):
    """Nine straight cells, and at the fifth a branch four deep, at right angles to both goals."""
    rows = ["BBBBBBBBBBB", "S.........E", *["BWWWW.WWWWB"] * 4, "BBBBBBBBBBB"]
    (here / "maze.txt").write_text("\n".join(rows))
    metrics = build({"file": "maze.txt"}).puzzles[0]["metrics"]
    step, lure = 1 / 3.5, 1 / (1 + math.exp(2))
    assert metrics["effort"] == pytest.approx(9 * step + (lure * step + step / 2) / 2, abs=0.001)
    assert (metrics["decisions"], metrics["turns"], metrics["dead_ends"]) == (1, 0, 1)
    assert metrics["detour"] == 1


def test_require_adds_minimums_and_the_report_counts_rejections(build):
    built = build({"size": 14, "count": 4, "require": {"decisions": 11, "solution_share": "30%"}})
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        assert measure(maze)["decisions"] >= 11
        assert len(maze["solution"]) >= 0.3 * len(maze["cells"])
        assert puzzle["rejected"]["decisions below the required 11"] > 0
    reasons = [puzzle["rejected"].values() for puzzle in built.puzzles]
    assert sum(map(max, reasons)) <= built.report["candidates_rejected"] <= sum(map(sum, reasons))


@pytest.mark.parametrize(
    ("score", "said"), [(79.97, "79 (hard)"), (80, "80 (expert)"), (23.6, "24 (easy)")]
)
def test_a_score_is_never_rounded_into_another_level(score, said):
    assert USUAL_SCALE.with_level(score) == said
