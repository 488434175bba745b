"""Work by level, a pupil's own name, and a week's order and key."""

from pathlib import Path

import pypdfium2
import pytest
import yaml

import mazeprint
from mazeprint.book.ordering import orders_for
from mazeprint.config.difficulty import LEVELS
from mazeprint.support.files import bundled

CLASS = [{"name": "Lee, Ava", "level": "easy"}, {"name": "Bo Li", "level": 75}, "Cy"]


def orders(*sections, **settings):
    return orders_for(mazeprint.load({"names": CLASS, "sections": sections, **settings}))


def trail_of(order):
    return [sign for kind in order.kinds if kind.key == "trail" for sign in kind.value.signs]


def test_each_level_gets_its_own_work_and_all_as_many_mazes():
    groups = {"easy": {"trail": ["AB", "CD"], "caption": "Go!"}, "hard": {"follow": "even"}}
    found = orders({"trail": "EF", "groups": groups}, {})
    assert [(o.shown, o.kind, "".join(trail_of(o)), o.caption) for o in found] == [
        *[(1, "trail", "AB", "Go!"), (2, "trail", "CD", "Go!"), (3, "maze", "", "")],
        *[(1, "follow", "", ""), (2, "follow", "", ""), (3, "maze", "", "")],
        *[(1, "trail", "EF", ""), (2, "trail", "EF", ""), (3, "maze", "", "")],
    ]


def test_a_group_that_changes_one_of_two_lessons_keeps_the_other():
    groups = {"easy": {"quiz": {"plus": 1}}}
    easy, *_ = orders({"trail": "CAT", "quiz": {"times": 3}, "groups": groups})
    assert "+" in easy.task.question.text and trail_of(easy) == [*"CAT"]


def test_a_pupils_own_name_is_never_among_the_wrong_signs():
    found = orders({"follow": {"word": "{first_name}", "wrong": ["Ava", "Bo"]}})
    assert [order.spec.maker.value.wrong for order in found] == [("Bo",), ("Ava",), ("Ava", "Bo")]


def test_a_groups_quiz_leaves_no_exits_to_another_group():
    found = orders({"quiz": {"times": 2}, "groups": {"easy": {"trail": "AB"}}})
    assert [len(order.spec.exits) for order in found] == [1, 3, 3]


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"groups": {"easy": {"trail": "AB"}}}, 'Bo Li is "hard", and that level has no work'),
        ({"groups": {"red": {"trail": "AB"}}}, "Choose from: beginner"),
        ({"shape": "cat", "groups": {"easy": {"forks": {"times": 2}}}}, "groups.easy: "),
        ({"trail": "AB", "groups": {"easy": {"trail": "迷路"}}}, "no font has"),
    ],
)
def test_groups_that_cannot_work_are_refused(refusal, section, words):
    assert words in refusal(section, names=CLASS)


def test_a_group_that_no_pupil_is_in_is_warned_of_once(build):
    section = {"trail": "AB", "groups": {"hard": {"trail": "CD"}}, "difficulty": "easy"}
    (warning,) = build(section, section).report["warnings"]
    assert 'no pupil is "hard"' in warning


def test_a_class_need_not_have_every_level(build):
    groups = {"easy": {"trail": "AB"}, "hard": {"trail": "CD"}}
    built = build({"trail": "EF", "groups": groups}, names=CLASS[:1], template="worksheet")
    assert built.report["warnings"] == []


@pytest.mark.parametrize(
    ("level", "group", "words"),
    [("beginner", "easy", 'harder than that of "easy"'), ("expert", "hard", "easier than")],
)
def test_a_level_beyond_a_group_keeps_the_sections_work_with_a_warning(build, level, group, words):
    names = [{"name": "Ava", "level": level}, {"name": "Bo", "level": group}]
    section = {"trail": "EF", "size": 6, "groups": {group: {"trail": "AB"}}}
    built = build(section, names=names, template="worksheet")
    (warning,) = built.report["warnings"]
    assert words in warning and built.puzzles[0]["trail"] == [*"EF"]


def studios_week():
    starts = yaml.safe_load(bundled("studio", "starts.yaml").read_text("utf-8"))
    return next(each["config"] for each in starts if each["name"] == "week").replace("$paper", "a4")


def example_week():
    return (Path(__file__).parents[2] / "configs/week.yaml").read_text("utf-8")


