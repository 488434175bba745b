"""Nothing that a viewer hides in the user's PDF is in our output, and plain pages stay vectors."""

import re
import zlib
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import StreamObject
from support import pixels_of
from support.own_files import write_pdf, write_raw_pdf
from support.single_page import build_page

from mazeprint.output.inks import Inks
from mazeprint.output.pdf_extract import extract_picture, extract_vectors
from mazeprint.support.files import bundled
from mazeprint.support.pdf_objects import objects_under
from mazeprint.user_pdfs.survey import survey_pdf

SAVED = Path(__file__).parent / "saved"
SMALL = {"size": 5, "difficulty": "beginner"}

SHOWN = b"BT /F 12 Tf 20 120 Td (Call us) Tj ET "
SECRET = b"BT /F 12 Tf 20 60 Td (Phone 555 0123) Tj ET "
BOX = b"15 55 120 20 re f "
PHOTO = b"q 120 0 0 40 15 45 cm /P Do Q "
STAR = b"30 58 m 34 72 l 38 58 l h 50 58 m 54 72 l 58 58 l h f "
LAYER = "/OCProperties << /OCGs [9 0 R] /D << %s >> >>"
COMMENT = "/Annots [<< /Type /Annot /Rect [15 55 135 75] %s >>]"
PICTURE = "/Subtype /Image /Width 4 /Height 4 /BitsPerComponent 8 /ColorSpace /DeviceGray"


@cache
def font_program():
    return zlib.compress(bundled("fonts", "NotoSans-Regular.ttf").read_bytes(), 1)


def page_with(folder, content, *, layer="", picture=(PICTURE, bytes(range(0, 160, 10))), **more):
    """Write a small page that may use a font, a picture, a form, a layer and see-through ink."""
    font = (
        "/Type /Font /Subtype /TrueType /BaseFont /Own /Encoding /WinAnsiEncoding /FontDescriptor "
        "<< /Type /FontDescriptor /FontName /Own /Flags 32 /FontFile2 6 0 R >>"
    )
    return write_raw_pdf(
        folder / "own.pdf",
        SHOWN + content,
        "/Font << /F 5 0 R >> /XObject << /P 7 0 R /Cut 8 0 R /Masked 10 0 R >> "
        "/Properties << /L 9 0 R >> /ExtGState << /Clear << /ca 0 >> >>",
        (font, None),
        ("/Filter /FlateDecode", font_program()),
        picture,
        ("/Subtype /Form /BBox [0 0 60 150]", SECRET),
        (f"/Type /OCG /Name (Notes) {layer}", None),
        (f"{PICTURE} /SMask 11 0 R", bytes(16)),
        (PICTURE, bytes(8) + b"\xff" * 8),
        size=(200, 150),
        **more,
    )


def sheets(path):
    return survey_pdf(path.read_bytes())


def carried(path):
    """Return all that goes into our file from the pages that stay vectors, unpacked."""
    chunks = extract_vectors(path.read_bytes(), sheets(path), Inks()).objects
    parts = [chunk for each in chunks for chunk in each if isinstance(chunk, bytes)]
    streams = [part.split(b"stream\n", 1)[1] for part in parts if part.endswith(b"endstream")]
    unpacked = [zlib.decompressobj().decompress(each) for each in streams if each[:1] == b"x"]
    return b" ".join(parts + unpacked)


