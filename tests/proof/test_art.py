"""Each test spoils a good illustrated maze in one way."""

import json
from contextlib import closing

import numpy as np
import pypdfium2
import pytest
import shapely
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject
from support.clip_art import creature

import mazeprint
from mazeprint.check.audit import prove_puzzle
from mazeprint.proof.claims import ClaimedPuzzle


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    folder = tmp_path_factory.mktemp("art")
    creature().save(folder / "a.png")
    section = {"shape": {"art": str(folder / "a.png")}, "size": 14, "grid": "square"}
    section["require"] = {"solution_share": 0.53}  # So that the way must pass the belly.
    config = {"front": [], "sections": [section], "output": {"formats": ["json"]}}
    config["seed"] = "2"  # So that it takes some of the gaps in the bold lines, and not all.
    return mazeprint.build(config, folder / "out")


class SpoiledArt:
    def __init__(self, good):
        self.writer = PdfWriter(clone_from=good.pdf)
        self.puzzle = json.loads(json.dumps(good.report["puzzles"][0]))
        self.maze = json.loads((good.folder / "mazes.json").read_bytes())["mazes"][0]
        self.cells = [complex(*cell) for cell in self.maze["cells"]]

    def stroke(self, points, color, width, on="puzzle"):
        """Through points given in cells."""
        left, _, right, top = self.puzzle[on]["box"]
        scale = (right - left) / 14
        path = " l ".join(f"{left + p.real * scale} {top - p.imag * scale}" for p in points)
        code = f"{color} RG 0 J {width * scale} w {path.replace(' l ', ' m ', 1)} l S"
        page, stream = self.writer.pages[self.puzzle[on]["page"] - 1], DecodedStreamObject()
        stream.set_data(page.get_contents().get_data() + f"\n{code}\n".encode())
        page[NameObject("/Contents")] = self.writer._add_object(stream)

    def kinds(self, path):
        self.writer.write(path)
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            return {f.name for f in prove_puzzle(ClaimedPuzzle(**self.puzzle), pdf[0], pdf[1])}


def narrow_a_door(s):
    """One off the route, with more than a cell behind it. It leaves a crack."""
    route, degrees = set(s.maze["solution"]), np.bincount(np.ravel(s.maze["passages"]))
    steps = ((s.cells[a], s.cells[b], {a, b}) for a, b in s.maze["passages"])
    a, b = next(
        (a, b)
        for a, b, pair in steps
        if abs(abs(a - b) - 1) < 0.01 and not pair & route and degrees[list(pair)].min() > 1
    )
    for side in 1j, -1j:
        s.stroke([(a + b) / 2 + (a - b) * side * reach for reach in (0.07, 0.5)], "0 0 0", 0.1)


def draw_a_shut_lane(s):
    s.stroke([4 + 9j, 10 + 9j], "0 0 0", 1.1)
    s.stroke([4.1 + 9j, 9.9 + 9j], "1 1 1", 0.9)


def wall_up_the_gaps_off_the_route(s):
    route = shapely.LineString(np.array(s.maze["cells"])[s.maze["solution"]])
    for x, y in s.maze["art"]["seam_doors"]:
        if route.distance(shapely.Point(x, y)) > 0.3:
            s.stroke([complex(x - 0.2, y), complex(x + 0.2, y)], "0 0 0", 0.4)


def pale_the_key(s):
    s.puzzle["solution"]["line_color"] = [250, 190, 250]
    s.stroke([s.cells[cell] for cell in s.maze["solution"]], "0.98 0.745 0.98", 0.3, "solution")


SPOILS = {
    "narrow gap": narrow_a_door,
    "small maze": lambda s: s.stroke([2 + 7j, 12 + 7j], "0 0 0", 9),
    "false corridor": draw_a_shut_lane,
    "telling lines": wall_up_the_gaps_off_the_route,
    "faint key": pale_the_key,
    "unsolvable": lambda s: s.stroke([7j, 14 + 7j], "0.9 0.3 0.1", 0.5),
    "missing wall": lambda s: s.stroke([4 + 10j, 10 + 10j], "0.7 0.85 1", 4),
}


def test_the_good_maze_passes(good, tmp_path):
    assert SpoiledArt(good).kinds(tmp_path / "a.pdf") == set()


@pytest.mark.parametrize("kind", SPOILS)
def test_each_fault_is_found_in_the_ink(good, tmp_path, kind):
    spoiled = SpoiledArt(good)
    SPOILS[kind](spoiled)
    assert kind in spoiled.kinds(tmp_path / "a.pdf")
