"""One scale for a book: the printed word is true, and no maze is a short cut."""

import json
from itertools import pairwise

import pytest
import yaml
from scipy.stats import spearmanr
from support.levels import LEVELS, faults_of_levels, short_cuts
from support.solvers import depth_first, nearest_fork

import mazeprint
from mazeprint.pipeline.make import make_mazes
from mazeprint.pipeline.page import draw_page
from mazeprint.pipeline.prepare import prepare, prepare_orders
from mazeprint.search.carved import carved_maze
from mazeprint.support.workers import Workers

RAMP = {"from": "beginner", "to": "expert"}
KIDS = {"template": "kids", "front": [], "style": {"levels": True}}


def orders(*sections, **settings):
    return prepare_orders(mazeprint.load({**settings, "sections": sections})).order_list.orders


def levels(built):
    return [puzzle["level"] for puzzle in built.puzzles]


def efforts(built):
    return [puzzle["metrics"]["effort"] for puzzle in built.puzzles]


def test_a_themes_ramp_spans_its_page_with_all_five_words(build):
    built = build({"count": 10, "difficulty": RAMP}, theme="ocean", **KIDS)
    assert list(dict.fromkeys(levels(built))) == list(LEVELS)
    assert efforts(built)[-1] >= 5 * efforts(built)[0]
    assert built.puzzles[-1]["score"] == pytest.approx(built.report["levels"]["high"], abs=1.5)
    assert min(puzzle["corridor_mm"] for puzzle in built.puzzles) >= 12
    assert any(puzzle["art"] for puzzle in built.puzzles)
    assert faults_of_levels(built.report, built.mazes) == built.report["warnings"] == []
    for solver in depth_first, nearest_fork:
        assert spearmanr(range(10), list(map(solver, built.mazes)))[0] >= 0.9


def test_an_easier_word_means_fewer_cells_and_no_shorter_share(build):
    built = build(*({"difficulty": level} for level in LEVELS), **KIDS)
    assert levels(built) == list(LEVELS)
    assert all(a["cells"] < b["cells"] for a, b in pairwise(built.puzzles))
    assert min(puzzle["metrics"]["solution_share"] for puzzle in built.puzzles) > 0.27


def test_a_box_that_reaches_expert_has_the_usual_bands_and_a_smaller_one_its_own():
    def aims(**settings):
        found = orders(*({"difficulty": level} for level in LEVELS), **settings)
        return [order.spec.difficulty.aim.score for order in found]

    assert aims() == [10, 30, 50, 70, 90]
    steps = [b - a for a, b in pairwise(aims(template="kids"))]
    assert steps == pytest.approx([steps[0]] * 4) and 7 < steps[0] < 10


def test_the_largest_box_sets_the_scale_and_kinds_with_their_own_levels_do_not():
    def scale(*others):
        return orders({"difficulty": "hard"}, *others, template="kids")[0].scale

    assert scale({"corridor": "6mm"}).high > scale().high + 20
    assert scale({"per_page": 4}) == scale({"corridor": "20mm"}) == scale()
    own = {"reveal": "cat", "corridor": "3mm"}, {"road": True}, {"size": "fill", "corridor": "3mm"}
    assert scale(*own) == scale()


def test_a_book_of_one_hard_kind_still_has_five_levels(build):
    sections = ({"difficulty": level, "entrances": 2, "exits": 2} for level in LEVELS[2:])
    assert levels(build(*sections, template="large-print")) == list(LEVELS[2:])


def test_a_score_prints_the_band_that_it_falls_in(build):
    built = build({"difficulty": 34}, {"difficulty": 34, "size": 14}, **KIDS)
    assert levels(built) == ["expert"] * 2
    assert levels(build({"difficulty": 40, "count": 4}, front=[])) == ["medium"] * 4


@pytest.mark.parametrize(
    ("section", "key"),
    [
        ({"difficulty": "expert", "shape": "star"}, "shape"),
        ({"difficulty": "expert", "corridor": "20mm"}, "corridor"),
    ],
)
def test_the_users_shape_or_corridor_is_named_where_it_keeps_a_maze_from_its_word(
    build, section, key
):
    built = build({"difficulty": "easy"}, section, **KIDS)
    (warning,) = built.report["warnings"]
    assert f'maze 2 is "{levels(built)[1]}", not "expert"' in warning and key in warning
    assert LEVELS.index(levels(built)[1]) < 4
    assert faults_of_levels(built.report, built.mazes) == []


