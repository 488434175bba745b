"""Turns text into areas: a glyph's own, fat letters to hold a maze, or coarse blocks to hide."""

from functools import lru_cache
from itertools import groupby, pairwise

import numpy as np
import regex
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Size
from mazeprint.shapes.tracing import without_specks
from mazeprint.support.bitmaps import Mask
from mazeprint.support.direction import runs_right_to_left
from mazeprint.support.errors import Refusal, quoted
from mazeprint.support.fonts import Font
from mazeprint.support.geometry import Box, polygons_of, to_xy
from mazeprint.support.typeface import Glyph, Typeface, typeface

_SIZE = 300  # Units: the size of type at which words are set.
_BOLDER = 9  # Units that are added all round a letter.
_LETTER_GAP = 22  # Units.
_LINE_GAP = 26  # Units.
_BAR = 44  # Units: the thickness of a bar between two lines.
_OUTLINE_ERROR = 0.25  # Units.
_JOINED_SCRIPTS = regex.compile(r"[\p{Arabic}\p{Devanagari}]")
_SPECK = 0.0003  # Of the whole area: less than the dot of an i in a long text.
_TALLEST = 1.7  # Of block letters: times the letters' own height.
_SAMPLES = 6  # Along a block.
_COVERED = 0.55  # The share of its samples that must be inked to shade a block.
_MOST_WITH_NO_RULE = 2  # Letters.
_UNDER_A_WORD = np.array([[False], [True], [False]])  # Rows of blocks: a gap, the rule, and a gap.
_STEPS_TO_A_HANDLE = 8  # An OTF's curves have two handles, and bend twice as far as a TTF's.

XY = tuple[float, float]


def letters_of(text: str, *, with_bars: bool) -> list[BaseGeometry]:
    """Return each fat letter's area in reading order, with one word to a centred line. A bar leads
    from one line's last letter back to the next line's first, and counts as a letter."""
    face = typeface(bold=True)
    if missing := face.first_missing_character(text):
        message = f"the bundled fonts have no {quoted(missing)}. Give the shape as a picture."
        raise Refusal("shape", message)
    letters: list[BaseGeometry] = []
    bottom = 0.0
    for line in filter(None, (_letters_in_a_line(word, face) for word in text.split())):
        left, top, right, foot = shapely.total_bounds(line)
        line = [affinity.translate(letter, -(left + right) / 2, -top) for letter in line]
        if with_bars and letters:
            letters.append(_bar_between(letters[-1], line[0], bottom))
            bottom += _BAR + _LINE_GAP
        letters += [affinity.translate(letter, 0, bottom) for letter in line]
        bottom += foot - top + _LINE_GAP
    if not letters:
        raise Refusal("shape", "the text has no visible letters. Give a word.")
    return letters


def outline_of_letters(letters: list[BaseGeometry]) -> BaseGeometry:
    """Join letters into one area, without specks."""
    return without_specks(shapely.union_all(letters), _SPECK)


def _letters_in_a_line(word: str, face: Typeface) -> list[BaseGeometry]:
    """Return a word's fat letters in reading order, evenly apart except where the script joins."""
    letters: list[BaseGeometry] = []
    pushed, before = 0.0, None
    for _, group in groupby(face.shaped(word).glyphs, lambda glyph: glyph.cluster):
        glyphs = list(group)
        ink = shapely.union_all([area_of_glyph(glyph, _SIZE) for glyph in glyphs])
        if ink.is_empty:
            continue
        letter = ink.buffer(_BOLDER).simplify(_OUTLINE_ERROR)
        may_join = _JOINED_SCRIPTS.match("".join(glyph.text for glyph in glyphs))
        if letters and not (may_join and ink.distance(before) < 1):
            pushed = _shift_for_gap(letter, letters[-1], kerned=pushed)
        letters.append(affinity.translate(letter, pushed))
        before = ink
    return letters[::-1] if runs_right_to_left(word) else letters


def _shift_for_gap(letter: BaseGeometry, before: BaseGeometry, kerned: float) -> float:
    """Return how far to move a letter to clear the one before, or to tuck in as in AV."""
    tucked = clear = before.bounds[2] + _LETTER_GAP - letter.bounds[0]
    while (
        tucked > kerned and affinity.translate(letter, tucked - 1).distance(before) >= _LETTER_GAP
    ):
        tucked -= 1
    return float(tucked if clear - tucked > _LETTER_GAP else clear)


def _bar_between(last: BaseGeometry, first: BaseGeometry, top: float) -> BaseGeometry:
    """Return a level bar that spans the last letter of one line and the first of the next."""
    left, _, right, _ = shapely.total_bounds([last, first])
    radius = _BAR / 2
    middle = shapely.LineString([(left + radius, top + radius), (right - radius, top + radius)])
    return middle.buffer(radius)


