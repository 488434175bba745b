import numpy as np
import pytest
from pypdf import PdfReader
from support import pixels_of
from support.single_page import build_page

import mazeprint
from mazeprint.pipeline import make

PDFS = {"main": "mazes.pdf", "solutions": "mazes-solutions.pdf", "cover": "mazes-cover.pdf"}
BOOK = {
    "title": "T",
    "front": ["title", "copyright", "belongs-to", "how-to", "contents"],
    "cover": True,
    "blank_backs": True,
    "sections": [
        {"title": "One", "count": 2, "size": 10, "difficulty": {"from": "easy", "to": "hard"}},
        {"title": "Two", "size": 10, "shape": "oval", "trail": "AB", "pictures": {"start": "bee"}},
    ],
}
SHEETS = {
    "template": "worksheet",
    "names": ["A", "B"],
    "sections": [{"size": 9, "quiz": {"plus": 2}}],
}
# So small that most of the later ones are redrawn.
REPEATING = {"solutions": "none", "sections": [{"size": "3x4", "count": 30, "per_page": 6}]}


def assert_pages_equal_the_builds(config, folder):
    mazeprint.build(config | {"output": {"formats": "pdf"}}, folder)
    for print_file, file in PDFS.items():
        count = len(PdfReader(folder / file).pages) if (folder / file).exists() else 0
        for number in range(1, count + 1):
            alone = pixels_of(build_page(config, number, print_file).pdf, 1, zoom=1)
            assert np.array_equal(alone, pixels_of(folder / file, number, 1)), (print_file, number)


@pytest.mark.parametrize("config", [BOOK, SHEETS, REPEATING], ids=["book", "sheets", "repeating"])
def test_each_page_alone_equals_that_page_of_the_build(here, config):
    assert_pages_equal_the_builds(config, here)


def test_a_maze_that_an_earlier_file_repeats_is_redrawn_on_its_page_too(here):
    carved = {"title": "Carved", "grid": "tiles", "size": 25}
    mazeprint.build({"sections": [carved], "output": {"formats": "txt"}}, "first")
    sections = [{"file": "first/txt/maze-001.txt"}, carved]
    assert_pages_equal_the_builds({"sections": sections}, here / "second")


def test_a_page_makes_only_its_own_mazes(monkeypatch):
    made, find_maze = [], make.find_maze
    monkeypatch.setattr(make, "find_maze", lambda spec: made.append(spec) or find_maze(spec))
    config = {"front": "contents", "sections": [{"count": 40, "size": 12, "per_page": 2}]}
    build_page(config, 1)
    assert made == []
    build_page(config, 20)
    assert len(made) == 2


def test_a_page_comes_with_its_warnings_as_data():
    config = {"front": "none", "sections": [{"size": 5}, {"size": "75x9"}]}
    (warning,) = build_page(config, 2).warnings
    assert (warning.keys, build_page(config, 1).warnings) == (("sections", 1, "size"), [])
