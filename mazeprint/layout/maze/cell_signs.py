"""Draws the signs inside a maze."""

from collections.abc import Iterable
from dataclasses import replace

from mazeprint.grids.catalogue import SQUARE, TILES
from mazeprint.layout.items import Frame, Item
from mazeprint.layout.theme import Theme
from mazeprint.layout.typesetting import Block
from mazeprint.puzzles.order import Order
from mazeprint.puzzles.printed import SIGN_SIZE
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import Refusal, Remedy

_IN_A_WEAVE = 0.8  # Of their size, since its roads are narrower.
_TIGHT = 0.72  # Of a corridor.
_SHORT_SIGN = 2  # Characters.
_LEAST_SIGN = 4.5  # Points.
_WITH_AIR, _ROUNDING_ERROR = 8, 1e-6  # Points.


def draw_cell_signs(puzzle: Puzzle, frame: Frame, theme: Theme) -> list[Item]:
    """All in one size: the largest at which the widest fits a corridor."""
    signs, pen = puzzle.marks.signs, theme.pen("cell_sign")
    if not signs or not signs.by_cell:
        return []
    size = sign_size(puzzle, frame.scale, theme)
    if size < (least := _least_sign(puzzle.order, theme)) - _ROUNDING_ERROR:
        raise Refusal(
            signs.key,
            f"the corridors only have room for type of {size:.1f}pt, not {least:g}pt.",
            Remedy.SMALLER_SIZE,
            Remedy.FEWER_TO_A_PAGE,
            Remedy.LARGER_PAGE,
            Remedy.PLAINER_MAZE,
        )
    if len(puzzle.maze.under):
        size = max(min(size, theme.easy_type), size * _IN_A_WEAVE)
    pen, items = replace(pen, size=size), []
    for cell, sign in signs.by_cell.items():
        items += Block((sign,), pen).centred(frame.point(complex(puzzle.maze.cells[cell])))
    return items


def sign_size(puzzle: Puzzle, corridor: float, theme: Theme) -> float:
    """Short ones come nearer the walls only where that makes them easy to read."""
    assert puzzle.marks.signs
    fits = corridor / _widest(puzzle.marks.signs.by_cell.values(), theme)
    tight = fits * _tightest(puzzle.order)
    if _are_short(puzzle.order):
        tight = min(tight, theme.easy_type)
    return min(max(fits * SIGN_SIZE, tight), theme.pen("cell_sign").size)


def _least_sign(order: Order, theme: Theme) -> float:
    """Unless a written size is to blame, a template's smallest type gives way, with a warning."""
    book = theme.book
    has_long_signs = any(len(sign) > 1 for sign in order.task.signs)  # Such as whole numbers.
    is_sized = order.spec.size and not order.is_locked and not has_long_signs
    if is_sized or book.wrote_style("smallest_text"):
        return theme.smallest_type
    return max(min(_LEAST_SIGN, theme.smallest_type), book.printer.type)


def corridor_for_signs(order: Order, theme: Theme) -> float:
    """The narrowest in which they are easy to read. 0 with no signs."""
    if not (signs := order.task.signs):
        return 0
    with_air = max(theme.smallest_type, min(theme.em, _WITH_AIR)) / SIGN_SIZE
    ems = max(with_air if _are_short(order) else 0, theme.easy_type / _tightest(order))
    return _widest(signs, theme) * ems


def _are_short(order: Order) -> bool:
    """Such signs keep well clear of the walls. For words, that would leave too few cells."""
    return max(map(len, order.task.signs), default=0) <= _SHORT_SIGN


def _tightest(order: Order) -> float:
    """The most that a sign may take of a corridor."""
    return _TIGHT if order.spec.grid in (SQUARE, TILES) and not order.has_roads else SIGN_SIZE


def _widest(signs: Iterable[str], theme: Theme) -> float:
    """In ems, and no less than their height."""
    face = theme.pen("cell_sign").face
    return max(1, *(face.width(sign, 1) for sign in signs))
