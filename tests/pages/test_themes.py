"""Themes, bleed and fonts, as they come out on the page."""

import shutil
from contextlib import closing
from random import Random

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader
from shapely import box
from support.overlap import overlaps, touches_the_maze, unreadable_text

import mazeprint
from mazeprint.check.survey import _edges_if_enough, layers_of, survey
from mazeprint.drawing.fills import eyes_among
from mazeprint.pages.theme.forms import SPECKS, disc
from mazeprint.pages.theme.frames import BORDERS, EDGES, Strip
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.support.files import bundled

SMALL = {"shape": "rectangle", "size": 6}
OWN_THEME = """
palette: {main: "#204080"}
frame: {top: waves, bottom: hills}
scenery: {sky: [stars]}
stories:
  - {shape: rectangle, start: rocket, caption: Reach for the stars!}
"""
PRINTER = """
name: Test Press
commercial: true
papers: [{name: white, pages: 1-100}, {name: color, pages: 1-100, color: true}]
margin: 0.25in
margin_with_bleed: 0.375in
bleed: 0.125in
"""


@pytest.fixture(autouse=True)
def own_files(here):
    (here / "mine.yaml").write_text(OWN_THEME)
    (here / "press.yaml").write_text(PRINTER)


def pixels(built, page):
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        return np.array(pdf[page - 1].render(1, rev_byteorder=True).to_numpy()[..., :3], dtype=int)


def has_color(image):
    return np.ptp(image, axis=2).max() > 20


def fonts_of(built, page):
    fonts = PdfReader(built.pdf).pages[page - 1]["/Resources"]["/Font"].values()
    return {font.get_object()["/BaseFont"].split("+")[1] for font in fonts}


def test_a_theme_dresses_every_page_and_nothing_overlaps(build):
    built = build(
        {**SMALL, "title": "Shallows"},
        {**SMALL, "count": 2, "per_page": 2},
        title="Sea",
        template="kids",
        theme="ocean",
        style={"corridor": "5mm"},
    )
    assert built.findings == []
    assert "This book belongs to" in built.text(3)
    assert built.puzzles[0]["caption"] and built.puzzles[0]["caption"] in built.text(6)
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        assert [overlaps(page) for page in pdf] == [0] * 8
        assert [touches_the_maze(pdf[p["puzzle"]["page"] - 1], p) for p in built.puzzles] == [
            False
        ] * 3
        assert [unreadable_text(pdf[n]) for n in (1, 2, 3, 5, 6, 7)] == [[]] * 6
    assert all(tuple(pixels(built, n)[26, 100]) == (20, 121, 184) for n in range(1, 9))


def test_the_measure_of_overlap_sees_a_maze_on_the_band(build, monkeypatch):
    monkeypatch.setitem(EDGES, "waves", EDGES["waves"]._replace(depth=-90))
    built = build(SMALL, theme="mine.yaml", front=[])
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        assert overlaps(pdf[0]) and unreadable_text(pdf[0])


def test_the_measure_of_overlap_sees_a_picture_on_a_wall(build, monkeypatch):
    monkeypatch.setattr("mazeprint.pages.puzzle.marker._PAST_ARROW", -14)
    nothing_near = "mazeprint.pages.puzzle.marker._near_mask"
    monkeypatch.setattr(nothing_near, lambda _, shapes, __: np.zeros(len(shapes), dtype=bool))
    built = build({**SMALL, "size": 20}, theme="mine.yaml", front=[])
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        assert touches_the_maze(pdf[0], built.puzzles[0])


def test_a_section_has_its_own_theme_and_ink(build):
    built = build(
        SMALL,
        {**SMALL, "theme": "none"},
        {**SMALL, "style": {"ink": "black", "heading_font": "lora"}},
        theme="mine.yaml",
        front=[],
    )
    assert [has_color(pixels(built, n)) for n in (1, 2, 3)] == [True, False, False]
    assert ["stars" in built.text(n) for n in (1, 2, 3)] == [True, False, True]
    assert "Lora-SemiBold" in fonts_of(built, 3)
    assert built.findings == []


