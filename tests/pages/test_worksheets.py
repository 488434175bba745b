import re

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader
from shapely import box
from support import assert_sound, type_on
from support.configs import with_each_fix

from mazeprint.support.files import bundled

NAMES = ["Ava", "Çağrı", "Nguyễn Thị Hoa", "Дмитрий", "Σοφία", "Ava", "A <b> & {name}"]


def test_each_pupil_gets_an_equal_maze_under_their_own_name(build):
    names = [*NAMES, {"name": "Zoë", "level": "beginner"}]
    built = build({"difficulty": "easy"}, template="worksheet", names=names, style={"levels": True})
    for page, name in enumerate([*NAMES, "Zoë"], 1):
        assert built.text(page).startswith(f"Name: {name} Date:")
        assert not re.search("Easy|Beginner", built.text(page))
    *alike, own = (puzzle["score"] for puzzle in built.puzzles)
    assert max(alike) - min(alike) <= 2
    assert own < 20
    assert built.mazes[0]["passages"] != built.mazes[5]["passages"]
    assert "Ava (2)" in built.text(2, "mazes-solutions.pdf")


def test_a_pupil_leaving_changes_no_other_sheet(build):
    def sheets(names):
        built = build(
            {"size": 9, "count": 2, "per_page": 2, "quiz": {"plus": 3}},
            template="worksheet",
            names=names,
        )
        return [
            np.array(page.render(1).to_pil())
            for page in pypdfium2.PdfDocument(built.pdf.read_bytes())
        ]

    before, after = sheets(["Ava", "Zoë", "No"]), sheets(["Zoë", "Seán", "No"])
    assert np.array_equal(before[1], after[0]) and np.array_equal(before[2], after[2])


def test_a_sheet_is_pure_black_and_white(build):
    built = build({"size": 9, "exits": 2}, template="worksheet", title="T", subtitle="S")
    content = PdfReader(built.pdf).pages[0].get_contents().get_data()
    assert set(re.findall(rb"([\d. ]+) (?:g|G|rg|RG)\n", content)) == {b"0"}


@pytest.mark.parametrize(
    ("quiz", "work_out"),
    [
        ({"times": 7}, lambda a, b: a * b),
        ({"plus": 9}, lambda a, b: a + b),
        ({"minus": 4}, lambda a, b: a - b),
        ({"divided_by": 6}, lambda a, b: a / b),
    ],
)
def test_only_the_right_answer_can_be_reached(build, quiz, work_out):
    built = build({"quiz": {**quiz, "range": "1-6"}, "count": 6, "size": 9}, template="worksheet")
    assert len({puzzle["question"] for puzzle in built.puzzles}) == 6
    for puzzle in built.puzzles:
        assert puzzle["question"].replace("?", "____") in built.text(puzzle["puzzle"]["page"])
        right = work_out(*map(int, re.findall(r"\d+", puzzle["question"])))
        assert len({gate["label"] for gate in puzzle["exits"]}) == 3
        assert all(gate["solves"] == (int(gate["label"]) == right) for gate in puzzle["exits"])
        key = built.text(puzzle["solution"]["page"], puzzle["solution"]["file"])
        assert f"Maze {puzzle['number']} {puzzle['question'][:-1]}{right:g} " in key
    assert_sound(built)


@pytest.mark.parametrize(
    ("quiz", "labels", "asked", "solved"),
    [
        (
            {"times": 7, "range": "3-3"},
            {"times": "{first} x {second} = ?"},
            "7 x 3 = ____",
            "7 x 3 = 21",
        ),
        ({"plus": 7, "range": "3-3"}, {"plus": "{first} and {second}?"}, "3 and 7?", "Answer: 10"),
        ({"question": "{x} + 2 = ?", "answer": 4, "wrong": 5}, {}, "{x} + 2 = ____", "{x} + 2 = 4"),
    ],
)
def test_the_key_answers_a_question_in_the_users_own_words(build, quiz, labels, asked, solved):
    built = build({"quiz": quiz, "size": 8}, labels=labels)
    assert asked in built.text(2)
    assert solved in built.text(3)


def test_written_questions_make_one_maze_each(build):
    quiz = [
        {
            "question": "The capital of France?",
            "answer": "Paris",
            "wrong": ["Rome", "Buenos Aires", "Oslo"],
        },
        {"question": "Is 9 prime?", "answer": "No", "wrong": "Yes"},
    ]
    built = build({"quiz": quiz, "size": 12})
    assert [[g["label"] for g in p["exits"] if g["solves"]] for p in built.puzzles] == [
        ["Paris"],
        ["No"],
    ]
    assert [len(puzzle["exits"]) for puzzle in built.puzzles] == [4, 2]
    assert "Answer: Paris" in built.text(4)


