"""OTF, WOFF and WOFF2 fonts, and files that are damaged."""

import shutil
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader
from resvg_py import svg_to_bytes
from scipy import ndimage
from support import pixels_of
from support.fonts import KERNING, LETTERS, write_font

import mazeprint
from mazeprint import MazeprintError
from mazeprint.drawing.items import DrawnPage, PrintFile, TextLine
from mazeprint.output.pdf import write_pdf
from mazeprint.output.svg import svg_text
from mazeprint.pipeline.cache import caching
from mazeprint.studio.folder import sort_of_upload
from mazeprint.studio.jobs.pictures import DRAWERS
from mazeprint.support import fonts
from mazeprint.support.files import Snapshot, bundled
from mazeprint.support.geometry import Box
from mazeprint.support.typeface import typeface

SIZE = 100  # Points. Drawn at one pixel to a point, a pixel is ten of the font's units.
SORTS = [
    ("a.ttf", "truetype"),
    ("a.otf", "cff"),
    ("a.otf", "cid"),
    ("a.otf", "cff2"),
    ("a.woff", "cff"),
    ("a.woff", "truetype"),
    ("a.woff2", "cff"),
    ("a.woff2", "truetype"),
]


def line_in(path, bold=False):
    return TextLine(10 + 90j, LETTERS, typeface(Snapshot.of(path), bold=bold), SIZE, (0, 0, 0))


def ink_in_pdf(line):
    write_pdf(PrintFile("main", 300, 100, [DrawnPage([line])]), Path("a.pdf"))
    return pixels_of("a.pdf", 1, 1)[..., 0] < 128


def ink_in_svg(line):
    svg = svg_text([line], Box(0, 0, 300, 100))
    png = svg_to_bytes(svg, width=300, dpi=72, background="white")
    return np.array(Image.open(BytesIO(bytes(png))).convert("L")) < 128


def letters_of(ink):
    """Each one's left edge and width in the font's units, and its area in hundreds of them."""
    parts = sorted(ndimage.find_objects(ndimage.label(ink)[0]), key=lambda part: part[1].start)
    return [(10 * (x.start - 10), 10 * (x.stop - x.start), ink[y, x].sum()) for y, x in parts]


def with_packing(source, path):
    font = TTFont(source)
    font.flavor = path.suffix[1:]
    font.save(path)
    return path


@pytest.mark.parametrize(("name", "outlines"), SORTS)
def test_each_sort_prints_with_its_curves_and_its_kerning(here, name, outlines):
    line = line_in(write_font(here / name, outlines))
    bowl = 0.6 * 80 * 90  # The area that this curve encloses.
    expected = [(0, 200, 1400), (1000 + KERNING, 600, 4200), (2000 + KERNING, 800, bowl)]
    for ink in ink_in_pdf(line), ink_in_svg(line):
        assert letters_of(ink) == [pytest.approx(each, abs=15, rel=0.02) for each in expected]
    page = PdfReader("a.pdf").pages[0]
    assert page.extract_text().replace(" ", "").strip() == LETTERS
    assert "/FontFile2" in page["/Resources"]["/Font"]["/T0"]["/FontDescriptor"]


def test_a_variable_otf_is_bold_where_the_text_is(here):
    line = line_in(write_font(here / "a.otf", "cff2"), bold=True)
    assert letters_of(ink_in_pdf(line))[0][1] == pytest.approx(500, abs=15)


def test_letters_join_in_a_woff_as_they_do_in_its_ttf(here):
    ttf = bundled("fonts", "NotoSansArabic-Regular.ttf")
    faces = [
        typeface(Snapshot.of(path), bold=False)
        for path in (ttf, with_packing(ttf, here / "a.woff"))
    ]
    first, second = (ink_in_pdf(TextLine(10 + 70j, "فاطِمَة", face, 60, (0, 0, 0))) for face in faces)
    assert faces[1].shaped("ف").glyphs[0].font.file.path.name == "a.woff"
    assert (first != second).sum() < 0.1 * first.sum()


