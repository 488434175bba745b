"""Each layout of the cover, its words, and the user's own art."""

from contextlib import closing

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from support.overlap import unreadable_text

from mazeprint import MazeprintError
from mazeprint.drawing.colors import contrast
from mazeprint.pages.cover.design import LAYOUTS

MAZES = {"count": 2, "size": 6, "difficulty": "beginner"}
RED = (220, 30, 30)
PRINTER = """
name: Test Press
commercial: true
papers: [{name: white, pages: 1-100}]
margin: 0.25in
dpi: 40
type: 7pt
cover: {bleed: 0.125in, safe: 0.25in, barcode_width: 2in, barcode_height: 1.2in}
"""


@pytest.fixture
def covered(build, here):
    """For a printer, so the build checks the cover."""
    (here / "press.yaml").write_text(PRINTER)

    def run(*sections, title="Sea Mazes", **cover):
        settings = {"printer": "press.yaml", "page": "6x9in", "front": [], "title": title}
        return build(*sections or [MAZES], cover={"spine": "0.5in", **cover}, **settings)

    return run


def words(built):
    return built.text(1, built.report["cover"]["file"])


def opened(built):
    return closing(pypdfium2.PdfDocument(built.folder / built.report["cover"]["file"]))


def pixels(built):
    with opened(built) as pdf:
        return np.array(pdf[0].render(0.5, rev_byteorder=True).to_numpy()[..., :3], dtype=int)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_prints_its_words_and_passes_the_check(covered, layout):
    built = covered(
        title="The Very Big Book of Puzzling Mazes",
        layout=layout,
        badges=["Ages 4-8", "{count} mazes", "Volume 7"],
        blurb="Fun for all.\n- First point\n- Second point",
    )
    printed = words(built).lower().replace(" ", "")
    for phrase in "puzzling", "ages 4-8", "2 mazes", "volume 7", "fun for all", "second point":
        assert phrase.replace(" ", "") in printed
    assert "-first" not in printed
    samples = PdfReader(built.folder / built.report["cover"]["file"]).pages[0].images
    assert len(samples) == (layout != "classic")


@pytest.mark.parametrize(("layout", "color"), [("bold", "#ff8000"), ("elegant", "#ffd23f")])
def test_plain_type_stands_out_from_any_colour(covered, layout, color):
    with opened(covered(layout=layout, color=color)) as pdf:
        assert unreadable_text(pdf[0]) == []


def test_a_yaml_list_is_bullets_and_a_single_dash_stays(covered):
    assert "One Two" in words(covered(blurb=["One", "Two"], badges=["1 bonus mazes"]))
    assert "- A reader" in words(covered(blurb="Lovely.\n- A reader"))


def test_contrast_is_as_wcag_defines_it():
    assert contrast((0, 0, 0), (1, 1, 1)) == pytest.approx(21)
    assert contrast((0x76 / 255,) * 3, (1, 1, 1)) == pytest.approx(4.54, abs=0.01)


def test_the_user_chooses_the_maze_on_the_front(covered):
    usual, first, second = (pixels(covered(**cover)) for cover in ({}, {"maze": 1}, {"maze": 2}))
    assert sorted([(usual == first).all(), (usual == second).all()]) == [False, True]


@pytest.mark.parametrize("key", ["front", "wrap"])
def test_own_art_fills_the_cover_to_the_bleed(covered, here, key):
    size = {"front": (245, 370), "wrap": (510, 370)}[key]
    Image.new("RGB", size, RED).save(here / "art.png")
    built = covered(**{key: "art.png"})
    assert built.report["cover"]["art_pixels"][key] == list(size)
    assert built.report["warnings"] == []
    image = pixels(built)
    assert (image[:-1, 0 if key == "wrap" else 240 : -1] == RED).all()
    assert ("Sea Mazes" in words(built)) == (key == "front")


@pytest.mark.parametrize(("layout", "title"), [("burst", "SEA"), ("elegant", "Sea")])
def test_words_go_over_own_art_if_asked_and_a_crop_is_reported(covered, here, layout, title):
    Image.new("RGB", (600, 600), RED).save(here / "art.png")
    built = covered(wrap="art.png", text=True, layout=layout)
    with opened(built) as pdf:
        assert title in pdf[0].get_textpage().get_text_bounded(left=480)
    assert "27% of art.png is cut off" in built.report["warnings"][0]


@pytest.mark.parametrize(
    ("cover", "message"),
    [
        ({"front": "art.png"}, "needs 245 x 370 pixels"),
        ({"badges": ["100 Fun Mazes!"]}, "is untrue, since the book has 2"),
        ({"badges": ["Over 50 puzzles"]}, "is untrue"),
        ({"wrap": "art.png", "layout": "bold"}, 'remove "layout"'),
        ({"badges": ["word " * 30]}, "too long"),
        ({"maze": 3}, "the book has 2 mazes"),
        ({"front": "art.png", "badges": ["New"]}, 'Add "text: true"'),
        ({"front": "art.png", "wrap": "art.png"}, "takes the place of"),
    ],
)
def test_a_cover_that_cannot_be_is_refused(covered, here, cover, message):
    Image.new("RGB", (50, 50), RED).save(here / "art.png")
    with pytest.raises(MazeprintError, match=message):
        covered(**cover)
