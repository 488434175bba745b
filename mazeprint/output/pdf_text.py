"""Shaped text in a PDF, and the fonts that it needs.

reportlab sets text by its characters, so it would give a joined letter a private code, and the
text could not be searched or copied. Here each glyph's code leads back to the text it stands for.
"""

from copy import copy
from functools import cache
from itertools import groupby
from string import ascii_uppercase
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from mazeprint.drawing.items import TextLine
from mazeprint.support.direction import has_right_to_left
from mazeprint.support.files import bundled
from mazeprint.support.fonts import Font
from mazeprint.support.typeface import Glyph, Typeface

_CODES_TO_A_SUBSET = 256
_ENTRIES_TO_A_BLOCK = 100  # The most that a map of characters allows.
_EM = 1000  # PDF's unit for glyphs.
_MAP_START = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
    "1 begincodespacerange\n<00> <FF>\nendcodespacerange"
)
_MAP_END = "endcmap CMapName currentdict /CMap defineresource pop end end"


@cache
def initial_font() -> str:
    """Register our smallest font, for a canvas to start with, and return its name."""
    # Otherwise Helvetica gets in, which is not embedded.
    name = "mazeprint"
    pdfmetrics.registerFont(TTFont(name, bundled("fonts", "NotoSansHebrew-Regular.ttf")))
    return name


class _Subset:
    """Some glyphs of one font, each with a code of one byte."""

    def __init__(self, font: Font, number: int) -> None:
        self.font, self.number, self.name = font, number, f"T{number}"
        self.codes = {(0, ""): 0}  # By a glyph's id and its text.

    def width(self, glyph: int) -> float:
        """Return how far a glyph advances, in thousandths of an em."""
        return float(self.font.shaper.get_glyph_h_advance(glyph) * _EM / self.font.units_to_an_em)

    def embedded(self, document: Any) -> Any:
        """Add the subset to the document as a TrueType font, and return a reference to it."""
        face: Any = copy(self.font.embeddable)
        face.charToGlyph = {code: glyph for (glyph, _), code in self.codes.items()}
        tag = "".join(ascii_uppercase[self.number // 26**place % 26] for place in range(6))
        name = f"{tag}+{face.name.decode('pdfdoc')}"
        to_text = pdfdoc.PDFStream(content=self._to_unicode_cmap(), filters=[pdfdoc.PDFZCompress])
        entries = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": pdfdoc.PDFName(name),
            "FirstChar": 0,
            "LastChar": len(self.codes) - 1,
            "Widths": pdfdoc.PDFArray([self.width(glyph) for glyph, _ in self.codes]),
            "FontDescriptor": face.addSubsetObjects(document, name, list(self.codes.values())),
            "ToUnicode": document.Reference(to_text),
        }
        return document.Reference(pdfdoc.PDFDictionary(entries))

    def _to_unicode_cmap(self) -> str:
        entries = [
            f"<{code:02X}> <{text.encode('utf-16-be').hex().upper()}>"
            for (_, text), code in self.codes.items()
        ]
        lines = [_MAP_START]
        for start in range(0, len(entries), _ENTRIES_TO_A_BLOCK):
            block = entries[start : start + _ENTRIES_TO_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return "\n".join([*lines, _MAP_END])


class PdfText:
    """The text of one PDF."""

    def __init__(self) -> None:
        self._subsets: list[_Subset] = []
        self._glyph_runs: dict[tuple[Typeface, str, float], str] = {}  # Labels recur on each page.

    def operators(self, line: TextLine, page_height: float) -> str:
        """Return the PDF operators that set a line of text, and note its glyphs for embedding."""
        turn = "0 -1 1 0" if line.turned else "1 0 0 1"
        glyphs = line.face.shaped(line.text).glyphs
        if (key := (line.face, line.text, line.size)) not in self._glyph_runs:
            self._glyph_runs[key] = self._showing(glyphs, line.size)
        place = f"{turn} {line.at.real:.3f} {page_height - line.at.imag:.3f} Tm"
        operators = f"BT {place} {self._glyph_runs[key]}ET"
        if all(glyph.text for glyph in glyphs) or has_right_to_left(line.text):
            return operators
        # Readers put spaces around marks, unless told the text. They reverse right-to-left text.
        whole = "".join(glyph.text for glyph in glyphs).encode("utf-16-be").hex()
        return f"/Span << /ActualText <FEFF{whole}> >> BDC {operators} EMC"

    def _showing(self, glyphs: tuple[Glyph, ...], size: float) -> str:
        """Return the operators that show these glyphs, wherever their line starts."""
        operators = ""
        pen = 0.0  # Where the next glyph would stand if it were not moved.
        for (subset, drop), alike in groupby(glyphs, lambda g: (self._subset_for(g), g.at.imag)):
            shown = ""
            for glyph in alike:
                if back := round(pen - glyph.at.real * _EM, 1):
                    shown += f"> {back:g} <"
                shown += f"{subset.codes[glyph.id, glyph.text]:02X}"
                pen += subset.width(glyph.id) - back
            operators += f"/{subset.name} {size:.4f} Tf {0 - drop * size:.3f} Ts "
            operators += f"[<{shown}>] TJ ".replace("<> ", "")
        return operators

    def embed_fonts(self, document: Any) -> None:
        for subset in self._subsets:
            document.idToObject[pdfdoc.BasicFonts].dict[subset.name] = subset.embedded(document)

    def _subset_for(self, glyph: Glyph) -> _Subset:
        """Return the font subset that has this glyph, first adding it to one if it is new."""
        key = glyph.id, glyph.text
        for subset in self._subsets:
            if subset.font is glyph.font and key in subset.codes:
                return subset
        own = [subset for subset in self._subsets if subset.font is glyph.font]
        if not own or len(own[-1].codes) == _CODES_TO_A_SUBSET:
            own.append(_Subset(glyph.font, len(self._subsets)))
            self._subsets.append(own[-1])
        own[-1].codes[key] = len(own[-1].codes)
        return own[-1]
