"""What a difficulty means for a page of rooms and for a field of signs: how many there are."""

import numpy as np

from mazeprint.config.difficulty import LEVELS
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import middle_of
from mazeprint.shapes.shape import RECTANGLE

# From beginner to expert.
_QUESTIONS = 8, 10, 13, 16, 20
_SIGNS = 56, 85, 125, 180, 250
_FOR_A_SHAPE = 1.4  # Times the signs, so that it can be recognised.


def signs_wanted(spec: MazeSpec) -> float:
    return _at_its_level(spec, _SIGNS) * (1 if spec.shape == RECTANGLE else _FOR_A_SHAPE)


def questions_wanted(spec: MazeSpec) -> int:
    return round(_at_its_level(spec, _QUESTIONS))


def _at_its_level(spec: MazeSpec, counts: tuple[int, ...]) -> float:
    return float(np.interp(spec.difficulty.value, list(map(middle_of, LEVELS)), counts))
