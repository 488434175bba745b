"""One font file: loading it, and what it can draw."""

import struct
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

import numpy as np
import uharfbuzz as harfbuzz
from reportlab.pdfbase.ttfonts import TTFontFace

from mazeprint.support.cache import cached
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import Snapshot, bundled, read_bytes
from mazeprint.support.font_files import DAMAGED, unpack_font
from mazeprint.support.processes import TooCostly, contained

_MAX_FONT_BYTES = 50_000_000
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 700
_UNITS_IN_THE_HEAD = 18  # Bytes from the start of that table to its unitsPerEm.
_FEWEST_UNITS = 16  # To an em, as OpenType allows.
_MOST_UNITS = 16_384  # To an em.
_SECONDS_TO_UNPACK = 120  # A large Chinese font in WOFF2 is slow.
_NEEDED_TABLES = "cmap", "head", "hhea", "hmtx", "maxp"
_OUTLINE_TABLES = "glyf", "CFF ", "CFF2"
_RIGHTS = slice(8, 10)  # The bytes of fsType in the table OS/2.
_NO_EMBEDDING = 0x0002
_NO_SUBSET_OF_OUTLINES = 0x0300


class Font:
    """A loaded font. Fonts are told apart by content, since two files may have one name inside."""

    def __init__(self, file: Snapshot, data: bytes, weight: int | None = None) -> None:
        """Load a font. A user's needs a `weight`. Ours have none, and are embedded as they are."""
        self.file, self.data, self.weight = file, data, weight
        self.shaper = harfbuzz.Font(harfbuzz.Face(data))
        if weight:
            self.shaper.set_variations({"wght": weight})
        self.units_to_an_em: int = self.shaper.face.upem
        self._drawn: dict[str, bool] = {}

    def draws(self, character: str) -> bool:
        """Whether the font has an outline for a character. A colour font may list it without."""
        if character not in self._drawn:
            glyph = self.shaper.get_nominal_glyph(ord(character))
            self._drawn[character] = bool(glyph) and (character.isspace() or self._has_ink(glyph))
        return self._drawn[character]

    def has_in_color_only(self, character: str) -> bool:
        is_listed = self.shaper.get_nominal_glyph(ord(character))
        return self._is_in_color and bool(is_listed) and not self.draws(character)

    def extent(self, letters: str) -> tuple[float, float] | None:
        """Return how far these letters reach above and below the baseline in ems, if it has any."""
        glyphs = [self.shaper.get_nominal_glyph(ord(c)) for c in letters if self.draws(c)]
        if not (extents := list(map(self.extent_of_glyph, glyphs))):
            return None
        return max(above for above, _ in extents), max(below for _, below in extents)

    def extent_of_glyph(self, glyph: int) -> tuple[float, float]:
        """Return how far a glyph reaches above the baseline and below it, in ems."""
        if (box := self.shaper.get_glyph_extents(glyph)) is None:
            return 0, 0
        em = self.units_to_an_em
        return box.y_bearing / em, (-box.y_bearing - box.height) / em

    @cached_property
    def embeddable(self) -> TTFontFace:
        """Return the font as reportlab embeds it, or raise if a PDF cannot hold it."""
        if not self.weight:
            return TTFontFace(BytesIO(self.data))
        if objection := self._objection():
            raise _error_in_file(self.file, objection)
        from mazeprint.support.redrawn_fonts import RedrawnFace  # Slow to import.

        return RedrawnFace(self.shaper, str(self.file.path))

    def _objection(self) -> str | None:
        """Return why no PDF may hold this font. HarfBuzz takes a damaged one for a blank one."""
        face = self.shaper.face
        if self._is_in_color and not any(_has_table(face, tag) for tag in _OUTLINE_TABLES):
            return "cannot be embedded: it is a colour font. Use a font of plain outlines."
        glyphs = filter(None, map(self.shaper.get_nominal_glyph, face.unicodes))
        has_letters = self._is_in_color or any(map(self._has_ink, glyphs))
        if not (has_letters and all(_has_table(face, tag) for tag in _NEEDED_TABLES)):
            return DAMAGED
        rights = int.from_bytes(face.reference_table("OS/2").data[_RIGHTS])
        if rights == _NO_EMBEDDING or rights & _NO_SUBSET_OF_OUTLINES:
            return (
                "cannot be embedded: its maker does not allow that. Ask them for a copy that may "
                "go into a PDF, or use another font."
            )
        return None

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
    """Load a font file, once. Only a variable font has another form for `bold`."""
    if ours := _bundled_paths_by_snapshot().get(file):
        return font(file, bold=False) if bold else Font(file, ours.read_bytes())
    if not bold:
        return Font(file, _unpacked(file).tobytes(), _REGULAR_WEIGHT)
    regular = font(file, bold=False)
    return Font(file, regular.data, _BOLD_WEIGHT) if regular.shaper.face.has_var_data else regular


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
    return Font(original.file, bytes(data), original.weight)


@cache
def _bundled_paths_by_snapshot() -> dict[Snapshot, Path]:
    return {Snapshot.of(path): path for path in bundled("fonts").glob("*.ttf")}


@cached()
def _unpacked(file: Snapshot) -> np.ndarray:
    """Return the font as a plain file. Its bytes are in an array, which the cache can store."""
    data = read_bytes(file.path, _MAX_FONT_BYTES)
    file.require_unchanged()
    try:
        plain = contained(unpack_font, data, _MAX_FONT_BYTES, seconds=_SECONDS_TO_UNPACK)
    except ValueError as error:
        raise _error_in_file(file, str(error)) from None
    except TooCostly:
        message = "takes too much time or memory to unpack. Use it as a .ttf or .otf file."
        raise _error_in_file(file, message) from None
    return np.frombuffer(plain, np.uint8)


def _has_table(face: harfbuzz.Face, tag: str) -> bool:
    return len(face.reference_table(tag)) > 0


def _error_in_file(file: Snapshot, message: str) -> MazeprintError:
    return MazeprintError(Problem(message, str(file.path)))
