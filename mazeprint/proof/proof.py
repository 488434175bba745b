"""What `mazeprint check` asks of a kind of puzzle: to solve it again from the printed page."""

from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np

from mazeprint.proof.claims import ClaimedPuzzle, Point
from mazeprint.proof.pixels import WHITE, around
from mazeprint.proof.reading import PageText
from mazeprint.proof.scan import Scan

Faults = Iterator[tuple[str, str]]  # Each has a name of a word or two, and its cause and fix.


class Proof(Scan):
    """Proves one printed puzzle. It is made from the puzzle's claims and its PDFium page."""

    claims: ClassVar[type[ClaimedPuzzle]] = ClaimedPuzzle  # With any keys that its kind reports.
    answer = ""  # What a list of answers must give, if `faults` has worked that out.

    def faults(self) -> Faults:
        """Yield what is wrong with the puzzle as it is printed."""
        raise NotImplementedError

    def key_faults(self, page: Any) -> Faults:
        """Yield what is wrong with the puzzle's drawing on this page of the key."""
        raise NotImplementedError

    def listed_faults(self, page: Any) -> Faults:
        """Yield a fault if the puzzle's row on this page of listed answers is wrong."""
        row = self.puzzle.listed
        assert row
        text, wanted = PageText(page), (self.answer or row.answer).replace(";", ",")
        if text.recognised(text.within(row.box).replace(";", ","), [wanted]) != wanted:
            yield "broken key", "the list does not give its answer. Build again."


class BoardProof(Proof):
    """Proves a puzzle by reading its words, where the key fills the cells of the way."""

    def __init__(self, puzzle: ClaimedPuzzle, page: Any, cell_pixels: int) -> None:
        self.text = PageText(page)
        super().__init__(puzzle, page, cell_pixels)
        # `faults` fills this in, if it finds the way: whether the key must be filled at each point.
        self.in_the_key: dict[Point, bool] = {}

    def key_faults(self, page: Any) -> Faults:
        """Yield a fault unless the key fills the cells of the way that was found, and no others."""
        key = self.puzzle.solution
        assert key
        colors = self.render(page, key).astype(int)
        for point, is_on_the_way in self.in_the_key.items():
            found = colors[around(self.pixel(point), 0)]
            to_line, to_paper = (np.abs(found - color).sum() for color in (key.line_color, WHITE))
            if (to_line < to_paper) != is_on_the_way:
                yield "broken key", "it does not mark the way that was found. Build again."
                return
