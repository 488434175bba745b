"""Illustrated mazes on the page: the inks, the other features, the lock and the notice."""

import json
from colorsys import rgb_to_hsv

import numpy as np
import pypdfium2
import pytest
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageDraw
from support.clip_art import creature, photograph
from support.single_page import build_page

import mazeprint
from mazeprint.config.values import luminance
from mazeprint.drawing.colors import field_tint
from mazeprint.drawing.fills import dots_in
from mazeprint.lock.order_list import order_list_for
from mazeprint.pipeline.advice import advising
from mazeprint.support.errors import Refusal, Remedy

OWL = {"shape": {"art": "owl"}, "size": 17}


def pixels_of(pdf, page=1):
    with pypdfium2.PdfDocument(pdf) as opened:
        kinds = {item.type for item in opened[page - 1].get_objects()}
        assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in kinds
        return np.array(opened[page - 1].render(1).to_pil().convert("RGB"), dtype=int)


def colored_share(config):
    pixels = pixels_of(build_page({"front": [], **config}, 1).pdf)
    return (np.ptp(pixels, axis=2) > 20).mean()


@pytest.mark.parametrize(
    "settings, is_colored",
    [
        ({}, True),
        ({"style": {"ink": "Black"}}, False),
        ({"template": "worksheet"}, False),
        ({"template": "worksheet", "style": {"ink": "colour"}}, True),
    ],
)
def test_the_ink_decides_between_tints_and_line_art(settings, is_colored):
    section = OWL | {"pictures": {"start": "🐭", "finish": "santa"}}
    share = colored_share({"sections": [section], **settings})
    assert share > 0.2 if is_colored else share == 0


@pytest.mark.parametrize("height, is_filled", [(90, True), (50, False)])
def test_line_art_fills_a_large_dark_pupil_but_not_a_patch(here, height, is_filled):
    image = Image.new("RGBA", (400, 400))
    pen = ImageDraw.Draw(image)
    pen.rectangle((10, 10, 390, 390), "orange")
    pen.ellipse((155, 200 - height / 2, 245, 200 + height / 2), "#533566")
    image.save(here / "eye.png")
    section = {"shape": {"art": str(here / "eye.png")}, "size": 14}
    page = build_page({"front": [], "style": {"ink": "black"}, "sections": [section]}, 1)
    is_dark = pixels_of(page.pdf).max(axis=2) < 99
    assert sliding_window_view(is_dark, (20, 20)).all(axis=(2, 3)).any() == is_filled


@pytest.mark.parametrize("turn", [0, 30, 45, 90])
@pytest.mark.parametrize("apart", [0.8, 1, 1.1, 1.2, 1.4, 1.7])
@pytest.mark.parametrize("half_width", [0.03, 0.07])
def test_each_arm_of_a_thin_lane_is_dotted_from_end_to_end(turn, apart, half_width):
    middle = shapely.LineString([(0, 0), (6, 0), (6, apart), (0, apart)])
    middle = shapely.affinity.rotate(middle, turn)
    lane = middle.buffer(half_width)
    dots = shapely.MultiPoint([(dot.real, dot.imag) for dot in dots_in(lane)])
    assert lane.contains(dots) and dots.buffer(1).contains(middle)


@pytest.mark.parametrize("color", [(0.43, 0.27, 0.2), (0.1, 0.1, 0.1), (1, 0, 0), (0, 0, 0.6)])
def test_a_field_is_light_and_keeps_its_hue(color):
    hue, saturation, _ = rgb_to_hsv(*field_tint(color))
    assert luminance(field_tint(color)) > 0.75 and saturation > 0.08
    assert len(set(color)) == 1 or abs(hue - rgb_to_hsv(*color)[0]) < 0.03


