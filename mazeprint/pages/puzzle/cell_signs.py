"""Sizes and draws the signs in a maze's cells: letters, numbers or words."""

import math
from collections.abc import Iterable
from dataclasses import replace

from mazeprint.config.book import Book
from mazeprint.drawing.items import Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.typesetting import Block
from mazeprint.drawing.walls import HEAVIEST_WALL
from mazeprint.grids.catalogue import SQUARE, TILES
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.puzzles.task import SIGN_SIZE
from mazeprint.support.errors import Refusal, Remedy

_WITH_BRIDGES = 0.8  # Of their size, since roads that cross are narrower.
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
    """Draw the signs in the cells, all in one size, or refuse if that would be too small."""
    signs, pen = puzzle.marks.signs, look.pen("cell_sign")
    if not signs or not signs.by_cell:
        return []
    size = sign_size(puzzle, frame.scale, look)
    if size < (least := _least_sign(puzzle.order, look)) - _ROUNDING_ERROR:
        message = f"the corridors only have room for type of {size:.1f}pt, not {least:g}pt."
        wider = Remedy.SMALLER_SIZE, Remedy.FEWER_TO_A_PAGE, Remedy.LARGER_PAGE
        raise Refusal(signs.key, message, *wider, Remedy.PLAINER_MAZE)
    if len(puzzle.maze.under):
        size = max(min(size, look.easy_type), size * _WITH_BRIDGES)
    pen, items = replace(pen, size=size), []
    for cell, sign in signs.by_cell.items():
        items += Block((sign,), pen).centred(frame.point(complex(puzzle.maze.cells[cell])))
    return items


def sign_size(puzzle: Puzzle, corridor: float, look: Look) -> float:
    """Return the type size at which the widest sign fits a corridor of so many points. Short signs
    come nearer the walls only where that makes them easy to read."""
    assert puzzle.marks.signs
    corridor *= puzzle.order.narrowing
    widest = _widest(puzzle.marks.signs.by_cell.values(), look)
    fits = corridor / widest
    between_walls = (corridor - _margin_beside_a_word(puzzle.order, look)) / widest
    tight = max(fits * _most_of_a_corridor(puzzle.order), between_walls)
    if _are_short(puzzle.order):
        tight = min(tight, look.easy_type)
    return min(max(fits * SIGN_SIZE, tight), look.pen("cell_sign").size)


def _least_sign(order: Order, look: Look) -> float:
    """Return the size below which signs are refused. A template's smallest type gives way, with a
    warning, unless a size in the config is to blame."""
    has_long_signs = any(len(sign) > 1 for sign in order.task.signs)  # Such as whole numbers.
    is_sized = order.spec.size and not order.is_locked and not has_long_signs
    if is_sized or look.wrote("smallest_text"):
        return look.smallest_type
    return max(min(_LEAST_SIGN, look.smallest_type), look.printer.type)


def corridor_for_signs(order: Order, book: Book, look: Look) -> float:
    """Return the narrowest corridor in which the signs are easy to read, or 0 with no signs."""
    if not (signs := order.task.signs):
        return 0
    if _are_words(order):
        return _corridor_for_words(order, book, look)
    with_air = max(look.smallest_type, min(look.em, _WITH_AIR)) / SIGN_SIZE
    ems = max(with_air if _are_short(order) else 0, look.easy_type / _most_of_a_corridor(order))
    return _widest(signs, look) * ems


def _corridor_for_words(order: Order, book: Book, look: Look) -> float:
    """Return the corridor for signs that are whole words. A large page gives them larger type."""
    widest = _widest(order.task.signs, look)

    def width_for_type_size(size: float) -> float:
        word = widest * size
        return min(word / _most_of_a_corridor(order), word + _margin_beside_a_word(order, look))

    has_its_page = book.config.sections[order.section].per_page == 1
    if not has_its_page or min(book.config.page.sides) < _LARGE_PAGE:
        return width_for_type_size(look.easy_type)
    least = max(look.easy_type, min(look.em, _LEAST_FOR_WORDS))
    best = least * _BEST_FOR_WORDS / _LEAST_FOR_WORDS
    return max(width_for_type_size(least), min(width_for_type_size(best), _WIDE_CORRIDOR))


def _margin_beside_a_word(order: Order, look: Look) -> float:
    """Return how much of a corridor, however wide, a word between straight walls leaves free."""
    if not _are_words(order) or _most_of_a_corridor(order) != _TIGHT:
        return math.inf
    return (look.style.wall or HEAVIEST_WALL) * max(1, look.style.outline) + _BESIDE_A_WORD


def _are_words(order: Order) -> bool:
    """Whether the signs are whole words, and not letters or numbers."""
    blanks, signs = order.task.blanks, order.task.signs
    has_a_word = any(len(sign) > _SHORT_SIGN and any(map(str.isalpha, sign)) for sign in signs)
    return bool(blanks and blanks.for_numbers and has_a_word)


def _are_short(order: Order) -> bool:
    """Whether no sign has over two characters. Only those can keep well clear of the walls."""
    return max(map(len, order.task.signs), default=0) <= _SHORT_SIGN


def _most_of_a_corridor(order: Order) -> float:
    """Return the largest share of a corridor's width that a sign may take."""
    return _TIGHT if order.spec.grid in (SQUARE, TILES) and not order.has_roads else SIGN_SIZE


def _widest(signs: Iterable[str], look: Look) -> float:
    """Return the width of the widest sign in ems, and at least 1, which is their height."""
    face = look.pen("cell_sign").face
    return max(1, *(face.width(sign, 1) for sign in signs))
