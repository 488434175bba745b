"""Finds, from the ink of a themed page, whatever is printed over something else."""

import math
from ctypes import c_uint

import numpy as np
from PIL import Image, ImageDraw
from pypdfium2 import raw

from mazeprint.check.survey import layers_of
from mazeprint.drawing.colors import contrast
from mazeprint.proof.scan import lightness_of
from mazeprint.support.bitmaps import grown, label, shrunk

ZOOM = 1.5
PAST_THE_OUTLINE = 10  # Points. An arrow is twice as long.
SAME_COLOR, PALEST_INK = 10, 172  # Of 255.


def rendered(layers, objects):
    everything = layers.background + layers.scenery + layers.content
    shown = set(map(id, objects))
    for item in everything:
        raw.FPDFPageObj_SetIsActive(item, id(item) in shown)
    pixels = np.array(layers.page.render(ZOOM, rev_byteorder=True).to_numpy()[..., :3])
    for item in everything:
        raw.FPDFPageObj_SetIsActive(item, True)
    return pixels


def is_flat(pixels):
    return np.ptp(pixels, axis=0).max() <= SAME_COLOR


def overlaps(page):
    """Each piece of content must lie on one flat colour of the theme's."""
    layers = layers_of(page)
    under = rendered(layers, layers.background + layers.scenery)
    pieces = label(layers.painted_by(layers.content, ZOOM))
    colors, numbers = under[pieces > 0], pieces[pieces > 0]
    return sum(not is_flat(colors[numbers == number]) for number in np.unique(numbers))


def touches_the_maze(page, puzzle):
    """Whether an arrow, a picture or a word runs into the maze: its ink would then reach out."""
    layers, height = layers_of(page), page.get_height()
    pieces = label(lightness_of(rendered(layers, layers.content)) < PALEST_INK)
    shape = Image.new("1", pieces.shape[::-1])
    for ring in puzzle["outline"]:
        ImageDraw.Draw(shape).polygon([(x * ZOOM, (height - y) * ZOOM) for x, y in ring], 1)
    inside = np.asarray(shape)
    # An arrow may stand in an open gate, a little within the outline.
    well_inside = shrunk(inside, round(PAST_THE_OUTLINE * ZOOM))
    own = np.isin(pieces, np.unique(pieces[well_inside & (pieces > 0)]))
    # A skin has a rim beyond the outline, which the maze's box takes in. Its corners reach further.
    leftmost = min(x for ring in puzzle["outline"] for x, _ in ring)
    rim = math.sqrt(2) * (leftmost - puzzle["puzzle"]["box"][0]) if puzzle["skin"] else 0
    return bool((own & ~grown(inside, round(max(PAST_THE_OUTLINE, rim + 2) * ZOOM))).any())


def unreadable_text(page, least=3):
    """The lines that cross other ink, or have too little contrast with their ground."""
    layers = layers_of(page)
    texts = [item for item in layers.content if item.type == raw.FPDF_PAGEOBJ_TEXT]
    rest = [item for item in layers.content if item.type != raw.FPDF_PAGEOBJ_TEXT]
    under = rendered(layers, layers.background + layers.scenery + rest)
    letters, height, faults = layers.painted_by(texts, ZOOM), page.get_height(), []
    for text in texts:
        left, bottom, right, top = (side * ZOOM for side in text.get_bounds())
        rows = slice(round(height * ZOOM - top), round(height * ZOOM - bottom))
        window = rows, slice(round(left), round(right))
        ground = under[window][letters[window]]
        if len(ground) and not (
            is_flat(ground) and contrast(fill_of(text), ground[0] / 255) >= least
        ):
            faults.append(tuple(round(side) for side in text.get_bounds()))
    return faults


def fill_of(item):
    parts = [c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(item, *parts)
    return tuple(part.value / 255 for part in parts[:3])