def test_art_works_with_gates_quizzes_trails_loops_and_a_printers_inks(build, here):
    printer = {"name": "p", "papers": [{"name": "white", "color": True}], "total_ink": "240%"}
    (here / "p.yaml").write_text(json.dumps(printer | {"line": "0.75pt"}))
    pig = {"shape": {"art": "pig-face"}, "size": 15}
    built = build(
        pig | {"entrances": 2, "exits": "center", "grid": "hex"},
        pig | {"quiz": {"times": 3}},
        pig | {"trail": "OINK", "difficulty": 25},
        pig | {"loops": 0.2},
        printer="p.yaml",
        front=["title", "copyright", "how-to"],
        output={"formats": ["svg"]},
    )
    assert built.findings == [] and all(puzzle["art"] for puzzle in built.puzzles)
    assert [puzzle["grid"] for puzzle in built.puzzles] == ["hex", "square", "square", "square"]
    assert abs(built.puzzles[2]["score"] - 25) <= 1
    assert "Copyright (c) Microsoft Corporation. Permission is hereby" in built.text(2)
    svg = (built.folder / "svg/maze-001.svg").read_text()
    assert "<image" not in svg and svg.count('fill="#') > 5


def test_the_shadows_of_a_busy_picture_are_tints_that_pass_the_check(build, here):
    image = Image.new("RGBA", (400, 400), "white")
    ImageDraw.Draw(image).rectangle((10, 10, 390, 390), (230, 130, 40))
    for x in range(30, 370, 30):
        ImageDraw.Draw(image).rectangle((x, 40, x + 12, 360), (190, 100, 30))
    image.save(here / "a.png")
    built = build("front: []\nsections: [{shape: {art: a.png}, size: 20}]")
    stripes = [p for p in built.mazes[0]["art"]["patches"] if p["color"][0] < 0.8]
    assert len(stripes) == 12 and all(patch["field"] for patch in stripes)
    assert built.findings == []


def test_a_locked_maze_keeps_its_picture_in_either_ink(cli, build, here):
    creature().save("mine.png")
    config = "front: none\nsections: [{shape: {art: mine.png}, size: 12, difficulty: easy%s}]"
    free = build(config % "")
    assert cli("lock", "book.yaml")[0] == 0
    locked = build("seed: random\n" + config % "")
    assert locked.mazes == free.mazes and (pixels_of(locked.pdf) == pixels_of(free.pdf)).all()
    black = build("style: {ink: black}\n" + config % "")
    assert black.mazes == free.mazes and black.findings == [] == black.report["warnings"]
    (here / "book.yaml").write_text(config % ", grid: square")
    assert not order_list_for(mazeprint.load("book.yaml")).kept


@pytest.mark.parametrize(
    "section, settings, message",
    [
        ({"art": "owl"}, {}, "write shape: {art: owl}"),
        (OWL | {"grid": "tiles"}, {}, '"art" needs walls'),
        (OWL, {"style": {"color": "#aaaaaa"}}, 'too pale for a line through "art"'),
        ({"count": 24}, {"printer": "kdp", "style": {"ink": "color"}}, "paper: premium-color"),
        ({"shape": {"art": "dragon"}}, {"template": "kids"}, "mazeprint list art kids"),
    ],
)
def test_what_art_cannot_do_is_refused_by_name(section, settings, message):
    with pytest.raises(mazeprint.MazeprintError) as caught:
        build_page({"sections": [section], **settings}, 1)
    assert message in str(caught.value)


@pytest.mark.parametrize("section, is_art", [(OWL, True), ({}, False)])
def test_art_that_no_setting_mends_is_told_to_use_another_picture(section, is_art):
    book = mazeprint.load({"sections": [section]})
    with pytest.raises(mazeprint.MazeprintError) as caught, advising(book):
        raise book.error_for(Refusal("size", "every maze was too easy.", Remedy.PLAINER_MAZE), 0)
    assert ("larger plain areas" in str(caught.value)) == is_art


