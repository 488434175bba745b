"""The pages of the user's own PDF: what is taken, how it is placed, and what the check says."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject, TextStringObject
from support import pixels_of
from support.own_files import short_run, write_pdf, write_raw_pdf

import mazeprint
from mazeprint.user_pdfs.survey import survey_pdf

SMALL = {"size": 5, "difficulty": "beginner"}


@pytest.fixture
def press(here):
    return lambda name="kdp": short_run(here, name) | {"front": "own.pdf"}


def changed(path, change):
    writer = PdfWriter(clone_from=path)
    change(writer)
    writer.write(path)


def crop_and_turn(writer):
    writer.pages[0].cropbox = RectangleObject([50, 60, 842, 672])
    writer.pages[0].rotate(90)


@pytest.mark.parametrize("is_turned", [False, True])
def test_a_page_looks_as_it_did_and_stays_text(build, here, is_turned):
    own = write_pdf(here / "own.pdf", 1, (900, 700) if is_turned else (612, 792))
    if is_turned:
        changed(own, crop_and_turn)
    built = build(SMALL, front="own.pdf")
    difference = pixels_of(built.pdf, 1, 1).astype(int) - pixels_of(own, 1, 1)
    assert np.count_nonzero(np.abs(difference) > 40) < 30
    assert (built.text(1), built.report["warnings"]) == ("Own page 1", [])
    assert built.pdf.read_bytes() == build(SMALL, front="own.pdf").pdf.read_bytes()


def test_scripts_links_attachments_and_metadata_stay_behind(build, here):
    def link(canvas):
        canvas.linkURL("https://example.org/SECRET", (0, 0, 99, 99))

    def load(writer):
        script = {"/S": NameObject("/JavaScript"), "/JS": TextStringObject("app.alert('SECRET')")}
        action = DictionaryObject({NameObject(key): value for key, value in script.items()})
        writer.root_object[NameObject("/OpenAction")] = action
        writer.pages[0][NameObject("/AA")] = DictionaryObject({NameObject("/O"): action})
        writer.pages[0]["/Resources"]["/Font"]["/F2+0"][NameObject("/Hidden")] = action
        writer.pages[0]["/Resources"]["/Font"]["/F2+0"][NameObject("/Note")] = script["/JS"]
        writer.add_attachment("SECRET.txt", b"SECRET")
        writer.add_metadata({"/Author": "SECRET"})

    changed(write_pdf(here / "own.pdf", draw=link), load)
    built = build(SMALL, front="own.pdf")
    reader = PdfReader(built.pdf)
    assert b"SECRET" not in built.pdf.read_bytes() and b"JavaScript" not in built.pdf.read_bytes()
    assert not (reader.attachments or reader.pages[0].annotations)
    assert built.text(1) == "Own page 1"


@pytest.mark.long
def test_another_size_is_fitted_inside_the_margins_with_one_warning(build, here, press):
    write_pdf(here / "own.pdf", 2, (500, 400), left=2, dpi=400)
    built = build(SMALL, **press())
    (warning,) = built.report["warnings"]
    assert "own.pdf is 6.944x5.556in, so it is fitted" in warning and built.findings == []


@pytest.mark.long
def test_it_is_put_in_the_inks_of_the_printer(build, here, press):
    write_pdf(here / "own.pdf")
    grey = pixels_of(build(SMALL, **press()).pdf, 1, 1).astype(int)
    assert np.ptp(grey, axis=2).max() == 0 and grey.min() < 100
    colored = build(
        SMALL, **press("ingramspark") | {"printer": {"name": "press.yaml", "paper": "color"}}
    )
    (image,) = PdfReader(colored.pdf).pages[0].images
    red, green, blue = pixels_of(colored.pdf, 1, 1)[792 - 136, 136].tolist()
    assert image.image.mode == "CMYK" and green > 30 + max(red, blue) and colored.findings == []


def greys_of(pdf):
    return survey_pdf(pdf.read_bytes())[0].greys


def picture(space, data, more="", bits=8):
    entries = f"/Subtype /Image /Width 2 /Height 1 /BitsPerComponent {bits}"
    return f"{entries} /ColorSpace {space} {more}", data


RED_AND_BLUE = b"\xff\0\0\0\0\xff"
BLACK_INK = (
    "[/Separation /Black /DeviceGray << /FunctionType 2 /Domain [0 1] /C0 [1] /C1 [0] /N 1 >>]"
)
STENCIL = "/Subtype /Image /Width 2 /Height 1 /ImageMask true /BitsPerComponent 1", b"\x40"


@pytest.mark.long
def test_pictures_of_every_sort_keep_their_tones_in_black_ink(build, here):
    pictures = [
        picture("/DeviceRGB", RED_AND_BLUE, "/Mask 10 0 R"),
        picture("/DeviceRGB", RED_AND_BLUE, "/Mask [0 0 0 0 255 255]"),
        picture(BLACK_INK, b"\x20\xff"),
        picture("/DeviceRGB", b"\xe0\0" * 3 + b"\x20\0" * 3, bits=16),
        picture("[/Lab << /WhitePoint [0.96 1 0.82] >>]", b"\xe0\x80\x80\x40\x80\x80"),
    ]
    inline = b"BI /W 2 /H 1 /BPC 8 /CS /RGB ID " + RED_AND_BLUE + b" EI"
    drawn = [*(b"/P%d Do" % n for n in range(5)), inline]
    content = b" ".join(
        b"q 200 0 0 80 100 %d cm %b Q" % (50 + 100 * n, d) for n, d in enumerate(drawn)
    )
    named = " ".join(f"/P{n} {5 + n} 0 R" for n in range(5))
    own = write_raw_pdf(here / "own.pdf", content, f"/XObject << {named} >>", *pictures, STENCIL)
    built = build(SMALL, front="own.pdf", style={"ink": "black"})
    found, wanted = (pixels_of(pdf, 1, 1)[702:100:-100][:6, [110, 290]] for pdf in (built.pdf, own))
    assert np.ptp(found, axis=2).max() == 0 and len(np.unique(found)) > 5
    assert np.abs(found[..., 0] - wanted @ greys_of(own)).max() < 4


def with_soft_mask(space, data, matte):
    return picture(space, data, "/SMask 6 0 R"), picture("/DeviceGray", b"\x80\xff", matte)


def with_its_own_alpha():
    image = Image.frombytes("RGBA", (2, 1), b"\xff\0\0\x80\0\0\xff\xff")
    image.save(file := BytesIO(), "JPEG2000")
    return (picture("/DeviceRGB", file.getvalue(), "/Filter /JPXDecode /SMaskInData 1"),)


@pytest.mark.parametrize(
    "streams",
    [
        with_soft_mask("/DeviceRGB", b"\x80\x73\x3c\xff\xe6\x78", "/Matte [0 0 0]"),
        with_soft_mask("/DeviceRGB", b"\x7f\x7f\xff\0\0\xff", "/Matte [1 1 1]"),
        with_soft_mask("/DeviceGray", b"\x73\xe6", "/Matte [0]"),
        with_soft_mask(BLACK_INK, b"\x40\xff", "/Matte [0]"),
        with_soft_mask("/DeviceRGB", RED_AND_BLUE, "/Matte null"),
        (picture("[/Indexed /DeviceRGB 1 <ff00000000ff>]", b"\0\1"),),
        (picture("[/Indexed /DeviceGray 1 <20e0>]", b"\0\1"),),
        with_its_own_alpha(),
    ],
    ids=["on black", "on white", "grey", "spot", "no matte", "palette", "grey palette", "alpha"],
)
@pytest.mark.long
def test_soft_edges_and_palettes_keep_their_tones_in_black_ink(build, here, streams):
    content, named = b"200 0 0 80 100 50 cm /P Do", "/XObject << /P 5 0 R >>"
    own = write_raw_pdf(here / "own.pdf", content, named, *streams)
    built = build(SMALL, front="own.pdf", style={"ink": "black"})
    found, wanted = (pixels_of(pdf, 1, 1)[702, [110, 290]] for pdf in (built.pdf, own))
    assert np.ptp(found, axis=1).max() == 0 and found[0, 0] != found[1, 0]
    assert np.abs(found[:, 0] - wanted @ greys_of(own)).max() < 4


@pytest.mark.long
def test_a_jpeg_stays_one_in_cmyk_and_keeps_its_colour(build, here, press):
    Image.new("RGB", (600, 300), (200, 120, 60)).save(jpeg := BytesIO(), "JPEG")
    entries = "/Subtype /Image /Width 600 /Height 300 /BitsPerComponent 8 /ColorSpace /DeviceRGB"
    photo = f"{entries} /Filter /DCTDecode", jpeg.getvalue()
    write_raw_pdf(here / "own.pdf", b"99 0 0 50 99 99 cm /P Do", "/XObject << /P 5 0 R >>", photo)
    built = build(
        SMALL, **press("ingramspark") | {"printer": {"name": "press.yaml", "paper": "color"}}
    )
    assert b"/DCTDecode" in built.pdf.read_bytes()
    assert np.abs(pixels_of(built.pdf, 1, 1)[792 - 120, 150] - np.array([200, 120, 60])).max() < 25


def small_print(canvas):
    canvas.setFont("own", 5)
    canvas.drawString(200, 300, "Small print")


GRADIENT = (
    "/Shading << /G << /ShadingType 2 /ColorSpace /DeviceRGB /Coords [100 0 300 0] "
    "/Function << /FunctionType 2 /Domain [0 1] /C0 [1 0 0] /C1 [0 0 1] /N 1 >> >> >>"
)
TILE = "/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 9 9] /XStep 9 /YStep 9 /Resources <<>>"
GLYPHS = (
    "/Font << /F << /Type /Font /Subtype /Type3 /FontBBox [0 0 1 1] /FontMatrix [12 0 0 12 0 0] "
    "/CharProcs << /a 5 0 R >> /Encoding << /Differences [97 /a] >> "
    "/FirstChar 97 /LastChar 97 /Widths [1] >> >>"
)


@pytest.mark.long
@pytest.mark.parametrize(
    "parts",
    [
        (b"100 100 200 200 re W n /G sh", GRADIENT),
        (
            b"/Pattern cs /P scn 99 99 99 99 re f",
            "/Pattern << /P 5 0 R >>",
            (TILE, b"1 1 0 1 k 0 0 5 5 re f"),
        ),
        (b"BT /F 1 Tf 99 99 Td (a) Tj ET", GLYPHS, ("", b"1 0 d0 1 0 0 rg 0 0 1 1 re f")),
        (b"1 1 1 1 k 99 99 99 99 re f",),
        (b"/A gs 99 99 99 99 re f", "/ExtGState << /A << /ca 0.5 >> >>"),
    ],
    ids=["gradient", "pattern", "drawn font", "too much ink", "see-through"],
)
def test_what_a_press_would_refuse_is_printed_as_a_picture(build, here, press, parts):
    own = write_raw_pdf(here / "own.pdf", *parts)
    built = build(
        SMALL, **press("ingramspark") | {"printer": {"name": "press.yaml", "paper": "color"}}
    )
    assert built.report["own_pages"][0]["as_picture"] and built.findings == []
    found, wanted = (pixels_of(pdf, 1, 2).min(axis=2) < 200 for pdf in (built.pdf, own))
    assert np.count_nonzero(found != wanted) < 0.35 * np.count_nonzero(wanted)


@pytest.mark.long
@pytest.mark.parametrize(
    ("fault", "reason", "warning"),
    [
        ({"embedded": False}, "has a font that cannot be embedded", None),
        ({"dpi": 72}, "has a picture under 300 dpi", "a picture of 72 dpi, which may look blurred"),
        ({"draw": small_print}, "has type under 7pt", "type that prints at 5.0pt"),
        ({"left": 10}, None, "reaches into the margins that Amazon KDP needs"),
    ],
)
def test_a_page_that_breaks_a_rule_prints_and_the_user_is_told(
    build, here, press, fault, reason, warning
):
    write_pdf(here / "own.pdf", 1, **fault)
    built = build(SMALL, **press())
    assert built.report["own_pages"][0]["as_picture"] == reason
    assert [warning in said for said in built.report["warnings"]] == ([True] if warning else [])


@pytest.mark.long
def test_a_sharp_picture_on_a_small_page_is_still_sharp_when_enlarged(build, here, press):
    sharp = "/Subtype /Image /Width 900 /Height 900 /BitsPerComponent 8 /ColorSpace /DeviceGray"
    content, named = b"36 0 0 36 50 50 cm /P Do", "/XObject << /P 5 0 R >>"
    write_raw_pdf(here / "own.pdf", content, named, (sharp, bytes(900 * 900)), size=(153, 198))
    assert build(SMALL, **press()).findings == []


def test_the_check_names_the_users_file(build, here, press):
    write_pdf(here / "own.pdf", 1)
    built = build(SMALL, **press())
    changed(built.pdf, lambda writer: writer.pages[0].add_transformation((1, 0, 0, 1, -80, 0)))
    (finding,) = (str(finding) for finding in built.findings if finding.name == "margin")
    assert finding.startswith("own.pdf, page 1: margin: the inside")


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "left", "warning", "fills"),
    [
        ((621, 810), 90, None, True),
        ((621, 810), 15, "reaches into the margins", False),
        ((612, 792), 90, "has no bleed, so it is enlarged", True),
    ],
)
def test_with_a_bleed_only_its_words_must_keep_to_the_margins(
    build, here, press, size, left, warning, fills
):
    def band(canvas):
        canvas.rect(-9, 300, 700, 200, fill=1)

    write_pdf(here / "own.pdf", 1, size, draw=band, left=left, dpi=320)
    built = build(SMALL, **press(), page={"bleed": True})
    assert [warning in said for said in built.report["warnings"]] == ([True] if warning else [])
    assert (pixels_of(built.pdf, 1, 1)[400].max() < 200) == fills
    # To enlarge it cuts a little off its sides.
    assert built.text(1) == ("" if size == (612, 792) else "Own page 1")


def spoil_a_stream(path):
    data = path.read_bytes()
    start = data.rindex(b"\nstream\n") + 8
    path.write_bytes(data[:start] + b"\xff" * 20 + data[start + 20 :])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: changed(path, lambda w: w.encrypt("secret")), "is encrypted"),
        (lambda path: changed(path, lambda w: w.encrypt("", "owner")), "is encrypted"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "is damaged"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (spoil_a_stream, "is damaged"),
        (lambda path: write_pdf(path, 101, dpi=1), "has 101 pages, over the limit of 100"),
        (lambda path: path.write_bytes(bytes(50_000_001)), "is over the limit of 50 MB"),
    ],
)
def test_a_file_that_cannot_be_used_gets_a_clear_error(here, spoil, message):
    spoil(write_pdf(here / "own.pdf", embedded=False))
    with pytest.raises(mazeprint.MazeprintError, match=f"^own.pdf: {message}"):
        mazeprint.build({"back": "own.pdf", "sections": [SMALL]}, "out")
    assert not (here / "out").exists()