def test_only_the_printed_letters_are_converted_and_always_alike(here, monkeypatch):
    face = typeface(Snapshot.of(write_font(here / "a.otf")), bold=False)
    files = []
    for moment in "1000000000", "2000000000":
        monkeypatch.setenv("SOURCE_DATE_EPOCH", moment)  # fontTools takes this for the time.
        ink_in_pdf(TextLine(10 + 90j, "迷", face, SIZE, (0, 0, 0)))
        embedded = PdfReader("a.pdf").pages[0]["/Resources"]["/Font"]["/T0"]
        files.append(embedded["/FontDescriptor"]["/FontFile2"].get_data())
    assert files[0] == files[1]
    glyphs = TTFont(BytesIO(files[0]))["glyf"]
    assert sum(bool(glyphs[name].numberOfContours) for name in glyphs.glyphOrder) == 1


def test_a_font_is_unpacked_once_and_then_comes_from_the_cache(here, monkeypatch):
    file = Snapshot.of(write_font(here / "a.woff2", name="Cached"))
    with caching():
        first = fonts.font.__wrapped__(file, bold=False)
        monkeypatch.delattr(fonts, "contained")
        assert fonts.font.__wrapped__(file, bold=False).data == first.data


def test_a_web_font_whose_name_is_struck_out_prints(here):
    line = line_in(write_font(here / "a.woff", "truetype", name="☞"))
    assert len(letters_of(ink_in_pdf(line))) == 3


@pytest.mark.long
@pytest.mark.parametrize("printer", ["home", "kdp", "lulu", "ingramspark"])
def test_they_print_for_every_printer_from_a_config_a_template_and_a_theme(build, here, printer):
    write_font(here / "a.otf", "cid", name="InConfig")
    for name, source in ("b.woff", "Lora-Regular"), ("c.woff2", "Andika-Regular"):
        with_packing(bundled("fonts", f"{source}.ttf"), here / name)
    (here / "mine.yaml").write_text("style: {body_font: b.woff}")
    (here / "look.yaml").write_text("fonts: {cover: c.woff2}")
    settings = {"template": "mine.yaml", "theme": "look.yaml", "style": {"fonts": "a.otf"}}
    settings |= {"page": "6x9in", "title": "Maze 美咲", "cover": {"spine": "0.2in"}}
    built = build({"count": 26, "size": 5}, printer=printer, **settings)
    assert built.findings == []
    cover = PdfReader(built.folder / "mazes-cover.pdf").pages[0]["/Resources"]["/Font"]
    names = " ".join(font.get_object()["/BaseFont"] for font in cover.values())
    assert "InConfig" in names and "Andika" in names
    assert b"+Lora" in built.pdf.read_bytes()


def cut_short(data):
    return data[: len(data) * 2 // 3]


def without_outlines(data):
    start = TTFont(BytesIO(data)).reader.tables["CFF "].offset
    return data[:start] + bytes(40) + data[start + 40 :]


@pytest.mark.parametrize(
    ("name", "outlines", "damage"),
    [
        ("a.ttf", "truetype", cut_short),
        ("a.ttf", "truetype", lambda data: data.replace(b"hmtx", b"hmt\xdf")),
        ("a.otf", "cff", cut_short),
        ("a.otf", "cff", without_outlines),
        ("a.woff", "cff", cut_short),
        ("a.woff2", "truetype", cut_short),
        ("a.woff2", "cff", lambda _: b"<html>Not found</html>"),
        ("a.otf", "cff", lambda _: b""),
    ],
)
def test_a_damaged_font_gets_one_message(here, capfd, name, outlines, damage):
    path = write_font(here / name, outlines)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(MazeprintError) as caught:
        mazeprint.build({"style": {"heading_font": name}, "sections": [{"size": 5}]}, "out")
    (message,) = str(caught.value).splitlines()
    assert name in message and "it is damaged" in message and "Download it again" in message
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(("name", "outlines"), [("a.ttf", "truetype"), ("a.otf", "cff")])
def test_a_font_that_forbids_embedding_is_refused(refusal, here, name, outlines):
    write_font(here / name, outlines, rights=2)
    assert "its maker does not allow" in refusal({"size": 5}, style={"fonts": name})


def test_the_studio_takes_them_and_shows_a_specimen(here):
    assert {sort_of_upload(f"My Font.{end}") for end in ("OTF", "woff", "woff2")} == {"font"}
    ttf = shutil.copy(bundled("fonts", "LuckiestGuy-Regular.ttf"), here / "a.ttf")
    with_packing(ttf, here / "a.woff2")
    assert DRAWERS["fonts"]("a.woff2") == DRAWERS["fonts"]("a.ttf") != DRAWERS["fonts"]("lora")