HIDDEN = {
    "under a box": (SECRET + BOX, {}),
    "under a white box": (SECRET + b"1 g " + BOX, {}),
    "one digit under a box": (SECRET + b"59 58 7 12 re f", {}),
    "under a thick line": (SECRET + b"14 w 15 64 m 135 64 l S", {}),
    "under a picture": (SECRET + PHOTO, {}),
    "under a scribble": (SECRET + b"8 w 15 61 m 135 61 l 15 68 m 135 68 l S", {}),
    "under other text": (SECRET + b"BT /F 90 Tf 50 40 Td (I) Tj ET", {}),
    "under a comment": (SECRET, {"page": COMMENT % "/Subtype /Square /IC [0 0 0]"}),
    "black on black": (BOX + SECRET, {}),
    "nearly black on black": (BOX + b"0.2 g " + SECRET, {}),
    "black ink on black": (BOX + b"0 0 0 1 k " + SECRET, {}),
    "white on white": (b"1 g " + SECRET, {}),
    "nearly white on white": (b"0.99 g " + SECRET, {}),
    "invisible": (b"3 Tr " + SECRET, {}),
    "clear": (b"/Clear gs " + SECRET, {}),
    "tiny": (SECRET.replace(b"12 Tf", b"0.1 Tf"), {}),
    "squeezed": (b"0 Tz " + SECRET, {}),
    "on a layer": (b"/OC /L BDC " + SECRET + b"EMC", {"catalog": LAYER % "/OFF [9 0 R]"}),
    "on any layer": (b"/OC /L BDC " + SECRET + b"EMC", {"catalog": LAYER % "/BaseState /OFF"}),
    "clipped": (b"0 0 60 150 re W n " + SECRET, {}),
    "outside its form": (b"/Cut Do", {}),
    "cropped": (SECRET, {"page": "/CropBox [0 100 200 150]"}),
    "partly cropped": (SECRET, {"page": "/CropBox [0 0 70 150]"}),
    "off the page": (b"1 0 0 1 900 0 cm " + SECRET, {}),
    "a drawing under a box": (STAR + BOX, {}),
    "a white drawing": (b"1 g " + STAR, {}),
    "a drawing off the page": (b"1 0 0 1 0 -200 cm " + STAR, {}),
    "a picture partly under a box": (PHOTO + b"50 60 4 4 re f", {}),
    "a picture under another": (PHOTO + b"1 0 0 1 30 0 cm " + PHOTO, {}),
    "a picture partly clipped": (b"0 0 120 150 re W n " + PHOTO, {}),
    "a picture partly cropped": (PHOTO, {"page": "/CropBox [0 0 120 150]"}),
    "a picture partly masked": (PHOTO.replace(b"/P", b"/Masked"), {}),
}


@pytest.mark.parametrize("way", HIDDEN)
def test_a_page_that_hides_something_is_not_copied(here, way):
    content, more = HIDDEN[way]
    own = page_with(here, content, **more)
    assert "unusual" not in sheets(own)[0].obstacle and carried(own) == b""


@pytest.mark.parametrize(
    ("content", "more"),
    [
        (SECRET, {}),
        (SECRET, {"page": "/Rotate 90 /UserUnit 2 /CropBox [9 9 190 140]"}),
        (BOX + b"1 g " + SECRET, {}),
        (b"BT /F 12 Tf 20 60 Td (jumpy gypsy) Tj ET 0.7 w 20 58.5 m 95 58.5 l S", {}),
        (b"2 Tr 0.3 w " + SECRET, {}),
        (b"BT /F 12 Tf 14 TL 20 80 Td (a) ' 1 2 (b c) \" [(A) 80 (V)] TJ ET", {}),
        (b"1 g 0 0 200 100 re f 0 g " + STAR, {}),
        (PHOTO, {}),
        (b"0.4 w 20 60.1 m 99 60.1 l S 20 60.1 m 120 60.1 l S", {}),
        (b"/OC /L BDC " + SECRET + b"EMC", {"catalog": LAYER % ""}),
        (SECRET, {"page": COMMENT % "/Subtype /Link /Border [0 0 0]"}),
    ],
)
def test_a_page_that_hides_nothing_stays_vectors(here, content, more):
    assert sheets(page_with(here, content, **more))[0].obstacle == ""


@pytest.mark.parametrize(
    "content",
    [b"33.25 60 2 9 re f " + BOX, b"1 g 33.25 60 2 9 re f", b"33.25 -60 2 9 re f", b"33.25 6 m n"],
)
def test_a_hidden_bar_is_left_out_of_a_page_that_stays_vectors(here, content):
    copied = carried(page_with(here, content))
    assert b"Call us".hex().encode() in copied and b"33.25" not in copied


