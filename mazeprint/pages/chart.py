"""The difficulty chart: each maze's score and target, over the bands of the levels."""

import math
from itertools import pairwise
from typing import NamedTuple

from mazeprint.config.design import BLACK
from mazeprint.config.difficulty import LEVELS
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import Disc, Drawing, DrawnPage, Item, PrintFile
from mazeprint.drawing.rows_and_columns import Column, Text
from mazeprint.drawing.typesetting import Pen
from mazeprint.puzzles.puzzle import Puzzle, scale_of
from mazeprint.score.metrics import BAND
from mazeprint.score.scale import USUAL_SCALE, Scale
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import typeface

# The chart is no page of the book, so it takes nothing from the theme. Lengths are points.
_SHEET = Box(0, 0, 600, 340)
_PLOT = _SHEET.inset(left=44, top=44, right=70, bottom=44)
_TITLE_SIZE = 15
_LABEL_SIZE = 10
_SPACE_FOR_A_NUMBER = 28
_LARGEST_DOT = 3
_LONGEST_DASH = 18
_DASH_WEIGHT = 1.4

_BLUE = (0.1, 0.35, 0.65)
_RED = (0.8, 0.2, 0.15)
_PALEST_BAND = 0.04  # A tint of the blue.
_DARKER_A_BAND = 0.045  # Added for each level.
_FINER_STEP = 10  # Points of score between the labels of a scale that is not the usual one.
_NUMBER_STEPS = 1, 2, 5, 10, 20, 50, 100, 200, 500  # Mazes from one printed number to the next.


def chart(puzzles: list[Puzzle]) -> PrintFile:
    """Draw a one-page chart with a dot for each maze's score and a dash for its target."""
    scores = [puzzle.metrics.score for puzzle in puzzles]
    scale = scale_of(puzzles) or USUAL_SCALE
    step = BAND if scale == USUAL_SCALE else _FINER_STEP
    top = step * max(1, math.ceil(max(scale.high, max(scores) + 1) / step))
    axes = _Axes(len(puzzles), top, step)
    pen = Pen(typeface(bold=True), _TITLE_SIZE, BLACK, _TITLE_SIZE)
    items = Column(Text(pen, "Difficulty score", align="left")).draw(_PLOT.inset(top=-32))
    items += _draw_level_bands(axes, scale) + _draw_axis_labels(axes)

    half = min(_LONGEST_DASH, axes.pitch * 0.9) / 2
    radius = max(1, min(_LARGEST_DOT, axes.pitch * 0.3))
    legend = complex(_PLOT.right, _PLOT.top - 20)
    targets = [
        axes.xy(number, puzzle.scored.target)
        for number, puzzle in enumerate(puzzles, 1)
        if puzzle.scored.target is not None
    ]
    dashes = [[point - half, point + half] for point in targets] + [[legend - 52, legend - 38]]
    items.append(Drawing(Lines.of(dashes), stroke=_RED, weight=_DASH_WEIGHT))
    items += [Disc(axes.xy(number, score), radius, _BLUE) for number, score in enumerate(scores, 1)]
    items.append(Disc(legend - 110, _LARGEST_DOT, _BLUE))
    items += _label("score", legend - 88) + _label("target", legend - 16)
    return PrintFile("chart", _SHEET.width, _SHEET.height, [DrawnPage(items)])


class _Axes(NamedTuple):
    """Where mazes and scores fall on the chart."""

    mazes: int
    top: int  # The highest score shown.
    step: int  # From one printed score to the next.

    @property
    def pitch(self) -> float:
        """Return the points from one maze to the next along the chart."""
        return _PLOT.width / self.mazes

    def xy(self, number: float, score: float) -> complex:
        return complex(_PLOT.left + (number - 0.5) * self.pitch, self.y_of_score(score))

    def y_of_score(self, score: float) -> float:
        return _PLOT.bottom - score / self.top * _PLOT.height


def _draw_level_bands(axes: _Axes, scale: Scale) -> list[Item]:
    items: list[Item] = []
    ends = [max(0, end) for end in (0, *scale.edges, axes.top)]
    for rank, (level, (low, high)) in enumerate(zip(LEVELS, pairwise(ends), strict=True)):
        if axes.y_of_score(low) - axes.y_of_score(high) < _LABEL_SIZE:
            continue  # On the smallest pages, a band lies at or below 0.
        band = Box(_PLOT.left, axes.y_of_score(high) + 0.5, _PLOT.right, axes.y_of_score(low) - 0.5)
        fill = tint(_BLUE, _PALEST_BAND + _DARKER_A_BAND * rank)
        items.append(Drawing(Lines.of_area(band.polygon()), fill=fill))
        items += _label(level, complex(_PLOT.right + 32, band.centre.imag))
    return items


def _draw_axis_labels(axes: _Axes) -> list[Item]:
    items: list[Item] = []
    for score in range(0, axes.top + 1, axes.step):
        items += _label(score, complex(_PLOT.left - 16, axes.y_of_score(score)))
    every = next(step for step in _NUMBER_STEPS if step * axes.pitch > _SPACE_FOR_A_NUMBER)
    for number in range(every, axes.mazes + 1, every):
        items += _label(number, axes.xy(number, 0) + 12j)
    return items + _label("maze number", complex(_PLOT.centre.real, _PLOT.bottom + 29))


def _label(text: object, point: complex) -> list[Item]:
    """Draw small text centred on a point."""
    pen = Pen(typeface(bold=False), _LABEL_SIZE, BLACK, _LABEL_SIZE)
    return pen.fit(str(text), _SHEET.width).centred(point)
