"""Texts, pictures and ready-made pages in `front`, `insert` and `back`."""

import re

import pytest
from pypdf import PdfReader
from support import pixels_of, type_on
from support.own_files import write_pdf, write_picture
from support.single_page import build_page

import mazeprint
from mazeprint.pipeline.prepare import prepare
from mazeprint.support.files import bundled_names

SMALL = {"size": 5}
KDP_BOOK = """\
title: Rainy Days
printer: kdp
front: [title, copyright, {title: For Mia, text: With love.}, contents]
sections:
  - {title: Drizzle, count: 7, size: 6, difficulty: beginner}
  - insert: {file: foreword.pdf, title: A Pause}
  - {title: Downpour, count: 6, size: 6, difficulty: beginner}
back: [certificate, {file: also-by.png}]
"""


def roles(**config):
    return [page.role for page in prepare(mazeprint.load(config)).plan.main]


def test_a_kdp_book_with_own_pages_has_the_right_references_and_spine(build, here):
    write_pdf(here / "foreword.pdf")
    write_picture(here / "also-by.png")
    built = build(KDP_BOOK)
    assert (built.report["warnings"], built.findings) == ([], [])
    texts = [built.text(n) for n in range(1, len(PdfReader(built.pdf).pages) + 1)]
    assert (texts[2], texts[12], texts[13]) == ("For Mia With love.", "Own page 1", "Own page 2")
    for title, starts in ("A Pause", "Own page 1"), ("Certificate",) * 2, ("Solutions",) * 2:
        assert texts[int(re.search(rf"{title} ?(\d+)", texts[3])[1]) - 1].startswith(starts)
    for puzzle in built.puzzles:
        own, key = puzzle["puzzle"]["page"], puzzle["solution"]["page"]
        assert f"Solution on page {key}" in texts[own - 1] and f"Page {own}" in texts[key - 1]
    assert len(PdfReader(built.pdf).pages[-1].images) == 1
    cover = PdfReader(built.folder / "book-cover.pdf").pages[0].mediabox
    assert cover.width / 72 == pytest.approx(17.25 + len(texts) * 0.002252, abs=1e-4)


def test_own_pages_count_for_the_gutter(here):
    write_pdf(here / "long.pdf", 80, (72, 72), dpi=1)
    config = {"printer": "kdp", "page": {"margin": "0.25in"}, "sections": [{"count": 60, **SMALL}]}
    lefts = []
    for back in [], ["long.pdf"]:
        (here / "page.pdf").write_bytes(build_page(config | {"back": back}, 3).pdf)
        lefts.append(min(box[0] for *_, box in type_on(here / "page.pdf", 1)))
    assert lefts[1] - lefts[0] == pytest.approx(0.125 * 72, abs=0.5)


@pytest.mark.parametrize("theme", ["none", "ocean"])
def test_a_long_text_runs_over_pages_and_loses_no_word(build, theme):
    paragraphs = [" ".join(f"w{n}x{k}" for k in range(60)) for n in range(9)]
    text = "\n\n".join([*paragraphs, "- first <b>point</b>\n- second"])
    built = build(SMALL, page="a5", theme=theme, front=[{"title": "Notes", "text": text}])
    pages = range(1, built.puzzles[0]["puzzle"]["page"])
    printed = " ".join(map(built.text, pages))
    assert len(pages) > 2 and "first <b>point</b> second" in printed
    assert re.findall(r"w\d+x\d+", printed) == " ".join(paragraphs).split()
    boxes = [box for page in pages for *_, box in type_on(built.pdf, page)]
    assert min(box[1] for box in boxes) > 20 and max(box[2] for box in boxes) < 420 - 30


def test_a_bullet_is_as_far_from_its_words_from_right_to_left_as_from_left_to_right(build):
    def gap_beside(word):
        built = build(SMALL, front=[{"text": f"- {word}\n- {word}"}], style={"page_numbers": False})
        (left, bottom, right, top) = type_on(built.pdf, 1)[0][2]
        pixels = pixels_of(built.pdf, 1, 4)
        is_ink = (pixels[-round(4 * top) : -round(4 * bottom)] < 200).any(axis=(0, 2))
        xs = [x / 4 for x in is_ink.nonzero()[0] if not left - 1 < x / 4 < right + 1]
        return min(max(left - x, x - right) for x in xs)

    assert gap_beside("שלום") == pytest.approx(gap_beside("Hello"), abs=2)


def test_an_insert_changes_no_maze_and_keeps_a_lock(cli, here):
    def mazes(*sections):
        (here / "a.yaml").write_text(f"sections: [{', '.join(sections)}]")
        return [(maze.number, maze.passages) for maze in mazeprint.generate("a.yaml")]

    plain, insert = "{size: 6, count: 2}", "{insert: {text: Rest.}}"
    assert mazes(plain, plain) == mazes(insert, plain, insert, plain)
    assert cli("lock", "a.yaml")[0] == 0
    assert mazes(plain, plain) == mazes(plain, insert, insert, plain)
    assert prepare(mazeprint.load("a.yaml")).warnings == []