def twigs():
    image = Image.new("RGBA", (300, 300))
    for x in range(20, 300, 40):
        ImageDraw.Draw(image).line((x, 10, 150, 290), "green", 4)
    return image


def stick():
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).line((20, 280, 280, 20), "brown", 18)
    return image


def twins():
    image = Image.new("RGBA", (800, 400))
    for x in 0, 400:
        image.paste(creature(), (x, 0))
    return image


def open_outline():
    image = Image.new("RGBA", (300, 300), "white")
    ImageDraw.Draw(image).arc((20, 20, 280, 280), 0, 340, "black", 5)
    return image


@pytest.mark.parametrize(
    "image, message",
    [
        (photograph, "looks like a photograph"),
        (twigs, "too thin"),
        (stick, "too thin"),
        (twins, "Crop it to its boldest part"),
        (open_outline, "close every gap in its outline"),
    ],
)
def test_a_picture_that_holds_no_maze_is_named_with_what_to_use(cli, here, image, message):
    image().save("a.png")
    code, _, err = cli("maze", "--art", "a.png", "-o", "a.pdf")
    assert code == 2 and "a.png: " in err and message in err and "mazeprint list art" in err
    assert not (here / "a.pdf").exists()


@pytest.mark.parametrize(
    "section, front",
    [
        ({"shape": {"art": "owl"}}, ("title", "copyright")),
        ({"shape": "hedgehog"}, ("title", "copyright")),
        ({"pictures": {"start": "mouse"}}, ("title", "copyright")),
        ({"shape": "cat"}, ("title",)),
    ],
)
def test_a_book_for_sale_gets_a_copyright_page_for_the_librarys_notice(section, front):
    assert mazeprint.load({"printer": "kdp", "sections": [section]}).config.front == front


def test_a_book_for_sale_with_no_copyright_page_is_warned():
    section = {"size": 5, "count": 24, "pictures": {"start": "mouse"}}
    page = build_page({"printer": "kdp", "front": [], "sections": [section]}, 1)
    assert any("licence asks for a notice" in str(warning) for warning in page.warnings)


@pytest.mark.parametrize("size, fits", [("4x6in", False), ("letter", True)])
def test_a_licence_that_does_not_fit_its_page_is_warned_of(size, fits):
    config = {"template": "large-print", "page": {"size": size}, "front": ["copyright"]}
    config["copyright"] = "All rights reserved. No part of this book may be copied. " * 3
    config["sections"] = [{"size": 4, "corridor": "4mm", "pictures": {"start": "mouse"}}]
    page = build_page(config, 1)
    with pypdfium2.PdfDocument(page.pdf) as pdf:
        assert ("Permission is hereby" in pdf[0].get_textpage().get_text_range()) == fits
    assert any("no room for the pictures' licence" in str(w) for w in page.warnings) != fits


def test_the_command_line_searches_the_art(cli):
    assert "Remove --shape" in cli("maze", "--art", "owl", "--shape", "cat", "-o", "a.pdf")[2]
    sea, for_kids = (cli("list", "art", *w)[1].split() for w in (["Sea"], ["sea", "kids"]))
    assert "whale" in for_kids and set(for_kids) < set(sea) and "owl" not in sea
    assert cli("list", "art", "ant")[1] == "ant\n"
    assert cli("list", "art", "ladybirds")[1] == "ladybug\n"
    code, out, err = cli("list", "art", "dolfin")
    assert (code, out) == (2, "") and 'Did you mean "dolphin"?' in err
    assert {"pumpkin", "ghost", "bat"} <= set(cli("list", "art", "Halloween")[1].split())
    assert cli("list", "art", "ocean")[1].split() == sea
    assert 'stand under "pictures"' in cli("list", "art", "kids", "giraffe")[2]
    assert "pictures" not in cli("list", "templates", "giraffe")[2]
    assert "Use .pdf" in cli("maze", "--art", "owl", "-o", "a.txt")[2]
