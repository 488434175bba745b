import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from support import pixels_of


def test_each_png_is_its_page_of_the_pdf_in_colour_where_that_has_any(build):
    built = build(
        {"size": 6},
        cover=True,
        solutions="separate",
        style={"solution_color": "#0000ff"},
        output={"formats": "png", "dpi": 72},
    )
    for name, pdf, page, mode in (
        ("page-001", "mazes.pdf", 1, "RGB"),
        ("page-002", "mazes.pdf", 2, "L"),
        ("solutions-001", "mazes-solutions.pdf", 1, "RGB"),
        ("cover-001", "mazes-cover.pdf", 1, "RGB"),
    ):
        with Image.open(built.folder / "png" / f"{name}.png") as png:
            assert png.mode == mode
            assert png.info["dpi"] == pytest.approx((72, 72), abs=0.1)
            pixels = np.array(png.convert("RGB"), dtype=int)
        assert np.abs(pixels - pixels_of(built.folder / pdf, page, 1)).mean() < 0.5
        assert (pixels == (0, 0, 255)).all(axis=2).any() == name.startswith("solutions")


def test_the_chart_plots_each_score_and_target(build):
    wanted = [30, 10, 50, 20, 40]
    built = build(*({"difficulty": score} for score in wanted), solutions="none")
    with Image.open(built.folder / "difficulty.png") as chart:
        pixels = np.array(chart.convert("RGB"), dtype=int)
    plot = pixels[88:592, 88:1060]  # From a score of 100 down to 0.
    scores = [puzzle["score"] for puzzle in built.puzzles]
    for colour, values in ((26, 89, 166), scores), ((204, 51, 38), wanted):
        marks = np.abs(plot - colour).max(axis=2) < 12
        columns = np.array_split(marks, len(wanted), axis=1)
        heights = [ndimage.center_of_mass(column)[0] + 0.5 for column in columns]
        assert [100 * (1 - y / len(plot)) for y in heights] == pytest.approx(values, abs=0.4)


def test_four_mazes_get_no_chart(build):
    assert not (build({"size": 5, "count": 4}).folder / "difficulty.png").exists()