def test_each_pupil_gets_the_inserts_and_a_certificate_in_their_name(build):
    sections = SMALL, {"insert": {"text": "Well done, {name}!"}}
    back = ["certificate", {"text": "The end"}]
    built = build(*sections, template="worksheet", names=["Ava", "Ben"], back=back)
    texts = [built.text(page) for page in range(1, 8)]
    assert (texts[1], texts[4], texts[6]) == ("Well done, Ava!", "Well done, Ben!", "The end")
    assert "Awarded to Ava" in texts[2] and "Awarded to Ben" in texts[5]


def test_a_blank_page_follows_each_pupils_certificate():
    config = {
        "names": ["A", "B"],
        "front": [],
        "back": ["certificate", "blank"],
        "solutions": "none",
    }
    assert roles(sections=SMALL, **config) == ["puzzles", "certificate", "blank"] * 2


def test_contents_at_the_back_list_the_pages_before_them(build):
    sections = SMALL, {"insert": {"title": "Pause", "text": "Rest."}}
    built = build(*sections, front=[], solutions="none", back=["certificate", "contents"])
    assert re.search(r"Pause ?2 Certificate ?3", built.text(4))


def test_nothing_is_printed_behind_a_maze_or_a_certificate_with_blank_backs():
    sections = [SMALL, {"insert": {"text": "Hi"}}]
    found = roles(sections=sections, front=[], back="certificate", blank_backs=True)
    assert found == [
        "puzzles",
        "blank",
        "dedication",
        "blank",
        "keys",
        "blank",
        "certificate",
        "blank",
    ]


@pytest.mark.parametrize("count", [1, 40, 700])
def test_the_progress_pages_have_one_mark_for_each_maze(here, count):
    config = {"front": "progress", "style": {"page_numbers": False}, "page": "6x9in"}
    config["sections"] = [{"count": count, **SMALL}]
    numbers = []
    for page in range(roles(**config).count("progress")):
        (here / "page.pdf").write_bytes(build_page(config, page + 1).pdf)
        numbers += [int(text) for text, *_ in type_on(here / "page.pdf", 1) if text.isdigit()]
    assert numbers == list(range(1, count + 1))


@pytest.mark.long
@pytest.mark.parametrize("place", range(len(bundled_names("themes"))))
def test_the_ready_made_pages_pass_a_printers_check_in_every_theme(build, here, place):
    theme, languages = bundled_names("themes")[place], bundled_names("languages")
    (here / "press.yaml").write_text(
        "{name: P, papers: {name: w}, type: 7pt, line: 0.75pt, grey: 10%, margin: 0.25in}"
    )
    settings = {"theme": theme, "language": languages[place % len(languages)], "cover": False}
    front = ["progress", "certificate", {"title": "Hi", "text": "- a\n- b"}, {"text": "For you"}]
    built = build(
        {"shape": "oval", **SMALL}, printer="press.yaml", page="6x9in", front=front, **settings
    )
    assert built.findings == []


def test_a_picture_of_the_sheets_shape_fills_it(here):
    write_picture(here / "page.jpg", (2588, 3375))
    config = {"printer": {"name": "kdp", "paper": "premium-color"}, "page": {"bleed": True}}
    page = build_page(config | {"front": "page.jpg", "sections": [{"count": 20, **SMALL}]}, 1)
    (here / "page.pdf").write_bytes(page.pdf)
    assert pixels_of(here / "page.pdf", 1, 1)[1:-1, 1:-1, 2].max() < 20 and page.warnings == []


def test_a_coarse_picture_is_made_smaller_or_refused_by_name(here):
    config = {"printer": "kdp", "back": "me.png", "sections": [{"count": 20, **SMALL}]}
    write_picture(here / "me.png", (1500, 900))
    (warning,) = prepare(mazeprint.load(config)).warnings
    assert "to keep 300 dpi, me.png has 70% of the size" in warning.message
    write_picture(here / "me.png", (500, 300))
    with pytest.raises(mazeprint.MazeprintError, match=r"me\.png would print at 69 dpi"):
        prepare(mazeprint.load(config))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("back: certficate", 'Did you mean "certificate"?'),
        ("back: [dedication]", "For a page of your own"),
        ("back: gone.pdf", 'there is no file "gone.pdf"'),
        ("back: notes.docx", "Export it as a PDF"),
        ("back: bad.png", "bad.png: cannot be read as a picture"),
        ("back: {text: Hi, file: bad.png}", "Give each an entry of its own"),
        ("back: {text: With love, from Jo.}", "holds a comma in quotes"),
        ("back: [{}]", "this page is empty"),
        ("back: {text: 迷路}", "迷"),
        ("back:\n  - text: You are #1", 'a "#" starts a comment'),
        (f"back: {{text: {'word ' * 4001}}}", "at most 20,000 characters"),
        ("  - {insert: blank, count: 2}", '"insert" stands alone'),
        ("  - insert:", '"insert" names no page'),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_in_a_list_of_pages_gets_its_fix(refusal, here, line, message):
    for name in "notes.docx", "bad.png":
        (here / name).write_text("x")
    assert message in refusal(f"sections:\n  - size: 5\n{line}")


def test_a_title_page_that_is_listed_twice_gets_a_warning():
    book = mazeprint.load({"front": ["title", "blank", "blank", "title"], "sections": SMALL})
    assert [warning.keys for warning in prepare(book).warnings] == [("front", 3)]


def test_a_book_of_inserts_alone_is_refused(refusal):
    assert "there are no mazes" in refusal({"insert": "blank"})