def test_a_themed_worksheet_has_no_grey_and_little_ink(build):
    plain, themed = (
        pixels(build(SMALL, template="worksheet", theme=theme), 1) for theme in ("none", "space")
    )
    is_grey = (themed[..., 0] > 30) & (themed[..., 0] < 245)
    patches = is_grey[:-4, :-4] & is_grey[4:, 4:] & (themed[:-4, :-4, 0] == themed[2:-2, 2:-2, 0])
    assert patches.mean() < 0.001 and not has_color(themed)
    assert 0 < (plain.mean() - themed.mean()) / 255 < 0.03


@pytest.mark.parametrize(("more", "widths"), [("", (9, 0)), ("bleeds_at_spine: true", (9, 9))])
def test_a_bleed_is_the_printers_own(build, here, more, widths):
    (here / "press.yaml").write_text(PRINTER + more)
    printer = {"name": "press.yaml", "paper": "color"}
    settings = {"theme": "mine.yaml", "front": [], "printer": printer, "cover": False}
    bled, framed = (
        build({**SMALL, "count": 2}, page={"bleed": b}, **settings) for b in (True, False)
    )
    outer, inner = widths
    right, left = PdfReader(bled.pdf).pages[:2]
    assert list(right.mediabox) == [0, 0, 612 + outer + inner, 810]
    assert list(right.trimbox) == [inner, 9, 612 + inner, 801]
    assert list(left.trimbox) == [outer, 9, 612 + outer, 801]
    assert (pixels(bled, 1)[0] < 200).all() and (pixels(framed, 1)[:18] == 255).all()


def test_a_bleed_leaves_a_themes_mazes_their_room():
    def room(**settings):
        config = {"theme": "mine.yaml", "sections": [{}], **settings}
        return prepare_orders(mazeprint.load(config)).order_list.orders[0].spec.space

    bled, framed = (room(printer="kdp", page={"bleed": bleed}) for bleed in (True, False))
    assert bled == framed != room(printer="kdp", theme="none")


def test_scenery_leaves_out_what_stands_at_a_gate(build):
    built = build(
        {**SMALL, "pictures": {"start": "glowing-star"}}, SMALL, theme="mine.yaml", front=[]
    )
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        assert [bool(layers_of(pdf[n]).scenery) for n in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("setting", "value", "finding"),
    [
        ("background._PAST_THE_SHEET", -6, "stops short"),
        ("background._OFF_CONTENT", -200, "touches a maze"),
        ("zones.OVERHANG", -20, "margin"),
    ],
)
def test_the_check_finds_what_a_theme_gets_wrong(refusal, monkeypatch, setting, value, finding):
    monkeypatch.setattr(f"mazeprint.pages.theme.{setting}", value)
    page = {"bleed": True, "margin": "0in"}
    printer = {"name": "press.yaml", "paper": "color"}
    assert finding in refusal(SMALL, theme="mine.yaml", page=page, printer=printer, cover=False)


@pytest.mark.parametrize("ink", ["color", "black"])
@pytest.mark.parametrize("past_the_sheet", [3, -6])
def test_a_page_measures_the_same_by_its_edges_as_whole(
    build, here, monkeypatch, ink, past_the_sheet
):
    monkeypatch.setattr("mazeprint.pages.theme.background._PAST_THE_SHEET", past_the_sheet)
    (here / "own.yaml").write_text(
        "name: Own\ncommercial: false\nbleed: 0.125in\npapers: [{name: white, color: true}]"
    )
    settings = {"page": {"bleed": True}, "style": {"ink": ink}, "printer": "own.yaml"}
    built = build(SMALL, front=[], theme="ocean", **settings)
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        by_edges = list(map(survey, pdf))
        if ink == "color" and past_the_sheet > 0:
            assert _edges_if_enough(pdf[0], 1) is not None
        monkeypatch.setattr("mazeprint.check.survey._edges_if_enough", lambda *_: None)
        assert list(map(survey, pdf)) == by_edges


