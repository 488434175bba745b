"""Turns a picture or some words into a coarse pattern of blocks, and places that in its maze.

A block is two cells by two. Sizes here are in blocks, unless they say otherwise.
"""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from mazeprint.config.values import Size
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import share_of_words
from mazeprint.shapes.art import library
from mazeprint.shapes.art.artwork import NoArt, cropped, is_foreground
from mazeprint.shapes.figures import Pixels
from mazeprint.shapes.images import open_image
from mazeprint.shapes.letters import block_letters
from mazeprint.shapes.outline import drawn_silhouette
from mazeprint.shapes.shape import Shape
from mazeprint.support.bitmaps import Mask, bounds_of, grown, label, shrunk
from mazeprint.support.errors import Fix, MazeprintError, Problem, Refusal, Remedy, plural, quoted
from mazeprint.support.typeface import letters_in

BLOCK = 2  # Cells each way.
_LEAST_PICTURE = 14  # Each way.
_LEAST_LETTER = 5  # Across.
_FEWEST_LETTERS = 2  # A single one gets the space of two, to be hidden in.
_LEAST_LINE = 9  # Down, for each word.
_COARSEST = 17  # A picture's longer side, for a beginner.
_FINEST = 34  # A picture's longer side, for an expert.
_FEWEST_SHADED = 16
_AMPLE_LETTER = 7
_MARGIN = 2  # All round the picture, where there is space. It has one at least.
_NEAR_SQUARE = 0.8  # The maze's shorter side, of its longer one. A slim maze would be a hint.
_MOST_SHADED = 0.44  # Of the maze. With less background, there is too little to get wrong.
_SMALL = 450  # Blocks in all. More of such a maze's wrong ways are seen through at a glance.
_MOST_SHADED_IF_SMALL = 0.39
_NO_PAGE = Size(80, 80)  # Cells.
_MORE_CELLS = (
    Fix("corridor", ("4mm", "3mm")),
    Remedy.AUTO_SIZE,
    Remedy.FEWER_TO_A_PAGE,
    Fix("page.orientation", ("landscape",)),
    Remedy.LARGER_PAGE,
)

_FILE_PIXELS = 900
_FIGURE_PIXELS = 300
_MOST_COLORS = 9
_LEAST_SHARE = 0.002  # Of the figure, for a colour to count.
_ACROSS_AN_EDGE = 3  # Pixels, which pass over its blend of two colours.
_RIM_CONTRAST = 0.3  # As if the paper differed this much from every colour.
_LINE = 0.85  # Blocks: the width of the line around a part that is left blank.
_THIN = 0.4  # Blocks: half the width under which a line is thin.
_THIN_COUNTS = 1.9  # Times its area.
_SAMPLES = 10  # Along a block.
# The weights of `luminance`, rounded. The exact ones could shade another part of a picture.
_LUMINANCE = 0.3, 0.59, 0.11


