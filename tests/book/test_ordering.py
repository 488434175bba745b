"""A config to its orders, with no maze made."""

import pytest

import mazeprint
from mazeprint.book.decorations import example_orders, ornament
from mazeprint.book.limits import check_limits
from mazeprint.book.ordering import orders_for


def orders(*sections, **settings):
    return orders_for(mazeprint.load({"sections": sections, **settings}))


def test_lists_take_turns():
    pictures = [{"start": ["bee", "dog"], "finish": "egg"}, {"finish": "nut"}]
    section = {"shape": ["star", "cat"], "grid": ["hex", "square", "tiles"], "caption": ["a", "b"]}
    found = orders({**section, "count": 4, "pictures": pictures})
    assert [(str(o.spec.shape), o.spec.grid, o.caption, *o.pictures) for o in found] == [
        ("star", "hex", "a", "bee", "egg"),
        ("cat", "square", "b", None, "nut"),
        ("star", "tiles", "a", "dog", "egg"),
        ("cat", "hex", "b", None, "nut"),
    ]


def test_each_pupil_gets_every_section_numbered_from_one_and_at_their_level():
    found = orders({"difficulty": "hard"}, {}, names=["A", {"name": "B", "level": 12}])
    assert [
        (o.number, o.shown, o.pupil.name, o.section, o.spec.difficulty.value) for o in found
    ] == [
        (1, 1, "A", 0, 70),
        (2, 2, "A", 1, 50),
        (3, 1, "B", 0, 12),
        (4, 2, "B", 1, 12),
    ]
    assert len({order.spec.seed for order in found}) == 4


def test_a_ramp_may_fall_and_is_exact_if_either_end_is_a_number():
    found = [
        o.spec.difficulty for o in orders({"count": 3, "difficulty": {"from": "easy", "to": 28}})
    ]
    assert [(d.value, d.is_number, d.step) for d in found] == [(v, True, 1) for v in (30, 29, 28)]


@pytest.mark.parametrize(
    ("score", "level"),
    [(19.9, "beginner"), (20, "easy"), (79, "hard"), (80, "expert"), (150, "expert")],
)
def test_a_score_is_printed_as_its_band(score, level):
    assert orders({"difficulty": score})[0].task.level == level


def test_the_larger_of_a_users_minimum_and_a_kinds_holds():
    for required, least in (5, 8), (30, 30):
        (order,) = orders({"trail": "ABCD", "require": {"solution_length": required}})
        assert order.spec.minimums == {"solution_length": least}


def test_the_how_to_page_shows_each_set_of_rules_once_and_at_most_six():
    sections = {}, {"shape": "cat"}, {"exits": 2}, {"exits": 5}, {"trail": "HI"}, {"grid": "tiles"}
    book = mazeprint.load(
        {"sections": [*sections, {"exits": "center"}, {"weave": 1}, {"road": True}]}
    )
    examples = example_orders(orders_for(book), book.labels)
    assert [(e.spec.gate_counts, bool(e.task.blanks), e.spec.grid) for e in examples] == [
        ((1, 1), False, "square"),
        ((1, 2), False, "square"),
        ((1, 1), True, "square"),
        ((1, 1), False, "tiles"),
        ((1, 1), False, "square"),
        ((1, 1), False, "square"),
    ]
    assert examples[4].spec.has_center_gate and examples[5].spec.maker.key == "weave"


@pytest.mark.parametrize(
    ("section", "shape", "grid"),
    [({}, "circle", "square"), ({"shape": "cat", "grid": "hex"}, "cat", "hex")],
)
def test_an_ornament_follows_its_section_but_is_never_a_plain_rectangle(section, shape, grid):
    spec = ornament(orders(section), "title", 1).spec
    assert (str(spec.shape), spec.grid) == (shape, grid)


@pytest.mark.parametrize(
    ("section", "at_the_limit", "past_it"),
    [
        ({}, "800x500", None),
        ({"exits": 2}, "300x300", "300x301"),
        ({"exits": "center"}, "300x300", "300x301"),
        ({"grid": "hex"}, "300x300", "300x301"),
        ({"exits": 2, "connect": "all"}, "100x200", "100x201"),
    ],
)
def test_a_maze_may_reach_its_limit_but_not_pass_it(section, at_the_limit, past_it):
    def check(size):
        book = mazeprint.load({"sections": [{**section, "size": size}]})
        check_limits(book, orders_for(book))

    check(at_the_limit)
    with pytest.raises(mazeprint.MazeprintError, match="over the limit"):
        check(past_it or "800x501")


def test_a_lock_has_the_lower_limit(cli, here):
    (here / "a.yaml").write_text("sections: [{count: 500, size: 50}]")
    code, _, err = cli("lock", "a.yaml")
    assert (code, "limit of 1,000,000 stored" in err) == (2, True)


def test_an_ornament_is_as_fine_as_its_mazes():
    small, large = (ornament(orders({"size": side}), "title", 1).cells for side in (8, 24))
    assert (small, large) == (64, 576)


def test_a_templates_pictures_run_on_from_section_to_section():
    book = mazeprint.load({"template": "kids", "sections": [{"count": 2}, {"count": 2}]})
    assert [order.pictures.start for order in orders_for(book)] == ["mouse", "bee", "dog", "rabbit"]
