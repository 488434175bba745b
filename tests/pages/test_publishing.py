import re

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from support import type_on
from support.single_page import build_page

import mazeprint
from mazeprint.check.survey import survey
from mazeprint.pages.cover.sheet import barcode_area
from mazeprint.pipeline.prepare import prepare
from mazeprint.support.files import bundled

FRONT = ["title", "copyright", "belongs-to", "how-to", "contents"]


def cover_for(printer, page, pages):
    """A cover's size, and its book's config. With blank backs, each maze adds two pages."""
    config = {"printer": printer, "page": page, "blank_backs": True, "solutions": "none"}
    config["sections"] = [{"size": 5, "count": pages // 2 - 1, "difficulty": "beginner"}]
    plan = prepare(mazeprint.load(config)).plan
    assert len(plan.main) == pages
    return plan.print_files["cover"][0].size, config


@pytest.mark.parametrize(
    ("printer", "page", "pages", "inches"),
    [
        ("kdp", "8.5x11in", 120, (17.520, 11.250)),
        ("kdp", "6x9in", 200, (12.700, 9.250)),
        ({"name": "KDP", "paper": "Cream"}, "6x9in", 200, (12.750, 9.250)),
        ("lulu", "6x9in", 210, (12.783, 9.250)),
    ],
)
def test_worked_cover_sizes(printer, page, pages, inches):
    (width, height), _ = cover_for(printer, page, pages)
    assert (width / 72, height / 72) == pytest.approx(inches, abs=0.0006)


@pytest.mark.parametrize(("pages", "has_text"), [(78, False), (84, False), (110, True)])
def test_spine_text_only_where_it_is_allowed_and_fits(pages, has_text):
    (width, _), config = cover_for("kdp", "6x9in", pages)
    boxes = [box for _, _, box in type_on(build_page(config, 1, "cover").pdf, 1)]
    assert any(left < width / 2 < right for left, _, right, _ in boxes) == has_text


@pytest.mark.parametrize(("pages", "gutter"), [(150, 27), (152, 36)])
def test_the_gutter_follows_the_final_page_count(pages, gutter):
    book = mazeprint.load(
        {
            "sections": [{"count": pages // 2 - 1, "size": 5}],
            "printer": "kdp",
            "page": {"size": "5x8in", "margin": 0},
            "blank_backs": True,
            "solutions": "none",
            "cover": False,
        }
    )

    def ink_on(number):
        with pypdfium2.PdfDocument(build_page(book, number).pdf) as pdf:
            return survey(pdf[0]).ink

    assert len(prepare(book).plan.main) == pages
    assert ink_on(4) is None
    left, bottom, right, _ = ink_on(3)
    assert (left, 360 - right) == pytest.approx((gutter + 1.5, 19.5), abs=1.5)
    assert 18 <= bottom < 24, "the page number counts as content"


def test_front_matter_and_sections_on_right_hand_pages(build):
    sections = (
        {"title": "One", "count": 6, "size": 6},
        {"title": "Two", "count": 7, "size": 10, "exits": 3},
    )
    built = build(
        *sections,
        printer="kdp",
        page="6x9in",
        front=FRONT,
        isbn="978-0-306-40615-7",
        author="A & B",
    )
    assert "Copyright © A & B. All rights reserved. ISBN 978-0-306-40615-7" in built.text(2)
    assert built.text(3) == "This book belongs to"
    assert "Which exit can you reach?" in built.text(4)
    entries = re.findall(
        r"(One|Two|Solutions).*?(?:Medium|) ?(\d+)(?= Two| Solutions| 5$)", built.text(5)
    )
    assert entries == [("One", "7"), ("Two", "15"), ("Solutions", "23")]
    assert all(title in built.text(int(page)) for title, page in entries)
    assert built.report["pages"] % 2 == 0
    assert min(size for _, size, _ in type_on(built.pdf, 23)) >= 7


@pytest.mark.parametrize(("count", "verb", "sign"), [(3, "Add", 1), (60, "Remove", -1)])
def test_a_wrong_length_says_how_many_mazes_to_change(build, refusal, here, count, verb, sign):
    (here / "mine.yaml").write_text(
        bundled("printers", "kdp.yaml").read_text().replace("24-828", "24-30")
    )
    settings = {"printer": "mine.yaml", "page": "6x9in", "cover": False}
    change = int(
        re.search(rf"{verb} (\d+) mazes", refusal({"count": count, "size": 5}, **settings))[1]
    )
    assert build({"count": count + sign * change, "size": 5}, **settings).report["pages"] in range(
        24, 31
    )
    assert f"{verb} 1 maze " in refusal(
        {"count": count + sign * (change - 1), "size": 5}, **settings
    )


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"isbn": "978-0-306-40615-8"}, "check digit"),
        ({"printer": "kdp", "page": "a3"}, "Use 4x6in to 8.5x11.69in"),
        (
            {"printer": {"name": "kdp", "paper": "standard colour"}, "page": "a4"},
            "no standard-color paper",
        ),
        ({"printer": {"name": "kdp", "paper": "creme"}}, 'Did you mean "cream"?'),
    ],
)
def test_what_a_printer_would_refuse(refusal, settings, words):
    assert words in refusal({"count": 30}, **settings)


