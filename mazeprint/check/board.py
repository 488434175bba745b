"""What the proofs share that read a puzzle, and do not only look at its walls."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeprint.proof.claims import ClaimedPuzzle, Point
from mazeprint.proof.pixels import WHITE, around
from mazeprint.proof.reading import PageText
from mazeprint.proof.scan import Scan

Faults = Iterator[tuple[str, str]]


class BoardProof(Scan):
    def __init__(self, puzzle: ClaimedPuzzle, page: Any, cell_pixels: int) -> None:
        self.text = PageText(page)
        super().__init__(puzzle, page, cell_pixels)
        # `faults` fills these in, if it finds the way.
        self.answer = ""  # As a list of answers must give it.
        self.in_the_key: dict[Point, bool] = {}  # Whether a drawn key must be filled there.

    def faults(self) -> Faults:
        raise NotImplementedError

    def key_faults(self, page: Any) -> Faults:
        key = self.puzzle.solution
        assert key
        colors = self.render(page, key).astype(int)
        for point, is_on_the_way in self.in_the_key.items():
            found = colors[around(self.pixel(point), 0)]
            to_line, to_paper = (np.abs(found - color).sum() for color in (key.line_color, WHITE))
            if (to_line < to_paper) != is_on_the_way:
                yield "broken key", "it does not mark the way that was found. Build again."
                return
