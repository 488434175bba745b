"""Which shape a picture gives: line drawings, tight crops, cards and photographs."""

import shutil
import struct
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from mazeprint import MazeprintError
from mazeprint.shapes.images import open_image
from mazeprint.shapes.outline import outline_of_picture
from mazeprint.support.files import bundled

SIZE = 400, 300
FISH = [(75, 150), (150, 75), (260, 85), (300, 135), (360, 85), (360, 225), (300, 175), (140, 225)]
L = [(0, 0), (130, 0), (130, 200), (400, 200), (400, 300), (0, 300)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">{}</svg>'
Y, X = np.mgrid[:300, :400]


def solid(corners=FISH, ink="black", paper="white", mode="RGB"):
    image = Image.new(mode, SIZE, paper)
    ImageDraw.Draw(image).polygon(corners, ink)
    return image


def stroked(*lines, width=2, paper="white"):
    image = Image.new("RGB", SIZE, paper)
    for line in lines:
        ImageDraw.Draw(image).line(line, (40, 40, 70), width, joint="curve")
    return image


def on_a_card(radius, color="white"):
    image = Image.new("RGBA", SIZE)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 399, 299), radius, color)
    ImageDraw.Draw(image).polygon(FISH, "black")
    return image


def framed(margin):
    image = solid(ink="orange")
    ImageDraw.Draw(image).rectangle(
        (margin, margin, 399 - margin, 299 - margin), outline="black", width=2
    )
    return image


def envelope():
    image = solid([(40, 40), (360, 40), (360, 260), (40, 260)], "ivory", (0, 0, 0, 0), "RGBA")
    ImageDraw.Draw(image).polygon([(40, 40), (360, 40), (200, 160)], "red")
    return image


