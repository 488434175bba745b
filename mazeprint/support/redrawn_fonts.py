"""Lets reportlab embed any font, by drawing its glyphs again as TrueType outlines.

Only the glyphs that a PDF prints are drawn, so a font of 65,000 takes no longer than a small one.
Text is still shaped by the font itself, which keeps its kerning and its joined letters.
"""

import re
import struct
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import uharfbuzz as harfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.ttfonts import TTFontFace

from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.font_files import DAMAGED

_UNITS = 2000  # To an em.
_CURVE_ERROR = 0.5  # Units. In type an inch tall, that is a sixth of a dot at 600 dpi.
_LONGEST_NAME = 63  # Characters, as OpenType allows.
_TALLEST = 2  # Ems above or below the baseline that a font may claim.


class RedrawnFace(TTFontFace):
    """A font for reportlab, whose `charToGlyph` holds the ids of the original's glyphs."""

    charToGlyph: dict[int, int]

    def __init__(self, shaper: harfbuzz.Font, file: str) -> None:
        self._shaper, self._file = shaper, file
        # These give the PDF the font's name and its usual bounds.
        samples = [shaper.get_nominal_glyph(ord(letter)) or 0 for letter in "HWgjÅ"]
        super().__init__(BytesIO(self._as_truetype(samples)))

    def makeSubset(self, subset: Sequence[int]) -> bytes:
        """Return a TrueType file of just these characters, for reportlab to embed."""
        redrawn: Any = TTFontFace(BytesIO(self._as_truetype([self.charToGlyph[c] for c in subset])))
        redrawn.charToGlyph = {code: place for place, code in enumerate(subset, 1)}
        return bytes(redrawn.makeSubset(subset))

    def _as_truetype(self, glyphs: list[int]) -> bytes:
        """Return a TrueType file of these glyphs, or refuse the font as damaged."""
        try:
            return _truetype_file(self._shaper, [0, *glyphs])
        except (ValueError, OverflowError, struct.error):  # An outline is many ems wide.
            raise MazeprintError(Problem(DAMAGED, self._file)) from None


def _truetype_file(shaper: harfbuzz.Font, glyphs: list[int]) -> bytes:
    """Return a font that has just these glyphs, in this order."""
    scale = _UNITS / shaper.face.upem
    names = [".notdef", *(f"glyph{place}" for place in range(1, len(glyphs)))]
    outlines = {name: _outline(shaper, id_, scale) for name, id_ in zip(names, glyphs, strict=True)}
    advances = [round(shaper.get_glyph_h_advance(glyph) * scale) for glyph in glyphs]
    extents, most = shaper.get_font_extents("ltr"), _TALLEST * _UNITS
    ascent = min(most, abs(round(extents.ascender * scale)))
    descent = -min(most, abs(round(extents.descender * scale)))

    builder = FontBuilder(_UNITS)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)  # So that two builds give the same bytes.
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(" "): ".notdef"})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {name: (width, outlines[name].xMin) for name, width in zip(names, advances, strict=True)}
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"psName": _name_of(shaper.face)})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := BytesIO())
    return file.getvalue()


def _outline(shaper: harfbuzz.Font, glyph: int, scale: float) -> Any:
    """Return a glyph's outline, scaled and redrawn with TrueType's curves."""
    pen = TTGlyphPen(None)
    # PostScript's contours run the other way round.
    is_postscript = not len(shaper.face.reference_table("glyf"))
    curves = Cu2QuPen(pen, _CURVE_ERROR, reverse_direction=is_postscript)
    shaper.draw_glyph_with_pen(glyph, TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
    return pen.glyph()


def _name_of(face: harfbuzz.Face) -> str:
    """Return a name that a PDF can hold. Fonts for the web often have theirs struck out."""
    name = face.get_name(harfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME, "en") or ""
    return re.sub(r"[^A-Za-z0-9-]", "", name)[:_LONGEST_NAME] or "Unnamed"
