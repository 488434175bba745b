"""How fine a hidden picture is, and where it lies in its maze. All sizes are in blocks."""

from functools import lru_cache

import numpy as np

from mazeprint.config.values import Size
from mazeprint.kinds.reveal.stencil import stencil
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import share_of_words
from mazeprint.shapes.shape import Shape
from mazeprint.support.bitmaps import Mask
from mazeprint.support.errors import Fix, Refusal, Remedy, plural, quoted
from mazeprint.support.typeface import letters_in

BLOCK = 2  # Cells each way.
_LEAST_PICTURE, _LEAST_LETTER, _LEAST_LINE = 14, 5, 9
_COARSEST, _FINEST = 17, 34  # A picture's longer side, from beginner to expert.
_FEWEST_SHADED = 16
_AMPLE_LETTER = 7
_MARGIN = 2  # All round the picture, where there is room. It has one at least.
_NEAR_SQUARE = 0.8  # The maze's shorter side, of its longer one. A slim maze would be a hint.
_MOST_SHADED = 0.44  # Of the maze. With less background, there is too little to get wrong.
_SMALL, _MOST_SHADED_IF_SMALL = 450, 0.39  # More of its wrong ways are seen through at a glance.
_NO_PAGE = Size(80, 80)  # Cells.
_MORE_CELLS = (
    Fix("corridor", ("4mm", "3mm")),
    Remedy.AUTO_SIZE,
    Remedy.FEWER_TO_A_PAGE,
    Fix("page.orientation", ("landscape",)),
    Remedy.LARGER_PAGE,
)


def check_space(shape: Shape, spec: MazeSpec) -> None:
    needed, cells = Size(*(BLOCK * (side + 2) for side in _least(shape))), _cells(spec)
    shown = quoted(str(shape))
    if cells.columns < needed.columns or cells.rows < needed.rows:
        message = f"to show {shown} takes a maze of {needed} or more, and this one has {cells}."
        if shape.form == "text" and cells.columns < needed.columns:
            letters = max(0, cells.columns // BLOCK - 2) // _LEAST_LETTER
            message += f" That holds {plural(letters, 'letter')} in a word."
        raise Refusal("reveal", message, *_MORE_CELLS)
    if hidden_picture(shape, spec).sum() < _FEWEST_SHADED:
        message = f"too little of {shown} is bold enough to shade. Use a bolder picture."
        raise Refusal("reveal", message)


def hidden_picture(shape: Shape, spec: MazeSpec) -> Mask:
    """For each block of the maze, whether the picture covers it."""
    least = _least(shape)
    most = Size(*map(max, least, (side // BLOCK - 2 for side in _cells(spec))))
    space = Size(most.columns + 2, most.rows + 2)
    if not (spec.size or spec.fills):
        share = share_of_words(spec.difficulty.value)
        # On a page that holds less than the finest, the easier levels must still differ.
        finest = _FINEST if share >= 1 else min(_FINEST, max(_COARSEST, min(most) - 2))
        side = round(_COARSEST + (finest - _COARSEST) * share)
        ample = (max(side, count * _AMPLE_LETTER // _LEAST_LETTER) for count in least)
        most = Size(*map(min, most, ample))
    return _placed(shape, most, space, is_exact=bool(spec.size or spec.fills))


def _cells(spec: MazeSpec) -> Size:
    return spec.size or (spec.space.size if spec.space else _NO_PAGE)


def _least(shape: Shape) -> Size:
    if shape.form != "text":
        return Size(_LEAST_PICTURE, _LEAST_PICTURE)
    words = shape.value.split()
    longest = max(len(letters_in(word)) for word in words)
    return Size(max(_LEAST_PICTURE, longest * _LEAST_LETTER), len(words) * _LEAST_LINE)


@lru_cache(maxsize=64)
def _placed(shape: Shape, most: Size, space: Size, *, is_exact: bool) -> Mask:
    picture = stencil(shape, most)
    own = Size(*(side + 2 * _MARGIN for side in picture.shape[::-1]))
    own = Size(*map(min, own, space))
    least = round(_NEAR_SQUARE * max(own))
    whole = space if is_exact else Size(*map(min, (max(side, least) for side in own), space))
    blocks = whole.columns * whole.rows
    while picture.sum() > blocks * (_MOST_SHADED if blocks > _SMALL else _MOST_SHADED_IF_SMALL):
        longer = max(picture.shape) - 1
        picture = stencil(shape, Size(min(most.columns, longer), min(most.rows, longer)))
    spare = whole.rows - picture.shape[0], whole.columns - picture.shape[1]
    return np.pad(picture, [(side // 2, side - side // 2) for side in spare])
