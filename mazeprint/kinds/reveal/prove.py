"""Proves that the solution of a printed maze draws its hidden picture."""

from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from mazeprint.proof.claims import ClaimedPuzzle
from mazeprint.proof.proof import Faults
from mazeprint.proof.walls import WallProof
from mazeprint.support.bitmaps import Mask

_LEAST_SHADED = 0.9  # Of the picture.
_MOST_ASTRAY = 0.25  # Of the rest, where lines join the picture's parts and lead to the gates.


def _even_rows(rows: list[str]) -> list[str]:
    """Return the rows, or raise ValueError unless all have the same length."""
    if len(set(map(len, rows))) != 1 or not rows[0]:
        raise ValueError("the rows differ")
    return rows


class _Claims(ClaimedPuzzle):
    picture: Annotated[list[str], AfterValidator(_even_rows)] | None = None


class RevealProof(WallProof):
    claims = _Claims
    puzzle: _Claims

    def own_faults(self) -> Faults:
        """Yield a fault unless the printed maze's solution covers the picture, and little else."""
        picture = np.array([[sign == "#" for sign in row] for row in self.puzzle.picture or ["."]])
        picture = picture.repeat(2, axis=0).repeat(2, axis=1)
        rows, columns = picture.shape
        left, bottom, right, top = self.puzzle.puzzle.box
        (x0, y0), (x1, y1) = self.pixel((left, top)), self.pixel((right, bottom))
        # A sample in each cell and each door. Those at the corners would all be wall.
        down, across = np.linspace(y0, y1, 2 * rows + 1), np.linspace(x0, x1, 2 * columns + 1)
        is_open = self.ways.take(np.rint(down).astype(int), 0, mode="clip")
        is_open = is_open.take(np.rint(across).astype(int), 1, mode="clip")
        is_open[::2, ::2] = is_open[[0, -1]] = is_open[:, [0, -1]] = False
        gates = np.zeros_like(is_open)
        for x, y in (self.pixel(gate.inside) for gate in self.puzzle.gates):
            gates[np.abs(down - y).argmin(), np.abs(across - x).argmin()] = True
        solution = _without_dead_ends(is_open, gates)[1::2, 1::2]
        if solution[picture].sum() < _LEAST_SHADED * picture.sum() or (
            solution[~picture].sum() > _MOST_ASTRAY * (~picture).sum()
        ):
            yield "wrong picture", "its solution does not draw the hidden picture. Build again."


def _without_dead_ends(is_open: Mask, kept: Mask) -> Mask:
    """Fill in every dead end but those that are `kept`, which leaves the solution."""
    while True:
        edged = np.pad(is_open, 1).astype(int)
        beside = edged[:-2, 1:-1] + edged[2:, 1:-1] + edged[1:-1, :-2] + edged[1:-1, 2:]
        if not (tips := is_open & (beside < 2) & ~kept).any():
            return is_open
        is_open = is_open & ~tips
