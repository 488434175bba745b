"""Text to placed glyphs: which font has each letter, and how letters join, stack and kern."""

import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise
from string import ascii_letters
from typing import NamedTuple

import regex
import uharfbuzz as harfbuzz

from mazeprint.support.direction import levels, runs_in_visual_order
from mazeprint.support.errors import quoted
from mazeprint.support.files import Snapshot, bundled
from mazeprint.support.fonts import Font, font, scaled

# The bundled fonts, each as its regular and its bold file. These can be chosen by name.
FAMILIES = {
    "andika": ("Andika-Regular", "Andika-Bold"),
    "atkinson-hyperlegible": ("AtkinsonHyperlegible-Regular", "AtkinsonHyperlegible-Bold"),
    "fredoka": ("Fredoka-Regular", "Fredoka-SemiBold"),
    "lora": ("Lora-Regular", "Lora-SemiBold"),
    "luckiest-guy": ("LuckiestGuy-Regular", "LuckiestGuy-Regular"),
    "nunito": ("Nunito-Regular", "Nunito-ExtraBold"),
    "playfair-display": ("PlayfairDisplay-Regular", "PlayfairDisplay-Bold"),
}
USUAL_FAMILY = "nunito"
# These supply what the chosen font lacks. The user's own `fonts` go between the two lists.
_MAIN_FONTS = (FAMILIES[USUAL_FAMILY], ("NotoSans-Regular", "NotoSans-Bold"))
_FURTHER_FONTS = (
    ("NotoSansArabic-Regular", "NotoSansArabic-Bold"),
    ("NotoSansHebrew-Regular", "NotoSansHebrew-Bold"),
    ("NotoSansThai-Regular", "NotoSansThai-Bold"),
    ("NotoSansSymbols2", "NotoSansSymbols2"),
    ("NotoSansMath", "NotoSansMath"),
    ("NotoSansSymbols", "NotoSansSymbols"),
    ("NotoEmoji", "NotoEmoji"),
)
ADDING_A_FONT = "style: {fonts: [my-font.ttf]}"
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
# A name should show each of its letters. In other scripts, ligatures are part of the spelling.
_SCRIPTS_WITH_NO_LIGATURES = ("Latn", "Grek", "Cyrl")


class Glyph(NamedTuple):
    font: Font
    id: int
    at: complex  # In ems from the left end of the baseline.
    cluster: int  # Shared by the glyphs that make one letter: its index in the text.
    text: str  # That letter, on its first glyph that is no mark, and "" on the others.


class ShapedLine(NamedTuple):
    glyphs: tuple[Glyph, ...]  # From left to right.
    width: float  # In ems.

    @property
    def extent(self) -> tuple[float, float]:
        """Return how far the ink reaches above the baseline and below it, in ems."""
        above = below = 0.0
        for glyph in self.glyphs:
            up, down = glyph.font.extent_of_glyph(glyph.id)
            above, below = max(above, up - glyph.at.imag), max(below, down + glyph.at.imag)
        return above, below


class FontMetrics(NamedTuple):
    """The heights by which a font's lines are placed, in ems."""

    cap_height: float  # A line is centred on its capitals.
    line_height: float  # The least that then holds its tallest and its deepest letter.


_USUAL_METRICS = FontMetrics(0.71, 1.1)  # Nunito's, and near enough those of the Noto fonts.
_USUAL_X_HEIGHT = 0.495  # Ems.
_NEAR_ENOUGH = 1.08  # Times the usual height, either way. The bundled fonts are all within this.
_MOST_SCALE = 3  # Times, either way. Beyond this, its "H" and "x" are hardly letters.
_SMALL_LETTERS = 0.85  # Of the capitals' height. A taller "x" is a capital itself.


class _Run(NamedTuple):
    """A stretch of text with one font, script and direction."""

    start: int
    end: int
    font: Font
    script: str | None
    level: int


def letters_in(text: str) -> list[str]:
    """Split text into what a reader takes as letters: a base with marks, a conjunct, an emoji."""
    return regex.findall(r"\X", text)


@dataclass(frozen=True)
class Typeface:
    """Font files in order of preference. Each is loaded only when a character needs it."""

    files: tuple[Snapshot, ...]
    is_bold: bool
    metrics: FontMetrics = _USUAL_METRICS
    scale: float = 1  # Of the first font's letters, to make them as tall as is usual.

    def __hash__(self) -> int:
        """Hash only the first file and the weight, since every line that is measured needs it."""
        return hash((self.files[0].digest, self.is_bold))

    @property
    def is_in_capitals(self) -> bool:
        """Whether titles are better in capitals, as its small letters are a mix of both cases."""
        return self.files[0].path.stem in FAMILIES["luckiest-guy"]

    def shaped(self, line: str) -> ShapedLine:
        return _shaped(self, line)

    def width(self, line: str, size: float) -> float:
        return self.shaped(line).width * size

    def first_missing_character(self, text: str) -> str | None:
        characters = dict.fromkeys(text.replace("\n", " "))
        return next((c for c in characters if not _can_draw(self, c)), None)

    def objection(self, text: str) -> str | None:
        """Return why this text cannot be printed faithfully, with the remedy, or else None."""
        if not (character := self.first_missing_character(text)):
            return None
        name = f"U+{ord(character):04X} ({unicodedata.name(character, 'unnamed')})"
        cause = f"no font has the character {name} in {quoted(text)}."
        for each in self._fonts():
            if each.has_in_color_only(character):
                cause += f" {each.file.path.name} is a colour font, which cannot be printed."
        return f"{cause} Remove it, or add a font that has it: {ADDING_A_FONT}."

    def fonts_for(self, line: str) -> Iterator[tuple[str, Font]]:
        """Yield each letter with its font. A word keeps to one font if any has it all."""
        for _, group in groupby(letters_in(line), str.isspace):
            word = list(group)
            whole = self._having("".join(word))
            for letter in word:
                if found := whole or self._having(letter):
                    yield letter, found
                else:  # A mark that the letter's font lacks.
                    yield from ((c, self._having(c) or next(self._fonts())) for c in letter)

    def _fonts(self) -> Iterator[Font]:
        for place, file in enumerate(self.files):
            yield scaled(font(file, bold=self.is_bold), 1 if place else self.scale)

    def _having(self, text: str) -> Font | None:
        """Return the first font that draws every visible character of the text, if any."""
        visible = _INVISIBLE.sub("", text)
        return next((each for each in self._fonts() if all(map(each.draws, visible))), None)


