"""Fonts: loading, measuring, and which of them has a character."""

import hashlib
import unicodedata
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import Snapshot, bundled, read_bytes

_REGULAR = "Nunito-Regular.ttf", "NotoSans-Regular.ttf"
_BOLD = "Nunito-ExtraBold.ttf", "NotoSans-Bold.ttf"
_RESPELL = "Spell it in Latin, Greek or Cyrillic letters."
# Indic, Tibetan, Myanmar and Khmer: drawn letter by letter, their words come out wrong.
_JOINING_SCRIPTS = range(0x900, 0xE00), range(0xF00, 0x10A0), range(0x1780, 0x18B0)
MAX_FONT_BYTES = 50_000_000
CAP_HEIGHT = 0.71  # Of the type size; centres a line on its capitals.


@cache
def font(file: Snapshot) -> TTFont:
    data = read_bytes(file.path, MAX_FONT_BYTES)
    file.require_unchanged()
    try:
        loaded = TTFont(hashlib.sha256(data).hexdigest()[:16], BytesIO(data))
    except Exception as error:  # reportlab's parser fails in many ways on a file that is no font.
        message = f"cannot be embedded as a font ({quoted(error)}). Use a TrueType (.ttf) file."
        raise MazeprintError(Problem(message, str(file.path))) from None
    pdfmetrics.registerFont(loaded)
    return loaded


@dataclass(frozen=True)
class Typeface:
    """Font files in order of preference. Each is loaded only when a character needs it."""

    files: tuple[Snapshot, ...]

    def runs(self, text: str) -> list[tuple[Snapshot, str]]:
        """The text cut into stretches of one font. A word keeps to one font if any has it all."""
        chosen = []
        for _, letters in groupby(text, str.isspace):
            word = "".join(letters)
            whole = self._having(word)
            chosen += [(whole or self._having(c) or self.files[0], c) for c in word]
        by_font = groupby(chosen, lambda pair: pair[0])
        return [(file, "".join(c for _, c in run)) for file, run in by_font]

    def width(self, text: str, size: float) -> float:
        return sum(float(font(file).stringWidth(run, size)) for file, run in self.runs(text))

    def objection(self, text: str) -> str | None:
        """Why this text cannot be printed faithfully, with the remedy."""
        for character in dict.fromkeys(text.replace("\n", " ")):
            if unicodedata.bidirectional(character) in ("R", "AL", "RLO", "RLE", "RLI"):
                return f"{quoted(text)} runs right to left, which cannot be set. {_RESPELL}"
            if any(ord(character) in script for script in _JOINING_SCRIPTS):
                return f"{quoted(text)} needs its letters joined, which cannot be done. {_RESPELL}"
            if self._having(character) is None:
                name = unicodedata.name(character, "unnamed")
                return (
                    f"no font has the character U+{ord(character):04X} ({name}) in "
                    f"{quoted(text)}. Remove it, or add a font that has it: "
                    "style: {fonts: [my-font.ttf]}."
                )
        return None

    def _having(self, text: str) -> Snapshot | None:
        for file in self.files:
            glyphs = font(file).face.charToGlyph
            if all(glyphs.get(ord(character)) for character in text):
                return file
        return None


def typeface(*further: Snapshot, bold: bool) -> Typeface:
    """The bundled fonts, and then the user's own."""
    return Typeface((*map(_bundled_font, _BOLD if bold else _REGULAR), *further))


@cache
def _bundled_font(name: str) -> Snapshot:
    return Snapshot.of(bundled("fonts", name))
