"""The floors, against the table in docs/difficulty.md."""

import pytest

from mazeprint.score.floors import Floors
from mazeprint.score.metrics import Metrics, effort_for_score, score_of

AT_EVERY_FLOOR = Metrics(
    cells=400,
    solution_length=50,
    solution_share=0.125,
    decisions=7,
    turns=20,
    dead_ends=40,
    detour=1.4,
    effort=100,
    effort_ratio=1.3,
    misdirection=0.15,
    largest_branch=0.35,
    decoy_share=0.4,
    decoy_reach=0.6,
    regions=((0.4, 0.6),),
)
AT_NO_FLOOR = {
    "decisions": 0,
    "detour": 1,
    "effort_ratio": 1,
    "misdirection": 0,
    "largest_branch": 1,
    "regions": (),
}


def flaws(false_entrances=0, is_blocked=False, **changes):
    shortfalls = Floors(false_entrances, is_blocked).shortfalls(AT_EVERY_FLOOR._replace(**changes))
    return [flaw.text for flaw in shortfalls]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"effort_ratio": 1.29}, ["too little to get wrong"]),
        ({"effort_ratio": 1.15, "cells": 299}, []),
        ({"effort_ratio": 1.14, "cells": 299}, ["too little to get wrong"]),
        ({"misdirection": 0.14}, ["heading for the goal solves it"]),
        ({"decisions": 6}, ["too few decisions"]),
        ({"decisions": 6, "false_entrances": 1}, []),
        ({"detour": 1.39}, ["solution too direct"]),
        ({"largest_branch": 0.36}, ["one guess decides all"]),
        ({"regions": ((1, 1), (0.39, 1))}, ["a false gate's region is too small"]),
        ({"regions": ((1, 0.59), (1, 1))}, ["a false gate fails too soon"]),
        ({"reached": 250}, []),
        ({"reached": 251}, ["the solution covers too little"]),
        ({"reached": 2500, "solution_length": 300}, []),
        ({"reached": 2500, "solution_length": 299}, ["the solution covers too little"]),
        ({"rim_stretch": 0.25}, []),
        ({"rim_stretch": 0.26}, ["the solution runs along the rim"]),
    ],
)
def test_each_floor(changes, expected):
    assert flaws(**changes) == expected


def test_the_floors_sink_in_step_in_a_small_or_crowded_maze():
    assert flaws(cells=12, **AT_NO_FLOOR) == []
    assert flaws(cells=26, is_blocked=True, **AT_NO_FLOOR) == []
    assert len(flaws(cells=26, **AT_NO_FLOOR)) == 5
    assert flaws(cells=36, regions=(), detour=1.2) == []
    assert flaws(cells=36, regions=(), detour=1.19) == ["solution too direct"]
    assert flaws(cells=72, regions=((1, 1),) * 3, detour=1.2) == []
    assert flaws(cells=72, regions=((1, 1),) * 3, detour=1.19) == ["solution too direct"]


def test_score_and_effort_are_each_others_inverse():
    assert [score_of(20), score_of(2560), effort_for_score(score_of(77))] == pytest.approx(
        [0, 100, 77]
    )
