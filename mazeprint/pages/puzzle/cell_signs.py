"""Draws the signs inside a maze."""

import math
from collections.abc import Iterable
from dataclasses import replace

from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block
from mazeprint.drawing.walls import HEAVIEST_WALL
from mazeprint.grids.catalogue import SQUARE, TILES
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.task import SIGN_SIZE
from mazeprint.support.errors import Refusal, Remedy

_IN_A_WEAVE = 0.8  # Of their size, since its roads are narrower.
_TIGHT = 0.72  # Of a corridor.
_SHORT_SIGN = 2  # Characters.
_LEAST_SIGN = 4.5  # Points.
_WITH_AIR = 8  # Points.
_ROUNDING_ERROR = 1e-6  # Points.
_LEAST_FOR_WORDS = 12  # Points, on a large page of their own.
_BEST_FOR_WORDS = 14  # Points.
_WIDE_CORRIDOR = 60  # Points. In wider ones a page holds little of a maze, so words get smaller.
_BESIDE_A_WORD = 5  # Points between it and the walls, for both sides together.
_LARGE_PAGE = 590  # Points across, which A4 and Letter have.


def draw_cell_signs(puzzle: Puzzle, frame: Frame, look: Look) -> list[Item]:
    """All in one size: the largest at which the widest fits a corridor."""
    signs, pen = puzzle.marks.signs, look.pen("cell_sign")
    if not signs or not signs.by_cell:
        return []
    size = sign_size(puzzle, frame.scale, look)
    if size < (least := _least_sign(puzzle.order, look)) - _ROUNDING_ERROR:
        raise Refusal(
            signs.key,
            f"the corridors only have room for type of {size:.1f}pt, not {least:g}pt.",
            Remedy.SMALLER_SIZE,
            Remedy.FEWER_TO_A_PAGE,
            Remedy.LARGER_PAGE,
            Remedy.PLAINER_MAZE,
        )
    if len(puzzle.maze.under):
        size = max(min(size, look.easy_type), size * _IN_A_WEAVE)
    pen, items = replace(pen, size=size), []
    for cell, sign in signs.by_cell.items():
        items += Block((sign,), pen).centred(frame.point(complex(puzzle.maze.cells[cell])))
    return items


def sign_size(puzzle: Puzzle, corridor: float, look: Look) -> float:
    """Short ones come nearer the walls only where that makes them easy to read."""
    assert puzzle.marks.signs
    widest = _widest(puzzle.marks.signs.by_cell.values(), look)
    fits = corridor / widest
    tight = max(fits * _tightest(puzzle.order), (corridor - _margin(puzzle.order, look)) / widest)
    if _are_short(puzzle.order):
        tight = min(tight, look.easy_type)
    return min(max(fits * SIGN_SIZE, tight), look.pen("cell_sign").size)


def _least_sign(order: Order, look: Look) -> float:
    """Unless a written size is to blame, a template's smallest type gives way, with a warning."""
    book = look.book
    has_long_signs = any(len(sign) > 1 for sign in order.task.signs)  # Such as whole numbers.
    is_sized = order.spec.size and not order.is_locked and not has_long_signs
    if is_sized or book.wrote_style("smallest_text"):
        return look.smallest_type
    return max(min(_LEAST_SIGN, look.smallest_type), book.printer.type)


def corridor_for_signs(order: Order, look: Look) -> float:
    """The narrowest in which they are easy to read. 0 with no signs."""
    if not (signs := order.task.signs):
        return 0
    if _are_words(order):
        return _corridor_for_words(order, look)
    with_air = max(look.smallest_type, min(look.em, _WITH_AIR)) / SIGN_SIZE
    ems = max(with_air if _are_short(order) else 0, look.easy_type / _tightest(order))
    return _widest(signs, look) * ems


def _corridor_for_words(order: Order, look: Look) -> float:
    """Return the corridor for a sentence. Given a large page, its type is larger than usual."""
    widest, book = _widest(order.task.signs, look), look.book

    def corridor_for(size: float) -> float:
        return min(widest * size / _tightest(order), widest * size + _margin(order, look))

    has_its_page = book.config.sections[order.section].per_page == 1
    if not has_its_page or min(book.config.page.sides) < _LARGE_PAGE:
        return corridor_for(look.easy_type)
    least = max(look.easy_type, min(look.em, _LEAST_FOR_WORDS))
    best = least * _BEST_FOR_WORDS / _LEAST_FOR_WORDS
    return max(corridor_for(least), min(corridor_for(best), _WIDE_CORRIDOR))


def _margin(order: Order, look: Look) -> float:
    """Return how much of a corridor, however wide, a word between straight walls leaves free."""
    if not _are_words(order) or _tightest(order) != _TIGHT:
        return math.inf
    return (look.style.wall or HEAVIEST_WALL) * max(1, look.style.outline) + _BESIDE_A_WORD


def _are_words(order: Order) -> bool:
    """Whether the signs are whole words, and not letters or numbers."""
    blanks, signs = order.task.blanks, order.task.signs
    has_a_word = any(len(sign) > _SHORT_SIGN and any(map(str.isalpha, sign)) for sign in signs)
    return bool(blanks and blanks.for_numbers and has_a_word)


def _are_short(order: Order) -> bool:
    """Such signs keep well clear of the walls. For words, that would leave too few cells."""
    return max(map(len, order.task.signs), default=0) <= _SHORT_SIGN


def _tightest(order: Order) -> float:
    """The most that a sign may take of a corridor."""
    return _TIGHT if order.spec.grid in (SQUARE, TILES) and not order.has_roads else SIGN_SIZE


def _widest(signs: Iterable[str], look: Look) -> float:
    """In ems, and no less than their height."""
    face = look.pen("cell_sign").face
    return max(1, *(face.width(sign, 1) for sign in signs))