@pytest.mark.parametrize(
    ("trail", "signs"),
    [
        ("HAPPY DAY!", list("HAPPYDAY")),
        ({"from": 5, "step": 5, "to": 30}, ["5", "10", "15", "20", "25", "30"]),
    ],
)
def test_a_trail_reads_in_order_along_the_printed_solution(build, trail, signs):
    built = build({"trail": trail, "size": 12, "shape": "circle"}, template="worksheet")
    (puzzle,), (maze,) = built.puzzles, built.mazes
    scale = puzzle["corridor_mm"] * 72 / 25.4
    cells = np.array(maze["cells"]) * [scale, -scale]
    cells += puzzle["entrances"][0]["inside"] - cells[maze["entrances"][0]]
    found = {}
    for text, _, (left, bottom, right, top) in type_on(built.pdf, 1):
        distances = np.hypot(*(cells - [(left + right) / 2, (bottom + top) / 2]).T)
        if distances.min() < scale / 4:
            found[distances.argmin()] = text
    assert [found[cell] for cell in maze["solution"] if cell in found] == signs
    assert len(found) > 1.5 * len(signs)


@pytest.mark.parametrize("page", ["a4", "letter"])
@pytest.mark.parametrize(("template", "width"), [("kids", 12), ("large-print", 10)])
def test_every_level_fits_the_templates_with_wide_corridors(build, page, template, width):
    ramp = {"count": 5, "difficulty": {"from": "beginner", "to": "expert"}}
    built = build(
        ramp, {"entrances": ["left", "top"], "exits": "right"}, template=template, page=page
    )
    assert min(puzzle["corridor_mm"] for puzzle in built.puzzles) >= width
    if template == "large-print":
        pages = range(1, built.report["pages"] + 1)
        assert min(size for n in pages for _, size, _ in type_on(built.pdf, n)) >= 18


def test_a_card_has_only_its_title_maze_and_subtitle(build):
    built = build({"size": 8}, template="card", title="Hello", subtitle="Again")
    assert (built.report["pages"], built.text(1)) == (1, "Hello Again Start Finish")


@pytest.mark.parametrize("sizing", [{"size": "30x20"}, {"difficulty": 60, "shape": "heart"}])
def test_a_corridor_that_cannot_fit_names_changes_with_which_it_does(build, refusal, sizing):
    section = {**sizing, "corridor": "8,5 mm"}
    mended = list(with_each_fix({"sections": [section]}, refusal(section)))
    assert mended
    for config in mended:
        built = build(*config.pop("sections"), **config)
        assert built.puzzles[0]["corridor_mm"] >= 8.5


def test_narrow_corridors_are_warned_of(build):
    assert any("too narrow" in warning for warning in build({"size": 70}).report["warnings"])


def test_a_copied_template_is_used_and_checked_like_a_config(build, refusal, here):
    text = bundled("kids.yaml").read_text()
    (here / "mine.yaml").write_text(text + "  size: 4x5\n")
    assert build({}, template="mine.yaml").puzzles[0]["cells"] == 20
    (here / "mine.yaml").write_text(text.replace("corners", "cornres"))
    assert 'mine.yaml:8: unknown key "cornres"' in refusal({}, template="mine.yaml")


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "pt", "nl"])
def test_every_language_has_every_label(build, language):
    def keys(name):
        return re.findall(r"^\w+", bundled("languages", f"{name}.yaml").read_text("utf-8"), re.M)

    assert keys(language) == keys("en")
    built = build({"size": 6}, language=language, labels={"finish": "Home!"})
    assert "Maze" not in built.text(2) and "Home!" in built.text(2)


def test_a_further_font_supplies_missing_characters(build):
    icons = bundled("icons", "MaterialDesignIcons.ttf")
    built = build({"size": 5}, title="Go \U000f001d", style={"fonts": [icons]})
    fonts = PdfReader(built.pdf).pages[0]["/Resources"]["/Font"].values()
    assert any("Material" in font["/BaseFont"] for font in fonts)


@pytest.mark.parametrize("template", ["book", "worksheet", "card", "kids"])
def test_long_text_stays_on_the_page_and_overlaps_nothing(build, template):
    long = "A Very Long Line of Words That Goes On and On " * 2
    section = {"size": 6, "title": long, "caption": long, "corridor": 0}
    built = build(
        section,
        template=template,
        title=long,
        subtitle=long,
        names=[long[:70], "W" * 45],
        page="a5",
    )
    for page in range(1, built.report["pages"] + 1):
        boxes = [bounds for _, _, bounds in type_on(built.pdf, page)]
        for n, (left, bottom, right, top) in enumerate(boxes):
            assert left > 36 and bottom > 36 and right < 420 - 36 and top < 595 - 36
            assert not any(box(*boxes[n]).intersects(box(*other)) for other in boxes[:n])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_quizzes_on_a_landscape_sheet_keep_usable_corridors(build, paper):
    section = {"quiz": {"times": 7}, "count": 4, "per_page": 4, "size": 10}
    built = build(
        section, template="worksheet", title="T", page={"size": paper, "orientation": "landscape"}
    )
    assert min(puzzle["corridor_mm"] for puzzle in built.puzzles) > 3.8
    assert_sound(built)