def test_another_setting_that_does_so_is_a_fact_and_a_level_nobody_wrote_is_not_named(build):
    built = build({"difficulty": "easy"}, {"difficulty": "expert", "per_page": 4}, **KIDS)
    (line,) = built.report["other_levels"]
    assert "per_page" in line and built.report["warnings"] == []
    built = build({"corridor": "5mm"}, {"shape": "star", "corridor": "20mm"}, **KIDS)
    assert levels(built) == ["easy", "beginner"]
    assert built.report["other_levels"] == built.report["warnings"] == []


def test_openers_and_contents_name_the_level_that_was_earned(build):
    sections = {"title": "One", "difficulty": "easy"}, {"title": "Two", "difficulty": "expert"}
    sections[1]["shape"] = "star"
    settings = KIDS | {"front": ["contents"]}
    built = build(*sections, **settings)
    earned = levels(built)[1].title()
    for page in 1, 4:
        assert earned in built.text(page) and "Expert" not in built.text(page)
    prepared = prepare(mazeprint.load({**settings, "sections": sections}))
    for page in prepared.plan.main[0], prepared.plan.main[3]:
        (drawn,) = draw_page(prepared, page, Workers()).print_file.pages
        assert any(earned in getattr(item, "text", "") for item in drawn.items)


def test_one_long_trail_does_not_shrink_its_neighbours():
    trails = ["SUPERNOVA", {"words": "Mars has two small moons"}]
    section = {"corridor": "5mm", "difficulty": "hard"}
    short, long = orders({"trail": trails, **section}, template="kids")
    (alone,) = orders({"trail": trails[0], **section}, template="kids")
    assert (short.spec.space, short.spec.difficulty) == (alone.spec.space, alone.spec.difficulty)
    assert long.spec.space.columns < short.spec.space.columns / 2


@pytest.mark.parametrize(
    "config",
    [
        """{seed: 4711, template: kids, theme: vehicles, front: [],
        sections: [{count: 8, corridor: 5mm, difficulty: {from: medium, to: hard}}]}""",
        "{page: 6x9in, sections: [{weave: 1, difficulty: expert, corridor: 2mm}]}",
        "{template: kids, sections: [{reveal: robot, corridor: 3mm}]}",
        """{template: worksheet, theme: jungle, page: 8.5x8.5in,
        sections: [{count: 2, per_page: 2, reveal: {text: HI}}]}""",
        """{template: large-print, theme: ocean, page: 8.5x8.5in, front: [],
        sections: [{shape: {art: crab}, corridor: 12mm}]}""",
    ],
    ids=["own size", "weave", "reveal", "two letters", "fixed gates"],
)
def test_what_the_user_did_not_choose_is_neither_refused_nor_warned_of(build, config):
    settings = yaml.safe_load(config)
    built = build(*settings.pop("sections"), **settings)
    assert built.report["warnings"] == built.findings == []


def test_a_maze_whose_markers_would_squeeze_it_is_drawn_again():
    section = {"shape": {"art": "haunted-house"}, "count": 4, "difficulty": "easy"}
    config = {"template": "large-print", "theme": "ocean", "page": "6x9in", "sections": section}
    order_list = prepare_orders(mazeprint.load(config)).order_list
    orders, is_squeezed = order_list.orders, order_list.is_squeezed
    assert any(is_squeezed(order, carved_maze(order.spec)) for order in orders)
    mazes = make_mazes(order_list, orders, Workers())
    assert not any(is_squeezed(order, mazes[order.number]) for order in orders)


def test_at_a_written_size_the_easiest_word_is_no_short_cut(build):
    built = build({"size": "24x30", "difficulty": "beginner", "count": 6})
    assert levels(built) == ["beginner"] * 6
    assert [short_cuts(maze) for maze in built.mazes] == [[]] * 6
    assert [(p["floors"], p["on_scale"]) for p in built.puzzles] == [("met", False)] * 6