def chequered():
    squares = np.where((X // 10 + Y // 10) % 2, 204, 255).astype(np.uint8)
    ImageDraw.Draw(image := Image.fromarray(squares).convert("RGB")).polygon(FISH, "red")
    return image


def on_a_table():
    image = solid([(20, 15), (385, 25), (380, 285), (15, 275)], (235, 233, 228), (90, 60, 35))
    ImageDraw.Draw(image).line([*FISH, FISH[0]], "black", 2)
    return image


def photographed(image, light):
    grain = np.random.default_rng(0).normal(0, 4, (300, 400, 1))
    tones = np.array(image) * light[..., None] * (0.94, 0.92, 0.88) + grain
    return Image.fromarray(tones.clip(0, 255).astype(np.uint8))


def shadow(corners, blur):
    shade = solid(corners, 255, 0, "L").filter(ImageFilter.GaussianBlur(blur))
    return 1 - 0.45 * np.array(shade) / 255


def dashes():
    rim = shapely.LinearRing(FISH)
    points = [rim.interpolate(step).coords[0] for step in range(0, int(rim.length), 9)]
    return stroked(*(pair for n, pair in enumerate(pairwise(points)) if n % 4), width=3)


CLOSED = [*FISH, FISH[0]]
HARD = shadow([(200, 0), (400, 0), (400, 300), (120, 300)], 1)
SOFT = shadow([(30, 170), (170, 170), (170, 270), (30, 270)], 9)
PICTURES = {
    "a small gap": (stroked([*FISH, (82, 158)], width=1), FISH),
    "two gaps in a bold line": (
        stroked([*FISH[:5], (360, 145)], [(360, 165), *FISH[5:], (88, 165)], width=8),
        shapely.Polygon(FISH).buffer(4),
    ),
    "dashes": (dashes(), FISH),
    "a bold line": (stroked([*CLOSED, FISH[1]], width=22), shapely.Polygon(FISH).buffer(11)),
    "a tight L": (solid(L), L),
    "a tight H": (
        solid(
            H := [
                (0, 0),
                (120, 0),
                (120, 110),
                (280, 110),
                (280, 0),
                (400, 0),
                (400, 300),
                (280, 300),
                (280, 190),
                (120, 190),
                (120, 300),
                (0, 300),
            ]
        ),
        H,
    ),
    "a tight E": (
        solid(
            E := [
                (0, 0),
                (400, 0),
                (400, 60),
                (99, 60),
                (99, 120),
                (350, 120),
                (350, 180),
                (99, 180),
                (99, 240),
                (400, 240),
                (400, 300),
                (0, 300),
            ]
        ),
        E,
    ),
    "a tight red T": (
        solid(
            T := [
                (0, 0),
                (400, 0),
                (400, 90),
                (260, 90),
                (260, 300),
                (140, 300),
                (140, 90),
                (0, 90),
            ],
            "red",
        ),
        T,
    ),
    "clear corners": (on_a_card(30), FISH),
    "clear corners on yellow": (on_a_card(30, "yellow"), FISH),
    "a well-rounded card": (on_a_card(90), FISH),
    "a frame": (framed(0), FISH),
    "a frame with a margin": (framed(20), FISH),
    "an envelope": (envelope(), [(40, 40), (360, 40), (360, 260), (40, 260)]),
    "a chequered background": (chequered(), FISH),
    "a white bust on black": (
        solid(BUST := [(200, 50), (300, 300), (100, 300)], "white", "black"),
        BUST,
    ),
    "a soft edge": (
        solid(FISH, "navy", "lightblue").filter(ImageFilter.GaussianBlur(9)),
        shapely.Polygon(FISH).buffer(4),
    ),
    "paper on a table": (on_a_table(), FISH),
    "a hard shadow": (photographed(stroked(CLOSED), HARD), FISH),
    "a soft shadow": (photographed(stroked(CLOSED), SOFT), FISH),
    "a lamp at one side": (photographed(stroked(CLOSED), 1 - X / 750), FISH),
    "a cut-out in a shadow": (photographed(solid(), HARD), FISH),
    "a gradient": (photographed(solid(ink="red", paper="skyblue"), 1 - Y / 900), FISH),
}


@pytest.mark.parametrize("name", PICTURES)
def test_the_shape_is_what_a_person_would_see(here, name):
    image, expected = PICTURES[name]
    image.save("a.png")
    true = shapely.Polygon(expected)
    assert outline_of_picture(Path("a.png")).symmetric_difference(true).area < 0.1 * true.area


@pytest.mark.parametrize(("text", "holes"), [("O", 1), ("D", 1), ("60", 2), ("BOB", 5)])
@pytest.mark.parametrize("font", ["NotoSans-Regular", "NotoSans-Bold"])
def test_letters_keep_their_holes(here, text, holes, font):
    image = Image.new("L", (700, 400), 255)
    type_ = ImageFont.truetype(bundled("fonts", f"{font}.ttf"), 300)
    ImageDraw.Draw(image).text((20, 0), text, 0, type_)
    image.save("a.png")
    assert sum(len(part.interiors) for part in outline_of_picture(Path("a.png")).geoms) == holes


def scenery():
    patches = np.random.default_rng(1).integers(0, 255, (6, 8, 3), dtype=np.uint8)
    return Image.fromarray(patches).resize(SIZE, Image.Resampling.BICUBIC)


@pytest.mark.parametrize(
    ("image", "words"),
    [
        (stroked([*FISH[:5], (360, 120)], [(360, 190), *FISH[5:], FISH[0]]), "a gap at the right"),
        (scenery(), "no outline was found"),
        (stroked([(10, 10), (60, 290), (200, 10), (390, 290)], width=1), "limit is 90,000 cells"),
    ],
)
def test_a_picture_with_no_shape_is_refused_with_the_cause(refusal, here, image, words):
    image.save("a.png")
    assert words in refusal({"shape": "a.png"})


@pytest.mark.parametrize(
    "unused",
    [
        '<defs><pattern id="p" width="9" height="9">'
        '<image width="9" height="9" href="a.png"/></pattern></defs>',
        '<g display="none"><image width="99" height="99" href="a.png"/></g>',
        '<script href="a.png"/>',
    ],
)
def test_a_link_that_is_not_drawn_does_no_harm(here, unused):
    solid().save("a.png")
    Path("a.svg").write_text(SVG.format(f'{unused}<circle cx="150" cy="150" r="100"/>'))
    assert outline_of_picture(Path("a.svg")).area == pytest.approx(np.pi * 200**2, rel=0.02)


@pytest.mark.parametrize(
    "used",
    [
        '<use href="b.svg#x"/>',
        '<pattern id="p" width="1" height="1"><image width="9" height="9" href="b.svg"/></pattern>'
        '<rect width="99" height="99" fill="url(#p)"/>',
    ],
)
def test_a_link_that_is_drawn_is_refused(here, used):
    Path("a.svg").write_text(SVG.format(used))
    with pytest.raises(MazeprintError, match=r"b\.svg.*never read"):
        open_image(Path("a.svg"), 99)


@pytest.mark.long
def test_an_svg_that_asks_for_gigabytes_is_refused(here):
    blurs = '<feGaussianBlur stdDeviation="1" result="{}"/>'
    effect = f'<filter id="f">{"".join(map(blurs.format, range(400)))}</filter>'
    Path("a.svg").write_text(
        SVG.format(f'{effect}<rect width="400" height="300" filter="url(#f)"/>')
    )
    with pytest.MonkeyPatch.context() as patch, pytest.raises(MazeprintError, match="too much"):
        patch.setattr("mazeprint.shapes.images._SVG_SECONDS", 1)
        open_image(Path("a.svg"), 990)


def test_a_phones_photo_is_read(here):
    shutil.copy(Path(__file__).with_name("saved") / "flag.heic", "a.HEIC")
    assert outline_of_picture(Path("a.HEIC")).bounds == pytest.approx((20, 20, 281, 221), abs=2)


def test_deep_grey_keeps_its_tones_and_its_transparency(here):
    Image.fromarray(np.array([[0, 16448, 32896]], np.uint16)).save("a.png", transparency=0)
    assert np.array(open_image(Path("a.png"), 9))[0, :, 2:].tolist() == [
        [0, 0],
        [64, 255],
        [128, 255],
    ]


def grey_press():
    """A CMYK profile for a press on which any one ink is mid-grey."""
    ramp = bytes(range(256))
    corners = [((255, 128, 0, 0, 0)[sum(inks)], 128, 128) for inks in product((0, 1), repeat=4)]
    matrix = struct.pack(">9i", *(65536 * np.eye(3, dtype=int).ravel()))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + matrix + ramp * 4
    table += bytes(part for corner in corners for part in corner) + ramp * 3
    header = (
        struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    )
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_cmyk_is_shown_by_its_profile(here):
    cyan = Image.new("CMYK", (9, 9), (255, 0, 0, 0))
    for profile, color in (grey_press(), (119, 119, 119)), (b"damaged", (0, 255, 255)):
        cyan.save("a.jpg", icc_profile=profile)
        assert open_image(Path("a.jpg"), 9).getpixel((4, 4))[:3] == pytest.approx(color, abs=6)


@pytest.mark.parametrize("grid", ["square", "contour", "hex", "tiles"])
def test_the_middle_of_a_ring_is_its_hole(build, grid):
    built = build({"shape": "ring", "exits": "center", "grid": grid, "difficulty": "easy"})
    (puzzle,) = built.puzzles
    left, bottom, right, top = puzzle["puzzle"]["box"]
    middle = (left + right) / 2, (bottom + top) / 2
    assert puzzle["exits"][0]["inside"] == pytest.approx(middle, abs=0.04 * (right - left))
    assert built.findings == []
