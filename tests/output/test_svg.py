"""Each thing that can stand on a page looks the same in an SVG as in a PDF."""

from io import BytesIO

import numpy as np
import shapely
from PIL import Image
from resvg_py import svg_to_bytes
from scipy import ndimage
from support import pixels_of

from mazeprint.drawing.items import Disc, Drawing, DrawnPage, Frame, Picture, PrintFile, TextLine
from mazeprint.output.pdf import write_pdf
from mazeprint.output.svg import svg_text
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import typeface

WIDTH, HEIGHT, ZOOM = 144, 72, 4
RED, BLUE, BLACK = (1, 0.2, 0), (0, 0.4, 1), (0, 0, 0)
ZIGZAG = Lines.of([[0, 4, 4 + 4j, 9 + 4j], [6, 9 + 1j]])
RING = Lines.of_area(shapely.box(0, 0, 9, 4).difference(shapely.box(2, 1, 5, 3)))
FRAME = Frame(20 + 12j, 11)


def items(here):
    image = Image.new("RGB", (200, 100), "red")
    image.paste("blue", (0, 0, 60, 40))
    image.save(here / "flag.png")
    return {
        "three fonts": TextLine(4 + 40j, "Go λλγ now", typeface(bold=True), 22, BLUE),
        "disc": Disc(50 + 30j, 20, RED, BLUE, 5),
        "empty disc": Disc(50 + 30j, 20, None, BLACK, 3),
        "rounded": Drawing(ZIGZAG, FRAME, RED, 6, rounding=1.5),
        "sharp": Drawing(ZIGZAG, FRAME, BLACK, 10, sharp=True),
        "hole": Drawing(RING, FRAME, BLUE, 3, fill=RED),
        "picture": Picture(Box(20, 10, 100, 70), here / "flag.png"),
    }


def test_svg_and_pdf_agree(here):
    for name, item in items(here).items():
        write_pdf(PrintFile("main", WIDTH, HEIGHT, [DrawnPage([item])]), here / "a.pdf")
        printed = pixels_of(here / "a.pdf", 1, ZOOM).astype(float)
        svg = svg_text([item], Box(0, 0, WIDTH, HEIGHT))
        png = svg_to_bytes(svg, dpi=72 * ZOOM, background="white", skip_system_fonts=True)
        drawn = np.array(Image.open(BytesIO(png)).convert("RGB"))[: HEIGHT * ZOOM, : WIDTH * ZOOM]
        assert (printed < 128).mean() > 0.005, name
        assert np.abs(ndimage.uniform_filter(printed - drawn, (7, 7, 1))).max() < 90, name


def test_a_rounded_corner_is_a_quarter_circle():
    svg = svg_text([Drawing(Lines.of([[0, 2, 2 + 2j]]), stroke=BLACK, rounding=1)], Box(0, 0, 9, 9))
    assert 'd="M0 0L100 0C155 0 200 45 200 100L200 200"' in svg