def test_words_that_are_never_drawn_stay_behind(here):
    exif = Image.Exif()
    exif[0x010E] = "SECRET"
    Image.new("L", (4, 4), 90).save(jpeg := BytesIO(), "JPEG", exif=exif, comment="SECRET")
    photo = f"{PICTURE} /Filter /DCTDecode /Name /SECRET", jpeg.getvalue() + b"SECRET"
    content = b"% SECRET\n/Span << /ActualText (SECRET) >> BDC " + PHOTO + b"EMC (SECRET) xx"
    copied = carried(page_with(here, content, picture=photo, page="/Thumb 10 0 R"))
    assert b"/DCTDecode" in copied and copied.count(b"/Subtype /Image") == 1
    assert b"SECRET" not in copied and b"Phone".hex().encode() not in copied


def test_a_font_that_served_hidden_text_is_not_copied_for_another_page(here):
    def cover_the_second(canvas):
        if canvas.getPageNumber() == 2:
            canvas.rect(80, 140, 200, 70, fill=1)

    own = write_pdf(here / "own.pdf", 2, (300, 300), draw=cover_the_second)
    assert "shares a font" in sheets(own)[0].obstacle


def test_a_font_with_the_letters_of_a_deleted_page_is_not_copied(here):
    writer = PdfWriter()
    writer.add_page(PdfReader(SAVED / "libreoffice-long.pdf").pages[-1])
    content = writer.pages[0].get_contents()
    shown = [n for n, (_, operator) in enumerate(content.operations) if operator in (b"TJ", b"Tj")]
    content.operations = [step for n, step in enumerate(content.operations) if n not in shown[1:]]
    writer.pages[0].replace_contents(content)
    writer.write(here / "own.pdf")
    assert "shares a font" in sheets(here / "own.pdf")[0].obstacle


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"page": COMMENT % "/Subtype /Redact"}, "a redaction on page 1 that is only marked"),
        ({"page": COMMENT % "/Subtype /Polygon /IC [0]"}, "a comment on page 1 that cannot be"),
        (
            {"catalog": LAYER % "/OFF [9 0 R]", "layer": "/Usage << /View << /ViewState /ON >> >>"},
            "a layer that only some viewers hide",
        ),
    ],
)
def test_a_cover_that_might_not_be_drawn_is_refused(here, more, message):
    with pytest.raises(ValueError, match=message):
        sheets(page_with(here, SECRET, **more))


def holdings(pdf):
    """Return the text of a PDF's first page, and the pictures and fonts that its forms use."""
    page = PdfReader(pdf).pages[0]
    forms = page["/Resources"]["/XObject"].values()
    inner = [item for item in objects_under(*forms) if isinstance(item, dict)]
    pictures = [i for i in inner if isinstance(i, StreamObject) and i.get("/Subtype") == "/Image"]
    return page.extract_text(), pictures, [item for item in inner if "/BaseFont" in item]


def all_text(pdf):
    return "".join(page.extract_text() for page in PdfReader(pdf).pages)


@pytest.mark.long
def test_a_blacked_out_number_is_in_no_output(build, here):
    own = SAVED / "blacked-out.pdf"
    output = {"formats": ["pdf", "png"], "booklet": True, "dpi": 72}
    config = {"front": str(own), "page": {"size": "letter", "also": "a4"}, "output": output}
    built = build(SMALL, **config)
    (here / "preview.pdf").write_bytes(build_page(config | {"sections": [SMALL]}, 1).pdf)
    pdfs = [*built.folder.glob("*.pdf"), here / "preview.pdf"]
    assert len(pdfs) == 5 and "555" in all_text(own) and built.findings == []
    for pdf in pdfs:
        _, (picture,), fonts = holdings(pdf)
        assert "555" not in all_text(pdf) and not fonts and picture["/Width"] > 4900
    png = np.array(Image.open(min(built.folder.rglob("page-*.png"))).convert("RGB"))
    for found in pixels_of(built.pdf, 1, 1), png:
        assert found[455:500, 113:497].max() == 0
        assert np.abs(found.astype(int) - pixels_of(own, 1, 1)).mean() < 0.5


@pytest.mark.long
def test_cropped_text_is_gone(build):
    built = build(SMALL, front=str(SAVED / "cropped.pdf"))
    text, (picture,), fonts = holdings(built.pdf)
    assert (text.strip(), fonts) == ("", [])
    assert picture["/Width"] / picture["/Height"] == pytest.approx(440 / 320, abs=0.002)