def test_the_floors_against_short_cuts_give_way_to_a_number(build):
    built = build({"size": "20x26", "difficulty": 28})
    (puzzle,), (maze,) = built.puzzles, built.mazes
    assert puzzle["score"] == pytest.approx(28, abs=1)
    assert short_cuts(maze) and puzzle["floors"] == "relaxed"


def test_a_locked_book_keeps_its_scale_and_the_levels_that_it_printed(here, cli):
    def built(*sections):
        config = KIDS | {"sections": list(sections), "output": {"formats": ["pdf"]}}
        (here / "a.yaml").write_text(yaml.safe_dump(config))
        result = mazeprint.build("a.yaml", here / "out")
        return result.report, result.pdf.read_bytes()

    first = {"title": "A", "difficulty": "expert", "shape": "star"}
    before, pdf = built(first)
    assert cli("lock", "a.yaml")[0] == 0
    assert built(first)[1] == pdf  # Its opener and the ornament there too.
    finer = {"title": "B", "difficulty": "easy", "corridor": "4mm"}
    after, _ = built(first, finer)
    assert after["levels"] == before["levels"] | {"locked": True}
    assert [p["level"] for p in after["puzzles"]] == [before["puzzles"][0]["level"], "easy"]
    assert after["puzzles"][1]["score"] < before["levels"]["from"]["medium"]
    # With none of its mazes left, the lock has no say.
    assert built(finer)[0]["levels"]["high"] > before["levels"]["high"] + 20
    assert json.loads((here / "a.lock.json").read_bytes())["levels"][1] == before["levels"]["high"]


def test_the_summary_says_once_what_the_scale_is(here, cli):
    (here / "a.yaml").write_text("template: kids\nsections: [{}, {}]\noutput: {formats: pdf}")
    code, out, err = cli("build", "a.yaml")
    high = json.loads((here / "output/a/report.json").read_bytes())["levels"]["high"]
    assert (code, out.count("five levels"), "warning" in err) == (0, 1, False)
    assert f"up to a score of {high:.0f}" in out


def test_a_pupil_who_joins_with_other_work_changes_nobody_elses_maze():
    section = {"quiz": {"times": 7}, "groups": {"hard": {"trail": "cat"}}}
    names = [{"name": "Ava", "level": "easy"}, {"name": "Noah", "level": "easy"}]
    before = orders(section, template="worksheet", names=names)
    after = orders(section, template="worksheet", names=[*names, {"name": "Jo", "level": "hard"}])
    assert [order.spec for order in before] == [order.spec for order in after[:2]]


def test_a_ramp_from_a_word_to_a_score_starts_at_that_word_on_the_books_scale(build):
    built = build({"count": 3, "difficulty": {"from": "easy", "to": 30}}, **KIDS)
    first, middle, last = (puzzle["score"] for puzzle in built.puzzles)
    assert levels(built)[0] == "easy" and last == pytest.approx(30, abs=1)
    assert middle == pytest.approx((first + last) / 2, abs=1)


@pytest.mark.parametrize(
    ("section", "key"),
    [
        ({"difficulty": "beginner", "require": {"solution_length": 60}}, "require"),
        ({"difficulty": "expert", "per_page": 4}, "per_page"),
    ],
)
def test_a_shape_is_not_blamed_for_another_setting(build, section, key):
    built = build({"difficulty": "easy"}, section | {"shape": "circle"}, **KIDS)
    (line,) = built.report["other_levels"]
    assert key in line and not any("shape" in warning for warning in built.report["warnings"])


def test_a_maze_that_cannot_reach_its_word_gets_all_that_it_can(build):
    section = {"count": 6, "corridor": "20mm", "shape": "circle", "difficulty": "expert"}
    scores = [puzzle["score"] for puzzle in build({}, section, **KIDS).puzzles[1:]]
    assert max(scores) - min(scores) < 4.5


def test_a_word_on_a_full_page_is_not_warned_of_as_too_hard_for_it(build):
    built = build({"size": "fill", "difficulty": "expert"}, template="large-print")
    assert (levels(built), built.report["warnings"]) == (["expert"], [])
