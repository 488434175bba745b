"""The legend above a maze: each of its signs, beside the rule that goes with it."""

from collections.abc import Iterator
from functools import partial

from mazeprint.drawing import rows_and_columns as rc
from mazeprint.drawing.look import Look
from mazeprint.puzzles.puzzle import Order
from mazeprint.support.geometry import Box

# In ems.
_SIGN = 2.5
_BETWEEN_SIGNS = 0.3
_BEFORE_THE_RULE = 0.6
_BETWEEN_ROWS = 0.2
_MOST_LINES = 4
_BESIDE_A_RULE = 0.3  # The share of the width that signs may take.


class LegendSign(rc.Area):
    """The place of one sign in a legend. `check` is told where those are."""


class Legend(rc.Part):
    """An order's legend, as a block in the middle of its width. With no rows it has no height."""

    def __init__(self, order: Order, look: Look) -> None:
        self.order, self.look, self.layer = order, look, 0

    def height(self, width: float) -> float:
        return self._block(width).least_height(width) if self.order.task.legend else 0

    def _child_boxes(self, box: Box) -> Iterator[tuple[rc.Part, Box]]:
        if self.order.task.legend:
            block = self._block(box.width)
            yield block, Box.around(box.centre, block.width() or box.width, box.height)

    def _block(self, width: float) -> rc.Part:
        """Return the rows, with signs of one size and each rule fitted to what they leave."""
        rows, look, em = self.order.task.legend, self.look, self.look.em
        for_signs = width * (_BESIDE_A_RULE if any(row.rule for row in rows) else 1)
        pitch = min((_SIGN + _BETWEEN_SIGNS) * em, for_signs / max(len(row.signs) for row in rows))
        side, lines = pitch * _SIGN / (_SIGN + _BETWEEN_SIGNS), []
        for signs, rule in rows:
            draw = (partial(self.order.drawer.draw_sign, sign, look=look) for sign in signs)
            squares = (rc.Column(rc.Fixed(side, LegendSign(d)), align=rc.MIDDLE) for d in draw)
            pictures = rc.Row(*(rc.Fixed(side, square) for square in squares), gap=pitch - side)
            left = width - len(signs) * pitch - _BEFORE_THE_RULE * em
            words = rc.Label(look.pen("legend").fit(rule, left, _MOST_LINES, "labels"), "left")
            lines.append(rc.Row(pictures, words, gap=_BEFORE_THE_RULE * em))
        return rc.Column(*lines, gap=_BETWEEN_ROWS * em)
