"""Walkways and stairs in three dimensions."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np
import pytest
import shapely
from pypdf import PdfReader
from support import pixels_of
from support.locks import resigned
from support.overprint import BLACK, WHITE
from support.terraces import cut, join, on_the_answer, overprint

import mazeprint
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import Size
from mazeprint.kinds.terraces.draw.looks import LOOKS
from mazeprint.kinds.terraces.draw.paints import Paint
from mazeprint.kinds.terraces.draw.walls import walls_by_row
from mazeprint.kinds.terraces.make import TerracesMaker
from mazeprint.kinds.terraces.stored import PLOT_OUTLINE, Terraces
from mazeprint.kinds.terraces.walkways import Walkways
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import Box, to_xy

SMALL = {"terraces": "castle", "size": "16x16"}
RAMP = {"from": "beginner", "to": "expert"}
HEAVIEST_EDGE = 0.09  # Of a corridor.


def made(side, seed, **settings):
    maker = TerracesMaker(True)
    spec = MazeSpec(size=Size(side, side), seed=str(seed), maker=maker)
    return maker.make(replace(spec, **settings)).maze


def area(points):
    return shapely.Polygon(to_xy(points))


def pieces_of(walkways):
    """Each landing and each passage: its cells, how far back it is, and its area on the page."""
    for cell, (a, b) in enumerate(walkways.places):
        yield {cell}, a + b, area([walkways.corner(cell, n) for n in range(4)])
        for side in walkways.beyond[cell].keys() & {1, 2}:
            other = walkways.beyond[cell][side]
            edges = walkways.edge(cell, side) + walkways.edge(other, (side + 2) % 4)
            yield {cell, other}, a + b + 0.5, area(edges)


def assert_nothing_is_hidden_or_seems_joined(maze):
    walkways = Walkways.of(maze)
    cells, depths, pieces = zip(*pieces_of(walkways), strict=True)
    index, tops = shapely.STRtree(pieces), area(walkways.outline())
    assert tops.is_valid and tops.area == pytest.approx(sum(piece.area for piece in pieces))
    # Two pieces come near each other only where they meet at one landing.
    for first, second in index.query(pieces, "dwithin", 0.36).T:
        assert cells[first] & cells[second]
    # No wall covers a top that lies behind it, though the tops are painted last.
    start = maze.entrances[0]
    for row, walls in walls_by_row(walkways, start.cell if start.outward.imag else None).items():
        faces = shapely.buffer([area(wall.ring) for wall in walls], -0.01)
        assert all(depths[piece] < row + 1 for piece in index.query(faces, "intersects")[1])
    # A pencil of 0.7 of a corridor passes between the edges, to every landing.
    clear = tops.buffer(-(0.7 + HEAVIEST_EDGE) / 2)
    assert clear.geom_type == "Polygon"
    assert shapely.contains_xy(clear, maze.cells.real, maze.cells.imag).all()
    assert maze.silhouette.area().buffer(0.2).contains(tops)
    for plot in Terraces.of(maze).plots:
        upper = [p if p.imag < -0.42 else complex(p.real, -0.42) for p in PLOT_OUTLINE[1:-1]]
        assert not tops.intersects(area(complex(*plot.foot) + plot.height * np.array(upper)))


@pytest.mark.parametrize(
    ("side", "settings"),
    [
        (11, {}),
        (16, {"gates_at_sides": True}),
        (30, {}),
        (30, {"shape": Shape("name", "heart")}),
    ],
)
def test_no_walkway_is_hidden_and_no_two_look_joined(side, settings):
    maze = made(side, 1, **settings)
    assert_nothing_is_hidden_or_seems_joined(maze)
    assert Box(0, 0, side, side).holds(maze.box, 0.001)


@pytest.mark.long
def test_nothing_is_hidden_at_any_size_or_in_any_shape():
    rng = Random(1)
    for seed in range(16):
        name = rng.choice(["rectangle", "rectangle", "circle", "star", "heart", "cat"])
        side = rng.randint(11 if name == "rectangle" else 34, 48)
        maze = made(side, seed, shape=Shape("name", name), gates_at_sides=seed % 4 == 0)
        assert_nothing_is_hidden_or_seems_joined(maze)
        assert Box(0, 0, side, side).holds(maze.box, 0.001)


@pytest.mark.parametrize("name", LOOKS)
def test_a_looks_scenery_keeps_to_its_plot_and_its_tops_take_a_pencil(name):
    look, plot = LOOKS[name](), area([100 * p.conjugate() for p in PLOT_OUTLINE]).buffer(1)
    for figure in *look.towers, *look.gardens:
        points = np.array([point for part in figure for ring in part.rings for point in ring])
        assert points[~shapely.contains_xy(plot, points.real, points.imag)].tolist() == []
    assert min(look.palette[Paint.TOP]) > 0.95


@pytest.mark.parametrize("settings", [{}, {"template": "worksheet", "style": {"ink": "black"}}])
def test_the_check_catches_a_cut_and_a_false_join(build, here, settings):
    built = build(SMALL, front=[], solutions={"place": "appendix"}, **settings)
    assert built.findings == []
    for key, color in ("walkways", "0.77 0.77 0.77"), ("stairs", BLACK):
        spoiled = overprint(built, 0)
        cut(spoiled, on_the_answer(spoiled, key)[0][1], color)
        assert "unsolvable" in spoiled.findings(here)
    spoiled = overprint(built, 0)
    cut(spoiled, on_the_answer(spoiled, "walkways")[1][0])
    assert spoiled.findings(here) == {"sealed room"}
    spoiled = overprint(built, 0)
    join(spoiled, 0.15)
    assert "second way" in spoiled.findings(here)


def test_the_check_holds_the_key_to_the_one_way(build, here):
    built = build(SMALL, front=[], style={"ink": "black"})
    broken, astray, leaping = (overprint(built, 0) for _ in range(3))
    way, others = on_the_answer(broken, "walkways")
    broken.stroke(*way[1][1:3], WHITE, 0.8, on="solution")
    assert broken.findings(here) == {"broken key"}
    landings = {passage[end] for passage in way for end in (0, -1)}
    turning = next(passage for passage in others if landings.intersection(passage))
    astray.stroke(turning[0], turning[-1], BLACK, 0.4, on="solution")
    assert astray.findings(here) == {"broken key"}
    leaping.stroke(way[0][0], way[0][0] + 4j, BLACK, 0.4, on="solution")
    assert leaping.findings(here) == {"key crosses a wall"}


def test_a_childs_book_has_five_levels_of_real_mazes_in_turning_looks(build):
    section = {"terraces": list(LOOKS), "count": 5, "difficulty": RAMP}
    built = build(section, template="kids", front=[])
    assert tuple(puzzle["level"] for puzzle in built.puzzles) == tuple(LEVELS)
    assert [puzzle["terraces"]["look"] for puzzle in built.puzzles] == [*LOOKS, "castle"]
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        assert puzzle["corridor_mm"] >= 12 and puzzle["cells"] >= 40 and puzzle["floors"] == "met"
        assert any(plot["is_on_the_skyline"] for plot in maze["terraces"]["plots"])
    assert built.report["warnings"] == []


@pytest.mark.long
@pytest.mark.parametrize("page", ["letter", "6x9in"])
def test_a_book_of_terraces_alone_rises_through_all_five_levels(build, page):
    built = build({"terraces": list(LOOKS), "count": 5, "difficulty": RAMP}, page=page)
    assert tuple(puzzle["level"] for puzzle in built.puzzles) == tuple(LEVELS)
    assert all(a["score"] < b["score"] for a, b in pairwise(built.puzzles))
    assert all(0.7 * puzzle["corridor_mm"] >= 2.5 for puzzle in built.puzzles)
    assert built.report["warnings"] == [] and built.findings == []


@pytest.mark.long
def test_a_book_with_a_cover_meets_the_printers_rules(build):
    section = {"terraces": list(LOOKS), "count": 11, "difficulty": RAMP}
    solutions = {"per_page": 1, "show": ["dead-ends", "splits"]}
    settings = {"title": "Towers", "page": "6x9in", "front": ["title", "how-to"], "cover": True}
    assert build(section, printer="kdp", solutions=solutions, **settings).findings == []


@pytest.mark.long
def test_a_class_set_has_a_maze_for_each_pupil(build):
    section = {"terraces": "temple", "count": 2, "per_page": 2, "difficulty": "easy"}
    built = build(section, template="worksheet", names=["Ada", "Ben"])
    assert len({str(maze["passages"]) for maze in built.mazes}) == 4 and built.findings == []


@pytest.mark.long
def test_a_quiet_cover_shows_the_tops(build):
    sections = SMALL, {"size": 5, "count": 20}
    built = build(*sections, title="T", printer="kdp", cover={"layout": "elegant", "maze": 1})
    middle = pixels_of(built.folder / built.report["cover"]["file"], 1, 0.5)[200:280, -200:-110]
    assert 0.2 < (middle.max(axis=2) < 80).mean() < 0.7


def test_a_worksheet_in_black_has_no_grey(build):
    built = build(SMALL, template="worksheet", style={"ink": "black"})
    pixels = pixels_of(built.pdf, 1, 4)[..., 0]
    is_grey = (pixels > 20) & (pixels < 235)
    # The edges of lines are grey on a screen, but are nowhere four pixels deep.
    assert not np.lib.stride_tricks.sliding_window_view(is_grey, (4, 4)).all(axis=(2, 3)).any()


def test_a_lock_keeps_the_maze_when_the_look_changes_and_refuses_damage(here, cli):
    config, lock = here / "a.yaml", here / "a.lock.json"

    def built(look):
        section = f"{{terraces: {look}, difficulty: beginner}}"
        config.write_text(f"sections: {section}\noutput: {{formats: [pdf, json]}}")
        result = mazeprint.build(config, here / look)
        (maze,) = json.loads((result.folder / "mazes.json").read_bytes())["mazes"]
        return maze, result.report

    first, report = built("true")
    assert report["puzzles"][0]["terraces"]["look"] == "castle" and "castle" not in str(first)
    assert cli("lock", config)[0] == 0
    second, report = built("ice")
    assert second == first and report["warnings"] == []
    assert report["puzzles"][0]["terraces"]["look"] == "ice"
    good = lock.read_text()
    for change in (
        lambda maze: maze["terraces"]["landings"].pop(),
        lambda maze: maze["terraces"]["landings"][3].__setitem__(2, 9),
        lambda maze: maze["terraces"].update(gap=0),
        lambda maze: maze["terraces"].update(ground=[]),
        lambda maze: maze["passages"].pop(),
        lambda maze: maze["solution"].pop(2),
        lambda maze: maze.pop("terraces"),
    ):
        lock.write_text(resigned(lambda own, change=change: change(own["mazes"][0]))(good))
        code, _, errors = cli("build", config)
        assert code == 2 and "damaged" in errors and "Traceback" not in errors


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"terraces": "castel"}, "castle"),
        ({"grid": "hex"}, 'Remove "grid"'),
        ({"loops": 0.2}, 'Remove "loops"'),
        ({"exits": 2}, 'Remove "exits"'),
        ({"entrances": "left"}, 'Remove "entrances"'),
        ({"shape": {"art": "whale"}}, 'cannot fill "art"'),
        ({"shape": {"text": "HI"}}, "cannot fill words"),
        ({"size": 8}, "11x11"),
        ({"size": 90}, "3.6mm"),
        pytest.param({"shape": "star", "size": 11}, "too thin", marks=pytest.mark.long),
        ({"hazards": True}, "do not work together"),
    ],
)
def test_what_terraces_cannot_take_is_refused_by_name(refusal, keys, message):
    assert message in refusal({"terraces": True} | keys)


def test_false_is_off_and_the_flag_alone_is_on(build, cli, here):
    assert build({"terraces": False, "size": 6}).puzzles[0]["kind"] == "maze"
    assert cli("maze", "--terraces", "--size", "12", "-o", "maze.pdf")[0] == 0
    assert "stairs" in PdfReader(here / "maze.pdf").pages[0].extract_text()
