"""Symbols, other scripts and the user's own fonts."""

from io import BytesIO
from itertools import pairwise
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image
from reportlab import rl_config
from resvg_py import svg_to_bytes
from scipy import ndimage
from support import pixels_of

from mazeprint.drawing.items import DrawnPage, PrintFile, TextLine
from mazeprint.drawing.typesetting import Pen
from mazeprint.output.pdf import write_pdf
from mazeprint.output.svg import svg_text
from mazeprint.shapes.letters import letters_of
from mazeprint.support.direction import bidi_isolated
from mazeprint.support.files import Snapshot, bundled
from mazeprint.support.geometry import Box
from mazeprint.support.typeface import typeface

BOLD, BLACK = typeface(bold=True), (0, 0, 0)
WIDTH, HEIGHT, SIZE, ZOOM = 240, 70, 30, 3


def line_of(text, face=BOLD):
    return TextLine(10 + 45j, text, face, SIZE, BLACK)


def printed(text, face=BOLD):
    write_pdf(PrintFile("main", WIDTH, HEIGHT, [DrawnPage([line_of(text, face)])]), Path("a.pdf"))
    return pixels_of("a.pdf", 1, ZOOM)[..., 0].astype(float)


def drawn(svg, *fonts):
    files = [str(bundled("fonts", f"{name}.ttf")) for name in fonts]
    png = svg_to_bytes(
        svg,
        width=WIDTH * ZOOM,
        dpi=72,
        background="white",
        skip_system_fonts=True,
        font_files=files,
    )
    return np.array(Image.open(BytesIO(bytes(png))).convert("L"), dtype=float)[: HEIGHT * ZOOM]


def in_page_order(text):
    return "".join(glyph.text for glyph in BOLD.shaped(text).glyphs)


@pytest.mark.parametrize(
    ("text", "font"),
    [
        ("AVATAR To", "Nunito-ExtraBold"),
        ("Ẹ̀bùn", "Nunito-ExtraBold"),
        ("Ю́лия", "Nunito-ExtraBold"),
        ("فاطِمَة", "NotoSansArabic-Bold"),
        ("علی\u200cرضا", "NotoSansArabic-Bold"),
        ("שָׂרָה", "NotoSansHebrew-Bold"),
        ("कृष्णमूर्ति", "NotoSans-Bold"),
        ("น้ำทิพย์ปิ่น", "NotoSansThai-Bold"),
    ],
)
def test_pdf_and_svg_set_text_as_another_renderer_does(here, text, font):
    family = BOLD.shaped(text).glyphs[0].font.embeddable.familyName.decode().split(" Extra")[0]
    expected = drawn(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<text x="10" y="45" font-size="{SIZE}" font-family="{family}">{text}</text></svg>',
        font,
    )
    assert (expected < 128).mean() > 0.01
    for ours in printed(text), drawn(svg_text([line_of(text)], Box(0, 0, WIDTH, HEIGHT))):
        assert np.abs(ndimage.uniform_filter(ours - expected, 7)).max() < 70


@pytest.mark.parametrize(
    "text",
    ["office Tao", "Ẹ̀bùn", "प्रिया", "น้ำทิพย์", "שרה", "محمد", "□ → ○ △ ★ ♥ ✓ 😀", "(a) \\ <b>"],
)
def test_text_can_be_copied_from_the_pdf(here, text):
    printed(text)
    with pypdfium2.PdfDocument("a.pdf") as pdf:
        assert pdf[0].get_textpage().get_text_range() == text


def test_more_glyphs_than_one_subset_holds(here):
    text = "".join(map(chr, [*range(0x100, 0x149), *range(0x410, 0x450), *range(0x1EA0, 0x1EFA)]))
    text += "".join(map(chr, range(0xC0, 0x100)))
    write_pdf(PrintFile("main", 9000, HEIGHT, [DrawnPage([line_of(text)])]), Path("a.pdf"))
    with pypdfium2.PdfDocument("a.pdf") as pdf:
        assert pdf[0].get_textpage().get_text_range() == text


def test_a_name_does_not_turn_the_words_around_it():
    assert in_page_order(f"{bidi_isolated('אב')} (2) · Maze 3") == "בא (2) · Maze 3"
    assert in_page_order("אב 12 Mia גד!") == "!דג Mia 12 בא"


