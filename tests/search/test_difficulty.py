from itertools import pairwise

import pytest
from scipy.stats import spearmanr
from support import HEART, assert_sound
from support.model import floors_missed
from support.rules import graph
from support.solvers import depth_first, guessing_rules, nearest_fork

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
ALGORITHMS = ["runs", "backtracker", "kruskal", "prim", "wilson", "hunt-and-kill"]


def scores(built):
    return [puzzle["score"] for puzzle in built.puzzles]


def test_a_ramp_hits_its_targets_and_other_solvers_agree(build):
    shapes = ["rectangle", "heart", "circle"]
    built = build({"count": 10, "shape": shapes, "difficulty": {"from": 15, "to": 60}})
    assert scores(built) == pytest.approx(range(15, 61, 5), abs=1)
    for solver in depth_first, nearest_fork:
        assert spearmanr(scores(built), list(map(solver, built.mazes)))[0] >= 0.95


@pytest.mark.parametrize("size", [{}, {"size": 18}])
def test_a_ramp_of_words_rises_maze_by_maze(build, size):
    ramp = {"from": "Easy", "to": "medium"}
    built = build({"count": 12, "shape": ["circle", "rectangle"], "difficulty": ramp, **size})
    assert all(a < b for a, b in pairwise(scores(built)))
    assert [p["level"] for p in built.puzzles] == ["easy"] * 6 + ["medium"] * 6


def test_with_no_size_a_word_means_its_band(build):
    built = build(*({"difficulty": level} for level in LEVELS))
    assert [int(score // 20) for score in scores(built)] == [0, 1, 2, 3, 4]


def test_at_one_size_the_words_do_not_overlap_and_meet_the_floors(build):
    built = build(*({"size": "20x26", "count": 4, "difficulty": level} for level in LEVELS))
    groups = [scores(built)[n : n + 4] for n in range(0, 20, 4)]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(groups))
    efforts = [puzzle["metrics"]["effort"] for puzzle in built.puzzles]
    assert min(efforts[-4:]) >= 1.8 * max(efforts[:4])
    assert [floors_missed(maze) for maze in built.mazes] == [[]] * 20


@pytest.mark.parametrize("section", [{"size": 4}, {"size": "5x4"}, {"size": 8}, {"shape": HEART}])
def test_every_word_builds(build, section):
    built = build(*({**section, "difficulty": level} for level in LEVELS))
    assert [puzzle["level"] for puzzle in built.puzzles] == LEVELS


@pytest.mark.long
def test_the_true_pair_cannot_be_guessed(build):
    section = {"size": "13x15", "count": 72, "entrances": 3, "exits": 3, "per_page": 6}
    mazes = build(section, solutions="none").mazes
    assert max(guessing_rules(mazes).values()) < 0.25  # Chance, and the noise of a small sample.
    assert not any(floors_missed(maze) for maze in mazes)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_meets_the_floors(build, algorithm):
    base = {"size": "14x16", "algorithm": algorithm, "count": 2}
    built = build(base, {**base, "entrances": 2, "exits": 2})
    assert_sound(built)
    assert not any(floors_missed(maze) for maze in built.mazes)


def test_the_search_keeps_each_carvers_look(build):
    sections = [
        {"size": 20, "algorithm": a, "difficulty": "expert"} for a in ("backtracker", "prim")
    ]
    winding, bushy = (puzzle["metrics"]["dead_ends"] for puzzle in build(*sections).puzzles)
    assert winding < 0.16 * 400 and bushy > 1.7 * winding


@pytest.mark.parametrize(("loops", "exits"), [(0.3, 1), (0.5, 2), (1, 1)])
def test_loops_open_dead_ends_and_the_key_is_a_shortest_route(build, loops, exits):
    built = build({"size": 12, "loops": loops, "exits": exits, "count": 2})
    assert_sound(built, loops=True)
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        assert puzzle["scored_on"] == "shortest route"
        opened = len(maze["passages"]) - (len(maze["cells"]) - exits)
        gates = maze["entrances"] + maze["exits"]
        left = sum(len(links) == 1 and cell not in gates for cell, links in enumerate(graph(maze)))
        # One opening removes one dead end, or two that face each other.
        assert opened / (opened + left) - 0.05 <= loops <= 2 * opened / (2 * opened + left) + 0.05


def test_a_number_out_of_reach_names_the_range_and_a_size_that_works(build, refusal):
    message = refusal({"size": 8, "difficulty": 60})
    assert "size 8x8 gives about 0 to" in message
    size = message.split('Use "size: ')[1].split('"')[0]
    assert scores(build({"size": size, "difficulty": 60})) == pytest.approx([60], abs=1)


def test_misleading_words_are_warned_of(build):
    warnings = build({"difficulty": "easy"}, {"size": 6, "difficulty": "hard"}).report["warnings"]
    assert len(warnings) == 2
    assert 'maze 2 is printed as "hard"' in warnings[0]
    assert 'below the 30 of the "easy" ones in section 1' in warnings[1]


def test_one_band_off_is_named_only_where_the_size_was_free(build):
    fixed = build({"size": 14, "difficulty": "medium"})
    assert 20 < scores(fixed)[0] < 40 and fixed.report["warnings"] == []
    free = build({"difficulty": "beginner", "require": {"effort": 60}})
    (line,) = free.report["other_levels"]
    assert free.puzzles[0]["level"] == "easy" and '"require"' in line


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"shape": HEART, "difficulty": 90}, "heart.txt gives about"),
        ({"difficulty": 5, "require": {"effort": 50}}, "the nearest maze scored"),
        ({"difficulty": "beginner", "require": {"detour": 90}}, "detour 90 was not reached"),
    ],
)
def test_a_search_that_fails_says_why(refusal, section, words):
    assert words in refusal(section)


