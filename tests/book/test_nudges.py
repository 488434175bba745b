"""`nudge` changes one maze, and no other."""

import pytest

import mazeprint


def mazes(*nudges, names=None, **section):
    section = {"count": 3, "nudge": list(nudges), **section}
    return mazeprint.generate({"names": names, "sections": [section]})


def changed(before, after):
    return [new.number for old, new in zip(before, after, strict=True) if old != new]


@pytest.mark.parametrize(
    ("difficulty", "nudge", "level", "score"),
    [
        (30, {"harder": 1}, "medium", 40),
        (30, {"easier": 2}, "beginner", 10),
        ("easy", {"harder": 1}, "medium", 50),
        ("easy", {"easier": 4}, "beginner", 10),
    ],
)
def test_a_step_is_ten_points_or_a_level(difficulty, nudge, level, score):
    before, after = mazes(difficulty=difficulty), mazes({"maze": 2, **nudge}, difficulty=difficulty)
    assert changed(before, after) == [2]
    assert (after[1].level, after[1].score) == (level, pytest.approx(score, abs=1))


def test_a_ramp_keeps_its_other_mazes():
    ramp = {"difficulty": {"from": "beginner", "to": "easy"}, "shape": ["heart", "circle"]}
    assert changed(mazes(**ramp), mazes({"maze": 1, "harder": 1}, **ramp)) == [1]


def test_steps_that_cancel_out_leave_the_maze_as_it_was():
    assert mazes({"maze": 1, "harder": 1, "easier": 1}, size=6) == mazes(size=6)


@pytest.mark.parametrize(("pupil", "numbers"), [("Ava", [2]), ("Ava (2)", [8]), (None, [2, 5, 8])])
def test_one_pupils_maze_can_be_replaced(pupil, numbers):
    settings = {"names": ["Ava", "Ben", "Ava"], "size": 8}
    nudge = {"maze": 2, "pupil": pupil, "reroll": 1}
    assert changed(mazes(**settings), mazes(nudge, **settings)) == numbers


def test_a_nudge_for_nobody_is_a_warning(build):
    built = build({"size": 5, "nudge": {"maze": 1, "pupil": "Eve", "harder": 1}}, names=["Ava"])
    assert any('no pupil is called "Eve"' in warning for warning in built.report["warnings"])


def test_a_place_beyond_the_section_is_refused(refusal):
    assert "from 1 to 2" in refusal({"count": 2, "nudge": {"maze": 3, "harder": 1}})


def test_a_lock_lets_go_of_the_nudged_maze_alone_and_then_holds_it(cli, here):
    config = here / "book.yaml"
    config.write_text("seed: a\nsections: [{count: 3, difficulty: 20}]")
    cli("lock", config)
    before = mazeprint.generate(config)
    config.write_text(
        "seed: a\nsections: [{count: 3, difficulty: 20, nudge: {maze: 3, harder: 1}}]"
    )
    assert changed(before, mazeprint.generate(config)) == [3]
    assert "1 of them new" in cli("lock", config)[1]
    assert "0 of them new" in cli("lock", config)[1]
