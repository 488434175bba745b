"""Words on a sheet are large enough to read, in any font."""

import pytest
from fontTools.ttLib import TTFont
from support import pixels_of, type_on

from mazeprint.support.files import bundled
from mazeprint.support.typeface import FAMILIES, typeface

SHEETS = [
    {"trail": "HELLO", "size": 8},
    {"follow": {"letter": "H"}, "size": 7},
    {"forks": [{"question": "h", "answer": "H", "wrong": "N"}], "difficulty": "beginner"},
]


def school_font(here, letters=1.0, loops=1.0):
    """Save a font whose letters are so many times the usual size, with a "g" so many as deep."""
    font = TTFont(bundled("fonts", "Nunito-ExtraBold.ttf"))
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / letters)
    font["glyf"]["g"].coordinates.scale((1, loops))
    font.save(here / "school.ttf")
    return {"body_font": "school.ttf"}


def heights_of_h(built):
    pages = (type_on(built.pdf, page) for page in range(1, len(built.puzzles) + 1))
    return [next(ink[3] - ink[1] for text, _, ink in page if text == "H") for page in pages]


@pytest.mark.parametrize("letters", [0.6, 1.5])
def test_a_font_prints_as_tall_as_ours_however_large_its_letters_are_drawn(build, here, letters):
    ours = build(*SHEETS, template="worksheet")
    theirs = build(*SHEETS, template="worksheet", style=school_font(here, letters))
    assert heights_of_h(theirs) == pytest.approx(heights_of_h(ours), rel=0.05)
    assert theirs.findings == []


def test_the_bundled_fonts_keep_their_size():
    assert {typeface(bold=b, chosen=name).scale for name in FAMILIES for b in (False, True)} == {1}


@pytest.mark.parametrize(("letters", "loops"), [(0.6, 1), (0.7, 2.5)])
def test_the_finish_keeps_its_star_in_a_school_font(build, here, letters, loops):
    section = {"forks": {"times": 7}, "difficulty": "expert"}
    built = build(section, template="worksheet", style=school_font(here, letters, loops))
    left, bottom, right, top = map(round, built.puzzles[0]["finish"])
    is_ink = pixels_of(built.pdf, 1, zoom=1)[::-1, :, 0][bottom:top, left:right] < 50
    solid = is_ink[:-4, :-4] & is_ink[4:, :-4] & is_ink[:-4, 4:] & is_ink[4:, 4:]
    assert (solid & is_ink[2:-2, 2:-2]).sum() > 15 and built.findings == []


@pytest.mark.parametrize("template", ["worksheet", "kids", "book"])
@pytest.mark.parametrize(
    "sentence", ["The quick fox ran all the way home.", "Der Igel schläft den ganzen Winter."]
)
def test_a_sentence_along_a_trail_is_set_in_12_pt_or_more(build, template, sentence):
    built = build({"trail": {"words": sentence}}, template=template, page="a4")
    lines = type_on(built.pdf, built.puzzles[0]["puzzle"]["page"])
    assert min(size for text, size, _ in lines if text in sentence.split()) >= 12
