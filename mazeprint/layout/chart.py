"""The difficulty chart: each maze's score and target, over the bands of the levels."""

import math

from mazeprint.config.design import BLACK
from mazeprint.config.difficulty import LEVELS
from mazeprint.layout.items import Disc, Drawing, DrawnPage, Item, Volume
from mazeprint.layout.theme import tint
from mazeprint.layout.typesetting import Pen
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.levels import BAND
from mazeprint.support.fonts import typeface
from mazeprint.support.geometry import Box, Lines

_SHEET = Box(0, 0, 600, 340)
_BLUE, _RED = (0.1, 0.35, 0.65), (0.8, 0.2, 0.15)


def chart(puzzles: list[Puzzle]) -> Volume:
    plot = _SHEET.inset(44, 44, 70, 44)
    top = max(100, BAND * math.ceil(max(p.metrics.score + 1 for p in puzzles) / BAND))
    pitch = plot.width / len(puzzles)
    pen = Pen(typeface(bold=False), 10, BLACK, 10)

    def at(number: float, score: float) -> complex:
        return complex(plot.left + (number - 0.5) * pitch, plot.bottom - score / top * plot.height)

    def write(text: object, point: complex) -> list[Item]:
        return pen.fit(str(text), _SHEET.width).centred(point)

    title = Pen(typeface(bold=True), 15, BLACK, 15).fit("Difficulty score", plot.width)
    items = title.place(plot.inset(top=-32), "left")
    for rank, level in enumerate(LEVELS):
        low, high = rank * BAND, top if level == LEVELS[-1] else (rank + 1) * BAND
        band = Box(plot.left, at(0, high).imag + 0.5, plot.right, at(0, low).imag - 0.5)
        items.append(Drawing(Lines.of_area(band.polygon()), fill=tint(_BLUE, 0.04 + 0.045 * rank)))
        items += write(level, complex(plot.right + 32, band.centre.imag))
    for score in range(0, top + 1, BAND):
        items += write(score, complex(plot.left - 16, at(0, score).imag))
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500) if n * pitch > 28)
    for number in range(every, len(puzzles) + 1, every):
        items += write(number, at(number, 0) + 12j)
    items += write("maze number", complex(plot.centre.real, plot.bottom + 29))

    half, radius = min(9, pitch * 0.45), max(1, min(3, pitch * 0.3))
    targets = [at(p.order.number, p.scored.target) for p in puzzles if p.scored.target is not None]
    legend = complex(plot.right, plot.top - 20)
    dashes = [[point - half, point + half] for point in targets] + [[legend - 52, legend - 38]]
    items.append(Drawing(Lines.of(dashes), stroke=_RED, weight=1.4))
    items += [Disc(at(p.order.number, p.metrics.score), radius, _BLUE) for p in puzzles]
    items += [
        Disc(legend - 110, 3, _BLUE),
        *write("score", legend - 88),
        *write("target", legend - 16),
    ]
    return Volume("chart", _SHEET.width, _SHEET.height, [DrawnPage(items)])
