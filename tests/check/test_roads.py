"""Mazes drawn as paths: what is printed, what is refused, and what the check catches."""

import json
from contextlib import closing

import numpy as np
import pypdfium2
import pytest
from support.overprint import Overprint, findings

import mazeprint

SIDE = 7
SQUARE = {"size": SIDE}
MIXED = [
    {"size": 8, "shape": "heart", "grid": "hex", "trail": "cat"},
    {"size": 8, "shape": "circle", "grid": "contour", "exits": "center"},
    {"size": 8, "grid": "triangle", "entrances": 2},
    {"size": 12, "shape": {"art": "whale"}, "grid": "organic"},
    {"size": 11, "grid": "tiles"},
]


def build(folder, sections, ways="paths", **settings):
    config = {"front": [], "style": {"ways": ways}, "output": {"formats": ["json"]}, **settings}
    return mazeprint.build({**config, "sections": sections}, folder, jobs=1)


def stored(built):
    return json.loads((built.folder / "mazes.json").read_bytes())["mazes"]


def color_at(built, point):
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        image = pdf[0].render().to_pil().convert("RGB")
    return image.getpixel((point[0], image.height - point[1]))


@pytest.fixture(scope="module")
def square(tmp_path_factory):
    return build(tmp_path_factory.mktemp("square"), [SQUARE])


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    return build(tmp_path_factory.mktemp("mixed"), MIXED)


def test_every_walled_grid_gets_wide_roads_that_are_proved(mixed):
    puzzles = mixed.report["puzzles"]
    assert [puzzle["ways"] for puzzle in puzzles] == ["paths"] * 4 + ["walls"]
    assert [findings(mixed.pdf, puzzle) for puzzle in puzzles] == [set()] * 5
    assert all(p["roads"]["width_mm"] > 0.6 * p["corridor_mm"] for p in puzzles[:4])


def test_a_center_gate_has_a_plaza(mixed):
    puzzle = mixed.report["puzzles"][1]
    assert puzzle["exits"][0]["mark_radius"] > puzzle["roads"]["width_mm"] * 72 / 25.4 * 0.8


def test_walls_and_paths_are_the_same_maze(square, tmp_path):
    walled = build(tmp_path, [SQUARE], ways="walls")
    assert stored(walled) == stored(square)
    before_paths = dict(walled.report["puzzles"][0])
    assert (before_paths.pop("ways"), before_paths.pop("roads")) == ("walls", None)
    assert findings(walled.pdf, before_paths) == set()


def test_roads_are_white_on_a_tint(square):
    roads = square.report["puzzles"][0]["roads"]
    assert color_at(square, roads["road_points"][-1]) == (255, 255, 255)
    assert 100 < min(color_at(square, roads["verge_points"][0])) < 230


def test_a_sheet_for_the_photocopier_has_no_grey(tmp_path):
    built = build(tmp_path, [SQUARE], template="worksheet")
    with closing(pypdfium2.PdfDocument(built.pdf)) as pdf:
        page = pdf[0].render(no_smoothpath=True, no_smoothtext=True).to_pil().convert("L")
    assert set(np.unique(page)) == {0, 255}


class Spoiled(Overprint):
    def __init__(self, good):
        super().__init__(good)
        maze = stored(good)[0]
        cells = [complex(*cell) for cell in maze["cells"]]
        self.route = [cells[cell] for cell in maze["solution"]]
        self.passages = [(cells[a], cells[b]) for a, b in maze["passages"]]
        joined = set(map(frozenset, self.passages))
        beside = ((a, b) for a in cells for b in cells if abs(a - b) == 1)
        self.shut = [pair for pair in beside if frozenset(pair) not in joined]

    def bar(self, a, b, color="0 0 0", on="puzzle"):
        door, across = (a + b) / 2, (a - b) * 0.45j
        self.stroke(door - across, door + across, color, 0.15, on)

    def block_the_way(self):
        self.bar(*self.route[4:6])

    def block_a_side_road(self):
        self.bar(*next(pair for pair in self.passages if not set(pair) & set(self.route)))

    def break_an_edge(self):
        self.stroke(*self.shut[0], "1 1 1", 0.3)

    def lay_a_short_cut(self):
        a, b = next(pair for pair in self.shut if self._are_side_by_side(*pair))
        self.stroke(a + (b - a) * 0.34, b + (a - b) * 0.34, "0 0 0", 0.5)
        self.stroke(a, b, "1 1 1", 0.3)

    def break_the_key(self):
        self.bar(*self.route[4:6], color="1 1 1", on="solution")

    def _are_side_by_side(self, a, b):
        doors = {(first + second) / 2 for first, second in self.passages}
        return all(at + (a - b) * side in doors for at in (a, b) for side in (0.5j, -0.5j))


@pytest.mark.parametrize(
    ("spoil", "kind"),
    [
        (Spoiled.block_the_way, "unsolvable"),
        (Spoiled.block_a_side_road, "sealed room"),
        (Spoiled.break_an_edge, "leak"),
        (Spoiled.lay_a_short_cut, "second way"),
        (Spoiled.break_the_key, "broken key"),
    ],
)
def test_the_check_catches_a_damaged_road(square, tmp_path, spoil, kind):
    spoiled = Spoiled(square)
    spoil(spoiled)
    assert kind in spoiled.findings(tmp_path)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("style: {ways: paths}\nsections:\n- grid: tiles", 1, "tile mazes cannot"),
        ("sections:\n- size: 9\n- grid: tiles\n  style: {ways: paths}", 4, "tile mazes cannot"),
        ("page: a3\nstyle: {ways: paths}\nsections:\n- size: 150", 2, "limit of 20,000"),
    ],
)
def test_paths_that_cannot_be_drawn_are_refused_at_their_line(tmp_path, text, line, cause):
    (tmp_path / "book.yaml").write_text(text)
    with pytest.raises(mazeprint.MazeprintError, match=rf"book.yaml:{line}: ways: .*{cause}"):
        mazeprint.build(tmp_path / "book.yaml", tmp_path / "out")