def test_with_no_size_a_maze_grows_to_meet_a_minimum(build):
    free, bound = build(
        {"difficulty": "beginner"}, {"difficulty": "beginner", "require": {"dead_ends": 20}}
    ).puzzles
    assert free["metrics"]["dead_ends"] < 20 <= bound["metrics"]["dead_ends"]


@pytest.mark.parametrize("size", [{}, {"size": 9}])
def test_a_ramp_may_mix_a_tile_file_with_other_shapes(build, size):
    ramp = {"from": "easy", "to": "medium"}
    built = build({"count": 2, "shape": [HEART, "circle"], "difficulty": ramp, **size})
    assert [puzzle["grid"] for puzzle in built.puzzles] == ["tiles", "square"]


@pytest.mark.parametrize(("size", "score"), [(10, 36), (24, 12)])
def test_a_number_that_is_missed_either_way_is_refused(refusal, size, score):
    assert f"a score of {score} is out of reach" in refusal({"size": size, "difficulty": score})


def test_a_ramp_of_words_at_one_size_spans_its_range_evenly(build):
    built = build({"size": 16, "count": 5, "difficulty": {"from": "beginner", "to": "expert"}})
    targets = [puzzle["target"] for puzzle in built.puzzles]
    steps = [b - a for a, b in pairwise(targets)]
    assert steps == pytest.approx([steps[0]] * 4, abs=0.02) and 3 < steps[0] < 9
    assert scores(built) == pytest.approx(targets, abs=0.51)


def test_mazes_on_tiles_meet_the_floors(build):
    mazes = build({"grid": "tiles", "size": 23, "count": 3, "difficulty": "beginner"}).mazes
    assert [floors_missed(maze) for maze in mazes] == [[]] * 3


def test_no_level_is_warned_of_where_none_is_printed(build):
    section = {"size": 6, "difficulty": "expert"}
    assert len(build(section).report["warnings"]) == 1
    assert build(section, names=["A"]).report["warnings"] == []
    assert build(section, style={"levels": False}).report["warnings"] == []
