"""`photo:` shows a photograph in the weight of the walls."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import ClassVar, Self

import numpy as np
from PIL import Image
from pydantic import Field

from mazeprint.config.fields import File, Many
from mazeprint.config.section import Section
from mazeprint.config.shape_choice import ShapeChoice
from mazeprint.config.values import POINTS_PER
from mazeprint.kinds.photo.draw import PhotoDrawer, Shading, aspect_ratio_of, darkness_of
from mazeprint.kinds.photo.prove import PhotoProof
from mazeprint.kinds.pictured import PicturedKind
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.estimates import likely_box
from mazeprint.puzzles.kind import Facts, OnThePage, Words
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import Marks, Task
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.support.errors import Fix, Refusal, Remedy

_LEAST_CELLS = 30  # Along the maze's longer side.
_CELLS_FOR_A_FACE = 50  # Along the maze's longer side.
_LEAST_CORRIDOR = 1.7 * POINTS_PER["mm"]
_EXAMPLE = Shape("name", "star")  # Not from the library, which would need its notice.
_LONGEST = 3  # One side over the other. A panorama is cut to this.
_LEAST_SPREAD = 0.1  # Of the darkness within the shape: a standard deviation.
_MOST_CUT_OFF = 0.3  # Of a photo's width or height, to suit the page.
_REPORTED_SAMPLES = 24, 24


class PhotoKind(PicturedKind):
    """An ordinary maze whose walls are heavier where a photograph is darker."""

    key = "photo"
    sample: ClassVar = {"photo": "cat.jpg", "size": "64x56", "corridor": "2mm"}
    setting = (
        Many[File],
        Field(
            (),
            description="A photograph for the walls to show. A list takes turns, and with no "
            "count gives one maze each.",
        ),
    )
    drawer = PhotoDrawer()
    proof = PhotoProof
    usual_facts: ClassVar = {"photo": None}

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        """Read the section's photographs, which its mazes take in turn."""
        choices = (ShapeChoice("picture", str(path)) for path in cls.entries(section))
        return [cls(Shape.read(choice)) for choice in choices]

    def spec(self, spec: MazeSpec) -> MazeSpec:
        """Have a maze with no size fill the page, in proportions that suit the photograph."""
        self.require_plain_squares(spec)
        own = min(_LONGEST, max(1 / _LONGEST, aspect_ratio_of(self.value)))
        if spec.size:
            return spec
        kept = 1 - _MOST_CUT_OFF
        suited = (round(own * kept, 2), round(own / kept, 2)) if spec.shape == RECTANGLE else None
        return replace(spec, fills=True, suited_proportions=None if spec.fills else suited)

    def check_size(self, spec: MazeSpec) -> None:
        """Raise Refusal if the maze has too few cells to show a photograph."""
        box = likely_box(spec)
        shorter, longer = sorted([round(box.width), round(box.height)])
        if longer < _LEAST_CELLS or shorter < _LEAST_CELLS / 2:
            raise Refusal(
                self.key,
                f"needs a maze of {_LEAST_CELLS}x{_LEAST_CELLS // 2} cells or more to show, and "
                f"this has {longer}x{shorter}.",
                Fix("corridor", ("3mm",)),
                Remedy.AUTO_SIZE,
                Remedy.FEWER_TO_A_PAGE,
                Remedy.LARGER_PAGE,
            )

    def task(self, task: Task, spec: MazeSpec, labels: Words) -> Task:
        """Add an instruction if there is none, and ask for corridors that take a pen."""
        instruction = task.instruction or labels["photo"]
        return replace(task, instruction=instruction, least_corridor=_LEAST_CORRIDOR)

    def example(self, labels: Words) -> Self:
        """Return a maze that shows a star, for the how-to page."""
        return type(self)(_EXAMPLE)

    def marks(
        self, marks: Marks, task: Task, maze: FinishedMaze, seed: str, labels: Words
    ) -> Marks:
        """Lay the photograph's darkness over the maze, or refuse it if it is all one tone."""
        darkness, cut = darkness_of(self.value, maze.box.width, maze.box.height)
        cells = maze.cells - complex(maze.box.left, maze.box.top)
        rows, columns = darkness.shape
        down, across = cells.imag * rows / maze.box.height, cells.real * columns / maze.box.width
        if darkness[down.astype(int), across.astype(int)].std() < _LEAST_SPREAD:
            message = f"the part of {self.value} within this shape is nearly all one tone. Crop it."
            raise Refusal(self.key, message)
        shading = Shading(darkness, cut, is_for_show=self.value == _EXAMPLE)
        return replace(marks, extra=shading)

    def warning(self, spec: MazeSpec, maze: FinishedMaze, score: float) -> str | None:
        """Warn if the maze has too few cells to show a face."""
        if (cells := maze.box.longer_side) >= _CELLS_FOR_A_FACE:
            return None
        return (
            f"at {cells:.0f} cells along the photo, only a bold shape will show, and no face. "
            "A larger page gives more."
        )

    def facts(self, facts: Facts, puzzle: Puzzle, point: OnThePage, labels: Words) -> Facts:
        """Add to the report the photograph's crop, and a coarse map of its darkness."""
        shading = Shading.of(puzzle.maze)
        coarse = Image.fromarray(shading.darkness).resize(_REPORTED_SAMPLES, Image.Resampling.BOX)
        cut = [round(side, 4) for side in astuple(shading.cut)]
        darkness = np.asarray(coarse, dtype=float).round(2).tolist()
        return facts | {"photo": {"cut": cut, "darkness": darkness}}