def test_every_line_of_a_paragraph_runs_the_same_way():
    lines = Pen(BOLD, 10, BLACK, 10).fit("אבגדהוזחטי Mia גד", 55, lines=2).lines
    assert list(map(in_page_order, lines)) == ["יטחזוהדגבא", "דג Mia"]


def test_a_script_is_shaped_inside_a_latin_word():
    def ids(text):
        return [glyph.id for glyph in BOLD.shaped(text).glyphs]

    assert ids("Rajकिशोर")[3:] == ids("किशोर")


def test_symbols_and_emoji_print(build):
    quiz = {"question": "3 + □ = 7", "answer": "★", "wrong": ["○", "△"]}
    built = build({"size": 7, "quiz": [quiz], "caption": "→ ♥ ✓ 🎄"}, title="Be my Valentine ❤️")
    assert "❤" in built.text(1)
    assert set("□★○△→♥✓🎄") <= set(built.text(2))


def test_a_pupil_whose_script_no_font_has_gets_a_blank_line(build):
    names = ["محمد", "美咲", "שרה", "प्रिया"]
    built = build({"size": 5}, template="worksheet", names=names)
    assert [puzzle["name"] for puzzle in built.puzzles] == names
    (warning,) = built.report["warnings"]
    assert "美咲" in warning and "fonts: [" in warning
    assert built.text(2).startswith("Name: Date:")
    assert "__ (2)" in built.text(1, "mazes-solutions.pdf")


def test_word_shapes_are_shaped_and_kerned():
    def letters(text):
        return letters_of(text, with_bars=False)

    first, second = letters("AV")
    assert second.bounds[0] < first.bounds[2] and first.distance(second) >= 22
    assert len(letters("Ẹ̀b")) == 2
    joined = letters("محمد")
    assert all(a.intersects(b) and a.centroid.x > b.centroid.x for a, b in pairwise(joined))


@pytest.mark.parametrize("text", ["سلام", "שלום", "किरण", "น้ำ", "I♥U"])
def test_a_word_in_any_script_holds_a_maze(build, text):
    built = build({"shape": {"text": text}, "difficulty": "easy"}, front="none")
    assert built.findings == []


def bar_font(path, character, width, variable=False, color=False):
    """Its one letter is a bar, and every such font has the same name inside."""

    def bar(width):
        pen = TTGlyphPen(None)
        if width:
            pen.moveTo((0, 0))
            for corner in (0, 700), (width, 700), (width, 0):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    builder = FontBuilder(1000)
    glyphs = {".notdef": bar(0), "bar": bar(0 if color else width), "layer": bar(width)}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): "bar"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        deltas = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    if color:
        builder.font["COLR"] = buildCOLR({"bar": [("layer", 0)]})
        builder.font["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    builder.save(path)
    return Snapshot.of(path)


def bar_widths(text, face):
    row = printed(text, face)[35 * ZOOM] < 128
    return [1000 * (part.stop - part.start) / ZOOM / SIZE for (part,) in find_parts(row)]


def find_parts(row):
    return ndimage.find_objects(ndimage.label(row)[0])


def test_two_fonts_with_one_name_both_print(here):
    fonts = bar_font(here / "a.ttf", "美", 200), bar_font(here / "b.ttf", "咲", 600)
    assert bar_widths("美咲", typeface(*fonts, bold=True)) == pytest.approx([200, 600], abs=20)


@pytest.mark.parametrize(("bold", "width"), [(False, 320), (True, 620)])
def test_a_variable_font_has_the_weight_of_the_text(here, bold, width):
    face = typeface(bar_font(here / "a.ttf", "美", 20, variable=True), bold=bold)
    assert bar_widths("美", face) == pytest.approx([width], abs=20)


def test_a_colour_font_is_refused_by_name(refusal, here):
    bar_font(here / "gaudy.ttf", "美", 500, color=True)
    message = refusal({"size": 5}, title="美", style={"fonts": "gaudy.ttf"})
    assert "gaudy.ttf is a colour font" in message


def test_a_build_leaves_reportlabs_settings_as_they_were(build):
    built = build({"size": 5})
    assert rl_config.useA85 == 1
    assert b"ASCII85" not in built.pdf.read_bytes()
