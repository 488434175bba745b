"""Which shape, pictures and caption each maze gets."""

import json
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

import mazeprint
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.shapes.art.library import all_pictures
from mazeprint.support.files import bundled_names

FOR_ADULTS = {"botanical", "art-deco"}
STORED = Path(__file__).parents[1] / "lock" / "themed"
CAT = {"shape": "circle", "size": 7, "caption": "Cat", "pictures": {"start": "cat"}}
DOG = {"shape": "rectangle", "size": 6, "caption": "Dog", "pictures": {"start": "dog"}}


def orders(*sections, **settings):
    config = {"template": "kids", "theme": "ocean", **settings, "sections": sections}
    return prepare_orders(mazeprint.load(config)).order_list.orders


@pytest.mark.parametrize("name", sorted(set(bundled_names("themes")) - FOR_ADULTS))
def test_a_childrens_theme_has_varied_stories_in_every_language(name):
    stories = mazeprint.load({"theme": name, "sections": [{}]}).theme.stories
    assert len(stories) >= 12
    for story, after in pairwise([*stories, stories[0]]):
        assert sorted(story.caption) == sorted(bundled_names("languages"))
        assert story.start and story.finish and story.start != story.finish
        assert not story.shape.is_art or all_pictures()[story.shape.value].use == "kids"
        assert story.shape != after.shape
    assert {story.shape.form for story in stories} == {"art", "name"}


def test_a_book_opens_with_the_themes_first_story_in_its_language():
    first, second = orders({"count": 2}, language="de")
    assert (first.spec.shape.value, first.pictures) == ("whale", ("fish", "shell"))
    assert "Wal" in first.caption and not second.spec.shape.is_art


def test_a_shape_goes_where_it_suits_the_ramp_and_no_caption_comes_twice():
    found = orders({"count": 40, "difficulty": {"from": "beginner", "to": "expert"}})
    assert len({order.caption for order in found}) == 40
    assert {order.spec.shape.value for order in found[-5:]} == {"rectangle"}
    assert sum(order.spec.shape.is_art for order in found[:30]) >= 10
    assert sum(bool(order.skin or order.picks.kind) for order in found[:30]) >= 14


def test_sections_share_the_stories_even_where_the_shapes_are_their_own():
    found = orders({"road": True, "count": 3}, {"count": 8}, {"entrances": 2, "count": 3})
    assert len({order.caption for order in found}) == 14


def test_a_theme_with_few_stories_takes_them_all_and_none_twice_running():
    found = orders({"count": 16}, theme="botanical", template="large-print")
    looks = [(order.spec.shape, order.spec.grid, order.ways) for order in found]
    assert len(set(looks)) >= 6 and all(a != b for a, b in pairwise(looks))


def test_a_new_count_leaves_most_mazes_of_the_other_sections():
    def later(count):
        sections = {"count": count}, {"count": 8, "difficulty": "medium"}
        return [order.spec for order in orders(*sections)[count:]]

    before = later(8)
    assert sum(spec not in before for count in (7, 9, 10) for spec in later(count)) <= 5


def test_a_page_too_small_for_pictures_gets_other_shapes():
    found = orders({"count": 12}, page="6x9in")
    assert not any(order.spec.shape.is_art for order in found)
    assert len({order.spec.shape for order in found}) >= 4


def test_what_the_user_sets_wins():
    shaped, captioned, pictured, entry, *walled = orders(
        {"shape": "heart"},
        {"caption": "Mine"},
        {"pictures": {"start": "cat"}},
        {"mazes": [{"caption": "Find the milk!"}]},
        {"style": {"ways": "walls"}, "count": 20},
    )
    assert shaped.spec.shape.value == "heart" and shaped.caption and shaped.pictures.start
    assert captioned.caption == "Mine" and captioned.pictures.start
    assert (pictured.caption, pictured.pictures) == ("", ("cat", None))
    assert entry.pictures == (None, None)
    assert {(order.has_story_shape, order.ways) for order in walled} == {(True, "walls")}
    assert {order.ways for order in orders({"count": 20}, style={"ways": "walls"})} == {"walls"}


@pytest.mark.parametrize("section", [{"entrances": 3}, {"trail": "sea"}, {"size": 7}])
def test_a_demanding_section_keeps_its_rectangles(section):
    assert {o.spec.shape.value for o in orders({**section, "count": 4})} == {"rectangle"}


def test_moving_an_entry_moves_its_maze(build):
    before, after = (build({"mazes": pair}, front=[]) for pair in ([CAT, DOG], [DOG, CAT]))
    assert [p["caption"] for p in after.puzzles] == ["Dog", "Cat"]
    assert [m["passages"] for m in before.mazes] == [m["passages"] for m in reversed(after.mazes)]


def test_a_reroll_moves_with_its_entry(refusal):
    def seed_of_cat(*entries):
        return next(o.spec.seed for o in orders({"mazes": entries}) if o.caption == "Cat")

    again = CAT | {"reroll": 1}
    assert seed_of_cat(again, DOG) == seed_of_cat(DOG, again) != seed_of_cat(CAT, DOG)
    assert "in the entry" in refusal({"reroll": [1], "mazes": [CAT, DOG]})


def test_a_count_that_disagrees_with_the_entries_is_refused(refusal):
    assert '"mazes" lists 2 mazes' in refusal({"count": 3, "mazes": [CAT, DOG]})


@pytest.mark.parametrize(("theme", "is_warned"), [("ocean", False), ("farm", True)])
def test_a_stored_lock_keeps_its_stories_and_entries(build, here, theme, is_warned):
    """Never regenerate it: it stands for what users have saved."""
    shutil.copy(STORED / "book.lock.json", here)
    stored = json.loads((here / "book.lock.json").read_bytes())["mazes"]
    built = build((STORED / "book.yaml").read_text("utf-8").replace("ocean", theme))
    for maze, old in zip(built.mazes, stored, strict=True):
        assert {key: maze[key] for key in old} == old
    assert any("another theme" in warning for warning in built.report["warnings"]) == is_warned


@pytest.mark.parametrize("maze", [1, 4, 7])
def test_a_nudge_changes_no_other_maze(maze):
    ramp = {"count": 12, "difficulty": {"from": "beginner", "to": "expert"}}
    other = {"count": 8, "difficulty": "medium"}
    before, after = (
        orders(ramp, other),
        orders(ramp | {"nudge": {"maze": maze, "harder": 2}}, other),
    )
    assert [a.number for a, b in zip(before, after, strict=True) if a.spec != b.spec] == [maze]
    assert len({order.caption for order in after}) == 20
