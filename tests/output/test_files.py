"""The output folder, and the files in it that are no pages."""

import json
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from resvg_py import svg_to_bytes
from support import cell_positions, contents, pixels_of
from support.single_page import build_page

import mazeprint


def test_the_names_of_all_the_files(build):
    output = {"formats": ["png", "svg", "txt", "json"], "dpi": 30, "booklet": True}
    sections = {"size": 5}, {"size": 9, "grid": "tiles"}
    built = build(*sections, output=output, cover=True, front="none", solutions="separate")
    assert set(contents(built.folder)) == {
        *(f"mazes{ending}.pdf" for ending in ("", "-solutions", "-cover", "-booklet")),
        *(f"png/{name}.png" for name in ("page-001", "page-002", "solutions-001", "cover-001")),
        *(f"svg/maze-00{n}{ending}.svg" for n in (1, 2) for ending in ("", "-solution")),
        *("txt/maze-002.txt", "txt/maze-002-solution.txt"),
        *("mazes.json", "report.json", ".mazeprint-files"),
    }
    assert json.loads((built.folder / "report.json").read_bytes()) == built.report


def test_an_svg_is_the_printed_maze_at_its_printed_size(build, here):
    Image.new("RGB", (9, 9), "red").save(here / "red.png")
    section = {"size": 6, "exits": 2, "pictures": {"start": "red.png"}}
    built = build(section, output={"formats": "svg"}, front="none", style={"color": "#0000ff"})
    text = (built.folder / "svg/maze-001.svg").read_text()
    root = ElementTree.fromstring(text)
    width = float(root.get("viewBox").split()[2])
    assert float(root.get("width").removesuffix("mm")) == pytest.approx(width / 72 * 25.4, abs=0.01)
    png = svg_to_bytes(text, dpi=144, background="white", skip_system_fonts=True)
    drawn = np.array(Image.open(BytesIO(png)).convert("RGB"), dtype=int)
    printed = pixels_of(built.pdf, 1, zoom=2).astype(int)

    def walls(pixels):
        rows, columns = np.nonzero(np.abs(pixels - (0, 0, 255)).max(axis=2) < 128)
        return np.array([len(rows), np.ptp(rows), np.ptp(columns), np.std(rows), np.std(columns)])

    assert walls(drawn) == pytest.approx(walls(printed), rel=0.03)
    assert (drawn == (255, 0, 0)).all(axis=2).any()


def test_the_report_says_what_was_printed(build):
    sections = {"title": "One", "shape": "oval", "grid": "hex", "size": 9}, {"size": "6x4"}
    style = {"solution_color": "#000080"}
    built = build(*sections, page="6x9in", seed="s", names=["Ava"], style=style, cover=True)
    report, (first, second) = built.report, built.puzzles
    assert [report[key] for key in ("format", "scale", "seed", "pages")] == [1, 1, "s", 4]
    assert (report["page_size"], report["cover"]["size"]) == ([432, 648], [864, 648])
    assert report["printer"] == {"name": "home", "paper": "white", "rules": None}
    keys = "number", "section", "name", "shape", "grid", "question", "trail", "scored_on"
    assert [first[key] for key in keys] == [
        1,
        "One",
        "Ava",
        "oval",
        "hex",
        None,
        None,
        "only route",
    ]
    assert first["target"] == pytest.approx(first["score"], abs=3)
    assert first["solution"]["line_color"] == [0, 0, 128]
    left, bottom, right, top = second["puzzle"]["box"]
    corridor = second["corridor_mm"] / 25.4 * 72
    assert (right - left, top - bottom) == pytest.approx((6 * corridor, 4 * corridor), abs=0.1)
    start = cell_positions(second, built.mazes[1])[built.mazes[1]["entrances"][0]]
    assert second["entrances"][0]["inside"] == pytest.approx(start, abs=0.02)


def test_a_printers_cover_has_its_bleed_outside_the_trim_box():
    config = {"printer": "kdp", "page": "6x9in", "sections": [{"count": 18, "size": 4}]}
    (page,) = PdfReader(BytesIO(build_page(config, 1, "cover").pdf)).pages
    width, height = page.mediabox.upper_right
    assert list(page.trimbox) == pytest.approx([9, 9, width - 9, height - 9], abs=0.01)


def test_progress_counts_each_stage_to_its_total(here):
    calls = []
    config = {"sections": [{"count": 2, "size": 5}], "output": {"dpi": 30}, "solutions": "none"}
    result = mazeprint.build(config, progress=lambda *call: calls.append(call))
    assert calls == [
        *(("Making mazes", done, 2) for done in range(3)),
        *(("Rendering pages", done, 3) for done in range(4)),
    ]
    assert result.pdf.as_posix() == "output/mazes/mazes.pdf"
