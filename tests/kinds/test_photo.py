"""Mazes whose walls show a photograph."""

import pytest
from PIL import Image, ImageDraw, ImageEnhance
from support import PHOTO, assert_sound
from support.likeness import correlation
from support.overprint import BLACK, Overprint

import mazeprint


def test_with_no_settings_the_page_looks_like_the_photo(build, here):
    ImageEnhance.Contrast(Image.open(PHOTO.with_stem("coffee"))).enhance(0.3).save("dull.png")
    built = build({"photo": [str(PHOTO), "dull.png"]}, front=[])
    for puzzle, photo in zip(built.puzzles, (PHOTO, "dull.png"), strict=True):
        assert correlation(built.pdf, puzzle, photo) > 0.85
        assert puzzle["cells"] > 3000 and puzzle["corridor_mm"] >= 3
        assert (puzzle["floors"], puzzle["level"]) == ("met", "expert")
    assert_sound(built)


def test_a_pen_fits_in_any_shape_and_at_the_finest_size(build):
    sections = (
        {"photo": str(PHOTO), "shape": "star", "entrances": 2},
        {"photo": str(PHOTO), "shape": "circle", "size": 48, "per_page": 2, "exits": "center"},
    )
    built = build(*sections, front=[])
    assert built.puzzles[1]["corridor_mm"] <= 2 and built.findings == []


def test_the_cut_keeps_the_subject_and_the_maze_follows_the_photos_shape(build):
    image = Image.new("L", (1200, 400), 230)
    ImageDraw.Draw(image).circle((1000, 200), 150, 20)
    image.save("wide.png")
    built = build({"photo": "wide.png", "size": 30}, {"photo": "wide.png"})
    (square, free), (warning,) = built.puzzles, built.report["warnings"]
    assert "maze 1: at 30 cells along the photo" in warning
    left, _, right, _ = square["photo"]["cut"]
    assert left < 860 / 1200 and right > 1140 / 1200
    left, bottom, right, top = free["puzzle"]["box"]
    assert (right - left) / (top - bottom) == pytest.approx(2.1, abs=0.1)


def test_the_poster_template_gives_a_finer_maze_and_a_separate_key():
    config = {"template": "poster", "sections": [{"photo": str(PHOTO)}]}
    assert len(mazeprint.generate(config)[0].cells) > 9000
    assert mazeprint.load(config).config.solutions.place == "separate"


def test_the_check_catches_a_lost_photo_and_a_corridor_that_takes_no_pen(build, here):
    built = build({"photo": str(PHOTO), "size": 56}, front=[])
    page, maze = Overprint(built), built.mazes[0]
    other = {"darkness": page.puzzle["photo"]["darkness"][::-1]}
    assert page.findings(here, photo=other) == {"lost photo"}
    a, b = (complex(*maze["cells"][cell]) for cell in maze["solution"][20:22])
    for side in 1j, -1j:
        page.stroke(*((a + b) / 2 + (a - b) * side * off for off in (0.09, 0.5)), BLACK, 0.3)
    assert "narrow corridor" in page.findings(here)


@pytest.mark.parametrize(
    ("section", "settings", "words"),
    [
        ({"grid": "hex"}, {}, "photo: needs the square grid"),
        ({"weave": 1}, {}, '"photo" and "weave" do not work together'),
        ({}, {"template": "kids"}, 'Use "corridor: 3mm"'),
        ({}, {"style": {"ways": "paths"}}, '"photo" is always drawn with walls'),
        ({"size": "40x6"}, {}, "this has 40x6"),
        ({"photo": "corner.png", "shape": "circle", "size": 30}, {}, "within this shape"),
        ({"size": 200}, {}, "corridors of 1.7mm"),
        ({"photo": "blank.png"}, {}, "blank.png: is nearly all one tone"),
        ({"photo": "text.jpg"}, {}, "text.jpg: cannot be read as a picture"),
    ],
)
def test_what_cannot_show_a_photo_is_refused_by_name(refusal, here, section, settings, words):
    Image.new("L", (50, 50), 99).save("blank.png")
    corner = Image.new("L", (300, 300), 255)
    for x, y in (0, 0), (270, 270):
        corner.paste(0, (x, y, x + 30, y + 30))
    corner.save("corner.png")
    (here / "text.jpg").write_text("no")
    assert words in refusal({"photo": str(PHOTO), **section}, **settings)