def typeface(*own: Snapshot, bold: bool, chosen: str | Snapshot = USUAL_FAMILY) -> Typeface:
    """Return a typeface that prefers the `chosen` family or file, then ours and the `own` fonts."""
    main, further = _bundled_fonts(_MAIN_FONTS, bold), _bundled_fonts(_FURTHER_FONTS, bold)
    if chosen == USUAL_FAMILY:
        return Typeface((*main, *own, *further), bold)
    first = _bundled_fonts((FAMILIES[chosen],), bold)[0] if isinstance(chosen, str) else chosen
    scale = _scale_for(loaded := font(first, bold=bold))
    return Typeface((first, *main, *own, *further), bold, _metrics_of(scaled(loaded, scale)), scale)


@cache
def _scale_for(chosen: Font) -> float:
    """Return by how much to enlarge a font so that its letters are as tall as the usual font's."""
    (capital, _), (small, _) = (chosen.extent(letter) or (0, 0) for letter in "Hx")
    if capital <= 0:
        return 1
    scales = [_USUAL_METRICS.cap_height / capital]
    if 0 < small < _SMALL_LETTERS * capital:
        scales.append(_USUAL_X_HEIGHT / small)
    if (up := math.prod(scales) ** (1 / len(scales))) > _NEAR_ENOUGH:
        return min(_MOST_SCALE, up)
    # A font with long loops has tall capitals over small letters. Both must stay tall enough.
    return max(1 / _MOST_SCALE, *scales) if max(scales) < 1 / _NEAR_ENOUGH else 1


@cache
def _metrics_of(chosen: Font) -> FontMetrics:
    """Measure a font's heights from its ink, since those it states are often missing or padded."""
    capital, letters = chosen.extent("H"), chosen.extent(ascii_letters)
    if not (capital and letters):
        return _USUAL_METRICS
    (cap_height, _), (above, below) = capital, letters
    return FontMetrics(cap_height, 2 * max(above - cap_height / 2, below + cap_height / 2))


@cache
def _bundled_fonts(pairs: tuple[tuple[str, str], ...], bold: bool) -> list[Snapshot]:
    """Return a snapshot of the regular or the bold file of each of these bundled fonts."""
    return [Snapshot.of(bundled("fonts", f"{pair[bold]}.ttf")) for pair in pairs]


@lru_cache(maxsize=4096)
def _can_draw(face: Typeface, character: str) -> bool:
    return face._having(character) is not None


@lru_cache(maxsize=4096)
def _shaped(face: Typeface, line: str) -> ShapedLine:
    """Shape a line run by run, and return its glyphs from left to right."""
    runs, glyphs, width = list(_runs_by_font_and_script(face, line)), list[Glyph](), 0.0
    for run in runs_in_visual_order(runs, [run.level for run in runs]):
        shaped = _shaped_run(run, line, width)
        glyphs += shaped.glyphs
        width += shaped.width
    return ShapedLine(tuple(glyphs), width)


def _runs_by_font_and_script(face: Typeface, line: str) -> Iterator[_Run]:
    depths, start, script, letters = levels(line), 0, None, []
    for letter, its_font in face.fonts_for(line):
        script = _script_of(letter) or script  # Digits and punctuation have none of their own.
        letters.append(_Run(start, start + len(letter), its_font, script, depths[start]))
        start += len(letter)
    for _, group in groupby(letters, lambda run: (run.font, run.script, run.level)):
        alike = list(group)
        yield alike[0]._replace(end=alike[-1].end)


@lru_cache(maxsize=4096)
def _script_of(letter: str) -> str | None:
    """Return the code of a letter's script, such as "Latn", or None if it has none of its own."""
    buffer = harfbuzz.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    return buffer.script or None


def _shaped_run(run: _Run, line: str, left: float) -> ShapedLine:
    """Shape one run of a line with HarfBuzz, placing its glyphs from `left` ems on."""
    buffer = harfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, line)), run.start, run.end - run.start)
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    buffer.language = "und"  # Left out, it would follow the computer's own.
    buffer.flags = harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    if run.script:
        buffer.script = run.script
    ligatures = run.script not in _SCRIPTS_WITH_NO_LIGATURES
    # Lining figures, since an old-style 1 reads as an I.
    harfbuzz.shape(run.font.shaper, buffer, {"liga": ligatures, "clig": ligatures, "lnum": True})

    starts = sorted({info.cluster for info in buffer.glyph_infos})
    texts = {start: line[start:end] for start, end in pairwise([*starts, run.end])}
    glyphs, advance, em = [], 0, run.font.units_to_an_em
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True):
        at = left + complex(advance + place.x_offset, -place.y_offset) / em
        text = texts.pop(info.cluster, "") if place.x_advance else ""
        glyphs.append(Glyph(run.font, info.codepoint, at, info.cluster, _INVISIBLE.sub("", text)))
        advance += place.x_advance
    return ShapedLine(tuple(glyphs), advance / em)
