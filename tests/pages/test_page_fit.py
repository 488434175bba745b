"""With no size, a maze suits its page and its reader."""

from itertools import pairwise
from statistics import median

import pytest
from support import assert_sound
from support.configs import plausible_config, with_each_fix

from mazeprint.shapes.outline import silhouette_names

LANDSCAPE_A4 = {"size": "a4", "orientation": "landscape"}


def efforts(built):
    return [puzzle["metrics"]["effort"] for puzzle in built.puzzles]


def extent(puzzle):
    left, bottom, right, top = puzzle["puzzle"]["box"]
    return right - left, top - bottom


def warnings_with(words, built):
    return [warning for warning in built.report["warnings"] if words in warning]


@pytest.mark.parametrize("seed", range(8, 28))
def test_a_plausible_config_builds_and_passes_the_check(build, seed):
    config = plausible_config(seed, silhouette_names())
    assert build(*config.pop("sections"), **config).findings == []


@pytest.mark.parametrize(
    ("page", "share"), [("letter", 0.6), ("6x9in", 0.52), (LANDSCAPE_A4, 0.52)]
)
def test_a_hard_rectangle_covers_its_page(build, page, share):
    built = build({"difficulty": "hard"}, page=page)
    (width, height), (page_width, page_height) = extent(built.puzzles[0]), built.report["page_size"]
    assert width * height >= share * page_width * page_height


@pytest.mark.parametrize("template", ["book", "kids", "worksheet"])
def test_letter_and_a4_give_the_same_mazes(build, template):
    sections = {"shape": ["rectangle", "cat"], "count": 2}, {"size": "fill", "corridor": "14mm"}
    letter, a4 = (build(*sections, template=template, page=page) for page in ("letter", "a4"))
    assert letter.mazes == a4.mazes


def test_childrens_mazes_are_no_trifles_and_keep_their_corridors(build):
    shapes = {"shape": ["rectangle", "cat", "fish", "rocket", "butterfly"], "count": 5}
    low, easy, high = (
        build(shapes | {"difficulty": word}, template="kids")
        for word in ("beginner", "easy", "expert")
    )
    assert sum(puzzle["score"] > 0 for puzzle in easy.puzzles) >= 4
    assert median(b / a for a, b in zip(efforts(low), efforts(high), strict=True)) >= 2
    assert min(puzzle["corridor_mm"] for puzzle in easy.puzzles + high.puzzles) >= 12


def test_a_ramp_rises_where_the_page_caps_it(build):
    ramp = {"from": "beginner", "to": "expert"}
    built = build({"count": 4, "difficulty": ramp}, template="kids")
    assert all(first < second for first, second in pairwise(efforts(built)))
    assert built.report["warnings"] == []


def test_four_quizzes_to_a_page_keep_the_worksheets_corridor(build):
    built = build({"quiz": {"times": 7}, "count": 4, "per_page": 4}, template="worksheet")
    assert min(puzzle["corridor_mm"] for puzzle in built.puzzles) >= 5


@pytest.mark.long
def test_a_templates_corridor_gives_way_with_a_warning_but_a_written_one_does_not(build, refusal):
    word = {"shape": {"text": "Emma"}}
    assert warnings_with("not the usual 12mm", build(word, template="kids"))
    assert refusal(word | {"corridor": "12mm"}, template="kids").startswith("corridor:")


@pytest.mark.parametrize(("template", "corridor"), [("kids", 6), ("large-print", 20), ("book", 9)])
def test_the_styles_corridor_overrides_any_templates(build, template, corridor):
    section = {"size": "fill", "difficulty": "beginner"}
    built = build(section, template=template, style={"corridor": f"{corridor}mm"})
    assert corridor <= built.puzzles[0]["corridor_mm"] < 1.25 * corridor


def test_a_size_that_cannot_have_the_styles_corridor_is_warned_of(build):
    assert warnings_with("not the usual 15mm", build({"size": 30}, style={"corridor": "15mm"}))


def test_a_childrens_book_with_no_level_has_no_warning_about_levels(build):
    assert build({}, template="kids").report["warnings"] == []


def test_the_smallest_slot_still_gets_a_maze(build):
    built = build({"count": 6, "per_page": 6}, template="large-print", page="6x9in")
    assert min(puzzle["cells"] for puzzle in built.puzzles) >= 20