def test_pictures_are_checked_flattened_and_made_grey(build, refusal, here):
    Image.new("RGBA", (90, 90), (255, 0, 0, 128)).save(here / "small.png")
    Image.new("RGBA", (1600, 1600), (0, 0, 90, 200)).save(here / "large.png")
    settings = {
        "printer": "ingramspark",
        "page": "6x9in",
        "cover": {"image": "large.png", "spine": "0.1in"},
    }
    section = {"count": 14, "size": 5}
    assert "small.png would print at" in refusal(
        {**section, "pictures": {"start": "small.png"}}, **settings
    )
    built = build({**section, "pictures": {"start": "large.png"}}, **settings)
    assert PdfReader(built.pdf).pages[2].images[0].image.mode == "L"
    assert PdfReader(built.folder / "mazes-cover.pdf").pages[0].images[0].image.mode == "CMYK"
    for reader in map(PdfReader, built.folder.glob("*.pdf")):
        (intent,) = reader.root_object["/OutputIntents"]
        assert intent["/DestOutputProfile"].get_data()[12:20] == b"prtrCMYK"
        assert reader.metadata["/GTS_PDFXConformance"] == "PDF/X-1a:2001"


@pytest.mark.parametrize(
    ("printer", "page", "nearest"),
    [
        ("lulu", "a5", None),
        ("lulu", "11x8.5in", None),
        ("lulu", "8x10in", "7.44x9.68in"),
        ("ingramspark", "a4", None),
        ("ingramspark", "8x10in", None),
        ("ingramspark", "7.5x7.5in", "8x8in"),
    ],
)
def test_a_trim_that_is_not_listed_only_gets_a_warning(printer, page, nearest):
    book = mazeprint.load({"printer": printer, "page": page, "sections": [{"count": 30}]})
    doubts = [w.message for w in prepare(book).warnings if w.keys == ("page",)]
    assert [doubt.split('"')[1] for doubt in doubts] == ([f"page: {nearest}"] if nearest else [])


def test_lulu_gets_its_notes_and_its_barcode_area():
    book = mazeprint.load({"printer": "lulu", "page": "6x9in", "sections": [{"count": 30}]})
    notes = " ".join(warning.message for warning in prepare(book).warnings)
    assert "take no puzzle books" in notes and "adds no barcode" in notes
    area = barcode_area(book)
    assert (area.width / 72, area.height / 72, area.right / 72) == (3.625, 1.25, 5.75)


def test_at_home_there_are_bookmarks_links_and_metadata(build):
    reader = PdfReader(build({"title": "Part", "count": 2, "size": 5}, title="T", author="A").pdf)
    assert (reader.metadata.title, reader.metadata.author) == ("T", "A")
    part, mazes, solutions = reader.outline
    assert [entry.title for entry in (part, *mazes, solutions)] == [
        "Part",
        "Maze 1",
        "Maze 2",
        "Solutions",
    ]

    def targets(page):
        links = reader.pages[page - 1].annotations
        return [
            reader.get_page_number(link.get_object()["/Dest"][0].get_object()) + 1 for link in links
        ]

    assert (targets(3), targets(5)) == ([5], [3, 4])


def test_a_booklet_folds_into_order(build):
    built = build(
        {"count": 7, "size": 5},
        page="a5",
        front="none",
        solutions="none",
        output={"formats": "pdf", "booklet": True},
    )
    sides = [re.findall(r"Maze (\d)", built.text(n, "mazes-booklet.pdf")) for n in range(1, 5)]
    assert sides == [["1"], ["2", "7"], ["6", "3"], ["4", "5"]]
    width = PdfReader(built.folder / "mazes-booklet.pdf").pages[0].mediabox.width
    assert width == pytest.approx(2 * 148 / 25.4 * 72, abs=0.01)
