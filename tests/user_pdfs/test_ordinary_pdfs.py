"""PDFs such as people bring go into a book for every printer.

Those in `saved/` that are named for Chromium or LibreOffice are its exports, at default settings.
"""

import zlib
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader
from support import pixels_of
from support.own_files import short_run, write_raw_pdf

from mazeprint.cli.terminal import summary
from mazeprint.config.values import USUAL_GREYS
from mazeprint.output.report import pages_as_pictures
from mazeprint.support.files import bundled_names
from mazeprint.user_pdfs.survey import survey_pdf

SAVED = Path(__file__).parent / "saved"
SMALL = {"size": 5, "difficulty": "beginner"}


def saved(*names):
    return [str(SAVED / f"{name}.pdf") for name in names]


def first_pages(built):
    return {own["file"][:-4]: own for own in reversed(built.report["own_pages"])}


@pytest.mark.long
@pytest.mark.parametrize("printer", bundled_names("printers"))
def test_crop_marks_thin_lines_and_green_on_red_print(build, here, printer):
    front = saved("crop-marks", "a4-with-legal-lines", "thin-rule", "green-on-red")
    built = build(SMALL, **short_run(here, printer), front=front, style={"ink": "black"})
    marks, table, rule, hues = (pixels_of(built.pdf, page, 1)[..., 0] for page in range(1, 5))
    assert built.findings == []
    rows, columns = np.nonzero(marks < 200)
    assert marks.shape == (792, 612) and abs(columns.min() - 115) < 3 and np.ptp(rows) < 20
    assert np.count_nonzero((table < 230).sum(axis=1) > 350) >= 6
    assert rule[193:197, 102:268].min(axis=0).max() < 230
    words = hues[400:465, 125:415]
    assert np.median(words) - np.percentile(words, 5) > 100


@pytest.mark.long
def test_exports_of_chromium_and_libreoffice_pass_for_kdp(build, cli):
    exports = [str(path) for path in sorted(SAVED.glob("[cl][hi]*-*.pdf"))]
    built = build(SMALL | {"count": 9}, title="Exports", printer="kdp", front=exports)
    assert len(exports) == 8 and cli("check", built.folder)[0] == 0
    pages = first_pages(built)
    as_vectors = {name for name, own in pages.items() if not own["as_picture"]}
    assert as_vectors == {"chromium-letter", "libreoffice-long", "libreoffice-sheet"}
    assert "A word to parents" in built.text(pages["chromium-letter"]["page"])
    assert built.pdf.stat().st_size < 2_000_000
    said = "libreoffice-table.pdf, page 1: printed as a picture of 600 dpi, since it has a line"
    assert said in summary(built.report, verbose=False)
    named = [warning for warning in built.report["warnings"] if "Headers and footers" in warning]
    assert named and all("chromium-" in warning for warning in named)


@pytest.mark.long
def test_black_type_in_a_picture_takes_black_ink_alone(build, here):
    printer = {"printer": {"name": "press.yaml", "paper": "color"}}
    built = build(SMALL, **short_run(here, "ingramspark") | printer, front=saved("blacked-out"))
    with pypdfium2.PdfDocument(built.pdf) as pdf:
        (picture,) = pdf[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        inks = np.frombuffer(zlib.decompress(picture.get_data()), np.uint8).reshape(6600, 5100, 4)
    assert inks[4000, 2500].tolist() == [0, 0, 0, 255] and inks[2400, 1500, 1] > 200


@pytest.mark.long
def test_a_hairline_in_a_picture_is_thick_enough_to_print(build, here):
    write_raw_pdf(here / "own.pdf", b"0 w 99 400 m 400 400 l S")
    built = build(SMALL, **short_run(here, "kdp"), front="own.pdf")
    (picture,) = (each.image for each in PdfReader(built.pdf).pages[0].images)
    ink = (255 - np.array(picture)[:, 2000].astype(int)).sum() / 255
    assert ink * 72 / 600 == pytest.approx(0.3, abs=0.03)


def test_a_page_keeps_the_usual_greys_if_they_serve(here):
    content = b"0.9 0.1 0.1 rg 9 9 40 40 re f 1 1 0 rg 49 9 40 40 re f"
    own = write_raw_pdf(here / "own.pdf", content, size=(99, 99))
    assert survey_pdf(own.read_bytes())[0].greys == USUAL_GREYS


@pytest.mark.long
def test_green_on_red_stays_vectors_and_apart_in_grey(build, here):
    write_raw_pdf(here / "own.pdf", b"1 0 0 rg 99 99 99 99 re f 0 .51 0 rg 120 120 40 40 re f")
    built = build(SMALL, front="own.pdf", style={"ink": "black"})
    red, green = pixels_of(built.pdf, 1, 1)[652, [110, 140], 0].tolist()
    assert abs(red - green) > 100 and not built.report["own_pages"][0]["as_picture"]


@pytest.mark.long
def test_colours_that_no_greys_keep_apart_are_named(build, here):
    colors = [(r, g, b) for r in (0, 0.5, 1) for g in (0, 0.5, 1) for b in (0, 1)]
    content = "".join(
        "{} {} {} rg {} {} 12 12 re f ".format(*color, 40 + 30 * x + shift, 40 + 30 * y)
        for x, one in enumerate(colors)
        for y, other in enumerate(colors[:x])
        for color, shift in ((one, 0), (other, 12))
    )
    write_raw_pdf(here / "own.pdf", content.encode())
    (warning,) = build(SMALL, front="own.pdf", style={"ink": "black"}).report["warnings"]
    assert "page 1 of own.pdf has colours that look alike in grey" in warning
    assert build(SMALL, front="own.pdf").report["warnings"] == []


def test_the_summary_gathers_pages_with_one_reason():
    reasons = dict.fromkeys((1, 2, 3, 5), "has type under 7pt") | {4: None}
    own = [{"file": "a.pdf", "file_page": n, "as_picture": why} for n, why in reasons.items()]
    assert pages_as_pictures({"own_pages": own[:2], "also": {"own_pages": own}}) == [
        "a.pdf, pages 1-3, 5: printed as pictures of 600 dpi, since each has type under 7pt."
    ]


def test_a_pdfs_identifier_follows_from_its_content(build):
    first, again, other = (
        PdfReader(build(SMALL, seed=seed).pdf, strict=True).trailer["/ID"] for seed in "aab"
    )
    assert first == again != other