@pytest.mark.parametrize("week", [studios_week, example_week])
def test_in_a_ready_made_week_each_level_has_its_own_work_and_the_usual_is_medium(week):
    names = [*({"name": f"Pupil {level}", "level": level} for level in LEVELS), "Usual"]
    found = orders_for(mazeprint.load(yaml.safe_load(week()) | {"names": names}))
    for day in range(5):
        *levels, usual = ((o.task.level, o.kinds[-1].value) for o in found if o.section == day)
        assert [level for level, _ in levels] == list(LEVELS) and usual == levels[2]
        assert len({repr(work) for _, work in levels}) == len(LEVELS)


def test_one_groups_large_cells_leave_another_groups_maze_alone(build):
    def signs(others):
        section = {"follow": "even", "groups": {"hard": others}}
        names = ["Ava", {"name": "Bo", "level": "hard"}]
        return build(section, names=names, template="worksheet").puzzles[0]["signs"]

    assert signs({"forks": {"plus": "4 digits"}}) == signs({"follow": "odd"})


def test_a_name_is_filled_into_shapes_trails_captions_and_fields():
    first, _, word, *_ = found = orders(
        {"shape": {"text": "{FIRST_NAME}"}, "caption": "For {Name}"},
        {"trail": "{first_name}!"},
        {"follow": {"word": "{first name}"}},
    )
    assert (first.spec.shape.value, first.caption) == ("AVA", "For Lee, Ava")
    assert [trail_of(order) for order in found[1::3]] == [[*"Ava"], [*"Bo"], [*"Cy"]]
    assert word.spec.maker.value.right == ("Ava",)


def test_titles_name_each_pupil_and_a_shared_page_none(build):
    built = build(
        "template: worksheet\nfront: title\ntitle: \"{name}'s day\"\nnames: [Ava, '{name}']\n"
        "sections:\n  - {title: {NAME}, size: 5}"
    )
    assert built.text(1) == "…'s day" and "Ava's day AVA" in built.text(2)
    assert "{name}'s day {NAME}" in built.text(3)


def test_a_blank_for_a_name_is_never_misprinted_in_silence(build, refusal):
    (warning,) = build({"caption": "Hi {name}"}).report["warnings"]
    assert "there are no pupils" in warning
    quiz = {"question": "Who is {name}?", "answer": "{name}", "wrong": "No"}
    built = build({"quiz": quiz, "size": 8}, names=["Ava"], style={"levels": False})
    assert built.puzzles[0]["question"] == "Who is Ava?"
    assert "is not filled into an answer" in built.report["warnings"][0]
    assert "who is named here" in refusal({"caption": "{name}"}, names=["迷路"])
    assert "Put text that holds {name} in quotes" in refusal("title: {name}'s day")


def test_a_message_names_the_pupil_the_printed_number_and_the_groups_line(refusal):
    message = refusal(
        "names: [Ava, {name: J, level: hard}]\nsections:\n  - count: 2\n  - trail: AB\n"
        "    groups:\n      hard:\n        trail: {name}"
    )
    assert ':7: maze 3 for J: trail: "J" is too short' in message


def test_by_section_only_changes_the_order():
    sections = {"title": "Monday", "count": 2}, {"title": "Tuesday"}
    usual, by_day = orders(*sections), orders(*sections, output={"order": "section"})
    assert [(order.pupil.place, order.shown) for order in by_day] == [
        *[(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)],
        *[(1, 3), (2, 3), (3, 3)],
    ]
    assert {order.spec for order in usual} == {order.spec for order in by_day}
    assert [order.number for order in by_day] == list(range(1, 10))


def test_a_list_gives_the_answers_in_words_and_draws_the_rest(build):
    sections = {"size": 6}, {"trail": "CAT", "size": 6}, {"quiz": {"times": 7, "range": "8-8"}}
    built = build(*sections, front=["contents"], solutions={"form": "list"})
    assert built.text(5).startswith("Solutions Maze 2 CAT Maze 3 7 × 8 = 56")
    assert [(p["listed"] or p["solution"])["page"] for p in built.puzzles] == [6, 5, 5]
    assert "Solution on page 5" in built.text(3) and "Solutions 5" in built.text(1)
    assert built.findings == []


def test_no_type_on_a_german_sheet_is_under_11_pt(build):
    built = build(
        {"forks": {"plus": "4 digits"}, "difficulty": "expert"},
        {"follow": {"word": "vielleicht"}, "difficulty": "expert"},
        {"quiz": {"times": 7}, "count": 4, "per_page": 4},
        {"trail": {"to": 100}},
        {"trail": "Schmetterling", "difficulty": "hard"},
        template="worksheet",
        language="de",
        page="a4",
        solutions="none",
    )
    with pypdfium2.PdfDocument(built.pdf) as pdf:
        texts = (page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]) for page in pdf)
        assert min(text.get_font_size() for page in texts for text in page) >= 11
    assert built.findings == []