def test_a_gutter_moves_the_mazes_away_from_the_binding(build):
    built = build({**SMALL, "count": 2}, front=[], page={"gutter": "1in"})
    middles = [(p["puzzle"]["box"][0] + p["puzzle"]["box"][2]) / 2 for p in built.puzzles]
    assert middles == pytest.approx([306 + 36, 306 - 36], abs=0.1)


def test_fonts_are_named_or_the_users_own(build, here):
    shutil.copy(bundled("fonts", "Lora-Regular.ttf"), here / "own.ttf")
    built = build(SMALL, front=[], style={"heading_font": "Fredoka", "body_font": "own.ttf"})
    assert {name.split("-")[0] for name in fonts_of(built, 1)} >= {"Fredoka", "Lora"}
    assert "Maze 1" in built.text(1)


def test_a_caption_too_long_for_the_band_stands_under_it(build):
    caption = "Take the long way round, " * 8 + "and home."
    built = build({**SMALL, "caption": caption}, theme="mine.yaml", front=[], page="6x9in")
    assert caption in built.text(1) and "Maze 1" in built.text(1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"theme": "oceon"}, "ocean"),
        ({"page": {"gutter": "8in"}}, "gutter: with the margins"),
        ({"style": {"body_font": "mine.yaml"}}, "cannot be embedded"),
        ({"page": {"bleed": True}, "printer": "old.yaml"}, "does not say how far"),
        ({"theme": "dim.yaml"}, "dim.yaml:1"),
        ({"theme": "tiled.yaml"}, "cannot be on tiles"),
    ],
)
def test_a_bad_setting_is_named(refusal, here, settings, message):
    (here / "old.yaml").write_text(PRINTER.replace("\nbleed: 0.125in", ""))
    (here / "tiled.yaml").write_text("stories: [{shape: heart, grid: tiles}]")
    (here / "dim.yaml").write_text("palette: {paper: navy}")
    assert message in refusal(SMALL, **settings)


def test_a_theme_with_no_captions_in_the_language_says_so(build, here):
    (here / "mine.yaml").write_text("stories: [{shape: rectangle, caption: {en: Go!}}]")
    built = build(SMALL, theme="mine.yaml", language="de", front=[])
    assert "lacks captions" in built.report["warnings"][0]


def test_every_edge_border_and_speck_keeps_to_its_room():
    for edge in EDGES.values():
        reach = max(layer.area.bounds[3] for layer in edge.draw(Strip(600, Random(1))))
        assert edge.depth - 5 < reach < edge.depth + 1
    for border in BORDERS.values():
        inside = box(0, 0, 500, 700).buffer(-border.depth - 3)
        for layer in border.draw(500, 700):
            assert box(0, 0, 500, 700).buffer(0.01).contains(layer.area)
            assert not inside.intersects(layer.area)
    assert all(disc(0, 1.05).contains(speck.draw()) for speck in SPECKS.values())


@pytest.mark.parametrize(
    "centres, eyes",
    [
        ([2 + 2j], 1),
        ([2 + 2j, 6 + 2j, 3.5 + 4j, 4.5 + 4j], 2),
        ([2 + 2j, 4 + 2j, 6 + 2j, 3 + 4j, 5 + 4j], 0),
        ([1 + 1j, 3 + 2j, 5 + 3j, 7 + 4j], 0),
    ],
    ids=["profile", "nostrils", "seeds", "portholes"],
)
def test_eyes_glint_but_seeds_and_spots_do_not(centres, eyes):
    assert [centre for centre, _ in eyes_among([(at, 0.5) for at in centres])] == centres[:eyes]