def block_letters(text: str, most: Size) -> Mask:
    """Return words as rows of shaded blocks that fit in `most`, one word a line."""
    words = [letters_of(word, with_bars=False) for word in text.split()]
    # A word stands on a rule, to join it up: links between its letters would read as strokes.
    has_rules = len(words) > 1 or len(words[0]) > _MOST_WITH_NO_RULE
    across = min((most.columns - len(word) + 1) / sum(map(_width, word)) for word in words)
    free = most.rows - (len(_UNDER_A_WORD) * len(words) - 1 if has_rules else 0)
    down = min(across * _TALLEST, free / sum(Box(*shapely.total_bounds(w)).height for w in words))
    lines = [_word_in_blocks(word, min(across, down), down) for word in words]
    if has_rules:
        lines = [np.vstack([line, _UNDER_A_WORD.repeat(line.shape[1], axis=1)]) for line in lines]
    widest = max(line.shape[1] for line in lines)
    spares = (widest - line.shape[1] for line in lines)
    centred = [
        np.pad(line, [(0, 0), (spare // 2, spare - spare // 2)])
        for line, spare in zip(lines, spares, strict=True)
    ]
    return np.vstack(centred)[: -1 if has_rules else None]


def _word_in_blocks(letters: list[BaseGeometry], across: float, down: float) -> Mask:
    """Scale a word to blocks. Each letter has whole columns, so that its two sides match."""
    line, parts, used, covered = Box(*shapely.total_bounds(letters)), [], 0, 0.0
    rows = max(1, int(line.height * down))
    for letter in sorted(letters, key=lambda letter: letter.bounds[0]):
        covered += _width(letter) * across
        columns = max(1, round(covered) - used)
        used += columns
        box = Box(letter.bounds[0], line.top, letter.bounds[2], line.bottom)
        parts += [_letter_in_blocks(letter, box, columns, rows), np.zeros((rows, 1), dtype=bool)]
    return np.hstack(parts[:-1])


def _letter_in_blocks(letter: BaseGeometry, box: Box, columns: int, rows: int) -> Mask:
    """Divide the box into rows and columns of blocks, and return which the letter mostly covers."""
    y, x = (np.indices((rows * _SAMPLES, columns * _SAMPLES)) + 0.5) / _SAMPLES
    x, y = box.left + x * box.width / columns, box.top + y * box.height / rows
    inside = shapely.contains_xy(letter, x, y).reshape(rows, _SAMPLES, columns, _SAMPLES)
    return np.asarray(inside.mean(axis=(1, 3)) > _COVERED)


def _width(letter: BaseGeometry) -> float:
    return Box(*letter.bounds).width


def area_of_glyph(glyph: Glyph, size: float) -> BaseGeometry:
    """Return a glyph's ink at this size, placed in a line whose baseline starts at the origin."""
    scale, at = size / glyph.font.units_to_an_em, glyph.at * size
    matrix = [scale, 0, 0, -scale, at.real, at.imag]
    return affinity.affine_transform(_ink_of_glyph(glyph.font, glyph.id), matrix)


@lru_cache(maxsize=1024)
def _ink_of_glyph(font: Font, glyph: int) -> BaseGeometry:
    """Return a glyph's area in font units: wherever more contours run one way than the other."""
    pen = _Pen()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    rings = [np.array([*ring, ring[0]]) for ring in pen.rings if len(ring) > 2]
    edges = shapely.union_all([shapely.LineString(to_xy(ring)) for ring in rings])
    inked = []
    for piece in polygons_of(shapely.polygonize([edges])):
        inside = complex(*piece.representative_point().coords[0])
        turned = sum(np.angle((r[1:] - inside) / (r[:-1] - inside)).sum() for r in rings)
        if abs(turned) > np.pi:
            inked.append(piece)
    return shapely.union_all(inked)


class _Pen:
    """Collects contours as rings of points. HarfBuzz calls these methods by their names."""

    def __init__(self) -> None:
        self.rings: list[list[complex]] = []

    def moveTo(self, point: XY) -> None:
        self.rings.append([complex(*point)])

    def lineTo(self, point: XY) -> None:
        self.rings[-1].append(complex(*point))

    def curveTo(self, *points: XY) -> None:
        controls = [np.array(self.rings[-1][-1]), *(np.array(complex(*xy)) for xy in points)]
        along = np.linspace(0, 1, _STEPS_TO_A_HANDLE * (len(points) - 1) + 1)[1:]
        while len(controls) > 1:
            controls = [a + (b - a) * along for a, b in pairwise(controls)]
        self.rings[-1] += controls[0].tolist()

    qCurveTo = curveTo

    def closePath(self) -> None:
        """Do nothing, since each ring is closed later."""
