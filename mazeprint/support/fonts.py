"""One font file: loading it, and what it can draw."""

import struct
from functools import cache, cached_property
from io import BytesIO

import uharfbuzz as harfbuzz
from reportlab.pdfbase.ttfonts import TTFontFace

from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import Snapshot, read_bytes

MAX_FONT_BYTES = 50_000_000
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 700
_UNITS_IN_THE_HEAD = 18  # Bytes from the start of that table to its unitsPerEm.
_FEWEST_UNITS = 16  # To an em, as OpenType allows.
_MOST_UNITS = 16_384  # To an em.


class Font:
    """Fonts are told apart by their content, since two files may have one name inside."""

    def __init__(self, file: Snapshot, data: bytes) -> None:
        self.file, self.data = file, data
        self.shaper = harfbuzz.Font(harfbuzz.Face(data))
        self.units_to_an_em: int = self.shaper.face.upem
        self._drawn: dict[str, bool] = {}

    def draws(self, character: str) -> bool:
        """A colour font lists its characters, but has no outlines for them."""
        if character not in self._drawn:
            glyph = self.shaper.get_nominal_glyph(ord(character))
            self._drawn[character] = bool(glyph) and (character.isspace() or self._has_ink(glyph))
        return self._drawn[character]

    def has_in_color_only(self, character: str) -> bool:
        is_listed = self.shaper.get_nominal_glyph(ord(character))
        return self._is_in_color and bool(is_listed) and not self.draws(character)

    def extent(self, letters: str) -> tuple[float, float] | None:
        """How far above the baseline and below it they reach, in ems. None if it has none."""
        glyphs = [self.shaper.get_nominal_glyph(ord(c)) for c in letters if self.draws(c)]
        if not (boxes := [self.shaper.get_glyph_extents(glyph) for glyph in glyphs]):
            return None
        above = max(box.y_bearing for box in boxes)
        below = max(-box.y_bearing - box.height for box in boxes)
        return above / self.units_to_an_em, below / self.units_to_an_em

    @cached_property
    def embeddable(self) -> TTFontFace:
        """The font as reportlab reads it. Raises if a PDF cannot hold it."""
        try:
            return TTFontFace(BytesIO(self.data))
        except Exception as error:  # The parser fails in many ways on a file that is no font.
            cause = "it is a colour font" if self._is_in_color else quoted(error)
            message = f"cannot be embedded as a font ({cause}). Use a plain TrueType (.ttf) file."
            raise MazeprintError(Problem(message, str(self.file.path))) from None

    @property
    def _is_in_color(self) -> bool:
        face = self.shaper.face
        kinds = face.has_color_layers, face.has_color_paint, face.has_color_png, face.has_color_svg
        return any(kinds)

    def _has_ink(self, glyph: int) -> bool:
        strokes: list[object] = []
        pen = harfbuzz.DrawFuncs()
        pen.set_close_path_func(strokes.append)
        self.shaper.draw_glyph(glyph, pen, None)
        return bool(strokes)


@cache
def font(file: Snapshot, *, bold: bool) -> Font:
    """Only a variable font has another form for `bold`."""
    data = read_bytes(file.path, MAX_FONT_BYTES)
    file.require_unchanged()
    face = harfbuzz.Face(data)
    if face.has_var_data:
        return Font(file, _at_weight(face, _BOLD_WEIGHT if bold else _REGULAR_WEIGHT) or data)
    return font(file, bold=False) if bold else Font(file, data)


@cache
def scaled(original: Font, by: float) -> Font:
    """Return the font with letters so many times as large. Only the size of its em is changed."""
    if by == 1:
        return original
    data = bytearray(original.data)
    units = min(_MOST_UNITS, max(_FEWEST_UNITS, round(original.units_to_an_em / by)))
    head = data.find(original.shaper.face.reference_table("head").data)
    if head < 0:
        return original
    struct.pack_into(">H", data, head + _UNITS_IN_THE_HEAD, units)
    return Font(original.file, bytes(data))


def _at_weight(face: harfbuzz.Face, weight: int) -> bytes | None:
    """A PDF shows a variable font's default form, which is often its thinnest."""
    request = harfbuzz.SubsetInput()
    request.keep_everything()
    request.pin_all_axes_to_default(face)
    request.pin_axis_location(face, "wght", weight)
    try:
        return bytes(harfbuzz.subset(face, request).blob.data)
    except RuntimeError:  # It is damaged, which `embeddable` goes on to say.
        return None