def test_one_arrow_at_the_side_costs_one_margin_only(build):
    section = {"entrances": "left", "exits": "bottom", "size": "17x8"}
    (puzzle,) = build(section, style={"corridor": "10mm"}).puzzles
    left, _, right, _ = puzzle["puzzle"]["box"]
    assert right > 612 - left + 10


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"size": {"from": 8, "to": 20}}, "two mazes or more"),
        ({"count": 2, "size": {"from": 8, "too": 20}}, 'unknown key "too"'),
        ({"count": 2, "size": {"from": 8, "to": "fill"}}, "each end needs"),
        ({"count": 2, "size": {"from": 8}}, "each end needs"),
        ({"size": "fil"}, 'Did you mean "fill"'),
    ],
)
def test_a_size_that_cannot_be_followed_is_refused(refusal, section, words):
    assert words in refusal(section)


def test_large_print_says_when_its_type_must_be_smaller(build):
    quizzes = {"quiz": {"plus": 9}, "count": 2}
    assert warnings_with("not 18pt", build(quizzes | {"per_page": 6}, template="large-print"))
    assert not warnings_with("18pt", build(quizzes | {"per_page": 2}, template="large-print"))


@pytest.mark.parametrize(("shape", "per_page"), [("cow", 2), ("elephant", 4)])
def test_thick_walls_seal_no_pocket_of_a_coarse_shape(build, shape, per_page):
    assert_sound(build({"shape": shape, "count": 2, "per_page": per_page}, template="kids"))


@pytest.mark.parametrize("corridor", [6, 15])
def test_fill_takes_every_cell_that_fits(build, corridor):
    section = {"size": "fill", "corridor": f"{corridor}mm", "difficulty": "beginner"}
    (puzzle,) = build(section).puzzles
    columns = extent(puzzle)[0] * 25.4 / 72 / puzzle["corridor_mm"]
    assert corridor <= puzzle["corridor_mm"] < corridor * (columns + 2) / columns


def test_auto_unsets_a_templates_size(build, here):
    (here / "mine.yaml").write_text("section: {size: 4x5}")
    fixed, free = build({}, {"size": "Auto"}, template="mine.yaml").puzzles
    assert fixed["cells"] == 20 < free["cells"] / 10


def test_a_size_ramps(build):
    built = build({"count": 3, "size": {"from": "6x8", "to": "10x12"}})
    assert [puzzle["cells"] for puzzle in built.puzzles] == [48, 80, 120]


def test_algorithms_take_turns(build):
    def passages(algorithm):
        built = build({"count": 3, "size": 8, "algorithm": algorithm})
        return [maze["passages"] for maze in built.mazes]

    prim, wilson = passages("prim"), passages("wilson")
    assert passages(["prim", "wilson"]) == [prim[0], wilson[1], prim[2]]


def test_mazes_of_one_section_have_one_scale(build):
    built = build({"count": 6, "shape": "cat"}, template="kids")
    corridors = [puzzle["corridor_mm"] for puzzle in built.puzzles]
    assert max(corridors) < 1.1 * min(corridors)


@pytest.mark.parametrize("page", ["5x5in", "5x5.7in"])
def test_a_how_to_page_with_no_space_for_its_example_is_refused(build, refusal, page):
    settings = {"template": "large-print", "theme": "botanical", "front": "how-to", "page": page}
    section = {"size": 5, "corridor": "2mm"}
    message = refusal(section, **settings)
    assert "no room is left for the maze" in message
    (mended,) = with_each_fix(settings | {"sections": [section]}, message)
    assert build(*mended.pop("sections"), **mended).findings == []


def test_fine_mazes_get_fewer_solutions_to_a_page(build):
    def key_pages(size, **settings):
        built = build({"count": 4, "size": size, "difficulty": "beginner"}, page="a5", **settings)
        return len({puzzle["solution"]["page"] for puzzle in built.puzzles})

    assert key_pages("10x14") == key_pages("40x52", solutions={"per_page": 4}) == 1
    assert key_pages("40x52") > 1


@pytest.mark.parametrize(
    ("section", "settings"),
    [
        ({"shape": "chick", "size": "40x30"}, {"template": "kids"}),
        ({"size": 12, "per_page": 4, "corridor": "10mm"}, {}),
        ({"size": 4, "entrances": 12}, {}),
        ({"size": 24, "entrances": 26}, {}),
        ({"size": 5, "trail": "A very long sentence indeed"}, {}),
        ({"per_page": 6, "quiz": {"times": 7}}, {"template": "kids", "page": "3x4in"}),
    ],
)
@pytest.mark.long
def test_every_suggested_fix_builds_and_only_written_keys_are_blamed(
    build, refusal, section, settings
):
    message = refusal(section, **settings)
    assert message.partition(":")[0] in section
    mended = list(with_each_fix(settings | {"sections": [section]}, message))
    assert mended
    for config in mended:
        assert build(*config.pop("sections"), **config).findings == []