def check_space(shape: Shape, spec: MazeSpec) -> None:
    """Raise Refusal if the maze is too small for the picture, or too little of it is shaded."""
    needed = Size(*(BLOCK * (side + 2) for side in _least_size_in_blocks(shape)))
    cells = _most_cells(spec)
    shown = quoted(str(shape))
    if cells.columns < needed.columns or cells.rows < needed.rows:
        message = f"to show {shown} takes a maze of {needed} or more, and this one has {cells}."
        letters = max(0, cells.columns // BLOCK - 2) // _LEAST_LETTER
        if shape.form == "text" and letters >= _FEWEST_LETTERS and cells.columns < needed.columns:
            message += f" That holds {plural(letters, 'letter')} in a word."
        raise Refusal("reveal", message, *_MORE_CELLS)
    if hidden_picture(shape, spec).sum() < _FEWEST_SHADED:
        message = f"too little of {shown} is bold enough to shade. Use a bolder picture."
        raise Refusal("reveal", message)


def hidden_picture(shape: Shape, spec: MazeSpec) -> Mask:
    """Return whether the picture covers each block of the maze, at a size that suits the spec."""
    least = _least_size_in_blocks(shape)
    most = Size(*map(max, least, (side // BLOCK - 2 for side in _most_cells(spec))))
    space = Size(most.columns + 2, most.rows + 2)
    if not (spec.size or spec.fills):
        share = share_of_words(spec.difficulty.value)
        # On a page that holds less than the finest, the easier levels must still differ.
        finest = _FINEST if share >= 1 else min(_FINEST, max(_COARSEST, min(most) - 2))
        side = round(_COARSEST + (finest - _COARSEST) * share)
        ample = (max(side, count * _AMPLE_LETTER // _LEAST_LETTER) for count in least)
        most = Size(*map(min, most, ample))
    return _centred_pattern(shape, most, space, is_exact=bool(spec.size or spec.fills))


def _most_cells(spec: MazeSpec) -> Size:
    """Return the maze's size in cells if that is set, or else the most that the page holds."""
    return spec.size or (spec.space.size if spec.space else _NO_PAGE)


def _least_size_in_blocks(shape: Shape) -> Size:
    if shape.form != "text":
        return Size(_LEAST_PICTURE, _LEAST_PICTURE)
    words = shape.value.split()
    longest = max(len(letters_in(word)) for word in words)
    return Size(max(_FEWEST_LETTERS, longest) * _LEAST_LETTER, len(words) * _LEAST_LINE)


@lru_cache(maxsize=64)
def _centred_pattern(shape: Shape, most: Size, space: Size, *, is_exact: bool) -> Mask:
    """Return the picture's blocks, centred in a blank background that is no larger than `space`.

    With `is_exact`, the background is all of `space`. The picture shrinks until enough is blank.
    """
    picture = block_pattern(shape, most)
    own = Size(*(side + 2 * _MARGIN for side in picture.shape[::-1]))
    own = Size(*map(min, own, space))
    least = round(_NEAR_SQUARE * max(own))
    whole = space if is_exact else Size(*map(min, (max(side, least) for side in own), space))
    blocks = whole.columns * whole.rows
    while picture.sum() > blocks * (_MOST_SHADED if blocks > _SMALL else _MOST_SHADED_IF_SMALL):
        longer = max(picture.shape) - 1
        picture = block_pattern(shape, Size(min(most.columns, longer), min(most.rows, longer)))
    spare = whole.rows - picture.shape[0], whole.columns - picture.shape[1]
    return np.pad(picture, [(side // 2, side - side // 2) for side in spare])


def block_pattern(shape: Shape, most: Size) -> Mask:
    """Return a picture or words as rows of shaded and blank blocks, as large as fits in `most`."""
    if shape.form == "text":
        return block_letters(shape.value, most)
    return _in_blocks(fine_pattern(shape, most))


def fine_pattern(shape: Shape, most: Size) -> Mask:
    """Return where a picture is shaded, with several samples along each block."""
    figure, shaded = two_tones(shape)
    scale = min(most.columns / figure.shape[1], most.rows / figure.shape[0])
    rows, columns = (max(1, round(side * scale)) * _SAMPLES for side in figure.shape)
    if shape.picture:  # The library has no hairlines.
        figure = _thickened(figure, round(_LINE / scale / 2))
    figure, shaded = (
        np.asarray(Image.fromarray(mask).convert("L").resize((columns, rows))) > 127
        for mask in (figure, shaded)
    )
    line = round(_LINE * _SAMPLES)
    inner = shrunk(np.pad(figure, 1), line)[1:-1, 1:-1]
    return np.asarray(figure & (shaded | ~inner))


def _thickened(figure: Mask, radius: int) -> Mask:
    """Return the figure with each stroke thinner than this radius made about twice that wide."""
    stout = grown(shrunk(figure, radius // 2), radius + 1)
    return figure | grown(figure & ~stout, radius)


@lru_cache(maxsize=32)
def two_tones(shape: Shape) -> tuple[Mask, Mask]:
    """Return two masks of a picture: its whole figure, and the part of that to shade."""
    pixels, background = _cropped_pixels(shape)
    figure = is_foreground(pixels, background)
    if background[3]:  # What is enclosed is then a white part, such as an eye, and no hole.
        outside = label(~figure)
        figure = outside != outside[0, 0]
    colors, numbers = _flat_colors(pixels[..., :3], figure)
    shaded = np.append(_colors_to_shade(colors, numbers), False)[numbers]
    left, top, right, bottom = bounds_of(figure) or (0, 0, 1, 1)
    return figure[top:bottom, left:right], shaded[top:bottom, left:right]


def _cropped_pixels(shape: Shape) -> tuple[Pixels, Pixels]:
    """Load a picture, and return its pixels cropped to the figure, and its background colour."""
    if shape.form == "name":
        return cropped(drawn_silhouette(shape, _FIGURE_PIXELS), _FIGURE_PIXELS)[:2]
    if shape.picture is None:
        return cropped(library.drawn(shape.value, _FIGURE_PIXELS), _FIGURE_PIXELS)[:2]
    try:
        return cropped(open_image(shape.picture.path, _FILE_PIXELS), _FIGURE_PIXELS)[:2]
    except NoArt as cause:
        raise MazeprintError(Problem(str(cause), str(shape.path))) from None
    finally:
        shape.picture.require_unchanged()


def _flat_colors(pixels: Pixels, figure: Mask) -> tuple[Pixels, NDArray[np.uint8]]:
    """Return the figure's main colours, and for each pixel the number of the nearest one.

    Pixels outside the figure get the number after the last colour's.
    """
    shades, counts = np.unique(np.round(pixels[figure] * 8) @ [81, 9, 1], return_counts=True)
    common = np.argsort(-counts, kind="stable")[:_MOST_COLORS]
    main = shades[common[counts[common] >= min(counts.max(), _LEAST_SHARE * counts.sum())]]
    colors = np.column_stack([main // 81, main // 9 % 9, main % 9]) / 8
    nearest = np.abs(pixels[:, :, None] - colors).sum(axis=3).argmin(axis=2)
    numbers = Image.fromarray(np.where(figure, nearest, len(colors)).astype(np.uint8))
    return colors, np.asarray(numbers.filter(ImageFilter.ModeFilter(3)))


def _colors_to_shade(colors: Pixels, numbers: NDArray[np.uint8]) -> Mask:
    """Choose which colours to shade, so that the picture keeps most of its bold borders."""
    count, step = len(colors) + 1, _ACROSS_AN_EDGE
    borders = np.zeros((count, count))
    for first, second in (numbers[step:], numbers[:-step]), (numbers[:, step:], numbers[:, :-step]):
        np.add.at(borders, (first, second), 1 / step)
    apart = colors[:, None] - colors
    contrast = np.abs(apart @ _LUMINANCE) + np.abs(apart).max(axis=2) / 2
    worth = borders * np.pad(contrast**1.5, (0, 1), constant_values=_RIM_CONTRAST)
    # Where little else decides, it shades more: a row of pixels counts as one pixel of border.
    areas = np.bincount(numbers.ravel(), minlength=count) / max(numbers.shape)
    choices = np.array([(*choice, 0) for choice in product((0, 1), repeat=len(colors))])
    kept = ((choices[:, :, None] != choices[:, None]) * worth).sum(axis=(1, 2))
    return np.asarray(choices[np.argmax(kept + choices @ areas), :-1] > 0)


def _in_blocks(fine: Mask) -> Mask:
    """Reduce a fine pattern to one value a block, by a vote in which thin parts count for more."""
    reach = round(_THIN * _SAMPLES)
    padded = np.pad(fine, _SAMPLES)
    votes = np.where(padded, 1.0, -1.0)
    # A thin line or gap, such as a mouth, would be lost if it counted by its area alone.
    for tone in padded, ~padded:
        votes[tone & ~grown(shrunk(tone, reach), reach + 1)] *= _THIN_COUNTS
    rows, columns = (side // _SAMPLES for side in votes.shape)
    sums = votes.reshape(rows, _SAMPLES, columns, _SAMPLES).sum(axis=(1, 3))
    return np.asarray(sums[1:-1, 1:-1] > 0)
