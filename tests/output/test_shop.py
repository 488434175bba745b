"""A shop's pack: cutouts, listing pictures, and a second paper size."""

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from scipy import ndimage
from support import assert_sound, pixels_of


@pytest.mark.parametrize("section", [{"shape": "ring"}, {"shape": "heart", "grid": "tiles"}])
def test_a_cutout_is_opaque_inside_its_outline_and_clear_outside(build, section):
    built = build(section, output={"formats": "cutout", "dpi": 72})
    plain, solved = (
        np.array(Image.open(built.folder / f"cutout/maze-001{end}.png"))
        for end in ("", "-solution")
    )
    opaque = plain[..., 3] == 255
    rings = [np.transpose(ring) for ring in built.puzzles[0]["outline"]]
    outer, *holes = sorted(
        (abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 for x, y in rings), reverse=True
    )
    assert opaque.sum() == pytest.approx(outer - sum(holes), rel=0.08)
    assert (plain[[0, -1], :, 3] == 0).all() and plain.shape == solved.shape
    assert (ndimage.binary_fill_holes(opaque).sum() > 1.05 * opaque.sum()) == bool(holes)
    assert 500 < np.count_nonzero((plain != solved).any(axis=2)) < 0.2 * opaque.sum()


@pytest.mark.long
def test_the_previews_show_the_cover_and_real_pages(build):
    style = {"color": "#008000"}
    built = build(
        {"size": 5, "count": 2},
        style=style,
        cover={"color": "#aa0000"},
        output={"formats": "previews"},
    )
    images = {path.stem: Image.open(path).copy() for path in (built.folder / "previews").iterdir()}
    front = images.pop("front-cover")
    assert front.size == (2000, 2588) and len(images) == 4
    printed = pixels_of(built.folder / "mazes-cover.pdf", 1, 1)[:, -612:].astype(int)
    assert np.abs(np.array(front.resize((612, 792))) - printed).mean() < 3
    for image in images.values():
        is_wall = np.abs(np.array(image).astype(int) - (0, 128, 0)).max(axis=2) < 30
        assert image.size == (2000, 1500) and is_wall.sum() > 2000


@pytest.mark.long
def test_one_sheet_with_no_cover_and_no_key_gets_three_previews(build):
    built = build({}, template="worksheet", solutions="none", output={"formats": "previews"})
    assert len(list((built.folder / "previews").glob("[0-9]*"))) == 3
    assert list(built.report["pdfs"]) == ["mazes.pdf"]


def test_both_papers_have_the_same_mazes_and_both_are_checked(build):
    page = {"size": "letter", "also": "a4"}
    built = build({"count": 2, "size": "fill", "corridor": "12mm"}, page=page, solutions="separate")
    sizes = {
        name: round(PdfReader(built.folder / name).pages[0].mediabox.width)
        for name in built.report["pdfs"]
    }
    assert sizes == {
        "mazes.pdf": 612,
        "mazes-solutions.pdf": 612,
        "mazes-a4.pdf": 595,
        "mazes-a4-solutions.pdf": 595,
    }
    assert_sound(built)
    report = built.report
    built.report = report["also"]
    assert_sound(built)
    assert min(puzzle["corridor_mm"] for puzzle in built.puzzles) >= 12
    (built.folder / "mazes-a4.pdf").write_bytes(built.pdf.read_bytes())
    assert built.findings and {finding.file[:8] for finding in built.findings} == {"mazes-a4"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"page": {"also": "a4"}, "printer": "kdp"}, "prints a book in one size"),
        ({"page": {"also": "letter"}}, "the size that the book has already"),
        ({"page": {"also": "a6"}}, "on a6: a maze of 12x12 does not fit"),
    ],
)
def test_a_second_paper_that_cannot_be_is_refused(refusal, settings, message):
    assert message in refusal({"count": 24, "size": 12, "corridor": "10mm"}, **settings).replace(
        "corridor: ", ""
    )