@pytest.mark.long
def test_a_note_outside_the_trim_is_gone(build, here):
    page_with(here, SECRET, page="/TrimBox [0 100 200 150]")
    built = build(SMALL, front="own.pdf")
    _, (picture,), fonts = holdings(built.pdf)
    assert picture["/Width"] / picture["/Height"] == pytest.approx(4, abs=0.01) and not fonts
    assert built.report["own_pages"][0]["as_picture"] == "has something outside its trim"


@pytest.mark.long
def test_a_filled_in_form_prints_with_no_tint(build, here):
    field = "/Type /Annot /Subtype /Widget /FT /Tx /T (name) /V (Mia) /F 4 /Rect [99 99 299 139]"
    own = write_raw_pdf(
        here / "own.pdf",
        b"",
        "",
        (f"{field} /DA (/Helv 30 Tf 0 g)", None),
        catalog="/AcroForm << /Fields [5 0 R] /NeedAppearances true >>",
        page="/Annots [5 0 R]",
    )
    built = build(SMALL, front=str(own))
    inside = pixels_of(built.pdf, 1, 1)[655:690, 100:298]
    assert inside.min() < 50 and np.median(inside, axis=(0, 1)).tolist() == [255] * 3
    assert "/AcroForm" not in PdfReader(built.pdf).root_object


def as_picture(path, inks):
    """Return the inks of each pixel in the page's picture."""
    (sheet,) = sheets(path)
    (chunks, _), _ = extract_picture(path.read_bytes(), 0, sheet, (0, 0, *sheet.size), 0.5, inks)
    width, height = (
        int(re.search(rb"/%b (\d+)" % key, chunks[1])[1]) for key in (b"Width", b"Height")
    )
    pixels = zlib.decompressobj().decompress(chunks[-1].split(b"stream\n", 1)[1])
    return np.frombuffer(pixels, np.uint8).reshape(height, width, -1)


@pytest.mark.parametrize("black", [b"0.2 g ", b"0 0 0 1 k "])
def test_another_black_on_a_black_box_cannot_be_brought_out_of_the_picture(tmp_path, black):
    hidden = as_picture(page_with(tmp_path, BOX + black + SECRET), Inks())
    assert (hidden == as_picture(page_with(tmp_path, BOX), Inks())).all()


def test_black_ink_stays_solid_and_alone_in_a_picture(tmp_path):
    page = page_with(
        tmp_path, b"1 0 0 rg 150 0 50 20 re f 0 0 0 1 k " + BOX + b"0 0 0 0.5 k " + STAR
    )
    inks = as_picture(page, Inks(total_ink=2.4))[: int(120 * 300 / 72)]  # Above the red.
    assert inks[int(92 * 300 / 72), int(100 * 300 / 72)].tolist() == [0, 0, 0, 255]
    assert not inks[..., :3].any()


@pytest.mark.parametrize(("grey", "tone"), [(b"0.97", 229), (b"0.99", 252)])
def test_a_pale_tone_is_darkened_to_print_unless_a_viewer_hides_it(tmp_path, grey, tone):
    tones = as_picture(page_with(tmp_path, grey + b" g " + BOX), Inks(color=False, faintest=0.1))
    assert tones[int(85 * 300 / 72), int(100 * 300 / 72)] == tone


def test_a_pattern_in_black_ink_stays_a_pattern(tmp_path):
    dots = "/PatternType 1 /PaintType 2 /TilingType 1 /BBox [0 0 10 10] /XStep 10 /YStep 10"
    path = write_raw_pdf(
        tmp_path / "own.pdf",
        b"/C cs 0 0 0 1 /D scn 0 0 200 150 re f",
        "/ColorSpace << /C [/Pattern /DeviceCMYK] >> /Pattern << /D 5 0 R >>",
        (f"{dots} /Resources << >>", b"0 0 5 5 re f"),
        size=(200, 150),
    )
    assert (as_picture(path, Inks(color=False)) < 128).mean() == pytest.approx(0.25, abs=0.05)
