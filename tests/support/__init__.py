"""What the tests share. Nothing here imports mazeprint."""

from pathlib import Path

import numpy as np
import pypdfium2

from support.ink import assert_page_is_true
from support.laid_rules import assert_one_answer_that_needs_its_rule
from support.lessons import proved_way
from support.logic import assert_is_a_good_puzzle
from support.rules import assert_rules

CONFIGS = Path(__file__).parents[2] / "configs"
HEART = CONFIGS / "tiles/heart.txt"
PHOTO = CONFIGS / "pictures/cat.jpg"


def assert_sound(built, connect="one", loops=False):
    """By the rules, by the pixels, and by the product's own check, which must agree."""
    assert built.findings == []
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        if "rooms" in puzzle:
            assert proved_way(puzzle["rooms"]) == maze["solution"][:-1]
            continue
        if "logic" in puzzle:
            assert_is_a_good_puzzle(maze)
            continue
        if "rules" in maze:  # Its signs are ink in the corridors.
            assert_one_answer_that_needs_its_rule(maze)
            continue
        assert_rules(maze, connect, loops)
        if "signs" not in puzzle:  # A field has no walls to look for.
            assert_page_is_true(built.folder, puzzle, maze)


def type_on(pdf, page):
    """Each piece of text on a page, with its size and the box of its ink."""
    with pypdfium2.PdfDocument(pdf) as document:
        sheet = document[page - 1]
        objects = sheet.get_objects(
            [pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=sheet.get_textpage()
        )
        return [(o.extract().strip(), o.get_font_size(), o.get_bounds()) for o in objects]


def pixels_of(pdf, page, zoom):
    """A page's RGB pixels, at `zoom` to a point."""
    with pypdfium2.PdfDocument(pdf) as document:
        return np.array(document[page - 1].render(zoom).to_pil().convert("RGB"))


def cell_positions(puzzle, maze, which="puzzle"):
    """Each cell's middle in PDF points, in the drawing of the puzzle or of its solution."""
    left, _, right, top = puzzle[which]["box"]
    outline = np.concatenate(maze["silhouette"])
    scale = (right - left) / np.ptp(outline[:, 0])
    return (np.array(maze["cells"]) - outline.min(axis=0)) * [scale, -scale] + [left, top]


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
