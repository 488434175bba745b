"""Traces the bundled pictures and icons. Builds never do: they read `art/traces.py`'s archive."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.shapes.art import library
from mazeprint.shapes.art.artwork import BROAD_LINE, MAZE_PIXELS, USUAL_LINE, Artwork, artwork_of
from mazeprint.shapes.art.fields import KIDS_SIDE, SIDES, capacity_of
from mazeprint.shapes.art.traces import MazeTrace, PackedRegions, PictureTrace
from mazeprint.shapes.outline import icon_entries
from mazeprint.shapes.tracing import trace, without_holes, without_specks
from mazeprint.support.files import bundled

_GATE_PIXELS = 256  # Along the figure, when it is traced for a gate.
_LIBRARY_BOX = 1.14  # A library picture's box, as a multiple of its figure.
_PICTURE_SLIT = 4  # Pixels that are closed in a picture's outline.
_LEAST_ISLAND = 0.08  # Of a silhouette's area.
_LEAST_HOLE = 0.03  # Of a silhouette's area.
_ICON_PIXELS = 400
_ICON_SLIT = 7  # Pixels: half the widest gap that is closed, unless the icon's entry gives another.
_ICON_ERROR = 0.25  # Pixels by which a traced icon may stray.
_OUTLINE_ERROR = 0.3  # Pixels by which a finished outline may.


def trace_picture(name: str) -> PictureTrace:
    """Trace a library picture for a gate, with its outlines kept, and perhaps for a maze."""
    at_gate = PackedRegions.of(_traced(name, _GATE_PIXELS, 0).regions)
    use = library.all_pictures()[name].use
    return PictureTrace(at_gate, None if use == "gate" else _for_maze(name, use))


def _for_maze(name: str, use: str) -> MazeTrace:
    artworks = {line: _traced(name, MAZE_PIXELS, line) for line in (USUAL_LINE, BROAD_LINE)}
    # Some would hold a maze sooner, but would no longer look like themselves.
    sides = [side for side in SIDES if side > KIDS_SIDE or use == "kids"]
    if (capacity := capacity_of(artworks.__getitem__, sides)) is None:
        raise ValueError(f'{name} has no room for corridors. Give it the use "gate".')
    regions = {line: PackedRegions.of(artwork.regions) for line, artwork in artworks.items()}
    return MazeTrace(regions, _plain_outline(artworks[USUAL_LINE]), capacity)


def _traced(name: str, side: int, widest_line: float) -> Artwork:
    return artwork_of(library.drawn(name, round(side * _LIBRARY_BOX)), side, widest_line)


def _plain_outline(artwork: Artwork) -> BaseGeometry:
    """Return a picture's silhouette, without its sparks, drops and other loose bits."""
    closed = artwork.silhouette.buffer(_PICTURE_SLIT).buffer(-_PICTURE_SLIT)
    islands = without_specks(without_holes(closed), _LEAST_ISLAND)
    return islands.intersection(without_specks(closed, _LEAST_HOLE)).simplify(_OUTLINE_ERROR)


def trace_icon(name: str) -> BaseGeometry:
    """Return a built-in icon as a solid area, with its narrow gaps closed and its holes filled."""
    font, code, *own_slit = icon_entries()[name].split()
    glyph = _trace_character(chr(int(code, 16)), bundled("icons", f"{font}.ttf"))
    slit = int(own_slit[0]) if own_slit else _ICON_SLIT
    closed = without_holes(glyph.buffer(slit)).buffer(-slit)
    return without_specks(closed).simplify(_OUTLINE_ERROR)


def _trace_character(character: str, font: Path) -> BaseGeometry:
    """Draw one character and trace it, with the left end of its baseline at the origin."""
    face = ImageFont.truetype(font, _ICON_PIXELS, layout_engine=ImageFont.Layout.BASIC)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(image).text((-left, -top), character, 255, face, "ls")
    return affinity.translate(trace(np.asarray(image) / 255, _ICON_ERROR, level=0.5), left, top)
